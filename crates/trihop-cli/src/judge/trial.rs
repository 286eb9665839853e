//! One run on some cases, and its verdict.

use std::time::Duration;

use anyhow::Result;
use trihop::IBig;

use super::crash::Crash;
use super::limits::{Excess, Limits};
use super::process::{Ending, bytes_of, decoded, excerpt_of};
use super::program::Program;
use super::{machine, os};
use crate::cases::{Case, Framing};

/// How much is kept of standard error, and of standard output beyond the right answer's length.
const EXCERPT_BYTES: u64 = 16 << 10;
/// A disk on which a program's write has failed has no room for this either.
const ROOM_TO_RUN: usize = 64 << 10;
/// No answer has more digits, and a longer number is slow to parse.
const MOST_DIGITS: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

#[derive(Clone)]
pub struct Trial {
    pub cases: Vec<Case>,
    pub input: String,
    pub expected: String,
    pub verdict: Verdict,
    pub ending: Ending,
    pub cpu_time: Duration,
    pub wall_time: Duration,
    /// Whether it moved the offset of standard input.
    pub has_read: bool,
    /// Excerpts, so that many trials of a program that floods take little memory.
    pub stdout: String,
    pub stderr: String,
    /// The names in its folder.
    pub files_left: Vec<String>,
}

impl Trial {
    pub fn run(program: &Program, cases: &[Case]) -> Result<Self> {
        Self::within(program, cases, program.limits)
    }

    pub fn within(program: &Program, cases: &[Case], limits: Limits) -> Result<Self> {
        Self::run_as(program, cases, program.problem.framing, limits)
    }

    /// A busy machine can push a run past a limit, so such a verdict must come twice.
    pub fn confirmed(program: &Program, cases: &[Case]) -> Result<Self> {
        let first = Self::run(program, cases)?;
        if first.is_costly() { Self::run(program, cases) } else { Ok(first) }
    }

    pub fn run_as(
        program: &Program,
        cases: &[Case],
        framing: Framing,
        mut limits: Limits,
    ) -> Result<Self> {
        let input = framing.input(cases);
        let expected: String = cases.iter().map(Case::answer).collect();
        limits.output_bytes = limits.output_bytes.max(2 * expected.len() as u64);
        let (execution, folder) = program.run(&input, limits)?;
        let mut stdout = bytes_of(&execution.stdout, 0, limits.output_bytes)?;
        let stderr = excerpt_of(&execution.stderr, EXCERPT_BYTES)?;
        let is_right = lines(&String::from_utf8_lossy(&stdout)) == lines(&expected);
        let verdict = verdict(execution.ending, is_right, &stderr);
        stdout.truncate(expected.len() + EXCERPT_BYTES as usize);

        if matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            folder.ensure_room(ROOM_TO_RUN)?;
        }
        let stdout = decoded(&stdout);
        if verdict != Verdict::Accepted {
            machine::check_run(&stdout).and(machine::check_run(&stderr))?;
            let is_cramped = verdict == Verdict::MemoryLimit && os::address_space() < limits.bytes;
            machine::bail_if_short(is_cramped.then_some("ulimit -v"))?;
        }
        Ok(Self {
            cases: cases.to_vec(),
            input,
            expected,
            verdict,
            ending: execution.ending,
            cpu_time: execution.cpu_time,
            wall_time: execution.wall_time,
            has_read: execution.has_read,
            stdout,
            stderr,
            files_left: folder.files()?,
        })
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it ran into the limit on time or memory, and so is slow to repeat.
    pub fn is_costly(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    pub fn was_stopped(&self) -> bool {
        self.is_costly() || self.verdict == Verdict::OutputLimit
    }

    /// Whether it was stopped after it had mostly waited, and not worked.
    pub fn has_waited(&self) -> bool {
        const WAITING_PART: u32 = 10;
        // Wine reports no CPU time at all, which says nothing.
        let is_measured = cfg!(unix) || !self.cpu_time.is_zero();
        self.verdict == Verdict::TimeLimit
            && is_measured
            && self.cpu_time < self.wall_time / WAITING_PART
    }

    /// If `is_lenient`, only YES or NO is judged.
    pub fn passes(&self, is_lenient: bool) -> bool {
        self.has_passed() || (is_lenient && self.has_right_word())
    }

    /// Whether it ended well, and began with the right one of YES and NO.
    pub fn has_right_word(&self) -> bool {
        self.ending.is_success() && self.printed().first() == lines(&self.expected).first()
    }

    /// The first case whose answer is wrong or missing, or else the last.
    pub fn culprit(&self) -> &Case {
        let mut printed = self.printed().into_iter();
        let missed = |case: &&Case| case.answer().lines().any(|line| printed.next() != Some(line));
        self.cases.iter().find(missed).unwrap_or(&self.cases[self.cases.len() - 1])
    }

    pub fn printed(&self) -> Vec<&str> {
        lines(&self.stdout)
    }

    pub fn denies_the_route(&self) -> bool {
        self.printed() == ["NO"] && self.culprit().is_reachable()
    }

    /// The number after `YES`, if that is all the output.
    pub fn claimed_jumps(&self) -> Option<IBig> {
        let ["YES", number] = self.printed()[..] else { return None };
        (number.len() < MOST_DIGITS).then(|| number.parse().ok())?
    }
}

fn verdict(ending: Ending, is_right: bool, stderr: &str) -> Verdict {
    match ending {
        Ending::Exceeded(Excess::Output) => Verdict::OutputLimit,
        Ending::Exceeded(Excess::Time) => Verdict::TimeLimit,
        Ending::Exceeded(Excess::Memory) => Verdict::MemoryLimit,
        _ if ending.is_success() && is_right => Verdict::Accepted,
        _ if ending.is_success() => Verdict::WrongAnswer,
        _ if Crash::named_in(stderr) == Crash::OutOfMemory => Verdict::MemoryLimit,
        _ => Verdict::RuntimeError,
    }
}

/// Output as the judges compare it: without CRLF, trailing spaces and final newlines.
pub fn lines(text: &str) -> Vec<&str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end).collect()
}
