//! Rust, in one file and without Cargo.

use super::cpp::CPP;
use super::{Language, Syntax};

pub const RUST: Language = Language {
    syntax: Syntax::Rust,
    extensions: &["rs"],
    package: "Rust",
    variable: None,
    compilers: &["rustc"],
    build: &["-O", "--cfg=ONLINE_JUDGE", "-Awarnings", "{flags}", "-o", "{program}", "{source}"],
    dialects: &[&["--edition=2021"], &["--edition=2024"]],
    checks: &[&["-Coverflow-checks=on"]],
    environment: &[("RUST_BACKTRACE", "0")],
    empty_program: "fn main() {}",
    ..CPP
};
