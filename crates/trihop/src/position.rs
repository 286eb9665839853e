use std::cmp::Ordering;

use crate::path::Path;
use crate::{Direction, Error, Int, Jump, Side};

/// Three pieces on distinct integers. It parses from `a b c` in any order, displays in ascending
/// order, and compares as its pieces do, left to right.
///
/// ```
/// let position: trihop::Position = "5 0 3".parse()?;
/// assert_eq!(position.to_string(), "0 3 5");
/// assert_eq!(format!("{position:>8}"), "   0 3 5");
/// assert_eq!(<[i64; 3]>::from(position), [0, 3, 5]);
/// assert!(position < [1, 2, 3].try_into()?);
/// # Ok::<(), trihop::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position<T = i64> {
    /// Strictly ascending, and within `T::LIMIT`.
    pub(crate) pieces: [T; 3],
}

impl<T: Int> Position<T> {
    /// The position with these pieces, given in any order. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::Coincident`] if two are equal, and [`Error::OutOfRange`] for an `i64` beyond ±2⁶¹.
    ///
    /// ```
    /// use trihop::Position;
    ///
    /// assert_eq!(Position::new([3, 1, 2])?, Position::new([1, 2, 3])?);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    #[inline]
    pub fn new([a, b, c]: [T; 3]) -> Result<Self, Error> {
        // A sorting network has no branch for unsorted input to mispredict.
        let ordered = |x: T, y: T| if x < y { (x, y) } else { (y, x) };
        let (a, b) = ordered(a, b);
        let (b, c) = ordered(b, c);
        let (a, b) = ordered(a, b);
        if a == b || b == c {
            Err(Error::Coincident)
        } else if T::LIMIT.is_some_and(|limit| a < -limit.clone() || c > limit) {
            Err(Error::OutOfRange)
        } else {
            Ok(Self { pieces: [a, b, c] })
        }
    }

