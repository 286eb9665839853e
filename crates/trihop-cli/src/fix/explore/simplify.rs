//! From the first change that passes to the simplest. One that passes may still be nonsense: an edit
//! may undo another, disarm a statement that should go, or work round a line that could be mended.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;

use super::Explorer;
use crate::fix::course::Level;
use crate::fix::minimise;
use crate::fix::rules::{Edit, Mutation, text_of, weight_of};

/// A simpler edit is looked for within this many lines of the one that it is to replace.
const NEAR_LINES: usize = 2;
/// So many other changes are tried in a round, the simplest first.
const MOST_ALTERNATIVES: usize = 300;
/// A change that is lighter by less than this is not worth another build.
const LEAST_GAIN: usize = 2;
const MOST_ROUNDS: usize = 4;

impl Explorer<'_> {
    /// The simplest change near this one that gets beyond the level too.
    pub(super) fn simplest(&self, edits: &[Edit], level: Level) -> Result<Vec<Edit>> {
        let mut best = minimise::needed(edits, |lists| self.get_beyond(level, edits, lists))?;
        for _ in 0..MOST_ROUNDS {
            let others = self.alternatives(&best);
            let passes = self.get_beyond(level, &best, &others)?;
            let Some((simpler, _)) = others.into_iter().zip(passes).find(|it| it.1) else { break };
            best = minimise::needed(&simpler, |lists| self.get_beyond(level, &simpler, lists))?;
        }
        Ok(best)
    }

    /// The changes that do without one or two of the edits, and may have another in their place.
    fn alternatives(&self, edits: &[Edit]) -> Vec<Vec<Edit>> {
        let pairs = (0..edits.len()).flat_map(|one| (0..=one).map(move |other| [one, other]));
        let mut all = Vec::new();
        for places in pairs.filter(|places| places.iter().all(|&at| !edits[at].rule.is_routine())) {
            let split = edits.iter().enumerate().partition(|(at, _)| places.contains(at));
            let [gone, kept]: [Vec<Edit>; 2] = <[Vec<_>; 2]>::from(split)
                .map(|part| part.into_iter().map(|it| it.1.clone()).collect());
            let near = Vec::from_iter(gone.iter().map(|edit| self.bytes_near(edit)));
            let is_near = |it: &Mutation| {
                it.patches().all(|patch| near.iter().any(|own| own.contains(&patch.bytes.start)))
            };
            let is_better = |it: &&&Mutation| {
                is_near(it)
                    && (weight_of(&it.edits) + LEAST_GAIN <= weight_of(&gone)
                        || removes_what_they_alter(it, &gone))
            };
            all.extend(self.mutations.iter().filter(is_better).filter_map(|it| it.after(&kept)));
            all.extend((gone.len() > 1 && !kept.is_empty()).then_some(kept));
        }
        all.sort_by_key(|edits| weight_of(edits));
        let mut texts = HashSet::new();
        all.retain(|edits| {
            text_of(&self.request.source.text, edits).is_some_and(|it| texts.insert(it))
        });
        all.truncate(MOST_ALTERNATIVES);
        all
    }

    fn bytes_near(&self, edit: &Edit) -> Range<usize> {
        let text = &self.request.source.text;
        let start = edit.patches.iter().map(|patch| patch.bytes.start).min().unwrap_or(0);
        let end = edit.patches.iter().map(|patch| patch.bytes.end).max().unwrap_or(0);
        let before = text[..start].rmatch_indices('\n').nth(NEAR_LINES).map_or(0, |it| it.0);
        before..text[end..].match_indices('\n').nth(NEAR_LINES).map_or(text.len(), |it| end + it.0)
    }
}

/// If the program passes without a statement, an edit within that statement has only disarmed it.
fn removes_what_they_alter(mutation: &Mutation, edits: &[Edit]) -> bool {
    let [deletion] = &mutation.edits[..] else { return false };
    let is_within =
        |edit: &Edit| edit.patches.iter().all(|it| deletion.patches[0].overlaps(&it.bytes));
    deletion.rule.only_deletes()
        && edits.iter().all(|edit| is_within(edit) && !edit.rule.only_deletes())
}
