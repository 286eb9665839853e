//! `trihop test`: find a case that a program fails, shrink it, and say why.

mod cause;
mod judge;
mod program;
mod report;
mod search;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use trihop::IBig;

use crate::lang::LangOption;
use crate::{cases, output};
use judge::Trial;
pub use program::Interrupted;
use program::Program;

#[derive(clap::Args)]
pub struct Args {
    /// Send many cases to one process, strictly inside the limit, as HDU does
    #[arg(long)]
    multi: bool,

    /// The wall time allowed for one run
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    time_limit: Duration,

    /// Random cases after the fixed ones [default: 400, or 4000 with --multi; fewer past 20 s]
    #[arg(long, value_name = "N")]
    count: Option<u32>,

    #[command(flatten)]
    cases: cases::Options,

    /// Write the failing case to DIR as failN.in and failN.out, with an unused N
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,

    #[command(flatten)]
    lang: LangOption,

    /// The program and its arguments, after `--`; no shell is involved
    #[arg(value_name = "PROGRAM", required = true)]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text.trim_end_matches('s').parse().ok().filter(|s| (0.001..=3600.0).contains(s));
    seconds.map(Duration::from_secs_f64).context("expected seconds, from 0.001 to 3600")
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (lang, seed) = (args.lang.get(), args.cases.seed()?);
    let limit = &args.cases.limit - u8::from(args.multi);
    ensure!(
        limit >= IBig::ONE,
        "--multi keeps strictly inside the limit, so --limit must be at least 2"
    );
    let program = Program::new(&args.command, args.time_limit)?;

    let (passed, failure) = search::first_failure(&program, args, &limit, seed)?;
    let Some(failure) = failure else {
        output::print_styled(&report::accepted(passed, seed, lang))?;
        return Ok(ExitCode::SUCCESS);
    };
    let failure = search::smallest_failure(&program, failure, lang)?;
    let cause = cause::find(&failure, &limit, |cases| Trial::run(&program, cases))?;
    let saved = args.save.as_ref().map(|folder| save(folder, &failure)).transpose();
    let text =
        report::failed(&failure, cause, saved.as_ref().ok().and_then(Option::as_deref), seed, lang);
    // A reader that has gone away must not turn the failure into a success.
    output::print_styled(&text)
        .or_else(|error| if output::is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;
    saved.map(|_| ExitCode::FAILURE)
}

/// Returns the path of the input file.
fn save(folder: &Path, trial: &Trial) -> Result<PathBuf> {
    let write = || -> Result<PathBuf> {
        fs::create_dir_all(folder)?;
        let mut names = (1u64..)
            .map(|n| ["in", "out"].map(|extension| folder.join(format!("fail{n}.{extension}"))));
        let unused =
            |paths: &[PathBuf; 2]| paths.iter().all(|path| path.symlink_metadata().is_err());
        let [input, answer] = names.find(unused).expect("the names are endless");
        File::create_new(&input)?.write_all(trial.input.as_bytes())?;
        File::create_new(answer)?.write_all(trial.expected.as_bytes())?;
        Ok(input)
    };
    write().with_context(|| format!("cannot save the case in {folder:?}"))
}
