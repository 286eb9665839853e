//! From a solution and some cases to a verdict. Nothing here knows why a program fails.

mod compiler;
mod crash;
pub mod harness;
mod language;
mod limits;
mod machine;
mod os;
mod process;
mod program;
mod scratch;
mod solution;
mod source;
mod token;
mod toolchain;
mod trace;
mod trial;
mod warm;

pub use compiler::Built;
pub use crash::Crash;
pub use language::{Language, Syntax};
pub use limits::Limits;
pub use os::{crash, prepare, serve_if_asked, signal_name, with_extension_implied};
pub use process::Ending;
pub use program::Program;
pub use solution::Solution;
pub use source::{Patch, Source, applied};
pub use token::{Kind, Token};
pub use trace::{Concern, Sighting, Warning};
pub use trial::{Trial, Verdict, lines};
pub use warm::Warm;
