//! From a solution and some cases to a verdict. Nothing here knows why a program fails.

mod compiler;
mod fault;
mod language;
mod limits;
mod os;
mod process;
mod program;
mod scratch;
mod solution;
mod source;
mod token;
mod trace;
mod trial;

pub use fault::Fault;
pub use language::{Language, Syntax};
pub use limits::Limits;
pub use os::{can_confine, crash, prepare, signal_name, with_extension_implied};
pub use process::Ending;
pub use program::{Build, Program};
pub use scratch::Scratch;
pub use solution::Solution;
pub use source::Source;
pub use token::{Kind, Token, regex};
pub use trace::Sighting;
pub use trial::{Trial, Verdict, lines};
