//! The folders that programs are built and run in. Each is removed when it is dropped.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::os;
use crate::text::{quoted, say};

pub struct Scratch {
    folder: TempDir,
    confines: bool,
}

impl Scratch {
    pub fn new(confines: bool) -> Result<Self> {
        let folder = TempDir::with_prefix_in(&*os::SCRATCH_PREFIX, os::scratch_root());
        let folder = folder.with_context(cannot_write)?;
        os::furnish(folder.path(), confines);
        Ok(Self { confines, folder })
    }

    /// A folder inside this one, for one run.
    pub fn inner(&self) -> Result<Self> {
        Ok(Self { folder: TempDir::new_in(&self.folder).with_context(cannot_write)?, ..*self })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// The path, if a program's writes are kept inside it.
    pub fn confinement(&self) -> Option<&Path> {
        self.confines.then(|| self.path())
    }

    /// The name may begin with folders, which are made.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path().join(name);
        let folder = fs::create_dir_all(path.with_file_name(""));
        folder.and_then(|()| fs::write(path, bytes)).with_context(cannot_write)
    }

    /// The names of its regular files, in order.
    pub fn files(&self) -> Result<Vec<String>> {
        let entries = fs::read_dir(self.path())?.flatten();
        let regular = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        let mut names: Vec<_> =
            regular.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        // On Windows, the files of the three streams have names.
        names.retain(|name| !name.starts_with(".tmp"));
        names.sort();
        Ok(names)
    }

    /// A file that no program finds by listing the folder.
    pub fn nameless_file(&self, bytes: &[u8]) -> Result<File> {
        let filled = |mut file: File| file.write_all(bytes).map(|()| file);
        tempfile::tempfile_in(&self.folder).and_then(filled).with_context(cannot_write)
    }

    /// A failure on a disk without this much room says nothing about the program.
    pub fn ensure_room(&self, bytes: usize) -> Result<()> {
        self.nameless_file(&vec![0; bytes]).map(drop)
    }
}

fn cannot_write() -> String {
    let root = quoted(os::scratch_root());
    say!("cannot write scratch files in {root}", "无法在 {root} 里写临时文件")
}
