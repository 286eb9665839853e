//! Ctrl-C, or a new save under `--watch`, as an error, so that programs are killed and scratch folders removed on the way out.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::{fmt, io};

use anyhow::{Result, ensure};

#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

static IS_CANCELLING: AtomicBool = AtomicBool::new(false);
thread_local!(static IGNORES_CANCELLING: Cell<bool> = const { Cell::new(false) });

/// From now on, a signal to stop only makes `check` fail.
#[cfg(unix)]
pub fn catch() -> io::Result<()> {
    for signal in signal_hook::consts::TERM_SIGNALS.iter().copied().chain(hang_up()) {
        signal_hook::flag::register(signal, Arc::clone(&HAS_COME))?;
    }
    Ok(())
}

/// The same through the console, since signal-hook asks the C library for more than some have.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn catch() -> io::Result<()> {
    extern "system" fn handle(_event: u32) -> i32 {
        stop();
        1
    }
    // SAFETY: the handler only sets a flag, which any thread may do.
    match unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(handle), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

pub fn check() -> Result<()> {
    let is_cancelled = IS_CANCELLING.load(Ordering::Relaxed) && !IGNORES_CANCELLING.get();
    ensure!(!HAS_COME.load(Ordering::Relaxed) && !is_cancelled, Interrupted);
    Ok(())
}

/// Ends all work, as Ctrl-C would.
pub fn stop() {
    HAS_COME.store(true, Ordering::Relaxed);
}

/// Makes `check` fail for as long as `wait` takes.
pub fn cancelling<T>(wait: impl FnOnce() -> T) -> T {
    IS_CANCELLING.store(true, Ordering::Relaxed);
    let result = wait();
    IS_CANCELLING.store(false, Ordering::Relaxed);
    result
}

/// For a thread whose work serves every later save.
pub fn ignore_cancelling() {
    IGNORES_CANCELLING.set(true);
}

/// The signal of a closed terminal, unless `nohup` has had it ignored.
#[cfg(unix)]
#[allow(unsafe_code)]
fn hang_up() -> Option<i32> {
    use nix::libc::{SIG_IGN, SIGHUP, signal};
    // SAFETY: ignoring a signal installs no code. If it was not ignored, the caller then catches it.
    (unsafe { signal(SIGHUP, SIG_IGN) } != SIG_IGN).then_some(SIGHUP)
}
