//! The inside of the `trihop` program, as a library so that the fuzzer can reach it.
//! It promises nothing: the crate to depend on is `trihop`.

#![doc(hidden)]
#![allow(missing_docs)]

mod cases;
mod code;
pub mod commands;
mod diagnose;
mod examine;
mod explain;
mod fix;
mod interrupt;
mod judge;
mod log;
mod mark;
mod package;
mod parallel;
mod problem;
pub mod read;
mod report;
mod stream;
mod submission;
mod text;
