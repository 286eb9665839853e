//! Linux, macOS and other Unix systems. Only Linux can confine a program.

use std::collections::HashMap;
use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, thread};

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::{self, getpgid};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::ResourceUsage;

use super::lifeline::Lifeline;
pub use super::reaper::serve_if_asked;
use super::{SCRATCH_PREFIX, reaper, scratch_root};
use crate::judge::crash::Crash;
use crate::judge::process::Ending;

pub const PYTHONS: &[&str] = &["python3", "python"];

/// Sets what programs inherit from this one, and sees to it that none outlives it.
pub fn prepare(stack_bytes: u64) -> io::Result<()> {
    // Linux hands a dump to its crash reporter even at a limit of 0, but not at 1.
    const NO_DUMPS: nix::libc::rlim_t = 1;
    let stack = stack_bytes as nix::libc::rlim_t;
    for (resource, wanted) in [(Resource::RLIMIT_STACK, stack), (Resource::RLIMIT_CORE, NO_DUMPS)] {
        let (_, most) = getrlimit(resource)?;
        setrlimit(resource, wanted.min(most), most)?;
    }
    reaper::start(&scratch_root().join(&*SCRATCH_PREFIX))
}

/// The address space that `ulimit` leaves to a program.
pub fn address_space() -> u64 {
    getrlimit(Resource::RLIMIT_AS).map_or(u64::MAX, |(bytes, _)| bytes)
}

pub(super) fn temporary_folder() -> PathBuf {
    env::temp_dir()
}

/// Makes a new folder ready for programs.
pub fn furnish(folder: &Path, _confines: bool) {
    // Some file systems have no permissions, and work all the same.
    let _ = fs::set_permissions(folder, Permissions::from_mode(0o700));
}

pub(super) fn try_confining() -> io::Result<bool> {
    thread::Builder::new().spawn(|| confine_thread(&scratch_root()))?.join().expect("no panic")
}

/// From now on, this thread and what it starts can write only in the folder, and has as little of
/// the network as this kernel can arrange. `false` if it cannot see to the writes.
#[cfg(target_os = "linux")]
fn confine_thread(folder: &Path) -> io::Result<bool> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    };

    let writes = AccessFs::from_write(ABI::V3);
    let rules = landlock::path_beneath_rules([folder, Path::new("/dev/null")], writes);
    let restrict = || {
        let handled = Ruleset::default().handle_access(writes)?;
        let handled = handled.handle_access(AccessNet::from_all(ABI::V10))?;
        handled.create()?.add_rules(rules)?.restrict_self()
    };
    Ok(restrict().map_err(io::Error::other)?.ruleset != RulesetStatus::NotEnforced)
}

#[cfg(not(target_os = "linux"))]
fn confine_thread(_folder: &Path) -> io::Result<bool> {
    Ok(false)
}

/// The stack is inherited, so the program is good as it is.
pub fn with_stack(program: &Path, _bytes: u64, _scratch: &Path) -> io::Result<PathBuf> {
    Ok(program.to_owned())
}

pub fn editor_folders() -> Vec<PathBuf> {
    Vec::new()
}

pub fn find_libraries_in(_folder: &Path, _command: &mut Command) {}

/// As on Luogu, the shell has no `pause`.
pub fn silence_pause(_command: &mut Command) {}

pub fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!"
}

pub fn is_executable(path: &Path) -> bool {
    which::which(path).is_ok()
}

pub fn ending(status: ExitStatus) -> Ending {
    status.signal().map_or(Ending::Exited(status.code().unwrap_or(1)), Ending::Signalled)
}

pub fn crash(ending: Ending) -> Option<Crash> {
    match signal_name(ending)? {
        "SIGFPE" => Some(Crash::DivisionByZero),
        "SIGSEGV" | "SIGBUS" => Some(Crash::BadAddress),
        _ => None,
    }
}

pub fn signal_name(ending: Ending) -> Option<&'static str> {
    let Ending::Signalled(number) = ending else { return None };
    Signal::try_from(number).ok().map(Signal::as_str)
}

/// The most memory that this process has held. Linux starts a child's count from there.
fn own_peak_bytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kilobytes.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
}

#[allow(unsafe_code)]
fn give_way(group: unistd::Pid) {
    const LOW_PRIORITY: i32 = 10;
    // SAFETY: the call takes only numbers. If it fails, the priority stays as it was.
    unsafe { nix::libc::setpriority(nix::libc::PRIO_PGRP, group.as_raw() as u32, LOW_PRIORITY) };
}

/// A process and all that it starts, by their process groups. They are killed when this is dropped.
pub struct Group(HashMap<unistd::Pid, Lifeline>);

impl Group {
    /// With a folder, they can write nowhere else.
    pub fn start(command: &mut Command, folder: Option<&Path>) -> io::Result<(Self, Child)> {
        let start = || {
            folder.map(confine_thread).transpose()?;
            command.process_group(0).spawn()
        };
        // A thread cannot be set free again, so each start has its own.
        let child = thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, start)?.join().expect("no panic")
        })?;
        let group = unistd::Pid::from_raw(child.id() as i32);
        reaper::tell('+', group);
        if super::is_in_background() {
            give_way(group);
        }
        Ok((Self([(group, Lifeline::to(group))].into()), child))
    }

    /// The CPU time and the resident bytes of those that are running.
    pub fn usage(&mut self, system: &mut System) -> (Duration, u64) {
        let members = self.members(system);
        self.0.keys().for_each(|&group| reaper::tell('+', group));
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, wanted);
        let processes = || members.iter().filter_map(|&pid| system.process(pid));
        let milliseconds = processes().map(sysinfo::Process::accumulated_cpu_time).sum();
        (Duration::from_millis(milliseconds), processes().map(sysinfo::Process::memory).sum())
    }

    /// The same once the first process has ended. A peak that may be trihop's own counts as 0.
    pub fn final_usage(&self, reported: &ResourceUsage) -> (Duration, u64) {
        // The kernel's counts of pages are approximate.
        const SLACK_BYTES: u64 = 4 << 20;
        let is_childs = reported.maxrss > own_peak_bytes().unwrap_or(0) + SLACK_BYTES;
        (reported.utime + reported.stime, if is_childs { reported.maxrss } else { 0 })
    }

    fn members(&mut self, system: &mut System) -> Vec<Pid> {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
        let raw = |pid: Pid| unistd::Pid::from_raw(pid.as_u32() as i32);
        let holds = |this: &Self, pid: Pid| {
            getpgid(Some(raw(pid))).is_ok_and(|group| this.0.contains_key(&group))
        };
        // A child may start a group of its own, as `timeout` does.
        for (&pid, process) in system.processes() {
            let leads = getpgid(Some(raw(pid))) == Ok(raw(pid));
            if leads && process.parent().is_some_and(|parent| holds(self, parent)) {
                self.0.entry(raw(pid)).or_insert_with(|| Lifeline::to(raw(pid)));
            }
        }
        system.processes().keys().copied().filter(|&pid| holds(self, pid)).collect()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        for &group in self.0.keys() {
            // It fails only if they are all gone.
            let _ = killpg(group, Signal::SIGKILL);
            reaper::tell('-', group);
        }
    }
}
