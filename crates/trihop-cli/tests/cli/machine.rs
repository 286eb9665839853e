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
        printed(trihop("test --multi --limit 3 --fix-time 0 sol.rs").current_dir(&folder), status)
    };
    let inside = report("std::fs::write(\"notes.txt\", \"\").unwrap();".to_owned(), 0);
    assert_eq!(inside.lines().count(), 1, "{inside}");
    let insists = report(format!("std::fs::write({mine:?}, \"\").unwrap();"), 1);
    assert!(insists.contains("It writes outside its folder, and was refused."), "{insists}");
    let shrugs =
        format!("let _ = (std::fs::write({new:?}, \"\"), std::fs::remove_file({mine:?}));");
    assert!(report(shrugs, 0).contains("outside its folder. That was refused"));
    assert_eq!((fs::read_to_string(mine).unwrap(), new.exists()), ("mine".to_owned(), false));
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

    use super::*;
    use crate::{SUSPECT, TRIHOP};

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

    #[test]
    fn a_broken_compiler_is_no_verdict() {
        let folder = tempfile::tempdir().unwrap();
        let alias = folder.path().join("python3");
        fs::write(&alias, "#!/bin/sh\necho 'Python was not found; see the Store' >&2; exit 49")
            .unwrap();
        fs::set_permissions(alias, PermissionsExt::from_mode(0o755)).unwrap();
        refuses(trihop("test solutions/solution.py").env("PATH", folder.path()), "see the Store");
    }

    /// The command under test sends the signal, so it is sure to come during the search.
    #[test]
    fn nohup_protects_a_run() {
        let test = r#""$0" test --multi --limit 2 -- sh -c 'kill -HUP $PPID; exec "$0"' "$1""#;
        shell(&format!("nohup {test}")).assert().success();
    }
}
