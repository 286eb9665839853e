//! What must hold before a change is shown. The changed program is a submission like any other, on a
//! suite that adds the hardest cases. It must not pass by luck either: it has no new warning, and a
//! sanitizer sees nothing.

use std::time::Duration;

use anyhow::Result;
use trihop::IBig;

use super::rules::{Edit, original_line};
use super::{Evidence, Request};
use crate::cases::{self, Case, Generator, MODEST, Step};
use crate::diagnose;
use crate::judge::{Built, Concern, Crash, Fault, Program, Solution, Warning};
use crate::log::timed;
use crate::submission::{
    self, Patience, Runs, Stage, Submission, Suite, TooSlow, Trial, for_a_checked_run,
};
use crate::text::regex;

/// So many of the hardest cases run under the sanitizers too.
const HARDEST_WITH_CHECKS: usize = 24;
/// So many small cases are drawn to check part of a fix.
const DRAWN_FOR_A_PART: usize = 300;
/// A change that is too slow to check in this time is not shown.
const MOST_TIME: Duration = Duration::from_secs(if cfg!(windows) { 240 } else { 60 });

pub struct Validator<'a> {
    pub request: &'a Request<'a>,
    /// Those of the program before the change.
    pub warnings: Vec<Warning>,
    suite: Suite,
}

pub enum Validation {
    /// It is a fix, or it has a flaw.
    Passes(Evidence),
    /// It fails, but passes the case that was shown, its step, and the steps before.
    GetsFurther,
    Fails(Vec<Case>),
    /// It does not compile, or there was no time.
    Unproven,
}

impl<'a> Validator<'a> {
    pub fn new(request: &'a Request<'a>, program: &Program) -> Result<Self> {
        let warnings = program.build.iter().flat_map(Warning::all_of).collect();
        Ok(Self { request, warnings, suite: request.suite.for_a_fix()? })
    }

    /// Finding out whether it gets further takes hundreds of runs, so that is done only if a part will do.
    pub fn validate(&self, edits: &[Edit], may_be_part: bool) -> Result<Validation> {
        let _timer = timed("checking a change");
        (self.request.progress)(Stage::CheckingFix);
        let changed = Solution::Source(self.request.source.with_text(self.request.text(edits)));
        let judged =
            submission::with(&changed, &self.suite, self.request.cores, false, &|_| {}, |built| {
                let Built::Made(changed) = built else { return Ok(Validation::Unproven) };
                changed.give_up_after(MOST_TIME);
                self.judge(changed, edits, may_be_part)
            });
        judged.or_else(
            |error| if error.is::<TooSlow>() { Ok(Validation::Unproven) } else { Err(error) },
        )
    }

    fn judge(&self, changed: &Submission, edits: &[Edit], may_be_part: bool) -> Result<Validation> {
        let shown = self.request.failed.map(|(_, failure)| &failure.shown.cases[..]);
        let again = shown.map(|cases| changed.trial(cases, Patience::Thorough)).transpose()?;
        let failure = match again.filter(|trial| !trial.has_passed()) {
            None => changed.first_failure(&|_| {})?,
            still_failing => still_failing,
        };
        if let Some(Trial { cases, .. }) = failure {
            let is_further = may_be_part && self.is_further(changed)?;
            return Ok(if is_further { Validation::GetsFurther } else { Validation::Fails(cases) });
        }
        let original = |line| original_line(&self.request.source.text, edits, line);
        let fault = self.fault(changed)?.map(|it| (it.line, it.words));
        Ok(Validation::Passes(
            match fault.or_else(|| self.new_warning(&changed.program, &original)) {
                Some((line, words)) => Evidence::Flawed { line: original(line), words },
                None => Evidence::Fix {
                    cases: self.suite.count_in_tests() + self.suite.count_beyond_tests(),
                    remarks: diagnose::remarks(changed)?,
                },
            },
        ))
    }

    /// Where the step judges only YES or NO, a later mistake may still spoil the number.
    fn is_further(&self, changed: &Submission) -> Result<bool> {
        let shown = self.request.failed.map(|(_, it)| (it.step(), &it.shown.cases));
        let steps = self.suite.steps().iter().take_while(|it| it.0 <= self.request.step_to_pass());
        let inputs = steps.flat_map(|(step, inputs)| inputs.iter().map(|it| (Some(*step), it)));
        // A step has few cases of its own, and a wrong change may get through just those.
        let mut generator = Generator::new(0, &[]);
        let half: IBig = self.suite.problem.limit().min(MODEST.into()) / 2;
        let drawn = (0..DRAWN_FOR_A_PART).map(|_| generator.draw(&half).sorted().shifted(&half));
        // A case of a later step still serves to check the climb to the root.
        let checked = |case: Case| match Step::of(std::slice::from_ref(&case)) {
            step if step <= self.request.step_to_pass() => (step, vec![case]),
            _ => (Step::Root, vec![case.up_to_the_root()]),
        };
        let drawn = Vec::from_iter(drawn.map(checked));
        let inputs = inputs.chain(drawn.iter().map(|(step, cases)| (Some(*step), cases)));
        for (step, cases) in shown.into_iter().chain(inputs) {
            let is_lenient = step.is_none_or(Step::is_lenient);
            if !changed.trial(cases, Patience::Batched)?.passes(is_lenient) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A bad access or an overflow, on the longest paths or the largest numbers.
    fn fault(&self, changed: &Submission) -> Result<Option<Fault>> {
        let Some(checked) = changed.checked()? else { return Ok(None) };
        let source = checked.source().expect("it was built from one");
        let hardest = cases::hardest_cases(&self.suite.problem.limit()).take(HARDEST_WITH_CHECKS);
        let plain = [Case::sample(), Case::simplest(), Case::apart()];
        let mut is_slow = false;
        for cases in self.suite.in_runs(plain.into_iter().chain(hardest)) {
            // The checks are optional, so a machine that cannot run them has only seen nothing.
            let limits = for_a_checked_run(checked.limits, is_slow);
            let Ok(run) = checked.judge(&self.suite.exam(&cases), limits) else { break };
            // It may be fast only when optimised. The other cases are checked as far as they get.
            is_slow |= run.is_costly();
            // A sanitizer also objects to what works everywhere, such as shifting a negative number.
            let mut faults = Fault::all_in(&run.stderr, source).into_iter();
            if let Some(fault) = faults.find(|it| it.crash != Crash::Other) {
                return Ok(Some(fault));
            }
        }
        Ok(None)
    }

    fn new_warning(
        &self,
        changed: &Program,
        original: &dyn Fn(usize) -> usize,
    ) -> Option<(usize, String)> {
        let build = changed.build.as_ref()?;
        let is_new = |new: &Warning| {
            self.warnings
                .iter()
                .all(|old| (old.concern, old.line) != (new.concern, original(new.line)))
        };
        let matters = |warning: &Warning| match warning.concern {
            Concern::Narrowing => !build.source.line(warning.line).is_some_and(handles_digits),
            concern => concern != Concern::Oddity,
        };
        Warning::all_of(build)
            .into_iter()
            .filter(matters)
            .find(is_new)
            .map(|it| (it.line, it.words))
    }
}

/// A fast reader or writer narrows only single characters and digits, which fit any integer type.
fn handles_digits(line: &str) -> bool {
    regex!(r"\b(putchar|isdigit|isspace)\b|% *10\b").is_match(line)
}
