//! From a candidate that looks good on the bench to a change that may be shown.

use std::cmp::Reverse;

use anyhow::Result;

use super::Explorer;
use crate::cases::Step;
use crate::fix::edit::{Edit, Mutation, text_of};
use crate::fix::frontier::Candidate;
use crate::fix::probes::{Level, Reach};
use crate::fix::validate::Validation;
use crate::fix::{Change, Evidence, minimise};

/// A costlier change that is no whole fix has probably got further by luck.
const MOST_COST_OF_A_PART: usize = 4;

impl Explorer<'_> {
    /// Validates a candidate that has passed every probe. If a case defeats it, that joins the probes,
    /// and its reach is brought up to date.
    pub(super) fn settle(&mut self, candidate: &mut Candidate) -> Result<Option<Change>> {
        loop {
            if candidate.reach.probe < self.bench.probes.all.len() {
                candidate.reach =
                    self.bench.reach_of(&self.validator.request.text(&candidate.edits))?;
            }
            if !candidate.reach.is_complete() {
                return Ok(None);
            }
            let needed = minimise::needed(&candidate.edits, |lists| {
                self.bench.are_complete(&candidate.edits, lists)
            })?;
            match self.validator.validate(&needed)? {
                Validation::Passes(change) if change.is_fix() => return Ok(Some(change)),
                Validation::Passes(flawed) => {
                    self.flawed.push(flawed);
                    return self.widened(&candidate.edits, needed.len() < candidate.edits.len());
                }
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
    fn widened(&mut self, edits: &[Edit], was_minimised: bool) -> Result<Option<Change>> {
        let for_size = |it: &&Mutation| it.is_for(Level::At(Step::Long));
        let widest = self.mutations.iter().find(for_size).and_then(|it| it.after(edits));
        let source = self.validator.request.source;
        let whole = was_minimised.then(|| edits.to_vec());
        for edits in whole.into_iter().chain(widest.filter(|it| text_of(source, it).is_some())) {
            match self.validated(&edits)? {
                Some(change) if change.is_fix() => return Ok(Some(change)),
                flawed => self.flawed.extend(flawed),
            }
        }
        Ok(None)
    }

    /// The cheapest candidate that gets through the step that the report names.
    pub(super) fn part_of_a_fix(&self) -> Result<Option<Change>> {
        // A program that says YES to everything gets through the steps that judge only the word.
        let step =
            self.validator.request.failure.map_or(Step::Depth, |it| it.step.max(Step::Depth));
        let is_through = |own: &&Candidate| {
            own.reach.level > self.frontier.0[0].reach.level.max(Level::At(step))
                && own.cost <= MOST_COST_OF_A_PART
                && !self.has_only_skipped(own.reach)
        };
        let mut through: Vec<Candidate> =
            self.frontier.0.iter().filter(is_through).cloned().collect();
        through.sort_by_key(|own| (own.cost, Reverse(own.reach)));
        let Some(best) = through.into_iter().next() else { return Ok(None) };
        let text = self.validator.request.text(&best.edits);
        // It must not spoil a later step either.
        let already_failing = self
            .bench
            .failing_basic_steps(&self.validator.request.text(&self.frontier.0[0].edits))?;
        if self.bench.failing_basic_steps(&text)?.iter().any(|step| !already_failing.contains(step))
        {
            return Ok(None);
        }
        let failing = &self.bench.probes.all[best.reach.probe..=best.reach.probe];
        let probes = [self.bench.probes.within(Step::Root..=step), failing].concat();
        if self.validator.passes_in_turn(&text, &probes)? == probes.len() - 1 {
            return Ok(Some(Change { edits: best.edits, evidence: Evidence::Further(step) }));
        }
        self.validated(&best.edits)
    }

    /// A change that switches off the rest of the program passes the steps that do not need it, and
    /// fails most of the next.
    fn has_only_skipped(&self, Reach { level, failures, .. }: Reach) -> bool {
        matches!(level, Level::At(step @ (Step::Part | Step::Meeting))
            if 2 * failures.0 > self.bench.probes.within(step..=step).len())
    }

    /// The change as it is, if it fails only by an overflow that does no harm, and that wider types
    /// have not cured. Any other edit that removed it would be contrived.
    pub(super) fn despite_overflow(&self, candidate: &Candidate) -> Result<Option<Change>> {
        let Candidate { edits, reach, tried, .. } = candidate;
        let is_due = !edits.is_empty() && *tried == 0 && reach.level >= Level::At(Step::Large);
        let rest = &self.bench.probes.all[reach.probe..];
        let passes = is_due
            && self.validator.passes_in_turn(&self.validator.request.text(edits), rest)?
                == rest.len();
        if passes { self.validated(edits) } else { Ok(None) }
    }

    /// The bench is stricter than a judge, so a change that fails there may yet pass.
    fn validated(&self, edits: &[Edit]) -> Result<Option<Change>> {
        let Validation::Passes(change) = self.validator.validate(edits)? else { return Ok(None) };
        Ok(Some(change))
    }
}
