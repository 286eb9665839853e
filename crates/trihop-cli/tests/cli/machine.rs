//! What a program under test can do to the machine, and what the machine can do to a verdict.

use std::fs;

use crate::{refuses, trihop};

/// On Windows, this is the check of the low-integrity token that gates a release.
#[cfg(any(target_os = "linux", windows))]
#[test]
fn a_program_can_write_only_in_its_scratch_folder() {
    use crate::printed;
    const SOLUTION: &str = include_str!("../../solutions/solution.rs");

    let folder = tempfile::tempdir().unwrap();
    let [mine, new] = ["mine.txt", "new.txt"].map(|name| folder.path().join(name));
    fs::write(&mine, "mine").unwrap();
    let report = |deed: String, status| {
        let text = SOLUTION.replace("fn main() {", &format!("fn main() {{\n{deed}"));
        fs::write(folder.path().join("sol.rs"), text).unwrap();
        printed(
            trihop("test --multi --subtask 3:1:100 --count 0 --fix-time 0 sol.rs")
                .current_dir(&folder),
            status,
        )
    };
    let inside = report("std::fs::write(\"notes.txt\", \"\").unwrap();".to_owned(), 0);
    assert!(!inside.contains(" writes to "), "{inside}");
    let insists = report(format!("std::fs::write({mine:?}, \"\").unwrap();"), 1);
    assert!(insists.contains("It writes outside its folder, and was refused."), "{insists}");
    let shrugs =
        format!("let _ = (std::fs::write({new:?}, \"\"), std::fs::remove_file({mine:?}));");
    assert!(report(shrugs, 0).contains(" writes to "));
    assert_eq!((fs::read_to_string(mine).unwrap(), new.exists()), ("mine".to_owned(), false));
}

