//! The characters that a line is made of, and the numbers that they spell.

use std::thread;

use trihop::IBig;

/// A set of the marks that stand between numbers.
pub type Marks = u8;
pub const SPACE: Marks = 1;
pub const TAB: Marks = 2;
/// The no-break and thin spaces, which web pages use as blanks and spreadsheets to group digits.
pub const TIGHT_SPACE: Marks = 4;
pub const COMMA: Marks = 8;
pub const SEMICOLON: Marks = 16;
const QUOTE: Marks = 32;
const OPENING: Marks = 64;
pub const CLOSING: Marks = 128;
pub const BRACKETS: Marks = OPENING | CLOSING;

/// From this many digits on, converting a number takes far longer than starting a thread.
const THREAD_DIGITS: usize = 50_000;

pub enum Symbol {
    LineEnd,
    Mark(Marks),
    /// Part of a word, in its ASCII form if it has one.
    Glyph(char),
    Invisible,
}

impl Symbol {
    #[inline]
    pub fn of(character: char) -> Self {
        match character {
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Self::LineEnd,
            '\t' => Self::Mark(TAB),
            '\u{A0}' | '\u{2007}' | '\u{2009}' | '\u{202F}' => Self::Mark(TIGHT_SPACE),
            ',' | '、' => Self::Mark(COMMA),
            ';' | '|' => Self::Mark(SEMICOLON),
            '"' | '`' | '“' | '”' => Self::Mark(QUOTE),
            '(' | '[' | '{' | '【' | '〔' | '⟨' => Self::Mark(OPENING),
            ')' | ']' | '}' | '】' | '〕' | '⟩' => Self::Mark(CLOSING),
            // Files that were joined have a DOS end mark or a byte order mark in the middle.
            '\x1A' | '\u{FEFF}' => Self::Mark(SPACE),
            '−' | '–' | '﹣' => Self::Glyph('-'),
            '！'..='～' => Self::of(char::from((character as u32 - '！' as u32) as u8 + b'!')),
            '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => Self::Invisible,
            _ if character.is_whitespace() => Self::Mark(SPACE),
            _ => Self::Glyph(character),
        }
    }
}

pub fn unsigned(word: &str) -> &str {
    word.strip_prefix(['+', '-']).unwrap_or(word)
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub struct Number {
    pub before: Marks,
    pub is_signed: bool,
    pub digits: usize,
    /// A number that does not fit has `i64::MAX` here and its text in `long_text`. The others keep
    /// no text, so they need no allocation.
    pub value: i64,
    long_text: Option<String>,
}

impl Number {
    /// `word` is ASCII digits, perhaps after a sign.
    pub fn new(word: &str, before: Marks) -> Self {
        let (value, digits) = (word.parse().ok(), unsigned(word).len());
        let long_text = value.is_none().then(|| word.to_owned());
        let value = value.unwrap_or(i64::MAX);
        Self { before, is_signed: digits < word.len(), digits, value, long_text }
    }

    pub fn is_opened(&self) -> bool {
        self.before & OPENING != 0
    }

    /// Whether this could be the last three digits of a number, as in `1,200` or `1 200`.
    pub fn could_be_a_group(&self) -> bool {
        matches!(self.before, COMMA | SPACE | TIGHT_SPACE) && self.digits == 3 && !self.is_signed
    }

    /// Whether `next` could be three more digits of this number.
    pub fn could_group(&self, next: &Self) -> bool {
        self.digits <= 3 && next.could_be_a_group()
    }

    /// Whether `next` could be part of this number: three more digits, or what follows a decimal
    /// comma.
    pub fn could_join(&self, next: &Self) -> bool {
        self.could_group(next) || (next.before == COMMA && !next.is_signed)
    }

    /// The exact values. If any is huge, each is converted on a thread of its own, or on this one
    /// if a thread cannot be started.
    pub fn values(numbers: &[Self; 3]) -> [IBig; 3] {
        let value = |number: &Self| match &number.long_text {
            Some(text) => text.parse::<IBig>().expect("a sign and digits"),
            None => number.value.into(),
        };
        if numbers.iter().all(|number| number.digits < THREAD_DIGITS) {
            return numbers.each_ref().map(value);
        }
        thread::scope(|scope| {
            let helped = numbers.each_ref().map(|number| {
                (number, thread::Builder::new().spawn_scoped(scope, move || value(number)))
            });
            helped.map(|(number, helper)| {
                helper.map_or_else(|_| value(number), |helper| helper.join().expect("no panic"))
            })
        })
    }
}
