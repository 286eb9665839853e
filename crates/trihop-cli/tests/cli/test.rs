use std::fs;

use insta::assert_snapshot;

use crate::{SUSPECT, printed, refuses, test_suspect, trihop};

const SOLUTION: &str = include_str!("../../solutions/solution.rs");

#[test]
fn right_solutions_are_accepted() {
    for name in ["windows", "one-case"] {
        let report = printed(&mut test_suspect("--count 50", name), 0);
        assert_eq!(
            report.lines().next(),
            Some("Accepted: 100 tests and 1147 more cases passed (--seed 1)")
        );
    }
    for flags in ["--multi", "--multi --limit 2", "--multi --limit 1e18"] {
        test_suspect(&format!("{flags} --count 300"), "chatty").assert().success();
    }
}

#[test]
fn waiting_is_not_cpu_time() {
    test_suspect("--multi --count 0 --subtask 2:1:100 --time-limit 0.2", "naps").assert().success();
}

#[test]
fn allocating_without_end_is_stopped() {
    let report =
        printed(&mut test_suspect("--multi --subtask 2:1:100 --time-limit 30", "hungry"), 1);
    assert!(report.starts_with("Memory limit exceeded"), "{report}");
}

#[test]
fn an_executable_is_judged_like_its_source() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("lower.rs");
    fs::write(&source, SOLUTION.replace("\"NO\"", "\"No\"")).unwrap();
    let executable = folder.path().join(format!("lower{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = assert_cmd::Command::new("rustc");
    rustc.args(["--edition=2021", "-o"]).args([&executable, &source]).assert().success();
    let report = |words: &str, path| printed(trihop(words).arg(path), 1);
    let of_source = report("test --multi --per-test 2 --fix-time 0", &source);
    assert!(of_source.contains("letter case"), "{of_source}");
    let expected = of_source.replace(", since --fix-time is 0.", ": that needs the source file.");
    assert_eq!(report("test --multi --per-test 2", &executable), expected);
    assert_eq!(report("test --multi --per-test 2 --", &executable), expected);
}

#[test]
fn given_cases_are_the_only_ones_and_keep_their_order() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let test = |path: &str| {
        let mut command = test_suspect(&format!("-i {path}"), "no-sort");
        command.current_dir(&folder);
        command
    };
    write("hop2.in", "\u{feff}1 2 3\r\n0 3 5\r\n");
    write("hop2.out", "not read");
    assert_eq!(printed(&mut test("hop2.in"), 0), "Accepted: the given case passed\n");
    write("hop10.in", "1 2 3 0 3 5\n300 100 200 0 500 300\n");
    let report = printed(&mut test("."), 1);
    assert!(
        ["hop10.in\n", "  300 100 200  ", "× Unsorted input"].iter().all(|it| report.contains(it)),
        "{report}"
    );
    assert!(report.contains("Score: 2 of 3, with a point"), "{report}");
    write("far.txt", "0 1 2 0 1 2000000000");
    refuses(&mut test("far.txt"), "raise --limit");
    write("bad.txt", "1 2 3 4");
    refuses(&mut test("bad.txt"), "\"bad.txt\": line 1");
}

#[test]
fn reports() {
    let runs = [
        ("", "32-bit"),
        ("--lang zh", "root-as-meeting"),
        ("--multi --per-test 2", "one-case"),
        ("", "garbage"),
    ];
    let report = |(flags, name)| printed(&mut test_suspect(flags, name), 1);
    assert_snapshot!(runs.map(report).join("\n=====\n"));
}

#[test]
fn a_cause_is_not_named_on_a_coincidence() {
    let folder = tempfile::tempdir().unwrap();
    let flaky = printed(test_suspect("", "fails-once").current_dir(&folder), 1);
    assert!(flaky.contains("varies from run to run"), "{flaky}");
    let looping = printed(&mut test_suspect("--multi --per-test 2", "stops-after-no"), 1);
    assert!(looping.contains("× Several cases"), "{looping}");
}

#[test]
fn saving_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("fail1.out"), "mine").unwrap();
    test_suspect("--save .", "silent").current_dir(&folder).assert().code(1);
    assert_eq!(
        ["fail1.out", "fail2.in", "fail2.out"].map(read),
        ["mine", "1 3 4\n1 2 3\n", "YES\n1\n"]
    );
}

