//! `trihop test` in outline: what is asked of one solution, and in what order.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::cases::Case;
use crate::diagnose::{self, Cause, Diagnosis, Failure};
use crate::fix::{self, Found, Request};
use crate::interrupt;
use crate::judge::{Built, Solution};
use crate::submission::{self, Progress, Score, Stage, Submission, Suite};
use crate::text::causes;

/// All that is known of a solution, short of a fix.
#[derive(Clone, Serialize, Deserialize)]
pub struct Examination {
    pub diagnosis: Diagnosis,
    pub cause: Option<Cause>,
    /// Filled in last.
    pub score: Option<Score>,
    /// Whether it ran, and could write outside its scratch folder.
    pub is_unconfined: bool,
}

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub suite: &'a Suite,
    pub cores: usize,
    pub wants_exact_score: bool,
    pub fix_time: Duration,
    pub wants_first_mistake: bool,
    pub progress: Progress<'a>,
}

/// A solution that has been built, or refused.
pub struct Examinee<'a> {
    examiner: Examiner<'a>,
    solution: &'a Solution,
    built: &'a Built<Submission<'a>>,
}

impl Examinee<'_> {
    /// `tell` hears each time that more is known. An error is the machine's, and never the solution's.
    /// `earlier` is the case that was shown for the last version of the program.
    pub fn examine(
        &self,
        earlier: Option<&[Case]>,
        tell: &mut dyn FnMut(&Examination) -> Result<()>,
    ) -> Result<Examination> {
        let Examiner { progress, wants_exact_score, .. } = self.examiner;
        let diagnosis = diagnose::diagnosis(self.built, self.solution.source(), earlier, progress)?;
        let is_unconfined = self.submission().is_some_and(|it| it.program.is_unconfined());
        let mut known = Examination { diagnosis, cause: None, score: None, is_unconfined };
        tell(&known)?;

        if let Some((submission, failure)) = self.submission().zip(known.failure()) {
            progress(Stage::Cause);
            known.cause = diagnose::cause(submission, failure)?;
            tell(&known)?;
        }

        progress(Stage::Score);
        known.score = Some(self.score(wants_exact_score)?);
        tell(&known)?;
        Ok(known)
    }

    pub fn score(&self, is_exact: bool) -> Result<Score> {
        let score = if is_exact { Score::exact } else { Score::quick };
        self.submission().map_or(Ok(Score::default()), score)
    }

    /// `None` if no fix is needed or wanted. If the search breaks down, the report goes on.
    pub fn mend(&self, examination: &Examination) -> Result<Option<Found>> {
        let Examiner { suite, cores, fix_time: time, wants_first_mistake, progress, .. } =
            self.examiner;
        if examination.is_accepted() || time.is_zero() {
            return Ok(None);
        }
        let Some(source) = self.solution.source() else { return Ok(Some(Found::NoSource)) };
        let failed = self.submission().zip(examination.failure());
        let found = fix::search(&Request {
            source,
            failed,
            suite,
            cores,
            time,
            wants_first_mistake,
            progress,
        });
        interrupt::check()?;
        Ok(Some(found.unwrap_or_else(|why| Found::BrokeDown(causes(&why)))))
    }

    fn submission(&self) -> Option<&Submission<'_>> {
        if let Built::Made(submission) = self.built { Some(submission) } else { None }
    }
}

impl Examiner<'_> {
    /// The builds last as long as `work` does.
    pub fn with<T>(
        self,
        solution: &Solution,
        work: impl FnOnce(&Examinee) -> Result<T>,
    ) -> Result<T> {
        // Under `--watch`, the hint must not wait for builds that the search will need later.
        let wants_fix = !self.fix_time.is_zero() && !self.wants_first_mistake;
        submission::with(solution, self.suite, self.cores, wants_fix, self.progress, |built| {
            work(&Examinee { examiner: self, solution, built })
        })
    }
}

impl Examination {
    pub fn is_accepted(&self) -> bool {
        matches!(self.diagnosis, Diagnosis::Accepted(_))
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Diagnosis::Failed(failure) = &self.diagnosis { Some(failure) } else { None }
    }
}
