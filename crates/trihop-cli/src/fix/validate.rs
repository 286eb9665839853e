//! What must hold before a change is shown. It is built and run as a judge would, and it must not
//! pass by luck: no new warning, and nothing for a sanitizer to see.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::edit::{Edit, original_line};
use super::{Change, Evidence, Request};
use crate::cases::{self, Case, Step};
use crate::judge::harness::Probe;
use crate::judge::{Concern, Crash, Program, Sighting, Trial, Warm, Warning};
use crate::parallel;
use crate::search::{self, Suite};
use crate::text::{regex, say};

/// The hardest cases that a fix must pass, and how many of them run under the sanitizers too.
const HARDEST: usize = 400;
const HARDEST_WITH_CHECKS: usize = 24;
/// A change that is too slow to check in this time is not shown.
const MOST_TIME: Duration = Duration::from_secs(if cfg!(windows) { 240 } else { 60 });
const NO_FLAGS: [&str; 0] = [];

pub struct Validator<'a> {
    pub request: &'a Request<'a>,
    /// The program before the change.
    pub program: &'a Program<'a>,
}

pub enum Validation {
    /// It is a fix, or it has a flaw.
    Passes(Change),
    Fails(Vec<Case>),
    /// It does not compile, or there was no time.
    Unproven,
}

impl Validator<'_> {
    pub fn validate(&self, edits: &[Edit]) -> Result<Validation> {
        let Request { source, suite, failure, .. } = *self.request;
        let (text, original) =
            (&self.request.text(edits), |line| original_line(source, edits, line));
        self.tell(0.0);
        let (fixed, sighting) =
            parallel::both(|| self.program.rebuilt(text, &NO_FLAGS), || self.sighting(text));
        let Some(fixed) = fixed? else { return Ok(Validation::Unproven) };

        // Neither `-i` nor a small `--count` makes the check weaker.
        let mut usual = Suite::new(suite.problem, Vec::new(), None);
        usual.random = usual.random.max(suite.random);
        let package = if suite.is_given() { suite.problem.tests()? } else { Vec::new() };
        let tests = suite.tests.iter().chain(&package).map(|test| test.cases.clone());
        let real: Vec<_> =
            failure.map(|it| it.trial.cases.clone()).into_iter().chain(tests).collect();
        let limit = suite.problem.limit();
        let steps = Step::BASIC.iter().flat_map(|step| step.inputs(&[], &limit)).flatten();
        let more: Vec<Case> = steps.chain(cases::hardest_cases(&limit).take(HARDEST)).collect();
        let total = real.concat().len() + usual.case_count() + more.len();

        let began = Instant::now();
        let is_in_time = |_: &Vec<Case>| began.elapsed() < MOST_TIME;
        let tell = |passed: usize| self.tell(passed as f64 / total as f64);
        let further = usual.in_runs(more.into_iter()).chain(usual.further_runs());
        let real = real.into_iter().take_while(is_in_time);
        let defeat = match search::first_failure(&Warm::never(&fixed), real, &tell)? {
            None => {
                search::first_failure(&Warm::new(&fixed), further.take_while(is_in_time), &tell)?
            }
            defeat => defeat,
        };
        let warning = || self.new_warning(&fixed, text, &original);
        let evidence = match (defeat, sighting?.map(|it| (it.line, it.words)).or_else(warning)) {
            (Some(trial), _) => return Ok(Validation::Fails(trial.cases)),
            _ if began.elapsed() >= MOST_TIME => return Ok(Validation::Unproven),
            (_, Some((line, words))) => Evidence::Flawed { line: original(line), words },
            _ => Evidence::Fix { cases: total },
        };
        Ok(Validation::Passes(Change { edits: edits.to_vec(), evidence }))
    }

    fn tell(&self, share: f64) {
        (self.request.progress)(say!("checking a fix", "正在检验一种改法"), share)
    }

    /// How many of the probes the text really passes before it fails one. 0 if there is no telling.
    pub fn passes_in_turn(&self, text: &str, probes: &[Probe]) -> Result<usize> {
        self.tell(0.0);
        let Some(changed) = self.program.rebuilt(text, &NO_FLAGS)? else { return Ok(0) };
        let began = Instant::now();
        let in_time = probes.iter().take_while(|_| began.elapsed() < MOST_TIME);
        let passes =
            |probe: &Probe| Ok(Trial::run(&changed, &probe.cases)?.passes(probe.is_lenient));
        let results = parallel::map_until(changed.cores, in_time, passes, |it: &Result<bool>| {
            !matches!(it, Ok(true))
        });
        let passed =
            results.into_iter().collect::<Result<Vec<_>>>()?.into_iter().filter(|it| *it).count();
        Ok(if began.elapsed() < MOST_TIME { passed } else { 0 })
    }

    /// A bad access or an overflow, on the longest paths or the largest numbers.
    fn sighting(&self, text: &str) -> Result<Option<Sighting>> {
        let Some(checked) = self.program.with_checks(text)? else { return Ok(None) };
        let source = checked.source().expect("it was built from one");
        let hardest = cases::hardest_cases(&checked.problem.limit()).take(HARDEST_WITH_CHECKS);
        let plain = [Case::sample(), Case::simplest(), Case::apart()];
        let mut limits = checked.limits;
        for cases in self.request.suite.in_runs(plain.into_iter().chain(hardest)) {
            let trial = Trial::within(&checked, &cases, limits)?;
            // Only an optimiser may have made it fast. The other cases are checked as far as they get.
            if trial.is_costly() {
                limits = limits.for_a_slow_check();
            }
            let mut sightings = Sighting::all_in(&trial.stderr, source).into_iter();
            // A sanitizer also objects to what works everywhere, such as shifting a negative number.
            if let Some(seen) = sightings.find(|it| it.crash != Crash::Other) {
                return Ok(Some(seen));
            }
        }
        Ok(None)
    }

    fn new_warning(
        &self,
        fixed: &Program,
        text: &str,
        original: &dyn Fn(usize) -> usize,
    ) -> Option<(usize, String)> {
        let old = Warning::all_of(self.program.build.as_ref()?);
        let is_new = |new: &Warning| {
            old.iter().all(|old| (old.concern, old.line) != (new.concern, original(new.line)))
        };
        let matters = |warning: &Warning| match warning.concern {
            Concern::Narrowing => !text.lines().nth(warning.line - 1).is_some_and(handles_digits),
            concern => concern != Concern::Oddity,
        };
        let warnings = Warning::all_of(fixed.build.as_ref()?).into_iter();
        warnings.filter(matters).find(is_new).map(|it| (it.line, it.words))
    }
}

/// Hand-made input and output pass single characters about, which fit any integer type.
fn handles_digits(line: &str) -> bool {
    regex!(r"\b(putchar|isdigit|isspace)\b|% *10\b").is_match(line)
}
