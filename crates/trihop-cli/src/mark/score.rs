//! A solution's run on every test, and the points that those earn.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Result;

use crate::judge::{Limits, Program, Trial, Verdict};
use crate::parallel;
use crate::problem::Test;
use crate::text::{Progress, say};

/// A time is close if it differs from the limit by less than one part in this many.
const CLOSE_PART: u32 = 10;
/// How often a right answer that comes a little late is run again.
const REPEATS: usize = 2;

/// A solution that could not be run has no outcomes, and so no points.
#[derive(Default)]
pub struct Score {
    /// One for each test, in order.
    pub outcomes: Vec<Outcome>,
    /// The run of the first test that failed.
    pub failure: Option<Trial>,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub cpu_time: Duration,
    /// Its answer was right, in a time so near the limit that another machine may judge otherwise.
    pub is_close: bool,
    pub earned: usize,
    subtask: usize,
}

impl Score {
    pub fn run(
        program: &Program,
        tests: &[Test],
        cores: usize,
        progress: Progress,
    ) -> Result<Self> {
        let limit = program.limits.cpu_time;
        // A run that is stopped at the limit does not show whether it was about to end.
        let lenient = Limits { cpu_time: limit + limit / CLOSE_PART, ..program.limits };
        let (done, first_failed) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let judge = |test: &Test| {
            let mut last = None;
            let outcome = Outcome::of(test, limit, || {
                let trial = last.insert(Trial::within(program, &test.cases, lenient)?);
                Ok((trial.verdict, trial.cpu_time))
            })?;
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            let doing = say!("scoring: {done} tests run", "正在算分：已测 {done} 个测试点");
            progress(doing, done as f64 / tests.len() as f64);
            // A trial holds its whole input, so it is kept only if no earlier test has failed.
            let is_first = !outcome.has_passed()
                && test.number < first_failed.fetch_min(test.number, Ordering::Relaxed);
            let failure = last.filter(|_| is_first);
            Ok((failure.map(|trial| Trial { verdict: outcome.verdict, ..trial }), outcome))
        };
        let results = parallel::map_until(cores, tests.iter(), judge, Result::is_err);
        let (failures, outcomes): (Vec<_>, _) = results.into_iter().collect::<Result<_>>()?;
        Ok(Self { outcomes, failure: failures.into_iter().flatten().next() })
    }

    pub fn passed(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.has_passed()).count()
    }

    /// An index into the tests.
    pub fn first_failure(&self) -> Option<usize> {
        self.outcomes.iter().position(|outcome| !outcome.has_passed())
    }

    pub fn slowest(&self) -> Duration {
        self.outcomes.iter().map(|outcome| outcome.cpu_time).max().unwrap_or_default()
    }

    /// As Luogu, NOI and LemonLime add up.
    pub fn by_test(&self) -> usize {
        self.earned_in(|_| true)
    }

    /// As Hydro and Kattis add up.
    pub fn by_subtask(&self) -> usize {
        let failures = self.outcomes.iter().filter(|outcome| !outcome.has_passed());
        let lost: Vec<usize> = failures.map(|outcome| outcome.subtask).collect();
        self.earned_in(|subtask| !lost.contains(&subtask))
    }

    /// Test by test, in the subtasks that count.
    pub fn earned_in(&self, counts: impl Fn(usize) -> bool) -> usize {
        let counted = self.outcomes.iter().filter(|outcome| counts(outcome.subtask));
        counted.map(|outcome| outcome.earned).sum()
    }
}

impl Outcome {
    /// A busy machine only ever adds time, so the fastest right run counts.
    fn of(
        test: &Test,
        limit: Duration,
        mut run: impl FnMut() -> Result<(Verdict, Duration)>,
    ) -> Result<Self> {
        let (mut verdict, mut cpu_time) = run()?;
        let is_close = verdict == Verdict::Accepted && cpu_time > limit - limit / CLOSE_PART;
        for _ in 0..REPEATS {
            if (is_close && cpu_time > limit)
                && let (Verdict::Accepted, again) = run()?
            {
                cpu_time = cpu_time.min(again);
            }
        }
        if is_close && cpu_time > limit {
            verdict = Verdict::TimeLimit;
        }
        let earned = if verdict == Verdict::Accepted { test.points } else { 0 };
        Ok(Self { verdict, cpu_time, is_close, earned, subtask: test.subtask })
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

#[test]
fn only_a_right_answer_that_is_a_little_late_is_repeated() {
    use Verdict::{Accepted, TimeLimit, WrongAnswer};
    let test = Test { number: 1, subtask: 0, points: 5, cases: Vec::new() };
    let judged = |runs: &[(Verdict, u64)]| {
        let mut runs = runs.iter().map(|&(verdict, ms)| Ok((verdict, Duration::from_millis(ms))));
        let outcome = Outcome::of(&test, Duration::from_secs(1), || runs.next().unwrap()).unwrap();
        assert_eq!(runs.len(), 0);
        (outcome.earned, outcome.cpu_time.as_millis(), outcome.is_close)
    };
    assert_eq!(judged(&[(Accepted, 900)]), (5, 900, false));
    assert_eq!(judged(&[(Accepted, 1000)]), (5, 1000, true));
    assert_eq!(judged(&[(TimeLimit, 1110)]), (0, 1110, false));
    assert_eq!(judged(&[(Accepted, 1050), (Accepted, 980)]), (5, 980, true));
    assert_eq!(judged(&[(Accepted, 1050), (WrongAnswer, 5), (Accepted, 1070)]), (0, 1050, true));
}
