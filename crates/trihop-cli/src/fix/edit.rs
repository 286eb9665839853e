//! A change to a program's text. Every range is in the text as the user wrote it.

use std::ops::Range;

#[derive(Clone, PartialEq)]
pub struct Patch {
    pub bytes: Range<usize>,
    pub text: String,
}

/// Patches that stand or fall together.
#[derive(Clone)]
pub struct Part {
    pub patches: Vec<Patch>,
    /// A sentence on why it helps, if its family knows one.
    pub why: Option<String>,
}

/// What is tried in one step. Once a fix is found, it loses the parts that it does not need.
#[derive(Clone)]
pub struct Edit {
    pub parts: Vec<Part>,
    /// From 0, for a slip that students often make, to about 9, for a long shot.
    pub cost: usize,
    /// It can help only where the numbers are large.
    pub is_for_size: bool,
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

impl Edit {
    pub fn new(cost: usize, patches: impl IntoIterator<Item = Patch>) -> Self {
        let part = Part { patches: patches.into_iter().collect(), why: None };
        Self { parts: vec![part], cost, is_for_size: false }
    }

    /// Several edits in one step.
    pub fn all<'a>(cost: usize, edits: impl IntoIterator<Item = &'a Self>) -> Self {
        let parts = edits.into_iter().flat_map(|edit| edit.parts.clone()).collect();
        Self { parts, cost, is_for_size: false }
    }

    pub fn because(mut self, why: &str) -> Self {
        self.parts.iter_mut().for_each(|part| part.why = Some(why.to_owned()));
        self
    }

    pub fn patches(&self) -> impl Iterator<Item = &Patch> {
        self.parts.iter().flat_map(|part| &part.patches)
    }
}

/// The text with these parts applied. `None` if two of their patches overlap.
pub fn applied<'a>(text: &str, parts: impl IntoIterator<Item = &'a Part>) -> Option<String> {
    let mut patches: Vec<&Patch> = parts.into_iter().flat_map(|part| &part.patches).collect();
    patches.sort_by_key(|patch| (patch.bytes.start, patch.bytes.end));
    let (mut edited, mut copied) = (String::new(), 0);
    for patch in patches {
        edited += text.get(copied..patch.bytes.start)?;
        edited += &patch.text;
        copied = patch.bytes.end;
    }
    Some(edited + &text[copied..])
}
