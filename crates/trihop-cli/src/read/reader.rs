//! Lines to cases: what a line means depends on those before it.

use std::mem;

use trihop::{IBig, Position};

use super::layout::Layout;
use super::line::Line;
use super::number::{Number, SPACE, Symbol, is_digits, unsigned};
use super::{Batch, Block, Error, Kind, Scan};

#[derive(Default)]
pub struct Reader {
    max_digits: usize,
    only_one_case: bool,
    keeps_orders: bool,
    last_character: char,
    line: Line,
    layout: Layout,
    /// How many lines have ended, how many of them held numbers, and how many cases they made.
    lines: u64,
    rows: u64,
    cases: u64,
    /// The first row's line and text, and its value if it is one number alone.
    first_row: (u64, String),
    lone_first: Option<u64>,
    /// The value of `lone_first`, once a row of several numbers has shown it to be the case count.
    count: Option<u64>,
    /// The unfinished case: its start once that is complete, and the numbers of the next position.
    start: Option<Position<IBig>>,
    pieces: Vec<Number>,
    /// The first fault in the cases. It is reported only once the layout is settled, since a
    /// misread layout may be its real cause, and is then the better error.
    fault: Option<Error>,
    batch: Batch,
}

impl Reader {
    pub fn new(max_digits: usize) -> Self {
        Self { max_digits, ..Self::default() }
    }

    /// A reader to which anything but one case is an error. It keeps the orders too.
    pub fn for_one_case(max_digits: usize) -> Self {
        Self { only_one_case: true, ..Self::keeping_orders(max_digits) }
    }

    /// A reader that also records the order in which the pieces were written. It must be given an
    /// empty `Scan`, since no orders are recorded for cases that are taken from a scan.
    pub fn keeping_orders(max_digits: usize) -> Self {
        Self { keeps_orders: true, ..Self::new(max_digits) }
    }

    /// Takes the blocks in order, until one is empty or gives an error. Either way it replaces
    /// `batch` with the block's cases. The block's `scan` only saves time, and may be left empty.
    pub fn read(&mut self, block: &Block, scan: &Scan, batch: &mut Batch) -> Result<(), Error> {
        batch.clear();
        mem::swap(&mut self.batch, batch);
        let text = block.text();
        let outcome = if text.is_empty() { self.finish() } else { self.read_block(text, scan) };
        mem::swap(&mut self.batch, batch);
        outcome
    }

    /// Reads the text character by character. Once a case has been accepted, the rules would also
    /// accept any that follow with the same separators, so those are taken from the scan instead.
    fn read_block(&mut self, text: &[u8], scan: &Scan) -> Result<(), Error> {
        // `model` is where the last case began, for later cases to be compared with. It cannot be
        // the block's first number, since part of the gap before that may be in the previous block.
        let (mut number, mut bytes_read, mut model) = (1, 0, None);
        while let Some(seam) = scan.seam(number, text) {
            self.read_text(&text[bytes_read..seam])?;
            if self.can_repeat_from_here() {
                if let Some((first, lines, rows)) = model
                    && first + 6 == number
                {
                    number += 6 * self.repeat(scan, number, self.lines - lines, self.rows - rows);
                }
                model = Some((number, self.lines, self.rows));
            }
            bytes_read = scan.seam(number, text).expect("a number follows every repeat");
            number += 1;
        }
        self.read_text(&text[bytes_read..])
    }

    /// Whether the scan may take over here. A case must be about to start, with no fault pending,
    /// either at the start of a line or in a line that is already too long to quote.
    fn can_repeat_from_here(&self) -> bool {
        let Line { bytes, word, numbers, stray, .. } = &self.line;
        (self.start.is_none() && self.pieces.is_empty() && numbers.is_empty() && word.is_empty())
            && (self.fault.is_none() && stray.is_none() && !self.only_one_case)
            && ((bytes.is_empty() && self.layout.is_steady()) || self.line.is_long())
    }

    /// Takes from the scan the cases that are written like the last one, which took up this many
    /// lines and rows. Returns how many cases it added.
    fn repeat(&mut self, scan: &Scan, number: usize, lines: u64, rows: u64) -> usize {
        let most = self.count.unwrap_or(u64::MAX).saturating_sub(self.cases);
        let before = self.batch.cases.len();
        scan.repeats(number, most, &mut self.batch.cases);
        let added = (self.batch.cases.len() - before) as u64;
        self.cases += added;
        self.lines += added * (lines - scan.blank_lines(number - 6, number));
        self.lines += scan.blank_lines(number, number + 6 * added as usize);
        self.rows += added * rows;
        if lines == 0 {
            self.line.width += added * 6;
        } else if self.layout.is_settled() {
            self.batch.confirm();
        }
        added as usize
    }

    fn read_text(&mut self, text: &[u8]) -> Result<(), Error> {
        for chunk in text.utf8_chunks() {
            for character in chunk.valid().chars() {
                self.read_character(character, character.encode_utf8(&mut [0; 4]).as_bytes())?;
            }
            if !chunk.invalid().is_empty() {
                self.read_character(char::REPLACEMENT_CHARACTER, chunk.invalid())?;
            }
        }
        Ok(())
    }

    fn read_character(&mut self, character: char, bytes: &[u8]) -> Result<(), Error> {
        let last_character = mem::replace(&mut self.last_character, character);
        match Symbol::of(character) {
            Symbol::Invisible => return Ok(()),
            Symbol::LineEnd if (last_character, character) == ('\r', '\n') => return Ok(()),
            Symbol::LineEnd => return self.end_line(),
            Symbol::Glyph(glyph) => self.line.word.push(glyph),
            Symbol::Mark(mark) => self.line.mark(mark),
        }
        self.line.keep(bytes);
        if self.line.numbers.len() == 6 && self.line.stray.is_none() {
            self.line.check_separators();
            self.take_numbers();
        }
        self.check_lengths()
    }

