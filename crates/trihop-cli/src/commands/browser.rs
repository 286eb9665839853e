//! Showing a file in the user's browser.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use super::files::{self, Existing};
use super::terminal;
use crate::text::{quoted, require, say};

/// In the home folder. Ubuntu's browsers are snaps, which see neither the temporary folder nor
/// hidden ones.
const PAGES: &str = "trihop-pages";

/// Writes the page to the same file on every run, because Firefox keeps a reader's progress by
/// file. Where there is no home to write in, a new file still shows the page.
pub fn write_lasting_page(page: &[u8]) -> Result<PathBuf> {
    let write = |path: PathBuf| files::write(&path, page, Existing::Replace).map(|()| path);
    // Others can write in the temporary folder, so a name that they could guess is not safe there.
    let home = env::home_dir().filter(|home| *home != env::temp_dir());
    let folder = home.map(|home| home.join(PAGES));
    folder
        .filter(|folder| folder.is_dir() || fs::create_dir(folder).is_ok())
        .and_then(|folder| write(folder.join("play.html")).ok())
        .map_or_else(|| write(new_file("html")?), Ok)
}

/// A new file where a browser can read it. It stays, since the browser outlives this program.
pub fn new_file(extension: &str) -> Result<PathBuf> {
    let folder = match env::home_dir() {
        Some(home) if home.join("snap").is_dir() => home.join(PAGES),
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
