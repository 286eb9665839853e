//! A cursor over decoded text that shows each character as the ASCII byte it stands for.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Stands for the end of the text.
pub const END: u8 = 0xFF;
/// Stands for the no-break and thin spaces, which also group digits.
pub const TIGHT_SPACE: u8 = 0xA0;
/// Stands for any character without a meaning here.
const OTHER: u8 = b'?';

const CAPACITY: usize = 1 << 16;
const WINDOW: usize = 16;

pub struct Text<'a> {
    source: Box<dyn Read + 'a>,
    /// Whole UTF-8 characters up to `end`, then a zero that stops every scan.
    buffer: Box<[u8; CAPACITY + WINDOW]>,
    cursor: usize,
    end: usize,
}

impl<'a> Text<'a> {
    pub fn new(bytes: impl Read + 'a) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build_with_buffer(bytes, vec![0; CAPACITY])
            .expect("the buffer holds a character");
        let buffer = vec![0; CAPACITY + WINDOW].try_into().expect("the lengths are equal");
        Self { source: Box::new(decoded), buffer, cursor: 0, end: 0 }
    }

    /// The next character's ASCII form. It reads more only if there is none.
    #[inline(always)]
    pub fn peek(&mut self) -> io::Result<u8> {
        match self.window()[0] {
            ascii @ 1..0x80 => Ok(ascii),
            _ => self.peek_beyond_ascii(),
        }
    }

    #[cold]
    fn peek_beyond_ascii(&mut self) -> io::Result<u8> {
        loop {
            if self.cursor == self.end {
                // One byte short, so that the cursor always stays below `CAPACITY`.
                self.end = self.source.read(&mut self.buffer[..CAPACITY - 1])?;
                (self.cursor, self.buffer[self.end]) = (0, 0);
                if self.end == 0 {
                    return Ok(END);
                }
            }
            match ascii_form(self.character()) {
                Some(byte) => return Ok(byte),
                None => self.advance(),
            }
        }
    }

    /// The peeked character as it was written.
    pub fn character(&self) -> char {
        let chunk = self.window()[..4].utf8_chunks().next();
        chunk.and_then(|chunk| chunk.valid().chars().next()).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// Passes the peeked character.
    #[inline(always)]
    pub fn advance(&mut self) {
        if self.window()[0].is_ascii() { self.cursor += 1 } else { self.advance_beyond_ascii() }
    }

    #[cold]
    fn advance_beyond_ascii(&mut self) {
        self.cursor += self.character().len_utf8();
    }

    /// Passes an ASCII minus sign, if one is next. Signs are random, so this does not branch.
    #[inline(always)]
    pub fn take_minus(&mut self) -> bool {
        let minus = self.window()[0] == b'-';
        self.cursor += usize::from(minus);
        minus
    }

    /// Passes up to 16 ASCII digits that are already buffered, and returns their value and count.
    #[inline(always)]
    pub fn take_digits(&mut self) -> (u64, usize) {
        const EACH_BYTE: u128 = u128::MAX / 0xFF;
        let digits = u128::from_le_bytes(*self.window()) ^ (EACH_BYTE * b'0' as u128);
        // Adding 0x76 sets the top bit of a byte above 9. A carry spoils only later bytes.
        let others = (digits.wrapping_add(EACH_BYTE * 0x76) | digits) & (EACH_BYTE * 0x80);
        let count = others.trailing_zeros() / 8;
        self.cursor += count as usize;
        // The shift drops what follows the digits and brings in leading zeros.
        let aligned = digits.unbounded_shl(128 - 8 * count);
        let (high, low) = (eight_digits(aligned as u64), eight_digits((aligned >> 64) as u64));
        (high * 100_000_000 + low, count as usize)
    }

    #[inline(always)]
    fn window(&self) -> &[u8; WINDOW] {
        // The remainder changes nothing, but spares a bounds check.
        self.buffer[self.cursor % CAPACITY..].first_chunk().expect("the buffer is padded")
    }
}

/// The value of one decimal digit to a byte, the first in the lowest. Each multiplication joins
/// neighbouring fields into one of twice the width.
#[inline(always)]
fn eight_digits(digits: u64) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}

/// `None` for a character of no width, which is read as it looks: as nothing.
fn ascii_form(character: char) -> Option<u8> {
    Some(match character {
        '\0'..='\x7F' => character as u8,
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '−' | '–' | '﹣' => b'-',
        '、' => b',',
        '【' | '〔' | '⟨' => b'[',
        '】' | '〕' | '⟩' => b']',
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\u{A0}' | '\u{2007}' | '\u{2009}' | '\u{202F}' => TIGHT_SPACE,
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => return None,
        _ if character.is_whitespace() => b' ',
        _ => OTHER,
    })
}
