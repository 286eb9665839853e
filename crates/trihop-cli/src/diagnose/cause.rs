//! What a tool or an experiment saw go wrong in the run that is shown.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use trihop::IBig;

use super::{Blame, Failure, Manner, loops};
use crate::judge::{Concern, Crash, Fault, Verdict, Warning};
use crate::log::timed;
use crate::submission::{Allowance, Patience, Submission, Trial, for_a_checked_run};

/// A run is repeated this often, or for this long, to see whether its result varies.
const REPEATS: usize = 8;
const TIME_TO_REPEAT: Duration = Duration::from_millis(100);

#[derive(Clone, Serialize, Deserialize)]
pub enum Cause {
    NoMainClass,
    HugeGlobals {
        megabytes: u64,
    },
    FillsMemoryBeforeReading,
    EndlessLoop {
        line: usize,
        seconds: f64,
    },
    ReadsPastTheEnd {
        line: usize,
    },
    /// The answer is right modulo 2³². These lines were seen to overflow.
    WrapsAround {
        lines: Vec<usize>,
    },
    /// The first fault that was seen, and every line that had one of its kind.
    Fault {
        crash: Crash,
        words: String,
        lines: Vec<usize>,
    },
    Varies,
    /// The compiler warned that a function returns no value. No tool saw it go wrong in a run, so
    /// the warning is the only evidence.
    WarnedOfNoReturn {
        line: usize,
    },
    NeverReads,
}

/// The first cause for which there is evidence. None is sought if the program has a format mismatch
/// or sits waiting, since that already explains the failure.
pub fn cause(submission: &Submission, failure: &Failure) -> Result<Option<Cause>> {
    let _timer = timed("the cause");
    let shown = &failure.shown;
    let manner = match failure.blame {
        Blame::Format(_) | Blame::Nothing(Manner::Waits) => return Ok(None),
        Blame::Nothing(manner) => Some(manner),
        Blame::Method(_) => None,
    };
    if let Some(cause) = manner.and_then(|_| at_the_start(submission, shown)) {
        return Ok(Some(cause));
    }
    // `loops::endless` analyses the student's source, which may be anything at all. A panic there
    // is caught, so that the student still gets a verdict.
    let endless = panic::catch_unwind(AssertUnwindSafe(|| loops::endless(submission, shown)));
    if let Some(cause) = endless.unwrap_or(Ok(None))? {
        return Ok(Some(cause));
    }
    let faults = faults(submission, shown)?;
    let lines_of = |crash| faults.iter().filter(|it| it.crash == crash).map(|it| it.line).collect();
    Ok(match faults.first() {
        _ if wraps_around(shown) => Some(Cause::WrapsAround { lines: lines_of(Crash::Overflow) }),
        Some(Fault { crash, words, .. }) => {
            Some(Cause::Fault { crash: *crash, words: words.clone(), lines: lines_of(*crash) })
        }
        None if varies(submission, shown)? => Some(Cause::Varies),
        None => manner.and_then(|_| without_a_trace(submission, shown)),
    })
}

/// For a program that fails every case, and does not get as far as solving anything.
fn at_the_start(submission: &Submission, shown: &Trial) -> Option<Cause> {
    let program = &submission.program;
    match shown.verdict {
        Verdict::RuntimeError if shown.stderr.contains("ClassNotFoundException") => {
            Some(Cause::NoMainClass)
        }
        Verdict::MemoryLimit if program.declares_too_much() => {
            Some(Cause::HugeGlobals { megabytes: program.declared_bytes >> 20 })
        }
        Verdict::MemoryLimit if !shown.has_read && !program.rules.uses_files() => {
            Some(Cause::FillsMemoryBeforeReading)
        }
        _ => None,
    }
}

/// For a program that fails every case, though no tool saw anything happen.
fn without_a_trace(submission: &Submission, shown: &Trial) -> Option<Cause> {
    let program = &submission.program;
    let mut warnings = program.build.iter().flat_map(Warning::all_of);
    if let Some(Warning { line, .. }) = warnings.find(|it| it.concern == Concern::NoReturn) {
        return Some(Cause::WarnedOfNoReturn { line });
    }
    // These read without moving the file offset, which is our only sign that input was read.
    let reads_unseen =
        |text: &str| ["/dev/stdin", "mmap", "pread"].iter().any(|it| text.contains(it));
    let may_have_read = shown.has_read || program.source().is_some_and(|it| reads_unseen(&it.text));
    (!may_have_read && !program.rules.uses_files() && shown.stderr.is_empty())
        .then_some(Cause::NeverReads)
}

/// The faults in the run. They come from the program's own error output if it crashed with one, and
/// otherwise from running a build that has sanitizers or range checks.
fn faults(submission: &Submission, shown: &Trial) -> Result<Vec<Fault>> {
    let Some(source) = submission.program.source() else { return Ok(Vec::new()) };
    let own = Fault::all_in(&shown.stderr, source);
    if !own.is_empty() && !shown.ending.is_success() {
        return Ok(own);
    }
    let Some(checked) = submission.checked()? else { return Ok(Vec::new()) };
    let seen_in = |trial: &Trial| {
        let limits = for_a_checked_run(checked.limits, trial.verdict == Verdict::TimeLimit);
        // The checks are optional, so if this machine cannot run them, that counts as no faults and
        // not as an error.
        let run = checked.judge(&submission.suite.exam(&trial.cases), limits);
        run.map(|run| Fault::all_in(&run.stderr, source)).unwrap_or_default()
    };
    // A sanitizer also objects to code that works everywhere, such as shifting a negative number.
    // Such a fault is dropped unless the run crashed. So is a fault on a line that also has one in
    // a case that passes.
    let mut faults = seen_in(shown);
    faults.retain(|one| one.crash != Crash::Other || shown.verdict == Verdict::RuntimeError);
    if let Some(control) =
        submission.simplest()?.iter().find(|it| it.has_passed() && !faults.is_empty())
    {
        let usual = seen_in(control);
        faults.retain(|one| usual.iter().all(|other| other.line != one.line));
    }
    Ok(faults)
}

fn wraps_around(shown: &Trial) -> bool {
    let error = shown.claimed_jumps().zip(shown.culprit().distance()).map(|(a, b)| a - b);
    error.is_some_and(|error| !error.is_zero() && (error % (IBig::ONE << 32_usize)).is_zero())
}

/// Whether repeating the run gives a different result. A run that was stopped is not repeated,
/// since near a limit even a deterministic program may end differently each time.
fn varies(submission: &Submission, shown: &Trial) -> Result<bool> {
    let allowance = Allowance::of(TIME_TO_REPEAT);
    for _ in (0..REPEATS).take_while(|_| !shown.was_stopped() && allowance.is_left()) {
        let again = submission.repeat(&shown.cases, Patience::Exact)?;
        allowance.spend(again.time_taken());
        if again.verdict != shown.verdict || again.claimed_jumps() != shown.claimed_jumps() {
            return Ok(true);
        }
    }
    Ok(false)
}
