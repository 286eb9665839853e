//! Showing a file in the user's browser.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use super::terminal;
use crate::text::{quoted, require, say};

/// A new file where a browser can read it. It stays, since the browser outlives this program.
pub fn new_file(extension: &str) -> Result<PathBuf> {
    // Ubuntu's browsers are snaps, which see neither the temporary folder nor hidden ones.
    let folder = match env::home_dir() {
        Some(home) if home.join("snap").is_dir() => home.join("trihop-pages"),
        _ => env::temp_dir(),
    };
    let create = || -> Result<PathBuf> {
        fs::create_dir_all(&folder)?;
        let suffix = format!(".{extension}");
        let file = tempfile::Builder::new().prefix("trihop-").suffix(&suffix).tempfile_in(&folder);
        Ok(file?.keep()?.1)
    };
    let name = quoted(&folder);
    create().with_context(|| {
        say!("cannot write in {name}; name a file with -o", "无法写入 {name}；请用 -o 指定文件")
    })
}

/// Names the file first: a browser can start and still fail to show it.
pub fn open(path: &Path) -> Result<()> {
    let path = std::path::absolute(path)?;
    let name = quoted(&path);
    terminal::print(say!("Opening {name}\n", "正在打开 {name}\n"))?;
    require!(
        open::that(&path).is_ok(),
        "no browser could be started; open {name} yourself",
        "无法启动浏览器；请自己打开 {name}"
    );
    Ok(())
}
