//! What is wrong with a program, and only on evidence: a misleading answer is worse than none.
//! Everything here is a value, and `report` has its words.
//!
//! `steps` finds the step to blame, with `blame`, `finding` and `size`, and `hint` chooses what to think
//! about. Those need only `Runs`. `format` and `cause` experiment on the program itself.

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
    /// Whether the steps were judged by the answer alone, among lines that were added to debug it.
    pub ignores_debug_lines: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Blame {
    /// No case passes where another fails, so the runs show nothing about any step.
    Nothing(Manner),
    /// While the program and the judge misunderstand each other, the steps say nothing of the method.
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

/// `earlier` is the case that was shown for the last version of the program. If it still fails, it is
/// shown again.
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
    let ignores_debug_lines = earlier.as_ref().is_some_and(debugging::is_wrong_among_debug_lines);
    let runs: &dyn Runs =
        if ignores_debug_lines { &WithoutDebugLines(submission) } else { submission };

    let Some((shown, mut blame)) = failure(runs, earlier, || submission.first_failure(progress))?
    else {
        return Ok(Diagnosis::Accepted(remarks(submission)?));
    };
    if !ignores_debug_lines && let Some(mismatch) = format::mismatch(submission, &shown)? {
        blame = Blame::Format(mismatch);
    }
    Ok(Diagnosis::Failed(Failure { shown, blame, ignores_debug_lines }))
}

/// The steps come first, since their cases teach best. But cases that the user gave decide by
/// themselves. `search` looks for a failure among all that Accepted needs.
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
