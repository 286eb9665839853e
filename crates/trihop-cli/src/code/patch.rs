//! Changes to a text, which leave the rest of it as it was.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// New text for a range of the old.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Patch {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self { bytes, text: text.into() }
    }

    pub fn insertion(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }

    /// An insertion at either end of a range does not overlap it.
    pub fn overlaps(&self, bytes: &Range<usize>) -> bool {
        self.bytes.start < bytes.end && bytes.start < self.bytes.end
    }
}

/// The text with these patches. `None` if two of them overlap.
pub fn applied<'a>(text: &str, patches: impl IntoIterator<Item = &'a Patch>) -> Option<String> {
    let (mut edited, mut copied) = (String::new(), 0);
    for patch in in_order(patches) {
        edited += text.get(copied..patch.bytes.start)?;
        edited += &patch.text;
        copied = patch.bytes.end;
    }
    Some(edited + &text[copied..])
}

pub fn in_order<'a>(patches: impl IntoIterator<Item = &'a Patch>) -> Vec<&'a Patch> {
    let mut patches = Vec::from_iter(patches);
    patches.sort_by_key(|patch| (patch.bytes.start, patch.bytes.end));
    patches
}
