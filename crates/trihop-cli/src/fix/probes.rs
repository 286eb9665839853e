//! The inputs that mutants are run on: the cases of each step in turn, and then some of every kind.
//! How far a mutant gets through them is all that ranks it.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use anyhow::Result;

use crate::cases::{self, Case, Step};
use crate::judge::harness::{Probe, Probed};
use crate::problem::Problem;

/// Beyond the steps, this many each of the small cases, of the tests and of the hardest cases.
const OF_EACH_KIND: usize = 40;

pub struct Probes<'a> {
    problem: &'a Problem,
    /// The last of each step is a gate: a mutant that has failed is not run beyond it.
    pub all: Vec<Probe>,
    /// Where each belongs.
    levels: Vec<Level>,
    /// What every probe gets on top of its own fuel, for a program that first fills a table.
    spare_fuel: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    At(Step),
    BeyondTheSteps,
    Complete,
}

/// How far a program gets. Further is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reach {
    /// That of its first failure.
    pub level: Level,
    /// Within that level.
    pub failures: Reverse<usize>,
    /// The index of its first failure.
    pub probe: usize,
}

impl Reach {
    pub fn is_complete(self) -> bool {
        self.level == Level::Complete
    }
}

impl<'a> Probes<'a> {
    pub fn new(problem: &'a Problem, failure: Option<&[Case]>) -> Result<Self> {
        let mut this = Self { problem, all: Vec::new(), levels: Vec::new(), spare_fuel: 0 };
        let (limit, mut known) = (problem.limit(), Vec::new());
        for step in Step::BASIC.into_iter().chain(Step::later(problem.framing)) {
            let inputs = step.inputs(&known, &limit);
            let is_known = |case: &Case| step != Step::Root && case.is_modest();
            known.extend(inputs.concat().into_iter().filter(is_known));
            inputs.into_iter().for_each(|cases| this.push(Level::At(step), cases));
        }
        let spread = |cases: Vec<Case>| {
            let step = cases.len().div_ceil(OF_EACH_KIND).max(1);
            cases.into_iter().step_by(step)
        };
        let one_to_a_test = Problem { cases_per_test: 1, ..problem.clone() }.tests()?;
        let tests = spread(one_to_a_test.into_iter().flat_map(|test| test.cases).collect());
        let hardest = cases::hardest_cases(&limit).take(OF_EACH_KIND);
        let others =
            spread(cases::small_cases(&limit)).chain(tests).chain(hardest).map(|case| vec![case]);
        failure.map(<[Case]>::to_vec).into_iter().chain(others).for_each(|cases| this.add(cases));
        Ok(this)
    }

    /// An input beyond the steps.
    pub fn add(&mut self, cases: Vec<Case>) {
        self.push(Level::BeyondTheSteps, cases);
    }

    fn push(&mut self, level: Level, cases: Vec<Case>) {
        if let Some(last) = self.all.last_mut() {
            last.is_gate = self.levels.last() != Some(&level);
        }
        let is_lenient = matches!(level, Level::At(step) if step.is_lenient());
        let mut probe = Probe::new(cases, self.problem.framing, is_lenient);
        probe.fuel += self.spare_fuel;
        self.all.push(probe);
        self.levels.push(level);
    }

    pub fn add_fuel(&mut self, fuel: usize) {
        self.spare_fuel += fuel;
        self.all.iter_mut().for_each(|probe| probe.fuel += fuel);
    }

    /// What the mutants of a program with this reach are run on: its first failure, and then all. A
    /// mutant that breaks an earlier step is of no use, so there each probe is a gate.
    pub fn beyond(&self, reach: Reach) -> Vec<Probe> {
        let mut probes = [&self.all[reach.probe..=reach.probe], &self.all].concat();
        let earlier = self.levels.partition_point(|level| *level < reach.level);
        probes[..=earlier].iter_mut().for_each(|probe| probe.is_gate = true);
        probes
    }

    pub fn within(&self, steps: RangeInclusive<Step>) -> &[Probe] {
        let start = self.levels.partition_point(|level| *level < Level::At(*steps.start()));
        &self.all[start..self.levels.partition_point(|level| *level <= Level::At(*steps.end()))]
    }

    /// A probe without an outcome has failed.
    pub fn reach(&self, outcomes: &[Probed]) -> Reach {
        let fails = |index: &usize| outcomes.get(*index) != Some(&Probed::Passed);
        let probe = (0..self.all.len()).find(fails).unwrap_or(self.all.len());
        let level = self.levels.get(probe).copied().unwrap_or(Level::Complete);
        let within = (probe..self.all.len()).take_while(|&index| self.levels[index] == level);
        Reach { level, failures: Reverse(within.filter(fails).count()), probe }
    }
}
