//! Trying many changes of one text on the probes, in batches and on all cores.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::code::Code;
use super::edit::{Part, applied};
use super::probe::Probe;
use super::rig::{Batch, Rig};
use super::rounds::{Passes, Rounds, Tried, is_complete};
use crate::judge::Source;
use crate::parallel;
use crate::progress::{Progress, Stage};

/// The texts are shared evenly among the cores, but a batch has no more than this.
const LARGEST_BATCH: usize = 700;
/// Below this, building a batch costs more than running it.
const SMALLEST_BATCH: usize = 100;

pub struct Screen<'a> {
    pub rig: &'a Rig<'a>,
    pub source: &'a Source,
    pub cores: usize,
    pub probes: Vec<Probe>,
    pub began: Instant,
    pub time: Duration,
    /// How many texts it has been given.
    pub tried: AtomicUsize,
    pub progress: Progress<'a>,
}

impl Screen<'_> {
    pub fn has_time(&self) -> bool {
        let share = self.began.elapsed().div_duration_f64(self.time);
        (self.progress)(Stage::Fixing(self.tried.load(Ordering::Relaxed)), share);
        share < 1.0
    }

    /// The source with parts that are known not to overlap.
    pub fn text_of(&self, parts: &[Part]) -> String {
        applied(&self.source.text, parts).expect("they have been applied together")
    }

    pub fn passes_of(&self, text: &str) -> Result<Passes> {
        let passes = self.rig.results_of(text, &self.probes.iter().collect::<Vec<_>>())?;
        Ok(passes.unwrap_or(vec![false; self.probes.len()]))
    }

    /// The texts that mend one of `tries` probes that the base fails, and break few, by their
    /// indices. It stops early if one passes every probe, or when time is up.
    pub fn helpful(
        &self,
        base: &str,
        passes: &[bool],
        texts: &[String],
        tries: usize,
    ) -> Result<Vec<Tried>> {
        let rounds = Rounds::new(&self.probes, passes, tries);
        let has_complete = AtomicBool::new(false);
        let has_time = || self.has_time();
        let is_wanted = || has_time() && !has_complete.load(Ordering::Relaxed);
        let run = |batch: &Batch| {
            let first = rounds.until_a_failure(batch, &has_time)?;
            if !first.iter().any(is_complete) {
                return rounds.finalists(batch, &first, &is_wanted);
            }
            has_complete.store(true, Ordering::Relaxed);
            Ok(first.into_iter().filter(is_complete).collect())
        };
        self.in_batches(base, texts, &run, &has_time, &|found| found.iter().any(is_complete))
    }

    /// The indices of the texts that pass every probe. It takes as long as it needs.
    pub fn flawless(&self, base: &str, texts: &[String]) -> Result<Vec<usize>> {
        // What a fix no longer needs shows mostly on the large probes, which come last.
        let all: Vec<&Probe> = self.probes.iter().rev().collect();
        let run = |batch: &Batch| {
            let members = Vec::from_iter(0..batch.members.len());
            Ok(batch.run(&members, &all, 0, &|| true)?.into_iter().enumerate().collect())
        };
        let results = self.in_batches(base, texts, &run, &|| true, &|_| false)?;
        Ok(results.into_iter().filter(is_complete).map(|(index, _)| index).collect())
    }

    /// `run` gives results for some members of a batch. They come back by the index of their text.
    fn in_batches(
        &self,
        base: &str,
        texts: &[String],
        run: &(dyn Fn(&Batch) -> Result<Vec<Tried>> + Sync),
        goes_on: &(dyn Fn() -> bool + Sync),
        is_enough: &(dyn Fn(&[Tried]) -> bool + Sync),
    ) -> Result<Vec<Tried>> {
        let base = Code::new(base, self.source.language);
        let (shared, alone): (Vec<usize>, Vec<usize>) =
            (0..texts.len()).partition(|&index| self.rig.can_batch(&base, &texts[index]));
        let size = shared.len().div_ceil(self.cores).clamp(SMALLEST_BATCH, LARGEST_BATCH);
        let mut jobs: Vec<&[usize]> = shared.chunks(size).chain(alone.chunks(1)).collect();
        jobs.sort();
        let work = |job: &[usize]| {
            let own: Vec<String> = job.iter().map(|&index| texts[index].clone()).collect();
            let mut found = Vec::new();
            for batch in self.rig.batches(&base, &own, goes_on)? {
                found.extend(
                    run(&batch)?
                        .into_iter()
                        .map(|(member, result)| (job[batch.members[member].0], result)),
                );
            }
            self.tried.fetch_add(job.len(), Ordering::Relaxed);
            Ok(found)
        };
        let is_last =
            |found: &Result<Vec<_>>| !goes_on() || found.as_deref().map_or(true, is_enough);
        let found = parallel::map_until(self.cores, jobs.into_iter(), work, is_last);
        let mut found: Vec<_> =
            found.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
        found.sort_by_key(|(index, _)| *index);
        Ok(found)
    }
}
