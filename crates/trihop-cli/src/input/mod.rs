//! Bytes to cases, for every command. docs/input.md states the rules.

mod gap;
mod layout;
mod lexer;
mod reader;
mod stride;
mod text;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use trihop::{IBig, Position};

use crate::quote::excerpt;
pub use reader::{Case, Reader};

/// The longest coordinate for commands that print positions.
pub const MAX_SHOWN_DIGITS: usize = 1_000;

#[derive(clap::Args, Default)]
pub struct Input {
    /// The start and the goal, a b c x y z [default: read standard input]
    #[arg(value_name = "NUMBER", allow_negative_numbers = true)]
    numbers: Vec<String>,

    /// Read from this file; `-` is standard input
    #[arg(short, long, value_name = "FILE", conflicts_with = "numbers")]
    input: Option<PathBuf>,
}

impl Input {
    /// The case given as arguments, if any were.
    pub fn arguments(&self, max_digits: usize) -> Result<Option<Case>> {
        let Some(first) = self.numbers.first() else { return Ok(None) };
        let looks_like_a_file = self.numbers.len() == 1 && first.contains(char::is_alphabetic);
        ensure!(!looks_like_a_file, "{} is not a number; to read a file, use -i", excerpt(first));
        let text = self.numbers.join(" ");
        let case = Reader::new(text.as_bytes(), max_digits).only_case();
        let case = case
            .map_err(|error| anyhow!("{}", error.to_string().replacen("line 1", "arguments", 1)));
        case.map(Some)
    }

    /// The file or standard input. `before_waiting` is called ahead of each read that may block.
    pub fn stream<'a>(
        &self,
        max_digits: usize,
        before_waiting: impl FnMut() -> io::Result<()> + 'a,
    ) -> Result<Reader<'a>> {
        let (name, bytes): (String, Box<dyn Read>) = match self.file() {
            Some(path) => {
                let file = File::open(path).with_context(|| format!("cannot read {path:?}"))?;
                (format!("{path:?}"), Box::new(file))
            }
            None => ("standard input".to_owned(), Box::new(io::stdin().lock())),
        };
        Ok(Reader::new(Stream { name, bytes, before_waiting, ended: false }, max_digits))
    }

    /// The one puzzle of a command that takes no more.
    pub fn puzzle(&self) -> Result<[Position<IBig>; 2]> {
        if let Some(case) = self.arguments(MAX_SHOWN_DIGITS)? {
            return Ok(case.widen());
        }
        let mut reader = self.stream(MAX_SHOWN_DIGITS, || Ok(()))?;
        // At a prompt the answer is due at once, not after Ctrl-D.
        let typed = self.file().is_none() && io::stdin().is_terminal();
        Ok(if typed { reader.typed_case()? } else { reader.only_case()? }.widen())
    }

    pub fn is_read_from(&self, path: &Path) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        self.file().and_then(|file| real(file)).is_some_and(|file| Some(file) == real(path))
    }

    fn file(&self) -> Option<&PathBuf> {
        self.input.as_ref().filter(|path| path.as_os_str() != "-")
    }
}

struct Stream<F> {
    name: String,
    bytes: Box<dyn Read>,
    before_waiting: F,
    /// A terminal reports the end once, and would block if asked again.
    ended: bool,
}

impl<F: FnMut() -> io::Result<()>> Read for Stream<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ended {
            return Ok(0);
        }
        (self.before_waiting)()?;
        let named =
            |error: io::Error| io::Error::other(format!("cannot read {}: {error}", self.name));
        let length = self.bytes.read(buffer).map_err(named)?;
        self.ended = length == 0;
        Ok(length)
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod transcript;
