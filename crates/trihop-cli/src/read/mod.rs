//! Bytes to lines to cases, for every command. docs/input.md states the rules.
//!
//! The rules are implemented only in the [`Reader`]. It is fast because it skips them where it can:
//! a case that is written like the one before it is taken straight from the block's [`Scan`].
//! Buffers are reused, because under a cap on address space each allocation in a thread is a system
//! call.

mod blocks;
mod layout;
mod line;
mod number;
mod reader;
mod scan;
#[cfg(any(test, feature = "transcript"))]
pub mod transcript;

use std::collections::BTreeMap;

use trihop::{IBig, Position};

pub use blocks::{Block, Blocks};
pub use reader::Reader;
pub use scan::Scan;

/// The cases of one block. Each is a start and a goal.
#[derive(Default)]
pub struct Batch {
    /// A case that is too big for `i64` is in `big`, under the index of a placeholder here.
    pub cases: Vec<[Position; 2]>,
    pub big: BTreeMap<usize, [Position<IBig>; 2]>,
    /// `Some(n)` confirms every case of the earlier batches, and the first n of this one. Until a
    /// case is confirmed, later text may show that it was misread.
    pub confirmed: Option<usize>,
    /// For each position, which piece from the left was written first, second and third. Only
    /// [`Reader::keeping_orders`] fills it.
    pub orders: Vec<[usize; 3]>,
}

impl Batch {
    /// All the cases, big or not.
    pub fn exact_cases(&self) -> impl Iterator<Item = [Position<IBig>; 2]> {
        let exact = |index| self.big.get(&index).cloned();
        (self.cases.iter().enumerate())
            .map(move |(index, case)| exact(index).unwrap_or(case.map(Into::into)))
    }

    fn push(&mut self, case: [Position<IBig>; 2]) {
        let narrow = |position: &Position<IBig>| {
            let [a, b, c] = position.pieces().each_ref().map(|piece| i64::try_from(piece).ok());
            Position::new([a?, b?, c?]).ok()
        };
        if let [Some(start), Some(goal)] = case.each_ref().map(narrow) {
            return self.cases.push([start, goal]);
        }
        self.big.insert(self.cases.len(), case);
        self.cases.push([Position::new([0, 1, 2]).expect("distinct"); 2]);
    }

    fn confirm(&mut self) {
        self.confirmed = Some(self.cases.len());
    }

    fn clear(&mut self) {
        self.cases.clear();
        self.big.clear();
        self.orders.clear();
        self.confirmed = None;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub line: u64,
    pub kind: Kind,
    /// The text at fault, not yet made safe to print.
    pub excerpt: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    NoCase,
    NotText,
    NotANumber,
    TooManyDigits(usize),
    SampleOutput,
    /// One number seems to have been read as several, because of grouped digits or a decimal comma.
    SplitNumber,
    MixedSeparators,
    BracketInPosition,
    RowNumbers,
    /// Rows such as `1,2,3,,,` and rows of a whole case, in one input.
    EmptyCells,
    TwoColumns,
    /// A line holds this many numbers.
    Width(u64),
    UnclearCases,
    CountOnTheLine,
    CountBeforeColumn,
    /// A line of several numbers, after lines of one.
    BrokenColumn,
    /// A whole case follows a position that has no goal yet.
    MissingGoal,
    /// The last case has only this many numbers.
    Unfinished(u64),
    Coincident,
    FewerThanCount(u64),
    MoreThanCount(u64),
    SecondCase,
}

#[cfg(test)]
mod tests;
