//! Executing someone's program once, so that nothing it does can outlast or swamp this one.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use serde::{Deserialize, Serialize};
use sysinfo::System;
use wait4::{ResUse, Wait4};

use super::crash::Crash;
use super::limits::{Excess, Limits, Usage, credible_cpu_time};
use super::machine;
use super::os::{self, Group};
use super::scratch::Scratch;
use crate::text::{encoding_of, quoted, say};
use crate::{interrupt, parallel};

/// A program can fill about 100 MB in this time.
const BETWEEN_LOOKS: Duration = Duration::from_millis(25);
/// A longer time between two looks means that trihop was stopped, and the program with it.
const MOST_BETWEEN_LOOKS: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    Exceeded(Excess),
}

impl Ending {
    pub fn is_success(self) -> bool {
        self == Self::Exited(0)
    }
}

pub struct Execution {
    pub ending: Ending,
    pub cpu_time: Duration,
    pub wall_time: Duration,
    pub has_read: bool,
    pub stdout: File,
    pub stderr: File,
}

/// The three streams are files in `scratch`, as on a judge. So nobody blocks on a pipe, and the
/// shared offset shows whether the input was read. A command that runs there is confined to it.
/// If the answer goes to a file, the limit on output is that file's.
pub fn execute(
    command: &mut Command,
    input: &str,
    answer: Option<&Path>,
    limits: Limits,
    scratch: &Scratch,
) -> Result<Execution> {
    let mut stdin = scratch.nameless_file(input.as_bytes())?;
    let [stdout, stderr] = [scratch.nameless_file(&[])?, scratch.nameless_file(&[])?];
    stdin.rewind()?;
    command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let confinement = command.get_current_dir().and(scratch.confinement());
    let began = Instant::now();
    let (mut group, mut child) = Group::start(command, confinement)
        .map_err(|error| cannot_start(command.get_program().as_ref(), error))?;

    let (sender, exit) = mpsc::channel();
    let waiter = thread::Builder::new().spawn(move || drop(sender.send(child.wait4())))?;
    let measure_output = || {
        // A stream that is not judged must still not fill the disk.
        for mut unjudged in [&stderr].into_iter().chain(answer.map(|_| &stdout)) {
            if unjudged.metadata()?.len() > 2 * limits.output_bytes {
                unjudged.set_len(0)?;
                unjudged.rewind()?;
            }
        }
        Ok(answer.map_or(stdout.metadata(), Path::metadata).map_or(0, |output| output.len()))
    };
    let watched = watch(&mut group, began, &exit, &measure_output, limits);
    drop(group);
    waiter.join().expect("waiting does not panic");
    interrupt::check()?;

    let (ending, Usage { cpu_time, wall_time, .. }) = watched?;
    let has_read = stdin.stream_position()? > 0;
    Ok(Execution { ending, cpu_time, wall_time, has_read, stdout, stderr })
}

/// A command that runs in the scratch folder, and keeps its temporary files there.
pub fn command_in(scratch: &Scratch, words: &[OsString], home: Option<&Path>) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(scratch.path());
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.path())));
    if let Some(home) = home {
        os::find_libraries_in(home, &mut command);
    }
    command
}

fn cannot_start(program: &Path, error: io::Error) -> Error {
    let is_ours = program.to_string_lossy().contains(&*os::SCRATCH_PREFIX);
    let (name, root) = (quoted(program), quoted(os::scratch_root()));
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    let words = match error.kind() {
        io::ErrorKind::PermissionDenied if is_ours => say!(
            "programs may not be run in {root}; set {variable} to another folder",
            "{root} 里不允许运行程序；请把 {variable} 设为别的文件夹"
        ),
        _ => say!("cannot start {name}", "无法启动 {name}"),
    };
    Error::new(error).context(words)
}

/// Returns once the program has ended or must be stopped.
fn watch(
    group: &mut Group,
    began: Instant,
    exit: &Receiver<io::Result<ResUse>>,
    measure_output: &dyn Fn() -> io::Result<u64>,
    limits: Limits,
) -> Result<(Ending, Usage)> {
    // It takes time to make, and most runs end before the first look.
    let mut system = None;
    let mut usage = Usage::default();
    let (mut last_look, mut last_busy) = (began, Duration::ZERO);
    loop {
        interrupt::check()?;
        let exited = exit.recv_timeout(BETWEEN_LOOKS).ok().transpose()?;
        let (reported, bytes) = match &exited {
            Some(ResUse { rusage, .. }) => group.final_usage(rusage),
            None => group.usage(system.get_or_insert_with(System::new)),
        };
        usage.wall_time += last_look.elapsed().min(MOST_BETWEEN_LOOKS);
        last_look = Instant::now();
        let cpu_time = credible_cpu_time(reported, began.elapsed(), parallel::cores() as u32);
        if cpu_time > usage.cpu_time {
            (usage.cpu_time, last_busy) = (cpu_time, usage.wall_time);
        }
        usage.bytes = usage.bytes.max(bytes);
        usage.idle_time = usage.wall_time - last_busy;
        usage.output_bytes = measure_output()?;
        usage.has_ended = exited.is_some();

        let ending = exited.map(|exited| os::ending(exited.status));
        // trihop has killed nothing yet, so this is the kernel's way to free memory.
        machine::bail_if_short(ending.and_then(os::signal_name).filter(|it| *it == "SIGKILL"))?;
        // On Windows a full stack has a status of its own, which says more than the memory does.
        let has_overflowed = ending.and_then(os::crash) == Some(Crash::StackOverflow);
        let excess = limits.excess(&usage).filter(|_| !has_overflowed);
        if let Some(ending) = excess.map(Ending::Exceeded).or(ending) {
            return Ok((ending, usage));
        }
    }
}

/// Up to `most` bytes, from `start` on.
pub fn bytes_of(mut file: &File, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text of a stream, or only its two ends if it has more than `most` bytes.
pub fn excerpt_of(file: &File, most: u64) -> io::Result<String> {
    let half = most / 2;
    let rest = file.metadata()?.len().saturating_sub(half).max(half);
    Ok(decoded(&[bytes_of(file, 0, half)?, bytes_of(file, rest, half)?].concat()))
}

/// To a judge, a byte order mark is extra output, so it stays.
pub fn decoded(bytes: &[u8]) -> String {
    encoding_of(bytes).decode_without_bom_handling(bytes).0.into_owned()
}
