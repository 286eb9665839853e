//! From measurements to the limit that a run has passed. Nothing here measures.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The stack is as large as the limit. This lets a program that overflows it end by itself.
const GRACE_BYTES: u64 = 16 << 20;
/// A program that waits uses no CPU time, so the clock stops it after this many limits.
const TIME_LIMITS_WHILE_IDLE: u32 = 3;
/// One that a busy machine starves gets far longer.
const TIME_LIMITS_WHILE_STARVED: u32 = 30;
/// On the clock, a shorter limit counts as this long: starting a process can take that.
const LEAST_WALL_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_time: Duration,
    /// A program that is on course to fill its memory within this CPU time may run until then.
    pub time_to_fill: Duration,
    /// What a time limit counts for on the clock.
    pub wall_time: Duration,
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
    pub output_bytes: u64,
    pub has_ended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Excess {
    Time,
    Memory,
    Output,
}

impl Limits {
    pub const fn new(cpu_time: Duration, bytes: u64, output_bytes: u64) -> Self {
        let is_short = cpu_time.as_nanos() < LEAST_WALL_TIME.as_nanos();
        let wall_time = if is_short { LEAST_WALL_TIME } else { cpu_time };
        Self { cpu_time, time_to_fill: Duration::ZERO, wall_time, bytes, output_bytes }
    }

    pub fn excess(&self, usage: &Usage) -> Option<Excess> {
        let is_running = !usage.has_ended;
        let due_bytes = self.bytes as f64 * usage.cpu_time.div_duration_f64(self.time_to_fill);
        let is_filling = is_running && usage.bytes as f64 > due_bytes;
        let is_idle = usage.idle_time > self.wall_time;
        let wall_limits = if is_idle { TIME_LIMITS_WHILE_IDLE } else { TIME_LIMITS_WHILE_STARVED };

        if usage.bytes > self.bytes + if is_running { GRACE_BYTES } else { 0 } {
            Some(Excess::Memory)
        } else if usage.output_bytes > self.output_bytes {
            Some(Excess::Output)
        } else if (usage.cpu_time > self.cpu_time && !is_filling)
            || (is_running && usage.wall_time > self.wall_time * wall_limits)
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
        Usage { wall_time, cpu_time, idle_time, bytes, ..Usage::default() }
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
    fn only_a_program_that_will_soon_have_filled_its_memory_may_run_on() {
        let limits = Limits { time_to_fill: Duration::from_secs(3), ..LIMITS };
        assert_eq!(limits.excess(&running(1500, 1500, 0, 40)), None);
        assert_eq!(limits.excess(&running(3000, 3000, 0, 81)), Some(Excess::Memory));
        assert_eq!(limits.excess(&running(1100, 1100, 0, 20)), Some(Excess::Time));
        assert_eq!(LIMITS.excess(&running(1500, 1500, 0, 40)), Some(Excess::Time));
    }

    #[test]
    fn cpu_time_that_cannot_be_true_is_not_believed() {
        let ms = Duration::from_millis;
        assert_eq!(credible_cpu_time(ms(5000), ms(40), 2), ms(40));
        assert_eq!(credible_cpu_time(ms(1500), ms(800), 2), ms(1500));
    }
}
