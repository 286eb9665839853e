//! Changes to a program's text. Every range is in the text as the user wrote it.

use super::probes::Level;
use super::rules::Rule;
use crate::judge::{Patch, Source, applied};

/// Patches that stand or fall together.
#[derive(Clone)]
pub struct Edit {
    pub rule: &'static Rule,
    pub patches: Vec<Patch>,
}

/// The edits that are tried in one go. Once a fix is found, it loses those that it does not need.
#[derive(Clone)]
pub struct Mutation {
    pub edits: Vec<Edit>,
    pub cost: usize,
}

impl Mutation {
    /// It costs what its least likely edit does, since whoever makes a slip once often makes it twice.
    pub fn new(edits: Vec<Edit>) -> Self {
        Self { cost: edits.iter().map(|edit| edit.rule.cost).max().unwrap_or(0), edits }
    }

    /// Whether its rules are all made for this level.
    pub fn is_for(&self, level: Level) -> bool {
        self.edits.iter().all(|edit| edit.rule.is_for(level))
    }

    pub fn patches(&self) -> impl Iterator<Item = &Patch> {
        self.edits.iter().flat_map(|edit| &edit.patches)
    }

    /// These edits with its own that are new. `None` if none is.
    pub fn after(&self, made: &[Edit]) -> Option<Vec<Edit>> {
        let is_new = |edit: &&Edit| made.iter().all(|other| other.patches != edit.patches);
        let all: Vec<Edit> = made.iter().chain(self.edits.iter().filter(is_new)).cloned().collect();
        (all.len() > made.len()).then_some(all)
    }
}

/// `None` if two of the edits overlap.
pub fn text_of(source: &Source, edits: &[Edit]) -> Option<String> {
    applied(&source.text, edits.iter().flat_map(|edit| &edit.patches))
}

/// The line of the user's file that became this line of the edited text.
pub fn original_line(source: &Source, edits: &[Edit], line: usize) -> usize {
    let mut patches: Vec<&Patch> = edits.iter().flat_map(|edit| &edit.patches).collect();
    patches.sort_by_key(|patch| patch.bytes.start);
    let mut original = line;
    for patch in patches {
        let first = source.line_at(patch.bytes.start);
        if first < original {
            let removed = source.text[patch.bytes.clone()].matches('\n').count();
            original =
                (original + removed).saturating_sub(patch.text.matches('\n').count()).max(first);
        }
    }
    original
}
