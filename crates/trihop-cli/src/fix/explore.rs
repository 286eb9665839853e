//! The search for a fix: try the likeliest mutations first, and build on those that get further.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

use super::bench::Bench;
use super::edit::{Edit, Mutation, original_line, text_of};
use super::frontier::{Candidate, Frontier};
use super::probes::{Level, Reach};
use super::validate::{Validation, Validator};
use super::{Change, Evidence, minimise};
use crate::cases::Step;
use crate::judge::{Concern, Warning};

/// How many mutations are tried on a candidate before the others get a turn.
const FIRST_WAVE: usize = 500;
const LATER_WAVE: usize = 1500;
/// A wave is cut to this much text, for a source that is mostly comments.
const WAVE_BYTES: usize = 32 << 20;
/// A flaw that is still there after this many changes that pass is not of their making.
const MOST_FLAWED: usize = 3;
/// A costlier change that is no whole fix has probably got further by luck.
const MOST_COST_OF_A_PART: usize = 4;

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
        if self.frontier.0[0].reach.level == Level::Complete {
            let mut start = self.frontier.0[0].clone();
            if let Some(fix) = self.settle(&mut start)? {
                return Ok(Some(fix));
            }
            self.frontier.0[0] =
                Candidate { is_spent: start.reach.level == Level::Complete, ..start };
        }
        while let Some(index) = self.frontier.next().filter(|_| self.goes_on()) {
            let parent = self.frontier.0[index].clone();
            let mut children = self.next_wave(index)?;
            for child in children.iter_mut().filter(|child| child.reach.level == Level::Complete) {
                if let Some(fix) = self.settle(child)? {
                    return Ok(Some(fix));
                }
                if !self.goes_on() {
                    break;
                }
            }
            children.retain(|child| child.reach.level != Level::Complete);
            self.frontier.offer(parent.reach, children);
        }
        if self.flawed.is_empty() {
            self.part_of_a_fix()
        } else {
            Ok(Some(self.flawed.swap_remove(0)))
        }
    }

    fn goes_on(&self) -> bool {
        self.bench.has_time() && self.flawed.len() < MOST_FLAWED
    }

    /// The mutants of a candidate that pass its first failure, the cheapest first. The rules that are
    /// made for its step get a wave to themselves.
    fn next_wave(&mut self, index: usize) -> Result<Vec<Candidate>> {
        let (parent, source) = (self.frontier.0[index].clone(), self.validator.request.source);
        let is_urgent = |&at: &usize| {
            self.mutations[at].0.iter().all(|edit| edit.rule.is_for(parent.reach.level))
        };
        let (mut order, mut rest): (Vec<usize>, Vec<usize>) =
            (0..self.mutations.len()).partition(is_urgent);
        rest.sort_by_key(|&at| self.mutations[at].cost() / (1 + usize::from(self.is_warned[at])));
        let is_opening = parent.tried < order.len();
        let size = match parent.waves {
            _ if is_opening => order.len() - parent.tried,
            0 => FIRST_WAVE,
            _ => LATER_WAVE,
        };
        order.append(&mut rest);
        let end = order.len().min(parent.tried + size.min(WAVE_BYTES / (source.text.len() + 1)));

        let (mut children, mut texts, mut hashes) = (Vec::new(), Vec::new(), HashSet::new());
        for mutation in order[parent.tried..end].iter().map(|&at| &self.mutations[at]) {
            let edits = mutation.after(&parent.edits).unwrap_or_default();
            let Some(text) = text_of(source, &edits).filter(|_| !edits.is_empty()) else {
                continue;
            };
            let hash = self.hasher.hash_one(&text);
            if !self.seen.contains(&hash) && hashes.insert(hash) {
                children.push(Candidate::new(edits, parent.reach, parent.cost + mutation.cost()));
                texts.push(text);
            }
        }
        let results = self.bench.screen(&self.text(&parent.edits), &texts, parent.reach.probe)?;
        // A wave that was broken off is taken up again, less what has been seen.
        if results.iter().all(Option::is_some) {
            let own = &mut self.frontier.0[index];
            (own.tried, own.is_spent) = (end, end == order.len());
            own.waves += usize::from(!is_opening);
        }
        let mut survivors = Vec::new();
        for ((child, text), result) in children.into_iter().zip(texts).zip(results) {
            let Some(result) = result else { continue };
            self.seen.insert(self.hasher.hash_one(text));
            let last = child.edits.last().expect("a mutation has an edit");
            self.validator.request.tally.count_tried(last, result.has_compiled);
            survivors.extend(result.reach.map(|reach| Candidate { reach, ..child }));
        }
        Ok(survivors)
    }

    /// Validates a candidate that has passed every probe. If a case defeats it, that joins the probes,
    /// and its reach is brought up to date.
    fn settle(&mut self, candidate: &mut Candidate) -> Result<Option<Change>> {
        loop {
            if candidate.reach.probe < self.bench.probes.all.len() {
                candidate.reach = self.bench.reach_of(&self.text(&candidate.edits))?;
            }
            if candidate.reach.level != Level::Complete {
                return Ok(None);
            }
            let needed = minimise::needed(&candidate.edits, |lists| {
                self.bench.are_complete(&candidate.edits, lists)
            })?;
            match self.validate(&needed)? {
                Validation::Clean { cases } => {
                    return Ok(Some(self.change(needed, Evidence::Fix { cases })));
                }
                Validation::Flawed { .. } => return self.widened(&candidate.edits, needed.len()),
                // If the probes had that case already, the bench cannot see what is wrong.
                Validation::Fails(cases)
                    if self.goes_on()
                        && self.bench.probes.all.iter().all(|it| it.cases != cases) =>
                {
                    self.bench.probes.add(cases)
                }
                Validation::Fails(_) | Validation::Unproven => return Ok(None),
            }
        }
    }

    /// What is left of a flaw is nearly always a type or an array that is too small.
    fn widened(&mut self, edits: &[Edit], validated: usize) -> Result<Option<Change>> {
        let for_size =
            |it: &&Mutation| it.0.iter().all(|edit| edit.rule.is_for(Level::At(Step::Long)));
        let widest = self.mutations.iter().find(for_size).and_then(|it| it.after(edits));
        let source = self.validator.request.source;
        let whole = (edits.len() > validated).then(|| edits.to_vec());
        for edits in whole.into_iter().chain(widest.filter(|it| text_of(source, it).is_some())) {
            if let Validation::Clean { cases } = self.validate(&edits)? {
                return Ok(Some(self.change(edits, Evidence::Fix { cases })));
            }
        }
        Ok(None)
    }

    fn validate(&mut self, edits: &[Edit]) -> Result<Validation> {
        let source = self.validator.request.source;
        let validation = self
            .validator
            .validate(&self.text(edits), &|line| original_line(source, edits, line))?;
        if let Validation::Flawed { line, words } = &validation {
            self.flawed.push(
                self.change(edits.to_vec(), Evidence::Flawed { line: *line, words: words.clone() }),
            );
        }
        Ok(validation)
    }

    /// The cheapest of the furthest candidates that get through the step that the report names.
    fn part_of_a_fix(&mut self) -> Result<Option<Change>> {
        // A program that says YES to everything gets through the steps that judge only the word.
        let step =
            self.validator.request.failure.map_or(Step::Depth, |it| it.step.max(Step::Depth));
        let is_through = |own: &&Candidate| {
            own.reach.level > self.frontier.0[0].reach.level.max(Level::At(step))
                && own.cost <= MOST_COST_OF_A_PART
        };
        let through = self.frontier.0.iter().filter(is_through);
        let Some(best) =
            through.min_by_key(|own| (own.cost, std::cmp::Reverse(own.reach))).cloned()
        else {
            return Ok(None);
        };
        let text = self.text(&best.edits);
        let (passing, failing) =
            (self.bench.probes.up_to(step), &self.bench.probes.all[best.reach.probe]);
        if self.validator.gets_through(&text, passing, failing)? {
            return Ok(Some(self.change(best.edits, Evidence::Further(step))));
        }
        // The bench is stricter than a judge, so it may even pass.
        Ok(match self.validate(&best.edits)? {
            Validation::Clean { cases } => Some(self.change(best.edits, Evidence::Fix { cases })),
            _ => self.flawed.pop(),
        })
    }

    fn text(&self, edits: &[Edit]) -> String {
        text_of(self.validator.request.source, edits).expect("they have been applied together")
    }

    fn change(&self, edits: Vec<Edit>, evidence: Evidence) -> Change {
        Change { source: self.validator.request.source.clone(), edits, evidence }
    }
}
