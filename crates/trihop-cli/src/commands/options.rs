//! The flags that `gen`, `test` and `package` share, and their values.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use trihop::IBig;

use super::input::MAX_SHOWN_DIGITS;
use super::refusal;
use crate::cases::{DEFAULT_SEED, Framing, Subtask, USUAL_LIMIT};
use crate::problem::Problem;
use crate::read::Kind;
use crate::text::{require, say};

const USUAL_CASES_PER_TEST: usize = 100;

#[derive(clap::Args)]
pub struct ProblemOptions {
    #[arg(long, value_parser = short_name)]
    #[arg(help = say!("The problem's short name [default: hop]", "题目的英文名 [默认：hop]"))]
    name: Option<String>,

    #[arg(long, value_name = "NAME", value_parser = short_name, help = say!(
        "Solutions use NAME.in and NAME.out, as in NOI contests. It also names the problem",
        "像 NOI 系列比赛那样，程序读写 NAME.in 和 NAME.out；NAME 也是题目的英文名"
    ))]
    file_io: Option<String>,

    #[arg(long, value_parser = within(0..=u64::MAX), help = say!(
        "Chooses the tests. A setter keeps it secret: anyone can generate the default seed's tests [default: {DEFAULT_SEED}]",
        "决定测试数据的种子。出题时请自选一个并保密：默认种子的数据谁都能生成 [默认：{DEFAULT_SEED}]"
    ))]
    seed: Option<u64>,

    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    #[arg(help = say!("The CPU time for one test [default: 1]", "每个测试点的 CPU 时间限制（秒）[默认：1]"))]
    time_limit: Option<Duration>,

    #[arg(long, value_name = "MB", value_parser = megabytes, help = say!(
        "The memory for one test [default: 512, or 64 with --multi]",
        "每个测试点的内存限制（MB）[默认：512，--multi 时为 64]"
    ))]
    memory_limit: Option<u64>,

    #[arg(long, value_name = "N", value_parser = limit)]
    #[arg(allow_negative_numbers = true, conflicts_with = "subtask", help = say!(
        "The bound on coordinates, to which the official subtasks are cut or widened [default: 1e9]",
        "坐标绝对值的上限；官方的三档子任务随之缩小或放宽 [默认：1e9]"
    ))]
    limit: Option<IBig>,

    #[arg(long, value_name = "LIMIT:TESTS:POINTS", value_parser = subtask, help = say!(
        "A subtask; repeat it for more [default: the official three, with 100 tests, or 30 for Hydro]",
        "子任务：坐标上限:测试点数:分值，可以写多次 [默认：官方的三档，共 100 个测试点，Hydro 为 30 个]"
    ))]
    subtask: Vec<Subtask>,

    #[command(flatten)]
    many: ManyCases,
}

impl ProblemOptions {
    /// The official subtasks get `usual_tests` tests in all.
    pub fn problem(&self, usual_tests: usize, cases_per_test: Option<usize>) -> Result<Problem> {
        let framing = self.many.framing();
        require!(
            framing != Framing::Single || cases_per_test.is_none(),
            "a number of cases to a test needs --multi or --counted; --subtask sets the tests",
            "每个测试点的数据组数要和 --multi 或 --counted 一起用；测试点数由 --subtask 设置"
        );
        let name = self.name.as_deref().or(self.file_io.as_deref()).unwrap_or("hop");
        require!(
            self.file_io.as_ref().is_none_or(|stem| stem == name),
            "--file-io names the problem too, so --name cannot differ from it",
            "--file-io 给出的也是题目的英文名，--name 不能和它不同"
        );
        let subtasks = match &self.subtask[..] {
            [] => {
                Subtask::official(self.limit.as_ref().unwrap_or(&USUAL_LIMIT.into()), usual_tests)
            }
            given => given.to_vec(),
        };
        subtasks.iter().try_for_each(|subtask| check_room(&subtask.limit, framing))?;
        let usual_cases = if framing == Framing::Single { 1 } else { USUAL_CASES_PER_TEST };
        Ok(Problem {
            name: name.to_owned(),
            seed: self.seed.unwrap_or(DEFAULT_SEED),
            time_limit: self.time_limit.unwrap_or(Duration::from_secs(1)),
            megabytes: self.memory_limit.unwrap_or(framing.usual_megabytes()),
            subtasks,
            framing,
            cases_per_test: cases_per_test.unwrap_or(usual_cases),
            uses_files: self.file_io.is_some(),
        })
    }
}

// The problem as `test` is told it, on the command line or by a contest's folder. Clap would
// show a doc comment as the command's help.
#[derive(clap::Parser)]
pub struct TestOptions {
    #[command(flatten)]
    shared: ProblemOptions,

    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_usize), help = say!(
        "Cases to a test with --multi or --counted, as package's --count [default: 100]",
        "使用 --multi 或 --counted 时每个测试点的数据组数，即 package 的 --count [默认：100]"
    ))]
    per_test: Option<usize>,
}

impl TestOptions {
    pub fn problem(&self) -> Result<Problem> {
        self.shared.problem(100, self.per_test)
    }

