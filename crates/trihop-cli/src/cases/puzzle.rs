use std::fmt;

use trihop::{IBig, Position};

use crate::solve;

/// The order in which a position's pieces are written.
pub type Order = [usize; 3];

pub const SORTED: Order = [0, 1, 2];
pub const ORDERS: [Order; 6] = [SORTED, [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A case as it is written. It displays in the judges' format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub positions: [Position<IBig>; 2],
    pub orders: [Order; 2],
}

impl Puzzle {
    pub fn sample() -> Self {
        let position = |pieces: [i64; 3]| Position::new(pieces).expect("distinct").into();
        Self { positions: [[1, 2, 3], [0, 3, 5]].map(position), orders: [SORTED; 2] }
    }

    pub fn distance(&self) -> Option<IBig> {
        self.positions[0].distance(&self.positions[1])
    }

    pub fn answer(&self) -> String {
        solve::answer(self.distance().as_ref())
    }

    /// The leftmost and the rightmost of the six pieces.
    pub fn extent(&self) -> [&IBig; 2] {
        let [[a, _, c], [x, _, z]] = self.positions.each_ref().map(Position::pieces);
        [a.min(x), c.max(z)]
    }

    /// The least limit that the case lies within.
    pub fn magnitude(&self) -> IBig {
        let [low, high] = self.extent();
        (-low).max(high.clone())
    }

    pub fn shifted(&self, by: &IBig) -> Self {
        Self {
            positions: self.positions.each_ref().map(|position| shifted(position, by)),
            orders: self.orders,
        }
    }
}

pub fn shifted(position: &Position<IBig>, by: &IBig) -> Position<IBig> {
    Position::new(position.pieces().each_ref().map(|piece| piece + by)).expect("still distinct")
}

/// The root with this centre and this positive gcd.
pub fn root(centre: &IBig, gcd: &IBig) -> Position<IBig> {
    Position::new([centre - gcd, centre.clone(), centre + gcd]).expect("the gcd is positive")
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, order) in self.positions.iter().zip(self.orders) {
            let [a, b, c] = order.map(|index| &position.pieces()[index]);
            writeln!(f, "{a} {b} {c}")?;
        }
        Ok(())
    }
}