    /// Refuses an overlong word, or an overlong line that is not all numbers, without waiting for
    /// its end, which may never come.
    fn check_lengths(&self) -> Result<(), Error> {
        let Line { word, stray, .. } = &self.line;
        match stray {
            Some(stray) if self.line.is_long() => Err(self.stray_error(stray)),
            _ if word.len() <= self.max_digits || unsigned(word).len() <= self.max_digits => Ok(()),
            _ if is_digits(unsigned(word)) => {
                Err(self.error(Kind::TooManyDigits(self.max_digits), word.clone()))
            }
            _ => Err(self.stray_error(word)),
        }
    }

    fn end_line(&mut self) -> Result<(), Error> {
        self.line.mark(SPACE);
        match &self.line.stray {
            Some(_) if self.rows == 0 && self.line.is_title() => {}
            Some(stray) => return Err(self.stray_error(stray)),
            None if self.line.width == 0 => {}
            None => self.end_row()?,
        }
        self.line.clear();
        self.lines += 1;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Error> {
        self.line.check_separators();
        self.line.fault(self.rows).map_or(Ok(()), |kind| Err(self.line_error(kind)))?;
        if self.rows == 0 {
            self.first_row = (self.lines + 1, self.line.text());
            self.lone_first = self.line.first.filter(|_| self.line.width == 1);
        }
        if self.line.is_one_bracketed_number() {
            self.note_fault(self.line_error(Kind::BracketInPosition));
        }
        self.notice_count();
        let is_numbered = self.lone_first == Some(1) && self.line.first == Some(self.rows + 1);
        let layout = self.layout.with(&self.line, is_numbered);
        self.layout = layout.map_err(|kind| self.line_error(kind))?;
        self.take_numbers();
        if let Some(kind) = self.case_fault() {
            self.note_fault(self.line_error(kind));
        }
        self.rows += 1;
        if self.layout.is_settled() { self.confirm() } else { Ok(()) }
    }

    /// What is wrong with the cases, now that a row has been taken.
    fn case_fault(&self) -> Option<Kind> {
        let begun = self.cases + u64::from(self.start.is_some());
        match self.count {
            _ if self.line.width >= 6 && self.start.is_some() => Some(Kind::MissingGoal),
            Some(count) if begun > count => Some(Kind::MoreThanCount(count)),
            _ => (self.only_one_case && begun > 1).then_some(Kind::SecondCase),
        }
    }

    /// One number alone, before a row of several, is the case count. Then the cases start afresh.
    fn notice_count(&mut self) {
        if self.layout == Layout::OneNumber && self.lone_first.is_some() && self.line.width > 1 {
            (self.count, self.layout, self.fault) = (self.lone_first, Layout::Empty, None);
            self.pieces.clear();
        }
    }

    fn take_numbers(&mut self) {
        self.notice_count();
        self.pieces.append(&mut self.line.numbers);
        while let Some(pieces) = self.pieces.first_chunk() {
            let values = Number::values(pieces);
            if self.keeps_orders {
                let rank = |piece: &IBig| values.iter().filter(|other| *other < piece).count();
                self.batch.orders.push(values.each_ref().map(rank));
            }
            match (Position::new(values), self.start.take()) {
                (Ok(start), None) => self.start = Some(start),
                (Ok(goal), Some(start)) => {
                    self.batch.push([start, goal]);
                    self.cases += 1;
                }
                (Err(_), _) => self.note_fault(self.error(Kind::Coincident, spelled(pieces))),
            }
            self.pieces.drain(..3);
        }
    }

    fn note_fault(&mut self, fault: Error) {
        self.fault.get_or_insert(fault);
    }

    fn confirm(&mut self) -> Result<(), Error> {
        self.fault.take().map_or(Ok(()), Err)?;
        self.batch.confirm();
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Error> {
        use Layout::{Column, Empty, LikelyGrouped, Numbering, OneNumber};
        if !self.line.bytes.is_empty() {
            self.end_line()?;
        }
        let (line, excerpt) = self.first_row.clone();
        let in_first_row = |kind: Kind| Err(Error { line, kind, excerpt });
        let unfinished = |numbers: u64| {
            Err(Error { line: self.lines, kind: Kind::Unfinished(numbers), excerpt: String::new() })
        };
        let could_count = self.lone_first == Some(self.rows / 6);
        match (self.layout, self.rows % 6) {
            (OneNumber, _) if could_count && !self.only_one_case => Ok(()),
            (Empty, _) => in_first_row(Kind::NoCase),
            (Numbering | Column, 1) if could_count => in_first_row(Kind::CountBeforeColumn),
            (OneNumber | Numbering | Column, left_over @ 1..) => unfinished(left_over),
            (LikelyGrouped, 0) => in_first_row(Kind::SplitNumber),
            _ if self.fault.is_some() => self.confirm(),
            _ if self.start.is_some() => unfinished(3),
            _ if self.count.is_some_and(|count| count != self.cases) => {
                in_first_row(Kind::FewerThanCount(self.cases))
            }
            _ => self.confirm(),
        }
    }

    fn stray_error(&self, word: &str) -> Error {
        let (kind, excerpt) = self.line.stray_fault(word);
        self.error(kind, excerpt)
    }

    fn line_error(&self, kind: Kind) -> Error {
        self.error(kind, self.line.text())
    }

    fn error(&self, kind: Kind, excerpt: String) -> Error {
        Error { line: self.lines + 1, kind, excerpt }
    }
}

fn spelled(numbers: &[Number; 3]) -> String {
    Number::values(numbers).map(|value| value.to_string()).join(" ")
}
