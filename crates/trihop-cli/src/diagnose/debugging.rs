//! Judges a program that prints debugging values by the answer among them. The report of the steps
//! then stays the same while the student compares those values with the right ones.

use std::sync::Arc;

use anyhow::Result;

use crate::cases::Case;
use crate::judge::Run;
use crate::submission::{Batch, Patience, Runs, Suite, Trial};
use crate::text::regex;

pub struct WithoutDebugLines<'a>(pub &'a dyn Runs);

impl Runs for WithoutDebugLines<'_> {
    fn suite(&self) -> &Suite {
        self.0.suite()
    }

    fn trial(&self, cases: &[Case], patience: Patience) -> Result<Trial> {
        let trial = self.0.trial(cases, patience)?;
        Ok(answer_alone(&trial).unwrap_or(trial))
    }

    fn run_together(&self, inputs: &[Vec<Case>], batch: Batch) -> Result<()> {
        self.0.run_together(inputs, batch)
    }

    fn at_once(&self) -> usize {
        self.0.at_once()
    }
}

pub fn is_wrong_among_debug_lines(trial: &Trial) -> bool {
    answer_alone(trial).is_some_and(|bare| !bare.has_passed() && bare.printed() != trial.printed())
}

/// The run as if it had printed only its YES or NO, and the first lone number after a YES.
fn answer_alone(trial: &Trial) -> Option<Trial> {
    let mut answers = regex!(r"(?ms)NO\s*$|YES\s*$.*?^-?\d+\s*$").find_iter(&trial.stdout);
    let is_plain = trial.ending.is_success() && trial.cases.len() == 1;
    let (answer, None) = (answers.next().filter(|_| is_plain)?, answers.next()) else {
        return None;
    };
    let mut words = answer.as_str().split_whitespace();
    let stdout = Vec::from_iter(words.next().into_iter().chain(words.last())).join("\n");
    let run = Run {
        cpu_time: trial.cpu_time,
        ..Run::unmeasured(trial.ending, stdout, &trial.expected())
    };
    Some(Trial { cases: trial.cases.clone(), run: Arc::new(run) })
}
