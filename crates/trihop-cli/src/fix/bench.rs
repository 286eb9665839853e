//! Running thousands of mutants cheaply, in batches and on all cores. No verdict comes from here.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Request;
use super::course::{Course, Grade, Input, Level};
use super::schemata::{self, Batch};
use crate::cases::{Case, Step};
use crate::code::{Code, Syntax};
use crate::judge::Program;
use crate::judge::harness::Outcome::{self, Passed};
use crate::judge::harness::{Driver, Harness};
use crate::log::timed;
use crate::submission::{Patience, Runs, Stage, Trial, for_a_mutant, simplest_cases};
use crate::{interrupt, parallel};

/// The texts are shared evenly among the cores, but a batch has no more than this.
const LARGEST_BATCH: usize = 400;
/// A mutant may repeat most of the program, so a long program gets smaller batches.
const TOKENS_TO_A_BATCH: usize = 250_000;
/// Below this, building a batch or starting its driver costs more than running it.
const SMALLEST_BATCH: usize = 60;
/// The turns that a program may need before it begins to solve.
const SPARE_TURNS: [usize; 5] = [0, 1 << 13, 1 << 16, 1 << 19, 1 << 22];
/// How long after the search's end a change may still be made simpler.
const OVERTIME: Duration = Duration::from_secs(10);

pub struct Bench<'a> {
    request: &'a Request<'a>,
    program: &'a Program,
    means: Means,
    pub course: Course<'a>,
    began: Instant,
    tried: AtomicUsize,
}

/// How mutants are run.
enum Means {
    /// Many are woven into one build.
    Woven(Box<Driver>),
    /// One harness takes any text.
    Interpreted(Harness),
    /// Each is built and run like any solution.
    OneByOne,
}

/// What became of a mutant.
#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    /// Time ran out, or another mutant passed every input first.
    NotRun,
    Uncompiled,
    /// It fails the input that it was meant to mend.
    Unmended,
    Graded(Grade),
}

impl Attempt {
    pub fn is_complete(&self) -> bool {
        matches!(self, Self::Graded(grade) if grade.is_complete())
    }
}

impl<'a> Bench<'a> {
    /// Also grades the program. A harness is used only if the program behaves in it as under the
    /// judge, so each of its shortcuts is given up in turn until that holds.
    pub fn new(request: &'a Request<'a>, program: &'a Arc<Program>) -> Result<(Self, Grade)> {
        let _timer = timed("setting up the bench");
        let build = program.build.as_ref().expect("it has a source");
        let means = match build.source.language.syntax {
            Syntax::Python => Harness::around(program)?.map(Means::Interpreted),
            _ => Driver::new(&build.compiler, &build.source)?.map(Box::new).map(Means::Woven),
        };
        let failure = request.failed.map(|(_, failure)| &failure.shown.cases[..]);
        let (means, course) =
            (means.unwrap_or(Means::OneByOne), Course::new(request.suite, failure));
        let mut bench =
            Self { request, program, means, course, began: Instant::now(), tried: 0.into() };
        let (text, syntax) = (&build.source.text[..], build.source.language.syntax);
        let mut harness = match (&bench.means, request.failed) {
            (Means::Woven(_), Some((submission, _))) => submission.with_driver()?,
            (Means::Woven(driver), None) => schemata::alone(driver, text, syntax)?,
            (Means::Interpreted(harness), _) => Some(harness.clone()),
            (Means::OneByOne, _) => None,
        };
        loop {
            if let Some(batch) = harness.clone().map(|it| Batch::of(it, &[text])) {
                bench.course.add_turns(bench.turns_to_start(&batch)?);
                let grade =
                    bench.course.grade(&batch.run(&bench.course.inputs, &|| true)?.concat());
                if bench.is_faithful(grade)? {
                    return Ok((bench, grade));
                }
            }
            let Means::Woven(driver) = &mut bench.means else { break };
            if driver.lean.is_some() && harness.is_none() {
                driver.lean = None;
            } else if !std::mem::take(&mut driver.has_traps) {
                break;
            }
            harness = schemata::alone(driver, text, syntax)?;
        }
        bench.means = Means::OneByOne;
        let grade = bench.course.grade(&bench.real_outcomes(program, &bench.course.inputs)?);
        Ok((bench, grade))
    }

