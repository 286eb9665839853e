//! The three-checkers puzzle (跳跳棋, Luogu P1852, HDU 3830), solved exactly.
//!
//! Three identical pieces stand on distinct integers. A piece may jump over exactly one other, to
//! the mirror point. Can one position reach another, and in how few jumps?
//!
//! Positions form binary trees: the one inward jump leads to the parent, and the two outward jumps
//! to the children. The shortest route climbs to the meeting point, and descends from there.
//!
//! The crate is not on crates.io, so `Cargo.toml` names its folder in a checkout:
//!
//! ```toml
//! [dependencies]
//! trihop = { path = "path/to/checkout/crates/trihop" }
//! ```
//!
//! ```
//! use trihop::Position;
//!
//! let (start, goal) = (Position::new([-3, 1, 4])?, Position::new([-7, -2, 5])?);
//! assert_eq!(start.root().pieces(), &[-1, 0, 1]);
//! assert_eq!((start.depth(), goal.depth()), (3, 4));
//!
//! let meeting_point = start.ancestor(2)?;
//! assert_eq!(meeting_point.pieces(), &[-2, -1, 1]);
//! assert_eq!(start.lowest_common_ancestor(&goal), Some(meeting_point));
//!
//! assert_eq!(start.distance(&goal), Some(5)); // Two jumps up, and three down.
//! assert_eq!(start.distance(&Position::new([2, 3, 4])?), None); // Another tree.
//! # Ok::<(), trihop::Error>(())
//! ```
//!
//! Two positions share a tree exactly when they agree on [`centre`](Position::centre) and
//! [`gcd`](Position::gcd).
//!
//! No input makes this crate panic, wrap or loop. What is out of range is an [`Error`], and `None`
//! means that there is no such position or route.
//!
//! # Integers and complexity
//!
//! Coordinates are `i64` within ±2⁶¹ or, with the feature `big`, `IBig` of any size: see [`Int`].
//!
//! Costs are given in *expansions*, runs of Euclid's algorithm on a position's two gaps. For `i64`
//! one expansion is at most 90 divisions and allocates nothing. For n-bit integers it is
//! O(M(n) log n), where M is the cost of a multiplication. O(1) counts arithmetic operations.
//! Two expansions of 65,536 bits or more run side by side, on one extra scoped thread.

mod batch;
mod convert;
mod count;
mod display;
mod error;
mod euclid;
mod int;
mod jump;
mod numbered;
mod path;
mod position;
mod route;
mod tree;

pub use batch::distances;
pub use count::MAX_COUNTED_JUMPS;
/// The big integer of `dashu-int`.
#[cfg(feature = "big")]
pub use dashu_int::IBig;
pub use error::Error;
pub use int::{Int, MAX_COORDINATE};
pub use jump::{Direction, Jump, Side};
pub use position::Position;
pub use route::{Route, Run};
