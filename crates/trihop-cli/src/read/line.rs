//! One line, judged on its own. It is taken six numbers at a time, so it may have any length.

use std::mem;

use encoding_rs::GBK;

use super::Kind;
use super::number::{
    BRACKETS, CLOSING, COMMA, Marks, Number, SEMICOLON, SPACE, TAB, is_digits, unsigned,
};

/// The bytes of a line that are kept for excerpts. Fuzzing turns it down, to reach longer lines.
const KEPT: usize = if cfg!(fuzzing) { 64 } else { 4096 };
/// Letters that people type for a minus sign.
const MINUS_LETTERS: [char; 3] = ['负', '負', '一'];

#[derive(Default)]
pub struct Line {
    pub bytes: Vec<u8>,
    pub word: String,
    /// The first word that is not a number.
    pub stray: Option<String>,
    /// The numbers that the reader has not taken yet.
    pub numbers: Vec<Number>,
    /// How many numbers the line has had, and the first of them if it fits a `u64`, and so could be
    /// a count of cases or a row number.
    pub width: u64,
    pub first: Option<u64>,
    /// `marks` holds the marks since the last number, and `joints` all that have stood between two
    /// numbers of this line.
    marks: Marks,
    joints: Marks,
    /// Whether two cases meet without brackets between them.
    runs_on: bool,
    /// The commas, semicolons and tabs, which a spreadsheet puts between cells.
    cell_borders: u64,
    separator_fault: Option<Kind>,
}

impl Line {
    /// Starts the next line in the same memory.
    pub fn clear(&mut self) {
        let Self { mut bytes, word, mut numbers, .. } = mem::take(self);
        bytes.clear();
        numbers.clear();
        (self.bytes, self.word, self.numbers) = (bytes, word, numbers);
    }

    pub fn keep(&mut self, bytes: &[u8]) {
        if !self.is_long() {
            self.bytes.extend(bytes);
        }
    }

