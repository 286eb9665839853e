//! Python 3. Building it is a check of its syntax.

use super::{Language, Syntax, WorkingCopy};
use crate::judge::os;
use crate::text::regex;

pub const PYTHON: Language = Language {
    syntax: Syntax::Python,
    extensions: &["py"],
    package: "Python 3",
    variable: None,
    compilers: os::PYTHONS,
    version: "--version",
    // Asking for the real interpreter spares every run a launcher's start-up.
    build: &[
        "-Bc",
        "import sys; sys.tracebacklimit = 0; \
        compile(open('{source}', 'rb').read(), '{source}', 'exec'); print(sys.executable)",
    ],
    dialects: &[&[]],
    checks: &[],
    run: &["{printed}", "-B", "{copy}"],
    environment: &[("PYTHONUTF8", "1")],
    empty_program: "",
    copy,
    frame: r#"(?s).*{source}", line (\d+)"#,
};

/// The copy is in UTF-8, whatever the file says of itself.
fn copy(text: &str) -> WorkingCopy {
    WorkingCopy::of(&regex!(r"(?m)^#.*coding[:=].*").replace(text, "#"))
}
