//! Running the steps' cases soon, also if the program is slow to start or keeps hanging.

use std::collections::HashMap;

use anyhow::Result;
use trihop::IBig;

use super::blame::Group;
use super::finding::Finding;
use super::inquiry::Baseline;
use crate::cases::{Case, Framing, Generator, LEAST_OVERFLOW, MODEST, SMALL, Step};
use crate::judge::{Limits, Trial, Warm};
use crate::problem::Problem;
use crate::{parallel, search};

/// A step is given up after this many runs that had to be stopped. Until then, a plain wrong answer
/// may turn up, which teaches more.
const MOST_STOPPED: usize = 5;
/// So many runs go on between two counts of those, on any number of cores.
const RUN_TOGETHER: usize = 6;
/// How many cases are tried for a rare mistake, and within what limit if large ones pass.
const DRAWN: usize = 200;
const MIDDLING: u8 = 100;
/// Any search of all positions gets this far.
const FEW_JUMPS: u8 = 8;

pub struct Runner<'a, 'p> {
    warm: &'a Warm<'p>,
    /// A run that exceeds these limits is only suspected of hanging.
    impatient: Limits,
    /// The runs that hung under the real limits. After the first, a suspected hang counts as one,
    /// unless a suspicion has proved wrong. A case that is shown always gets the real limits.
    hangs: Vec<Trial>,
    has_suspected_wrongly: bool,
    /// `None` for an input that passed when warm.
    trials: HashMap<Vec<Case>, Option<Trial>>,
}

impl<'a, 'p> Runner<'a, 'p> {
    pub fn new(warm: &'a Warm<'p>, baseline: &Baseline) -> Self {
        let hangs = baseline.trials().into_iter().filter(|it| it.is_costly()).cloned().collect();
        let impatient = baseline.impatient(warm.program);
        Self { warm, impatient, hangs, has_suspected_wrongly: false, trials: HashMap::new() }
    }

    pub fn problem(&self) -> &'p Problem {
        self.warm.program.problem
    }

    /// Marks inputs as passed without a process for each, where it can. A program that starts
    /// quickly and takes one case gets real runs, which show more, such as an unset variable.
    pub fn warm_up(&mut self, inputs: Vec<Vec<Case>>) -> Result<()> {
        let program = self.warm.program;
        let shares_runs = program.problem.framing != Framing::Single && self.hangs.is_empty();
        let passes = match inputs.len() {
            0 => Vec::new(),
            count if shares_runs && Trial::run(program, &inputs.concat())?.has_passed() => {
                vec![true; count]
            }
            _ if program.starts_slowly() => self.warm.passes(&inputs, false)?,
            _ => Vec::new(),
        };
        let passed = inputs.into_iter().zip(passes).filter(|(_, has_passed)| *has_passed);
        self.trials.extend(passed.map(|(cases, _)| (cases, None)));
        Ok(())
    }

    pub fn group(&mut self, step: Step, inputs: Vec<Vec<Case>>) -> Result<Group> {
        let (program, mut group) =
            (self.warm.program, Group { step, passed: Vec::new(), failures: Vec::new() });
        for some in inputs.chunks(RUN_TOGETHER) {
            let new = some.iter().filter(|cases| !self.trials.contains_key(*cases));
            let run = |cases: &Vec<Case>| Trial::within(program, cases, self.impatient);
            for trial in parallel::map_until(program.cores, new, run, Result::is_err) {
                let is_doubtful = self.hangs.is_empty() || self.has_suspected_wrongly;
                let trial = if is_doubtful { self.patiently(trial?)? } else { trial? };
                self.trials.insert(trial.cases.clone(), Some(trial));
            }
            for cases in some {
                match self.trials[cases].as_ref().filter(|it| !it.passes(step.is_lenient())) {
                    Some(trial) => group.failures.push(trial.clone()),
                    None => group.passed.push(cases.clone()),
                }
            }
            if group.failures.iter().filter(|trial| trial.was_stopped()).count() >= MOST_STOPPED {
                break;
            }
        }
        Ok(group)
    }

    /// Whether each case that is to be shown for a hang does hang. If not, the steps must be taken
    /// again, and then no suspicion is believed.
    pub fn confirms(&mut self, findings: &mut [Finding]) -> Result<bool> {
        for finding in findings.iter_mut().filter(|finding| finding.shown.is_costly()) {
            finding.shown = self.patiently(finding.shown.clone())?;
            if !finding.shown.is_costly() {
                self.has_suspected_wrongly = true;
                self.trials.retain(|_, trial| !trial.as_ref().is_some_and(Trial::is_costly));
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The same run under the real limits, if those could end it otherwise.
    fn patiently(&mut self, trial: Trial) -> Result<Trial> {
        let program = self.warm.program;
        if !trial.is_costly() {
            return Ok(trial);
        }
        if let Some(hang) = self.hangs.iter().find(|hang| hang.cases == trial.cases) {
            return Ok(hang.clone());
        }
        let trial = Trial::run(program, &trial.cases)?;
        match trial.is_costly() {
            true => self.hangs.push(trial.clone()),
            false => self.impatient = program.limits.impatient(trial.cpu_time, trial.wall_time),
        }
        Ok(trial)
    }

    /// Finds the limit at which the case that is shown begins to fail.
    pub fn narrow(&self, finding: &mut Finding, known: &[Case]) -> Result<()> {
        let (mut passing, mut failing) = (IBig::from(MODEST - 1), self.problem().limit());
        let place =
            finding.step.inputs(known, &failing).iter().position(|it| *it == finding.shown.cases);
        let Some(place) = place.filter(|_| !finding.shown.is_costly()) else { return Ok(()) };
        while &failing - &passing > IBig::ONE {
            let middle: IBig = (&passing + &failing) / 2;
            let cases = &finding.step.inputs(known, &middle)[place];
            let trial = Trial::within(self.warm.program, cases, self.impatient)?;
            if trial.is_costly() {
                break;
            } else if trial.has_passed() {
                (passing, finding.last_right) = (middle, cases.first().cloned());
            } else {
                failing = middle;
                finding.show(trial);
            }
        }
        Ok(())
    }

    /// A case that fails long before any type is too narrow may have hit on a rare mistake in a basic
    /// step. If so, some case fails that is neither large nor long.
    pub fn simpler_than(&self, Finding { step, shown, .. }: &Finding) -> Result<Option<Finding>> {
        if shown.is_costly() || shown.culprit().magnitude() >= LEAST_OVERFLOW.into() {
            return Ok(None);
        }
        let limit =
            self.problem().limit().min(if *step == Step::Long { MIDDLING } else { SMALL }.into());
        let mut generator = Generator::new(0, &[]);
        let drawn = (0..DRAWN).map(|_| vec![generator.draw(&limit).sorted()]);
        // A search that gives up says NO on any route of some length, and that is no rare mistake.
        let may_give_up = shown.denies_the_route();
        let is_near = |case: &Case| case.distance().is_some_and(|it| it <= FEW_JUMPS.into());
        let is_fair = |cases: &Vec<Case>| {
            Step::of(cases) != Step::Long && (!may_give_up || is_near(&cases[0]))
        };
        let failure = search::first_failure(self.warm, drawn.filter(is_fair), &|_| {})?;
        let Some(failure) = failure else { return Ok(None) };
        let shown = search::shrink(self.warm.program, failure, false)?;
        let step = Step::needed_by(shown.culprit());
        Finding::alone(self.warm.program, shown, step).map(Some)
    }
}
