//! Test cases, built and shrunk by their structure.

mod family;
mod grower;
mod puzzle;
pub mod shrink;

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use trihop::IBig;

use crate::input::MAX_SHOWN_DIGITS;
pub use family::Family;
use grower::Grower;
pub use puzzle::{Puzzle, SORTED};

pub struct Subtask {
    pub limit: u32,
    /// Its tests, and its share of the 100 points.
    pub tests: usize,
}

/// The official limits: 20% of tests within ±10, 40% within ±10⁴, and all within ±10⁹.
pub const SUBTASKS: [Subtask; 3] = [
    Subtask { limit: 10, tests: 20 },
    Subtask { limit: 10_000, tests: 20 },
    Subtask { limit: 1_000_000_000, tests: 60 },
];

/// The flags that `gen` and `test` share.
#[derive(clap::Args)]
pub struct Options {
    /// The bound on coordinates: a number, 1e9 or 10^9, of up to 1,000 digits
    #[arg(long, value_name = "N", default_value = "1000000000", value_parser = parse_limit)]
    #[arg(allow_negative_numbers = true)]
    pub limit: IBig,

    /// Makes the random cases repeatable [default: a new one each time]
    #[arg(long)]
    seed: Option<u64>,
}

impl Options {
    pub fn seed(&self) -> Result<u64> {
        Ok(self.seed.map_or_else(|| getrandom::u32().map(u64::from), Ok)?)
    }
}

fn parse_limit(text: &str) -> Result<IBig> {
    let power = text.strip_prefix("10^").map(|exponent| ("1", exponent));
    let (digits, zeros) = power.or(text.split_once(['e', 'E'])).unwrap_or((text, "0"));
    let (Ok(factor), Ok(zeros)) = (digits.parse::<IBig>(), zeros.parse::<u32>()) else {
        bail!("expected a whole number, such as 1000, 1e9 or 10^18");
    };
    let too_long = digits.len() as u64 + u64::from(zeros) > MAX_SHOWN_DIGITS as u64;
    ensure!(!too_long, "a number may have at most {MAX_SHOWN_DIGITS} digits");
    ensure!(factor > IBig::ZERO, "three pieces need a limit of at least 1");
    Ok(factor * IBig::from(10).pow(zeros as usize))
}

/// Draws from some families in turn. The same seed gives the same cases on every platform.
pub struct Generator {
    grower: Grower,
    families: Vec<Family>,
    drawn: usize,
}

impl Generator {
    /// No families means all of them.
    pub fn new(seed: u64, families: &[Family]) -> Self {
        let mut grower = Grower::new(seed);
        let families = if families.is_empty() { Family::value_variants() } else { families };
        Self { drawn: grower.pick(1 << 20), grower, families: families.to_vec() }
    }

    pub fn draw(&mut self, limit: &IBig) -> Puzzle {
        let (round, turn) = (self.drawn / self.families.len(), self.drawn % self.families.len());
        self.drawn += 1;
        self.grower.limit = limit.clone();
        self.families[turn].draw(&mut self.grower, round)
    }

    /// A case within `limit`, and often within a far smaller one: bugs show at every scale.
    pub fn draw_at_any_scale(&mut self, limit: &IBig) -> Puzzle {
        let scale = match self.grower.pick(3) {
            0 => IBig::from(10),
            1 => self.grower.spread(limit) + 10,
            _ => limit.clone(),
        };
        self.draw(limit.min(&scale))
    }
}

/// The fixed cases of each subtask: the sample, then the families in turn. The last subtask has
/// every family at least twice, and takes `limit` for its bound.
pub fn opening(limit: &IBig) -> [Vec<Puzzle>; 3] {
    let mut generator = Generator { drawn: 0, ..Generator::new(1852, &[]) };
    let mut seen = HashSet::new();
    let mut sample = Some(Puzzle::sample()).filter(|sample| sample.magnitude() <= *limit);
    [0, 1, 2].map(|index| {
        let bound = if index == 2 {
            limit.clone()
        } else {
            limit.clone().min(SUBTASKS[index].limit.into())
        };
        // A tiny limit has too few different cases to fill a subtask.
        let drawn = sample.take().into_iter().chain((0..1000).map(|_| generator.draw(&bound)));
        drawn.filter(|puzzle| seen.insert(puzzle.clone())).take(SUBTASKS[index].tests).collect()
    })
}

#[cfg(test)]
mod tests;
