//! What stands between two numbers.

use std::ops::BitOr;

use super::text::{END, TIGHT_SPACE};

/// The set of separator kinds in a stretch of text.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap(u16);

impl Gap {
    pub const NONE: Self = Self(0);
    pub const LINE_END: Self = Self(1);
    pub const TIGHT_SPACE: Self = Self(2);
    pub const BLANK: Self = Self(4);
    pub const COMMA: Self = Self(8);
    pub const SEMICOLON: Self = Self(16);
    const QUOTE: Self = Self(32);
    const OPENING: Self = Self(64);
    const CLOSING: Self = Self(128);
    const TAB: Self = Self(256);
    pub const SPACING: Self = Self(Self::BLANK.0 | Self::TIGHT_SPACE.0 | Self::TAB.0);
    pub const BRACKET: Self = Self(Self::OPENING.0 | Self::CLOSING.0);

    /// The kind of a character in ASCII form: `NONE` unless it is a separator.
    #[inline(always)]
    pub fn of(byte: u8) -> Self {
        const KINDS: [Gap; 256] = {
            let (mut kinds, mut byte) = ([Gap::NONE; 256], 0);
            while byte < 256 {
                kinds[byte] = match byte as u8 {
                    b'\n' | b'\r' | END => Gap::LINE_END,
                    TIGHT_SPACE => Gap::TIGHT_SPACE,
                    // The DOS end mark is blank, so that nothing after one is lost.
                    b' ' | 0x0B | 0x0C | 0x1A => Gap::BLANK,
                    b'\t' => Gap::TAB,
                    b',' => Gap::COMMA,
                    b';' | b'|' => Gap::SEMICOLON,
                    b'(' | b'[' | b'{' => Gap::OPENING,
                    b')' | b']' | b'}' => Gap::CLOSING,
                    b'"' | b'`' => Gap::QUOTE,
                    _ => Gap::NONE,
                };
                byte += 1;
            }
            kinds
        };
        KINDS[usize::from(byte)]
    }

    pub fn has(self, kind: Self) -> bool {
        self.0 & kind.0 != 0
    }

    pub fn ends_line(self) -> bool {
        self.has(Self::LINE_END)
    }

    /// Whether it holds more than plain blank space and line ends.
    pub fn is_punctuated(self) -> bool {
        self.0 & !(Self::BLANK | Self::LINE_END).0 != 0
    }

    /// A typical spelling, for error messages.
    pub fn spelling(self) -> String {
        let blank = Self::SPACING | Self::LINE_END;
        let kinds =
            [Self::CLOSING, Self::QUOTE, Self::COMMA, Self::SEMICOLON, blank, Self::OPENING];
        kinds
            .into_iter()
            .zip(")\",; (".chars())
            .filter(|(kind, _)| self.has(*kind))
            .map(|(_, mark)| mark)
            .collect()
    }
}

impl BitOr for Gap {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
