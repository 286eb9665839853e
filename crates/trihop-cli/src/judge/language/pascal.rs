//! Free Pascal.

use super::{Language, Syntax, WorkingCopy};

pub const PASCAL: Language = Language {
    syntax: Syntax::Pascal,
    extensions: &["pas", "pp"],
    package: "Free Pascal",
    variable: None,
    compilers: &["fpc"],
    version: "-iV",
    build: &["-O2", "-dONLINE_JUDGE", "-l-", "-v0", "-ve", "{flags}", "-o{program}", "{source}"],
    dialects: &[&[]],
    checks: &[&["-O-", "-gl", "-Cr", "-Co"]],
    run: &["{program}"],
    environment: &[],
    empty_program: "begin end.",
    copy: WorkingCopy::of,
    frame: r"line (\d+) of \S*{source}",
};
