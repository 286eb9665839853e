//! All that differs between systems. Each file offers the same names.

use std::env;
use std::path::{Path, PathBuf};

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::*;

/// On Windows, `sol` may stand for `sol.exe`.
pub fn with_extension_implied(path: &Path) -> PathBuf {
    let mut longer = path.as_os_str().to_owned();
    longer.push(env::consts::EXE_SUFFIX);
    if !path.is_file() && Path::new(&longer).is_file() { longer.into() } else { path.to_owned() }
}