    /// The harness can be trusted if the program fails in it too, and a real run repeats any failure on
    /// a small case. On a large case, the harness may have caught an overflow that does no harm.
    fn is_faithful(&self, grade: Grade) -> Result<bool> {
        let Some(input) = self.course.inputs.get(grade.first_failure) else {
            return Ok(self.request.failed.is_none());
        };
        // Traps are the compiler's checks that stop a run at an overflow. Without them, a difference
        // can come only from an unset variable, or from a program that is merely slow.
        let has_traps = self.is_stricter_than_a_judge();
        if !input.cases.iter().all(Case::is_modest) || (grade.first_failure > 0 && !has_traps) {
            return Ok(true);
        }
        Ok(match self.request.failed {
            Some((submission, _)) => {
                !submission.trial(&input.cases, Patience::Quick)?.passes(input.level.is_lenient())
            }
            None => self.real_outcomes(self.program, std::slice::from_ref(input))? != [Passed],
        })
    }

    /// The extra loop iterations that it needs for the simplest cases, if any number is enough.
    fn turns_to_start(&self, batch: &Batch) -> Result<usize> {
        for spare in SPARE_TURNS {
            let inputs = simplest_cases().map(|case| {
                let mut input = self.course.input(Level::BeyondTheSteps, vec![case]);
                input.check.turns += spare;
                input
            });
            if batch.run(&inputs, &|| true)?.concat().iter().any(|it| *it != Outcome::Stopped) {
                return Ok(spare);
            }
        }
        Ok(0)
    }

    /// Its traps end a run at an overflow, which a judge may never notice.
    pub fn is_stricter_than_a_judge(&self) -> bool {
        matches!(&self.means, Means::Woven(driver) if driver.has_traps)
    }

    pub fn has_time(&self) -> bool {
        let share = self.began.elapsed().div_duration_f64(self.request.time);
        (self.request.progress)(Stage::Fix { tried: self.tried.load(Ordering::Relaxed), share });
        share < 1.0 && interrupt::check().is_ok()
    }

    /// What changes of the base do, if they mend its first failure. No further batch is begun once
    /// one passes every input, or once time is up.
    pub fn try_mutants(&self, base: &str, texts: &[String], grade: Grade) -> Result<Vec<Attempt>> {
        let judge = |outcomes: Option<Vec<Outcome>>| match outcomes.as_deref() {
            None => Attempt::Uncompiled,
            Some([Passed, all @ ..]) => Attempt::Graded(self.course.grade(all)),
            Some(_) => Attempt::Unmended,
        };
        let inputs = self.course.for_mutants_of(grade);
        let attempts =
            self.run(base, texts, &inputs, &judge, &Attempt::is_complete, &|| self.has_time())?;
        Ok(attempts.into_iter().map(|it| it.unwrap_or(Attempt::NotRun)).collect())
    }

    /// The grade of a text, as far as its first failure.
    pub fn grade(&self, text: String) -> Result<Grade> {
        let inputs = self.course.up_to(Level::BeyondTheSteps, &[]);
        let judge = |all: Option<Vec<Outcome>>| self.course.grade(&all.unwrap_or_default());
        let grades = self.run(&text.clone(), &[text], &inputs, &judge, &|_| false, &|| true)?;
        Ok(grades[0].unwrap_or(self.course.grade(&[])))
    }

    /// Whether each text passes all these inputs. The texts are near the base.
    pub fn pass_all(&self, base: &str, texts: &[String], inputs: &[Input]) -> Result<Vec<bool>> {
        let judge = |all: Option<Vec<Outcome>>| all == Some(vec![Passed; inputs.len()]);
        let goes_on = || self.began.elapsed() < self.request.time + OVERTIME;
        let results = self.run(base, texts, inputs, &judge, &|_| false, &goes_on)?;
        Ok(results.into_iter().map(|it| it == Some(true)).collect())
    }

    /// For each text, the basic steps that it fails.
    pub fn failing_basic_steps(&self, base: &str, texts: &[String]) -> Result<Vec<Vec<Step>>> {
        let inputs = self.course.basic();
        let judge = |outcomes: Option<Vec<Outcome>>| {
            let fails = |at: usize| outcomes.as_ref().and_then(|all| all.get(at)) != Some(&Passed);
            let is_failed = |step: &Step| self.course.indices_of(Level::At(*step)).any(fails);
            Step::BASIC.into_iter().filter(is_failed).collect()
        };
        let steps = self.run(base, texts, &inputs, &judge, &|_| false, &|| true)?;
        Ok(steps.into_iter().map(|it| it.unwrap_or(Step::BASIC.into())).collect())
    }

