//! What the student and the coach read. Only this makes words of what `trihop test` has found, and all
//! that comes from a program or its source is escaped.

mod causes;
pub mod change;
pub mod class;
pub mod handout;
mod hints;
mod names;
mod page;
mod remarks;
mod run;
mod sheet;
pub mod single;
mod steps;
mod values;
pub mod watch;
pub mod workbook;

pub use names::doing;
