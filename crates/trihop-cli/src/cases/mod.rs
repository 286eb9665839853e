//! Test cases. They are built and shrunk by their structure (centre, gcd and paths) rather than by
//! their coordinates.

mod case;
mod extremes;
mod family;
mod fixed;
mod grower;
mod kinds;
mod recipes;
mod shape;
mod shrink;
mod small;
mod steps;

use strum::VariantArray;
use trihop::IBig;

pub use case::{Case, Framing, LEAST_OVERFLOW, MODEST, SORTED, USUAL_LIMIT, write_answer};
pub use extremes::hardest_cases;
pub use family::Family;
pub use fixed::{DEFAULT_SEED, Subtask, strongest_cases};
use grower::Grower;
use shape::Shape;
pub use shrink::shrink;
pub use small::{SMALL, small_cases};
pub use steps::Step;

/// Draws from some families in turn. The same seed gives the same cases on every platform.
pub struct Generator {
    grower: Grower,
    families: Vec<Family>,
    drawn: usize,
}

impl Generator {
    /// An empty `families` stands for every family.
    pub fn new(seed: u64, families: &[Family]) -> Self {
        let mut grower = Grower::new(seed);
        let families = if families.is_empty() { Family::VARIANTS } else { families };
        Self { drawn: grower.pick(1 << 20), grower, families: families.to_vec() }
    }

    pub fn draw(&mut self, limit: &IBig) -> Case {
        let round = self.drawn / self.families.len();
        let family = self.families[self.drawn % self.families.len()];
        self.drawn += 1;
        self.grower.limit = limit.clone();
        family.draw(&mut self.grower, round)
    }

    /// A case within `limit`, and often within a far smaller one: bugs show at every scale.
    pub fn draw_at_any_scale(&mut self, limit: &IBig) -> Case {
        let scale = match self.grower.pick(3) {
            0 => IBig::from(SMALL),
            1 => self.grower.spread(limit) + SMALL,
            _ => limit.clone(),
        };
        self.draw(limit.min(&scale))
    }
}

#[cfg(test)]
mod tests;
