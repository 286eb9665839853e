//! Noticing saves by looking at the file again and again. The system's notices miss saves on some
//! drives, and come twice or for another file with some editors.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::SystemTime;

/// More than any source may have.
const MOST_BYTES: u64 = 2 << 20;

pub enum Change {
    Saved,
    Gone,
}

/// A save may leave the bytes as they were, and a drive may keep only a coarse time, so both count.
#[derive(Clone, PartialEq)]
struct Version {
    bytes: Vec<u8>,
    modified: Option<SystemTime>,
}

pub struct Watched<'a> {
    path: &'a Path,
    /// What the last look found, and what the last change was to.
    last: Option<Version>,
    known: Option<Version>,
}

impl<'a> Watched<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self { path, last: None, known: None }
    }

    /// An editor may be halfway through writing, so a version counts only once two looks agree.
    pub fn change(&mut self) -> Option<Change> {
        let earlier = self.last.replace(self.look());
        let version =
            earlier.filter(|it| Some(it) == self.last.as_ref() && self.last != self.known)?;
        let is_gone = version.bytes.is_empty();
        self.known = Some(version);
        Some(if is_gone { Change::Gone } else { Change::Saved })
    }

    /// A file that cannot be read counts as empty.
    fn look(&self) -> Version {
        let mut bytes = Vec::new();
        // Opening a pipe would wait for ever.
        if let Some(Ok(file)) = self.path.is_file().then(|| File::open(self.path)) {
            let _ = file.take(MOST_BYTES).read_to_end(&mut bytes);
        }
        Version { bytes, modified: self.path.metadata().and_then(|it| it.modified()).ok() }
    }
}
