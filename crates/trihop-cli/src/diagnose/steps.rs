//! Taking a program through the steps.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::blame::{Group, blamed};
use super::finding::Finding;
use super::manner::Manner;
use super::{Blame, size};
use crate::cases::{Case, Step};
use crate::log::timed;
use crate::parallel;
use crate::submission::{Allowance, Batch, Patience, Runs, Trial};

/// A slow program gets only the first cases of a step.
const TIME_FOR_A_STEP: Duration = Duration::from_secs(1);
/// A run that had to be stopped is charged enough for this many to use up the step's time. The step
/// does not end at the first, since a later case may give a plain wrong answer, which teaches more.
const MOST_STOPPED: u32 = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Steps {
    pub passed: Vec<Step>,
    /// The step where the mistake seems to lie, and then the later ones that fail by themselves.
    pub failed: Vec<Finding>,
}

/// Runs the steps, and returns the failed run to show, if there is one, and what to blame. If
/// `preferred` is among a step's failing inputs, it is the one shown for that step.
pub fn take(runs: &dyn Runs, preferred: Option<&[Case]>) -> Result<(Option<Trial>, Blame)> {
    let _timer = timed("the steps");
    // The runs here are batched or quick, so their verdicts may be wrong. Failures are confirmed by
    // a run under the real limits, and if that disagrees, the steps are taken again.
    loop {
        let groups = groups(runs, &runs.suite().steps()[..Step::BASIC.len()])?;
        let mut failures = groups.iter().flat_map(|group| &group.failures);
        if let Some(manner) = Manner::shared_by(&groups) {
            let first = failures.clone().next().expect("a manner has a failure");
            // Show the sample if it fails. For a program that hangs on everything, a run of the
            // sample under the real limits is already on record, which saves waiting for another.
            let sample = Some(runs.trial(&[Case::sample()], Patience::Batched)?);
            let sample = sample.filter(|it| {
                !it.has_passed() && it.cases[0].magnitude() <= runs.suite().problem.limit()
            });
            let mut shown = sample.unwrap_or_else(|| first.clone());
            if are_confirmed(runs, vec![&mut shown])? {
                return Ok((Some(shown), Blame::Nothing(manner)));
            }
            continue;
        }
        let mut steps = Steps::of_basic(&groups, preferred);
        if steps.goes_on(&groups) {
            steps.take_later(runs, preferred)?;
        }
        // A quick run that timed out is only suspected of hanging, yet the blame may rest on it. So
        // if no hang is shown, one of them is confirmed as well.
        let shows_a_hang = steps.failed.iter().any(|finding| finding.shown.is_out_of_time());
        let mut hang = failures.find(|trial| trial.is_out_of_time() && !shows_a_hang).cloned();
        let shown = steps.failed.iter_mut().map(|finding| &mut finding.shown);
        if are_confirmed(runs, shown.chain(&mut hang).collect())? {
            return Ok((steps.failed.first().map(|it| it.shown.clone()), Blame::Method(steps)));
        }
    }
}

impl Steps {
    pub(super) fn blame(&mut self, finding: Finding) {
        self.passed.retain(|step| *step != finding.step);
        self.failed.push(finding);
    }

    fn of_basic(groups: &[Group], preferred: Option<&[Case]>) -> Self {
        let sound = groups.iter().take_while(|group| group.failures.is_empty());
        let mut passed = Vec::from_iter(sound.filter(|it| !it.passed.is_empty()).map(|it| it.step));
        // A program that never says NO passes `Root` just by always saying YES. So it gets credit
        // for no step, unless its numbers in `Depth` are right too.
        let [_, compare, depth, ..] = groups else {
            unreachable!("there is a group for each step")
        };
        if compare.passed.is_empty() && !depth.failures.is_empty() {
            passed.clear();
        }
        let finding = |(step, group)| Finding { step, ..Finding::of(group, preferred) };
        Self { passed, failed: Vec::from_iter(blamed(groups).map(finding)) }
    }

    /// Whether to try the later steps. They reuse the kinds of case that passed, so `Depth` must
    /// have passed: otherwise those might all be NO, and always printing NO would pass. They are
    /// also skipped for a slow program that is already known to be wrong, to save the wait.
    fn goes_on(&self, groups: &[Group]) -> bool {
        let is_slow = groups.iter().any(|group| group.is_cut_short && group.failures.is_empty());
        self.passed.contains(&Step::Depth) && (self.failed.is_empty() || !is_slow)
    }

