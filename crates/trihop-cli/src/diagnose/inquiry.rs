//! A failure under study, and the evidence that the questions share.

use std::time::Duration;

use anyhow::Result;

use crate::cases::Case;
use crate::judge::{Crash, Limits, Program, Sighting, Trial, Verdict};
use crate::parallel;

/// What a program is allowed for a small case, if it hangs even on the simplest.
const SLOWEST_START: Duration = Duration::from_millis(50);

/// What a program does with a YES and with a NO that need next to nothing.
pub struct Baseline {
    pub sample: Trial,
    pub apart: Trial,
}

pub struct Inquiry<'a> {
    pub program: &'a Program<'a>,
    pub failure: &'a Trial,
    pub baseline: &'a Baseline,
}

impl Baseline {
    pub fn run(program: &Program) -> Result<Self> {
        let run = |case| Trial::run(program, &[case]);
        let cases = [Case::sample(), Case::apart()].into_iter();
        let mut trials = parallel::map_until(program.cores, cases, run, |_| false);
        Ok(Self { sample: trials.remove(0)?, apart: trials.remove(0)? })
    }

    pub fn trials(&self) -> [&Trial; 2] {
        [&self.sample, &self.apart]
    }

    /// Limits that a run like these keeps to with ease.
    pub fn impatient(&self, program: &Program) -> Limits {
        let ended = self.trials().into_iter().filter(|trial| !trial.is_costly());
        let slowest = ended.max_by_key(|trial| trial.cpu_time);
        let (cpu_time, wall_time) =
            slowest.map_or((SLOWEST_START, SLOWEST_START), |it| (it.cpu_time, it.wall_time));
        program.limits.impatient(cpu_time, wall_time)
    }
}

impl Inquiry<'_> {
    /// What went wrong in the failing run: by its own trace, or else by a build with checks.
    pub(super) fn sightings(&self) -> Result<Vec<Sighting>> {
        let Some(source) = self.program.source() else { return Ok(Vec::new()) };
        let own = Sighting::all_in(&self.failure.stderr, source);
        if !own.is_empty() && !self.failure.ending.is_success() {
            return Ok(own);
        }
        let Some(checked) = self.program.with_checks(&source.text)? else { return Ok(Vec::new()) };
        let seen_in = |trial: &Trial| -> Result<Vec<Sighting>> {
            let is_slow = trial.verdict == Verdict::TimeLimit;
            let limits = if is_slow { checked.limits.for_a_slow_check() } else { checked.limits };
            let again = Trial::within(&checked, &trial.cases, limits)?;
            Ok(Sighting::all_in(&again.stderr, source))
        };
        // A sanitizer also objects to what works everywhere, such as shifting a negative number.
        // That explains no wrong answer, and nor does what it sees on a case that passes.
        let mut sightings = seen_in(self.failure)?;
        let has_crashed = self.failure.verdict == Verdict::RuntimeError;
        sightings.retain(|one| one.crash != Crash::Other || has_crashed);
        if let Some(control) = self.baseline.trials().into_iter().find(|it| it.has_passed()) {
            let usual = seen_in(control)?;
            sightings.retain(|one| usual.iter().all(|other| other.line != one.line));
        }
        Ok(sightings)
    }
}
