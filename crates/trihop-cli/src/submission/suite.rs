//! All the cases that a solution meets: the steps' own, the tests, and the extras.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter;
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use crate::cases::{self, Case, DEFAULT_SEED, Framing, Generator, Step};
use crate::judge::{Exam, Rules};
use crate::problem::{Problem, Test};

const USUAL_RANDOM: usize = 400;
/// Cases are cheap when many share a run.
const USUAL_RANDOM_SHARING_RUNS: usize = 4000;
/// A fix must pass this many of the hardest cases too.
const HARDEST: usize = 400;

pub struct Suite {
    pub problem: Problem,
    pub rules: Arc<Rules>,
    /// Those of the package, or else the user's own.
    pub tests: Vec<Test>,
    /// If the tests are the user's own, the file that each came from. They alone decide the verdict.
    pub origins: Vec<String>,
    pub random: usize,
    hardest: usize,
    steps: OnceLock<Vec<(Step, Vec<Vec<Case>>)>>,
    small: OnceLock<Vec<Case>>,
}

impl Suite {
    /// In a contest or a class, a program is one file, and must not learn how the tests are made.
    pub fn new(
        problem: Problem,
        tests: Vec<Test>,
        random: Option<usize>,
        is_contest: bool,
    ) -> Self {
        let stem = problem.uses_files.then(|| problem.name.clone());
        let rules = Arc::new(Rules::new(problem.time_limit, problem.megabytes, stem, is_contest));
        let random = random.unwrap_or(usual_random(&problem));
        let (origins, steps, small) = Default::default();
        Self { problem, rules, tests, origins, random, hardest: 0, steps, small }
    }

    /// Only the cases of these files. Each run is a test, and is worth a point.
    pub fn given(problem: Problem, files: Vec<(String, Vec<Case>)>, is_contest: bool) -> Self {
        let mut this = Self::new(problem, Vec::new(), Some(0), is_contest);
        for (name, cases) in files {
            let per_run = if this.problem.framing == Framing::Single { 1 } else { cases.len() };
            for cases in cases.chunks(per_run) {
                let number = this.tests.len() + 1;
                this.tests.push(Test { number, subtask: 0, points: 1, cases: cases.to_vec() });
                this.origins.push(name.clone());
            }
        }
        this
    }

    /// What a fix must pass. Neither `-i` nor a small `--count` makes that any less.
    pub fn for_a_fix(&self) -> Result<Self> {
        let package = if self.is_given() { self.problem.tests()? } else { Vec::new() };
        Ok(Self {
            problem: self.problem.clone(),
            rules: Arc::clone(&self.rules),
            tests: [self.tests.clone(), package].concat(),
            origins: Vec::new(),
            random: self.random.max(usual_random(&self.problem)),
            hardest: HARDEST,
            steps: self.steps.clone(),
            small: self.small.clone(),
        })
    }

    pub fn is_given(&self) -> bool {
        !self.origins.is_empty()
    }

    pub fn is_contest(&self) -> bool {
        self.rules.is_alone
    }

    /// The seed, if the user chose it and may be told it.
    pub fn shown_seed(&self) -> Option<u64> {
        Some(self.problem.seed).filter(|seed| *seed != DEFAULT_SEED && !self.is_contest())
    }

    pub fn subtask_count(&self) -> usize {
        self.tests.iter().map(|test| test.subtask + 1).max().unwrap_or(0)
    }

    pub fn points(&self) -> usize {
        self.tests.iter().map(|test| test.points).sum()
    }

    pub fn exam(&self, cases: &[Case]) -> Exam {
        let expected = cases.iter().map(Case::answer).collect();
        Exam { input: self.problem.framing.input(cases), expected }
    }

    /// Each step in order, with its inputs.
    pub fn steps(&self) -> &[(Step, Vec<Vec<Case>>)] {
        self.steps.get_or_init(|| {
            let all = Step::BASIC.into_iter().chain(Step::later(self.problem.framing));
            all.map(|step| (step, step.inputs(&self.problem.limit()))).collect()
        })
    }

    /// The inputs of the steps that the verdict rests on, each once.
    pub fn required_steps(&self) -> Vec<Vec<Case>> {
        let steps = self.steps().iter().filter(|(step, _)| !step.is_lenient() && !self.is_given());
        let mut seen = HashSet::new();
        steps.flat_map(|(_, inputs)| inputs).filter(|cases| seen.insert(*cases)).cloned().collect()
    }

    pub fn small(&self) -> &[Case] {
        self.small.get_or_init(|| cases::small_cases(&self.problem.limit()))
    }

    /// The inputs beyond the steps and the tests: small cases, random ones, and for a fix the hardest.
    /// None of their cases has come before.
    pub fn extras(&self) -> impl Iterator<Item = Vec<Case>> + Send {
        let (mut generator, limit) = (Generator::new(self.problem.seed, &[]), self.problem.limit());
        let hardest = cases::hardest_cases(&limit).take(self.hardest);
        let simplest =
            super::simplest_cases().into_iter().filter(|it| it.magnitude() <= self.problem.limit());
        let random =
            iter::repeat_with(move || generator.draw_at_any_scale(&limit)).take(self.random);
        let all = simplest.chain(self.small().iter().cloned()).chain(random).chain(hardest);

        let (hasher, steps) = (RandomState::new(), self.required_steps().concat());
        let earlier = steps.iter().chain(self.tests.iter().flat_map(|test| &test.cases));
        let mut seen: HashSet<u64> = earlier.map(|case| hasher.hash_one(case)).collect();
        self.in_runs(all.filter(move |case| !self.is_given() && seen.insert(hasher.hash_one(case))))
    }

    pub fn most_extras(&self) -> usize {
        self.small().len() + self.random + self.hardest
    }

    /// The different cases that an accepted program has passed beyond its tests.
    pub fn count_beyond_tests(&self) -> usize {
        let mut steps: HashSet<Case> = self.required_steps().into_iter().flatten().collect();
        self.tests.iter().flat_map(|test| &test.cases).for_each(|case| _ = steps.remove(case));
        steps.len() + self.extras().map(|cases| cases.len()).sum::<usize>()
    }

    pub fn count_in_tests(&self) -> usize {
        self.tests.iter().map(|test| test.cases.len()).sum()
    }

    pub fn in_runs(
        &self,
        mut cases: impl Iterator<Item = Case> + Send,
    ) -> impl Iterator<Item = Vec<Case>> + Send {
        let run = move || cases.by_ref().take(self.problem.cases_per_test).collect::<Vec<_>>();
        iter::repeat_with(run).take_while(|cases| !cases.is_empty())
    }
}

fn usual_random(problem: &Problem) -> usize {
    if problem.framing == Framing::Single { USUAL_RANDOM } else { USUAL_RANDOM_SHARING_RUNS }
}
