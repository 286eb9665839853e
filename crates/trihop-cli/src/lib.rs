//! The inside of the `trihop` program, as a library so that the fuzzer can reach it.
//! It promises nothing: the crate to depend on is `trihop`.

#![doc(hidden)]
#![allow(missing_docs)]

mod cases;
mod check;
pub mod commands;
mod explain;
mod package;
mod parallel;
mod problem;
pub mod read;
mod stream;
mod text;
