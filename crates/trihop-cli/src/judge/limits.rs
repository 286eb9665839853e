//! From measurements to the limit that a run has passed. Nothing here measures.

use std::time::Duration;

/// The stack is as large as the limit. This lets a program that overflows it end by itself.
const GRACE_BYTES: u64 = 16 << 20;
/// Filling memory takes time too. On a slow machine, memory must still be the verdict.
const TIME_LIMITS_WHILE_FILLING: u32 = 4;
/// A program is filling memory only once it holds one part in this many of the limit.
const FILLING_PART: u64 = 8;
/// A program that waits uses no CPU time, so the clock stops it after this many limits.
const TIME_LIMITS_WHILE_IDLE: u32 = 3;
/// One that a busy machine starves gets far longer.
const TIME_LIMITS_WHILE_STARVED: u32 = 30;
/// On the clock, a shorter limit counts as this long: starting a process can take that.
const LEAST_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_time: Duration,
    /// What a time limit counts for on the clock.
    pub patience: Duration,
    pub bytes: u64,
    pub output_bytes: u64,
}

/// What a program and its children have used so far.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub wall_time: Duration,
    pub cpu_time: Duration,
    /// The wall time since the CPU time last grew.
    pub idle_time: Duration,
    pub bytes: u64,
    /// What it held before the CPU time last grew.
    pub earlier_bytes: u64,
    pub output_bytes: u64,
    pub has_ended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    Time,
    Memory,
    Output,
}

impl Limits {
    pub const fn new(cpu_time: Duration, bytes: u64, output_bytes: u64) -> Self {
        let is_short = cpu_time.as_nanos() < LEAST_PATIENCE.as_nanos();
        let patience = if is_short { LEAST_PATIENCE } else { cpu_time };
        Self { cpu_time, patience, bytes, output_bytes }
    }

    /// For a run that should take about these times. One that takes much longer is probably hanging,
    /// and is not waited for. That is no verdict.
    pub fn impatient(self, cpu_time: Duration, wall_time: Duration) -> Self {
        const LEEWAY: Duration = Duration::from_millis(30);
        let (cpu_time, patience) = (2 * cpu_time + LEEWAY, wall_time + LEEWAY);
        Self {
            cpu_time: self.cpu_time.min(cpu_time),
            patience: self.patience.min(patience),
            ..self
        }
    }

    /// For a slow program under a sanitizer, which sees a fault long before the run would end.
    pub fn for_a_slow_check(self) -> Self {
        const TIME_TO_SEE: Duration = Duration::from_millis(150);
        self.impatient(TIME_TO_SEE, TIME_TO_SEE)
    }

    pub fn excess(&self, usage: &Usage) -> Option<Excess> {
        let is_running = !usage.has_ended;
        let is_filling = usage.bytes > usage.earlier_bytes.max(self.bytes / FILLING_PART);
        let cpu_limits = if is_running && is_filling { TIME_LIMITS_WHILE_FILLING } else { 1 };
        let patience = self.patience;
        let is_idle = usage.idle_time > patience;
        let wall_limits = if is_idle { TIME_LIMITS_WHILE_IDLE } else { TIME_LIMITS_WHILE_STARVED };

        if usage.bytes > self.bytes + if is_running { GRACE_BYTES } else { 0 } {
            Some(Excess::Memory)
        } else if usage.output_bytes > self.output_bytes {
            Some(Excess::Output)
        } else if usage.cpu_time > self.cpu_time * cpu_limits
            || (is_running && usage.wall_time > patience * wall_limits)
        {
            Some(Excess::Time)
        } else {
            None
        }
    }
}

/// More CPU time than all cores could give is some other process's, so the clock stands in.
pub fn credible_cpu_time(reported: Duration, wall_time: Duration, cores: u32) -> Duration {
    if reported > wall_time * cores { wall_time } else { reported }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MB: u64 = 1 << 20;
    const LIMITS: Limits = Limits::new(Duration::from_secs(1), 64 * MB, MB);

    fn running(wall: u64, cpu: u64, idle: u64, megabytes: u64) -> Usage {
        let [wall_time, cpu_time, idle_time] = [wall, cpu, idle].map(Duration::from_millis);
        let bytes = megabytes * MB;
        Usage { wall_time, cpu_time, idle_time, bytes, earlier_bytes: bytes, ..Usage::default() }
    }

    fn ended(usage: Usage) -> Usage {
        Usage { has_ended: true, ..usage }
    }

    #[test]
    fn each_limit_may_be_reached_but_not_passed() {
        let full = Usage { output_bytes: MB, ..ended(running(1000, 1000, 0, 64)) };
        assert_eq!(LIMITS.excess(&full), None);
        assert_eq!(LIMITS.excess(&ended(running(1001, 1001, 0, 64))), Some(Excess::Time));
        assert_eq!(LIMITS.excess(&Usage { bytes: 64 * MB + 1, ..full }), Some(Excess::Memory));
        assert_eq!(LIMITS.excess(&Usage { output_bytes: MB + 1, ..full }), Some(Excess::Output));
    }

    #[test]
    fn the_clock_stops_an_idle_program_sooner_than_a_starved_one() {
        assert_eq!(LIMITS.excess(&running(2900, 5, 2900, 1)), None);
        assert_eq!(LIMITS.excess(&running(3100, 5, 3000, 1)), Some(Excess::Time));
        assert_eq!(LIMITS.excess(&running(29_000, 900, 30, 1)), None);
        assert_eq!(LIMITS.excess(&running(31_000, 900, 30, 1)), Some(Excess::Time));
        assert_eq!(LIMITS.excess(&ended(running(31_000, 900, 3000, 1))), None);
    }

    #[test]
    fn a_program_that_fills_memory_gets_the_time_to_pass_that_limit() {
        let filling = |usage: Usage| Usage { earlier_bytes: 30 * MB, ..usage };
        assert_eq!(LIMITS.excess(&filling(running(2000, 2000, 0, 70))), None);
        assert_eq!(LIMITS.excess(&filling(running(3000, 3000, 0, 81))), Some(Excess::Memory));
        assert_eq!(LIMITS.excess(&filling(running(4100, 4100, 0, 40))), Some(Excess::Time));
        assert_eq!(LIMITS.excess(&running(2000, 2000, 0, 40)), Some(Excess::Time));
    }

    #[test]
    fn cpu_time_that_cannot_be_true_is_not_believed() {
        let ms = Duration::from_millis;
        assert_eq!(credible_cpu_time(ms(5000), ms(40), 2), ms(40));
        assert_eq!(credible_cpu_time(ms(1500), ms(800), 2), ms(1500));
    }
}
