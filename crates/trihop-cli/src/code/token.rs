//! Source code as tokens. There is no parser: students' macros would defeat one.

use std::ops::Range;

use regex_lite::Regex;

const NUMBER: &str = r"(?:0[xX]|\$)[0-9a-fA-F]+\w*|\d+(?:['_]\d+)*(?:\.\d+)?(?:[eE][+-]?\d+)?\w*";
const WORD: &str = r"[\w\x{80}-\x{10ffff}]+";
const SYMBOL: &str =
    r"(?:<<|>>|//|\*\*|[-+*/%&|^<>=!:])=|<<|>>|//|\*\*|&&|\|\||\+\+|--|->|::|<>|\S";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A string or a character, with its quotes.
    Quoted,
    Number,
    Word,
    Symbol,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub bytes: Range<usize>,
}

/// Splits text into tokens, and leaves out spaces and comments.
pub struct Lexer(Regex);

impl Lexer {
    /// The patterns may have no groups that capture.
    pub fn new(comment: &str, quoted: &str) -> Self {
        let pattern = format!("{comment}|({quoted})|({NUMBER})|({WORD})|({SYMBOL})");
        Self(Regex::new(&pattern).expect("a pattern of ours"))
    }

    pub fn tokens<'a>(&self, text: &'a str) -> Vec<Token<'a>> {
        let kinds = [Kind::Quoted, Kind::Number, Kind::Word, Kind::Symbol];
        let token = |groups: regex_lite::Captures<'a>| {
            let (kind, found) =
                kinds.iter().zip(1..).find_map(|(k, i)| Some(*k).zip(groups.get(i)))?;
            Some(Token { kind, text: found.as_str(), bytes: found.range() })
        };
        self.0.captures_iter(text).filter_map(token).collect()
    }
}
