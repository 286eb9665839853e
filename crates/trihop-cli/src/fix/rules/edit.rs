//! Changes to a program's text. Every range is in the text as the user wrote it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Rule, all};
use crate::cases::Step;
use crate::code::{Patch, applied, in_order};

/// Patches that stand or fall together.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    pub rule: RuleRef,
    pub patches: Vec<Patch>,
    /// How hard it is to take in: its rule's cost, and the tokens that it writes.
    pub weight: usize,
}

/// Without this alias, serde would try to borrow the rule from the text that it reads.
type RuleRef = &'static Rule;

/// The edits that are tried in one go. Once a fix is found, it loses those that it does not need.
#[derive(Clone)]
pub struct Mutation {
    pub edits: Vec<Edit>,
    pub cost: usize,
}

/// A widening of more types than this stays whole, since a find and replace is then the easiest to make.
const MOST_TYPES_ONE_BY_ONE: usize = 3;

impl Edit {
    /// Itself or, if it widens only a few types and no format, an edit for each of them.
    pub fn parts(&self) -> Vec<Self> {
        let is_divisible = self.rule.widens_types()
            && self.patches.len() <= MOST_TYPES_ONE_BY_ONE
            && self.patches.iter().all(|patch| !patch.text.starts_with('%'));
        let part = |patch: &Patch| Self { patches: vec![patch.clone()], ..self.clone() };
        if is_divisible { self.patches.iter().map(part).collect() } else { vec![self.clone()] }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.patches.iter().any(|own| other.patches.iter().any(|it| it.overlaps(&own.bytes)))
    }

    /// Widening goes through the whole file, so it must skip the places that earlier edits have deleted
    /// or widened already.
    fn without_places_done(&self, made: &[Edit]) -> Self {
        let patches = || made.iter().flat_map(|edit| &edit.patches);
        let is_done = |own: &Patch| {
            patches().any(|it| it == own || (it.text.is_empty() && it.overlaps(&own.bytes)))
        };
        let mut this = self.clone();
        if self.rule.widens_types() && !self.patches.iter().all(is_done) {
            this.patches.retain(|own| !is_done(own));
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
        let new = self.edits.iter().filter(is_new).map(|edit| edit.without_places_done(made));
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

/// The line of the user's file that became this line of the edited text. For a line that an edit
/// wrote, it is the line of that edit.
pub fn original_line(original: &str, edits: &[Edit], line: usize) -> usize {
    let edited = text_of(original, edits).expect("they have been applied together");
    let mut offset: usize =
        edited.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    // Undo the patches that come before the line, one by one.
    for Patch { bytes, text } in in_order(edits.iter().flat_map(|edit| &edit.patches)) {
        if offset < bytes.start + text.len() {
            offset = offset.min(bytes.start);
            break;
        }
        offset = offset - text.len() + bytes.len();
    }
    original[..offset].matches('\n').count() + 1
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
