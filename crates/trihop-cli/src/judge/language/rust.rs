//! Rust, in one file and without Cargo.

use super::cpp::CPP;
use super::{Language, Syntax};

pub const RUST: Language = Language {
    syntax: Syntax::Rust,
    extensions: &["rs"],
    package: "Rust",
    variable: None,
    compilers: &["rustc"],
    build: &["-O", "--cfg=ONLINE_JUDGE", "-Awarnings", "-o", "{program}", "{source}"],
    dialects: &[&["--edition=2021"], &["--edition=2024"]],
    checks: &[&["-Coverflow-checks=on"]],
    environment: &[("RUST_BACKTRACE", "0")],
    empty_program: "fn main() {}",
    keywords: "if else for in while loop match return break continue true false let mut fn use as",
    ..CPP
};
