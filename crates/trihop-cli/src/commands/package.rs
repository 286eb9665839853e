//! `trihop package`: a setter's problem, ready to upload.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::files::{self, Existing};
use super::options::{ProblemOptions, within};
use super::usage;
use crate::package::{self, Files, hydro, kattis, luogu, plain};
use crate::text::{quoted, require, say};

#[derive(clap::Args)]
#[command(about = say!("Make a problem's package for a judge", "生成可上传到评测系统的题目数据包"))]
#[command(after_help = usage::examples(&[
    "trihop package --judge luogu -o hop.zip",
    "trihop package --judge plain -o hop --seed 7 --subtask 100:4:40 --subtask 1e18:6:60",
]))]
pub struct Args {
    #[arg(long, help = say!(
        "The judge whose layout to use; plain is a folder for LemonLime, Polygon or oj",
        "评测系统；plain 是供 LemonLime、Polygon 或 oj 使用的文件夹"
    ))]
    judge: Judge,

    #[arg(short, long, value_name = "PATH")]
    #[arg(help = say!("The zip archive or the folder to write", "要写入的 zip 文件或文件夹"))]
    output: PathBuf,

    #[arg(long, help = say!("Replace files that exist", "覆盖已有的文件"))]
    force: bool,

    #[command(flatten)]
    problem: ProblemOptions,

    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_usize), help = say!(
        "Cases to a test, with --multi or --counted [default: 100]",
        "使用 --multi 或 --counted 时，每个测试点的数据组数 [默认：100]"
    ))]
    count: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Judge {
    Luogu,
    Hydro,
    Kattis,
    Domjudge,
    Plain,
}

pub fn run(args: &Args) -> Result<()> {
    let usual_tests = if args.judge == Judge::Hydro { hydro::USUAL_TESTS } else { 100 };
    let problem = args.problem.problem(usual_tests, args.count)?;
    package::check_size(&problem)?;
    require!(
        !problem.uses_files || matches!(args.judge, Judge::Hydro | Judge::Plain),
        "this judge uses standard input and output; --file-io is for hydro and plain",
        "这个评测系统使用标准输入输出；--file-io 只适用于 hydro 和 plain"
    );
    let files = match args.judge {
        Judge::Luogu => luogu::files(&problem),
        Judge::Hydro => hydro::files(&problem),
        Judge::Kattis => kattis::in_one_folder(&problem, &args.output),
        Judge::Domjudge => kattis::for_domjudge(&problem),
        Judge::Plain => plain::files(&problem),
    }?;
    let existing = if args.force { Existing::Replace } else { Existing::Keep };
    if args.judge != Judge::Plain {
        return files::write(&args.output, &package::archive(files)?, existing);
    }
    require!(
        args.output != Path::new("-")
            && args.output.extension().is_none_or(|end| !end.eq_ignore_ascii_case("zip")),
        "--judge plain writes a folder; name one",
        "--judge plain 生成的是文件夹，请给出文件夹名"
    );
    refuse_other_tests(&args.output, &plain::tests_folder(&problem), &files)?;
    files::write_folder(&args.output, &files, existing)
}

/// They would be judged with the new ones, and are not trihop's to delete.
fn refuse_other_tests(folder: &Path, tests: &str, files: &Files) -> Result<()> {
    let is_new = |path: &PathBuf| files.iter().any(|(name, _)| folder.join(name) == *path);
    let is_test = |path: &PathBuf| path.extension().is_some_and(|end| end == "in" || end == "out");
    let old = fs::read_dir(folder.join(tests)).into_iter().flatten().flatten();
    let others = old.map(|entry| entry.path()).filter(|path| is_test(path) && !is_new(path));
    let Some(other) = others.min() else { return Ok(()) };
    let name = quoted(&other);
    bail!(say!(
        "{name} is not one of the new tests; move the old tests away, or choose another folder",
        "{name} 不属于这次生成的数据；请先移走旧数据，或者换一个文件夹"
    ))
}
