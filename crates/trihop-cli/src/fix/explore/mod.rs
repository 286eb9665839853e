//! The search for a fix: try the likeliest mutations first, and build on those that get further.

mod settle;
mod simplify;

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

use super::bench::{Attempt, Bench};
use super::course::{Grade, Level};
use super::frontier::{Candidate, Frontier};
use super::rules::{Edit, Mutation, text_of, weight_of};
use super::validate::Validator;
use super::{Change, Request};
use crate::judge::Concern;

/// How many mutations are tried on one visit to a candidate, before the others get a turn.
const FIRST_VISIT: usize = 500;
const LATER_VISIT: usize = 1500;
/// A visit makes no more text than this, for a source that is mostly comments.
const VISIT_BYTES: usize = 32 << 20;
/// An edit that gets further by switching off the rest of the program is seldom the right one.
const COST_OF_SWITCHING_OFF: usize = 4;
/// If this many passing changes all have a flaw, it was in the program before them.
const MOST_FLAWED: usize = 3;

struct Explorer<'a> {
    request: &'a Request<'a>,
    bench: Bench<'a>,
    validator: &'a Validator<'a>,
    /// The cheapest first.
    mutations: Vec<&'a Mutation>,
    frontier: Frontier,
    /// What became of each text that has been run, by its hash.
    tried: HashMap<u64, Attempt>,
    hasher: RandomState,
    /// The mutations that did not compile, by their address, and whether the types had been widened.
    /// No other edit is likely to change that, and each would cost its batch another build.
    refused: HashSet<(*const Mutation, bool)>,
    /// The changes that pass, but that a tool objects to.
    flawed: Vec<Change>,
}

/// A fix or, once time or mutations have run out, perhaps part of one. `start` are the edits that
/// the bench's program has already, and `grade` is how far it gets.
pub fn run(
    bench: Bench,
    validator: &Validator,
    mutations: &[Mutation],
    start: Vec<Edit>,
    grade: Grade,
) -> Result<Option<Change>> {
    let request = validator.request;
    // A line that the compiler warns of is twice as likely to be wrong. But untidy code narrows on
    // every other line, and the edits for that come first anyway.
    let warnings = validator.warnings.iter().filter(|it| it.concern != Concern::Narrowing);
    let lines: Vec<usize> = warnings.map(|it| it.line).collect();
    let newlines = Vec::from_iter(request.source.text.match_indices('\n').map(|it| it.0));
    let line_at = |offset: usize| newlines.partition_point(|&newline| newline < offset) + 1;
    let is_warned = |it: &Mutation| it.patches().any(|it| lines.contains(&line_at(it.bytes.start)));
    let mut mutations = Vec::from_iter(mutations);
    mutations.sort_by_cached_key(|it| it.cost / (1 + usize::from(is_warned(it))));
    let frontier = Frontier(vec![Candidate::new(start, grade, 0)]);
    let (tried, hasher, refused, flawed) = Default::default();
    Explorer { request, bench, validator, mutations, frontier, tried, hasher, refused, flawed }
        .explore()
}

