//! The languages, as far as reading their text goes.

use std::sync::LazyLock;

use super::token::{Lexer, Token};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Syntax {
    C,
    Cpp,
    Java,
    Pascal,
    Python,
    Rust,
}

static LIKE_C: LazyLock<Lexer> = LazyLock::new(|| {
    Lexer::new(r"//.*|(?s:/\*.*?\*/)", r#""(?:\\.|[^"\\\n])*"|'(?:\\[^'\n]*'?|[^'\\\n])'"#)
});
static PASCAL: LazyLock<Lexer> =
    LazyLock::new(|| Lexer::new(r"//.*|\{[^}]*\}|(?s:\(\*.*?\*\))", r"'[^'\n]*'"));
static PYTHON: LazyLock<Lexer> = LazyLock::new(|| {
    let quoted = r#"(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    Lexer::new("#.*", &format!("[rfbRFB]{{0,2}}(?:{quoted})"))
});

impl Syntax {
    pub fn tokens(self, text: &str) -> Vec<Token<'_>> {
        match self {
            Self::C | Self::Cpp | Self::Java | Self::Rust => LIKE_C.tokens(text),
            Self::Pascal => PASCAL.tokens(text),
            Self::Python => PYTHON.tokens(text),
        }
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The common words that are neither types nor a student's own names, with spaces between.
    pub(super) fn keywords(self) -> &'static str {
        match self {
            Self::C | Self::Cpp => {
                "if else for while do return break continue goto new true false this sizeof and or \
                not operator template define cin cout cerr endl stdin stdout EOF"
            }
            Self::Java => {
                "if else for while do return break continue new true false null this try import"
            }
            Self::Pascal => {
                "if then else for to do while repeat until begin end and or not div mod shl shr \
                var of"
            }
            Self::Python => {
                "if else elif for while return break continue True False None and or not in is def \
                import from as global nonlocal lambda pass try except with class"
            }
            Self::Rust => {
                "if else for in while loop match return break continue true false let mut fn use as"
            }
        }
    }
}
