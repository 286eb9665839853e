//! The one way that the user's files are written: whole, or not at all.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, anyhow, ensure};
use same_file::Handle;

use super::terminal;
use crate::text::{quoted, say};

/// What becomes of a file that is already there.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    Replace,
    Keep,
}

/// `-` is standard output. Links are followed, and a pipe or a device is written as it is.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<()> {
    if path == Path::new("-") || is_open_as(path, Handle::stdout()) {
        return terminal::print(bytes);
    }
    write_file(path, bytes, existing).with_context(|| cannot_write(path))
}

/// Writes files into a folder. If one of them is to be kept, none is written.
pub fn write_folder(
    folder: &Path,
    files: &[(String, impl AsRef<[u8]>)],
    existing: Existing,
) -> Result<()> {
    let taken = files.iter().find(|(name, _)| folder.join(name).symlink_metadata().is_ok());
    if let (Some((name, _)), Existing::Keep) = (taken, existing) {
        return Err(anyhow!(exists())).with_context(|| cannot_write(&folder.join(name)));
    }
    for (name, text) in files {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).with_context(|| cannot_write(parent))?;
        write(&path, text.as_ref(), existing)?;
    }
    Ok(())
}

fn cannot_write(path: &Path) -> String {
    let name = quoted(path);
    say!("cannot write {name}", "无法写入 {name}")
}

fn exists() -> String {
    say!("it exists; add --force to replace it", "文件已存在；加上 --force 可以覆盖")
}

/// Whether the path leads to the same regular file as the handle, under any name.
pub fn is_open_as(path: &Path, handle: std::io::Result<Handle>) -> bool {
    path.is_file() && matches!((Handle::from_path(path), handle), (Ok(a), Ok(b)) if a == b)
}

fn write_file(path: &Path, bytes: &[u8], existing: Existing) -> Result<()> {
    let is_folder = path.is_dir() || path.to_string_lossy().ends_with(is_separator);
    ensure!(!is_folder, say!("it is a folder; name a file", "这是一个文件夹，请给出文件名"));
    let may_replace = existing == Existing::Replace;
    // Opening it is the test of whether it may be written. Nothing is truncated.
    let permissions = match File::options().write(true).open(path) {
        Ok(mut old) if !old.metadata()?.is_file() => return Ok(old.write_all(bytes)?),
        Ok(old) => Some(old.metadata()?.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    ensure!(may_replace || permissions.is_none(), exists());

    let target = past_links(Path::new(".").join(path));
    let folder = target.parent().unwrap_or(&target);
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    permissions.map_or(Ok(()), |permissions| new.as_file().set_permissions(permissions))?;
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    let named = if may_replace { new.persist(target) } else { new.persist_noclobber(target) };
    Ok(named.map(drop).map_err(|failed| failed.error)?)
}

/// Unlike `canonicalize`, it follows a link to a file that is yet to be made. Opening the path
/// has ruled out a loop.
fn past_links(mut path: PathBuf) -> PathBuf {
    while let Ok(next) = fs::read_link(&path) {
        path.pop();
        path.push(next);
    }
    path
}
