//! The inputs that a solution must pass to be accepted.

use std::iter;

use crate::cases::{self, Case, Framing, Generator};
use crate::problem::{Problem, Test};

const USUAL_RANDOM: usize = 400;
/// Cases are cheap when many share a run.
const USUAL_RANDOM_SHARING_RUNS: usize = 4000;

pub struct Suite<'a> {
    pub problem: &'a Problem,
    /// Those of the package, or else the user's own.
    pub tests: Vec<Test>,
    pub small: Vec<Case>,
    pub random: usize,
    /// If the tests are the user's own, the file that each came from.
    pub origins: Vec<String>,
    /// Whether reports go to people who must not be able to make the tests.
    pub is_secret: bool,
}

impl<'a> Suite<'a> {
    pub fn new(problem: &'a Problem, tests: Vec<Test>, random: Option<usize>) -> Self {
        let is_single = problem.framing == Framing::Single;
        let usual = if is_single { USUAL_RANDOM } else { USUAL_RANDOM_SHARING_RUNS };
        Self {
            problem,
            tests,
            small: cases::small_cases(&problem.limit()),
            random: random.unwrap_or(usual),
            origins: Vec::new(),
            is_secret: false,
        }
    }

    /// Only the cases of these files. Each run is a test, and is worth a point.
    pub fn given(problem: &'a Problem, files: Vec<(String, Vec<Case>)>) -> Self {
        let (mut tests, mut origins) = (Vec::new(), Vec::new());
        for (name, cases) in files {
            let per_run = if problem.framing == Framing::Single { 1 } else { cases.len() };
            for cases in cases.chunks(per_run) {
                let number = tests.len() + 1;
                tests.push(Test { number, subtask: 0, points: 1, cases: cases.to_vec() });
                origins.push(name.clone());
            }
        }
        Self { problem, tests, small: Vec::new(), random: 0, origins, is_secret: false }
    }

    pub fn is_given(&self) -> bool {
        !self.origins.is_empty()
    }

    pub fn shown_seed(&self) -> Option<u64> {
        (!self.is_secret && !self.is_given()).then_some(self.problem.seed)
    }

    pub fn subtask_count(&self) -> usize {
        self.tests.iter().map(|test| test.subtask + 1).max().unwrap_or(0)
    }

    pub fn case_count(&self) -> usize {
        let in_tests: usize = self.tests.iter().map(|test| test.cases.len()).sum();
        in_tests + self.small.len() + self.random
    }

    /// The cases of each run beyond the tests: the small cases, and then the random ones.
    pub fn further_runs(&self) -> impl Iterator<Item = Vec<Case>> + Send {
        let (mut generator, limit) = (Generator::new(self.problem.seed, &[]), self.problem.limit());
        let random = iter::repeat_with(move || generator.draw_at_any_scale(&limit));
        self.in_runs(self.small.iter().cloned().chain(random.take(self.random)))
    }

    pub fn in_runs(
        &self,
        mut cases: impl Iterator<Item = Case> + Send,
    ) -> impl Iterator<Item = Vec<Case>> + Send {
        let run = move || cases.by_ref().take(self.problem.cases_per_test).collect::<Vec<_>>();
        iter::repeat_with(run).take_while(|cases| !cases.is_empty())
    }
}