    /// The first option that was given, and that the problem does not follow.
    pub fn contradiction(&self, problem: &Problem) -> Option<&'static str> {
        fn differs<T: PartialEq>(given: &Option<T>, own: &T) -> bool {
            given.as_ref().is_some_and(|given| given != own)
        }
        let given = &self.shared;
        let own_files = problem.uses_files.then_some(&problem.name);
        let options = [
            ("--name", differs(&given.name, &problem.name)),
            ("--file-io", given.file_io.is_some() && given.file_io.as_ref() != own_files),
            ("--seed", differs(&given.seed, &problem.seed)),
            ("--time-limit", differs(&given.time_limit, &problem.time_limit)),
            ("--memory-limit", differs(&given.memory_limit, &problem.megabytes)),
            ("--limit", differs(&given.limit, problem.stated_limit())),
            ("--subtask", !given.subtask.is_empty() && given.subtask != problem.subtasks),
            ("--multi", given.many.multi && problem.framing != Framing::UntilEnd),
            ("--counted", given.many.counted && problem.framing != Framing::Counted),
            ("--per-test", differs(&self.per_test, &problem.cases_per_test)),
        ];
        options.into_iter().find(|(_, differs)| *differs).map(|(option, _)| option)
    }
}

pub fn check_room(limit: &IBig, framing: Framing) -> Result<()> {
    require!(
        framing.reach(limit) >= IBig::ONE,
        "--multi keeps strictly inside the limit, so a limit must be at least 2",
        "--multi 的坐标严格小于上限，所以上限至少是 2"
    );
    Ok(())
}

#[derive(clap::Args)]
pub struct ManyCases {
    #[arg(long, help = say!(
        "Many cases to an input, until it ends, as on HDU",
        "一份输入里有多组数据，读到文件结束为止（如 HDU）"
    ))]
    multi: bool,

    #[arg(long, conflicts_with = "multi", help = say!(
        "Many cases to an input, after their count on the first line",
        "一份输入里有多组数据，第一行是数据组数"
    ))]
    counted: bool,
}

impl ManyCases {
    pub fn framing(&self) -> Framing {
        match self {
            Self { multi: true, .. } => Framing::UntilEnd,
            Self { counted: true, .. } => Framing::Counted,
            _ => Framing::Single,
        }
    }
}

/// A parser for whole numbers whose complaint is in the user's language.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T> + Clone
where
    T: FromStr + Display + PartialOrd + Clone,
{
    move |text| {
        let (least, most) = (range.start(), range.end());
        let value = text.parse().ok().filter(|value| range.contains(value));
        value.with_context(|| {
            say!(
                "expected a whole number from {least} to {most}",
                "需要 {least} 到 {most} 之间的整数"
            )
        })
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.trim_end_matches('s').parse().ok().filter(|s| (0.001..=3600.0).contains(s));
    let complaint =
        || say!("expected seconds, from 0.001 to 3600", "需要 0.001 到 3600 之间的秒数");
    seconds.map(Duration::from_secs_f64).with_context(complaint)
}

/// As the judges count them: 2²⁰ bytes each. Linux counts the memory of the parent that starts a
/// program as the program's, so a limit near trihop's own could not be judged.
fn megabytes(text: &str) -> Result<u64> {
    within(32..=65_536)(text.trim_end_matches(['M', 'm', 'B', 'b']))
}

/// A problem's short name, as in `hop.in`.
fn short_name(text: &str) -> Result<String> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
    require!(
        text.starts_with(char::is_alphanumeric) && text.chars().all(is_plain) && text.len() <= 32,
        "expected a name such as hop: up to 32 ASCII letters, digits, _ or -",
        "需要 hop 这样的英文名：最多 32 个字母、数字、_ 或 -"
    );
    Ok(text.to_owned())
}

pub fn limit(text: &str) -> Result<IBig> {
    let power = text.strip_prefix("10^").map(|exponent| ("1", exponent));
    let (digits, zeros) = power.or(text.split_once(['e', 'E'])).unwrap_or((text, "0"));
    let (Ok(factor), Ok(zeros)) = (digits.parse::<IBig>(), zeros.parse::<u32>()) else {
        bail!(say!(
            "expected a whole number, such as 1000, 1e9 or 10^18",
            "需要整数，例如 1000、1e9 或 10^18"
        ));
    };
    ensure!(
        digits.len() as u64 + u64::from(zeros) <= MAX_SHOWN_DIGITS as u64,
        refusal::cause(Kind::TooManyDigits(MAX_SHOWN_DIGITS))
    );
    require!(
        factor > IBig::ZERO,
        "three pieces need a limit of at least 1",
        "要放下三颗棋子，上限至少是 1"
    );
    Ok(factor * IBig::from(10).pow(zeros as usize))
}

fn subtask(text: &str) -> Result<Subtask> {
    let [bound, tests, points] = text.split([':', '：']).collect::<Vec<_>>()[..] else {
        bail!(say!(
            "expected LIMIT:TESTS:POINTS, such as 1e9:6:60",
            "需要“坐标上限:测试点数:分值”，例如 1e9:6:60"
        ));
    };
    let count = within(1..=1_000);
    Ok(Subtask { limit: limit(bound)?, tests: count(tests)?, points: count(points)? })
}
