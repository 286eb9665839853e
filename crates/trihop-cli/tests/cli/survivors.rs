//! No program outlives trihop, however that ends.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use nix::sys::signal::{SigHandler, Signal, signal};

use crate::{TRIHOP, patiently};

/// If the tests run under `nohup`, trihop would inherit that and rightly ignore a hang-up.
#[allow(unsafe_code)]
fn undo_nohup(command: &mut Command) {
    // SAFETY: restoring a signal's default installs no code, and is allowed between fork and exec.
    unsafe { command.pre_exec(|| Ok(signal(Signal::SIGHUP, SigHandler::SigDfl).map(drop)?)) };
}

/// The program's child, in a process group of its own, holds a named pipe open, and writes to it if it
/// lives long enough. `kill` is a script that gets trihop's number, once a run has lasted a second.
/// Returns the exit status, what was written, and whether the scratch folders went.
fn survivors(time_limit: &str, kill: Option<String>) -> (Option<i32>, String, bool) {
    let [folder, scratch] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [pipe, has_lasted] = ["pipe", "lasted"].map(|name| folder.path().join(name));
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let holder = File::options().read(true).write(true).open(&pipe).unwrap();
    let mut reader = File::open(pipe).unwrap();

    let script = "bash -mc '(sleep 1; touch lasted; sleep 30; echo alive) & wait' > pipe & wait";
    let mut command = Command::new(TRIHOP);
    command.args(["test", "--subtask", "1:1:100", "--time-limit", time_limit]);
    command.args(["--", "sh", "-c", script]).current_dir(&folder).env("TMPDIR", scratch.path());
    undo_nohup(&mut command);
    let mut tester = command.stdout(Stdio::null()).spawn().unwrap();
    patiently(move || {
        if let Some(kill) = kill {
            while !has_lasted.exists() {
                thread::sleep(Duration::from_millis(20));
            }
            Command::new("sh").args(["-c", &kill, &tester.id().to_string()]).status().unwrap();
        }
        let (status, mut heard) = (tester.wait().unwrap().code(), String::new());
        drop(holder);
        reader.read_to_string(&mut heard).unwrap();
        // After SIGKILL, the folders are removed by a process that nothing here can wait for.
        let is_clean = (0..100).any(|_| {
            thread::sleep(Duration::from_millis(20));
            fs::read_dir(&scratch).unwrap().count() == 0
        });
        (status, heard, is_clean)
    })
}

#[test]
fn a_timeout_kills_them() {
    assert_eq!(survivors("0.2", None), (Some(1), String::new(), true));
}

#[test]
fn a_signal_kills_them() {
    let after = |signal| survivors("60", Some(format!("kill -{signal} $0")));
    for signal in ["INT", "QUIT", "TERM", "HUP"] {
        assert_eq!(after(signal), (Some(130), String::new(), true));
    }
    assert_eq!(after("KILL"), (None, String::new(), true));
}

#[cfg(target_os = "linux")]
#[test]
fn they_die_even_if_both_of_trihops_processes_are_killed() {
    let both = r#"kill -STOP $0; for child in $(cat /proc/$0/task/*/children); do
        [ "$(cat /proc/$child/comm)" = trihop ] && kill -KILL $child $0; done"#;
    let (status, heard, _) = survivors("60", Some(both.to_owned()));
    assert_eq!((status, heard), (None, String::new()));
}

/// The program stops trihop, and would leave a file if it then ran on for three seconds.
#[test]
fn they_do_not_run_on_while_trihop_is_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let script = "sleep 1; touch stops; kill -STOP $PPID; sleep 1; sleep 1; sleep 1; touch ran";
    let mut command = Command::new(TRIHOP);
    command.args(["test", "--time-limit", "60", "--", "sh", "-c", script]).current_dir(&folder);
    let mut tester = command.spawn().unwrap();
    while !folder.path().join("stops").exists() {
        thread::sleep(Duration::from_millis(20));
    }
    thread::sleep(Duration::from_secs(4));
    let has_run_on = folder.path().join("ran").exists();
    tester.kill().and_then(|()| tester.wait()).unwrap();
    assert!(!has_run_on);
}