    /// Runs the later steps, on only those cases whose basic step has passed. A later step is
    /// listed as passed only if no basic step failed, since otherwise some kinds of case were left
    /// out.
    fn take_later(&mut self, runs: &dyn Runs, preferred: Option<&[Case]>) -> Result<()> {
        let later = &runs.suite().steps()[Step::BASIC.len()..];
        let (mut sound, has_every_kind) = (self.passed.clone(), self.failed.is_empty());
        let is_fair = |step: Step, cases: &[Case], sound: &[Step]| {
            let may_be_negative = step <= Step::Negative || sound.contains(&Step::Negative);
            cases.iter().all(|it| {
                sound.contains(&Step::needed_by(it)) && (may_be_negative || !it.is_negative())
            })
        };
        let all = later
            .iter()
            .flat_map(|(_, inputs)| inputs)
            .filter(|it| is_fair(Step::Negative, it, &sound));
        runs.run_together(&Vec::from_iter(all.cloned()), Batch::Whole)?;
        for (step, inputs) in later {
            let group = group(runs, *step, inputs.iter().filter(|it| is_fair(*step, it, &sound)))?;
            if group.failures.is_empty() {
                self.passed.extend((has_every_kind && !group.passed.is_empty()).then_some(*step));
                sound.push(*step);
                continue;
            }
            let mut finding = Finding::of(&group, preferred);
            if self.failed.is_empty() && matches!(step, Step::Large | Step::Long) {
                finding = size::looked_into(runs, finding)?;
            }
            self.blame(finding);
            // Long climbs have large numbers too, so they would fail for the same reason.
            if *step == Step::Large || (group.is_cut_short && !group.failures[0].was_stopped()) {
                break;
            }
        }
        Ok(())
    }
}

pub fn groups(runs: &dyn Runs, steps: &[(Step, Vec<Vec<Case>>)]) -> Result<Vec<Group>> {
    let own = steps.iter().filter(|(step, _)| !step.is_lenient()).flat_map(|(_, inputs)| inputs);
    runs.run_together(&Vec::from_iter(own.cloned()), Batch::Whole)?;
    steps.iter().map(|(step, inputs)| group(runs, *step, inputs.iter())).collect()
}

fn group<'a>(
    runs: &dyn Runs,
    step: Step,
    inputs: impl Iterator<Item = &'a Vec<Case>> + Send,
) -> Result<Group> {
    let cost = |trial: &Trial| {
        trial.time_taken().max(TIME_FOR_A_STEP / MOST_STOPPED * u32::from(trial.was_stopped()))
    };
    let allowance = Allowance::of(TIME_FOR_A_STEP);
    let run = |cases: &Vec<Case>| {
        runs.trial(cases, Patience::Batched).inspect(|it| allowance.spend(cost(it)))
    };
    let in_time = inputs.take_while(|_| allowance.is_left());
    let trials = parallel::map_until(runs.at_once(), in_time, run, Result::is_err);

    // A machine with more cores may have started more runs before the time was up. Counting the
    // time again, in order, drops those runs, so that the report does not depend on the cores.
    let allowance = Allowance::of(TIME_FOR_A_STEP);
    let trials = trials.into_iter().collect::<Result<Vec<Trial>>>()?.into_iter();
    let counted =
        trials.take_while(|_| allowance.is_left()).inspect(|it| allowance.spend(cost(it)));
    let (passed, failures) = counted.partition(|trial| trial.passes(step.is_lenient()));
    Ok(Group { step, passed, failures, is_cut_short: !allowance.is_left() })
}

/// Replaces each trial with a run under the real limits, and tells whether they all still fail in
/// the same way. The first is the one that will be shown, so it gets the most patience.
fn are_confirmed(runs: &dyn Runs, trials: Vec<&mut Trial>) -> Result<bool> {
    let confirm = |(index, trial): (usize, &mut Trial)| {
        let sure = runs
            .trial(&trial.cases, if index == 0 { Patience::Thorough } else { Patience::Exact })?;
        let is_alike = sure.agrees_with(trial);
        *trial = sure;
        anyhow::Ok(is_alike)
    };
    let results = parallel::map_until(
        runs.at_once(),
        trials.into_iter().enumerate(),
        confirm,
        Result::is_err,
    );
    results.into_iter().try_fold(true, |all, each| Ok(all && each?))
}
