//! The edits that are never tried: those that are unsafe to run, and those that no person would make.

use std::ops::Range;

use super::{Edit, output, width};
use crate::code::{Code, Patch};

/// Calls and modules that take a file's name or a command.
#[rustfmt::skip]
const TOUCHES_THE_SYSTEM: &[&str] = &[
    "system", "popen", "execl", "execlp", "execv", "execvp", "remove", "rename", "unlink", "rmdir",
    "open", "fopen", "freopen", "ofstream", "fstream", "File", "FileWriter", "FileOutputStream",
    "Files", "Runtime", "assign", "os", "shutil", "subprocess", "Path", "fs", "Command",
];

/// The bytes that may be removed whole, but never altered. A mutant is run unread, so that holds of
/// all that names a file or a command, and of every directive but `#define`. It holds of an
/// assertion too, since any edit that makes it always true would pass.
pub struct Guard(Vec<Range<usize>>);

impl Guard {
    pub fn new(code: &Code) -> Self {
        let span = |index: usize| match code.at(index) {
            "#" if code.at(index + 1) != "define" => Some(index..code.past_line(index)),
            "assert" => code.statement_at(index).map(|own| index..own.span.end),
            word if TOUCHES_THE_SYSTEM.contains(&word) => {
                let call = (index..code.past_line(index)).find(|&open| code.at(open) == "(")?;
                Some(index..code.past(call))
            }
            _ => None,
        };
        Self(code.indices().filter_map(span).map(|span| code.bytes(&span)).collect())
    }

    pub fn allows(&self, Edit { rule, patches, .. }: &Edit) -> bool {
        let is_harmless = |patch: &Patch| {
            let removes = |bytes: &Range<usize>| {
                patch.bytes.start <= bytes.start && bytes.end <= patch.bytes.end
            };
            let mut words = patch.text.split(|c: char| !c.is_alphanumeric());
            self.0.iter().all(|bytes| !patch.overlaps(bytes) || removes(bytes))
                && !words.any(|word| TOUCHES_THE_SYSTEM.contains(&word) || word == "assert")
        };
        // These write no text of the student's, and name no file but the judge's.
        [&output::rule::open_files, &output::rule::file_name, &width::rule::wide_types]
            .contains(rule)
            || patches.iter().all(is_harmless)
    }
}
