//! Positions to and from text, arrays and wider integers.

use std::fmt;
use std::str::FromStr;

use crate::display::pad;
use crate::{Error, Int, Position};

impl<T: Int> fmt::Display for Position<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = self.pieces();
        pad(f, format_args!("{a} {b} {c}"))
    }
}

/// Reads three decimal integers between white space. Any other text is [`Error::Malformed`].
impl<T: Int> FromStr for Position<T> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut words = text.split_whitespace();
        let [Some(a), Some(b), Some(c), None] = [(); 4].map(|()| words.next()) else {
            return Err(Error::Malformed);
        };
        Self::new([coordinate(a)?, coordinate(b)?, coordinate(c)?])
    }
}

fn coordinate<T: Int>(word: &str) -> Result<T, Error> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Error::Malformed);
    }
    word.parse().map_err(|_| Error::OutOfRange)
}

/// The same as [`Position::new`].
impl<T: Int> TryFrom<[T; 3]> for Position<T> {
    type Error = Error;

    fn try_from(pieces: [T; 3]) -> Result<Self, Error> {
        Self::new(pieces)
    }
}

/// The pieces, in ascending order.
impl<T: Int> From<Position<T>> for [T; 3] {
    fn from(position: Position<T>) -> Self {
        position.pieces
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
        Self { pieces: position.pieces.map(Into::into) }
    }
}
