//! Windows. A program is confined by running at low integrity, in a folder labelled so.

#![allow(unsafe_code)]

use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, ptr, thread};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::ResourceUsage;
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{
    LABEL_SECURITY_INFORMATION, SECURITY_MANDATORY_LABEL_AUTHORITY, SID, SID_AND_ATTRIBUTES,
    SetFileSecurityW, SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL,
    TokenIntegrityLevel,
};
use windows_sys::Win32::System::Threading::{
    BELOW_NORMAL_PRIORITY_CLASS, CREATE_SUSPENDED, OpenProcessToken,
};

use crate::judge::crash::Crash;
use crate::judge::process::Ending;

pub const PYTHONS: &[&str] = &["py", "python"];
const TIME_TO_TRY: Duration = Duration::from_secs(10);
const STANDS_IN: &str = "TRIHOP_AS_SHELL";

// SAFETY: the signatures are the system's, and neither call touches this process's memory.
#[link(name = "kernel32")]
#[link(name = "ntdll")]
unsafe extern "system" {
    safe fn SetErrorMode(mode: u32) -> u32;
    safe fn NtResumeProcess(process: BorrowedHandle<'_>) -> i32;
}

/// A crash or a missing DLL must end the program, not wait in a dialog or leave a dump.
pub fn prepare(_stack_bytes: u64) -> io::Result<()> {
    const NO_ERROR_DIALOGS: u32 = 0b11;
    SetErrorMode(NO_ERROR_DIALOGS);
    Ok(())
}

pub fn address_space() -> u64 {
    u64::MAX
}

/// `system("pause")` would print a prompt, which Luogu's shell does not. So trihop itself stands in
/// for the shell, and knows no command.
pub fn silence_pause(command: &mut Command) {
    if let Ok(this) = env::current_exe() {
        command.env("COMSPEC", this).env(STANDS_IN, "1");
    }
}

/// Whether this process was started in place of the shell. If so, its work is over.
pub fn serve_if_asked() -> bool {
    let is_asked = env::var_os(STANDS_IN).is_some();
    if let Some(command) = env::args_os().last().filter(|_| is_asked) {
        eprintln!("{}: not found", command.display());
    }
    is_asked
}

/// Some MinGW linkers fail in a folder with a Chinese name, such as a user's own.
pub(super) fn temporary_folder() -> PathBuf {
    let usual = env::temp_dir();
    let shared = env::var_os("ProgramData").filter(|_| !usual.as_os_str().is_ascii());
    shared.map_or(usual, PathBuf::from)
}

/// Lets low-integrity programs write in a new folder. Some disks take no such label. An executable
/// that is made there runs at low integrity too, so a folder that is not to confine gets no label.
pub fn furnish(folder: &Path, confines: bool) {
    if !confines {
        return;
    }
    let low_with_all_inside = windows_sys::w!("S:(ML;OICI;NW;;;LW)");
    let path: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut label = ptr::null_mut();
    // SAFETY: both strings end in 0. The label is used only if it was made, and freed once.
    unsafe {
        let made = ConvertStringSecurityDescriptorToSecurityDescriptorW(
            low_with_all_inside,
            SDDL_REVISION_1,
            &mut label,
            ptr::null_mut(),
        );
        if made != 0 {
            SetFileSecurityW(path.as_ptr(), LABEL_SECURITY_INFORMATION, label);
            LocalFree(label);
        }
    }
}

/// Whether a confined program starts, can write in its folder, and cannot write beside it.
pub(super) fn try_confining() -> io::Result<bool> {
    let outer = tempfile::tempdir_in(super::scratch_root())?;
    let inner = outer.path().join("inner");
    fs::create_dir(&inner)?;
    furnish(&inner, true);
    let mut command = Command::new("cmd");
    command.raw_arg(r"/d /c echo>written & echo>..\written").current_dir(&inner);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let (_group, mut child) = Group::start(&mut command, Some(&inner))?;
    let began = Instant::now();
    while child.try_wait()?.is_none() && began.elapsed() < TIME_TO_TRY {
        thread::sleep(Duration::from_millis(5));
    }
    Ok(inner.join("written").exists() && !outer.path().join("written").exists())
}

/// The process has a token of its own, and has not begun to run.
fn lower_integrity(child: &Child) -> io::Result<()> {
    const LOW_LEVEL: u32 = 0x1000;
    const IS_INTEGRITY_LEVEL: u32 = 0x20;
    let mut low = SID {
        Revision: 1,
        SubAuthorityCount: 1,
        IdentifierAuthority: SECURITY_MANDATORY_LABEL_AUTHORITY,
        SubAuthority: [LOW_LEVEL],
    };
    let level = SID_AND_ATTRIBUTES { Sid: (&raw mut low).cast(), Attributes: IS_INTEGRITY_LEVEL };
    let label = TOKEN_MANDATORY_LABEL { Label: level };
    let check = |result: i32| if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) };
    let mut token = ptr::null_mut();
    // SAFETY: every pointer is to a live local, and the token is ours to close once it is open.
    unsafe {
        check(OpenProcessToken(child.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &mut token))?;
        let _closes = OwnedHandle::from_raw_handle(token);
        let size = size_of_val(&label) as u32;
        check(SetTokenInformation(token, TokenIntegrityLevel, (&raw const label).cast(), size))
    }
}

