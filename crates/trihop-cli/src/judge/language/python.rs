//! Python 3. Building it is a check of its syntax.

use std::sync::LazyLock;

use super::{Language, Lexer, Syntax, WorkingCopy};
use crate::judge::os;
use crate::text::regex;

static LEXER: LazyLock<Lexer> = LazyLock::new(|| {
    let quoted = r#"(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    Lexer::new("#.*", &format!("[rfbRFB]{{0,2}}(?:{quoted})"))
});

pub const PYTHON: Language = Language {
    syntax: Syntax::Python,
    extensions: &["py"],
    package: "Python 3",
    variable: None,
    compilers: os::PYTHONS,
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
    lexer: &LEXER,
    keywords: "if else elif for while return break continue True False None and or not in is def \
        import from as global nonlocal lambda pass try except with class",
};

/// The copy is in UTF-8, whatever the file says of itself.
fn copy(text: &str) -> WorkingCopy {
    WorkingCopy::of(&regex!(r"(?m)^#.*coding[:=].*").replace(text, "#"))
}
