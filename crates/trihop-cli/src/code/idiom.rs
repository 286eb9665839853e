//! What each language has, and how it is written there.

use super::Code;
use super::Syntax::{C, Cpp, Java, Pascal, Python};

#[derive(Clone, Copy)]
pub enum Idiom {
    And,
    Or,
    Not,
    If,
    Choice,
    Abs,
    Min,
    Swap,
    Sort,
    SortFromOne,
    SortWhole,
    Reverse,
    Copy,
    SameContent,
    WideLiteral,
    OpenFiles,
}

impl Code<'_> {
    /// The idiom with these words for `$0`, `$1` and `$2`, in the student's own style. `None` if
    /// the language lacks it.
    pub fn spell(&self, idiom: Idiom, words: &[&str]) -> Option<String> {
        // `~` is a space only for a student who puts spaces around operators.
        let form = match (idiom, self.syntax) {
            (Idiom::And, Python) => " and $0",
            (Idiom::And, _) => "~&&~$0",
            (Idiom::Or, Python) => " or $0",
            (Idiom::Or, _) => "~||~$0",
            (Idiom::Not, Python) => "not $0",
            (Idiom::Not, _) => "!$0",
            (Idiom::If, Python) => "if $0: $1",
            (Idiom::If, _) => "if~($0) $1",
            (Idiom::Choice, Python) => "($1 if $0 else 0)",
            (Idiom::Choice, C | Cpp | Java) => "($0~?~$1~:~0)",
            (Idiom::Abs, C) => "llabs($0)",
            (Idiom::Abs, Cpp) => "std::abs($0)",
            (Idiom::Abs, Java) => "Math.abs($0)",
            (Idiom::Abs, Python | Pascal) => "abs($0)",
            (Idiom::Min, Cpp) => "std::min($0,~$1)",
            (Idiom::Min, Java) => "Math.min($0,~$1)",
            (Idiom::Min, syntax) if syntax == Python || self.text.contains("min(") => "min($0,~$1)",
            (Idiom::Swap, Cpp) => "std::swap($0,~$1)",
            (Idiom::Swap, Python) => "$0,~$1~=~$1,~$0",
            (Idiom::Sort, Cpp) => "std::sort($0,~$0~+~3)",
            (Idiom::SortWhole, Cpp) => "std::sort($0.begin(),~$0.end())",
            (Idiom::SortWhole, Java) => "java.util.Arrays.sort($0)",
            (Idiom::SortWhole, Python) => "$0~=~sorted($0)",
            (Idiom::SortFromOne, Cpp) => "std::sort($0~+~1,~$0~+~4)",
            (Idiom::Reverse, Cpp) => "std::reverse($0.begin(),~$0.end())",
            (Idiom::Reverse, Java) => "java.util.Collections.reverse($0)",
            (Idiom::Reverse, Python) => "$0.reverse()",
            (Idiom::Copy, Java) => "$0.clone()",
            (Idiom::Copy, Python) => "$0[:]",
            (Idiom::SameContent, Java) => "java.util.Arrays.equals($0,~$1)",
            (Idiom::WideLiteral, C | Cpp) => "$0LL",
            (Idiom::WideLiteral, Java) => "$0L",
            (Idiom::WideLiteral, _) => "$0",
            (Idiom::OpenFiles, C | Cpp) => {
                "freopen(\"$0.in\", \"r\", stdin);\nfreopen(\"$0.out\", \"w\", stdout);"
            }
            (Idiom::OpenFiles, Python) => {
                "import sys\nsys.stdin = open(\"$0.in\")\nsys.stdout = open(\"$0.out\", \"w\")"
            }
            _ => return None,
        };
        let form = form.replace('~', self.space());
        let form = if self.has_std { form.replace("std::", "") } else { form };
        Some((0..).zip(words).fold(form, |text, (at, word)| text.replace(&format!("${at}"), word)))
    }

    /// An operator, with spaces around it if that is the student's habit.
    pub fn spaced(&self, operator: &str) -> String {
        [self.space(), operator, self.space()].concat()
    }

    pub fn space(&self) -> &'static str {
        if self.spaces_operators { " " } else { "" }
    }
}
