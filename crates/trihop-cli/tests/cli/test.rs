use std::fs;

use insta::assert_snapshot;

use crate::{SUSPECT, printed, refuses, test_suspect, trihop};

#[test]
fn right_solutions_are_accepted() {
    for name in ["right", "windows", "one-case"] {
        let report = printed(&mut test_suspect("--count 50 --time-limit 30", name), 0);
        assert_eq!(report, "Accepted: 150 cases passed (--seed 1)\n");
    }
    for flags in ["--multi", "--multi --limit 2", "--multi --limit 1e18"] {
        test_suspect(&format!("{flags} --count 300 --time-limit 30"), "chatty").assert().success();
    }
}

#[test]
fn reports() {
    let runs = [
        ("", "32-bit"),
        ("--lang zh", "root-as-meeting"),
        ("--multi", "one-case"),
        ("", "garbage"),
    ];
    let report =
        |(flags, name)| printed(&mut test_suspect(&format!("--time-limit 30 {flags}"), name), 1);
    assert_snapshot!(runs.map(report).join("\n=====\n"));
}

#[test]
fn a_cause_is_not_named_on_a_coincidence() {
    let folder = tempfile::tempdir().unwrap();
    let flaky = printed(test_suspect("--time-limit 30", "fails-once").current_dir(&folder), 1);
    assert!(flaky.contains("passed when it was run again"), "{flaky}");
    let looping = printed(&mut test_suspect("--time-limit 30 --multi", "stops-after-no"), 1);
    assert!(!looping.contains("Likely cause"), "{looping}");
}

#[test]
fn flags_after_the_program_are_ours_unless_they_follow_two_dashes() {
    trihop("test --time-limit 30").arg(&*SUSPECT).args(["one-case", "--multi"]).assert().code(1);
}

#[test]
fn saving_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("fail1.out"), "mine").unwrap();
    test_suspect("--time-limit 30 --save .", "silent").current_dir(&folder).assert().code(1);
    assert_eq!(
        ["fail1.out", "fail2.in", "fail2.out"].map(read),
        ["mine", "-1 0 1\n-1 0 1\n", "YES\n0\n"]
    );
}

#[test]
fn a_program_that_cannot_start_is_explained() {
    refuses(&mut trihop("test -- sol.cpp"), "compile it first");
    refuses(&mut trihop("test -- missing.py"), "python3");
    refuses(&mut trihop("test -- ./missing"), "cannot start");
    refuses(&mut trihop("test --time-limit nan -- ./missing"), "expected seconds");
}

#[cfg(unix)]
mod process_group {
    use std::fs::File;
    use std::io::Read;
    use std::process::Command;

    use crate::TRIHOP;

    /// The program's child holds a named pipe open, and writes to it if it lives long enough.
    fn survivors(time_limit: &str, signal: Option<&str>) -> (Option<i32>, String) {
        let folder = tempfile::tempdir().unwrap();
        assert!(
            Command::new("mkfifo").arg("pipe").current_dir(&folder).status().unwrap().success()
        );
        let script = "mkdir once || exit 1; (sleep 30; echo alive) > pipe & wait";
        let words = ["test", "--time-limit", time_limit, "--", "sh", "-c", script];
        let mut command = Command::new(TRIHOP);
        let mut tester = command
            .args(words)
            .current_dir(&folder)
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        let mut pipe = File::open(folder.path().join("pipe")).unwrap();
        if let Some(signal) = signal {
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", tester.id())])
                .status()
                .unwrap();
        }
        let mut heard = String::new();
        pipe.read_to_string(&mut heard).unwrap();
        (tester.wait().unwrap().code(), heard)
    }

    #[test]
    fn a_timeout_kills_it() {
        assert_eq!(survivors("2", None), (Some(1), String::new()));
    }

    #[test]
    fn a_signal_kills_it() {
        for signal in ["INT", "QUIT", "TERM", "HUP"] {
            assert_eq!(survivors("60", Some(signal)), (Some(130), String::new()));
        }
    }
}
