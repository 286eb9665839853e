//! Numbers to cases.

use std::io::Read;
use std::ops::Range;
use std::thread;

use anyhow::{Error, Result, anyhow, bail, ensure};
use trihop::{IBig, Int, Position};

use super::gap::Gap;
use super::layout;
use super::lexer::{Lexer, MACHINE_DIGITS, Number};
use super::text::Text;
use crate::quote::excerpt;

/// Converting a number of more digits takes far longer than starting a thread.
const THREAD_DIGITS: usize = 50_000;

/// A start and a goal, in the narrowest integers that hold them.
#[derive(Debug, PartialEq)]
pub enum Case {
    Machine([Position; 2]),
    Big(Box<[Position<IBig>; 2]>),
}

impl Case {
    pub fn widen(self) -> [Position<IBig>; 2] {
        match self {
            Self::Machine(positions) => positions.map(Into::into),
            Self::Big(positions) => *positions,
        }
    }
}

/// A number alone on the first line.
#[derive(Clone, Copy)]
struct Opening {
    line: u64,
    value: u64,
    is_count: bool,
}

pub struct Reader<'a> {
    lexer: Lexer<'a>,
    numbers: [Number; 6],
    cases: u64,
    opening: Option<Opening>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: impl Read + 'a, max_digits: usize) -> Self {
        let lexer = Lexer::new(Text::new(bytes), max_digits);
        Self { lexer, numbers: Default::default(), cases: 0, opening: None }
    }

    /// The next case, for which it reads no more text than it takes to be sure of it.
    #[inline(always)]
    pub fn next_case(&mut self) -> Result<Option<Case>> {
        if let left_over @ ..6 = self.lexer.read(&mut self.numbers)? {
            return self.check_end(left_over).map(|()| None);
        }
        if self.cases == 0 {
            self.read_opening()?;
        }
        if let Some(Opening { line, value, is_count: true }) = self.opening {
            let extra = self.numbers[0].line;
            ensure!(
                self.cases < value,
                "line {extra}: more cases than the count \"{value}\" on line {line}"
            );
        }
        self.check_layout()?;
        self.cases += 1;
        if self.numbers.iter().any(|number| number.digits > MACHINE_DIGITS) {
            return self.big_case().map(Some);
        }
        let [a, b, c, x, y, z] = self.numbers.each_ref().map(|number| number.value);
        Ok(Some(Case::Machine([self.position(0, [a, b, c])?, self.position(3, [x, y, z])?])))
    }

    fn first_case(&mut self) -> Result<Case> {
        Ok(self.next_case()?.expect("input without a case is an error"))
    }

    /// The first case, which must end its line. Nothing further is read.
    pub fn typed_case(&mut self) -> Result<Case> {
        let case = self.first_case()?;
        if !self.lexer.gap_after()?.ends_line() {
            return Err(self.fault(0..6, "more follows the six numbers of the case"));
        }
        Ok(case)
    }

    pub fn only_case(&mut self) -> Result<Case> {
        let case = self.first_case()?;
        match self.next_case()? {
            None => Ok(case),
            Some(_) => Err(self.fault(0..6, "a second case begins, where only one is expected")),
        }
    }

    /// Decides whether a lone first number is a case count. It is, unless the first six numbers
    /// end where a line ends and so are a case themselves.
    #[cold]
    fn read_opening(&mut self) -> Result<()> {
        let [Number { line, value, digits, .. }, ref second, ..] = self.numbers;
        if !second.before.ends_line() || digits > MACHINE_DIGITS || value < 0 {
            return Ok(());
        }
        let is_count = !self.lexer.gap_after()?.ends_line();
        if is_count {
            self.numbers.rotate_left(1);
            self.lexer.read(&mut self.numbers[5..])?;
        } else if value > 0 && self.may_be_a_short_case() {
            bail!(
                "line {line}: if \"{value}\" is a case count, the first case lacks a number; \
                 if it is a piece, put it on one line with the next two"
            );
        }
        self.opening = Some(Opening { line, value: value.unsigned_abs(), is_count });
        Ok(())
    }

    /// Whether the five numbers after a lone first one lie as a case with one missing would: as
    /// 5, 2 + 3 or 3 + 2. Six numbers with equal centres are no such accident.
    fn may_be_a_short_case(&self) -> bool {
        let breaks: Vec<usize> = (2..6).filter(|&i| self.numbers[i].before.ends_line()).collect();
        let is_meant = |[start, goal]: [Position<IBig>; 2]| start.centre() == goal.centre();
        matches!(breaks[..], [] | [3 | 4]) && !self.big_case().map(Case::widen).is_ok_and(is_meant)
    }

    #[inline(always)]
    fn check_layout(&mut self) -> Result<()> {
        let inner = self.numbers[1..].iter().fold(Gap::NONE, |all, number| all | number.before);
        // A case that shares its line with more may be followed by a wait, so a space ends it.
        let settled = !inner.has(Gap::LINE_END | Gap::COMMA) && self.lexer.at_space()?;
        let after = if settled { Gap::BLANK } else { self.lexer.gap_after()? };
        let plain = !(self.numbers[0].before | inner | after).is_punctuated();
        if plain && (after.ends_line() || !inner.ends_line()) {
            Ok(())
        } else {
            self.check_gaps(after)
        }
    }

    fn check_gaps(&mut self, after: Gap) -> Result<()> {
        let Err((numbers, cause)) = layout::check(&self.numbers, after) else { return Ok(()) };
        if !after.ends_line() {
            // If a stray word follows, that is the better cause to name.
            self.lexer.read(&mut [Number::default()])?;
        }
        Err(self.fault(numbers, &cause))
    }

    #[cold]
    fn big_case(&self) -> Result<Case> {
        let numbers = &self.numbers;
        let parse = |first: usize| [0, 1, 2].map(|i| numbers[first + i].to_big());
        let (start, goal) = if numbers.iter().any(|number| number.digits > THREAD_DIGITS) {
            thread::scope(|scope| {
                let goal = scope.spawn(|| parse(3));
                (parse(0), goal.join().expect("parsing does not panic"))
            })
        } else {
            (parse(0), parse(3))
        };
        Ok(Case::Big(Box::new([self.position(0, start)?, self.position(3, goal)?])))
    }

    #[inline(always)]
    fn position<T: Int>(&self, first: usize, pieces: [T; 3]) -> Result<Position<T>> {
        Position::new(pieces).map_err(|error| self.fault(first..first + 3, &error.to_string()))
    }

    /// The text has ended, `left_over` numbers into a case.
    #[cold]
    fn check_end(&self, left_over: usize) -> Result<()> {
        let cases = self.cases;
        match self.opening {
            Some(Opening { line, value, is_count: false }) if left_over == 1 && value == cases => {
                bail!(
                    "line {line}: \"{value}\" was read as a coordinate, which leaves one number over; \
                     after a case count, put each position on one line"
                )
            }
            _ if left_over > 0 => {
                let cause = format!("the input ends after {left_over} of a case's 6 numbers");
                Err(self.fault(0..left_over, &cause))
            }
            Some(Opening { line, value, is_count: true }) if value != cases => {
                bail!("line {line}: the case count is \"{value}\", but the input holds {cases}")
            }
            _ if cases == 0 => bail!("the input holds no case: expected six numbers, a b c x y z"),
            _ => Ok(()),
        }
    }

    /// An error that quotes some numbers of the current case, and names the last one's line.
    #[cold]
    fn fault(&self, numbers: Range<usize>, cause: &str) -> Error {
        let mut text = self.numbers[numbers.start].to_string();
        for number in &self.numbers[numbers.start + 1..numbers.end] {
            text += &format!("{}{number}", number.before.spelling());
        }
        anyhow!("line {}: {cause}: {}", self.numbers[numbers.end - 1].line, excerpt(&text))
    }
}
