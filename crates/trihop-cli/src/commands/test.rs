//! `trihop test`: from a solution to the case that it fails, and the line at fault.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};

use super::files::{self, Existing};
use super::options::{ProblemOptions, within};
use super::{failure, terminal, usage};
use crate::check::{self, Interrupted, Outcome, Rules, Solution, Trial, report};
use crate::parallel;
use crate::text::{quoted, say};

#[derive(clap::Args)]
#[command(about = say!(
    "Find a small case that a solution fails, and the line at fault",
    "对拍：找出让程序出错的小数据，以及出错的那一行"
))]
#[command(after_help = usage::examples(&[
    "trihop test sol.cpp",
    "trihop test --multi Main.java",
    "trihop test subs/*",
    "trihop test -- pypy3 sol.py",
]))]
pub struct Args {
    #[arg(value_name = "FILE", required_unless_present = "command", help = say!(
        "Source in C++, C, Python, Java, Pascal or Rust, or an executable. Several make a table",
        "C++、C、Python、Java、Pascal 或 Rust 源代码，或者可执行文件。给出多个时列成表格"
    ))]
    files: Vec<PathBuf>,

    #[arg(last = true, conflicts_with_all = ["files", "file_io"], help = say!(
        "Instead, a program and its arguments, to run in this folder without a shell",
        "也可以给出程序和参数：在当前文件夹里运行，不经过 shell"
    ))]
    command: Vec<OsString>,

    #[command(flatten)]
    problem: ProblemOptions,

    #[arg(long, value_name = "N", value_parser = within(0..=u32::MAX), help = say!(
        "Random cases after the fixed ones [default: 400, or 4000 of many to a run; fewer past 20 s]",
        "固定数据之后再测多少组随机数据 [默认：400，多组数据时为 4000；超过 20 秒就停]"
    ))]
    count: Option<u32>,

    #[arg(long, value_name = "DIR", help = say!(
        "Write the failing case to DIR as failN.in and failN.out, with an unused N",
        "把出错的数据存到 DIR 里的 failN.in 和 failN.out，不覆盖已有文件"
    ))]
    save: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let rules = args.rules()?;
    let solutions = args.solutions()?;
    check::prepare(rules.megabytes)?;
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    let progress = |message: String| spinner.set_message(message);

    let mut saved = Ok(None);
    let (text, is_accepted) = if let [solution] = &solutions[..] {
        let outcome = check::check(solution, &rules, &progress)?;
        if let (Some(folder), Outcome::Failed(failed)) = (&args.save, &outcome) {
            saved = save(folder, &failed.0).map(Some);
        }
        let path = saved.as_ref().ok().and_then(Option::as_deref);
        (report::full(&outcome, &rules, path), outcome.is_accepted())
    } else {
        let outcomes = check::check_all(&solutions, &rules, &progress);
        ensure!(!check::is_interrupted(), Interrupted);
        let outcomes =
            outcomes.into_iter().map(|outcome| outcome.map_err(|why| failure::causes(&why)));
        let class: Vec<_> = args.files.iter().map(PathBuf::as_path).zip(outcomes).collect();
        let all_pass =
            class.iter().all(|(_, outcome)| outcome.as_ref().is_ok_and(Outcome::is_accepted));
        (report::table(&class, &rules), all_pass)
    };
    spinner.finish_and_clear();
    // A reader that has gone away must not turn a failure into a success.
    terminal::print_styled(&text)
        .or_else(|error| if terminal::is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;
    saved.map(|_| if is_accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Args {
    fn rules(&self) -> Result<Rules> {
        let problem = self.problem.problem(100, None)?;
        Ok(Rules {
            time_limit: problem.time_limit,
            megabytes: problem.megabytes,
            framing: problem.framing,
            file_io: problem.uses_files.then(|| problem.name.clone()),
            limit: problem.limit(),
            seed: problem.seed,
            count: self.count,
            workers: parallel::cores(),
        })
    }

    fn solutions(&self) -> Result<Vec<Solution>> {
        if self.files.is_empty() {
            return Ok(vec![Solution::from_command(self.command.clone())]);
        }
        let solution = |path: &PathBuf| {
            let name = quoted(path);
            let path = check::with_extension_implied(path);
            ensure!(
                path.exists(),
                say!(
                    "there is no file {name}. Every word is a solution; a command goes after `--`, as in `trihop test -- pypy3 sol.py`",
                    "找不到文件 {name}。每个参数都是一份程序；要运行命令，请写在 -- 之后，如 trihop test -- pypy3 sol.py"
                )
            );
            Ok(Solution::File(path))
        };
        ensure!(
            self.files.len() == 1 || self.save.is_none(),
            say!("--save takes one solution at a time", "--save 一次只能用于一份程序")
        );
        self.files.iter().map(solution).collect()
    }
}

/// Returns the path of the input file.
fn save(folder: &Path, trial: &Trial) -> Result<PathBuf> {
    let mut names = (1u64..).map(|n| ["in", "out"].map(|end| format!("fail{n}.{end}")));
    let is_unused = |names: &[String; 2]| {
        names.iter().all(|name| folder.join(name).symlink_metadata().is_err())
    };
    let [input, answer] = names.find(is_unused).expect("the names are endless");
    let pair = [(input.clone(), trial.input.clone()), (answer, trial.expected.clone())];
    files::write_folder(folder, &pair, Existing::Keep).map(|()| folder.join(input))
}
