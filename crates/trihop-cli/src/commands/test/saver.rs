//! The files that `--save` writes for one solution. They share a number that no file has yet.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::commands::files::{self, Existing};
use crate::examine::Examination;
use crate::fix::Found;
use crate::judge::Source;
use crate::submission::Suite;

const STEMS: [&str; 3] = ["fail", "fix", "report"];

pub struct Saver {
    folder: PathBuf,
    pub number: u64,
}

impl Saver {
    pub fn new(folder: &Path) -> Self {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let stem = |entry: fs::DirEntry| Some(entry.path().file_stem()?.to_str()?.to_lowercase());
        let taken: HashSet<String> = entries.filter_map(stem).collect();
        let is_free = |n: &u64| STEMS.iter().all(|stem| !taken.contains(&format!("{stem}{n}")));
        Self { folder: folder.to_owned(), number: (1..).find(is_free).expect("they are endless") }
    }

    /// Each of these returns the paths that it wrote, which may be none.
    pub fn save_case(&self, examination: &Examination, suite: &Suite) -> Result<Vec<PathBuf>> {
        let Some(failure) = examination.failure() else { return Ok(Vec::new()) };
        let exam = suite.exam(&failure.shown.cases);
        self.save("fail", &[("in", exam.input.as_bytes()), ("out", exam.expected.as_bytes())])
    }

    pub fn save_fix(&self, found: Option<&Found>, source: Option<&Source>) -> Result<Vec<PathBuf>> {
        match found.zip(source) {
            Some((Found::Change(change), source)) if change.is_fix() => {
                self.save("fix", &[(source.language.extensions[0], &change.saved(source))])
            }
            _ => Ok(Vec::new()),
        }
    }

    pub fn save_report(&self, text: &str) -> Result<()> {
        self.save("report", &[("txt", text.as_bytes())]).map(drop)
    }

    /// Its number, and its text.
    pub fn last_report(&self) -> Option<(u64, String)> {
        let read = |number| {
            Some((
                number,
                fs::read_to_string(self.folder.join(format!("report{number}.txt"))).ok()?,
            ))
        };
        (1..self.number).rev().find_map(read)
    }

    fn save(&self, stem: &str, contents: &[(&str, &[u8])]) -> Result<Vec<PathBuf>> {
        let named =
            |&(extension, bytes): &(&str, _)| (format!("{stem}{}.{extension}", self.number), bytes);
        let named: Vec<(String, &[u8])> = contents.iter().map(named).collect();
        files::write_folder(&self.folder, &named, Existing::Keep)?;
        Ok(named.iter().map(|(name, _)| self.folder.join(name)).collect())
    }
}
