//! From the first change that passes to the simplest. One that passes may still be nonsense: an edit
//! may undo another, disarm a statement that should go, or work round a line that could be mended.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;

use super::Explorer;
use crate::fix::course::Level;
use crate::fix::minimise;
use crate::fix::rules::{Edit, Mutation, text_of, weight_of};
use crate::text::regex;

/// A simpler edit is looked for within this many lines of the one that it is to replace.
const NEAR_LINES: usize = 2;
/// So many others are tried in place of an edit or two, the simplest first.
const MOST_ALTERNATIVES: usize = 150;
/// A change that is lighter by less than this is not worth another build.
const LEAST_GAIN: usize = 2;
const MOST_ROUNDS: usize = 4;

impl Explorer<'_> {
    /// Those of the edits without which some input fails.
    fn needed(&self, edits: &[Edit]) -> Result<Vec<Edit>> {
        minimise::needed(edits, |lists| self.get_beyond(Level::BeyondTheSteps, edits, lists))
    }

    /// The simplest change near this one that passes every input too.
    pub(super) fn simplest(&self, edits: &[Edit]) -> Result<Vec<Edit>> {
        let mut best = self.needed(&Vec::from_iter(edits.iter().flat_map(Edit::parts)))?;
        for _ in 0..MOST_ROUNDS {
            let Some(simpler) = self.simpler(&best)? else { break };
            best = self.needed(&simpler)?;
        }
        Ok(best)
    }

    /// A change that does without one or two of the edits, and may have another in their place.
    fn simpler(&self, edits: &[Edit]) -> Result<Option<Vec<Edit>>> {
        let pairs = (0..edits.len()).flat_map(|one| (0..=one).map(move |other| [one, other]));
        for places in pairs.filter(|places| places.iter().all(|&at| !edits[at].rule.is_routine())) {
            let (mut gone, mut kept) = (Vec::new(), Vec::new());
            for (at, edit) in edits.iter().enumerate() {
                if places.contains(&at) { &mut gone } else { &mut kept }.push(edit.clone());
            }
            let others = self.alternatives(&gone, &kept);
            let passes = self.get_beyond(Level::BeyondTheSteps, &kept, &others)?;
            if let Some((simpler, _)) = others.into_iter().zip(passes).find(|it| it.1) {
                return Ok(Some(simpler));
            }
        }
        Ok(None)
    }

    fn alternatives(&self, gone: &[Edit], kept: &[Edit]) -> Vec<Vec<Edit>> {
        let near = Vec::from_iter(gone.iter().flat_map(|edit| self.bytes_near(edit)));
        let is_better = |it: &&&Mutation| {
            it.patches().all(|patch| near.iter().any(|own| own.contains(&patch.bytes.start)))
                && (weight_of(&it.edits) + LEAST_GAIN <= weight_of(gone)
                    || removes_what_they_alter(it, gone))
        };
        let better = self.mutations.iter().filter(is_better);
        let mut all = Vec::from_iter(better.filter_map(|it| it.after(kept)));
        all.extend((gone.len() > 1 && !kept.is_empty()).then(|| kept.to_vec()));
        all.sort_by_key(|edits| weight_of(edits));
        let mut texts = HashSet::new();
        all.retain(|edits| {
            text_of(&self.request.source.text, edits).is_some_and(|it| texts.insert(it))
        });
        all.truncate(MOST_ALTERNATIVES);
        all
    }

    /// The lines around it. If it adds a sort, a swap or a reversal, also those that have one already.
    fn bytes_near(&self, edit: &Edit) -> Vec<Range<usize>> {
        let text = &self.request.source.text;
        let around = |Range { start, end }: Range<usize>, lines: usize| {
            let before = text[..start].rmatch_indices('\n').nth(lines).map_or(0, |it| it.0);
            before..text[end..].match_indices('\n').nth(lines).map_or(text.len(), |it| end + it.0)
        };
        let is_added = |call: &str| edit.patches.iter().any(|patch| patch.text.contains(call));
        let calls = regex!("sort|swap|reverse").find_iter(text).filter(|it| is_added(it.as_str()));
        let own = edit.patches.iter().map(|patch| around(patch.bytes.clone(), NEAR_LINES));
        own.chain(calls.map(|call| around(call.range(), 0))).collect()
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
