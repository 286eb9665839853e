//! Trying many changes of one text on the probes, on all cores. Most fail at once, so each round
//! of probes is spent only on those that came through the last.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::code::Code;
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
const FINALISTS: usize = 16;

/// Whether a text passes each probe.
pub type Passes = Vec<bool>;

pub struct Screen<'a> {
    rig: &'a Rig<'a>,
    pub source: &'a Source,
    cores: usize,
    pub probes: Vec<Probe>,
    pub began: Instant,
    time: Duration,
    tried: AtomicUsize,
    progress: Progress<'a>,
}

impl<'a> Screen<'a> {
    pub fn new(
        rig: &'a Rig<'a>,
        source: &'a Source,
        cores: usize,
        probes: Vec<Probe>,
        began: Instant,
        time: Duration,
        progress: Progress<'a>,
    ) -> Self {
        Self { rig, source, cores, probes, began, time, tried: AtomicUsize::new(0), progress }
    }

    pub fn has_time(&self) -> bool {
        let share = self.began.elapsed().div_duration_f64(self.time);
        (self.progress)(Stage::Fixing(self.tried.load(Ordering::Relaxed)), share);
        share < 1.0
    }

    pub fn passes_of(&self, text: &str) -> Result<Option<Passes>> {
        self.rig.results_of(text, &self.probes.iter().collect::<Vec<_>>())
    }

    /// The texts that mend one of `tries` probes that the base fails, and break few, by their
    /// indices. It stops early if one passes every probe, or when time is up.
    pub fn helpful(
        &self,
        base: &str,
        passes: &[bool],
        texts: &[String],
        tries: usize,
    ) -> Result<Vec<(usize, Passes)>> {
        let with =
            |wanted: bool| self.probes.iter().zip(passes).filter(move |(_, has)| **has == wanted);
        let [failing, passing] =
            [false, true].map(|wanted| with(wanted).map(|(probe, _)| probe).collect::<Vec<_>>());
        let first_round = first_round(&failing, tries);
        let most_broken = MOST_BROKEN + failing.len() / FAILURES_PER_LUCKY_PASS;
        let all: Vec<&Probe> = self.probes.iter().collect();
        let rounds = |batch: &Batch| {
            let members: Vec<usize> = (0..batch.members.len()).collect();
            let mended = counted(batch, &members, &first_round, tries)?;
            let mut mended: Vec<_> =
                mended.into_iter().filter(|(_, misses)| *misses < first_round.len()).collect();
            mended.sort_by_key(|(_, misses)| *misses);
            let mut finalists = Vec::new();
            for some in mended.chunks(FINALISTS).take_while(|_| self.has_time()) {
                let some: Vec<usize> = some.iter().map(|(member, _)| *member).collect();
                let broken = counted(batch, &some, &passing, most_broken)?.into_iter();
                finalists.extend(
                    broken.filter(|(_, misses)| *misses <= most_broken).map(|(member, _)| member),
                );
                if finalists.len() >= FINALISTS {
                    break;
                }
            }
            Ok(finalists.iter().copied().zip(batch.run(&finalists, &all, all.len())?).collect())
        };
        let is_complete = |(_, passes): &(usize, Passes)| !passes.contains(&false);
        self.in_batches(base, texts, &rounds, &|found| {
            found.iter().any(is_complete) || !self.has_time()
        })
    }

    /// The indices of the texts that pass every probe. It takes as long as it needs.
    pub fn flawless(&self, base: &str, texts: &[String]) -> Result<Vec<usize>> {
        // What a fix no longer needs shows mostly on the large probes, which come last.
        let all: Vec<&Probe> = self.probes.iter().rev().collect();
        let run = |batch: &Batch| counted(batch, &Vec::from_iter(0..batch.members.len()), &all, 0);
        let counts = self.in_batches(base, texts, &run, &|_| false)?;
        Ok(counts.into_iter().filter(|(_, misses)| *misses == 0).map(|(index, _)| index).collect())
    }

    /// `run` gives results for some members of a batch. They come back by the index of their text.
    fn in_batches<R: Send>(
        &self,
        base: &str,
        texts: &[String],
        run: &(dyn Fn(&Batch) -> Result<Vec<(usize, R)>> + Sync),
        is_enough: &(dyn Fn(&[(usize, R)]) -> bool + Sync),
    ) -> Result<Vec<(usize, R)>> {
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

/// The failure, and others spread over the small ones that tell most. Those are quick, and more
/// likely to show only one of several mistakes.
fn first_round<'a>(failing: &[&'a Probe], count: usize) -> Vec<&'a Probe> {
    let mut others: Vec<&Probe> = failing.iter().skip(1).copied().collect();
    others.sort_by_key(|probe| (!probe.is_small, Reverse(probe.weight)));
    let small = others.iter().filter(|probe| probe.is_small).count();
    others.truncate(if small >= count { small } else { others.len() });
    let spread = others.iter().step_by(others.len().div_ceil(count - 1).max(1));
    failing.iter().take(1).chain(spread).copied().collect()
}

/// Each member with the number of probes that it fails.
fn counted(
    batch: &Batch,
    members: &[usize],
    probes: &[&Probe],
    allowed: usize,
) -> Result<Vec<(usize, usize)>> {
    let misses = |passes: Passes| passes.iter().filter(|has_passed| !**has_passed).count();
    Ok(members
        .iter()
        .copied()
        .zip(batch.run(members, probes, allowed)?.into_iter().map(misses))
        .collect())
}
