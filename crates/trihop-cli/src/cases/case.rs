//! A case as it is written, and the judges' answer to it.

use std::fmt;

use serde::{Deserialize, Serialize};
use trihop::{IBig, Position};

/// The order in which a position's pieces are written.
pub type Order = [usize; 3];

pub const SORTED: Order = [0, 1, 2];
pub const ORDERS: [Order; 6] = [SORTED, [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The bound on coordinates that the judges state.
pub const USUAL_LIMIT: u32 = 1_000_000_000;
/// A magnitude so small that a failure within it cannot be blamed on overflow, on a bound that the
/// program set too low, or on a slow method.
pub const MODEST: u8 = 20;
/// Below this magnitude a coordinate fits even a 16-bit integer, so a failure there is not put down
/// to overflow. The program may still have a smaller range of its own, such as an array's size.
pub const LEAST_OVERFLOW: i32 = 1 << 15;

/// A case as it is written. It displays in the judges' format.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Case {
    pub positions: [Position<IBig>; 2],
    pub orders: [Order; 2],
}

impl Case {
    /// The pieces of each position must be distinct.
    pub fn of(positions: [[i64; 3]; 2]) -> Self {
        let position = |pieces: [i64; 3]| Position::new(pieces).expect("distinct").into();
        Self { positions: positions.map(position), orders: [SORTED; 2] }
    }

    pub fn sample() -> Self {
        Self::of([[1, 2, 3], [0, 3, 5]])
    }

    pub fn simplest() -> Self {
        Self::of([[-1, 0, 1]; 2])
    }

    /// Two different roots.
    pub fn apart() -> Self {
        Self::of([[-1, 0, 1], [0, 1, 2]])
    }

    pub fn reversed(&self) -> Self {
        let ([start, goal], [first, second]) = (self.positions.clone(), self.orders);
        Self { positions: [goal, start], orders: [second, first] }
    }

    pub fn sorted(&self) -> Self {
        Self { positions: self.positions.clone(), orders: [SORTED; 2] }
    }

    /// From the same start to its root.
    pub fn up_to_the_root(&self) -> Self {
        let start = &self.positions[0];
        Self { positions: [start.clone(), start.root()], ..self.clone() }
    }

    pub fn depths(&self) -> [IBig; 2] {
        self.positions.each_ref().map(Position::depth)
    }

    pub fn total_depth(&self) -> IBig {
        self.depths().iter().sum()
    }

    /// How many jumps a program makes if it moves one jump at a time: the distance for a YES, and
    /// the climbs to both roots for a NO.
    pub fn walk(&self) -> IBig {
        self.distance().unwrap_or_else(|| self.total_depth())
    }

    pub fn meeting_point(&self) -> Option<Position<IBig>> {
        self.positions[0].lowest_common_ancestor(&self.positions[1])
    }

    pub fn is_identical(&self) -> bool {
        self.positions[0] == self.positions[1]
    }

    pub fn is_reachable(&self) -> bool {
        self.positions[0].root() == self.positions[1].root()
    }

    pub fn distance(&self) -> Option<IBig> {
        self.positions[0].distance(&self.positions[1])
    }

    pub fn answer(&self) -> String {
        let mut text = Vec::new();
        write_answer(self.distance().map(|jumps| jumps.to_string()), &mut text);
        String::from_utf8(text).expect("ASCII")
    }

    pub fn is_negative(&self) -> bool {
        *self.extent()[0] < IBig::ZERO
    }

    pub fn is_modest(&self) -> bool {
        self.magnitude() <= MODEST.into()
    }

    /// The leftmost and the rightmost of the six pieces.
    pub fn extent(&self) -> [&IBig; 2] {
        let [[a, _, c], [x, _, z]] = self.positions.each_ref().map(Position::pieces);
        [a.min(x), c.max(z)]
    }

    /// The greatest absolute value of a coordinate, which is the least limit that the case fits in.
    pub fn magnitude(&self) -> IBig {
        let [low, high] = self.extent();
        (-low).max(high.clone())
    }

    /// With every coordinate multiplied by a positive factor.
    pub fn scaled(&self, by: &IBig) -> Self {
        let scaled =
            |it: &Position<IBig>| Position::new(it.pieces().each_ref().map(|piece| piece * by));
        Self {
            positions: self.positions.each_ref().map(|it| scaled(it).expect("distinct")),
            orders: self.orders,
        }
    }

    pub fn shifted(&self, by: &IBig) -> Self {
        Self {
            positions: self.positions.each_ref().map(|position| shifted(position, by)),
            orders: self.orders,
        }
    }
}

/// What a judge expects, given the digits of the distance if there is one.
#[inline]
pub fn write_answer(jumps: Option<impl AsRef<[u8]>>, text: &mut Vec<u8>) {
    let Some(jumps) = jumps else { return text.extend_from_slice(b"NO\n") };
    text.extend_from_slice(b"YES\n");
    text.extend_from_slice(jumps.as_ref());
    text.push(b'\n');
}

/// How cases are put into one input.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    Single,
    UntilEnd,
    Counted,
}

impl Framing {
    /// The greatest magnitude that a case may have under a stated limit. It is one less for
    /// `UntilEnd`, the format of the HDU judge, whose coordinates stay strictly inside the limit.
    pub fn reach(self, limit: &IBig) -> IBig {
        limit - u8::from(self == Self::UntilEnd)
    }

    /// The memory limit of the judge that uses this framing: HDU for `UntilEnd`, and 一本通 for the
    /// others.
    pub fn usual_megabytes(self) -> u64 {
        if self == Self::UntilEnd { 64 } else { 512 }
    }

    /// The text that opens an input of this many cases: a line with the count, or nothing.
    pub fn heading(self, cases: u64) -> String {
        if self == Self::Counted { format!("{cases}\n") } else { String::new() }
    }

    pub fn input(self, cases: &[Case]) -> String {
        cases.iter().fold(self.heading(cases.len() as u64), |text, case| text + &case.to_string())
    }
}

pub fn shifted(position: &Position<IBig>, by: &IBig) -> Position<IBig> {
    Position::from_gaps(position.centre() + by, position.gaps()).expect("the same gaps")
}

/// The root with this centre and this positive gcd.
pub fn root(centre: &IBig, gcd: &IBig) -> Position<IBig> {
    Position::from_gaps(centre.clone(), [gcd.clone(), gcd.clone()]).expect("the gcd is positive")
}

type Stored = ([[IBig; 3]; 2], [Order; 2]);

impl From<Case> for Stored {
    fn from(case: Case) -> Self {
        (case.positions.map(|position| position.pieces().clone()), case.orders)
    }
}

impl TryFrom<Stored> for Case {
    type Error = trihop::Error;

    fn try_from(([start, goal], orders): Stored) -> Result<Self, Self::Error> {
        Ok(Self { positions: [Position::new(start)?, Position::new(goal)?], orders })
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, order) in self.positions.iter().zip(self.orders) {
            let [a, b, c] = order.map(|index| &position.pieces()[index]);
            writeln!(f, "{a} {b} {c}")?;
        }
        Ok(())
    }
}
