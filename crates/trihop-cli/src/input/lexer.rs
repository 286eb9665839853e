//! Text to numbers, each with the gap before it.

use std::fmt::{self, Write};

use anyhow::{Error, Result, anyhow, bail};

use super::gap::Gap;
use super::text::{END, Text};
use crate::quote::excerpt;

/// Any number of this many digits is a valid `i64` coordinate.
pub const MACHINE_DIGITS: usize = 18;

#[derive(Default)]
pub struct Number {
    pub before: Gap,
    pub line: u64,
    pub digits: usize,
    /// The number, if it has at most `MACHINE_DIGITS` digits.
    pub value: i64,
    /// The number in ASCII, if it has more.
    pub long: String,
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.digits {
            0 => Ok(()),
            1..=MACHINE_DIGITS => {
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

    /// Reads the next number into `number`; false at the end of the text.
    #[inline(always)]
    pub fn read(&mut self, number: &mut Number) -> Result<bool> {
        loop {
            while self.pass_separator()? {}
            if self.text.peek()? == END {
                return Ok(false);
            }
            // Most numbers end with this first stride; `finish` carries on with the others.
            let negative = self.text.take_minus();
            let (magnitude, digits) = self.text.take_digits();
            number.value = if negative { -(magnitude as i64) } else { magnitude as i64 };
            (number.before, number.line, number.digits) = (self.gap, self.line, digits);
            if (digits > 0 && self.at_separator()?) || self.finish(number, negative)? {
                (self.gap, self.after_carriage_return, self.in_data) = (Gap::NONE, false, true);
                return Ok(true);
            }
        }
    }

    /// Whether a plain space follows the last number.
    #[inline(always)]
    pub fn at_space(&mut self) -> Result<bool> {
        Ok(self.text.peek()? == b' ')
    }

    /// The gap after the last number, read no further than the end of its line.
    #[inline(always)]
    pub fn gap_after(&mut self) -> Result<Gap> {
        while !self.gap.ends_line() && self.pass_separator()? {}
        Ok(self.gap)
    }

    #[inline(always)]
    fn at_separator(&mut self) -> Result<bool> {
        Ok(Gap::of(self.text.peek()?) != Gap::NONE)
    }

    #[inline(always)]
    fn pass_separator(&mut self) -> Result<bool> {
        let byte = self.text.peek()?;
        let kind = Gap::of(byte);
        self.gap = self.gap | kind;
        if kind == Gap::NONE || byte == END {
            return Ok(false);
        }
        self.line += u64::from(kind.ends_line() && !(byte == b'\n' && self.after_carriage_return));
        self.after_carriage_return = byte == b'\r';
        self.text.advance();
        Ok(true)
    }

    /// Reads the rest of a number that is long, cut by the buffer's end, or not in plain ASCII.
    /// False if it turned out to begin a title line.
    #[cold]
    fn finish(&mut self, number: &mut Number, negative: bool) -> Result<bool> {
        let word = &mut number.long;
        word.clear();
        if negative {
            word.push('-');
        } else if let (0, sign @ (b'+' | b'-')) = (number.digits, self.text.peek()?) {
            word.push(sign.into());
            self.text.advance();
        }
        let mut stride = (number.value.unsigned_abs(), std::mem::take(&mut number.digits));
        loop {
            if let (value, digits @ 1..) = stride {
                write!(word, "{value:0digits$}")?;
                number.digits += digits;
            }
            if number.digits > self.max_digits {
                let (line, most, start) = (self.line, self.max_digits, &word[..20]);
                bail!("line {line}: a number may have at most {most} digits: \"{start}...\"");
            }
            let digit @ b'0'..=b'9' = self.text.peek()? else { break };
            word.push(digit.into());
            number.digits += 1;
            self.text.advance();
            stride = self.text.take_digits();
        }
        if number.digits == 0 && !self.in_data {
            return self.skip_title(word).map(|()| false);
        }
        if number.digits == 0 || !self.at_separator()? {
            return Err(self.refuse_word(word)?);
        }
        if number.digits <= MACHINE_DIGITS {
            number.value = word.parse()?;
        }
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
        self.take_until(word, Gap::LINE_END | Gap::BLANK | Gap::COMMA | Gap::SEMICOLON)?;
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
