//! What a program gets on each test, and the points that follow.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::patience::{Allowance, CLOSE_PART, Patience, time_to_start};
use super::{Batch, Runs, Submission};
use crate::cases::Case;
use crate::judge::{Run, Verdict};
use crate::log::timed;
use crate::parallel;
use crate::problem::Test;

/// A quick score first spends twice this long on runs that it stops early, and then half this long on
/// the tests that may yet pass. If the time limit is shorter than this, it is used instead.
const WAIT: Duration = Duration::from_secs(1);

/// A solution that could not be run has no results, and so no points.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Score {
    /// One for each test, in order. A quick score leaves some undecided.
    pub results: Vec<Option<TestResult>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TestResult {
    pub verdict: Verdict,
    pub cpu_time: Duration,
    /// Its answer was right, in a time so near the limit that another machine may judge otherwise.
    pub is_close: bool,
    pub earned: usize,
    subtask: usize,
}

impl Score {
    /// Every test runs to its end or to the limit.
    pub fn exact(submission: &Submission) -> Result<Self> {
        let _timer = timed("the exact score");
        let mut score = Self::undecided(submission);
        score.decide(submission, Patience::Exact, Duration::MAX)?;
        Ok(score)
    }

    /// It does not wait for slow tests.
    pub fn quick(submission: &Submission) -> Result<Self> {
        let _timer = timed("the quick score");
        let tests = Vec::from_iter(submission.suite.tests.iter().map(|test| test.cases.clone()));
        submission.run_together(&tests, Batch::Whole)?;
        let mut score = Self::undecided(submission);
        let wait = WAIT.min(submission.suite.problem.time_limit);
        score.decide(submission, Patience::Batched, 2 * wait)?;
        // If every run hangs, more time is unlikely to help.
        if score.decided().next().is_some() {
            score.decide(submission, Patience::Exact, wait / 2)?;
        }
        Ok(score)
    }

    fn undecided(submission: &Submission) -> Self {
        Self { results: vec![None; submission.suite.tests.len()] }
    }

    /// Runs the undecided tests, those first that a slow program is likeliest to pass.
    fn decide(
        &mut self,
        submission: &Submission,
        patience: Patience,
        time: Duration,
    ) -> Result<()> {
        let (tests, at_once) = (&submission.suite.tests, submission.at_once());
        let mut open: Vec<usize> =
            (0..tests.len()).filter(|&at| self.results[at].is_none()).collect();
        let effort = |case: &Case| (!case.is_reachable(), case.walk());
        open.sort_by_cached_key(|&at| tests[at].cases.iter().map(effort).max());
        let (allowance, start) = (Allowance::of(time), time_to_start(&submission.program));
        let judge = |at: usize| {
            let run = submission.trial(&tests[at].cases, patience)?.run;
            let free = if run.is_costly() { Duration::ZERO } else { start };
            allowance.spend(run.time_taken().saturating_sub(free) / at_once as u32);
            let is_decided = patience >= Patience::Exact || !run.is_out_of_time();
            let limit = submission.program.limits.cpu_time;
            anyhow::Ok((at, is_decided.then(|| TestResult::new(&tests[at], &run, limit))))
        };
        let in_time = open.into_iter().take_while(|_| allowance.is_left());
        for judged in parallel::map_until(at_once, in_time, judge, Result::is_err) {
            let (at, result) = judged?;
            self.results[at] = result;
        }
        Ok(())
    }

    pub fn decided(&self) -> impl Iterator<Item = &TestResult> {
        self.results.iter().flatten()
    }

    pub fn undecided_count(&self) -> usize {
        self.results.len() - self.decided().count()
    }

    /// As Luogu, NOI and LemonLime add up.
    pub fn by_test(&self) -> usize {
        self.earned_in(|_| true)
    }

    /// As Hydro and Kattis add up.
    pub fn by_subtask(&self) -> usize {
        let failures = self.decided().filter(|result| !result.has_passed());
        let lost: Vec<usize> = failures.map(|result| result.subtask).collect();
        self.earned_in(|subtask| !lost.contains(&subtask))
    }

    /// Test by test, in the subtasks that count.
    pub fn earned_in(&self, counts: impl Fn(usize) -> bool) -> usize {
        self.decided().filter(|result| counts(result.subtask)).map(|result| result.earned).sum()
    }
}

impl TestResult {
    fn new(test: &Test, run: &Run, limit: Duration) -> Self {
        let Run { verdict, cpu_time, .. } = *run;
        let is_right = run.ending.is_success() && verdict != Verdict::WrongAnswer;
        let is_close = is_right && cpu_time > limit - limit / CLOSE_PART;
        let earned = if run.has_passed() { test.points } else { 0 };
        Self { verdict, cpu_time, is_close, earned, subtask: test.subtask }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}
