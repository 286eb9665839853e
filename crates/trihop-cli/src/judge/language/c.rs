//! C, as Luogu builds it, with the tools of C++.

use super::cpp::CPP;
use super::{Language, Syntax};

pub const C: Language = Language {
    syntax: Syntax::C,
    extensions: &["c"],
    package: "gcc",
    variable: Some("CC"),
    compilers: &["gcc", "clang"],
    dialects: &[&["-std=c99", "-fno-asm"], &["-std=gnu11"]],
    ..CPP
};