    /// The position with this [`centre`](Self::centre) and these [`gaps`](Self::gaps). O(1).
    ///
    /// # Errors
    ///
    /// [`Error::GapNotPositive`], and [`Error::OutOfRange`] if an `i64` piece is beyond ±2⁶¹.
    ///
    /// ```
    /// assert_eq!(trihop::Position::from_gaps(2, [3, 2])?.pieces(), &[0, 3, 5]);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn from_gaps(centre: T, [p, q]: [T; 2]) -> Result<Self, Error> {
        // The centre lies between the outer pieces. Checking it first keeps the sums in the type.
        let fits = |limit: T| {
            (-limit.clone()..limit.clone()).contains(&centre)
                && q <= limit.clone() + &centre
                && p <= limit - &centre
        };
        if p <= T::from(0) || q <= T::from(0) {
            Err(Error::GapNotPositive)
        } else if T::LIMIT.is_none_or(fits) {
            Ok(Self::around(centre, [p, q]))
        } else {
            Err(Error::OutOfRange)
        }
    }

    /// The pieces `[a, b, c]`, in ascending order. O(1).
    ///
    /// ```
    /// assert_eq!(trihop::Position::new([5, 0, 3])?.pieces(), &[0, 3, 5]);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn pieces(&self) -> &[T; 3] {
        &self.pieces
    }

    /// The gaps `[b − a, c − b]`, both positive. O(1).
    ///
    /// ```
    /// assert_eq!(trihop::Position::new([0, 3, 5])?.gaps(), [3, 2]);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn gaps(&self) -> [T; 2] {
        let [a, b, c] = &self.pieces;
        [b.clone() - a, c.clone() - b]
    }

    /// The first invariant, `a − b + c`: no jump changes it. O(1).
    ///
    /// ```
    /// assert_eq!(trihop::Position::new([0, 3, 5])?.centre(), 2);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn centre(&self) -> T {
        let [a, b, c] = &self.pieces;
        a.clone() - b + c
    }

    /// The second invariant, the greatest common divisor of the gaps. One expansion.
    ///
    /// ```
    /// assert_eq!(trihop::Position::new([0, 6, 10])?.gcd(), 2);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn gcd(&self) -> T {
        T::expand(self.gaps(), &mut Path::new())
    }

    /// The legal jumps: outward left, outward right and, unless the gaps are equal, inward. O(1).
    ///
    /// A landing point always fits the type, but may lie beyond the bound on `i64` positions.
    ///
    /// ```
    /// let position = trihop::Position::new([0, 3, 5])?;
    /// let landings: Vec<_> = position.jumps().map(|jump| jump.to).collect();
    /// assert_eq!(landings, [-3, 7, 1]);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn jumps(&self) -> impl Iterator<Item = Jump<T>> + use<T> {
        let jump = |direction: Direction, side: Side| Jump::new(&self.pieces, direction, side);
        let outward = [Side::Left, Side::Right].map(|side| jump(Direction::Outward, side));
        outward.into_iter().chain(self.inward_side().map(|side| jump(Direction::Inward, side)))
    }

    /// The position after one jump. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::IllegalJump`] unless it is one of [`jumps`](Self::jumps), and
    /// [`Error::OutOfRange`] if an `i64` lands beyond ±2⁶¹.
    ///
    /// ```
    /// use trihop::{Jump, Position};
    ///
    /// let next = Position::new([1, 2, 3])?.after(&Jump { from: 2, over: 1, to: 0 })?;
    /// assert_eq!(next.pieces(), &[0, 1, 3]);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn after(&self, jump: &Jump<T>) -> Result<Self, Error> {
        if !self.jumps().any(|legal| legal == *jump) {
            return Err(Error::IllegalJump);
        }
        let moved = |piece: &T| if *piece == jump.from { &jump.to } else { piece }.clone();
        Self::new(self.pieces.each_ref().map(moved))
    }

    /// The position after `jumps` outward jumps on one side. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchPosition`] if `jumps` is negative, and [`Error::OutOfRange`] if an `i64`
    /// lands beyond ±2⁶¹.
    ///
    /// ```
    /// use trihop::{Position, Side};
    ///
    /// let far = Position::new([1, 2, 3])?.descend(Side::Right, 1000)?;
    /// assert_eq!(far.pieces(), &[1, 1002, 1003]);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn descend(&self, side: Side, jumps: T) -> Result<Self, Error> {
        if jumps < T::from(0) {
            Err(Error::NoSuchPosition)
        } else if self.longest_run(Direction::Outward, side).is_some_and(|most| jumps > most) {
            Err(Error::OutOfRange)
        } else {
            Ok(self.slide(Direction::Outward, side, &jumps))
        }
    }

    /// The side of the smaller gap, if one is smaller.
    pub(crate) fn inward_side(&self) -> Option<Side> {
        let [p, q] = self.gaps();
        match p.cmp(&q) {
            Ordering::Less => Some(Side::Left),
            Ordering::Equal => None,
            Ordering::Greater => Some(Side::Right),
        }
    }

    /// How many such jumps in a row are legal and in range, or `None` if any number is.
    pub(crate) fn longest_run(&self, direction: Direction, side: Side) -> Option<T> {
        let ([a, _, c], [p, q]) = (&self.pieces, self.gaps());
        match (direction, side) {
            (Direction::Outward, Side::Left) => T::LIMIT.map(|limit| (limit + a) / p),
            (Direction::Outward, Side::Right) => T::LIMIT.map(|limit| (limit - c) / q),
            // Less one, because a gap never shrinks to zero.
            (Direction::Inward, Side::Left) => Some((q - T::from(1)) / p),
            (Direction::Inward, Side::Right) => Some((p - T::from(1)) / q),
        }
    }

    /// Makes a run of jumps that is known to be legal and in range. The two pieces leapfrog, so
    /// each jump moves the pair by its own width.
    pub(crate) fn slide(&self, direction: Direction, side: Side, jumps: &T) -> Self {
        let [a, b, c] = self.pieces.clone();
        let outer = if side == Side::Left { &a } else { &c };
        let shift = match direction {
            Direction::Inward => (b.clone() - outer) * jumps,
            Direction::Outward => (outer.clone() - &b) * jumps,
        };
        let pieces = match side {
            Side::Left => [a + &shift, b + &shift, c],
            Side::Right => [a, b + &shift, c + &shift],
        };
        Self { pieces }
    }

    /// For gaps that are known to be positive and in range, as those of an ancestor are.
    pub(crate) fn around(centre: T, [p, q]: [T; 2]) -> Self {
        let a = centre - &q;
        let b = a.clone() + p;
        let c = b.clone() + q;
        Self { pieces: [a, b, c] }
    }
}
