//! All that differs between systems. Each file offers the same names.

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(unix)]
mod lifeline;
#[cfg(unix)]
mod reaper;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::*;

/// How the name of each of this process's scratch folders begins.
pub static SCRATCH_PREFIX: LazyLock<String> =
    LazyLock::new(|| format!("trihop-{:08x}", RandomState::new().hash_one(()) as u32));

static IS_IN_BACKGROUND: AtomicBool = AtomicBool::new(false);

/// While this is on, programs are started at a low priority.
pub fn run_in_background(is_on: bool) {
    IS_IN_BACKGROUND.store(is_on, Ordering::Relaxed);
}

fn is_in_background() -> bool {
    IS_IN_BACKGROUND.load(Ordering::Relaxed)
}

pub fn scratch_root() -> PathBuf {
    let root = temporary_folder();
    path::absolute(&root).unwrap_or(root)
}

pub fn can_confine() -> bool {
    static CAN: LazyLock<bool> = LazyLock::new(|| try_confining().unwrap_or(false));
    *CAN
}

/// On Windows, `sol` may stand for `sol.exe`.
pub fn with_extension_implied(path: &Path) -> PathBuf {
    let mut longer = path.as_os_str().to_owned();
    longer.push(env::consts::EXE_SUFFIX);
    if !path.is_file() && Path::new(&longer).is_file() { longer.into() } else { path.to_owned() }
}
