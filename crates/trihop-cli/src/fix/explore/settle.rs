//! From a candidate that looks good on the bench to a change that may be shown.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::Result;

use super::Explorer;
use crate::cases::Step;
use crate::fix::course::Level;
use crate::fix::frontier::Candidate;
use crate::fix::rules::{Edit, more_room, text_of, weight_of};
use crate::fix::validate::Validation;
use crate::fix::{Change, Evidence, minimise};

/// A costlier change that is no whole fix has probably got further by luck.
const MOST_COST_OF_A_PART: usize = 4;

impl Explorer<'_> {
    /// Validates a candidate that has passed every input. If a case defeats it, that joins the course,
    /// and its grade is brought up to date.
    pub(super) fn settle(&mut self, candidate: &mut Candidate) -> Result<Option<Change>> {
        loop {
            if candidate.grade.first_failure < self.bench.course.inputs.len() {
                candidate.grade = self.bench.grade(self.request.text(&candidate.edits))?;
            }
            if !candidate.grade.is_complete() {
                return Ok(None);
            }
            let simplest = self.simplest(&candidate.edits)?;
            match self.validator.validate(&simplest, false)? {
                Validation::Passes(evidence) => {
                    let change = self.change(simplest, evidence)?;
                    return if change.is_fix() { Ok(Some(change)) } else { self.widened(change) };
                }
                // If the course had that case already, the bench cannot see what is wrong.
                Validation::Fails(cases)
                    if self.goes_on()
                        && self.bench.course.inputs.iter().all(|it| it.cases != cases) =>
                {
                    self.bench.course.add(cases);
                    self.tried.retain(|_, attempt| !attempt.is_complete());
                }
                _ => return Ok(None),
            }
        }
    }

    /// A flaw nearly always means that a type or an array is too small, so this tries larger ones.
    fn widened(&mut self, flawed: Change) -> Result<Option<Change>> {
        let (edits, text) = (flawed.edits.clone(), &self.request.source.text);
        self.flawed.push(flawed);
        let mut texts = HashSet::new();
        let lists = more_room(&self.mutations).into_iter().filter_map(|it| it.after(&edits));
        for wider in lists.filter(|it| text_of(text, it).is_some_and(|text| texts.insert(text))) {
            match self.validated(wider)? {
                Some(change) if change.is_fix() => return Ok(Some(change)),
                flawed => self.flawed.extend(flawed),
            }
        }
        Ok(None)
    }

    /// The cheapest candidate that gets through the step that the report names.
    pub(super) fn part_of_a_fix(&self) -> Result<Option<Change>> {
        let (start, step) = (&self.frontier.0[0], self.request.step_to_pass());
        let level = start.grade.level.max(Level::At(step));
        let is_through = |own: &&Candidate| {
            own.grade.level > level && own.cost <= MOST_COST_OF_A_PART && self.is_credible(own)
        };
        let through = self.frontier.0.iter().filter(is_through);
        let Some(best) =
            through.min_by_key(|own| (own.cost, Reverse(own.grade), weight_of(&own.edits)))
        else {
            return Ok(None);
        };
        let edits =
            minimise::needed(&best.edits, |lists| self.get_beyond(level, &best.edits, lists))?;
        let texts = [&start.edits, &edits].map(|edits| self.request.text(edits));
        // It must not spoil a later step either.
        let failing = self.bench.failing_basic_steps(&texts[0], &texts)?;
        if failing[1].iter().any(|step| !failing[0].contains(step)) {
            return Ok(None);
        }
        Ok(match self.validator.validate(&edits, true)? {
            Validation::Passes(evidence) => Some(self.change(edits, evidence)?),
            Validation::GetsFurther => Some(self.change(edits, Evidence::Further(step))?),
            Validation::Fails(_) | Validation::Unproven => None,
        })
    }

    /// Part of a fix can get further by luck, so it may use only one rule besides the routine ones. If
    /// most of the next step then fails, that rule must be made for the step that it mends, and the
    /// program must still attempt the next step.
    fn is_credible(&self, Candidate { edits, grade, .. }: &Candidate) -> bool {
        let mut rules =
            Vec::from_iter(edits.iter().map(|it| it.rule).filter(|it| !it.is_routine()));
        rules.dedup();
        let is_doubtful = self.bench.course.may_be_switched_off(grade.level, grade.failures.0);
        let mended = self.frontier.0[0].grade.level.step();
        match rules[..] {
            [] => true,
            [rule] => !is_doubtful || (grade.attempts_the_step && rule.is_for(mended)),
            _ => false,
        }
    }

    /// The bench stops a mutant at any overflow, but a judge does not. So a change that fails only on
    /// large numbers is given real runs too. If it passes those, the overflow does no harm, and any
    /// edit but wider types that removed it would be contrived.
    pub(super) fn despite_overflow(&self, candidate: &Candidate) -> Result<Option<Change>> {
        let Candidate { edits, grade, tried, .. } = candidate;
        let is_due = !edits.is_empty() && *tried == 0 && grade.level >= Level::At(Step::Large);
        if !is_due || !self.bench.is_stricter_than_a_judge() {
            return Ok(None);
        }
        let Some(change) = self.validated(edits.clone())? else { return Ok(None) };
        let is_as_good = |fewer: &Vec<Edit>| {
            Ok(self.validated(fewer.clone())?.is_some_and(|it| it.is_fix() || !change.is_fix()))
        };
        let needed = minimise::needed(edits, |lists| lists.iter().map(is_as_good).collect())?;
        if needed.len() < edits.len() { self.validated(needed) } else { Ok(Some(change)) }
    }

    fn validated(&self, edits: Vec<Edit>) -> Result<Option<Change>> {
        let Validation::Passes(evidence) = self.validator.validate(&edits, false)? else {
            return Ok(None);
        };
        self.change(edits, evidence).map(Some)
    }

    /// With the edits that are for the first mistake: those without which its step still fails.
    fn change(&self, edits: Vec<Edit>, evidence: Evidence) -> Result<Change> {
        let level = self.frontier.0[0].grade.level.max(Level::At(Step::Root));
        let first = match self.request.wants_first_mistake {
            true => minimise::needed(&edits, |lists| self.get_beyond(level, &edits, lists))?,
            false => edits.clone(),
        };
        Ok(Change { edits, first, evidence })
    }
}
