//! Looking for a failure, and then for a smaller one.

mod suite;

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;

use crate::cases::{self, Case};
use crate::judge::{Program, Trial};
use crate::parallel;
use crate::progress::{Progress, Stage};
pub use suite::Suite;

/// The time that the runs of shrinking may use. It is not read off the clock, so that a busy machine
/// shows the same case as an idle one.
const SHRINKING_TIME: Duration = Duration::from_secs(30);
/// A run counts for at least this, since starting it is not part of its own time.
const LEAST_RUN_TIME: Duration = Duration::from_millis(5);
/// How often one case is shrunk if each failure costs a whole time limit.
const COSTLY_STEPS: usize = 3;

#[derive(Default)]
pub struct Passed {
    pub cases: usize,
    /// The most CPU time that one run took.
    pub slowest: Duration,
}

pub struct Failure {
    pub trial: Trial,
    pub size: Size,
}

#[derive(PartialEq)]
pub enum Size {
    Smallest,
    /// Shrinking took too long.
    CutShort,
    /// The user's own cases are kept as they are. They came from this file.
    AsGiven(String),
}

pub fn run(
    program: &Program,
    suite: &Suite,
    progress: Progress,
) -> Result<Result<Passed, Failure>> {
    // The simplest case comes first, so that a program that always fails needs no shrinking.
    let opening = (!suite.is_given()).then(|| vec![Case::simplest()]);
    let total = suite.case_count() as f64;
    let tell = |passed: usize| progress(Stage::Searching(passed), passed as f64 / total);
    let first = match first_failure(program, opening.iter().cloned().chain(suite.runs()), &tell)? {
        Ok(passed) => return Ok(Ok(passed)),
        Err(first) => *first,
    };
    progress(Stage::Shrinking, 0.0);
    let place = suite.tests.iter().position(|test| test.cases == first.cases);
    let origin = place.and_then(|place| suite.origins.get(place)).cloned();
    let (trial, size) = shrink(program, first, origin)?;
    Ok(Err(Failure { trial, size }))
}

/// `tell` hears how many cases have passed so far.
pub fn first_failure(
    program: &Program,
    runs: impl Iterator<Item = Vec<Case>> + Send,
    tell: &(dyn Fn(usize) + Sync),
) -> Result<Result<Passed, Box<Trial>>> {
    let passed = Mutex::new(Passed::default());
    let try_one = |cases: Vec<Case>| -> Result<Option<Box<Trial>>> {
        let trial = Trial::confirmed(program, &cases)?;
        if !trial.has_passed() {
            return Ok(Some(Box::new(trial)));
        }
        let mut passed = passed.lock().expect("no panic");
        passed.cases += cases.len();
        passed.slowest = passed.slowest.max(trial.cpu_time);
        tell(passed.cases);
        Ok(None)
    };
    let is_last = |result: &Result<Option<Box<Trial>>>| !matches!(result, Ok(None));
    let last = parallel::map_until(program.cores, runs, try_one, is_last).pop().transpose()?;
    Ok(last.flatten().map_or(Ok(passed.into_inner().expect("no panic")), Err))
}

/// The smallest failure with the same verdict. Cases from a user's file are only left out.
fn shrink(program: &Program, mut smallest: Trial, origin: Option<String>) -> Result<(Trial, Size)> {
    let mut tried = HashSet::new();
    let (mut spent, mut costly_steps) = (Duration::ZERO, 0);
    let stop = cases::shrink(smallest.cases.clone(), |cases| {
        let is_altered = || cases.iter().any(|case| !smallest.cases.contains(case));
        if costly_steps == COSTLY_STEPS
            || spent > SHRINKING_TIME
            || (origin.is_some() && is_altered())
        {
            return Break(Ok(()));
        }
        if !tried.insert(cases.to_vec()) {
            return Continue(false);
        }
        let trial = match Trial::run(program, cases) {
            Ok(trial) => trial,
            Err(error) => return Break(Err(error)),
        };
        // A program that waits until it is stopped uses no CPU time.
        let least = if trial.is_costly() { program.limits.cpu_time } else { LEAST_RUN_TIME };
        spent += trial.cpu_time.max(least);
        costly_steps += usize::from(trial.is_costly() && smallest.cases.len() == 1);
        let fails = trial.verdict == smallest.verdict;
        if fails {
            smallest = trial;
        }
        Continue(fails)
    });
    let size = stop.break_value().transpose()?.map_or(Size::Smallest, |()| Size::CutShort);
    Ok((smallest, origin.map_or(size, Size::AsGiven)))
}
