//! Running thousands of mutants cheaply, in batches and on all cores. No verdict comes from here.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Request;
use super::edit::Edit;
use super::probes::{Probes, Reach};
use super::schemata::{self, Batch, Member};
use crate::cases::{Case, Step};
use crate::code::Code;
use crate::judge::harness::{Driver, Harness, Probe, Probed};
use crate::judge::{Program, Trial};
use crate::{interrupt, parallel};

/// The texts are shared evenly among the cores, but a batch has no more than this.
const LARGEST_BATCH: usize = 400;
/// A mutant may repeat most of the program, so a long program gets smaller batches.
const TOKENS_TO_A_BATCH: usize = 250_000;
/// Below this, building a batch costs more than running it.
const SMALLEST_BATCH: usize = 60;
/// After so many mutants, a batch stops if one of them has passed every probe.
const RUN_TOGETHER: usize = 50;
/// The amounts of fuel that a program may need before it begins to solve.
const SPARE_FUELS: [usize; 4] = [1 << 13, 1 << 16, 1 << 19, 1 << 22];
/// A real run that takes much longer than this is taken for a hang.
const USUAL_TIME: Duration = Duration::from_millis(60);
/// How long after the search's end a fix may still be minimised.
const OVERTIME: Duration = Duration::from_secs(10);

pub struct Bench<'a> {
    request: &'a Request<'a>,
    program: &'a Program<'a>,
    /// Without one, each mutant is built and run like any solution.
    driver: Option<Driver<'a>>,
    pub probes: Probes<'a>,
    began: Instant,
    tried: AtomicUsize,
}

/// What became of a mutant.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    /// Time ran out, or another mutant passed every probe first.
    NotRun,
    Uncompiled,
    /// It fails the probe that it was meant to mend.
    Unmended,
    Reaches(Reach),
}

impl<'a> Bench<'a> {
    /// Also tells how far the program gets. A harness is used only if the program behaves in it as
    /// under the judge, so each of its shortcuts is given up in turn until that holds.
    pub fn new(request: &'a Request<'a>, program: &'a Program<'a>) -> Result<(Self, Reach)> {
        let build = program.build.as_ref().expect("it has a source");
        let probes = Probes::new(program.problem, request.failure.map(|it| &it.trial.cases[..]))?;
        let (began, tried) = (Instant::now(), AtomicUsize::new(0));
        let mut bench = Self {
            request,
            program,
            driver: Driver::new(build, request.cores)?,
            probes,
            began,
            tried,
        };
        loop {
            let batch = bench.batch_of_one(&build.source.text)?;
            if let Some(batch) = &batch {
                bench.probes.add_fuel(bench.fuel_to_start(batch)?);
                let reach = bench.probes.reach(&bench.outcomes(batch, &bench.probes.all)?);
                if bench.driver.is_none() || bench.is_faithful(reach)? {
                    return Ok((bench, reach));
                }
            }
            match &mut bench.driver {
                Some(driver) if driver.lean.is_some() && batch.is_none() => driver.lean = None,
                Some(driver) if driver.has_traps => driver.has_traps = false,
                Some(_) => bench.driver = None,
                None => anyhow::bail!("the source no longer compiles"),
            }
        }
    }

    /// The harness must see some failure, and no failure on a small case that the judge does not.
    /// On a large one, it may have caught an overflow that happens to do no harm.
    fn is_faithful(&self, reach: Reach) -> Result<bool> {
        let Some(probe) = self.probes.all.get(reach.probe) else {
            return Ok(self.request.failure.is_none());
        };
        let is_small = probe.cases.iter().all(Case::is_modest);
        // Without traps, what is left is an unset variable, or a program that is merely slow.
        let is_tolerable =
            reach.probe > 0 && self.driver.as_ref().is_some_and(|driver| !driver.has_traps);
        Ok(!is_small || is_tolerable || judged(self.program, probe)? != Probed::Passed)
    }

