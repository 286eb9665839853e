//! How long a run is waited for. Every time-out of `trihop test` is decided here.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;

use super::Batch;
use crate::cases::Case;
use crate::code::Syntax;
use crate::judge::{Limits, Program, Run, Verdict};

/// A time is close if it differs from the limit by less than one part in this many.
pub const CLOSE_PART: u32 = 10;
/// How often a right answer that comes a little late is run again.
const REPEATS: usize = 2;
/// Filling memory takes time too. In a report, memory should be the verdict even on a slow machine.
const TIME_LIMITS_TO_FILL: u32 = 3;
/// A quick run gets twice the usual time, and this much more.
const LEEWAY: Duration = Duration::from_millis(30);
/// A sanitizer sees a fault long before a slow program would end.
const TIME_TO_SEE_A_FAULT: Duration = Duration::from_millis(150);
/// The turns of loops that a case may take in a harness. A right program needs a few times fewer.
const TURNS_FOR_SMALL: usize = 2_000;
const TURNS_FOR_LARGE: usize = 15_000;

/// Each is surer than the one before, and may cost more.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub enum Patience {
    /// A run among many, in a harness or in one input, will do. Failing that, a quick one.
    Batched,
    /// A real run. It is stopped once it takes far longer than usual, and is then only suspected of
    /// being too slow.
    Quick,
    /// A real run under the problem's limits, which decides a test's points.
    Exact,
    /// The same for a failure that is shown. It may run on if it is about to fill its memory.
    Thorough,
}

/// The limits of one program, and what its runs usually take.
pub struct Pace {
    real: Limits,
    cpu_time: Duration,
    wall_time: Duration,
}

impl Pace {
    pub fn of(program: &Program) -> Self {
        let start = time_to_start(program);
        Self { real: program.limits, cpu_time: start, wall_time: start }
    }

    /// From now on, a run should take about as long as the slowest of these that ended by itself.
    pub fn expect<'a>(&mut self, runs: impl Iterator<Item = &'a Run>) {
        if let Some(slowest) = runs.filter(|run| !run.is_costly()).max_by_key(|run| run.cpu_time) {
            (self.cpu_time, self.wall_time) = (slowest.cpu_time, slowest.wall_time);
        }
    }

    /// For a run that was suspected wrongly. The times at least double, so that cannot happen often.
    pub fn allow_for(&mut self, run: &Run) {
        self.cpu_time = run.cpu_time.max(2 * self.cpu_time + LEEWAY).min(self.real.cpu_time);
        self.wall_time = run.wall_time.max(2 * self.wall_time + LEEWAY).min(self.real.wall_time);
    }

    pub fn limits(&self, patience: Patience) -> Limits {
        // A run that is stopped at the limit does not show whether it was about to end.
        let limit = self.real.cpu_time;
        let exact = Limits { cpu_time: limit + limit / CLOSE_PART, ..self.real };
        match patience {
            Patience::Batched | Patience::Quick => quick(exact, self.cpu_time, self.wall_time),
            Patience::Exact => exact,
            Patience::Thorough => Limits { time_to_fill: limit * TIME_LIMITS_TO_FILL, ..exact },
        }
    }
}

/// More than a program needs that does nothing.
pub fn time_to_start(program: &Program) -> Duration {
    Duration::from_millis(match program.source().map(|source| source.language.syntax) {
        Some(Syntax::Java) => 400,
        Some(Syntax::Python) => 80,
        _ => 30,
    })
}

fn quick(most: Limits, cpu_time: Duration, wall_time: Duration) -> Limits {
    let (cpu_time, wall_time) = (2 * cpu_time + LEEWAY, wall_time + LEEWAY);
    Limits {
        cpu_time: most.cpu_time.min(cpu_time),
        wall_time: most.wall_time.min(wall_time),
        ..most
    }
}

pub fn for_a_mutant(program: &Program) -> Limits {
    Pace::of(program).limits(Patience::Quick)
}

pub fn for_a_checked_run(limits: Limits, may_hang: bool) -> Limits {
    if may_hang { quick(limits, TIME_TO_SEE_A_FAULT, TIME_TO_SEE_A_FAULT) } else { limits }
}

/// A busy machine only ever adds time, so of the right runs that come a little late the fastest counts.
pub fn best_of(limits: Limits, mut run: impl FnMut() -> Result<Run>) -> Result<Run> {
    let is_late = |run: &Run| run.has_passed() && run.cpu_time > limits.cpu_time;
    let mut best = run()?;
    for _ in 0..REPEATS {
        if is_late(&best) {
            let again = run()?;
            best = if again.has_passed() && again.cpu_time < best.cpu_time { again } else { best };
        }
    }
    Ok(if is_late(&best) { Run { verdict: Verdict::TimeLimit, ..best } } else { best })
}

pub fn turns_for(cases: &[Case]) -> usize {
    cases.iter().map(|case| if case.is_modest() { TURNS_FOR_SMALL } else { TURNS_FOR_LARGE }).sum()
}

/// A correct program may need far more loop iterations than a mutant is allowed. It gets them only if
/// a failure ends the batch, since otherwise every hang would use up the whole allowance.
pub fn turns_in_batch(cases: &[Case], batch: Batch) -> usize {
    const GENEROSITY: usize = 50;
    turns_for(cases) * if batch == Batch::UntilFailure { GENEROSITY } else { 1 }
}

/// The time that a part of a report may spend on runs. The runs' own times are added up, and not the
/// clock's, so that a busy machine gives the same report as an idle one.
pub struct Allowance(Mutex<Duration>);

impl Allowance {
    pub fn of(time: Duration) -> Self {
        Self(Mutex::new(time))
    }

    pub fn is_left(&self) -> bool {
        !self.0.lock().expect("no panic").is_zero()
    }

    pub fn spend(&self, time: Duration) {
        let mut left = self.0.lock().expect("no panic");
        *left = left.saturating_sub(time);
    }
}

#[test]
fn only_a_right_answer_that_is_a_little_late_is_repeated() {
    use Verdict::{Accepted, TimeLimit, WrongAnswer};
    let judged = |runs: &[(Verdict, u64)]| {
        let blank = Run::unmeasured(crate::judge::Ending::Exited(0), String::new(), "");
        let mut runs = runs.iter().map(|&(verdict, ms)| {
            Ok(Run { verdict, cpu_time: Duration::from_millis(ms), ..blank.clone() })
        });
        let best =
            best_of(Limits::new(Duration::from_secs(1), 0, 0), || runs.next().unwrap()).unwrap();
        assert_eq!(runs.len(), 0);
        (best.verdict, best.cpu_time.as_millis())
    };
    assert_eq!(judged(&[(Accepted, 1000)]), (Accepted, 1000));
    assert_eq!(judged(&[(TimeLimit, 1110)]), (TimeLimit, 1110));
    assert_eq!(judged(&[(Accepted, 1050), (Accepted, 980)]), (Accepted, 980));
    assert_eq!(judged(&[(Accepted, 1050), (WrongAnswer, 5), (Accepted, 1070)]), (TimeLimit, 1050));
}
