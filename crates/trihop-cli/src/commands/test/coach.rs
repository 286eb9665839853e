//! The report on a program that fails. Each part is told as soon as it is known, the quick ones first.

use std::time::Duration;

use anyhow::Result;

use super::examiner::{Examiner, Results, Tell};
use super::saver::Saver;
use crate::cases::Step;
use crate::diagnose::{self, Baseline, Cause, Finding, Hint, Inquiry, Steps};
use crate::fix::Failure;
use crate::judge::{Program, Trial};
use crate::mark::{Mark, Score, Standing};
use crate::report::{change, single, steps};
use crate::text::say;

/// A score that would take longer than this comes last.
const QUICK_SCORE: Duration = Duration::from_secs(3);
const TESTS_SAMPLED: usize = 10;
/// The tests that run at once for each core, if the program only waits.
const WAITING_RUNS_PER_CORE: usize = 12;

pub struct Coach<'a> {
    pub examiner: &'a Examiner<'a>,
    pub program: &'a Program<'a>,
    pub saver: Option<&'a Saver>,
    pub tell: Tell<'a>,
}

impl Coach<'_> {
    pub fn report(
        mut self,
        baseline: &Baseline,
        Results { steps, other, score }: Results,
    ) -> Result<Mark> {
        let Self { examiner, program, saver, .. } = self;
        let finding = steps.failed.first().or(other.as_ref()).expect("something has failed");
        let shown = &other.as_ref().unwrap_or(finding).shown;
        let origin = score.as_ref().and_then(|it| examiner.suite.origins.get(it.first_failure()?));
        (self.tell)(&steps::failure(shown, origin.map(String::as_str), program.source()))?;
        let inquiry = Inquiry { program, baseline, failure: shown };
        let (step, mut cause) = self.advise(&inquiry, &steps, finding)?;

        // A fix says more than a cause, which may take a compilation.
        let hopes_for_fix =
            !examiner.fix_time.is_zero() && program.source().is_some() && !examiner.is_for_table;
        if !hopes_for_fix && cause.is_none() {
            cause = self.tell_cause(&inquiry)?;
        }
        (self.tell)("\n")?;
        let is_quick = score.is_some() || self.is_quick_to_score(baseline)?;
        let early_score = is_quick.then(|| self.score(score, shown)).transpose()?;
        if let Some(saver) = saver {
            let pair = [("in", shown.input.as_bytes()), ("out", shown.expected.as_bytes())];
            (self.tell)(&single::saved(&saver.save("fail", &pair)?))?;
        }
        let failure = Failure { program, trial: shown, step };
        let found = examiner.mend(program.source(), Some(failure), saver, self.tell)?;
        if hopes_for_fix && cause.is_none() && !found.is_fix() {
            cause = self.tell_cause(&inquiry)?;
        }
        (self.tell)(&change::missing(&found))?;
        let score = early_score.map_or_else(|| self.score(None, shown), Ok)?;
        let cause = cause.as_ref().map_or_else(|| finding.summary(), single::brief);
        let mark = Mark::new(Standing::Judged(shown.verdict), cause);
        Ok(Mark { score: Some(score), step: Some(step), ..mark })
    }

    /// The steps and the hint, with any cause that a student needs in order to follow them.
    fn advise(
        &mut self,
        inquiry: &Inquiry,
        steps: &Steps,
        finding: &Finding,
    ) -> Result<(Step, Option<Cause>)> {
        let cause = diagnose::before_the_hint(inquiry)?;
        let is_format = cause.as_ref().is_some_and(|it| it.is_about_format);
        let list = match &steps.failed[..] {
            _ if is_format => steps::unreadable(),
            [] => steps::all_passed(finding),
            failed => steps::checklist(&steps.passed, failed),
        };
        let words =
            cause.as_ref().map(|it| single::cause(it, self.program.source())).unwrap_or_default();
        let mut hint =
            if is_format { Hint::on_format() } else { Hint::on(finding, self.program.problem) };
        if !is_format && finding.shown.cases != inquiry.failure.cases {
            hint.name_its_case(&finding.shown);
        }
        (self.tell)(&format!("\n{list}\n{words}{}", steps::hint(&hint, &finding.shown)))?;
        Ok((if is_format { Step::Io } else { finding.step }, cause))
    }

    fn tell_cause(&mut self, inquiry: &Inquiry) -> Result<Option<Cause>> {
        (self.examiner.progress)(say!("looking for the cause", "正在分析原因"), 0.0);
        let cause = diagnose::in_method(inquiry)?;
        cause
            .iter()
            .try_for_each(|cause| (self.tell)(&single::cause(cause, self.program.source())))?;
        Ok(cause)
    }

    /// By a few of the last tests, which are the hardest.
    fn is_quick_to_score(&self, baseline: &Baseline) -> Result<bool> {
        let (program, tests) = (self.program, &self.examiner.suite.tests);
        let share = QUICK_SCORE * program.cores as u32 / tests.len().max(1) as u32;
        for test in tests.iter().rev().take(TESTS_SAMPLED) {
            let trial = Trial::within(program, &test.cases, baseline.impatient(program))?;
            if trial.is_costly() || trial.cpu_time > share {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn score(&mut self, known: Option<Score>, shown: &Trial) -> Result<Score> {
        let is_idle = shown.has_waited() && !self.program.is_command;
        let cores = self.program.cores * if is_idle { WAITING_RUNS_PER_CORE } else { 1 };
        let score = known.map_or_else(|| self.examiner.score(self.program, cores), Ok)?;
        (self.tell)(&single::score(&score, self.examiner.suite, Some(shown)))?;
        Ok(score)
    }
}
