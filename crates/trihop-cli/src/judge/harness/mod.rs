//! Many runs for the price of one start. A driver in the program's own language runs it again and
//! again, or runs its mutants, and ends each run as the language's runtime would end the process.
//!
//! The driver reads lines: the Java class to run; the stem of the files, if any; the milliseconds that
//! a run may take; the number of checks; for each check its turns, 1 if it stops a failing mutant,
//! its input and its answer; and then the mutants. `|` stands for a newline, and `*` ends an answer of
//! which only the start counts. For each mutant the driver prints a line, with a word for each
//! `Outcome`.

mod driver;

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::limits::{Excess, Limits};
use super::process::{Ending, decoded, excerpt_of, execute};
use super::program::Program;
use super::run::Exam;
pub use driver::{Driver, Drivers};

/// A driver that has run for this long is restarted at the mutant that it had reached. If it
/// finishes no mutant in a whole run, that mutant hangs.
const DRIVER_TIME: Duration = Duration::from_secs(2);
/// On Windows each check of C or C++ is a new process, which a virus scanner may slow down.
const TIME_PER_CHECK: Duration = Duration::from_millis(if cfg!(windows) { 100 } else { 10 });

/// An exam, as a driver takes it.
#[derive(Clone)]
pub struct Check {
    /// How many turns of loops a run may make. They stand in for a clock, and are far cheaper.
    pub turns: usize,
    /// If it or an earlier check fails, the later ones are not run.
    pub stops_a_failure: bool,
    lines: String,
}

#[derive(Clone, PartialEq)]
pub enum Outcome {
    /// `+`
    Passed,
    /// `-`, and then what it printed instead, in hexadecimal.
    Printed(String),
    /// `!`
    Crashed,
    /// `~`: it used up its turns or its time, or printed too much to pass on.
    Stopped,
}

/// A program with a driver in it, or beside it.
#[derive(Clone)]
pub struct Harness {
    program: Arc<Program>,
    words: Vec<OsString>,
    variables: &'static [(&'static str, &'static str)],
    /// The class to run, in Java.
    class: String,
}

impl Check {
    pub fn new(Exam { input, expected }: &Exam, turns: usize, is_first_line_enough: bool) -> Self {
        let answer = match expected.split_once('\n') {
            Some((first, _)) if is_first_line_enough => format!("{first}*"),
            _ => expected.trim_end().replace('\n', "|"),
        };
        let lines = format!("{}\n{answer}\n", input.replace('\n', "|"));
        Self { turns, stops_a_failure: false, lines }
    }
}

impl Harness {
    /// The outcomes of each mutant, as far as it got. A mutant is the line that makes the driver
    /// run it. There are fewer results than mutants once `goes_on` says no.
    pub fn run(
        &self,
        mutants: &[&str],
        checks: &[Check],
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<Vec<Outcome>>> {
        let Limits { cpu_time, bytes, output_bytes, .. } = self.program.limits;
        let stem = self.program.rules.file_stem.as_deref().unwrap_or_default();
        // A real run needs the other half of its time for the start that is spared here.
        let most_millis = (cpu_time / 2).as_millis().max(1);
        let mut heading = format!("{}\n{stem}\n{most_millis}\n{}\n", self.class, checks.len());
        for Check { turns, stops_a_failure, lines } in checks {
            heading += &format!("{turns}\n{}\n{lines}", u8::from(*stops_a_failure));
        }
        let time = DRIVER_TIME + TIME_PER_CHECK * checks.len() as u32;
        let mut results = Vec::new();
        while results.len() < mutants.len() && goes_on() {
            let rest = &mutants[results.len()..];
            let job = format!("{heading}{}\n", rest.join("\n"));
            let reply = self.reply_to(&job, Limits::new(time, bytes, output_bytes), rest.len())?;
            let whole_lines = reply.matches('\n').count().clamp(1, rest.len());
            results.extend(reply.split('\n').take(whole_lines).map(outcomes));
        }
        Ok(results)
    }

    fn reply_to(&self, job: &str, limits: Limits, mutants: usize) -> Result<String> {
        let folder = self.program.scratch.inner()?;
        let mut command = self.program.command_for(&self.words, &folder);
        let run =
            execute(command.envs(self.variables.iter().copied()), job, None, limits, &folder)?;
        // There is no telling which of a program's runs took the memory.
        if run.ending == Ending::Exceeded(Excess::Memory) && mutants == 1 {
            return Ok(String::new());
        }
        Ok(excerpt_of(&run.stdout, limits.output_bytes)?)
    }
}

fn outcomes(line: &str) -> Vec<Outcome> {
    let outcome = |word: &str| match word.strip_suffix(' ')? {
        "+" => Some(Outcome::Passed),
        "!" => Some(Outcome::Crashed),
        "~" => Some(Outcome::Stopped),
        word => {
            let digits = word.strip_prefix('-')?;
            let byte = |at: usize| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
            let bytes: Option<Vec<u8>> = (0..digits.len()).step_by(2).map(byte).collect();
            Some(Outcome::Printed(decoded(&bytes?)))
        }
    };
    line.split_inclusive(' ').map_while(outcome).collect()
}