    /// The fuel that it lacks for the simplest cases, unless no amount is enough.
    fn fuel_to_start(&self, batch: &Batch) -> Result<usize> {
        for spare in [0].into_iter().chain(SPARE_FUELS).filter(|_| self.driver.is_some()) {
            let probes = [Case::sample(), Case::apart()].map(|case| {
                let mut probe = Probe::new(vec![case], self.program.problem.framing, true);
                probe.fuel += spare;
                probe
            });
            if self.outcomes(batch, &probes)?.iter().any(|outcome| *outcome != Probed::OutOfFuel) {
                return Ok(spare);
            }
        }
        Ok(0)
    }

    pub fn has_time(&self) -> bool {
        let share = self.began.elapsed().div_duration_f64(self.request.time);
        self.request.tell_tried(self.tried.load(Ordering::Relaxed), share);
        share < 1.0 && interrupt::check().is_ok()
    }

    pub fn reach_of(&self, text: &str) -> Result<Reach> {
        let Some(batch) = self.batch_of_one(text)? else { return Ok(self.probes.reach(&[])) };
        Ok(self.probes.reach(&self.outcomes(&batch, &self.probes.all)?))
    }

    pub fn failing_basic_steps(&self, text: &str) -> Result<Vec<Step>> {
        let Some(batch) = self.batch_of_one(text)? else { return Ok(Step::BASIC.into()) };
        let mut failing = Vec::new();
        for step in Step::BASIC {
            let probes = self.probes.within(step..=step);
            let outcomes = self.outcomes(&batch, probes)?;
            failing.extend((outcomes != vec![Probed::Passed; probes.len()]).then_some(step));
        }
        Ok(failing)
    }

    /// What changes of the base do, if they mend its first failure. The rest are not run once one
    /// passes every probe, or once time is up.
    pub fn try_mutants(&self, base: &str, texts: &[String], reach: Reach) -> Result<Vec<Fate>> {
        self.in_batches(base, texts, Some(reach), &|| self.has_time())
    }

    /// Whether each list of edits passes every probe. `whole` are the edits that they are parts of.
    pub fn are_complete(&self, whole: &[Edit], lists: &[Vec<Edit>]) -> Result<Vec<bool>> {
        let texts: Vec<String> = lists.iter().map(|edits| self.request.text(edits)).collect();
        let goes_on = || self.began.elapsed() < self.request.time + OVERTIME;
        let results = self.in_batches(&self.request.text(whole), &texts, None, &goes_on)?;
        Ok(results
            .iter()
            .map(|result| matches!(result, Fate::Reaches(it) if it.is_complete()))
            .collect())
    }

    /// Given their parent's reach, it stops at the first text that passes every probe.
    fn in_batches(
        &self,
        base: &str,
        texts: &[String],
        parent: Option<Reach>,
        has_time: &(dyn Fn() -> bool + Sync),
    ) -> Result<Vec<Fate>> {
        let language = self.request.source.language;
        let base = Code::in_use(base, language).unwrap_or_else(|| Code::new("", language));
        let can_share = |text: &String| self.driver.is_some() && schemata::can_share(&base, text);
        let (shared, alone): (Vec<usize>, Vec<usize>) =
            (0..texts.len()).partition(|&at| can_share(&texts[at]));
        let largest = LARGEST_BATCH.min(TOKENS_TO_A_BATCH / base.tokens.len().max(1));
        let size = shared.len().div_ceil(self.request.cores).max(SMALLEST_BATCH).min(largest);
        let mut jobs: Vec<&[usize]> = shared.chunks(size).chain(alone.chunks(1)).collect();
        jobs.sort();
        let probes: Vec<Probe> =
            parent.map_or_else(|| self.probes.all.clone(), |reach| self.probes.beyond(reach));
        // The first job to have a winner decides, however the cores take turns.
        let winning_job = AtomicUsize::new(usize::MAX);
        let work = |(number, job): (usize, &[usize])| {
            let goes_on = || number < winning_job.load(Ordering::Relaxed) && has_time();
            let judge = |outcomes: &[Probed]| match (parent, outcomes) {
                (None, all) => Fate::Reaches(self.probes.reach(all)),
                (_, [Probed::Passed, all @ ..]) => {
                    let reach = self.probes.reach(all);
                    if reach.is_complete() {
                        winning_job.fetch_min(number, Ordering::Relaxed);
                    }
                    Fate::Reaches(reach)
                }
                _ => Fate::Unmended,
            };
            let own = Vec::from_iter(job.iter().map(|&at| &texts[at][..]));
            self.run_job(&base, &own, &probes, &judge, &goes_on)
        };
        let numbered = jobs.iter().copied().enumerate();
        let found = parallel::map_until(self.request.cores, numbered, work, Result::is_err);
        let mut results = vec![Fate::NotRun; texts.len()];
        for (job, found) in jobs.iter().zip(found).take(winning_job.into_inner().saturating_add(1))
        {
            job.iter().zip(found?).for_each(|(&at, result)| results[at] = result);
        }
        Ok(results)
    }

