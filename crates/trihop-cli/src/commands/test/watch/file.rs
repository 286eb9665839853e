//! Noticing saves by comparing the file's bytes. The system's notices miss saves on some drives, and
//! come twice or for another file with some editors.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// More than any source may have.
const MOST_BYTES: u64 = 2 << 20;

pub enum Change {
    Saved,
    Gone,
    /// It is there again, as it was.
    Back,
}

pub struct Watched<'a> {
    path: &'a Path,
    judged: Vec<u8>,
    /// What the last look found. A missing file counts as empty.
    last: Option<Vec<u8>>,
    is_gone: bool,
}

impl<'a> Watched<'a> {
    pub fn new(path: &'a Path) -> Self {
        Self { path, judged: Vec::new(), last: None, is_gone: false }
    }

    /// An editor may be halfway through writing, so the bytes count only once two looks agree.
    pub fn change(&mut self) -> Option<Change> {
        let mut bytes = Vec::new();
        // Opening a pipe would wait for ever.
        if let Some(Ok(file)) = self.path.is_file().then(|| File::open(self.path)) {
            let _ = file.take(MOST_BYTES).read_to_end(&mut bytes);
        }
        let earlier = self.last.replace(bytes);
        let bytes = earlier.filter(|earlier| Some(earlier) == self.last.as_ref())?;
        let was_gone = std::mem::replace(&mut self.is_gone, bytes.is_empty());
        if self.is_gone {
            (!was_gone).then_some(Change::Gone)
        } else if bytes == self.judged {
            was_gone.then_some(Change::Back)
        } else {
            self.judged = bytes;
            Some(Change::Saved)
        }
    }
}
