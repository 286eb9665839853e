//! `trihop test`: from a solution to the case that it fails, and to a change that passes.

mod class;
mod coach;
mod contest;
mod display;
mod examiner;
mod given;
mod saver;

use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};

use super::options::{TestOptions, within};
use super::{files, usage};
use crate::judge::{self, Solution};
use crate::package::plain;
use crate::search::Suite;
use crate::text::{quoted, require, say};
use crate::{interrupt, parallel};
use display::Display;
use examiner::Examiner;
use saver::Saver;

#[derive(clap::Args)]
#[command(about = say!(
    "Tell which step of a solution is wrong, and find a fix that passes. Or mark a class",
    "指出程序错在哪一步，并寻找能通过的改法；也可以批改全班"
))]
#[command(after_help = usage::examples(&[
    "trihop test sol.cpp",
    "trihop test --multi Main.java",
    "trihop test sol.cpp -i P1852_4.in",
    "trihop test contest -o marks.xlsx --save reports",
    "trihop test -- pypy3 sol.py",
]))]
pub struct Args {
    #[arg(value_name = "PATH", required_unless_present = "command", help = say!(
        "Source in C++, C, Python, Java, Pascal or Rust, or an executable. Several, or a contest's folder, make a table",
        "C++、C、Python、Java、Pascal 或 Rust 源代码，或者可执行文件。给出多个，或者比赛的文件夹时，列成表格"
    ))]
    files: Vec<PathBuf>,

    #[arg(last = true, conflicts_with_all = ["files", "file_io", "output"], help = say!(
        "Instead, a program and its arguments, to run in this folder without a shell",
        "也可以给出程序和参数：在当前文件夹里运行，不经过 shell"
    ))]
    command: Vec<OsString>,

    #[arg(short, long, value_name = "PATH", conflicts_with_all = ["count", "subtask", "per_test"])]
    #[arg(help = say!(
        "Judge only by the cases of this file, or of this folder's .in files",
        "只用这个文件（或这个文件夹里的 .in 文件）中的数据评测"
    ))]
    input: Option<PathBuf>,

    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = within(0..=3600_u64))]
    #[arg(help = say!(
        "How long to search for a fix; 0 shows none. A class gets fixes only with --save",
        "寻找改法的时间（秒），0 表示不找。批改全班时，只有加上 --save 才找"
    ))]
    fix_time: u64,

    #[arg(long, value_name = "DIR", help = say!(
        "Write the failing case and the fix to DIR, replacing nothing. Each of a class gets a folder, with the report",
        "把出错的数据和改好的程序存到 DIR，不覆盖已有文件。批改全班时每人一个文件夹，附完整报告"
    ))]
    save: Option<PathBuf>,

    #[arg(short, long, value_name = "FILE", help = say!(
        "Write or replace a .xlsx or .csv file of the marks, for Excel or WPS",
        "把成绩写入（或覆盖）一个 .xlsx 或 .csv 文件，可用 Excel 或 WPS 打开"
    ))]
    output: Option<PathBuf>,

    #[command(flatten)]
    problem: TestOptions,

    #[arg(long, value_name = "N", value_parser = within(0..=u32::MAX as usize), help = say!(
        "Random cases after the tests and the small cases [default: 400, or 4000 with --multi or --counted]",
        "测完测试点和小数据后，再测多少组随机数据 [默认：400，--multi 或 --counted 时为 4000]"
    ))]
    count: Option<usize>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    args.check_paths()?;
    let contest = args.files.iter().find_map(|path| contest::around(path));
    let problem = match &contest {
        Some(folder) => contest::problem(folder, &args.problem)?,
        None => args.problem.problem()?,
    };
    let mut suite = match (&args.input, &contest) {
        (Some(path), _) => Suite::given(&problem, given::cases(path, &problem)?),
        (None, Some(folder)) => Suite::new(&problem, contest::tests(folder, &problem)?, args.count),
        (None, None) => Suite::new(&problem, problem.tests()?, args.count),
    };
    let is_class = args.files.len() > 1
        || args.output.is_some()
        || args.files.iter().any(|path| path.is_dir());
    suite.is_secret = is_class || contest.is_some();
    interrupt::catch()?;
    judge::prepare(problem.megabytes << 20)?;
    let display = Display::new();
    let examiner = Examiner {
        suite: &suite,
        cores: parallel::cores(),
        fix_time: Duration::from_secs(args.fix_time),
        is_for_table: is_class,
        progress: &|stage, share| display.show(stage, share),
    };
    let is_accepted = if is_class {
        let data = contest.map(|folder| folder.join(plain::tests_folder(&problem)));
        class::mark(args, data.as_deref(), &examiner, &display)?
    } else {
        let solution = match args.files.first() {
            Some(file) => Solution::open(&judge::with_extension_implied(file))?,
            None => Solution::from_command(&args.command)?,
        };
        let saver = args.save.as_deref().map(Saver::new);
        let mark = examiner.examine(&solution, saver.as_ref(), &mut |part| display.print(part))?;
        mark.standing.is_accepted()
    };
    Ok(if is_accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Args {
    fn writes(&self, extension: &str) -> bool {
        let own = self.output.as_ref().and_then(|path| path.extension());
        own.is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    /// A slip is refused before any time is spent.
    fn check_paths(&self) -> Result<()> {
        for path in &self.files {
            let name = quoted(path);
            require!(
                judge::with_extension_implied(path).symlink_metadata().is_ok(),
                "there is no file {name}. Every word is a solution; a command goes after `--`, as in `trihop test -- pypy3 sol.py`",
                "找不到文件 {name}。每个参数都是一份程序；要运行命令，请写在 -- 之后，如 trihop test -- pypy3 sol.py"
            );
        }
        let Some(output) = &self.output else { return Ok(()) };
        let name = quoted(output);
        require!(
            files::is_stream(output) || self.writes("csv") || self.writes("xlsx"),
            "-o writes the marks, so {name} must end in .csv or .xlsx",
            "-o 写的是成绩表，所以 {name} 要以 .csv 或 .xlsx 结尾"
        );
        // Excel locks a file that it has open.
        if output.is_file() {
            let opened = File::options().write(true).open(output);
            opened.with_context(|| files::cannot_write(output))?;
        }
        let folder = output.parent().filter(|folder| !folder.as_os_str().is_empty());
        require!(
            folder.is_none_or(|folder| folder.is_dir()),
            "the folder of {name} does not exist",
            "{name} 所在的文件夹不存在"
        );
        Ok(())
    }
}