/// The stack's size is in the program's header, so a copy gets the judges' size.
pub fn with_stack(program: &Path, bytes: u64, scratch: &Path) -> io::Result<PathBuf> {
    const HEADER_OFFSET: usize = 0x3c;
    const STACK_RESERVE: usize = 96;
    let mut image = fs::read(program)?;
    let header = image.get(HEADER_OFFSET..).and_then(<[u8]>::first_chunk);
    let header = header.map_or(0, |offset| u32::from_le_bytes(*offset) as usize);
    match image.get_mut(header..header + STACK_RESERVE + 4) {
        // At most 1 GB, which a 32-bit program can still find room for.
        Some(header) if header.starts_with(b"PE\0\0") => {
            header[STACK_RESERVE..].copy_from_slice(&(bytes.min(1 << 30) as u32).to_le_bytes())
        }
        _ => return Ok(program.to_owned()),
    }
    let copy = scratch.join("judged.exe");
    fs::write(&copy, image).map(|()| copy)
}

/// Where the editors that schools use keep a compiler that is not on PATH.
pub fn editor_folders() -> Vec<PathBuf> {
    fn within<const N: usize>(folders: Vec<PathBuf>, names: [&str; N]) -> Vec<PathBuf> {
        folders.iter().flat_map(|folder| names.map(|name| folder.join(name))).collect()
    }
    let roots = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].map(env::var_os);
    let roots = within(roots.into_iter().flatten().map(PathBuf::from).collect(), ["", "Programs"]);
    let editors = within(roots, ["RedPanda-Cpp", r"Embarcadero\Dev-Cpp", "Dev-Cpp", "CodeBlocks"]);
    within(within(editors, ["mingw64", "TDM-GCC-64", "llvm-mingw", "mingw32", "MinGW"]), ["bin"])
}

/// DLLs stand beside a compiler or an executable, and are looked for on PATH.
pub fn find_libraries_in(folder: &Path, command: &mut Command) {
    let mut path = folder.as_os_str().to_owned();
    path.extend([";".into(), env::var_os("PATH").unwrap_or_default()]);
    command.env("PATH", path);
}

fn ends_in(path: &Path, extensions: [&str; 2]) -> bool {
    path.extension().is_some_and(|end| extensions.iter().any(|one| end.eq_ignore_ascii_case(one)))
}

pub fn is_script(path: &Path) -> bool {
    ends_in(path, ["bat", "cmd"])
}

pub fn is_executable(path: &Path) -> bool {
    ends_in(path, ["exe", "com"]) || is_script(path)
}

pub fn ending(status: ExitStatus) -> Ending {
    Ending::Exited(status.code().unwrap_or(1))
}

pub fn crash(ending: Ending) -> Option<Crash> {
    let Ending::Exited(code) = ending else { return None };
    match code as u32 {
        0xc000_0094 => Some(Crash::DivisionByZero),
        0xc000_0005 => Some(Crash::BadAddress),
        0xc000_00fd => Some(Crash::StackOverflow),
        _ => None,
    }
}

pub fn signal_name(_ending: Ending) -> Option<&'static str> {
    None
}

/// A process and all that it starts. They are killed when this is dropped.
pub struct Group(Job);

impl Group {
    /// With a folder that was furnished, they can write in no folder of the user's.
    pub fn start(command: &mut Command, folder: Option<&Path>) -> io::Result<(Self, Child)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let priority = if super::is_in_background() { BELOW_NORMAL_PRIORITY_CLASS } else { 0 };
        let mut child = command.creation_flags(CREATE_SUSPENDED | priority).spawn()?;
        let joined = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
        if let Err(error) = joined.and(folder.map_or(Ok(()), |_| lower_integrity(&child))) {
            child.kill()?;
            return Err(error);
        }
        if NtResumeProcess(child.as_handle()) < 0 {
            return Err(io::Error::other("NtResumeProcess"));
        }
        Ok((Self(job), child))
    }

    /// The CPU time of them all, and the resident bytes of those that are running.
    pub fn usage(&mut self, system: &mut System) -> (Duration, u64) {
        let members = self.0.query_process_id_list().unwrap_or_default();
        let members: Vec<Pid> = members.into_iter().map(Pid::from).collect();
        let wanted = ProcessRefreshKind::nothing().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, wanted);
        let processes = members.iter().filter_map(|&pid| system.process(pid));
        (self.cpu_time(), processes.map(sysinfo::Process::memory).sum())
    }

    /// The same once the first process has ended.
    pub fn final_usage(&self, reported: &ResourceUsage) -> (Duration, u64) {
        (self.cpu_time(), reported.maxrss)
    }

    /// The job is asked, because Wine answers for any process with its caller's time.
    fn cpu_time(&self) -> Duration {
        let account = self.0.query_basic_and_io_accounting_info();
        account
            .map_or(Duration::ZERO, |account| account.total_user_time + account.total_kernel_time)
    }
}
