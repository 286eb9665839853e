//! Students' names, from the names of their files and folders.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::roster::Student;
use crate::text::encoding_of;

/// The encoding of a class's file names. A zip made on a Chinese Windows unpacks on Linux with
/// names in GBK. Some of those are valid UTF-8 too, so one encoding is guessed from all the names
/// together.
#[derive(Clone, Copy)]
pub struct Names(&'static Encoding);

impl Names {
    pub fn of(paths: &[PathBuf]) -> Self {
        let names = paths.iter().filter_map(|path| Some(path.file_name()?.as_encoded_bytes()));
        Self(encoding_of(&Vec::from_iter(names.filter(|name| !is_surely_utf8(name))).join(&b' ')))
    }

    pub fn path(self, path: &Path) -> String {
        let parts = path.as_os_str().as_encoded_bytes().split_inclusive(|byte| *byte == b'/');
        let encoding = |part| if is_surely_utf8(part) { encoding_rs::UTF_8 } else { self.0 };
        parts.map(|part| encoding(part).decode_without_bom_handling(part).0).collect()
    }

    pub fn last_part(self, path: &Path) -> String {
        self.path(Path::new(path.file_name().unwrap_or(path.as_os_str())))
    }
}

/// A file that was added later may have a UTF-8 name among GBK ones. A Chinese character takes
/// three bytes in UTF-8 and two in GBK, so valid UTF-8 with a character of three bytes or more is
/// taken to be UTF-8.
fn is_surely_utf8(name: &[u8]) -> bool {
    str::from_utf8(name).is_ok_and(|name| name.chars().any(|c| c.len_utf8() > 2))
}

/// Students who would share a name are named by their paths.
pub fn make_unique(students: &mut [Student]) {
    let names = Vec::from_iter(students.iter().map(|student| student.name.trim().to_owned()));
    for (student, name) in students.iter_mut().zip(&names) {
        if names.iter().filter(|other| *other == name).count() > 1 {
            student.name = student.names.path(&student.place);
        }
    }
}
