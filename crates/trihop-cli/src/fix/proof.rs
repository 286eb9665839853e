//! What must hold before a change is shown. It is built and run as a judge would.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Evidence;
use super::probe::Probe;
use super::rig::Rig;
use crate::cases::Case;
use crate::judge::{Program, Trial};
use crate::parallel;
use crate::progress::{Progress, Stage};
use crate::search::{self, Suite};

/// The random cases that a fix must pass beyond those that a solution must.
const FURTHER_CASES: usize = 2000;
const RUNS_TO_A_JOB: usize = 250;
/// A lead must mend at least this many inputs beside the failure.
const LEAST_MENDED: usize = 5;
/// Each input that the program hangs on costs a whole time limit, so counting them stops here.
const COUNTING_TIME: Duration = Duration::from_secs(4);

pub struct Prover<'a> {
    pub program: &'a Program<'a>,
    pub failure: &'a Trial,
    pub rig: &'a Rig<'a>,
    pub suite: &'a Suite<'a>,
    pub progress: Progress<'a>,
}

impl Prover<'_> {
    /// That the text is a fix, or else an input that it fails. That is empty if the text
    /// does not compile.
    pub fn fix(&self, text: &str) -> Result<Result<Evidence, Vec<Case>>> {
        (self.progress)(Stage::Verifying, 0.0);
        // Neither `-i` nor a small `--count` makes the proof weaker.
        let mut suite = Suite::of(self.suite.problem, None)?;
        suite.random = suite.random.max(self.suite.random);
        suite.tests.retain(|_| self.suite.is_given());
        suite.tests.extend(self.suite.tests.iter().cloned());
        let total = suite.case_count() + FURTHER_CASES;
        let mut further: Vec<Vec<Case>> = suite.runs_beyond(FURTHER_CASES).collect();
        if self.rig.spares_slow_starts()
            && let Some(defeat) = self.defeat_in_rig(text, std::mem::take(&mut further))?
        {
            return Ok(Err(defeat));
        }
        let Some(fixed) = self.program.rebuilt(text.to_owned(), &[])? else {
            return Ok(Err(Vec::new()));
        };
        let tell = |passed: usize| (self.progress)(Stage::Verifying, passed as f64 / total as f64);
        let runs = [self.failure.cases.clone()].into_iter().chain(suite.runs()).chain(further);
        let outcome = search::first_failure(&fixed, runs, &tell)?;
        Ok(outcome.map(|_| Evidence::Fix { cases: total }).map_err(|trial| trial.cases))
    }

    /// Starting Python or Java thousands of times would take minutes, so there the further cases
    /// run in one process.
    fn defeat_in_rig(&self, text: &str, runs: Vec<Vec<Case>>) -> Result<Option<Vec<Case>>> {
        let Some(batch) = self.rig.batch_of_one(text)? else { return Ok(Some(Vec::new())) };
        let probes: Vec<Probe> =
            runs.into_iter().map(|cases| Probe::new(cases, self.suite.problem.framing)).collect();
        let defeat = |probes: &[Probe]| {
            let passes = batch.run(&[0], &probes.iter().collect::<Vec<_>>(), 0, &|| true)?.concat();
            Ok(passes
                .iter()
                .position(|has_passed| !has_passed)
                .map(|index| probes[index].cases.clone()))
        };
        let is_last = |found: &Result<Option<_>>| !matches!(found, Ok(None));
        parallel::map_until(self.program.cores, probes.chunks(RUNS_TO_A_JOB), defeat, is_last)
            .pop()
            .unwrap_or(Ok(None))
    }

    /// `probes` are those that the rig saw the text pass, the failure first, each with whether the
    /// program passed it before. The counts are of judged runs.
    pub fn lead(&self, text: &str, probes: &[(&Probe, bool)]) -> Result<Option<Evidence>> {
        (self.progress)(Stage::Verifying, 0.0);
        let Some(changed) = self.program.rebuilt(text.to_owned(), &[])? else { return Ok(None) };
        let runs = probes.iter().map(|(probe, _)| probe.cases.clone());
        if search::first_failure(&changed, runs, &|_| {})?.is_err() {
            return Ok(None);
        }
        let mut others = probes[1..].to_vec();
        others.sort_by_key(|(_, has_passed)| !has_passed);
        let mut began = None;
        let in_time = others.into_iter().take_while(|(_, has_passed)| {
            *has_passed || began.get_or_insert_with(Instant::now).elapsed() < COUNTING_TIME
        });
        let passed_before =
            |(probe, _): (&Probe, bool)| Ok(Trial::run(self.program, &probe.cases)?.has_passed());
        let before =
            parallel::map_until(self.program.cores, in_time, passed_before, Result::is_err);
        let before: Vec<bool> = before.into_iter().collect::<Result<_>>()?;
        let kept = before.iter().filter(|has_passed| **has_passed).count();
        let mended = before.len() - kept;
        Ok((mended >= LEAST_MENDED).then_some(Evidence::Lead { mended, kept }))
    }
}
