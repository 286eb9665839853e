//! C, with the tools of C++.

use super::cpp::CPP;
use super::{Language, Syntax};

pub const C: Language = Language {
    syntax: Syntax::C,
    extensions: &["c"],
    package: "gcc",
    variable: Some("CC"),
    compilers: &["gcc", "clang"],
    dialects: &[&["-std=gnu11"]],
    ..CPP
};
