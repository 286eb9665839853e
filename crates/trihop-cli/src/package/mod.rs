//! `trihop package`: test data that a setter uploads as it is.

mod hydro;
mod kattis;
mod luogu;

use std::io::{Cursor, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::cases::{self, Puzzle, SUBTASKS};

#[derive(clap::Args)]
pub struct Args {
    /// The judge whose layout to use
    #[arg(long)]
    judge: Judge,

    /// The zip archive to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Judge {
    Luogu,
    Hydro,
    /// The legacy problem package format, which DOMjudge also reads
    Kattis,
}

struct Test {
    /// From 1, across the subtasks. Test 1 is the sample.
    number: usize,
    puzzle: Puzzle,
}

/// The tests of each of the `SUBTASKS`.
type Tests = [Vec<Test>; 3];

/// Names in the archive, and their text.
type Files = Vec<(String, String)>;

impl Test {
    fn files(&self, stem: &str, answer_extension: &str) -> [(String, String); 2] {
        [
            (format!("{stem}.in"), self.puzzle.to_string()),
            (format!("{stem}.{answer_extension}"), self.puzzle.answer()),
        ]
    }
}

pub fn run(Args { judge, output, force }: &Args) -> Result<()> {
    let mut numbers = 1..;
    let tests = cases::opening(&SUBTASKS[2].limit.into()).map(|puzzles| {
        puzzles
            .into_iter()
            .zip(&mut numbers)
            .map(|(puzzle, number)| Test { number, puzzle })
            .collect()
    });
    let files = match judge {
        Judge::Luogu => luogu::files(&tests),
        Judge::Hydro => hydro::files(&tests),
        Judge::Kattis => kattis::files(&tests),
    };
    write_whole(output, &archive(files)?, *force)
        .with_context(|| format!("cannot write {output:?}"))
}

/// Nothing in it depends on the time, the platform or a compressor's version.
fn archive(files: Files) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The file gets its name only once it is complete.
fn write_whole(path: &Path, bytes: &[u8], replace: bool) -> Result<()> {
    let folder = path.parent().context("it names no file")?;
    let create = |path: &Path| std::fs::File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(Path::new(".").join(folder), create)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    match if replace { file.persist(path) } else { file.persist_noclobber(path) } {
        Ok(_) => Ok(()),
        Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => {
            bail!("it exists; add --force to replace it")
        }
        Err(failed) => Err(failed.error.into()),
    }
}
