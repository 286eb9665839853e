//! How each rule has fared, so that the catalogue can be measured and pruned.

use std::collections::HashMap;
use std::sync::Mutex;

use super::Found;
use super::edit::{Edit, Mutation};
use super::rules;

/// For each rule's name, the edits that were proposed, that were tried, and that compiled.
#[derive(Default)]
pub struct Tally(Mutex<HashMap<&'static str, [usize; 3]>>);

impl Tally {
    pub(super) fn count_proposed(&self, mutations: &[Mutation]) {
        mutations
            .iter()
            .filter(|it| it.edits.len() == 1)
            .for_each(|it| self.count(&it.edits[0], [1, 0, 0]));
    }

    pub(super) fn count_tried(&self, edit: &Edit, has_compiled: bool) {
        self.count(edit, [0, 1, has_compiled.into()]);
    }

    fn count(&self, edit: &Edit, more: [usize; 3]) {
        let mut all = self.0.lock().expect("no panic");
        all.entry(edit.rule.name)
            .or_default()
            .iter_mut()
            .zip(more)
            .for_each(|(sum, more)| *sum += more);
    }

    /// A line for each rule: its name, its three counts, and 1 if it is part of the fix.
    pub fn table(&self, found: &Found) -> String {
        let all = self.0.lock().expect("no panic");
        let row = |rule: &rules::Rule| {
            let [proposed, tried, compiled] = all.get(rule.name).copied().unwrap_or_default();
            let is_used = matches!(found, Found::Change(it) if it.edits.iter().any(|edit| edit.rule.name == rule.name));
            format!(
                "{} {proposed} {tried} {compiled} {}\n",
                rule.name,
                u8::from(is_used && found.is_fix())
            )
        };
        rules::all().map(row).collect()
    }
}
