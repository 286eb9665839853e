use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, Div, Mul, Sub};

use crate::euclid::Euclid;

/// An integer type for coordinates, gaps and distances alike. The trait is sealed.
///
/// | Type | Coordinates |
/// |---|---|
/// | `i64` | within ±2⁶¹ |
/// | `IBig`, with the feature `big` | any |
///
/// Within ±R a gap is below 2R, and a distance or a landing point below 3R. So the bound on `i64`
/// keeps every result in the type.
///
/// ```
/// use trihop::{Int, Position};
///
/// fn is_root<T: Int>(position: &Position<T>) -> bool {
///     position.depth() == T::from(0)
/// }
/// assert!(is_root(&Position::new([1, 2, 3])?));
/// # Ok::<(), trihop::Error>(())
/// ```
pub trait Int:
    Euclid
    + Clone
    + Ord
    + Hash
    + Debug
    + Display
    + From<i8>
    + TryInto<usize>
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
