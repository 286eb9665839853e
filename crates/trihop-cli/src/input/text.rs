//! A cursor over decoded text that shows each character as the ASCII byte it stands for.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Stands for the end of the text. UTF-8 never uses this byte or the next.
pub const END: u8 = 0xFF;
/// Stands for the no-break and thin spaces, which also group digits.
pub const TIGHT_SPACE: u8 = 0xFE;
/// Stands for any character without a meaning here.
const OTHER: u8 = b'?';

const CAPACITY: usize = 1 << 18;

/// The bytes around the cursor: `BEHIND` of them before it, and the rest from it on.
pub type Window = [u8; WINDOW];
pub const BEHIND: usize = 16;
const WINDOW: usize = 48;

pub struct Text<'a> {
    source: Box<dyn Read + 'a>,
    /// `BEHIND` unused bytes, `end` bytes of whole characters, and a zero that stops every scan.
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
        match self.window()[BEHIND] {
            ascii @ 1..0x80 => Ok(ascii),
            _ => self.peek_beyond_ascii(),
        }
    }

    #[cold]
    fn peek_beyond_ascii(&mut self) -> io::Result<u8> {
        loop {
            if self.cursor == self.end {
                // One byte short, so that the cursor always stays below `CAPACITY`.
                self.end = self.source.read(&mut self.buffer[BEHIND..][..CAPACITY - 1])?;
                (self.cursor, self.buffer[BEHIND + self.end]) = (0, 0);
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
        let chunk = self.window()[BEHIND..][..4].utf8_chunks().next();
        chunk.and_then(|chunk| chunk.valid().chars().next()).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// Passes the peeked character.
    #[inline(always)]
    pub fn advance(&mut self) {
        self.cursor += self.window()[BEHIND].leading_ones().max(1) as usize;
    }

    /// Passes the ASCII digits that are already buffered.
    pub fn take_digits(&mut self) -> &str {
        let rest = &self.buffer[BEHIND..][self.cursor..self.end];
        let count = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        self.cursor += count;
        str::from_utf8(&rest[..count]).expect("digits are ASCII")
    }

    /// The bytes ahead mean nothing past the first zero.
    #[inline(always)]
    pub fn window(&self) -> &Window {
        // The remainder changes nothing, but spares a bounds check.
        self.buffer[self.cursor % CAPACITY..].first_chunk().expect("the buffer is padded")
    }

    /// Passes bytes of the window that are known to be ASCII text.
    #[inline(always)]
    pub fn skip(&mut self, bytes: usize) {
        self.cursor += bytes;
    }
}

/// `None` for a character of no width, which is read as it looks: as nothing.
fn ascii_form(character: char) -> Option<u8> {
    Some(match character {
        '\0'..='\x7F' => character as u8,
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '−' | '–' | '﹣' => b'-',
        '“' | '”' => b'"',
        '、' => b',',
        '【' | '〔' | '⟨' => b'[',
        '】' | '〕' | '⟩' => b']',
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\u{A0}' | '\u{2007}' | '\u{2009}' | '\u{202F}' => TIGHT_SPACE,
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => return None,
        // Files that were joined have one in the middle, where a number has ended.
        '\u{FEFF}' => b' ',
        _ if character.is_whitespace() => b' ',
        _ => OTHER,
    })
}