    /// What `judge` makes of each text's outcomes, which are `None` if it does not compile. A text that
    /// is not run has no result.
    fn run<T: Clone + Send>(
        &self,
        base: &str,
        texts: &[String],
        inputs: &[Input],
        judge: &(dyn Fn(Option<Vec<Outcome>>) -> T + Sync),
        is_last: &(dyn Fn(&T) -> bool + Sync),
        goes_on: &(dyn Fn() -> bool + Sync),
    ) -> Result<Vec<Option<T>>> {
        let _timer = timed(format!("{} mutants", texts.len()));
        let syntax = self.request.source.language.syntax;
        let base = Code::in_use(base, syntax).unwrap_or_else(|| Code::new("", syntax));
        let jobs = self.jobs(&base, texts);
        let work = |job: &Vec<usize>| {
            let own = Vec::from_iter(job.iter().map(|&at| &texts[at][..]));
            let results = self.run_job(&base, &own, inputs, goes_on)?;
            self.tried.fetch_add(results.len(), Ordering::Relaxed);
            Ok(Vec::from_iter(results.into_iter().map(|(at, all)| (job[at], judge(all)))))
        };
        let ends = |job: &Result<Vec<(usize, T)>>| {
            job.as_ref().map_or(true, |it| it.iter().any(|it| is_last(&it.1)))
        };
        let mut results = vec![None; texts.len()];
        for job in parallel::map_until(
            self.request.cores,
            jobs.iter().take_while(|_| goes_on()),
            work,
            ends,
        ) {
            job?.into_iter().for_each(|(at, result)| results[at] = Some(result));
        }
        Ok(results)
    }

    /// The indices of the texts that are to be built together, the earliest first.
    fn jobs(&self, base: &Code, texts: &[String]) -> Vec<Vec<usize>> {
        let (shared, alone): (Vec<usize>, Vec<usize>) =
            (0..texts.len()).partition(|&at| match self.means {
                Means::Woven(_) => schemata::can_share(base, &texts[at]),
                Means::Interpreted(_) => true,
                Means::OneByOne => false,
            });
        let largest = match self.means {
            Means::Woven(_) => LARGEST_BATCH.min(TOKENS_TO_A_BATCH / base.tokens.len().max(1)),
            _ => SMALLEST_BATCH,
        };
        let size = shared.len().div_ceil(self.request.cores).max(SMALLEST_BATCH).min(largest);
        let mut jobs =
            Vec::from_iter(shared.chunks(size).chain(alone.chunks(1)).map(<[_]>::to_vec));
        jobs.sort();
        jobs
    }

    /// The place and the outcomes of each text that there is time for.
    fn run_job(
        &self,
        base: &Code,
        texts: &[&str],
        inputs: &[Input],
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<(usize, Option<Vec<Outcome>>)>> {
        let batches = match (&self.means, texts) {
            (Means::Interpreted(harness), _) => vec![Batch::of(harness.clone(), texts)],
            (Means::Woven(driver), [text]) => Vec::from_iter(
                schemata::alone(driver, text, base.syntax)?.map(|it| Batch::of(it, texts)),
            ),
            (Means::Woven(driver), _) => schemata::batches(driver, base, texts, goes_on)?,
            (Means::OneByOne, _) => {
                let built = self.program.with_text(texts[0].to_owned())?;
                return Ok(vec![(0, built.map(|it| self.real_outcomes(&it, inputs)).transpose()?)]);
            }
        };
        // A text that is in no batch does not compile, unless the building was broken off.
        let is_built = |at: &usize| batches.iter().any(|batch| batch.places.contains(at));
        let unbuilt = if goes_on() { 0..texts.len() } else { 0..0 };
        let mut results = Vec::from_iter(unbuilt.filter(|at| !is_built(at)).map(|at| (at, None)));
        for batch in &batches {
            let all = batch.run(inputs, goes_on)?;
            results.extend(batch.places.iter().zip(all).map(|(&at, it)| (at, Some(it))));
        }
        Ok(results)
    }

    /// Each hang is slow in real runs, so they end at the first failure.
    fn real_outcomes(&self, program: &Program, inputs: &[Input]) -> Result<Vec<Outcome>> {
        let mut outcomes = Vec::new();
        for Input { cases, level, .. } in inputs {
            let run = program.judge(&self.request.suite.exam(cases), for_a_mutant(program))?;
            let trial = Trial { cases: cases.clone(), run: run.into() };
            if !trial.passes(level.is_lenient()) {
                outcomes.push(Outcome::Printed(trial.stdout.clone()));
                break;
            }
            outcomes.push(Passed);
        }
        Ok(outcomes)
    }
}
