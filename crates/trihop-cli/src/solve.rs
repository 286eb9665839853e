//! `trihop solve`: the judges' answer to each case.

use std::cell::RefCell;
use std::io::{self, Write};

use anyhow::Result;
use trihop::{IBig, Position};

use crate::input::{Case, Input};
use crate::output;

const MAX_DIGITS: usize = 1_000_000;

pub fn run(input: &Input) -> Result<()> {
    let answers =
        RefCell::new(Answers { waiting: Vec::new(), text: Vec::new(), out: output::stdout() });
    let read_all = || -> Result<()> {
        if let Some(case) = input.arguments(MAX_DIGITS)? {
            answers.borrow_mut().push(case);
            return Ok(());
        }
        let mut reader = input.stream(MAX_DIGITS, || answers.borrow_mut().flush())?;
        while let Some(case) = reader.next_case()? {
            answers.borrow_mut().push(case);
        }
        Ok(())
    };
    let outcome = read_all();
    answers.borrow_mut().flush()?;
    outcome
}

/// What a judge expects for this distance.
pub fn answer(distance: Option<&IBig>) -> String {
    distance.map_or("NO\n".to_owned(), |jumps| format!("YES\n{jumps}\n"))
}

/// Collects cases to solve side by side. It is flushed before each read, so it never holds more
/// than one buffer of input.
struct Answers<W> {
    waiting: Vec<[Position; 2]>,
    text: Vec<u8>,
    out: W,
}

impl<W: Write> Answers<W> {
    #[inline(always)]
    fn push(&mut self, case: Case) {
        match case {
            Case::Machine(positions) => self.waiting.push(positions),
            Case::Big(positions) => {
                self.solve_waiting();
                let [start, goal] = *positions;
                self.text.extend(answer(start.distance(&goal).as_ref()).bytes());
            }
        }
    }

    fn solve_waiting(&mut self) {
        for distance in trihop::distances(&self.waiting) {
            if let Some(jumps) = distance {
                self.text.extend_from_slice(b"YES\n");
                self.text.extend_from_slice(itoa::Buffer::new().format(jumps).as_bytes());
                self.text.push(b'\n');
            } else {
                self.text.extend_from_slice(b"NO\n");
            }
        }
        self.waiting.clear();
    }

    fn flush(&mut self) -> io::Result<()> {
        self.solve_waiting();
        let written = self.out.write_all(&self.text);
        self.text.clear();
        written.and_then(|()| self.out.flush())
    }
}
