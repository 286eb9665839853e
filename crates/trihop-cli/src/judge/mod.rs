//! From a solution, an input and the expected output to a verdict. Nothing here knows the puzzle.

mod compiler;
mod complaint;
mod crash;
pub mod harness;
mod header;
mod language;
mod limits;
mod machine;
mod os;
mod process;
mod program;
mod rules;
mod run;
mod scratch;
mod solution;
mod source;
mod toolchain;
mod trace;

pub use compiler::{Built, Compiler};
pub use complaint::{Complaint, Message};
pub use crash::Crash;
pub use header::{can_precompile, precompile};
pub use language::Language;
#[cfg(test)]
pub use limits::Excess;
pub use limits::Limits;
pub use os::{
    crash, prepare, run_in_background, serve_if_asked, signal_name, with_extension_implied,
};
pub use process::Ending;
pub use program::Program;
pub use rules::Rules;
pub use run::{Exam, Run, Verdict, lines};
pub use solution::Solution;
pub use source::Source;
pub use toolchain::rebuilt_if_tools_are_at_fault;
pub use trace::{Concern, Fault, Warning};
