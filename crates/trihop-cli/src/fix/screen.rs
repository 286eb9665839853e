//! Trying many changes of one text on the probes, on all cores. Most fail at once, so each round
//! of probes is spent only on those that came through the last.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::code::Code;
use super::edit::{Part, applied};
use super::probe::Probe;
use super::rig::{Batch, Rig};
use crate::judge::Source;
use crate::parallel;
use crate::progress::{Progress, Stage};

/// The texts are shared evenly among the cores, but a batch has no more than this.
const LARGEST_BATCH: usize = 700;
/// Below this, building a batch costs more than running it.
const SMALLEST_BATCH: usize = 100;
/// A wrong program passes some probes by luck, and a right edit may break those. It may break this
/// many, and one more for each so many that fail.
const MOST_BROKEN: usize = 3;
const FAILURES_PER_LUCKY_PASS: usize = 8;
/// The candidates of a batch that are run on every probe.
const FINALISTS: usize = 10;
/// After so many candidates, a batch stops if one of them has passed every probe.
const RUN_TOGETHER: usize = 60;

/// Whether a text passes each probe.
pub type Passes = Vec<bool>;
/// The same, with the index of the text.
type Tried = (usize, Passes);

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
        let with =
            |wanted: bool| self.probes.iter().zip(passes).filter(move |(_, has)| **has == wanted);
        let [failing, passing] =
            [false, true].map(|wanted| with(wanted).map(|(probe, _)| probe).collect::<Vec<_>>());
        let all: Vec<&Probe> = self.probes.iter().collect();
        // An attempt may be older than the last probes.
        let failing_first = [&failing[..], &passing, &all[passes.len()..]].concat();
        let others = others_to_try(&failing, tries);
        let most_broken = MOST_BROKEN + failing.len() / FAILURES_PER_LUCKY_PASS;
        let has_complete = AtomicBool::new(false);
        let goes_on = || self.has_time() && !has_complete.load(Ordering::Relaxed);
        let rounds = |batch: &Batch| {
            // A whole fix mends the first failure, so most candidates are out after one run.
            let members = Vec::from_iter(0..batch.members.len());
            let mut first = Vec::new();
            for some in members.chunks(RUN_TOGETHER) {
                first.extend(batch.run(some, &failing_first, 0, &|| self.has_time())?);
                let complete: Vec<_> =
                    first.iter().cloned().enumerate().filter(is_complete).collect();
                if !complete.is_empty() {
                    has_complete.store(true, Ordering::Relaxed);
                    return Ok(complete);
                }
            }
            let second = batch.run(&members, &others, others.len(), &goes_on)?;
            let mended =
                |member: &usize| usize::from(first[*member][0]) + count(&second[*member], true);
            let mut hopeful: Vec<usize> =
                members.iter().copied().filter(|member| mended(member) > 0).collect();
            hopeful.sort_by_key(|member| Reverse(mended(member)));
            let mut finalists = Vec::new();
            for some in hopeful.chunks(FINALISTS) {
                let kept = some.iter().zip(batch.run(some, &passing, most_broken, &goes_on)?);
                finalists.extend(
                    kept.filter(|(_, kept)| count(kept, false) <= most_broken)
                        .map(|(member, _)| member),
                );
                if finalists.len() >= FINALISTS {
                    break;
                }
            }
            Ok(finalists
                .iter()
                .copied()
                .zip(batch.run(&finalists, &all, all.len(), &goes_on)?)
                .collect())
        };
        self.in_batches(base, texts, &rounds, &|found| {
            found.iter().any(is_complete) || !self.has_time()
        })
    }

    /// The indices of the texts that pass every probe. It takes as long as it needs.
    pub fn flawless(&self, base: &str, texts: &[String]) -> Result<Vec<usize>> {
        // What a fix no longer needs shows mostly on the large probes, which come last.
        let all: Vec<&Probe> = self.probes.iter().rev().collect();
        let run = |batch: &Batch| {
            let members = Vec::from_iter(0..batch.members.len());
            Ok(batch.run(&members, &all, 0, &|| true)?.into_iter().enumerate().collect())
        };
        let results = self.in_batches(base, texts, &run, &|_| false)?;
        Ok(results.into_iter().filter(is_complete).map(|(index, _)| index).collect())
    }

    /// `run` gives results for some members of a batch. They come back by the index of their text.
    fn in_batches(
        &self,
        base: &str,
        texts: &[String],
        run: &(dyn Fn(&Batch) -> Result<Vec<Tried>> + Sync),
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
            for batch in self.rig.batches(&base, &own)? {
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
            |found: &Result<Vec<_>>| found.as_ref().map_or(true, |found| is_enough(found));
        let found = parallel::map_until(self.cores, jobs.into_iter(), work, is_last);
        let mut found: Vec<_> =
            found.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
        found.sort_by_key(|(index, _)| *index);
        Ok(found)
    }
}

/// Failing probes beside the first, spread over the small ones that tell most. Those are quick, and
/// more likely to show only one of several mistakes. Of large ones, one has to do.
fn others_to_try<'a>(failing: &[&'a Probe], most: usize) -> Vec<&'a Probe> {
    let mut small: Vec<&Probe> =
        failing.iter().skip(1).copied().filter(|probe| probe.is_small).collect();
    if small.is_empty() {
        return Vec::from_iter(failing[1..].last().copied());
    }
    small.sort_by_key(|probe| Reverse(probe.weight));
    small.iter().copied().step_by(small.len().div_ceil(most)).collect()
}

fn is_complete((_, passes): &Tried) -> bool {
    !passes.contains(&false)
}

fn count(passes: &[bool], wanted: bool) -> usize {
    passes.iter().filter(|has_passed| **has_passed == wanted).count()
}