/// The server is the test's own. Landlock can refuse a connection from Linux 6.7 on.
#[cfg(target_os = "linux")]
#[test]
fn a_program_cannot_connect_where_the_kernel_can_refuse_it() {
    use landlock::{AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let can_refuse = strict.handle_access(AccessNet::ConnectTcp).is_ok();

    let (server, folder) =
        (std::net::TcpListener::bind("127.0.0.1:0").unwrap(), tempfile::tempdir().unwrap());
    let address = server.local_addr().unwrap();
    let text = format!("fn main() {{ let _ = std::net::TcpStream::connect(\"{address}\"); }}");
    fs::write(folder.path().join("sol.rs"), text).unwrap();
    trihop("test --subtask 3:1:100 sol.rs").current_dir(&folder).assert().code(1);
    server.set_nonblocking(true).unwrap();
    assert_eq!(server.accept().is_err(), can_refuse);
}

#[test]
fn a_file_that_notepad_renamed_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sol.cpp.txt"), "").unwrap();
    refuses(trihop("test sol.cpp.txt").current_dir(&folder), "rename it to \"sol.cpp\"");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::PermissionsExt;
    use std::path::Path;

    use super::*;
    use crate::{SUSPECT, TRIHOP, printed};

    fn shell(script: &str) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new("sh");
        command.args(["-c", script, TRIHOP]).arg(&*SUSPECT).env("LC_ALL", "C");
        command
    }

    /// A limit on the size of files fails writes as a full disk does, and needs no special rights.
    #[test]
    fn a_full_disk_is_no_verdict() {
        let full = "trap '' XFSZ; ulimit -f 16; exec \"$0\" test --multi";
        refuses(&mut shell(&format!("{full} solutions/solution.rs")), "cannot write scratch files");
        refuses(&mut shell(&format!("{full} -- \"$1\" crashes")), "cannot write scratch files");
        let class = shell(&format!("{full} solutions/solution.rs Cargo.toml")).assert().code(2);
        assert_eq!(
            String::from_utf8_lossy(&class.get_output().stdout).matches("Not tested").count(),
            2
        );
    }

    /// Tests a C++ file with a script for its compiler. Unless that exits first, it "builds" the suspect.
    fn with_compiler(script: &str, folder: &Path) -> assert_cmd::Command {
        let (compiler, suspect) = (folder.join("c++"), SUSPECT.display());
        fs::write(&compiler, format!("#!/bin/sh\n{script}\ncp '{suspect}' built")).unwrap();
        fs::set_permissions(&compiler, PermissionsExt::from_mode(0o755)).unwrap();
        let mut command = trihop("test solutions/solution.cpp --multi --subtask 9:1:100 --count 0");
        command.env("CXX", compiler);
        command
    }

    #[test]
    fn a_broken_or_starved_compiler_is_no_verdict() {
        let causes = [
            (
                "it was not found; see the Store",
                "install g++ again. it was not found; see the Store",
            ),
            ("virtual memory exhausted: Cannot allocate memory", "short of memory"),
            ("cc1plus: out of memory allocating 65536 bytes", "out of memory allocating"),
            ("g++: fatal error: cannot execute cc1plus: Too many open files", "short of memory"),
            ("OutOfMemoryError: unable to create native thread", "short of memory, threads"),
        ];
        for (words, cause) in causes {
            let folder = tempfile::tempdir().unwrap();
            refuses(
                &mut with_compiler(&format!("echo '{words}' >&2; exit 1"), folder.path()),
                cause,
            );
        }
    }

    /// In a Chinese locale, GCC would translate the words that tell a machine's fault.
    #[test]
    fn a_killed_compiler_is_no_verdict_in_any_locale() {
        let folder = tempfile::tempdir().unwrap();
        let script =
            r#"[ "$LC_ALL" = C ] && echo 'Killed signal terminated program cc1plus' >&2; exit 1"#;
        let mut command = with_compiler(script, folder.path());
        refuses(command.env("LC_ALL", "zh_CN.UTF-8").args(["--lang", "en"]), "short of memory");
    }

    #[test]
    #[ignore = "needs a compiler other than Rust's"]
    fn a_compiler_without_sanitizers_still_gives_a_score_and_a_fix() {
        let folder = tempfile::tempdir().unwrap();
        let compiler = folder.path().join("c++");
        let script = r#"#!/bin/sh
            case "$*" in *-fsanitize*) echo 'internal compiler error: in pp_format' >&2; exit 1;; esac
            exec g++ "$@""#;
        fs::write(&compiler, script).unwrap();
        fs::set_permissions(&compiler, PermissionsExt::from_mode(0o755)).unwrap();
        let mut command = trihop("test ../../examples/wrong.cpp --fix-time 300");
        let report = printed(command.env("CXX", compiler), 1);
        assert!(report.contains("Score: 50 of") && report.contains("lead + 2 * low"), "{report}");
    }

    #[test]
    fn a_source_that_speaks_of_memory_is_still_a_compile_error() {
        let folder = tempfile::tempdir().unwrap();
        let script = "grep -q include submitted.cpp && echo 'submitted.cpp:1:2: error: #error out of memory' >&2 && exit 1";
        assert!(printed(&mut with_compiler(script, folder.path()), 1).starts_with("Compile error"));
    }

    #[test]
    fn a_compiler_without_cpp14_builds_cpp11_with_no_remark() {
        let folder = tempfile::tempdir().unwrap();
        let script =
            r#"case "$*" in *c++1[47]*) echo "unrecognized option -std=c++14" >&2; exit 1;; esac"#;
        let report = printed(&mut with_compiler(script, folder.path()), 0);
        assert!(!report.contains("C++"), "{report}");
    }

    #[test]
    fn a_compiler_that_cannot_work_confined_is_run_unconfined_and_says_so() {
        let folder = tempfile::tempdir().unwrap();
        let report = printed(&mut with_compiler(r#"touch "$0.cache" || exit 1"#, folder.path()), 0);
        assert!(report.lines().last().unwrap().starts_with("Not confined"), "{report}");
    }

    /// The command under test sends the signal, so it is sure to come during the search.
    #[test]
    fn nohup_protects_a_run() {
        let test = r#""$0" test --multi --limit 2 -- sh -c 'kill -HUP $PPID; exec "$0"' "$1""#;
        shell(&format!("nohup {test}")).assert().success();
    }
}
