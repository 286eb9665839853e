//! Taking a program through the steps.

use anyhow::Result;

use super::blame::{Group, blamed};
use super::finding::Finding;
use super::inquiry::Baseline;
use super::runner::Runner;
use crate::cases::{Case, Step};
use crate::judge::Warm;

#[derive(Default)]
pub struct Steps {
    pub passed: Vec<Step>,
    /// The step where the mistake seems to lie, and then the later ones that fail by themselves.
    pub failed: Vec<Finding>,
}

impl Steps {
    pub fn run(warm: &Warm, baseline: &Baseline) -> Result<Self> {
        let mut runner = Runner::new(warm, baseline);
        loop {
            let mut steps = Self::default();
            let known = steps.take_basic(&mut runner)?;
            // Later steps reuse cases that passed. With no YES among them, always NO would pass.
            if steps.passed.contains(&Step::Depth) {
                steps.take_later(&mut runner, known)?;
            }
            if runner.confirms(&mut steps.failed)? {
                return Ok(steps);
            }
        }
    }

    /// Returns the cases of the steps before the first that fails.
    fn take_basic(&mut self, runner: &mut Runner) -> Result<Vec<Case>> {
        let limit = runner.problem().limit();
        let inputs = Step::BASIC.map(|step| step.inputs(&[], &limit));
        runner.warm_up(inputs.concat())?;
        let groups = Step::BASIC.into_iter().zip(inputs).map(|(step, own)| runner.group(step, own));
        let groups: Vec<Group> = groups.collect::<Result<_>>()?;
        self.failed.extend(blamed(&groups).map(Finding::of));
        let sound = groups.iter().take_while(|group| group.failures.is_empty());
        self.passed.extend(sound.clone().filter(|it| !it.passed.is_empty()).map(|it| it.step));
        // The cases that are judged by the word alone come again in a later step.
        Ok(sound.filter(|it| !it.step.is_lenient()).flat_map(|it| it.passed.concat()).collect())
    }

    /// A later step gets its tick only if it could be tried on cases of every basic one.
    fn take_later(&mut self, runner: &mut Runner, mut known: Vec<Case>) -> Result<()> {
        let (problem, has_every_kind) = (runner.problem(), self.failed.is_empty());
        for step in Step::later(problem.framing) {
            let inputs = step.inputs(&known, &problem.limit());
            // What one case leaves to the next shows only in runs of their own.
            runner.warm_up(if step == Step::Several { Vec::new() } else { inputs.clone() })?;
            let group = runner.group(step, inputs)?;
            if group.failures.is_empty() {
                self.passed.extend((has_every_kind && !group.passed.is_empty()).then_some(step));
                known.extend(group.passed.concat().into_iter().filter(|_| step == Step::Negative));
                continue;
            }
            let mut finding = Finding::of(&group);
            if self.failed.is_empty() && matches!(step, Step::Large | Step::Long) {
                runner.narrow(&mut finding, &known)?;
                finding = runner.simpler_than(&finding)?.unwrap_or(finding);
                self.passed.retain(|step| *step != finding.step);
            }
            self.failed.push(finding);
            // Long climbs have large numbers too, so they would fail for the same reason.
            if step == Step::Large {
                break;
            }
        }
        Ok(())
    }
}
