//! The points that a solution's runs on the tests earn.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::judge::{Program, Trial};
use crate::parallel;
use crate::problem::Test;

/// The share of its time that scoring may use before it has any test to show for it.
const HEAD_START: f64 = 0.25;

pub struct Score {
    pub passed: usize,
    pub tests: usize,
    pub subtasks: Vec<Share>,
}

#[derive(Clone, Default)]
pub struct Share {
    /// Test by test.
    pub earned: usize,
    /// A test may be worth nothing, so the points do not tell this.
    has_failure: bool,
}

impl Score {
    /// Runs the tests after those whose results are `known`. `None` as soon as that looks like taking
    /// much longer than `patience`.
    pub fn run(
        program: &Program,
        tests: &[Test],
        known: &[bool],
        patience: Duration,
    ) -> Result<Option<Self>> {
        let (began, rest) = (Instant::now(), &tests[known.len()..]);
        let is_on_schedule = |done: usize| {
            began.elapsed().div_duration_f64(patience)
                < HEAD_START + done as f64 / rest.len() as f64
        };
        let in_time =
            (0..rest.len()).take_while(|&done| is_on_schedule(done)).map(|index| &rest[index]);
        let passes = |test: &Test| Ok(Trial::run(program, &test.cases)?.has_passed());
        let passes = parallel::map_until(program.cores, in_time, passes, Result::is_err);
        let passes: Vec<bool> = passes.into_iter().collect::<Result<_>>()?;
        Ok((passes.len() == rest.len()).then(|| Self::of(tests, [known, &passes].concat())))
    }

    /// `passes` has a result for each test, in order.
    pub fn of(tests: &[Test], passes: impl IntoIterator<Item = bool>) -> Self {
        let subtasks = vec![Share::default(); tests.last().map_or(0, |test| test.subtask + 1)];
        let mut score = Self { passed: 0, tests: tests.len(), subtasks };
        for (test, has_passed) in tests.iter().zip(passes) {
            let share = &mut score.subtasks[test.subtask];
            share.earned += if has_passed { test.points } else { 0 };
            share.has_failure |= !has_passed;
            score.passed += usize::from(has_passed);
        }
        score
    }

    /// As Luogu, NOI and LemonLime add up.
    pub fn by_test(&self) -> usize {
        self.subtasks.iter().map(|share| share.earned).sum()
    }

    /// As Hydro and Kattis add up.
    pub fn by_subtask(&self) -> usize {
        self.subtasks.iter().filter(|share| !share.has_failure).map(|share| share.earned).sum()
    }
}
