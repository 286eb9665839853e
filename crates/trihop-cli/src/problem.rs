//! The problem as a setter describes it, and the tests that follow. `package` writes these tests
//! and `test` runs them, so the two agree on every score.

use std::time::Duration;

use anyhow::Result;
use trihop::IBig;

use crate::cases::{self, Case, Framing, Subtask};
use crate::text::require;

/// Tests that could be larger than this in all are refused before they fill the memory.
const ABSURD_BYTES: u64 = 250_000_000;
/// Tests that a guess can pass share the points of their subtask divided by this.
const GUESSABLE_DIVISOR: usize = 6;

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    pub seed: u64,
    pub time_limit: Duration,
    pub megabytes: u64,
    /// At least one, with the limits that the statement gives.
    pub subtasks: Vec<Subtask>,
    pub framing: Framing,
    pub cases_per_test: usize,
    /// A solution reads NAME.in and writes NAME.out.
    pub uses_files: bool,
}

#[derive(Clone)]
pub struct Test<Cases = Vec<Case>> {
    /// From 1, across the subtasks.
    pub number: usize,
    /// An index into the problem's subtasks.
    pub subtask: usize,
    /// Its share of the subtask's points, where a judge scores test by test.
    pub points: usize,
    pub cases: Cases,
}

impl Problem {
    #[cfg(test)]
    pub fn usual() -> Self {
        Self {
            name: "hop".to_owned(),
            seed: cases::DEFAULT_SEED,
            time_limit: Duration::from_secs(1),
            megabytes: 512,
            subtasks: Subtask::official(&1_000_000_000.into(), 100),
            framing: Framing::Single,
            cases_per_test: 1,
            uses_files: false,
        }
    }

    /// The limit that the statement gives.
    pub fn stated_limit(&self) -> &IBig {
        self.subtasks.iter().map(|subtask| &subtask.limit).max().expect("a subtask")
    }

    /// The greatest magnitude that a case may have.
    pub fn limit(&self) -> IBig {
        self.framing.reach(self.stated_limit())
    }

    /// The greatest depth of a position, and the greatest answer.
    pub fn extremes(&self) -> (IBig, IBig) {
        (self.limit() * 2 - 2, self.limit() * 3 - 4)
    }

    /// No more than this is needed to write out the inputs and the answers.
    pub fn most_bytes(&self) -> u64 {
        let bytes = |subtask: &Subtask| {
            let per_case = 7 * (subtask.limit.to_string().len() + 3);
            per_case as u64 * subtask.tests as u64 * self.cases_per_test as u64
        };
        self.subtasks.iter().map(bytes).sum()
    }

    pub fn tests(&self) -> Result<Vec<Test>> {
        self.tests_keeping(|case| case)
    }

    /// The same tests, with each case stored as `keep` returns it.
    pub fn tests_keeping<T>(&self, mut keep: impl FnMut(Case) -> T) -> Result<Vec<Test<Vec<T>>>> {
        let megabytes = ABSURD_BYTES / 1_000_000;
        require!(
            self.most_bytes() <= ABSURD_BYTES,
            "these tests could take more than {megabytes} MB; ask for fewer tests, or fewer cases to a test",
            "这些测试数据可能超过 {megabytes} MB；请减少测试点，或每个测试点的数据组数"
        );
        let reached = |subtask: &Subtask| Subtask {
            limit: self.framing.reach(&subtask.limit),
            ..subtask.clone()
        };
        let subtasks: Vec<_> = self.subtasks.iter().map(reached).collect();
        let keep = |case: Case| (is_guessable(&case), keep(case));
        let cases = cases::strongest_cases(self.seed, &subtasks, self.cases_per_test, keep);
        let mut tests = Vec::new();
        for (index, (subtask, cases)) in subtasks.iter().zip(cases).enumerate() {
            let chunks = cases.chunks(self.cases_per_test);
            let guessable: Vec<_> = chunks.map(|test| test.iter().all(|(is, _)| *is)).collect();
            let mut cases = cases.into_iter().map(|(_, kept)| kept);
            for points in shares(subtask.points, &guessable) {
                let cases = cases.by_ref().take(self.cases_per_test).collect();
                tests.push(Test { number: tests.len() + 1, subtask: index, points, cases });
            }
        }
        Ok(tests)
    }
}

/// A program that gives up says NO, and 0 needs no search.
fn is_guessable(case: &Case) -> bool {
    !case.is_reachable() || case.positions[0] == case.positions[1]
}

/// Whole points for each test. Those that can be guessed get few: a point each at least, and never
/// more than an even share.
fn shares(points: usize, is_guessable: &[bool]) -> Vec<usize> {
    let tests = is_guessable.len();
    let (mut earned, mut guessable): (Vec<_>, Vec<_>) =
        (0..tests).partition(|&index| !is_guessable[index]);
    if earned.is_empty() {
        earned.append(&mut guessable);
    }
    let few = (points / GUESSABLE_DIVISOR / guessable.len().max(1)).max(1).min(points / tests);
    let rest = points - few * guessable.len();
    let mut shares = vec![few; tests];
    for (rank, &index) in earned.iter().enumerate() {
        shares[index] = rest / earned.len() + usize::from(rank < rest % earned.len());
    }
    shares
}
