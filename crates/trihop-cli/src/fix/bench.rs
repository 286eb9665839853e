//! Running thousands of mutants cheaply, in batches and on all cores. No verdict comes from here.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Request;
use super::edit::{Edit, text_of};
use super::probes::{Level, Probes, Reach};
use super::schemata::{self, Batch};
use crate::cases::{Case, Step};
use crate::code::Code;
use crate::judge::harness::{Harness, Kit, Probe, Probed};
use crate::judge::{Limits, Program, Trial};
use crate::progress::Stage;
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
    kit: Option<Kit<'a>>,
    pub probes: Probes<'a>,
    began: Instant,
    tried: AtomicUsize,
}

#[derive(Clone, Copy, Default)]
pub struct Screened {
    pub has_compiled: bool,
    /// `None` if it fails the probe that it was meant to mend.
    pub reach: Option<Reach>,
}

impl<'a> Bench<'a> {
    /// Also tells how far the program gets. A harness is used only if the program behaves in it as
    /// under the judge, so each of its shortcuts is given up in turn until that holds.
    pub fn new(request: &'a Request<'a>, program: &'a Program<'a>) -> Result<(Self, Reach)> {
        let build = program.build.as_ref().expect("it has a source");
        let probes = Probes::new(program.problem, request.failure.map(|it| &it.trial.cases[..]))?;
        let (began, tried) = (Instant::now(), AtomicUsize::new(0));
        let mut bench =
            Self { request, program, kit: Kit::new(build, request.cores)?, probes, began, tried };
        loop {
            let batch = bench.batch_of_one(&build.source.text)?;
            if let Some(batch) = &batch {
                bench.probes.add_fuel(bench.fuel_to_start(batch)?);
                let reach = bench.reach_in(batch)?;
                if bench.kit.is_none() || bench.is_faithful(reach)? {
                    return Ok((bench, reach));
                }
            }
            match &mut bench.kit {
                Some(kit) if kit.lean.is_some() && batch.is_none() => kit.lean = None,
                Some(kit) if kit.has_traps => kit.has_traps = false,
                Some(_) => bench.kit = None,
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
        let is_tolerable = reach.probe > 0 && self.kit.as_ref().is_some_and(|kit| !kit.has_traps);
        Ok(!is_small
            || is_tolerable
            || judged(self.program, probe, self.impatient())? != Probed::Passed)
    }

    /// The fuel that it lacks for the simplest cases, unless no amount is enough.
    fn fuel_to_start(&self, batch: &Batch) -> Result<usize> {
        for spare in [0].into_iter().chain(SPARE_FUELS).filter(|_| self.kit.is_some()) {
            let probes = [Case::sample(), Case::apart()].map(|case| {
                let mut probe = Probe::new(vec![case], self.program.problem.framing, true);
                probe.fuel += spare;
                probe
            });
            let outcomes = self.run(batch, &batch.members, &probes, &|| true)?.concat();
            if outcomes.iter().any(|outcome| *outcome != Probed::OutOfFuel) {
                return Ok(spare);
            }
        }
        Ok(0)
    }

    pub fn has_time(&self) -> bool {
        let share = self.began.elapsed().div_duration_f64(self.request.time);
        (self.request.progress)(Stage::Fixing(self.tried.load(Ordering::Relaxed)), share);
        share < 1.0 && interrupt::check().is_ok()
    }

    pub fn reach_of(&self, text: &str) -> Result<Reach> {
        self.batch_of_one(text)?.map_or(Ok(self.probes.reach(&[])), |batch| self.reach_in(&batch))
    }

    pub fn failing_basic_steps(&self, text: &str) -> Result<Vec<Step>> {
        let Some(batch) = self.batch_of_one(text)? else { return Ok(Step::BASIC.into()) };
        let mut failing = Vec::new();
        for step in Step::BASIC {
            let probes = self.probes.within(step..=step);
            let outcomes = self.run(&batch, &batch.members, probes, &|| true)?.concat();
            failing.extend((outcomes != vec![Probed::Passed; probes.len()]).then_some(step));
        }
        Ok(failing)
    }

    fn reach_in(&self, batch: &Batch) -> Result<Reach> {
        Ok(self
            .probes
            .reach(&self.run(batch, &batch.members, &self.probes.all, &|| true)?.concat()))
    }

    /// What changes of the base do, if they mend its first failure. The rest are not run once one
    /// passes every probe, or once time is up.
    pub fn screen(
        &self,
        base: &str,
        texts: &[String],
        reach: Reach,
    ) -> Result<Vec<Option<Screened>>> {
        self.in_batches(base, texts, Some(reach), &|| self.has_time())
    }

    /// Whether each list of edits passes every probe. `whole` are the edits that they are parts of.
    pub fn are_complete(&self, whole: &[Edit], lists: &[Vec<Edit>]) -> Result<Vec<bool>> {
        let text = |edits: &[Edit]| text_of(self.request.source, edits).expect("parts of a whole");
        let texts: Vec<String> = lists.iter().map(|edits| text(edits)).collect();
        let goes_on = || self.began.elapsed() < self.request.time + OVERTIME;
        let results = self.in_batches(&text(whole), &texts, None, &goes_on)?;
        Ok(results.iter().map(|result| result.as_ref().is_some_and(is_complete)).collect())
    }

    /// Given their parent's reach, it stops at the first text that passes every probe.
    fn in_batches(
        &self,
        base: &str,
        texts: &[String],
        parent: Option<Reach>,
        has_time: &(dyn Fn() -> bool + Sync),
    ) -> Result<Vec<Option<Screened>>> {
        let language = self.request.source.language;
        let base = Code::in_use(base, language).unwrap_or_else(|| Code::new("", language));
        let can_share = |text: &String| self.kit.is_some() && schemata::can_share(&base, text);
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
            let judge = |results: &[Probed]| {
                let Some(_) = parent else { return Some(self.probes.reach(results)) };
                let reach = self.probes.reach(results.strip_prefix(&[Probed::Passed])?);
                if reach.level == Level::Complete {
                    winning_job.fetch_min(number, Ordering::Relaxed);
                }
                Some(reach)
            };
            let own = Vec::from_iter(job.iter().map(|&at| &texts[at][..]));
            self.run_job(&base, &own, &probes, &judge, &goes_on)
        };
        let numbered = jobs.iter().copied().enumerate();
        let found = parallel::map_until(self.request.cores, numbered, work, Result::is_err);
        let mut results = vec![None; texts.len()];
        for (job, found) in jobs.iter().zip(found).take(winning_job.into_inner().saturating_add(1))
        {
            job.iter().zip(found?).for_each(|(&at, result)| results[at] = result);
        }
        Ok(results)
    }

    /// Builds the texts together, and runs them. `None` for one that there was no time for.
    fn run_job(
        &self,
        base: &Code,
        texts: &[&str],
        probes: &[Probe],
        judge: &dyn Fn(&[Probed]) -> Option<Reach>,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<Option<Screened>>> {
        let batches = match (&self.kit, texts) {
            _ if !goes_on() => Vec::new(),
            (Some(kit), [_, _, ..]) => schemata::batches(kit, base, texts, goes_on)?,
            _ => Vec::from_iter(self.batch_of_one(texts[0])?),
        };
        // A text that is in no batch does not compile, unless the building was broken off.
        let mut screened = vec![goes_on().then(Screened::default); texts.len()];
        for batch in &batches {
            batch.members.iter().for_each(|member| screened[member.index] = None);
            for members in batch.members.chunks(RUN_TOGETHER) {
                for (member, results) in
                    members.iter().zip(self.run(batch, members, probes, goes_on)?)
                {
                    screened[member.index] =
                        Some(Screened { has_compiled: true, reach: judge(&results) });
                    self.tried.fetch_add(1, Ordering::Relaxed);
                }
            }
        }
        Ok(screened)
    }

    fn batch_of_one(&self, text: &str) -> Result<Option<Batch<'a>>> {
        match &self.kit {
            Some(kit) => schemata::batch_of_one(kit, text, self.request.source.language),
            None => Ok(self
                .program
                .rebuilt_quickly(text, &[])?
                .map(|program| Batch::of_one(program, String::new()))),
        }
    }

    fn run(
        &self,
        batch: &Batch,
        members: &[schemata::Member],
        probes: &[Probe],
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<Vec<Probed>>> {
        if self.kit.is_some() {
            let harness = Harness {
                program: &batch.program,
                class: &self.request.source.copy.main_class,
                variables: &[],
            };
            return harness.run(
                &Vec::from_iter(members.iter().map(|it| &it.line[..])),
                probes,
                goes_on,
            );
        }
        // Each hang is slow here, so it ends at the first failure.
        let mut outcomes = Vec::new();
        for probe in probes {
            outcomes.push(judged(&batch.program, probe, self.impatient())?);
            if outcomes.last() != Some(&Probed::Passed) {
                break;
            }
        }
        Ok(vec![outcomes])
    }

    fn impatient(&self) -> Limits {
        self.program.limits.impatient(USUAL_TIME, USUAL_TIME)
    }
}

/// What a real run makes of a probe.
fn judged(program: &Program, probe: &Probe, limits: Limits) -> Result<Probed> {
    let trial = Trial::within(program, &probe.cases, limits)?;
    Ok(if trial.passes(probe.is_lenient) { Probed::Passed } else { Probed::Failed })
}

fn is_complete(result: &Screened) -> bool {
    result.reach.is_some_and(|reach| reach.level == Level::Complete)
}