impl Explorer<'_> {
    fn explore(mut self) -> Result<Option<Change>> {
        if self.frontier.0[0].grade.is_complete() {
            let mut start = self.frontier.0[0].clone();
            if let Some(fix) = self.settle(&mut start)? {
                return Ok(Some(fix));
            }
            self.frontier.0[0] = Candidate { is_spent: start.grade.is_complete(), ..start };
        }
        while let Some(index) = self.frontier.next().filter(|_| self.goes_on()) {
            if let Some(change) = self.build_on(index)? {
                return Ok(Some(change));
            }
        }
        if self.flawed.is_empty() { self.part_of_a_fix() } else { Ok(Some(self.flawed.remove(0))) }
    }

    fn goes_on(&self) -> bool {
        self.bench.has_time() && self.flawed.len() < MOST_FLAWED
    }

    /// One visit to a candidate. Its children that pass everything are settled, the simplest first, and
    /// the others may join the frontier.
    fn build_on(&mut self, index: usize) -> Result<Option<Change>> {
        let parent = self.frontier.0[index].clone();
        let rules = Vec::from_iter(parent.edits.iter().map(|edit| edit.rule.name));
        log::info!("building on {:?}, after {rules:?}", parent.grade);
        // The rules that are made for its step get their turn before an overflow is let stand.
        let has_own_rules = self.mutations.iter().any(|it| it.is_for(parent.grade.level.step()));
        if !has_own_rules && let Some(change) = self.despite_overflow(&parent)? {
            return Ok(Some(change));
        }
        let mut children = self.visit(index)?;
        children.sort_by_key(|child| weight_of(&child.edits));
        for child in children.iter_mut().filter(|child| child.grade.is_complete()) {
            if let Some(fix) = self.settle(child)? {
                return Ok(Some(fix));
            }
            if !self.goes_on() {
                break;
            }
        }
        if has_own_rules
            && children.iter().all(|child| child.grade.level <= parent.grade.level)
            && let Some(change) = self.despite_overflow(&parent)?
        {
            return Ok(Some(change));
        }
        children.retain(|child| !child.grade.is_complete());
        self.frontier.offer(parent.grade, children);
        Ok(None)
    }

    /// The mutants of a candidate that pass its first failure. The rules that are made for its step go
    /// first, and past the basic steps they get a visit to themselves.
    fn visit(&mut self, index: usize) -> Result<Vec<Candidate>> {
        let parent = self.frontier.0[index].clone();
        let (mut order, mut rest): (Vec<&Mutation>, Vec<_>) =
            self.mutations.iter().partition(|it| it.is_for(parent.grade.level.step()));
        let is_for_own_rules = parent.tried < order.len() && !parent.grade.level.is_basic();
        let size = match parent.visits {
            _ if is_for_own_rules => order.len() - parent.tried,
            0 => FIRST_VISIT,
            _ => LATER_VISIT,
        };
        order.append(&mut rest);
        let room = VISIT_BYTES / (self.request.source.text.len() + 1);
        let end = order.len().min(parent.tried + size.min(room));

        let (children, is_finished) = self.try_on(&parent, &order[parent.tried..end])?;
        // A visit that was broken off is taken up again, less what has been tried.
        if is_finished {
            let own = &mut self.frontier.0[index];
            (own.tried, own.is_spent) = (end, end == order.len());
            own.visits += usize::from(!is_for_own_rules);
        }
        Ok(children)
    }

    /// Runs those of the mutations that make a new text. Also tells whether all of them were run.
    fn try_on(
        &mut self,
        parent: &Candidate,
        mutations: &[&Mutation],
    ) -> Result<(Vec<Candidate>, bool)> {
        let mut hashes = HashSet::new();
        let is_wide = parent.edits.iter().any(|edit| edit.rule.widens_types());
        let child = |&mutation: &&Mutation| {
            let key = (std::ptr::from_ref(mutation), is_wide);
            let edits = mutation.after(&parent.edits).filter(|_| !self.refused.contains(&key))?;
            let text = text_of(&self.request.source.text, &edits)?;
            let hash = self.hasher.hash_one(&text);
            let is_new = !self.tried.contains_key(&hash) && hashes.insert(hash);
            let child = Candidate::new(edits, parent.grade, parent.cost + mutation.cost);
            is_new.then_some(((child, key), text))
        };
        let (children, texts): (Vec<_>, Vec<_>) = mutations.iter().filter_map(child).unzip();
        let attempts =
            self.bench.try_mutants(&self.request.text(&parent.edits), &texts, parent.grade)?;
        let mut survivors = Vec::new();
        let all = children.into_iter().zip(texts).zip(attempts.iter().copied());
        for (((child, key), text), attempt) in
            all.filter(|(_, attempt)| *attempt != Attempt::NotRun)
        {
            self.tried.insert(self.hasher.hash_one(text), attempt);
            let rule = child.edits.last().expect("a mutation has an edit").rule;
            rule.tally("tried", 1);
            rule.tally("compiled", (attempt != Attempt::Uncompiled).into());
            self.refused.extend((attempt == Attempt::Uncompiled).then_some(key));
            if let Attempt::Graded(grade) = attempt {
                let has_switched_off = parent.grade.attempts_the_step && !grade.attempts_the_step;
                let doubt = if has_switched_off { COST_OF_SWITCHING_OFF } else { 0 };
                survivors.push(Candidate { grade, cost: child.cost + doubt, ..child });
            }
        }
        Ok((survivors, !attempts.contains(&Attempt::NotRun)))
    }

    /// Whether each list of edits gets beyond a level. Only those that have not been run are run now.
    fn get_beyond(&self, level: Level, near: &[Edit], lists: &[Vec<Edit>]) -> Result<Vec<bool>> {
        let texts = Vec::from_iter(lists.iter().map(|edits| self.request.text(edits)));
        let known = |text: &String| self.tried.get(&self.hasher.hash_one(text)).copied();
        let new = Vec::from_iter(texts.iter().filter(|text| known(text).is_none()).cloned());
        let failures = Vec::from_iter(self.frontier.0.iter().map(|it| it.grade.first_failure));
        let inputs = self.bench.course.up_to(level, &failures);
        let mut passes = self.bench.pass_all(&self.request.text(near), &new, &inputs)?.into_iter();
        let is_beyond = |text| match known(text) {
            Some(attempt) => matches!(attempt, Attempt::Graded(grade) if grade.level > level),
            None => passes.next() == Some(true),
        };
        Ok(texts.iter().map(is_beyond).collect())
    }
}
