//! Many runs for the price of one start. A driver in the program's own language runs it again and
//! again, or runs its mutants, and compares the output itself. So a failure here is never a
//! verdict.
//!
//! The driver reads lines: the Java class to run; the stem of the files, if any; the number of
//! probes; for each probe its fuel, 1 if it is a gate, its input and its answer; and then the
//! mutants. `|` is a newline, and `*` ends an answer of which only the start counts. For each mutant
//! it prints a line with the mark of each `Probed`, which ends at the first gate after a failure.

mod driver;

use std::time::Duration;

use anyhow::Result;

use super::limits::Limits;
use super::program::Program;
use crate::cases::{Case, Framing};
pub use driver::Driver;

/// A driver that has run for this long is restarted at the mutant that it had reached. If it
/// finishes no mutant in a whole run, that mutant hangs.
const DRIVER_TIME: Duration = Duration::from_secs(2);
/// On Windows each probe of C or C++ is a new process, which a virus scanner may slow down.
const TIME_PER_PROBE: Duration = Duration::from_millis(if cfg!(windows) { 100 } else { 10 });
/// The turns of loops that a case may take. A right program needs a few times fewer.
const FUEL_FOR_SMALL: usize = 2_000;
const FUEL_FOR_LARGE: usize = 15_000;

/// An input for a driver.
#[derive(Clone)]
pub struct Probe {
    pub cases: Vec<Case>,
    /// Whether only YES or NO is judged.
    pub is_lenient: bool,
    /// If it or an earlier probe fails, the later ones are not run.
    pub is_gate: bool,
    pub fuel: usize,
    /// The input and the answer, as a driver reads them.
    lines: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Probed {
    Passed,
    Failed,
    OutOfFuel,
}

/// A program with a driver in it.
pub struct Harness<'a> {
    pub program: &'a Program<'a>,
    /// The class to run, in Java.
    pub class: &'a str,
    pub variables: &'a [(&'a str, &'a str)],
}

impl Probe {
    pub fn new(cases: Vec<Case>, framing: Framing, is_lenient: bool) -> Self {
        let fuel = |case: &Case| if case.is_modest() { FUEL_FOR_SMALL } else { FUEL_FOR_LARGE };
        let answer: String = cases.iter().map(Case::answer).collect();
        let answer = match answer.split_once('\n') {
            Some((word, _)) if is_lenient => format!("{word}*"),
            _ => answer.trim_end().replace('\n', "|"),
        };
        let lines = format!("{}\n{answer}\n", framing.input(&cases).replace('\n', "|"));
        Self { fuel: cases.iter().map(fuel).sum(), cases, is_lenient, is_gate: false, lines }
    }
}

impl Harness<'_> {
    /// The outcomes of each mutant, as far as it got. A mutant is the line that makes the driver
    /// run it. There are fewer results than mutants once `goes_on` says no.
    pub fn run(
        &self,
        mutants: &[&str],
        probes: &[Probe],
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<Vec<Probed>>> {
        let problem = self.program.problem;
        let stem = if problem.uses_files { &problem.name } else { "" };
        let mut heading = format!("{}\n{stem}\n{}\n", self.class, probes.len());
        for Probe { fuel, is_gate, lines, .. } in probes {
            heading += &format!("{fuel}\n{}\n{lines}", u8::from(*is_gate));
        }
        let Limits { bytes, output_bytes, .. } = self.program.limits;
        let limits =
            Limits::new(DRIVER_TIME + TIME_PER_PROBE * probes.len() as u32, bytes, output_bytes);
        let mut results = Vec::new();
        while results.len() < mutants.len() && goes_on() {
            let rest = &mutants[results.len()..];
            let job = format!("{heading}{}\n", rest.join("\n"));
            let reply = self.program.reply_to(&job, limits, self.variables)?;
            let whole_lines = reply.matches('\n').count().clamp(1, rest.len());
            results.extend(reply.split('\n').take(whole_lines).map(outcomes));
        }
        Ok(results)
    }
}

fn outcomes(line: &str) -> Vec<Probed> {
    let outcome = |mark: char| match mark {
        '+' => Some(Probed::Passed),
        '-' => Some(Probed::Failed),
        '~' => Some(Probed::OutOfFuel),
        _ => None,
    };
    line.chars().map_while(outcome).collect()
}
