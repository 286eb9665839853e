//! Free Pascal.

use std::sync::LazyLock;

use super::{Language, Lexer, Syntax, WorkingCopy};

static LEXER: LazyLock<Lexer> =
    LazyLock::new(|| Lexer::new(r"//.*|\{[^}]*\}|(?s:\(\*.*?\*\))", r"'[^'\n]*'"));

pub const PASCAL: Language = Language {
    syntax: Syntax::Pascal,
    extensions: &["pas", "pp"],
    package: "Free Pascal",
    variable: None,
    compilers: &["fpc"],
    build: &["-O2", "-dONLINE_JUDGE", "-l-", "-v0", "-ve", "-o{program}", "{source}"],
    dialects: &[&[]],
    checks: &[&["-O-", "-gl", "-Cr", "-Co"]],
    run: &["{program}"],
    environment: &[],
    empty_program: "begin end.",
    copy: WorkingCopy::of,
    frame: r"line (\d+) of \S*{source}",
    lexer: &LEXER,
    keywords: "if then else for to do while repeat until begin end and or not div mod shl shr var of",
};
