//! One run of a program on one input, and its verdict.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::crash::Crash;
use super::limits::{Excess, Limits};
use super::process::{Ending, bytes_of, decoded, excerpt_of};
use super::program::Program;
use super::{machine, os};

/// How much is kept of standard error, and of standard output beyond the right answer's length.
const EXCERPT_BYTES: u64 = 16 << 10;
/// A disk on which a program's write has failed has no room for this either.
const ROOM_TO_RUN: usize = 64 << 10;

/// An input, and the output that it must get.
#[derive(Clone, Default, Hash)]
pub struct Exam {
    pub input: String,
    pub expected: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub verdict: Verdict,
    pub ending: Ending,
    pub cpu_time: Duration,
    pub wall_time: Duration,
    /// Whether it moved the offset of standard input.
    pub has_read: bool,
    /// Excerpts, so that many runs of a program that floods take little memory.
    pub stdout: String,
    pub stderr: String,
    /// The names in its folder.
    pub files_left: Vec<String>,
}

impl Program {
    pub fn judge(&self, Exam { input, expected }: &Exam, mut limits: Limits) -> Result<Run> {
        limits.output_bytes = limits.output_bytes.max(2 * expected.len() as u64);
        let (execution, folder) = self.run(input, limits)?;
        let mut stdout = bytes_of(&execution.stdout, 0, limits.output_bytes)?;
        let stderr = excerpt_of(&execution.stderr, EXCERPT_BYTES)?;
        let is_right = lines(&String::from_utf8_lossy(&stdout)) == lines(expected);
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
        Ok(Run {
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
}

impl Run {
    /// A run of which only the ending and the output are known.
    pub fn unmeasured(ending: Ending, stdout: String, expected: &str) -> Self {
        let verdict = verdict(ending, lines(&stdout) == lines(expected), "");
        let (cpu_time, wall_time, stderr, files_left) = Default::default();
        Self { verdict, ending, cpu_time, wall_time, has_read: true, stdout, stderr, files_left }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it ran into the limit on time or memory, and so is slow to repeat.
    pub fn is_costly(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    /// Whether it was stopped for its time, as against ending a little late.
    pub fn is_out_of_time(&self) -> bool {
        self.ending == Ending::Exceeded(Excess::Time)
    }

    /// Its CPU time, or the clock's if it only waited.
    pub fn time_taken(&self) -> Duration {
        if self.is_out_of_time() && (self.has_waited() || self.cpu_time.is_zero()) {
            self.wall_time
        } else {
            self.cpu_time
        }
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

    /// Whether both ended well with the same output, or neither ended well. A harness tells no more.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let [one, other] = [self, other].map(|run| run.ending.is_success().then(|| run.printed()));
        one == other
    }

    pub fn printed(&self) -> Vec<&str> {
        lines(&self.stdout)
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