#[test]
fn what_cannot_be_run_is_explained() {
    refuses(trihop("test").arg(&*SUSPECT).arg("one-case"), "a command goes after `--`");
    refuses(&mut trihop("test tests/cli/snapshots"), "has no source file");
    refuses(&mut trihop("test solutions -o solutions/solution.cpp"), "must end in .csv");
    refuses(&mut trihop("test -- ./missing"), "no such program");
    refuses(&mut trihop("test Cargo.toml --time-limit nan"), "expected seconds");
    refuses(&mut trihop("test Cargo.toml --file-io ../hop"), "a name such as hop");
    refuses(trihop("test solutions/solution.cpp").env("CXX", "absent"), "CXX is \"absent\"");
    refuses(trihop("test solutions/solution.rs").env("PATH", ""), "Install Rust");
}

#[cfg(unix)]
mod process_group {
    use std::fs::{self, File};
    use std::io::Read;
    use std::os::unix::fs::PermissionsExt;
    use std::process::{Command, Stdio};

    use crate::{TRIHOP, patiently};

    /// The program's child, in a process group of its own, holds a named pipe open, and writes to it if it lives long enough.
    /// Returns the exit status, what was written, and how many scratch folders were left.
    fn survivors(time_limit: &str, signal: Option<&str>) -> (Option<i32>, String, usize) {
        let [folder, scratch] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let [pipe, script] = ["pipe", "script"].map(|name| folder.path().join(name));
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let text = "#!/bin/sh\nmkdir \"$0.once\" || exit 1\nbash -mc '(sleep 30; echo alive) & wait' > \"${0%/*}/pipe\" & wait";
        fs::write(&script, text).unwrap();
        fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();

        let mut command = Command::new(TRIHOP);
        command
            .args(["test", "--limit", "1", "--time-limit", time_limit, "--"])
            .arg(script)
            .env("TMPDIR", scratch.path());
        let mut tester = command.stdout(Stdio::null()).spawn().unwrap();
        let kill = signal.map(|signal| format!("kill -{signal} {}", tester.id()));
        patiently(move || {
            let mut pipe = File::open(pipe).unwrap();
            if let Some(kill) = kill {
                // Time to notice the second process group.
                std::thread::sleep(std::time::Duration::from_secs(1));
                Command::new("sh").args(["-c", &kill]).status().unwrap();
            }
            let mut heard = String::new();
            pipe.read_to_string(&mut heard).unwrap();
            let status = tester.wait().unwrap().code();
            // After SIGKILL, the folders are removed by a process that nothing here can wait for.
            while status.is_none() && fs::read_dir(&scratch).unwrap().count() > 0 {
                std::thread::yield_now();
            }
            (status, heard, fs::read_dir(&scratch).unwrap().count())
        })
    }

    #[test]
    fn a_timeout_kills_it() {
        assert_eq!(survivors("0.5", None), (Some(1), String::new(), 0));
    }

    #[test]
    fn a_signal_kills_it() {
        for signal in ["INT", "QUIT", "TERM", "HUP"] {
            assert_eq!(survivors("60", Some(signal)), (Some(130), String::new(), 0));
        }
        assert_eq!(survivors("60", Some("KILL")), (None, String::new(), 0));
    }

    /// The program stops trihop, and would leave a file if it then ran on for three seconds.
    #[test]
    fn it_does_not_run_on_while_trihop_is_stopped() {
        let folder = tempfile::tempdir().unwrap();
        let script =
            "mkdir once || exit; sleep 0.2; kill -STOP $PPID; sleep 1; sleep 1; sleep 1; touch ran";
        let mut command = Command::new(TRIHOP);
        command.args(["test", "--time-limit", "60", "--", "sh", "-c", script]).current_dir(&folder);
        let mut tester = command.spawn().unwrap();
        while !folder.path().join("once").exists() {
            std::thread::yield_now();
        }
        std::thread::sleep(std::time::Duration::from_secs(4));
        let has_run_on = folder.path().join("ran").exists();
        tester.kill().and_then(|()| tester.wait()).unwrap();
        assert!(!has_run_on);
    }
}
