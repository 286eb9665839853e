//! How one document writes its numbers. Long ones are shortened, but a number always gets the same
//! label, and different numbers never share one.

use std::collections::HashMap;

use dashu_int::ops::UnsignedAbs;
use trihop::{IBig, Position};

use crate::text::{say, shorten};

/// Any 64-bit integer is written whole.
const MOST_DIGITS: usize = 20;
/// The width of a shortened number: four digits at each end, and three dots between them.
const SHORTENED_WIDTH: usize = 11;

/// Ask it only for numbers that will be shown, since each long one uses up a label and may add a
/// footnote.
#[derive(Default)]
pub struct Labels {
    /// For each shortened form, the digits of the numbers that have it, in the order first seen.
    shortened: HashMap<String, Vec<String>>,
}

impl Labels {
    /// A long number is written as its ends and its count of digits, as in `1234...6789[100]`.
    /// Later numbers with the same ends and length get the suffixes `v2`, `v3` and so on.
    pub fn number(&mut self, value: &IBig) -> String {
        if !is_long(value) {
            return value.to_string();
        }
        let digits = magnitude(value);
        let sign = if *value < IBig::ZERO { "-" } else { "" };
        let short = format!("{}[{}]", shorten(&digits, SHORTENED_WIDTH), digits.len());
        let alike = self.shortened.entry(short.clone()).or_default();
        if !alike.contains(&digits) {
            alike.push(digits.clone());
        }
        match alike.iter().take_while(|earlier| **earlier != digits).count() {
            0 => format!("{sign}{short}"),
            earlier => format!("{sign}{short}v{}", earlier + 1),
        }
    }

    pub fn pieces(&mut self, position: &Position<IBig>) -> [String; 3] {
        position.pieces().each_ref().map(|piece| self.number(piece))
    }

    pub fn position(&mut self, position: &Position<IBig>) -> String {
        self.pieces(position).join(" ")
    }

    pub fn gaps(&mut self, position: &Position<IBig>) -> String {
        position.gaps().map(|gap| self.number(&gap)).join(", ")
    }

    pub fn jumps(&mut self, count: &IBig) -> String {
        let plural = if count.is_one() { "" } else { "s" };
        let count = self.number(count);
        say!("{count} jump{plural}", "{count} 步")
    }

    /// Explains as much of the notation as has been used, a sentence to an item.
    pub fn footnotes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if !self.shortened.is_empty() {
            notes.push(say!(
                "A long number shows its ends and [its length]. The json format has every digit.",
                "过长的数只显示首尾，方括号里是位数。完整数值见 json 格式。"
            ));
        }
        if self.shortened.values().any(|alike| alike.len() > 1) {
            notes.push(say!(
                "v2, v3 and so on tell apart numbers that differ only in the digits left out.",
                "v2、v3 等标记用来区分只在略去的数位上不同的数。"
            ));
        }
        notes
    }
}

pub fn is_long(value: &IBig) -> bool {
    magnitude(value).len() > MOST_DIGITS
}

fn magnitude(value: &IBig) -> String {
    value.unsigned_abs().to_string()
}
