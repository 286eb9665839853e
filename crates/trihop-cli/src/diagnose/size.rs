//! A large case that fails: how small it can be made, and whether its size is the trouble at all.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use anyhow::Result;
use trihop::IBig;

use super::blame::blamed;
use super::finding::Finding;
use super::steps::groups;
use crate::cases::{self, Case, Generator, LEAST_OVERFLOW, MODEST, SMALL, Step};
use crate::submission::{self, Allowance, Patience, Runs, Trial};

/// The time that the runs of one search for a smaller case may use.
const TIME_TO_SHRINK: Duration = Duration::from_secs(4);
const TIME_TO_NARROW: Duration = Duration::from_millis(1500);
/// A run counts for at least this, since starting it is not part of its own time.
const LEAST_RUN_TIME: Duration = Duration::from_millis(2);
/// How many random cases `rare_mistake` tries, and the limit that it draws them within when the
/// failure is in `Long`. For `Large` it uses `SMALL`.
const DRAWN: usize = 200;
const MIDDLING: u8 = 100;
/// Even a brute-force search over positions finds a route of this many jumps.
const FEW_JUMPS: u8 = 8;
/// Up to here, even a `float` holds every coordinate and gap.
const EXACT_IN_ANY_TYPE: i32 = 1 << 24;

/// Narrows a finding of `Large` or `Long` to the size at which the failure begins. If the mistake
/// turns out to be in a basic step, the finding for that step is returned instead.
pub fn looked_into(runs: &dyn Runs, mut finding: Finding) -> Result<Finding> {
    if finding.shown.is_costly() {
        return Ok(finding);
    }
    narrow(runs, &mut finding)?;
    let basic = match basic_step_when_larger(runs, &finding)? {
        None => rare_mistake(runs, &finding)?,
        found => found,
    };
    Ok(basic.unwrap_or(finding))
}

/// Finds the limit at which the case that is shown begins to fail.
fn narrow(runs: &dyn Runs, finding: &mut Finding) -> Result<()> {
    let (mut passing, mut failing) = (IBig::from(MODEST - 1), runs.suite().problem.limit());
    let place = finding.step.inputs(&failing).iter().position(|it| *it == finding.shown.cases);
    let place = place.expect("it is one of the step's cases");
    let allowance = Allowance::of(TIME_TO_NARROW);
    while &failing - &passing > IBig::ONE && allowance.is_left() {
        let middle: IBig = (&passing + &failing) / 2;
        let trial = runs.trial(&finding.step.inputs(&middle)[place], Patience::Quick)?;
        allowance.spend(trial.time_taken());
        if trial.is_costly() {
            break;
        } else if trial.has_passed() {
            (passing, finding.last_right) = (middle, trial.cases.first().cloned());
        } else {
            failing = middle;
            finding.show(trial);
        }
    }
    Ok(())
}

/// A program may have one method for small coordinates and another for the rest. So the basic steps
/// are taken again, scaled to just beyond the size where it begins to fail. A program that merely
/// cannot hold such coordinates fails even the first step, and then no basic step is blamed.
fn basic_step_when_larger(runs: &dyn Runs, finding: &Finding) -> Result<Option<Finding>> {
    let scale = finding.shown.culprit().magnitude();
    let room = runs.suite().problem.limit().min(EXACT_IN_ANY_TYPE.into());
    if finding.step != Step::Large || &scale * SMALL > room {
        return Ok(None);
    }
    let larger = |(step, inputs): &(Step, Vec<Vec<Case>>)| {
        (*step, inputs.iter().map(|cases| vec![cases[0].scaled(&scale)]).collect())
    };
    let steps = Vec::from_iter(runs.suite().steps()[..Step::BASIC.len()].iter().map(larger));
    let groups = groups(runs, &steps)?;
    let blamed = blamed(&groups).filter(|_| groups[0].failures.is_empty());
    Ok(blamed.map(|(step, group)| Finding { step, is_enlarged: true, ..Finding::of(group, None) }))
}

/// A case that fails long before any type is too narrow may have hit on a rare mistake in a basic
/// step. If so, some case fails that is neither large nor long.
fn rare_mistake(runs: &dyn Runs, Finding { step, shown, .. }: &Finding) -> Result<Option<Finding>> {
    if shown.culprit().magnitude() >= LEAST_OVERFLOW.into() {
        return Ok(None);
    }
    let limit =
        runs.suite().problem.limit().min(if *step == Step::Long { MIDDLING } else { SMALL }.into());
    let mut generator = Generator::new(0, &[]);
    let affordable =
        TIME_TO_SHRINK.div_duration_f64(shown.time_taken().max(LEAST_RUN_TIME)) as usize;
    let drawn = (0..DRAWN.min(affordable)).map(|_| vec![generator.draw(&limit).sorted()]);
    // A bounded search says NO to every route beyond some length, which is not a rare mistake. So
    // after a wrong NO, only cases with short routes are tried.
    let may_give_up = shown.denies_the_route();
    let is_near = |case: &Case| case.distance().is_some_and(|it| it <= FEW_JUMPS.into());
    let is_fair =
        |cases: &Vec<Case>| Step::of(cases) != Step::Long && (!may_give_up || is_near(&cases[0]));
    let Some(failure) = submission::first_failure(runs, drawn.filter(is_fair), &|_| {})? else {
        return Ok(None);
    };
    let shown = shrunk_among(runs, failure, false)?;
    Finding::like(runs, Step::needed_by(shown.culprit()), shown).map(Some)
}

/// The smallest failure found with the same verdict. If the user gave the cases, some may be
/// dropped from the input, but none is changed.
pub fn shrunk(runs: &dyn Runs, failure: Trial) -> Result<Trial> {
    shrunk_among(runs, failure, runs.suite().is_given())
}

fn shrunk_among(runs: &dyn Runs, failure: Trial, are_given: bool) -> Result<Trial> {
    let (mut smallest, mut tried) = (failure.clone(), HashSet::new());
    let allowance = Allowance::of(TIME_TO_SHRINK);
    let stop = cases::shrink(failure.cases.clone(), |cases| {
        let is_altered = cases.iter().any(|case| !smallest.cases.contains(case));
        // A case that runs out of time or memory is not altered, since one that is barely too slow
        // is no easier to trace than one that is far too slow.
        if !allowance.is_left() || (is_altered && (are_given || smallest.is_costly())) {
            return Break(Ok(()));
        }
        if !tried.insert(cases.to_vec()) {
            return Continue(false);
        }
        let trial = match runs.trial(cases, Patience::Quick) {
            Ok(trial) => trial,
            Err(error) => return Break(Err(error)),
        };
        allowance.spend(trial.time_taken().max(LEAST_RUN_TIME));
        let fails = trial.verdict == smallest.verdict;
        if fails {
            smallest = trial;
        }
        Continue(fails)
    });
    stop.break_value().transpose()?;
    let sure = runs.trial(&smallest.cases, Patience::Thorough)?;
    Ok(if sure.has_passed() { failure } else { sure })
}
