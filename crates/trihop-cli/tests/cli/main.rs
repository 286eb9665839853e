//! The built program, used as people use it.

mod appeals;
mod class;
mod explain;
mod files;
mod generate;
mod machine;
mod mistakes;
mod package;
mod play;
mod route;
mod solve;
mod students;
mod survivors;
mod test;
mod tutorial;
mod usage;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, mpsc};
use std::thread;
use std::time::Duration;

const TRIHOP: &str = env!("CARGO_BIN_EXE_trihop");
const SAMPLE: &str = "1 2 3 0 3 5";
const FARTHEST: &str = "-1000000000 -999999999 999999999 -999999999 -999999997 1000000000";

/// Far longer than anything takes. It turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(300);

fn patiently<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = mpsc::channel();
    thread::spawn(move || sender.send(work()).ok());
    result.recv_timeout(PATIENCE).expect("the test failed or hung")
}

/// The words are separated by spaces.
fn trihop(words: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(TRIHOP);
    command.args(words.split_whitespace()).env("LC_ALL", "C");
    command.env_remove("RUST_BACKTRACE");
    command.env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE").timeout(PATIENCE);
    command
}

fn printed(command: &mut assert_cmd::Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).stderr("").get_output().stdout.clone()).unwrap()
}

fn stdout(words: &str) -> String {
    printed(&mut trihop(words), 0)
}

#[track_caller]
fn refuses(command: &mut assert_cmd::Command, cause: &str) {
    let output = command.assert().code(2).stdout("").get_output().clone();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.starts_with("error: ") && message.contains(cause), "{message}");
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
}

fn compile(source: &str, edition: &str) -> PathBuf {
    let name =
        format!("{}-{edition}{}", source.replace(['/', '.'], "-"), std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "-Dwarnings", "--edition", edition, source, "-o"]).arg(&program);
    assert!(rustc.status().unwrap().success());
    program
}

static SUSPECT: LazyLock<PathBuf> = LazyLock::new(|| compile("tests/ui/suspect.rs", "2021"));

fn test_suspect(flags: &str, mistake: &str) -> assert_cmd::Command {
    let mut command = trihop(&format!("test --seed 1 {flags} --"));
    command.arg(&*SUSPECT).arg(mistake);
    command
}
