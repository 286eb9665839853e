//! The one way that the user's files are written: whole, or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, anyhow, ensure};
use same_file::Handle;
use tempfile::{NamedTempFile, TempPath};

use super::terminal;
use crate::text::{quoted, require, say};

/// What becomes of a file that is already there.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    Replace,
    Keep,
}

/// `-` is standard output. Links are followed, and a pipe or a device is written as it is.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<()> {
    if is_standard_output(path) {
        return terminal::print(bytes);
    }
    let written = if is_stream(path) {
        fs::write(path, bytes).map_err(Into::into)
    } else {
        Draft::new(path, bytes, existing).and_then(Draft::publish)
    };
    written.with_context(|| cannot_write(path))
}

/// Writes all of the files into a folder, or none of them. Its other files stay.
pub fn write_folder(
    folder: &Path,
    files: &[(String, impl AsRef<[u8]>)],
    existing: Existing,
) -> Result<()> {
    let paths: Vec<_> = files.iter().map(|(name, _)| folder.join(name)).collect();
    let taken = paths.iter().find(|path| path.symlink_metadata().is_ok());
    if let (Some(path), Existing::Keep) = (taken, existing) {
        return Err(anyhow!(exists())).with_context(|| cannot_write(path));
    }
    uninterrupted(|| {
        let mut drafts = Vec::new();
        for (path, (_, bytes)) in paths.iter().zip(files) {
            let parent = path.parent().unwrap_or(folder);
            fs::create_dir_all(parent).with_context(|| cannot_write(parent))?;
            let draft = Draft::new(path, bytes.as_ref(), existing);
            drafts.push(draft.with_context(|| cannot_write(path))?);
        }
        publish_all(drafts)
    })
}

/// Each old file is only moved aside until every new one is in place, so a failure can be undone.
fn publish_all(drafts: Vec<Draft>) -> Result<()> {
    let (mut moved_aside, mut published) = (Vec::new(), Vec::new());
    let outcome = drafts.into_iter().try_for_each(|draft| {
        let target = draft.target.clone();
        let context = || cannot_write(&target);
        if draft.existing == Existing::Replace && target.exists() {
            let aside = beside(&target, |name| fs::rename(&target, name)).with_context(context)?;
            moved_aside.push((aside.into_temp_path(), target.clone()));
        }
        draft.publish().with_context(context).map(|()| published.push(target.clone()))
    });
    if outcome.is_err() {
        // The first failure is the one to report. An old file that cannot go back is not deleted.
        published.into_iter().for_each(|target| drop(fs::remove_file(target)));
        for (mut aside, target) in moved_aside {
            aside.disable_cleanup(true);
            let _ = fs::rename(aside, target);
        }
    }
    outcome
}

/// Signals wait until the work is done, and then have whatever effect they would have had.
#[cfg(unix)]
fn uninterrupted(work: impl FnOnce() -> Result<()>) -> Result<()> {
    use nix::sys::signal::{SigSet, SigmaskHow};
    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let outcome = work();
    before.thread_set_mask()?;
    outcome
}

/// Windows cannot hold Ctrl-C back, so from here on it no longer ends the program by itself.
#[cfg(windows)]
fn uninterrupted(work: impl FnOnce() -> Result<()>) -> Result<()> {
    crate::interrupt::catch()?;
    work()
}

pub fn cannot_write(path: &Path) -> String {
    let name = quoted(path);
    say!("cannot write {name}", "无法写入 {name}")
}

fn exists() -> String {
    say!("it exists; add --force to replace it", "文件已存在；加上 --force 可以覆盖")
}

/// Whether the path leads to the same regular file as the handle, under any name.
pub fn is_open_as(path: &Path, handle: io::Result<Handle>) -> bool {
    path.is_file() && matches!((Handle::from_path(path), handle), (Ok(a), Ok(b)) if a == b)
}

fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-") || is_open_as(path, Handle::stdout())
}

/// Whether the path leads to standard output, a pipe or a device, where nothing can be replaced.
pub fn is_stream(path: &Path) -> bool {
    is_standard_output(path) || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}

/// A file that is complete on the disk, under a hidden name. Dropping it removes it.
struct Draft {
    hidden: TempPath,
    target: PathBuf,
    existing: Existing,
}

impl Draft {
    fn new(path: &Path, bytes: &[u8], existing: Existing) -> Result<Self> {
        let is_folder = path.is_dir() || path.to_string_lossy().ends_with(is_separator);
        require!(!is_folder, "it is a folder; name a file", "这是一个文件夹，请给出文件名");
        require!(!is_stream(path), "it is not an ordinary file", "这不是普通文件");
        // Opening it is the test of whether it may be written. Nothing is truncated.
        let permissions = match File::options().write(true).open(path) {
            Ok(old) => Some(old.metadata()?.permissions()),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error.into()),
        };
        ensure!(existing == Existing::Replace || permissions.is_none(), exists());

        let target = past_links(Path::new(".").join(path));
        let mut new = beside(&target, |name| File::create_new(name))?;
        permissions.map_or(Ok(()), |permissions| new.as_file().set_permissions(permissions))?;
        new.as_file_mut().write_all(bytes)?;
        new.as_file().sync_all()?;
        Ok(Self { hidden: new.into_temp_path(), target, existing })
    }

    fn publish(self) -> Result<()> {
        let named = match self.existing {
            Existing::Replace => self.hidden.persist(self.target),
            Existing::Keep => self.hidden.persist_noclobber(self.target),
        };
        Ok(named.map_err(|failed| failed.error)?)
    }
}

/// Makes a file with a hidden name in the target's folder, from where a rename needs no copying.
fn beside<T>(target: &Path, make: impl Fn(&Path) -> io::Result<T>) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new().make_in(target.parent().unwrap_or(target), make)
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

#[test]
fn a_late_failure_puts_back_what_was_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new, last] = ["old", "new", "last"].map(|name| folder.path().join(name));
    fs::write(&old, "mine").unwrap();
    let drafts = [&old, &new, &last].map(|path| Draft::new(path, b"", Existing::Replace).unwrap());
    fs::remove_file(&drafts[2].hidden).unwrap();
    assert!(publish_all(drafts.into()).is_err());
    assert_eq!(fs::read_to_string(old).unwrap(), "mine");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
