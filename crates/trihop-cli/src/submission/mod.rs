//! The one owner of a program's builds, its cases and its runs.
//!
//! A `Suite` holds the cases. A `Submission` runs one program on them, and keeps a record of each run,
//! so that nothing is run twice. The steps, the score, the causes and the check of a fix are all
//! questions put to it. Each says with what `Patience` it wants its answer.

mod builds;
mod patience;
mod record;
mod score;
mod suite;
mod trial;

use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};
use std::{fmt, iter};

use anyhow::{Result, ensure};

use crate::cases::{Case, Framing};
use crate::judge::harness::{Check, Harness, Outcome};
use crate::judge::{self, Built, Complaint, Ending, Limits, Program, Run, Solution, Verdict};
use crate::log::timed;
use crate::parallel;
use builds::Builds;
pub use patience::{Allowance, Patience, for_a_checked_run, for_a_mutant, turns_for};
use record::Record;
pub use score::{Score, TestResult};
pub use suite::Suite;
pub use trial::Trial;

/// So many cases are made and run at a time, however many there are in all.
const CASES_AT_A_TIME: usize = 2000;
/// Fewer inputs than this are not worth another start of a harness.
const LEAST_TO_A_START: usize = 400;
/// The runs that go on at once for each core, if the program only waits.
const WAITING_RUNS_PER_CORE: usize = 12;

/// What a program does on any cases. In tests, a table stands in for the program.
pub trait Runs: Sync {
    fn suite(&self) -> &Suite;

    /// The run on record, if it had this much patience, or else a new one.
    fn trial(&self, cases: &[Case], patience: Patience) -> Result<Trial>;

    /// Puts many inputs on record together, where that is cheaper than a process for each.
    fn run_together(&self, _inputs: &[Vec<Case>], _batch: Batch) -> Result<()> {
        Ok(())
    }

    /// How many runs may go on at once.
    fn at_once(&self) -> usize {
        1
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Batch {
    /// Every result is wanted.
    Whole,
    /// Only the first failure is.
    UntilFailure,
}

/// What a long job is busy with.
pub enum Stage<'a> {
    Compiling,
    /// The usual dialect has refused the source.
    OtherDialects(&'a Complaint),
    Steps,
    MoreCases {
        passed: usize,
        all: usize,
    },
    Cause,
    Score,
    Fix {
        tried: usize,
        share: f64,
    },
    CheckingFix,
}

pub type Progress<'a> = &'a (dyn Fn(Stage) + Sync);

pub struct Submission<'a> {
    pub suite: &'a Suite,
    pub program: Arc<Program>,
    cores: usize,
    builds: Arc<Builds<'a>>,
    record: Mutex<Record>,
    deadline: OnceLock<Instant>,
}

/// The error of a run that is asked for after the deadline.
#[derive(Debug)]
pub struct TooSlow;

impl fmt::Display for TooSlow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("too slow")
    }
}

/// Builds a solution, and hands it to `work`. A spare core begins the other builds meanwhile.
pub fn with<'a, T>(
    solution: &Solution,
    suite: &'a Suite,
    cores: usize,
    wants_fix: bool,
    progress: Progress,
    work: impl FnOnce(&Built<Submission<'a>>) -> Result<T>,
) -> Result<T> {
    progress(Stage::Compiling);
    let builds = Arc::new(Builds::for_usual_compiler(solution, suite)?);
    let build_and_work = || {
        let on_refusal = |complaint: &Complaint| progress(Stage::OtherDialects(complaint));
        work(&match solution.build(&suite.rules, cores, &on_refusal)? {
            Built::Made(program) => {
                Built::Made(Submission::started(program, suite, cores, &builds)?)
            }
            Built::Refused(complaint) => Built::Refused(complaint),
        })
    };
    // In a class, the other cores have other programs to judge.
    if cores > 1 && !suite.is_contest() {
        parallel::both(build_and_work, || builds.make_ahead(wants_fix)).0
    } else {
        build_and_work()
    }
}

