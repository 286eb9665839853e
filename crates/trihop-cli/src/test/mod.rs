//! `trihop test`: find a case that a program fails, shrink it, and say why.

mod cause;
mod judge;
mod program;
mod report;

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::iter;
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use trihop::IBig;

use crate::cases::{self, Generator, Puzzle, shrink};
use crate::lang::{Lang, LangOption, say};
use crate::output;
use judge::{Trial, Verdict};
pub use program::Interrupted;
use program::Program;

const CASES_PER_MULTI_RUN: usize = 100;
const RANDOM_CASES: usize = 400;
const RANDOM_MULTI_CASES: usize = 4000;
/// Without `--count`, a slow program gets no further random cases after this long.
const PATIENCE: Duration = Duration::from_secs(20);
const SHRINKING_TIME: Duration = Duration::from_secs(10);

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

    /// The program and its arguments, run without a shell
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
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

    let (passed, failure) = search(&program, args, &limit, seed)?;
    let Some(failure) = failure else {
        output::print_styled(&report::accepted(passed, seed, lang))?;
        return Ok(ExitCode::SUCCESS);
    };
    let failure = minimise(&program, failure, lang)?;
    let cause = cause::find(&failure, &limit, |cases| Trial::run(&program, cases))?;
    let saved = args.save.as_ref().map(|folder| save(folder, &failure)).transpose();
    let text =
        report::failed(&failure, cause, saved.as_ref().ok().and_then(Option::as_deref), seed, lang);
    // A reader that has gone away must not turn the failure into a success.
    output::print_styled(&text)
        .or_else(|error| if output::is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;
    saved.map(|_| ExitCode::FAILURE)
}

/// The number of cases passed, and the first failing run.
fn search(
    program: &Program,
    args: &Args,
    limit: &IBig,
    seed: u64,
) -> Result<(usize, Option<Trial>)> {
    let (per_run, usual) =
        if args.multi { (CASES_PER_MULTI_RUN, RANDOM_MULTI_CASES) } else { (1, RANDOM_CASES) };
    let count = args.count.map_or(usual, |count| count as usize);
    let (opening, began) = (cases::opening(limit).concat(), Instant::now());
    let bar =
        ProgressBar::new((opening.len() + count) as u64).with_finish(ProgressFinish::AndClear);

    let mut generator = Generator::new(seed, &[]);
    let random = iter::repeat_with(|| generator.draw_at_any_scale(limit)).take(count);
    let random = random.take_while(|_| args.count.is_some() || began.elapsed() < PATIENCE);
    let (mut all, mut passed) = (opening.into_iter().chain(random), 0);
    loop {
        let cases: Vec<Puzzle> = all.by_ref().take(per_run).collect();
        if cases.is_empty() {
            return Ok((passed, None));
        }
        let trial = Trial::run(program, &cases)?;
        if trial.verdict != Verdict::Accepted {
            return Ok((passed, Some(trial)));
        }
        passed += cases.len();
        bar.set_position(passed as u64);
    }
}

/// The smallest failure with the same verdict that turns up in the time allowed.
fn minimise(program: &Program, mut smallest: Trial, lang: Lang) -> Result<Trial> {
    let style = ProgressStyle::with_template("{spinner} {msg}")?;
    let spinner =
        ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    spinner.set_message(say!(lang, "found a failure; shrinking it", "发现错误，正在缩小数据"));
    spinner.enable_steady_tick(Duration::from_millis(100));

    let last_start =
        Instant::now() + SHRINKING_TIME.max(4 * program.time_limit) - program.time_limit;
    let mut tried = HashSet::new();
    let outcome = shrink::shrink(smallest.cases.clone(), |cases| {
        if Instant::now() > last_start {
            return Break(Ok(()));
        }
        if !tried.insert(cases.to_vec()) {
            return Continue(false);
        }
        match Trial::run(program, cases) {
            Ok(trial) if trial.verdict == smallest.verdict => {
                smallest = trial;
                Continue(true)
            }
            Ok(_) => Continue(false),
            Err(error) => Break(Err(error)),
        }
    });
    outcome.break_value().transpose()?;
    Ok(smallest)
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