    /// Builds the texts together, and runs them.
    fn run_job(
        &self,
        base: &Code,
        texts: &[&str],
        probes: &[Probe],
        judge: &dyn Fn(&[Probed]) -> Fate,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<Fate>> {
        let batches = match (&self.driver, texts) {
            _ if !goes_on() => Vec::new(),
            (Some(driver), [_, _, ..]) => schemata::batches(driver, base, texts, goes_on)?,
            _ => Vec::from_iter(self.batch_of_one(texts[0])?),
        };
        // A text that is in no batch does not compile, unless the building was broken off.
        let unbuilt = if goes_on() { Fate::Uncompiled } else { Fate::NotRun };
        let mut fates = vec![unbuilt; texts.len()];
        for batch in &batches {
            batch.members.iter().for_each(|member| fates[member.index] = Fate::NotRun);
            for members in batch.members.chunks(RUN_TOGETHER) {
                let results = self.run(&batch.program, members, probes, goes_on)?;
                for (member, outcomes) in members.iter().zip(results) {
                    fates[member.index] = judge(&outcomes);
                    self.tried.fetch_add(1, Ordering::Relaxed);
                }
            }
        }
        Ok(fates)
    }

    fn batch_of_one(&self, text: &str) -> Result<Option<Batch<'a>>> {
        if let Some(driver) = &self.driver {
            return schemata::batch_of_one(driver, text, self.request.source.language);
        }
        Ok(self.program.rebuilt_quickly(text, &[])?.map(|it| Batch::of_one(it, String::new())))
    }

    /// Runs the only member of a batch.
    fn outcomes(&self, batch: &Batch, probes: &[Probe]) -> Result<Vec<Probed>> {
        Ok(self.run(&batch.program, &batch.members, probes, &|| true)?.concat())
    }

    fn run(
        &self,
        program: &Program,
        members: &[Member],
        probes: &[Probe],
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<Vec<Probed>>> {
        if self.driver.is_some() {
            let class = &self.request.source.copy.main_class;
            let lines = Vec::from_iter(members.iter().map(|it| &it.line[..]));
            return Harness { program, class, variables: &[] }.run(&lines, probes, goes_on);
        }
        // Each hang is slow here, so it ends at the first failure.
        let mut outcomes = Vec::new();
        for probe in probes {
            outcomes.push(judged(program, probe)?);
            if outcomes.last() != Some(&Probed::Passed) {
                break;
            }
        }
        Ok(vec![outcomes])
    }
}

/// What a real run makes of a probe.
fn judged(program: &Program, probe: &Probe) -> Result<Probed> {
    let limits = program.limits.impatient(USUAL_TIME, USUAL_TIME);
    let trial = Trial::within(program, &probe.cases, limits)?;
    Ok(if trial.passes(probe.is_lenient) { Probed::Passed } else { Probed::Failed })
}