impl<'a> Submission<'a> {
    /// The two simplest cases show whether it starts at all, and how long a run usually takes.
    fn started(
        program: Program,
        suite: &'a Suite,
        cores: usize,
        ahead: &Arc<Builds<'a>>,
    ) -> Result<Self> {
        let this = Self {
            suite,
            // A command runs in the user's folder, so its runs take turns.
            cores: if program.is_command { 1 } else { cores },
            builds: ahead.suited_to(&program),
            record: Mutex::new(Record::new(&program)),
            program: Arc::new(program),
            deadline: OnceLock::new(),
        };
        let mut simplest = this.simplest()?;
        if simplest.iter().all(|trial| trial.verdict == Verdict::RuntimeError)
            && let Some(rebuilt) = judge::rebuilt_if_tools_are_at_fault(&this.program)?
        {
            return Self::started(rebuilt, suite, cores, ahead);
        }
        if simplest.iter().all(|trial| trial.is_out_of_time()) {
            simplest[0] = this.trial(&simplest[0].cases, Patience::Thorough)?;
        }
        this.record().pace.expect(simplest.iter().map(|trial| &*trial.run));
        Ok(this)
    }

    /// What it really does with a YES and with a NO that need next to nothing.
    pub fn simplest(&self) -> Result<[Trial; 2]> {
        let run = |case: Case| self.trial(&[case], Patience::Quick);
        let mut trials =
            parallel::map_until(self.cores, simplest_cases().into_iter(), run, |_| false);
        Ok([trials.remove(0)?, trials.remove(0)?])
    }

    /// A program is accepted, and a change is a fix, only if this finds nothing.
    pub fn first_failure(&self, progress: Progress) -> Result<Option<Trial>> {
        let _timer = timed("all that Accepted needs");
        let steps = self.suite.required_steps();
        self.run_together(&steps, Batch::Whole)?;
        if let Some(failure) = first_of(self, steps.into_iter(), Patience::Batched)? {
            return Ok(Some(failure));
        }
        // The tests are always run as a judge runs them.
        let tests = self.suite.tests.iter().map(|test| test.cases.clone());
        if let Some(failure) = first_of(self, tests, Patience::Quick)? {
            return Ok(Some(failure));
        }
        let all = self.suite.most_extras();
        first_failure(self, self.suite.extras(), &|passed| {
            progress(Stage::MoreCases { passed, all })
        })
    }

    pub fn give_up_after(&self, time: Duration) {
        self.deadline.get_or_init(|| Instant::now() + time);
    }

    /// The same source with sanitizers or range checks, if this machine has any that work.
    pub fn checked(&self) -> Result<Option<&Program>> {
        self.builds.checked()
    }

    pub fn with_driver(&self) -> Result<Option<Harness>> {
        self.builds.with_driver()
    }

    pub fn harness(&self) -> Result<Option<&Harness>> {
        self.builds.harness(&self.program)
    }

    /// The limits for an experiment that should take no longer than a usual run.
    pub fn quick_limits(&self) -> Limits {
        self.record().pace.limits(Patience::Quick)
    }

    /// A new real run, for when repeating it is the experiment. It is not recorded.
    pub fn repeat(&self, cases: &[Case], patience: Patience) -> Result<Trial> {
        ensure!(self.deadline.get().is_none_or(|it| Instant::now() < *it), TooSlow);
        let (exam, limits) = (self.suite.exam(cases), self.record().pace.limits(patience));
        let run = patience::best_of(self.program.limits, || self.program.judge(&exam, limits))?;
        Ok(Trial { cases: cases.to_vec(), run: Arc::new(run) })
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().expect("no panic")
    }

    /// The simplest cases go first, so that a harness which differs from real runs is found out.
    fn run_in_harness(&self, inputs: &[&Vec<Case>], batch: Batch) -> Result<()> {
        let Some(harness) = self.harness()? else { return Ok(()) };
        let _timer = timed(format!("{} inputs in a harness", inputs.len()));
        let simplest = simplest_cases().map(|case| vec![case]);
        let inputs = Vec::from_iter(simplest.iter().chain(inputs.iter().copied()));
        let exams = Vec::from_iter(inputs.iter().map(|cases| self.suite.exam(cases)));
        let check = |(index, exam): (usize, _)| {
            let mut check = Check::new(exam, patience::turns_in_batch(inputs[index], batch), false);
            check.stops_a_failure = batch == Batch::UntilFailure && index >= simplest.len();
            check
        };
        let checks: Vec<Check> = exams.iter().enumerate().map(check).collect();
        let line = harness.line_for(self.program.source().map_or("", |source| &source.text));
        let outcomes = harness.run(&[&line], &checks, &|| true)?.concat();
        for ((cases, exam), outcome) in inputs.iter().zip(&exams).zip(outcomes) {
            let (status, stdout) = match outcome {
                Outcome::Passed => (0, exam.expected.clone()),
                Outcome::Printed(text) => (0, text),
                Outcome::Crashed => (1, String::new()),
                Outcome::Stopped => continue,
            };
            let run = Run::unmeasured(Ending::Exited(status), stdout, &exam.expected);
            self.record().add(cases, Arc::new(run), Patience::Batched);
        }
        Ok(())
    }

