//! Changes to a program's text. Every range is in the text as the user wrote it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Rule, all};
use crate::cases::Step;
use crate::code::{Patch, applied, in_order};
use crate::judge::Source;

/// Patches that stand or fall together.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    pub rule: RuleRef,
    pub patches: Vec<Patch>,
    /// How hard it is to take in: its rule's cost, and the tokens that it writes.
    pub weight: usize,
}

/// Under this name, serde does not take it for text that is borrowed from its input.
type RuleRef = &'static Rule;

/// The edits that are tried in one go. Once a fix is found, it loses those that it does not need.
#[derive(Clone)]
pub struct Mutation {
    pub edits: Vec<Edit>,
    pub cost: usize,
}

impl Edit {
    /// A find and replace skips the text that these edits have taken out.
    fn around(&self, made: &[Edit]) -> Self {
        let patches = || made.iter().flat_map(|edit| &edit.patches);
        let is_gone =
            |own: &Patch| patches().any(|it| it.text.is_empty() && it.overlaps(&own.bytes));
        let mut this = self.clone();
        if self.rule.widens_types() && !self.patches.iter().all(is_gone) {
            this.patches.retain(|own| !is_gone(own));
        }
        this
    }
}

impl Mutation {
    /// It costs what its least likely edit does, since whoever makes a slip once often makes it twice.
    pub fn new(edits: Vec<Edit>) -> Self {
        Self { cost: edits.iter().map(|edit| edit.rule.cost).max().unwrap_or(0), edits }
    }

    /// Whether its rules are all made for this step.
    pub fn is_for(&self, step: Option<Step>) -> bool {
        self.edits.iter().all(|edit| edit.rule.is_for(step))
    }

    pub fn patches(&self) -> impl Iterator<Item = &Patch> {
        self.edits.iter().flat_map(|edit| &edit.patches)
    }

    /// These edits with its own that are new. `None` if none is.
    pub fn after(&self, made: &[Edit]) -> Option<Vec<Edit>> {
        let is_new = |edit: &&Edit| made.iter().all(|other| other.patches != edit.patches);
        let new = self.edits.iter().filter(is_new).map(|edit| edit.around(made));
        let all: Vec<Edit> = made.iter().cloned().chain(new).collect();
        (all.len() > made.len()).then_some(all)
    }
}

pub fn weight_of(edits: &[Edit]) -> usize {
    edits.iter().map(|edit| edit.weight).sum()
}

/// `None` if two of the edits overlap.
pub fn text_of(text: &str, edits: &[Edit]) -> Option<String> {
    applied(text, edits.iter().flat_map(|edit| &edit.patches))
}

/// The line of the user's file that became this line of the edited text.
pub fn original_line(source: &Source, edits: &[Edit], line: usize) -> usize {
    let mut original = line;
    for patch in in_order(edits.iter().flat_map(|edit| &edit.patches)) {
        let first = source.line_at(patch.bytes.start);
        if first < original {
            let removed = source.text[patch.bytes.clone()].matches('\n').count();
            original =
                (original + removed).saturating_sub(patch.text.matches('\n').count()).max(first);
        }
    }
    original
}

/// A rule is stored as its name.
impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RuleRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        all().find(|rule| rule.name == name).ok_or_else(|| de::Error::custom(name))
    }
}