    /// Whether it is too long to be a title, or to be quoted whole.
    pub fn is_long(&self) -> bool {
        self.bytes.len() >= KEPT
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).trim().to_owned()
    }

    /// Takes a mark, which ends the current word. The word becomes a number, or else the line's
    /// `stray` if it has none yet.
    pub fn mark(&mut self, mark: Marks) {
        if is_digits(unsigned(&self.word)) {
            if self.width == 0 {
                self.first = self.word.parse().ok();
            } else {
                self.joints |= self.marks;
                self.runs_on |= self.width.is_multiple_of(6) && self.marks & BRACKETS != BRACKETS;
            }
            self.numbers.push(Number::new(&self.word, mem::take(&mut self.marks)));
            self.width += 1;
        } else if !self.word.is_empty() && self.stray.is_none() {
            self.stray = Some(self.word.clone());
        }
        self.word.clear();
        self.marks |= mark;
        self.cell_borders += u64::from(mark & (COMMA | SEMICOLON | TAB) != 0);
    }

    /// Notes what is wrong between the numbers that are about to be taken.
    pub fn check_separators(&mut self) {
        self.separator_fault = self.separator_fault.or_else(|| separator_fault(&self.numbers));
    }

    /// What is wrong with a finished line of numbers that follows `rows` others.
    pub fn fault(&self, rows: u64) -> Option<Kind> {
        let are_cases_clear = !self.runs_on || matches!(self.joints, SPACE | TAB);
        let is_first = |value: u64| self.first == Some(value);
        // The last number may be a group of digits: it has three digits, and the line has more than
        // one kind of separator.
        let seems_grouped = self.joints.count_ones() > 1
            && self.numbers.last().is_some_and(|last| last.could_be_a_group());
        Some(match (self.width, self.width % 6) {
            (1 | 3, _) => return self.separator_fault,
            (_, 0) if are_cases_clear => return self.separator_fault,
            _ if seems_grouped || self.separator_fault == Some(Kind::SplitNumber) => {
                Kind::SplitNumber
            }
            (2, _) => Kind::TwoColumns,
            (4 | 7, _) if is_first(rows) || is_first(rows + 1) => Kind::RowNumbers,
            (width, 1) if is_first(width / 6) => Kind::CountOnTheLine,
            (_, 0) => Kind::UnclearCases,
            (width, _) => Kind::Width(width),
        })
    }

    pub fn has_six_cells(&self) -> bool {
        self.cell_borders >= 5
    }

    /// As in `(3)`, which is how a spreadsheet may write −3.
    pub fn is_one_bracketed_number(&self) -> bool {
        matches!(&self.numbers[..], [number] if number.is_opened() && self.marks & CLOSING != 0)
    }

    /// Whether the row could be one number with grouped digits, such as `1,234,567`. Numbers
    /// separated by plain spaces never count, since that is the judges' own format.
    pub fn could_be_one_number(&self) -> bool {
        neighbours(&self.numbers).all(|(a, b)| a.could_group(b) && b.before != SPACE)
    }

    pub fn has_rising_hundreds(&self) -> bool {
        let sizes = self.numbers.iter().map(|number| number.value.unsigned_abs());
        [99].into_iter().chain(sizes).is_sorted_by(|a, b| a < b)
    }

    /// Whether the line can be skipped as a title. It must have no numbers at all, or else a letter
    /// and only one number. Digits within a name, such as `P1852`, are not a number.
    pub fn is_title(&self) -> bool {
        // Text that is not UTF-8 is decoded as GBK, since its bytes alone do not show whether it is
        // a Chinese title or full-width digits and signs.
        let text = str::from_utf8(&self.bytes).map_or(GBK.decode(&self.bytes).0, Into::into);
        let is_letter = |c: char| c.is_alphabetic() && !MINUS_LETTERS.contains(&c);
        let words = || text.split(|c: char| !is_letter(c) && !c.is_numeric());
        // `1e9` is one number without a letter, and `1米2米` is two numbers and two letters.
        let is_unit = |c: char| is_letter(c) && !c.is_ascii();
        let parts = words()
            .filter(|word| word.starts_with(char::is_numeric))
            .flat_map(|word| word.split(is_unit));
        let has_letter = text.contains(is_unit) || words().any(|word| word.starts_with(is_letter));
        let numbers = parts.filter(|part| part.starts_with(char::is_numeric)).count();
        numbers <= usize::from(has_letter) && !self.is_answer() && !self.is_long()
    }

    fn is_answer(&self) -> bool {
        matches!(&*self.text(), "YES" | "NO")
    }

    /// Why a word that is not a number would be here, and the text that shows it.
    pub fn stray_fault(&self, word: &str) -> (Kind, String) {
        let text = self.text();
        let is_label = word.strip_suffix(['.', ':']).is_some_and(is_digits);
        let is_heading = ["output", "输出"].iter().any(|name| text.to_lowercase().contains(name));
        match () {
            () if word.contains(['\0', char::REPLACEMENT_CHARACTER]) => {
                (Kind::NotText, word.into())
            }
            () if self.is_answer() || is_heading => (Kind::SampleOutput, text),
            () if is_label && matches!(self.width, 3 | 6) => (Kind::RowNumbers, text),
            () => (Kind::NotANumber, word.into()),
        }
    }
}

fn neighbours(numbers: &[Number]) -> impl Iterator<Item = (&Number, &Number)> + Clone {
    numbers.iter().zip(numbers.iter().skip(1))
}

/// What is wrong with the separators between up to six numbers, of which the first begins a
/// position.
fn separator_fault(numbers: &[Number]) -> Option<Kind> {
    // The `050` of `1 050` is a group of digits. If it were a number padded with zeros, the number
    // before it would have been padded to three characters too.
    let is_group = |(a, b): (&Number, &Number)| {
        a.could_group(b) && b.value < 100 && a.digits + usize::from(a.is_signed) < 3
    };
    // Six numbers are really three if exactly three of the separators are alike and could each be
    // inside a number, as the commas with no space after them could in `1,5, 2,5, 3,5`.
    let joins_three_pairs = |number: &Number| {
        let mut joints = neighbours(numbers).filter(|(_, b)| b.before == number.before);
        numbers.len() == 6 && joints.clone().count() == 3 && joints.all(|(a, b)| a.could_join(b))
    };
    if neighbours(numbers).any(is_group) || numbers.iter().any(joins_three_pairs) {
        return Some(Kind::SplitNumber);
    }
    numbers.as_chunks().0.iter().find_map(|[a, b, c]| {
        let mixes = (b.before ^ c.before) & (COMMA | SEMICOLON) != 0;
        let groups_by_blank = |x: &Number, y: &Number| x.could_group(y) && y.before != COMMA;
        match () {
            () if (b.before | c.before) & BRACKETS != 0 => Some(Kind::BracketInPosition),
            () if mixes && (a.could_join(b) || b.could_join(c)) => Some(Kind::SplitNumber),
            () if mixes => Some(Kind::MixedSeparators),
            () if b.before == c.before => None,
            () => (groups_by_blank(a, b) || groups_by_blank(b, c)).then_some(Kind::SplitNumber),
        }
    })
}
