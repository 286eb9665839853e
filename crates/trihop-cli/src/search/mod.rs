//! Looking for a failure beyond the tests and the steps, and then for a smaller one.

mod suite;

use std::collections::HashSet;
use std::iter;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Result;

use crate::cases::{self, Case};
use crate::judge::{Program, Trial, Warm};
use crate::parallel;
pub use suite::Suite;

/// The runs that one start of a driver makes.
const RUNS_TO_A_START: usize = 300;
/// The time that the runs of shrinking may use. It is not read off the clock, so that a busy machine
/// shows the same case as an idle one.
const SHRINKING_TIME: Duration = Duration::from_secs(10);
/// A run counts for at least this, since starting it is not part of its own time.
const LEAST_RUN_TIME: Duration = Duration::from_millis(5);

/// `tell` hears how many cases have passed so far.
pub fn first_failure(
    warm: &Warm,
    mut runs: impl Iterator<Item = Vec<Case>> + Send,
    tell: &(dyn Fn(usize) + Sync),
) -> Result<Option<Trial>> {
    let program = warm.program;
    // Where many cases share a run, there are few starts to spare.
    let is_warm = program.problem.cases_per_test == 1 && warm.has_driver();
    let size = if is_warm { RUNS_TO_A_START } else { 1 };
    let batches = iter::repeat_with(|| Vec::from_iter(runs.by_ref().take(size)));
    let passed = AtomicUsize::new(0);
    let failure_in = |batch: Vec<Vec<Case>>| {
        let known = if is_warm { warm.passes(&batch, true)? } else { vec![false] };
        for (cases, is_known) in batch.iter().zip(known) {
            let trial = (!is_known).then(|| Trial::confirmed(program, cases)).transpose()?;
            if let Some(failure) = trial.filter(|trial| !trial.has_passed()) {
                return Ok(Some(failure));
            }
            tell(passed.fetch_add(cases.len(), Ordering::Relaxed) + cases.len());
        }
        Ok(None)
    };
    let batches = batches.take_while(|batch| !batch.is_empty());
    let is_last = |result: &Result<Option<Trial>>| !matches!(result, Ok(None));
    parallel::map_until(program.cores, batches, failure_in, is_last).pop().unwrap_or(Ok(None))
}

/// The smallest failure with the same verdict. Cases that the user gave are only left out.
pub fn shrink(program: &Program, mut smallest: Trial, are_given: bool) -> Result<Trial> {
    let (mut tried, mut spent) = (HashSet::new(), Duration::ZERO);
    let stop = cases::shrink(smallest.cases.clone(), |cases| {
        let is_altered = cases.iter().any(|case| !smallest.cases.contains(case));
        // A case that is barely too slow is no easier to trace than one that is far too slow.
        if spent > SHRINKING_TIME || (is_altered && (are_given || smallest.is_costly())) {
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
        spent +=
            if trial.has_waited() { trial.wall_time } else { trial.cpu_time.max(LEAST_RUN_TIME) };
        let fails = trial.verdict == smallest.verdict;
        if fails {
            smallest = trial;
        }
        Continue(fails)
    });
    stop.break_value().transpose()?;
    Ok(smallest)
}
