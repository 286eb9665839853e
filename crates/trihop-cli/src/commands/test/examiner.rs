//! `trihop test` in outline: build a solution, find a failure, score it, and mend or explain it.

use std::time::Duration;

use anyhow::Result;

use super::saver::Saver;
use crate::diagnose::{self, Inquiry};
use crate::fix;
use crate::judge::{Program, Solution, Verdict};
use crate::mark::{Mark, Score, Standing};
use crate::progress::{Progress, Stage};
use crate::report::{self, single};
use crate::search::{self, Failure, Suite};

/// Takes each part of a report as soon as it is known.
type Tell<'a> = &'a mut dyn FnMut(&str) -> Result<()>;

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub suite: &'a Suite<'a>,
    pub cores: usize,
    pub fix_time: Duration,
    pub progress: Progress<'a>,
}

impl Examiner<'_> {
    /// An error is a fault of the machine, and never of the solution.
    pub fn examine(&self, solution: &Solution, saver: Option<&Saver>, tell: Tell) -> Result<Mark> {
        (self.progress)(Stage::Compiling, 0.0);
        let program = match solution.build(self.suite.problem, self.cores)? {
            Ok(program) => program,
            Err(complaint) => {
                tell(&single::compile_error(
                    &complaint,
                    &diagnose::on_compile_error(solution, &complaint),
                ))?;
                return Ok(self.mark(Standing::CompileError, single::first_error(&complaint)));
            }
        };
        (self.progress)(Stage::Scoring, 0.0);
        let score = Score::run(&program, &self.suite.tests, &|_| {})?;
        let failure = match search::run(&program, self.suite, self.progress)? {
            Ok(mut passed) => {
                passed.slowest = passed.slowest.max(score.slowest());
                let remarks = diagnose::on_accepted(&program, &passed)?;
                tell(&single::accepted(self.suite, &remarks))?;
                let remark = remarks.into_iter().next().unwrap_or_default();
                let failed = score.first_failure().map(|test| score.outcomes[test].verdict);
                let standing = Standing::Judged(failed.unwrap_or(Verdict::Accepted));
                return Ok(Mark { standing, score: Some(score), cause: remark });
            }
            Err(failure) => failure,
        };
        tell(&single::failure(&failure, program.source(), self.suite.shown_seed()))?;
        let tell_more = &mut |part: &str| tell(&format!("\n{part}"));
        let trial = &failure.trial;
        if let Some(saver) = saver {
            let pair = [("in", trial.input.as_bytes()), ("out", trial.expected.as_bytes())];
            tell_more(&single::saved(&saver.save("fail", &pair)?))?;
        }
        if score.outcomes.len() > 1 {
            tell_more(&single::score(&score, self.suite))?;
        }
        let cause = self.explain(&program, &failure, saver, tell_more)?;
        Ok(Mark { standing: Standing::Judged(trial.verdict), score: Some(score), cause })
    }

    /// The mark of a solution that could run no test.
    pub fn mark(&self, standing: Standing, cause: String) -> Mark {
        let score = Score::default();
        Mark { standing, score: (standing != Standing::NotTested).then_some(score), cause }
    }

    /// A fix makes any guess needless. Returns a line for the class's table.
    fn explain(
        &self,
        program: &Program,
        failure: &Failure,
        saver: Option<&Saver>,
        tell: Tell,
    ) -> Result<String> {
        (self.progress)(Stage::Diagnosing, 0.0);
        let inquiry = Inquiry::new(program, failure)?;
        let in_setup = diagnose::in_setup(&inquiry)?;
        if let Some(cause) = &in_setup {
            tell(&single::cause(cause, program.source()))?;
        }
        let change =
            fix::search(program, &failure.trial, self.suite, self.fix_time, self.progress)?;
        if let Some(change) = &change {
            tell(&report::change::full(change))?;
        }
        let fix = change.filter(fix::Change::is_fix);
        if let Some((fix, saver)) = fix.as_ref().zip(saver) {
            let extension = fix.after.language.extensions[0];
            tell(&single::saved(&saver.save("fix", &[(extension, &fix.after.bytes())])?))?;
        }
        let cause = match (in_setup, fix) {
            (Some(cause), _) => cause,
            (None, Some(fix)) => return Ok(report::change::brief(&fix)),
            (None, None) => {
                (self.progress)(Stage::Diagnosing, 0.0);
                let cause = diagnose::in_method(&inquiry)?;
                tell(&single::cause(&cause, program.source()))?;
                cause
            }
        };
        Ok(single::brief(cause.lines.first().copied(), &cause.title))
    }
}
