use std::fmt;

use crate::path::Path;
use crate::{Direction, Error, Int, Jump, Side};

/// Three pieces on distinct integers. It displays as `a b c`, in ascending order.
///
/// ```
/// let position = trihop::Position::new([5, 0, 3])?;
/// assert_eq!(position.to_string(), "0 3 5");
/// # Ok::<(), trihop::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position<T = i64> {
    /// Strictly ascending, and within `T::LIMIT`.
    pieces: [T; 3],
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
        } else if T::LIMIT.is_some_and(|limit| a < T::from(0) - &limit || c > limit) {
            Err(Error::OutOfRange)
        } else {
            Ok(Self { pieces: [a, b, c] })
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
        let [p, q] = self.gaps();
        let smaller = if p < q { Side::Left } else { Side::Right };
        let inward = (p != q).then(|| jump(Direction::Inward, smaller));
        outward.into_iter().chain(inward)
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
        let ([a, _, c], [p, q]) = (&self.pieces, self.gaps());
        let room = |limit: T| match side {
            Side::Left => (limit + a) / &p,
            Side::Right => (limit - c) / &q,
        };
        if jumps < T::from(0) {
            Err(Error::NoSuchPosition)
        } else if T::LIMIT.is_some_and(|limit| jumps > room(limit)) {
            Err(Error::OutOfRange)
        } else {
            Ok(self.slide(Direction::Outward, side, &jumps))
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

    /// The ancestor that has these gaps. It lies within this position, so it is in range.
    pub(crate) fn narrowed_to(&self, [p, q]: [T; 2]) -> Self {
        let a = self.centre() - &q;
        let b = a.clone() + &p;
        let c = b.clone() + &q;
        Self { pieces: [a, b, c] }
    }
}

impl<T: Int> fmt::Display for Position<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = &self.pieces;
        write!(f, "{a} {b} {c}")
    }
}

/// Widens a position, in O(1).
///
/// ```
/// use trihop::{IBig, Position};
///
/// let wide: Position<IBig> = Position::new([1, 2, 3])?.into();
/// assert_eq!(wide.centre(), IBig::from(2));
/// # Ok::<(), trihop::Error>(())
/// ```
#[cfg(feature = "big")]
impl From<Position<i64>> for Position<crate::IBig> {
    fn from(position: Position<i64>) -> Self {
        let pieces = position.pieces.map(Into::into);
        Self { pieces }
    }
}
