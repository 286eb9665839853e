//! Which probes a batch is run on. Most candidates fail at once, so each round is spent only on
//! those that came through the last.

use std::cmp::Reverse;

use anyhow::Result;

use super::probe::Probe;
use super::rig::Batch;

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
/// The same, with the index of the text or of a batch's member.
pub type Tried = (usize, Passes);

/// The probes, by what the text that the candidates change does on them.
pub struct Rounds<'a> {
    all: Vec<&'a Probe>,
    failing_first: Vec<&'a Probe>,
    /// Some failing probes beside the first.
    others: Vec<&'a Probe>,
    passing: Vec<&'a Probe>,
    most_broken: usize,
}

impl<'a> Rounds<'a> {
    /// `passes` may be older than the last probes.
    pub fn new(probes: &'a [Probe], passes: &[bool], tries: usize) -> Self {
        let all: Vec<&Probe> = probes.iter().collect();
        let [failing, passing] = [false, true].map(|wanted| {
            let chosen = probes.iter().zip(passes).filter(|(_, has)| **has == wanted);
            chosen.map(|(probe, _)| probe).collect::<Vec<_>>()
        });
        Self {
            failing_first: [&failing[..], &passing, &all[passes.len()..]].concat(),
            others: others_to_try(&failing, tries),
            most_broken: MOST_BROKEN + failing.len() / FAILURES_PER_LUCKY_PASS,
            passing,
            all,
        }
    }

    /// The first round: each member runs until it fails, which for most is on the first probe. It
    /// ends early if one passes them all.
    pub fn until_a_failure(&self, batch: &Batch, goes_on: &dyn Fn() -> bool) -> Result<Vec<Tried>> {
        let mut tried = Vec::new();
        for some in Vec::from_iter(0..batch.members.len()).chunks(RUN_TOGETHER) {
            let results = batch.run(some, &self.failing_first, 0, goes_on)?;
            tried.extend(some.iter().copied().zip(results));
            if tried.iter().any(is_complete) {
                break;
            }
        }
        Ok(tried)
    }

    /// The later rounds: the members that mend most and break few, with their results on every probe.
    pub fn finalists(
        &self,
        batch: &Batch,
        first: &[Tried],
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<Tried>> {
        let mut hopeful = Vec::from_iter(0..first.len());
        let second = batch.run(&hopeful, &self.others, self.others.len(), goes_on)?;
        let mended =
            |member: &usize| usize::from(first[*member].1[0]) + count(&second[*member], true);
        hopeful.retain(|member| mended(member) > 0);
        hopeful.sort_by_key(|member| Reverse(mended(member)));

        let mut finalists = Vec::new();
        for some in hopeful.chunks(FINALISTS) {
            let kept =
                some.iter().zip(batch.run(some, &self.passing, self.most_broken, goes_on)?);
            let careful = kept.filter(|(_, kept)| count(kept, false) <= self.most_broken);
            finalists.extend(careful.map(|(member, _)| member));
            if finalists.len() >= FINALISTS {
                break;
            }
        }
        let results = batch.run(&finalists, &self.all, self.all.len(), goes_on)?;
        Ok(finalists.into_iter().zip(results).collect())
    }
}

/// Failing probes beside the first, spread over the small ones that tell most. Those are quick, and
/// more likely to show only one of several mistakes. A large probe is slow when the program loops,
/// so if only large ones fail, just one more is tried.
fn others_to_try<'a>(failing: &[&'a Probe], most: usize) -> Vec<&'a Probe> {
    let mut small: Vec<&Probe> =
        failing.iter().skip(1).copied().filter(|probe| probe.is_small).collect();
    if small.is_empty() {
        return Vec::from_iter(failing[1..].last().copied());
    }
    small.sort_by_key(|probe| Reverse(probe.weight));
    small.iter().copied().step_by(small.len().div_ceil(most)).collect()
}

pub fn is_complete((_, passes): &Tried) -> bool {
    !passes.contains(&false)
}

fn count(passes: &[bool], wanted: bool) -> usize {
    passes.iter().filter(|has_passed| **has_passed == wanted).count()
}
