use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, Div, Mul, Neg, Rem, Sub};
use std::str::FromStr;

use crate::euclid::Euclid;

/// The greatest magnitude of an `i64` coordinate, 2⁶¹.
///
/// ```
/// use trihop::{MAX_COORDINATE, Position};
///
/// assert!(Position::new([-MAX_COORDINATE, 0, MAX_COORDINATE]).is_ok());
/// assert!(Position::new([0, 1, MAX_COORDINATE + 1]).is_err());
/// ```
pub const MAX_COORDINATE: i64 = <i64 as Euclid>::LIMIT.unwrap();

/// An integer type for coordinates, gaps and distances alike. The trait is sealed.
///
/// | Type | Coordinates |
/// |---|---|
/// | `i64` | within ±[`MAX_COORDINATE`] |
/// | `IBig`, with the feature `big` | any |
///
/// Within ±R a gap is below 2R, and a distance or a landing point below 3R. So the bound on `i64`
/// keeps every result in the type.
///
/// ```
/// use trihop::{Int, Position};
///
/// fn span<T: Int>(position: &Position<T>) -> T {
///     let [left, right] = position.gaps();
///     left + right
/// }
/// assert_eq!(span(&Position::new([0, 3, 5])?), 5);
/// # Ok::<(), trihop::Error>(())
/// ```
///
/// What seals it cannot be called from outside:
///
/// ```compile_fail,E0624
/// fn unchecked<T: trihop::Int>() -> [T; 2] {
///     T::contract(T::from(0), std::iter::empty())
/// }
/// ```
#[expect(private_bounds, reason = "a public supertrait would lend its methods to generic code")]
pub trait Int:
    Euclid
    + Clone
    + Ord
    + Hash
    + Debug
    + Display
    + FromStr
    + Send
    + Sync
    + 'static
    + From<i8>
    + TryFrom<usize>
    + TryInto<usize>
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Rem<Output = Self>
    + for<'a> Add<&'a Self, Output = Self>
    + for<'a> Sub<&'a Self, Output = Self>
    + for<'a> Mul<&'a Self, Output = Self>
    + for<'a> Div<&'a Self, Output = Self>
{
}

impl Int for i64 {}

#[cfg(feature = "big")]
impl Int for crate::IBig {}

// Narrow enough for tests to try every position up to the bound.
#[cfg(test)]
impl Int for i8 {}
