//! Works out what is wrong with a program. It claims only what a run has shown, since a misleading
//! answer is worse than none. Everything here returns values, and `report` puts them into words.
//!
//! `steps` finds the step to blame, helped by `blame`, `finding` and `size`, and `hint` chooses
//! what the student should think about. Those modules need only the `Runs` trait, so a table can
//! stand in for the program. `format` and `cause` experiment on the program itself.

mod blame;
mod cause;
mod compile;
mod debugging;
mod files;
mod finding;
mod format;
mod hint;
mod loops;
mod manner;
mod outside;
mod remarks;
mod size;
mod steps;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::cases::{Case, Step};
use crate::judge::{Built, Source};
use crate::log::timed;
use crate::submission::{Patience, Progress, Runs, Stage, Submission, Trial};
pub use cause::{Cause, cause};
pub use compile::{CompileError, Slip};
use debugging::WithoutDebugLines;
pub use files::Place;
pub use finding::{Circumstance, Finding, Symptom};
pub use format::Mismatch;
pub use hint::Hint;
pub use manner::Manner;
pub use remarks::{Remark, remarks};
pub use steps::Steps;

#[derive(Clone, Serialize, Deserialize)]
pub enum Diagnosis {
    CompileError(CompileError),
    Accepted(Vec<Remark>),
    Failed(Failure),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Failure {
    /// A real run, under the real limits.
    pub shown: Trial,
    pub blame: Blame,
    /// Whether the program prints debugging lines that were ignored, so that the steps were judged
    /// by its answer alone.
    pub ignores_debug_lines: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Blame {
    /// The runs point to no step, usually because the program fails in the same way everywhere.
    Nothing(Manner),
    /// The program and the judge disagree about input or output. Until that is fixed, the steps can
    /// say nothing about the method.
    Format(Mismatch),
    Method(Steps),
}

impl Failure {
    pub fn step(&self) -> Option<Step> {
        match &self.blame {
            Blame::Nothing(_) => None,
            Blame::Format(_) => Some(Step::Io),
            Blame::Method(steps) => steps.failed.first().map(|finding| finding.step),
        }
    }
}

/// `earlier` is the case that was shown for the last version of the program. If it still fails, it
/// is shown again.
pub fn diagnosis(
    built: &Built<Submission>,
    source: Option<&Source>,
    earlier: Option<&[Case]>,
    progress: Progress,
) -> Result<Diagnosis> {
    let submission = match built {
        Built::Made(submission) => submission,
        Built::Refused(complaint) => {
            return Ok(Diagnosis::CompileError(CompileError::of(complaint, source)));
        }
    };
    progress(Stage::Steps);
    let _timer = timed("the diagnosis");
    let earlier = earlier.map(|cases| submission.trial(cases, Patience::Thorough)).transpose()?;
    let earlier = earlier.filter(|trial| !trial.has_passed());
    let search = || submission.first_failure(progress);
    let is_among_debug_lines = debugging::is_wrong_among_debug_lines;
    let among_debug_lines = match earlier {
        Some(trial) if is_among_debug_lines(&trial) => trial,
        earlier => {
            let Some((shown, blame)) = failure(submission, earlier, search)? else {
                return Ok(Diagnosis::Accepted(remarks(submission)?));
            };
            match format::mismatch(submission, &shown)? {
                // The right number may be one of the debugging values, by chance.
                None | Some(Mismatch::ExtraText) if is_among_debug_lines(&shown) => shown,
                mismatch => {
                    let blame = mismatch.map_or(blame, Blame::Format);
                    let failure = Failure { shown, blame, ignores_debug_lines: false };
                    return Ok(Diagnosis::Failed(failure));
                }
            }
        }
    };
    // With the debugging lines, every step would fail, and the first would get the blame.
    let found = failure(&WithoutDebugLines(submission), Some(among_debug_lines), search)?;
    let (shown, blame) = found.expect("the case that is passed in fails");
    Ok(Diagnosis::Failed(Failure { shown, blame, ignores_debug_lines: true }))
}

/// The failure to show and what to blame for it, or `None` if the program passes. A failure among
/// the steps' cases is preferred, since those teach best. But if the user gave the cases, those
/// alone decide whether the program fails. `search` looks for a failure among all the inputs that a
/// program must pass to be accepted.
fn failure(
    runs: &dyn Runs,
    earlier: Option<Trial>,
    search: impl Fn() -> Result<Option<Trial>>,
) -> Result<Option<(Trial, Blame)>> {
    let found = || search()?.map(|failure| size::shrunk(runs, failure)).transpose();
    let chosen = match earlier {
        None if runs.suite().is_given() => {
            let Some(given) = found()? else { return Ok(None) };
            Some(given)
        }
        earlier => earlier,
    };
    let (own, mut blame) = steps::take(runs, chosen.as_ref().map(|trial| &trial.cases[..]))?;
    // An earlier case that is too large to work by hand gives way to a small one.
    let is_small = |trial: &Trial| trial.culprit().is_modest();
    let stays =
        |it: &Trial| runs.suite().is_given() || is_small(it) || !own.as_ref().is_some_and(is_small);
    let Some(shown) = chosen.filter(stays).or(own).map_or_else(found, |trial| Ok(Some(trial)))?
    else {
        return Ok(None);
    };
    match &mut blame {
        _ if shown.has_waited() => blame = Blame::Nothing(Manner::Waits),
        Blame::Method(steps) if steps.failed.is_empty() && steps.passed.is_empty() => {
            blame = Blame::Nothing(Manner::Unknown)
        }
        Blame::Method(steps) if steps.failed.is_empty() => {
            steps.blame(Finding::alone(runs, shown.clone())?)
        }
        _ => {}
    }
    Ok(Some((shown, blame)))
}

#[cfg(test)]
mod tests;
