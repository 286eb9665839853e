//! A second trihop process, which does what the first cannot. While the first is stopped, it stops
//! the programs too. Once the first is gone, it kills them and removes their folders.
//!
//! It reads a line for each process group: `+N` at every look at the group, and `-N` at its end.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{self, BufRead, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;
use std::{env, fs, thread};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

/// Its value begins the path of every scratch folder.
const VARIABLE: &str = "TRIHOP_REAP";
/// trihop looks at its programs far more often, unless it is stopped.
const LONGEST_SILENCE: Duration = Duration::from_millis(400);

static PIPE: OnceLock<ChildStdin> = OnceLock::new();

pub fn start(folders: &Path) -> io::Result<()> {
    let mut command = Command::new(env::current_exe()?);
    command
        .env(VARIABLE, folders)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    // In a group of its own, it gets none of the terminal's signals.
    let pipe = command.process_group(0).spawn()?.stdin.expect("piped");
    PIPE.get_or_init(|| pipe);
    Ok(())
}

pub fn tell(sign: char, group: Pid) {
    // A reaper that someone has killed is done without.
    let _ = PIPE.get().map(|mut pipe| pipe.write_all(format!("{sign}{group}\n").as_bytes()));
}

/// Whether this process was started as the reaper. If so, its work is over.
pub fn serve_if_asked() -> bool {
    let is_ours = |path: &OsString| {
        Path::new(path)
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"trihop-"))
    };
    let Some(folders) = env::var_os(VARIABLE).filter(is_ours) else { return false };
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lock().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let mut groups = HashSet::new();
    let signal_all = |groups: &HashSet<i32>, signal: Signal| {
        groups.iter().for_each(|&group| _ = killpg(Pid::from_raw(group), signal))
    };
    loop {
        let line = lines.recv_timeout(LONGEST_SILENCE).or_else(|_| {
            signal_all(&groups, Signal::SIGSTOP);
            lines.recv().inspect(|_| signal_all(&groups, Signal::SIGCONT))
        });
        match line.map(|line| line.parse::<i32>().unwrap_or_default()) {
            Ok(group @ 1..) => groups.insert(group),
            Ok(ended) => groups.remove(&-ended),
            Err(_) => break,
        };
    }
    signal_all(&groups, Signal::SIGKILL);
    let root = Path::new(&folders).parent().and_then(|root| fs::read_dir(root).ok());
    for folder in root.into_iter().flatten().flatten().map(|entry| entry.path()) {
        if folder.as_os_str().as_encoded_bytes().starts_with(folders.as_encoded_bytes()) {
            let _ = fs::remove_dir_all(folder);
        }
    }
    true
}
