//! The files that `--save` writes for one solution. They share a number that no file has yet.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::commands::files::{self, Existing};

const STEMS: [&str; 3] = ["fail", "fix", "report"];

pub struct Saver {
    folder: PathBuf,
    number: u64,
}

impl Saver {
    pub fn new(folder: &Path) -> Self {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let stem = |entry: fs::DirEntry| Some(entry.path().file_stem()?.to_str()?.to_lowercase());
        let taken: HashSet<String> = entries.filter_map(stem).collect();
        let is_free = |n: &u64| STEMS.iter().all(|stem| !taken.contains(&format!("{stem}{n}")));
        Self { folder: folder.to_owned(), number: (1..).find(is_free).expect("they are endless") }
    }

    /// Writes files of one of the stems, each with its extension, and returns their paths.
    pub fn save(&self, stem: &str, contents: &[(&str, &[u8])]) -> Result<Vec<PathBuf>> {
        let named =
            |&(extension, bytes): &(&str, _)| (format!("{stem}{}.{extension}", self.number), bytes);
        let named: Vec<(String, &[u8])> = contents.iter().map(named).collect();
        files::write_folder(&self.folder, &named, Existing::Keep)?;
        Ok(named.iter().map(|(name, _)| self.folder.join(name)).collect())
    }
}
