use std::fmt;

use crate::Int;
use crate::display::pad;

/// Which two pieces take part in a jump: the middle one and the one on this side of it.
///
/// ```
/// use trihop::{Position, Side};
///
/// let root = Position::new([1, 2, 3])?;
/// assert_eq!(root.descend(Side::Left, 1)?.pieces(), &[0, 1, 3]);
/// assert_eq!(root.descend(Side::Right, 1)?.pieces(), &[1, 3, 4]);
/// # Ok::<(), trihop::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The left and middle pieces. The left gap keeps its size.
    Left,
    /// The middle and right pieces. The right gap keeps its size.
    Right,
}

impl Side {
    /// The opposite side, in O(1).
    ///
    /// ```
    /// assert_eq!(trihop::Side::Left.other(), trihop::Side::Right);
    /// ```
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// Whether a jump gathers the pieces or spreads them.
///
/// ```
/// use trihop::{Direction, Position};
///
/// let route = Position::new([0, 1, 4])?.route(&Position::new([2, 3, 4])?).unwrap();
/// assert!(route.runs().all(|run| run.direction == Direction::Inward));
/// # Ok::<(), trihop::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// An outer piece jumps over the middle one: up the tree, to the parent.
    Inward,
    /// The middle piece jumps over an outer one: down the tree, to a child.
    Outward,
}

/// One jump, in coordinates.
///
/// ```
/// use trihop::{Jump, Position};
///
/// let first = Position::new([1, 2, 3])?.jumps().next();
/// assert_eq!(first, Some(Jump { from: 2, over: 1, to: 0 }));
/// assert_eq!(first.unwrap().to_string(), "2 over 1 to 0");
/// # Ok::<(), trihop::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump<T = i64> {
    /// Where the jumping piece stands.
    pub from: T,
    /// The piece that it jumps over.
    pub over: T,
    /// Where it lands.
    pub to: T,
}

impl<T: Int> Jump<T> {
    pub(crate) fn new([a, b, c]: &[T; 3], direction: Direction, side: Side) -> Self {
        let outer = if side == Side::Left { a } else { c };
        let (from, over) = match direction {
            Direction::Inward => (outer.clone(), b.clone()),
            Direction::Outward => (b.clone(), outer.clone()),
        };
        let to = over.clone() - &from + &over;
        Self { from, over, to }
    }
}

impl<T: fmt::Display> fmt::Display for Jump<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{} over {} to {}", self.from, self.over, self.to))
    }
}
