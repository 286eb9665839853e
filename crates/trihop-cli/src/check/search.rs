//! Looking for a failure, and then for a smaller one.

use std::collections::HashSet;
use std::iter;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Progress;
use super::program::Program;
use super::trial::Trial;
use crate::cases::{self, Case, DEFAULT_SEED, Framing, Generator, Subtask};
use crate::parallel;
use crate::text::say;

/// Without `--count`, a slow program gets no further random cases once they have taken this long.
const RANDOM_TIME: Duration = Duration::from_secs(20);
const SECOND_LOOK_TIME: Duration = Duration::from_secs(5);
const SHRINKING_TIME: Duration = Duration::from_secs(30);
/// How often one case is shrunk if each failure costs a whole time limit.
const COSTLY_STEPS: usize = 3;

pub enum Search {
    Passed(Passed),
    Failed(Box<Found>),
}

pub struct Passed {
    pub fixed: usize,
    pub random: usize,
    /// More than `random` if the search was cut short.
    pub planned: usize,
}

pub struct Found {
    pub smallest: Trial,
    /// What the program does with the judges' sample.
    pub sample: Trial,
    pub simplest_time: Duration,
    pub was_cut_short: bool,
}

pub fn run(program: &Program, progress: Progress) -> Result<Search> {
    // These come first and together, so that a program that always hangs is reported at once.
    let cases = [Case::simplest(), Case::sample()].into_iter();
    let run = |case: Case| Trial::run(program, &[case]);
    let mut opening = parallel::map_until(program.workers(), cases, run, |_| false);
    let sample = opening.remove(1)?;
    let simplest = opening.remove(0)?;
    let simplest_time = simplest.execution.cpu_time;
    let (smallest, was_cut_short) = if simplest.has_passed() {
        let searcher = Searcher { program, progress, passed: AtomicUsize::new(0) };
        match searcher.first_failure()? {
            Ok(passed) => return Ok(Search::Passed(passed)),
            Err(first) => searcher.smallest_failure(*first)?,
        }
    } else {
        (simplest, false)
    };
    Ok(Search::Failed(Box::new(Found { smallest, sample, simplest_time, was_cut_short })))
}

struct Searcher<'a> {
    program: &'a Program<'a>,
    progress: Progress<'a>,
    passed: AtomicUsize,
}

impl Searcher<'_> {
    /// The official subtasks from the smallest up, and then random cases.
    fn first_failure(&self) -> Result<Result<Passed, Box<Trial>>> {
        let rules = self.program.rules;
        for cases in cases::strongest_cases(DEFAULT_SEED, &Subtask::official(&rules.limit, 100), 1)
        {
            if let Some(failure) = self.try_all(cases.into_iter())? {
                return Ok(Err(failure));
            }
        }
        if let Some(failure) = self.try_all(cases::small_cases(&rules.limit).into_iter())? {
            return Ok(Err(failure));
        }
        let fixed = self.passed.load(Ordering::Relaxed);
        let time = if rules.count.is_some() { Duration::MAX } else { RANDOM_TIME };
        let failure = self.try_all(self.random_cases(time))?;
        let random = self.passed.load(Ordering::Relaxed) - fixed;
        Ok(failure.map_or(Ok(Passed { fixed, random, planned: self.planned() }), Err))
    }

    /// A large failure may hide another mistake, which would cost the smaller subtasks too.
    fn smallest_failure(&self, first: Trial) -> Result<(Trial, bool)> {
        (self.progress)(say!("found a failure; shrinking it", "发现错误，正在缩小数据"));
        let shrunk = shrink(self.program, first)?;
        let bounds = Subtask::official(&self.program.rules.limit, 0).into_iter().map(|s| s.limit);
        let Some(bound) = bounds.filter(|bound| *bound < shrunk.0.magnitude()).max() else {
            return Ok(shrunk);
        };
        let smaller = self.random_cases(SECOND_LOOK_TIME).filter(|case| case.magnitude() <= bound);
        self.try_all(smaller)?.map_or(Ok(shrunk), |other| shrink(self.program, *other))
    }

    fn is_one_to_a_run(&self) -> bool {
        self.program.rules.framing == Framing::Single
    }

    fn planned(&self) -> usize {
        let usual = if self.is_one_to_a_run() { 400 } else { 4000 };
        self.program.rules.count.map_or(usual, |count| count as usize)
    }

    fn random_cases(&self, time: Duration) -> impl Iterator<Item = Case> + Send {
        let (rules, began) = (self.program.rules, Instant::now());
        let mut generator = Generator::new(rules.seed, &[]);
        let cases = iter::repeat_with(move || generator.draw_at_any_scale(&rules.limit));
        cases.take(self.planned()).take_while(move |_| began.elapsed() < time)
    }

    fn try_all(&self, mut cases: impl Iterator<Item = Case> + Send) -> Result<Option<Box<Trial>>> {
        let per_run = if self.is_one_to_a_run() { 1 } else { 100 };
        let inputs = iter::repeat_with(|| cases.by_ref().take(per_run).collect::<Vec<_>>());
        let try_one = |cases: Vec<Case>| -> Result<Option<Box<Trial>>> {
            let trial = Trial::run(self.program, &cases)?;
            if !trial.has_passed() {
                return Ok(Some(Box::new(trial)));
            }
            let passed = self.passed.fetch_add(cases.len(), Ordering::Relaxed) + cases.len();
            (self.progress)(say!("{passed} cases passed", "已通过 {passed} 组数据"));
            Ok(None)
        };
        let inputs = inputs.take_while(|cases| !cases.is_empty());
        let is_last = |result: &Result<Option<Box<Trial>>>| !matches!(result, Ok(None));
        parallel::map_until(self.program.workers(), inputs, try_one, is_last)
            .pop()
            .unwrap_or(Ok(None))
    }
}

/// The smallest failure with the same verdict, and whether time ran out first.
fn shrink(program: &Program, mut smallest: Trial) -> Result<(Trial, bool)> {
    let began = Instant::now();
    let mut tried = HashSet::new();
    let mut costly_steps = 0;
    let stop = cases::shrink(smallest.cases.clone(), |cases| {
        if costly_steps == COSTLY_STEPS || began.elapsed() > SHRINKING_TIME {
            return Break(Ok(()));
        }
        if !tried.insert(cases.to_vec()) {
            return Continue(false);
        }
        let trial = match Trial::run(program, cases) {
            Ok(trial) => trial,
            Err(error) => return Break(Err(error)),
        };
        costly_steps += usize::from(trial.is_costly() && smallest.cases.len() == 1);
        let fails = trial.verdict == smallest.verdict;
        if fails {
            smallest = trial;
        }
        Continue(fails)
    });
    let was_cut_short = stop.break_value().transpose()?.is_some();
    Ok((smallest, was_cut_short))
}
