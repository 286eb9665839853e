//! The search for a fix: try the likeliest mutations first, and build on those that get further.

mod settle;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

use super::Change;
use super::bench::{Bench, Fate};
use super::edit::{Edit, Mutation, text_of};
use super::frontier::{Candidate, Frontier};
use super::probes::{Level, Reach};
use super::validate::Validator;
use crate::cases::Step;
use crate::judge::{Concern, Warning};

/// How many mutations are tried on one visit to a candidate, before the others get a turn.
const FIRST_VISIT: usize = 500;
const LATER_VISIT: usize = 1500;
/// A visit makes no more text than this, for a source that is mostly comments.
const VISIT_BYTES: usize = 32 << 20;
/// A flaw that is still there after this many changes that pass is not of their making.
const MOST_FLAWED: usize = 3;

struct Explorer<'a> {
    bench: Bench<'a>,
    validator: &'a Validator<'a>,
    mutations: &'a [Mutation],
    /// Whether each mutation changes a line that the compiler warns of.
    is_warned: Vec<bool>,
    frontier: Frontier,
    /// The hashes of the texts that have been run.
    seen: HashSet<u64>,
    hasher: RandomState,
    /// The changes that pass, but that a tool objects to.
    flawed: Vec<Change>,
}

/// A fix or, once time or mutations have run out, perhaps part of one. `start` are the edits that
/// the bench's program has already, and `reach` is how far it gets.
pub fn run(
    bench: Bench,
    validator: &Validator,
    mutations: &[Mutation],
    start: Vec<Edit>,
    reach: Reach,
) -> Result<Option<Change>> {
    let source = validator.request.source;
    let warnings = validator.program.build.iter().flat_map(Warning::all_of);
    // Untidy code narrows on every other line, and the edits for that come first anyway.
    let lines: Vec<usize> =
        warnings.filter(|it| it.concern != Concern::Narrowing).map(|it| it.line).collect();
    let is_warned = |it: &Mutation| {
        !lines.is_empty()
            && it.patches().any(|patch| lines.contains(&source.line_at(patch.bytes.start)))
    };
    let is_warned = mutations.iter().map(is_warned).collect();
    let frontier = Frontier(vec![Candidate::new(start, reach, 0)]);
    let (seen, hasher, flawed) = Default::default();
    Explorer { bench, validator, mutations, is_warned, frontier, seen, hasher, flawed }.explore()
}

impl Explorer<'_> {
    fn explore(mut self) -> Result<Option<Change>> {
        if self.frontier.0[0].reach.is_complete() {
            let mut start = self.frontier.0[0].clone();
            if let Some(fix) = self.settle(&mut start)? {
                return Ok(Some(fix));
            }
            self.frontier.0[0] = Candidate { is_spent: start.reach.is_complete(), ..start };
        }
        while let Some(index) = self.frontier.next().filter(|_| self.goes_on()) {
            let parent = self.frontier.0[index].clone();
            // The rules that are made for its step get their turn before an overflow is let stand.
            let has_own_rules = self.mutations.iter().any(|it| it.is_for(parent.reach.level));
            if !has_own_rules && let Some(change) = self.despite_overflow(&parent)? {
                return Ok(Some(change));
            }
            let mut children = self.visit(index)?;
            for child in children.iter_mut().filter(|child| child.reach.is_complete()) {
                if let Some(fix) = self.settle(child)? {
                    return Ok(Some(fix));
                }
                if !self.goes_on() {
                    break;
                }
            }
            if has_own_rules
                && children.iter().all(|child| child.reach.level <= parent.reach.level)
                && let Some(change) = self.despite_overflow(&parent)?
            {
                return Ok(Some(change));
            }
            children.retain(|child| !child.reach.is_complete());
            self.frontier.offer(parent.reach, children);
        }
        if self.flawed.is_empty() { self.part_of_a_fix() } else { Ok(Some(self.flawed.remove(0))) }
    }

    fn goes_on(&self) -> bool {
        self.bench.has_time() && self.flawed.len() < MOST_FLAWED
    }

    /// The mutants of a candidate that pass its first failure, the cheapest first. The rules that are
    /// made for its step go first, and past the basic steps they get a visit to themselves.
    fn visit(&mut self, index: usize) -> Result<Vec<Candidate>> {
        let (parent, source) = (self.frontier.0[index].clone(), self.validator.request.source);
        let is_urgent = |&at: &usize| self.mutations[at].is_for(parent.reach.level);
        let (mut order, mut rest): (Vec<usize>, Vec<usize>) =
            (0..self.mutations.len()).partition(is_urgent);
        rest.sort_by_key(|&at| self.mutations[at].cost / (1 + usize::from(self.is_warned[at])));
        let is_opening =
            parent.tried < order.len() && parent.reach.level > Level::At(Step::Meeting);
        let size = match parent.visits {
            _ if is_opening => order.len() - parent.tried,
            0 => FIRST_VISIT,
            _ => LATER_VISIT,
        };
        order.append(&mut rest);
        let end = order.len().min(parent.tried + size.min(VISIT_BYTES / (source.text.len() + 1)));

        let (mut children, mut texts, mut hashes) = (Vec::new(), Vec::new(), HashSet::new());
        for mutation in order[parent.tried..end].iter().map(|&at| &self.mutations[at]) {
            let edits = mutation.after(&parent.edits).unwrap_or_default();
            let Some(text) = text_of(source, &edits).filter(|_| !edits.is_empty()) else {
                continue;
            };
            let hash = self.hasher.hash_one(&text);
            if !self.seen.contains(&hash) && hashes.insert(hash) {
                children.push(Candidate::new(edits, parent.reach, parent.cost + mutation.cost));
                texts.push(text);
            }
        }
        let results = self.bench.try_mutants(
            &self.validator.request.text(&parent.edits),
            &texts,
            parent.reach,
        )?;
        // A visit that was broken off is taken up again, less what has been seen.
        if !results.contains(&Fate::NotRun) {
            let own = &mut self.frontier.0[index];
            (own.tried, own.is_spent) = (end, end == order.len());
            own.visits += usize::from(!is_opening);
        }
        let mut survivors = Vec::new();
        let all = children.into_iter().zip(texts).zip(results);
        for ((child, text), result) in all.filter(|(_, result)| *result != Fate::NotRun) {
            self.seen.insert(self.hasher.hash_one(text));
            let rule = child.edits.last().expect("a mutation has an edit").rule;
            rule.tally("tried", 1);
            rule.tally("compiled", (result != Fate::Uncompiled).into());
            if let Fate::Reaches(reach) = result {
                survivors.push(Candidate { reach, ..child });
            }
        }
        Ok(survivors)
    }
}
