//! Trying a program on small cases of every kind.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use crate::cases::{self, Case, Generator, MODEST};
use crate::judge::{Program, Trial};
use crate::parallel;

const FROM_FAMILIES: usize = 140;
/// The families seldom give a root or a single jump, so some cases are of the plain shapes.
const FROM_PLAIN_SHAPES: usize = 30;
/// Fewer failures than this may be alike by chance.
const LEAST_ALIKE: usize = 3;

/// Each trial is of one sorted case.
pub struct Survey(pub Vec<Trial>);

impl Survey {
    pub fn take(program: &Program, failure: &Trial, usual_time: Duration) -> Result<Self> {
        let limits = program.limits.for_small_cases(usual_time);
        let run = |case: Case| Trial::run_as(program, &[case], program.problem.framing, limits);
        let cases = small_cases(program, failure).into_iter();
        let trials = parallel::map_until(program.cores, cases, run, Result::is_err);
        trials.into_iter().collect::<Result<_>>().map(Self)
    }

    pub fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.0.iter().filter(|trial| !trial.has_passed())
    }

    /// Whether this is true of every failure, and there are enough of them to say so.
    pub fn all_failures(&self, holds: impl Fn(&Trial, &Case) -> bool) -> bool {
        self.failures().count() >= LEAST_ALIKE
            && self.failures().all(|trial| holds(trial, &trial.cases[0]))
    }
}

fn small_cases(program: &Program, failure: &Trial) -> Vec<Case> {
    let limit = program.problem.limit().min(MODEST.into());
    let mut generator = Generator::new(0, &[]);
    let mut cases: Vec<Case> = (0..FROM_FAMILIES).map(|_| generator.draw(&limit)).collect();
    let plain = cases::small_cases(&limit);
    cases.extend(plain.iter().step_by(plain.len().div_ceil(FROM_PLAIN_SHAPES)).cloned());
    // A third of them lie wholly on the positive side, as far as the limit allows.
    for case in cases.iter_mut().step_by(3) {
        let moved = case.shifted(&(1 - case.extent()[0]));
        if moved.magnitude() <= program.problem.limit() {
            *case = moved;
        }
    }
    cases.extend(failure.cases.iter().filter(|case| case.magnitude() <= limit).cloned());
    let mut seen = HashSet::new();
    cases.iter().map(Case::sorted).filter(|case| seen.insert(case.clone())).collect()
}
