//! Running a program on the cases of each step.

use std::collections::HashMap;

use anyhow::Result;
use trihop::IBig;

use super::blame::{Group, blamed};
use super::finding::Finding;
use super::inquiry::Baseline;
use crate::cases::{Case, MODEST, Step};
use crate::judge::{Limits, Trial, Warm};
use crate::parallel;

/// A step is given up after this many runs that had to be stopped. Until then, a plain wrong answer
/// may turn up, which teaches more.
const MOST_STOPPED: usize = 5;
/// So many runs go on between two counts of those, on any number of cores.
const RUN_TOGETHER: usize = 6;

#[derive(Default)]
pub struct Steps {
    pub passed: Vec<Step>,
    /// The step where the mistake seems to lie, and then the later ones that fail by themselves.
    pub failed: Vec<Finding>,
    /// Whether any run reached a limit, so that the tests will be slow.
    pub has_hung: bool,
}

struct Runner<'a, 'p> {
    warm: &'a Warm<'p>,
    /// A run that passes these limits is only suspected of hanging.
    impatient: Limits,
    /// The inputs on which it has hung under the real limits. After the first, suspicion is enough
    /// for all but a case that is shown.
    hangs: Vec<Trial>,
    /// `None` for an input that passed when warm.
    trials: HashMap<Vec<Case>, Option<Trial>>,
}

impl Steps {
    pub fn run(warm: &Warm, baseline: &Baseline) -> Result<Self> {
        let (problem, impatient) = (warm.program.problem, baseline.impatient(warm.program));
        let hangs = baseline.trials().into_iter().filter(|it| it.is_costly()).cloned().collect();
        let mut runner = Runner { warm, impatient, hangs, trials: HashMap::new() };
        let limit = problem.limit();
        runner.warm_up(Step::BASIC.iter().flat_map(|step| step.inputs(&[], &limit)))?;
        let basic = Step::BASIC.map(|step| runner.group(step, step.inputs(&[], &limit)));
        let basic: Vec<Group> = basic.into_iter().collect::<Result<_>>()?;

        let (mut steps, mut known) = (Self::default(), Vec::new());
        for group in basic.iter().take_while(|group| group.failures.is_empty()) {
            steps.passed.extend((!group.passed.is_empty()).then_some(group.step));
            // Cases that are judged by the word alone come again in a later step.
            known.extend(
                group.passed.iter().flatten().filter(|_| group.step != Step::Root).cloned(),
            );
        }
        if let Some(group) = blamed(&basic) {
            steps.passed.retain(|step| *step < group.step);
            steps.failed.extend(runner.confirmed(Finding::of(group))?);
        }
        let is_sound = steps.failed.is_empty();
        // With only NO to build on, a program that gives up would pass the later steps.
        for step in Step::later(problem.framing)
            .filter(|_| steps.passed.contains(&Step::Depth))
            .collect::<Vec<_>>()
        {
            let inputs = step.inputs(&known, &limit);
            runner.warm_up(inputs.iter().cloned())?;
            let group = runner.group(step, inputs)?;
            if group.failures.is_empty() {
                steps.passed.extend((is_sound && !group.passed.is_empty()).then_some(step));
                known.extend(group.passed.into_iter().flatten().filter(|_| step == Step::Negative));
            } else if let Some(mut finding) = runner.confirmed(Finding::of(&group))? {
                if steps.failed.is_empty() && matches!(step, Step::Large | Step::Long) {
                    runner.narrow(&mut finding, &known)?;
                }
                steps.failed.push(finding);
            }
            // Long climbs have large numbers too.
            if steps.failed.last().is_some_and(|it| it.step == Step::Large) {
                break;
            }
        }
        Ok(Self { has_hung: !runner.hangs.is_empty(), ..steps })
    }
}

impl Runner<'_, '_> {
    /// A program that starts quickly gets real runs, which show more, such as an unset variable.
    fn warm_up(&mut self, inputs: impl Iterator<Item = Vec<Case>>) -> Result<()> {
        let inputs: Vec<_> = inputs.filter(|_| self.warm.program.starts_slowly()).collect();
        if !inputs.is_empty() {
            let results = inputs.iter().zip(self.warm.passes(&inputs, false)?);
            self.trials.extend(results.filter(|it| it.1).map(|(cases, _)| (cases.clone(), None)));
        }
        Ok(())
    }

    fn group(&mut self, step: Step, inputs: Vec<Vec<Case>>) -> Result<Group> {
        let mut group = Group { step, passed: Vec::new(), failures: Vec::new() };
        for some in inputs.chunks(RUN_TOGETHER) {
            let new = some.iter().filter(|cases| !self.trials.contains_key(*cases));
            let run = |cases: &Vec<Case>| self.run_impatiently(cases);
            for trial in parallel::map_until(self.warm.program.cores, new, run, Result::is_err) {
                let trial = trial?;
                let trial = if self.hangs.is_empty() { self.patiently(trial)? } else { trial };
                self.trials.insert(trial.cases.clone(), Some(trial));
            }
            let fails =
                |it: &&Trial| !(it.has_passed() || step.is_lenient() && it.has_right_word());
            for cases in some {
                match self.trials[cases].as_ref().filter(fails) {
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

    fn run_impatiently(&self, cases: &[Case]) -> Result<Trial> {
        Trial::run_as(self.warm.program, cases, self.warm.program.problem.framing, self.impatient)
    }

    /// The same run under the real limits, if those could end it otherwise.
    fn patiently(&mut self, trial: Trial) -> Result<Trial> {
        let program = self.warm.program;
        if let Some(hang) = self.hangs.iter().find(|hang| hang.cases == trial.cases) {
            return Ok(hang.clone());
        }
        if !trial.is_costly() {
            return Ok(trial);
        }
        let trial = Trial::run(program, &trial.cases)?;
        match trial.is_costly() {
            true => self.hangs.push(trial.clone()),
            false => self.impatient = program.limits.impatient(trial.cpu_time, trial.wall_time),
        }
        Ok(trial)
    }

    fn confirmed(&mut self, finding: Finding) -> Result<Option<Finding>> {
        let shown = self.patiently(finding.shown)?;
        Ok((!shown.has_passed()).then_some(Finding { shown, ..finding }))
    }

    /// Finds the size at which the case that is shown begins to fail.
    fn narrow(&mut self, finding: &mut Finding, known: &[Case]) -> Result<()> {
        let step = finding.step;
        let (mut passing, mut failing) =
            (IBig::from(MODEST - 1), self.warm.program.problem.limit());
        let place = step.inputs(known, &failing).iter().position(|it| *it == finding.shown.cases);
        while let Some(place) =
            place.filter(|_| &failing - &passing > IBig::ONE && !finding.shown.is_costly())
        {
            let middle: IBig = (&passing + &failing) / 2;
            let trial = self.run_impatiently(&step.inputs(known, &middle)[place])?;
            if trial.is_costly() {
                break;
            } else if trial.has_passed() {
                (passing, finding.last_right) = (middle, trial.cases.into_iter().next());
            } else {
                (failing, finding.shown) = (middle, trial);
            }
        }
        Ok(())
    }
}
