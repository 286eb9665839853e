//! Text to numbers, each with the gap before it.

use std::fmt;

use anyhow::{Error, Result, anyhow, bail};
use trihop::IBig;

use super::gap::Gap;
use super::stride::stride;
use super::text::{END, Text};
use crate::quote::excerpt;

/// Any number of this many digits is a valid `i64` coordinate.
pub const MACHINE_DIGITS: usize = 18;

#[derive(Default)]
pub struct Number {
    pub before: Gap,
    pub line: u64,
    pub digits: usize,
    /// The number, if it has at most `MACHINE_DIGITS` digits, or else 0.
    pub value: i64,
    /// The number in ASCII, if it has more.
    pub long: String,
}

impl Number {
    pub fn to_big(&self) -> IBig {
        match self.digits {
            ..=MACHINE_DIGITS => self.value.into(),
            _ => self.long.parse().expect("a sign and digits"),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.digits {
            ..=MACHINE_DIGITS => {
                write!(f, "{:01$}", self.value, self.digits + usize::from(self.value < 0))
            }
            _ => f.write_str(&self.long),
        }
    }
}

pub struct Lexer<'a> {
    text: Text<'a>,
    max_digits: usize,
    line: u64,
    after_carriage_return: bool,
    /// What has been passed since the last number.
    gap: Gap,
    /// Title lines are allowed until the first number.
    in_data: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: Text<'a>, max_digits: usize) -> Self {
        let gap = Gap::LINE_END;
        Self { text, max_digits, line: 1, after_carriage_return: false, gap, in_data: false }
    }

    /// Fills `numbers`, and returns how many there were before the text ended.
    #[inline(always)]
    pub fn read(&mut self, numbers: &mut [Number]) -> Result<usize> {
        let mut count = 0;
        loop {
            count += self.read_strides(&mut numbers[count..]);
            let Some(number) = numbers.get_mut(count) else { return Ok(count) };
            match self.text.peek()? {
                END => return Ok(count),
                byte if Gap::of(byte) != Gap::NONE => self.pass_separator(byte),
                _ => count += usize::from(self.read_word(number)?),
            }
        }
    }

    /// On its own, this loop calls nothing and so keeps the lexer in registers.
    #[inline(never)]
    fn read_strides(&mut self, numbers: &mut [Number]) -> usize {
        for (count, number) in numbers.iter_mut().enumerate() {
            let Some(stride) = stride(self.text.window()) else { return count };
            self.note_separator(stride.separator);
            self.text.skip(stride.length);
            (number.value, number.digits) = (stride.value, stride.digits);
            self.place(number);
        }
        numbers.len()
    }

    /// Tells a number that has just been read where it stands.
    #[inline(always)]
    fn place(&mut self, number: &mut Number) {
        (number.before, number.line) = (self.gap, self.line);
        (self.gap, self.after_carriage_return, self.in_data) = (Gap::NONE, false, true);
    }

    /// Whether a plain space follows the last number.
    #[inline(always)]
    pub fn at_space(&mut self) -> Result<bool> {
        Ok(self.text.peek()? == b' ')
    }

    /// The gap after the last number, read no further than the end of its line.
    #[inline(always)]
    pub fn gap_after(&mut self) -> Result<Gap> {
        loop {
            let byte = self.text.peek()?;
            let kind = Gap::of(byte);
            if kind.ends_line() || kind == Gap::NONE {
                return Ok(self.gap | kind);
            }
            self.pass_separator(byte);
        }
    }

    #[inline(always)]
    fn pass_separator(&mut self, byte: u8) {
        self.note_separator(byte);
        self.text.advance();
    }

    #[inline(always)]
    fn note_separator(&mut self, byte: u8) {
        self.gap = self.gap | Gap::of(byte);
        if Gap::of(byte).ends_line() {
            self.line += u64::from(byte == b'\r' || !self.after_carriage_return);
        }
        self.after_carriage_return = byte == b'\r';
    }

    /// Reads a number of any form and length. False if the word began a title line instead.
    #[cold]
    fn read_word(&mut self, number: &mut Number) -> Result<bool> {
        let word = &mut number.long;
        word.clear();
        if let sign @ (b'+' | b'-') = self.text.peek()? {
            word.push(sign.into());
            self.text.advance();
        }
        let sign_length = word.len();
        while let digit @ b'0'..=b'9' = self.text.peek()? {
            word.push(digit.into());
            self.text.advance();
            word.push_str(self.text.take_digits());
            if word.len() - sign_length > self.max_digits {
                let (line, most, start) = (self.line, self.max_digits, &word[..20]);
                bail!("line {line}: a number may have at most {most} digits: \"{start}...\"");
            }
        }
        number.digits = word.len() - sign_length;
        if number.digits == 0 && !self.in_data {
            return self.skip_title(word).map(|()| false);
        }
        if number.digits == 0 || Gap::of(self.text.peek()?) == Gap::NONE {
            return Err(self.refuse_word(word)?);
        }
        number.value = if number.digits <= MACHINE_DIGITS { word.parse()? } else { 0 };
        self.place(number);
        Ok(true)
    }

    fn skip_title(&mut self, title: &mut String) -> Result<()> {
        self.after_carriage_return = false;
        while !Gap::of(self.text.peek()?).ends_line() {
            let character = self.text.character();
            if character == '\0' {
                return Err(self.refuse_word(title)?);
            }
            if character.is_numeric() {
                self.take_until(title, Gap::LINE_END)?;
                let (line, title) = (self.line, excerpt(title));
                bail!(
                    "line {line}: a line holds whole numbers, or is a title without digits: {title}"
                );
            }
            if title.len() < 200 {
                title.push(character);
            }
            self.text.advance();
        }
        Ok(())
    }

    fn refuse_word(&mut self, word: &mut String) -> Result<Error> {
        self.take_until(word, Gap::LINE_END | Gap::SPACING | Gap::COMMA | Gap::SEMICOLON)?;
        let cause = if word.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            "is not UTF-8 text; save the file as UTF-8"
        } else {
            "is not a whole number written in digits"
        };
        Ok(anyhow!("line {}: {} {cause}", self.line, excerpt(word)))
    }

    /// Adds a little more of the text to an excerpt.
    fn take_until(&mut self, excerpt: &mut String, stop: Gap) -> Result<()> {
        for _ in 0..24 {
            if Gap::of(self.text.peek()?).has(stop) {
                break;
            }
            excerpt.push(self.text.character());
            self.text.advance();
        }
        Ok(())
    }
}
