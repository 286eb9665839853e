//! `trihop test`: its options, and the choice between one report, watching, and a class.

mod class;
mod contest;
mod display;
mod given;
mod saver;
mod single;
mod watch;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};

use super::options::{TestOptions, within};
use super::{files, usage};
use crate::examine::Examiner;
use crate::judge::{self, Language, Solution};
use crate::report::doing;
use crate::submission::{Stage, Suite};
use crate::text::{quoted, require, say};
use crate::{interrupt, parallel};
use display::Display;
use saver::Saver;

/// Under `--watch`, the search is over before a student has read for half a minute.
const USUAL_FIX_SECONDS: u64 = 30;
const FIX_SECONDS_WHILE_WATCHING: u64 = 20;

#[derive(clap::Args)]
#[command(about = say!(
    "Tell which step of a solution is wrong, and give more help if asked. Or mark a class",
    "指出程序错在哪一步，需要时再给更多提示；也可以批改全班"
))]
#[command(after_help = usage::examples(&[
    "trihop test sol.cpp",
    "trihop test --watch sol.cpp",
    "trihop test --multi --show-fix Main.java",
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

    #[arg(long, conflicts_with_all = ["command", "show_fix", "save"], help = say!(
        "Stay open, test the file each time that it is saved, and give more help at each Enter",
        "保持运行：每次保存文件就重测，每按一次回车多给一点提示"
    ))]
    watch: bool,

    #[arg(long, help = say!("Search for a change that passes, and show it", "寻找能通过的改法，并显示出来"))]
    show_fix: bool,

    #[arg(long, value_name = "SECONDS", value_parser = within(0..=3600_u64), help = say!(
        "Search for a fix for this long; 0 for no search [default: {USUAL_FIX_SECONDS}, with --show-fix or --save]",
        "寻找改法的时间（秒），0 表示不找 [默认：使用 --show-fix 或 --save 时为 {USUAL_FIX_SECONDS}]"
    ))]
    fix_time: Option<u64>,

    #[arg(long, value_name = "DIR", help = say!(
        "Search for a fix, and write it and the failing case to DIR, replacing nothing. In a class, each student gets a folder with a report",
        "寻找改法，把出错的数据和改好的程序存到 DIR，不覆盖已有文件。批改全班时每人一个文件夹，附完整报告"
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
    args.check()?;
    crate::log::start();
    let contest = args.files.iter().find_map(|path| contest::around(path));
    let suite = args.suite(contest.as_deref())?;
    interrupt::catch()?;
    judge::prepare(suite.problem.megabytes << 20)?;
    let examiner = Examiner {
        suite: &suite,
        cores: parallel::cores(),
        wants_exact_score: !args.watch && (suite.is_contest() || args.save.is_some()),
        fix_time: args.fix_time(),
        wants_first_mistake: args.watch,
        progress: &|_| {},
    };
    if args.watch {
        return watch::run(&args.files[0], examiner);
    }
    let display = Display::new();
    let is_accepted = if args.is_class() {
        class::mark(args, contest.as_deref(), examiner, &display)?
    } else {
        let solution = match args.files.first() {
            Some(file) => Solution::open(&judge::with_extension_implied(file))?,
            None => Solution::from_command(&args.command)?,
        };
        let progress = |stage: Stage| {
            let (words, share) = doing(&stage);
            display.show(words, share);
        };
        let saver = args.save.as_deref().map(Saver::new);
        single::test(&solution, Examiner { progress: &progress, ..examiner }, saver, &display)?
    };
    Ok(if is_accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Args {
    fn is_class(&self) -> bool {
        self.files.len() > 1 || self.output.is_some() || self.files.iter().any(|path| path.is_dir())
    }

    fn suite(&self, contest: Option<&Path>) -> Result<Suite> {
        let problem = match contest {
            Some(folder) => contest::problem(folder, &self.problem)?,
            None => self.problem.problem()?,
        };
        let is_contest = self.is_class() || contest.is_some();
        if let Some(path) = &self.input {
            let files = given::cases(path, &problem)?;
            return Ok(Suite::given(problem, files, is_contest));
        }
        let tests =
            contest.map_or_else(|| problem.tests(), |folder| contest::tests(folder, &problem))?;
        Ok(Suite::new(problem, tests, self.count, is_contest))
    }

    fn fix_time(&self) -> Duration {
        Duration::from_secs(self.fix_time.unwrap_or(match () {
            _ if self.watch => FIX_SECONDS_WHILE_WATCHING,
            _ if self.show_fix || self.save.is_some() => USUAL_FIX_SECONDS,
            _ => 0,
        }))
    }

    fn writes(&self, extension: &str) -> bool {
        let own = self.output.as_ref().and_then(|path| path.extension());
        own.is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    /// A slip is refused before any time is spent.
    fn check(&self) -> Result<()> {
        if self.watch {
            require!(
                !self.is_class() && Language::of(&self.files[0]).is_some(),
                "--watch follows one source file, such as sol.cpp; it cannot take a class or an executable",
                "--watch 只能跟踪一个源文件（如 sol.cpp），不能用于全班或可执行文件"
            );
            require!(
                io::stdin().is_terminal() && io::stdout().is_terminal(),
                "--watch needs a terminal for its screen and its keys; leave it out to get one report",
                "--watch 需要在终端里运行，才能刷新屏幕、接收按键；去掉它就只测一次"
            );
            // A file that is not there yet is waited for.
            return Ok(());
        }
        for path in &self.files {
            let name = quoted(path);
            require!(
                judge::with_extension_implied(path).symlink_metadata().is_ok(),
                "there is no file {name}. Each argument is taken as a solution; a command goes after `--`, as in `trihop test -- pypy3 sol.py`",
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