    /// A program that reads many cases can take them all as one input.
    fn run_as_one(&self, inputs: &[&Vec<Case>]) -> Result<()> {
        let cases: Vec<Case> = inputs.iter().flat_map(|cases| cases.iter().cloned()).collect();
        let has_passed = self.trial(&cases, Patience::Quick)?.has_passed();
        for cases in inputs.iter().filter(|_| has_passed) {
            let expected = self.suite.exam(cases).expected;
            let run = Run::unmeasured(Ending::Exited(0), expected.clone(), &expected);
            self.record().add(cases, Arc::new(run), Patience::Batched);
        }
        Ok(())
    }
}

impl Runs for Submission<'_> {
    fn suite(&self) -> &Suite {
        self.suite
    }

    fn trial(&self, cases: &[Case], patience: Patience) -> Result<Trial> {
        if let Some(run) = self.record().get(cases, patience) {
            return Ok(Trial { cases: cases.to_vec(), run });
        }
        let trial = self.repeat(cases, patience)?;
        self.record().add(cases, Arc::clone(&trial.run), patience.max(Patience::Quick));
        Ok(trial)
    }

    fn run_together(&self, inputs: &[Vec<Case>], batch: Batch) -> Result<()> {
        let new =
            || Vec::from_iter(inputs.iter().filter(|it| self.record().would_take_batched(it)));
        let alone: Vec<_> = new().into_iter().filter(|cases| cases.len() == 1).collect();
        if self.suite.problem.framing != Framing::Single && alone.len() > 1 {
            self.run_as_one(&alone)?;
        }
        // Real runs show more, such as an unset variable. Where they are quick, a harness only runs the
        // many cases that come last.
        let is_many = batch == Batch::UntilFailure && self.suite.problem.cases_per_test == 1;
        let new = new();
        if new.is_empty() || !(is_many || self.program.starts_slowly()) {
            return Ok(());
        }
        let shares = new.chunks(new.len().div_ceil(self.cores).max(LEAST_TO_A_START));
        let run = |share| self.run_in_harness(share, batch);
        parallel::map_until(self.cores, shares, run, Result::is_err).into_iter().collect()
    }

    fn at_once(&self) -> usize {
        let waits = self.record().has_waited && !self.program.is_command;
        self.cores * if waits { WAITING_RUNS_PER_CORE } else { 1 }
    }
}

/// The first input that fails. `tell` hears how many cases have passed so far.
pub fn first_failure(
    runs: &dyn Runs,
    mut inputs: impl Iterator<Item = Vec<Case>>,
    tell: &dyn Fn(usize),
) -> Result<Option<Trial>> {
    let size = (CASES_AT_A_TIME / runs.suite().problem.cases_per_test).max(runs.at_once());
    let mut passed = 0;
    let chunks = iter::repeat_with(|| Vec::from_iter(inputs.by_ref().take(size)));
    for chunk in chunks.take_while(|chunk| !chunk.is_empty()) {
        tell(passed);
        passed += chunk.iter().map(Vec::len).sum::<usize>();
        runs.run_together(&chunk, Batch::UntilFailure)?;
        if let Some(failure) = first_of(runs, chunk.into_iter(), Patience::Batched)? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

/// A pass with this patience is enough, but a failure counts only once it is sure.
fn first_of(
    runs: &dyn Runs,
    inputs: impl Iterator<Item = Vec<Case>> + Send,
    patience: Patience,
) -> Result<Option<Trial>> {
    let failure = |cases: Vec<Case>| {
        if runs.trial(&cases, patience)?.has_passed() {
            return Ok(None);
        }
        Ok(Some(runs.trial(&cases, Patience::Thorough)?).filter(|trial| !trial.has_passed()))
    };
    let is_last = |result: &Result<Option<Trial>>| !matches!(result, Ok(None));
    parallel::map_until(runs.at_once(), inputs, failure, is_last).pop().unwrap_or(Ok(None))
}

pub fn simplest_cases() -> [Case; 2] {
    [Case::sample(), Case::apart()]
}

#[cfg(test)]
mod tests;
