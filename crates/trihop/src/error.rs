use std::fmt;

use crate::MAX_COUNTED_JUMPS;
use crate::display::pad;

/// Why a request was refused. An unreachable goal is an answer, never an error.
///
/// ```
/// use trihop::{Error, Position};
///
/// assert_eq!(Position::new([1, 1, 3]), Err(Error::Coincident));
/// assert_eq!(Position::new([1, 2, i64::MAX]), Err(Error::OutOfRange));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Two pieces stand on the same point.
    Coincident,
    /// A gap is zero or negative.
    GapNotPositive,
    /// The text is not three whole numbers.
    Malformed,
    /// An `i64` coordinate lies beyond ±2⁶¹.
    OutOfRange,
    /// The rules do not allow that jump from this position.
    IllegalJump,
    /// A number of jumps is negative, or leads past the root or the end of the route.
    NoSuchPosition,
    /// Sequences of more than [`MAX_COUNTED_JUMPS`] jumps were to be counted.
    TooManyJumps,
    /// The modulus is zero.
    ZeroModulus,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Coincident => f.pad("two pieces stand on the same point"),
            Self::GapNotPositive => f.pad("a gap must be at least 1"),
            Self::Malformed => f.pad("expected three whole numbers, separated by spaces"),
            Self::OutOfRange => f.pad("a coordinate beyond ±2^61 needs big integers"),
            Self::IllegalJump => f.pad("that jump is not legal from this position"),
            Self::NoSuchPosition => f.pad("no position lies that many jumps along"),
            Self::TooManyJumps => {
                pad(f, format_args!("at most {MAX_COUNTED_JUMPS} jumps can be counted"))
            }
            Self::ZeroModulus => f.pad("the modulus must be at least 1"),
        }
    }
}

impl std::error::Error for Error {}
