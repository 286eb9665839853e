//! Where cases come from: arguments, a file or standard input.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow};
use same_file::Handle;
use trihop::{IBig, Position};

use super::{files, refusal};
use crate::cases::Case;
use crate::read::{self, Batch, Block, Blocks, Reader, Scan};
use crate::text::{cannot_read, excerpt, quoted, require, say};

/// The longest coordinate for commands that print positions.
pub const MAX_SHOWN_DIGITS: usize = 1_000;

#[derive(clap::Args, Default)]
pub struct Input {
    #[arg(value_name = "NUMBER", allow_negative_numbers = true)]
    #[arg(help = say!("The start and the goal: a b c x y z", "起点和目标：a b c x y z"))]
    numbers: Vec<String>,

    #[arg(short, long, value_name = "FILE", conflicts_with = "numbers")]
    #[arg(help = say!("Read this file; `-` is standard input", "从文件读入；- 表示标准输入"))]
    input: Option<PathBuf>,
}

impl Input {
    pub fn from_file(path: &Path) -> Self {
        Self { numbers: Vec::new(), input: Some(path.to_owned()) }
    }

    pub fn has_arguments(&self) -> bool {
        !self.numbers.is_empty()
    }

    pub fn is_given(&self) -> bool {
        self.has_arguments() || self.input.is_some()
    }

    pub fn open(&self) -> Result<Blocks> {
        if let [word] = &self.numbers[..] {
            let shown = excerpt(word);
            require!(
                !word.contains(char::is_alphabetic),
                "{shown} is not a number; to read a file, use -i",
                "{shown} 不是数字；读文件请用 -i"
            );
        }
        Ok(match self.file() {
            Some(path) => Blocks::new(File::open(path).with_context(|| self.cannot_read())?),
            None if self.has_arguments() => Blocks::new(Cursor::new(self.numbers.join(" "))),
            None => Blocks::new(io::stdin()),
        })
    }

    /// The start and the goal, for a command that takes one case.
    pub fn only_case(&self) -> Result<[Position<IBig>; 2]> {
        // At a prompt the answer is due at once, not after Ctrl-D.
        let is_typed = self.is_standard_input() && io::stdin().is_terminal();
        Ok(self.read(Reader::for_one_case(MAX_SHOWN_DIGITS), is_typed)?.remove(0).positions)
    }

    /// Every case, with its pieces in the order in which they were written.
    pub fn cases_as_written(&self) -> Result<Vec<Case>> {
        self.read(Reader::keeping_orders(MAX_SHOWN_DIGITS), false)
    }

    fn read(&self, mut reader: Reader, stops_at_first: bool) -> Result<Vec<Case>> {
        let (mut blocks, mut block, mut batch) = (self.open()?, Block::default(), Batch::default());
        let (mut pairs, mut orders) = (Vec::new(), Vec::new());
        loop {
            blocks.fill(&mut block).with_context(|| self.cannot_read())?;
            reader.read(&block, &Scan::default(), &mut batch).map_err(|e| self.refuse(&e))?;
            pairs.extend(batch.exact_cases());
            orders.append(&mut batch.orders);
            let has_first = !pairs.is_empty() && batch.confirmed.is_some();
            if block.text().is_empty() || (stops_at_first && has_first) {
                let cases = pairs.into_iter().zip(orders.as_chunks().0);
                return Ok(cases.map(|(positions, &orders)| Case { positions, orders }).collect());
            }
        }
    }

    pub fn refuse_as_output(&self, path: &Path) -> Result<()> {
        let is_input = match self.file() {
            Some(file) => file.is_file() && files::is_open_as(path, Handle::from_path(file)),
            None => self.is_standard_input() && files::is_open_as(path, Handle::stdin()),
        };
        let name = quoted(path);
        require!(
            !is_input,
            "{name} is the input; choose another file for -o",
            "{name} 是输入文件；请为 -o 换一个文件"
        );
        Ok(())
    }

    pub fn cannot_read(&self) -> String {
        self.file().map_or_else(
            || say!("cannot read standard input", "无法读取标准输入"),
            |path| cannot_read(path),
        )
    }

    pub fn refuse(&self, read::Error { line, kind, excerpt: text }: &read::Error) -> Error {
        let place = match line {
            0 => String::new(),
            _ if self.has_arguments() => say!("arguments: ", "命令行参数："),
            _ => say!("line {line}: ", "第 {line} 行："),
        };
        let text = if text.is_empty() { String::new() } else { excerpt(text) + &say!(": ", "：") };
        anyhow!("{place}{text}{}", refusal::cause(*kind))
    }

    fn is_standard_input(&self) -> bool {
        self.file().is_none() && !self.has_arguments()
    }

    fn file(&self) -> Option<&PathBuf> {
        self.input.as_ref().filter(|path| path.as_os_str() != "-")
    }
}
