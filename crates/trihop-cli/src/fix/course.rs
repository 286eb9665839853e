//! The inputs that mutants are run on: the cases of each step in turn, and then some of every kind.
//! How far a mutant gets through them is its grade, and all that ranks it.

use std::cmp::Reverse;
use std::ops::Range;

use crate::cases::{self, Case, Step};
use crate::judge::harness::{Check, Outcome};
use crate::submission::{Suite, turns_for};

/// Beyond the steps, this many each of the small cases, of the tests and of the hardest cases.
const OF_EACH_KIND: usize = 40;

pub struct Course<'a> {
    suite: &'a Suite,
    /// A mutant that has failed any input of a step is stopped after that step's last input.
    pub inputs: Vec<Input>,
    /// What every input gets on top of its own turns, for a program that first fills a table.
    spare_turns: usize,
}

#[derive(Clone)]
pub struct Input {
    pub cases: Vec<Case>,
    pub level: Level,
    pub check: Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    At(Step),
    BeyondTheSteps,
    Complete,
}

/// How far a program gets. Further is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    /// That of its first failure.
    pub level: Level,
    /// False if an edit seems to have switched off the rest of the program: most of this step fails,
    /// and each wrong answer is only the sum or the difference of the two depths.
    pub attempts_the_step: bool,
    /// Within that level.
    pub failures: Reverse<usize>,
    /// An index into the inputs.
    pub first_failure: usize,
}

impl Level {
    pub fn step(self) -> Option<Step> {
        if let Self::At(step) = self { Some(step) } else { None }
    }

    pub fn is_basic(self) -> bool {
        self.step().is_some_and(|step| Step::BASIC.contains(&step))
    }

    pub fn is_lenient(self) -> bool {
        self.step().is_some_and(Step::is_lenient)
    }
}

impl Grade {
    pub fn is_complete(self) -> bool {
        self.level == Level::Complete
    }
}

impl<'a> Course<'a> {
    pub fn new(suite: &'a Suite, failure: Option<&[Case]>) -> Self {
        let mut this = Self { suite, inputs: Vec::new(), spare_turns: 0 };
        for (step, inputs) in suite.steps() {
            inputs.iter().for_each(|cases| this.push(Level::At(*step), cases.clone()));
        }
        let spread = |cases: Vec<&'a Case>| {
            let stride = cases.len().div_ceil(OF_EACH_KIND).max(1);
            cases.into_iter().step_by(stride).cloned()
        };
        let tests = spread(suite.tests.iter().flat_map(|test| &test.cases).collect());
        let hardest = cases::hardest_cases(&suite.problem.limit()).take(OF_EACH_KIND);
        let others = spread(suite.small().iter().collect()).chain(tests).chain(hardest);
        let failure = failure.map(<[Case]>::to_vec);
        failure.into_iter().chain(others.map(|case| vec![case])).for_each(|cases| this.add(cases));
        this
    }

    /// An input beyond the steps.
    pub fn add(&mut self, cases: Vec<Case>) {
        self.push(Level::BeyondTheSteps, cases);
    }

    fn push(&mut self, level: Level, cases: Vec<Case>) {
        if let Some(last) = self.inputs.last_mut() {
            last.check.stops_a_failure = last.level != level;
        }
        self.inputs.push(self.input(level, cases));
    }

    pub fn input(&self, level: Level, cases: Vec<Case>) -> Input {
        let turns = turns_for(&cases) + self.spare_turns;
        Input {
            check: Check::new(&self.suite.exam(&cases), turns, level.is_lenient()),
            cases,
            level,
        }
    }

    pub fn add_turns(&mut self, turns: usize) {
        self.spare_turns += turns;
        self.inputs.iter_mut().for_each(|input| input.check.turns += turns);
    }

    /// What the mutants of a program with this grade are run on: its first failure, and then all. One
    /// that still fails that, or breaks an earlier step, is of no use and is stopped at once.
    pub fn for_mutants_of(&self, grade: Grade) -> Vec<Input> {
        let mut inputs = [&self.inputs[grade.first_failure..][..1], &self.inputs].concat();
        let earlier = self.inputs.partition_point(|input| input.level < grade.level);
        inputs[..=earlier].iter_mut().for_each(|input| input.check.stops_a_failure = true);
        inputs
    }

    /// All the inputs of this level and of those before it, each of which stops a mutant that fails.
    /// Those that are known to be hard come first, since they stop most mutants.
    pub fn up_to(&self, level: Level, hard: &[usize]) -> Vec<Input> {
        let mut order = Vec::from_iter(0..self.indices_of(level).end);
        order.sort_by_key(|index| !hard.contains(index));
        let mut inputs = Vec::from_iter(order.into_iter().map(|at| self.inputs[at].clone()));
        inputs.iter_mut().for_each(|input| input.check.stops_a_failure = true);
        inputs
    }

    /// The inputs of the basic steps, none of which stops a mutant.
    pub fn basic(&self) -> Vec<Input> {
        let mut inputs =
            Vec::from_iter(self.inputs.iter().filter(|it| it.level.is_basic()).cloned());
        inputs.iter_mut().for_each(|input| input.check.stops_a_failure = false);
        inputs
    }

    pub fn indices_of(&self, level: Level) -> Range<usize> {
        let start = self.inputs.partition_point(|input| input.level < level);
        start..self.inputs.partition_point(|input| input.level <= level)
    }

    /// Whether it is one of the steps that need more than the depths, and most of its inputs fail.
    pub fn may_be_switched_off(&self, level: Level, failures: usize) -> bool {
        matches!(level, Level::At(Step::Part | Step::Meeting))
            && 2 * failures > self.indices_of(level).len()
    }

    /// An input without an outcome has failed.
    pub fn grade(&self, outcomes: &[Outcome]) -> Grade {
        let fails = |index: &usize| outcomes.get(*index) != Some(&Outcome::Passed);
        let first_failure = (0..self.inputs.len()).find(fails).unwrap_or(self.inputs.len());
        let level = self.inputs.get(first_failure).map_or(Level::Complete, |input| input.level);
        let failed = Vec::from_iter(self.indices_of(level).filter(fails));
        let attempts_it = |&index: &usize| match outcomes.get(index) {
            Some(Outcome::Printed(text)) => !is_shortcut(&self.inputs[index].cases[0], text),
            _ => false,
        };
        let attempts_the_step =
            !self.may_be_switched_off(level, failed.len()) || failed.iter().any(attempts_it);
        Grade { level, attempts_the_step, failures: Reverse(failed.len()), first_failure }
    }
}

/// Whether this is what a program prints that only subtracts the two depths, or only adds them.
fn is_shortcut(case: &Case, printed: &str) -> bool {
    let [one, other] = case.depths();
    let shortcuts = [&one - &other, &other - &one, one + other].map(|jumps| jumps.to_string());
    printed.split_whitespace().last().is_none_or(|last| shortcuts.iter().any(|it| it == last))
}
