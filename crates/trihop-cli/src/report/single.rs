//! The parts of the report on one solution. Each is printed as soon as it is known.

use std::path::PathBuf;
use std::process::ExitStatus;

use super::section::{MOST_LINES, WIDTH, safe_line, section};
use crate::diagnose::{self, Cause};
use crate::judge::{self, Ending, Source, Verdict, regex};
use crate::mark::{Score, Standing};
use crate::search::{Failure, Size, Suite};
use crate::text::{say, verdict_style};

const MOST_QUOTED: usize = 6;

pub fn accepted(suite: &Suite, remarks: &[String]) -> String {
    let verdict = styled(Standing::Judged(Verdict::Accepted));
    let (tests, small, random) = (suite.tests.len(), suite.small.len(), suite.random);
    let (cases, seed) = (suite.case_count(), seed_note(suite.shown_seed()));
    let heading = match suite.is_given() {
        true if cases == 1 => {
            say!("{verdict}: the given case passed", "{verdict}：给出的这组数据答对了")
        }
        true => say!(
            "{verdict}: all {cases} given cases passed",
            "{verdict}：给出的 {cases} 组数据全部正确"
        ),
        false => say!(
            "{verdict}: {tests} tests, {small} small and {random} random cases passed{seed}",
            "{verdict}：{tests} 个测试点、{small} 组小数据和 {random} 组随机数据全部正确{seed}"
        ),
    };
    with_remarks(heading, remarks)
}

pub fn compile_error(complaint: &str, remarks: &[String]) -> String {
    // Warnings may come before the first error.
    let error = regex(r"\d[:)] (fatal |致命)?([Ee]rror|Fatal|错误)");
    let first = complaint.lines().position(|line| error.is_match(line)).unwrap_or(0);
    let errors: Vec<&str> = complaint.lines().skip(first).take(MOST_LINES).collect();
    let words = section(say!("The compiler says", "编译器的提示"), &errors.join("\n"), WIDTH);
    with_remarks(styled(Standing::CompileError), remarks) + "\n" + &words
}

/// The first error, from its own word on.
pub fn first_error(complaint: &str) -> String {
    let error = regex(r"(\w*[Ee]rror|错误)\W.*").find(complaint);
    error.map_or(complaint, |found| found.as_str()).lines().next().unwrap_or_default().to_owned()
}

/// A solution that was not run, and why.
pub fn unjudged(standing: Standing, why: &str) -> String {
    with_remarks(styled(standing), &[why.to_owned()])
}

pub fn failure(
    Failure { trial, size, .. }: &Failure,
    source: Option<&Source>,
    seed: Option<u64>,
) -> String {
    let verdict = styled(Standing::Judged(trial.verdict));
    let seeded = format!("{verdict}{}\n", seed_note(seed));
    let (heading, input) = match size {
        Size::Smallest => (seeded, say!("Input", "输入")),
        Size::CutShort => {
            (seeded, say!("Input (shrinking it was cut short)", "输入（没有缩到最小）"))
        }
        Size::AsGiven(file) => {
            let file = safe_line(file, usize::MAX);
            (verdict + "\n", say!("Input, from {file}", "输入（来自 {file}）"))
        }
    };
    // How much a program has printed when it is stopped is a matter of chance.
    let is_stopped = matches!(trial.ending, Ending::Exceeded(_));
    let printed = trial.stdout.lines().take(if is_stopped { MOST_LINES } else { usize::MAX });
    let printed = printed.collect::<Vec<_>>().join("\n");
    let mut parts = vec![
        heading,
        section(input, &trial.input, usize::MAX),
        section(say!("Expected output", "正确输出"), &trial.expected, usize::MAX),
        section(say!("Actual output", "实际输出"), &printed, trial.expected.len() + WIDTH),
    ];
    if let Ending::Exited(status) = trial.ending
        && !status.success()
    {
        parts.push(section(say!("Ended with", "退出状态"), &exit(status), WIDTH));
    }
    if !trial.stderr.is_empty() {
        let stderr = source.map_or(trial.stderr.clone(), |s| s.in_users_terms(&trial.stderr));
        parts.push(section(say!("Standard error", "标准错误输出"), &stderr, WIDTH));
    }
    let numbers = trial.culprit().to_string().trim_end().replace('\n', " ");
    let command = say!("trihop explain {numbers}", "trihop explain {numbers} --lang zh");
    let label = say!("To see the right answer worked out", "查看正确答案的推导");
    parts.push(section(label, &command, usize::MAX));
    parts.join("\n")
}

pub fn score(score: &Score, suite: &Suite) -> String {
    let (passed, tests) = (score.passed(), score.outcomes.len());
    let (by_test, by_subtask) = (score.by_test(), score.by_subtask());
    let words = match suite.is_given() {
        true => say!(
            "It passes {passed} of the {tests} given inputs.",
            "给出的 {tests} 份输入通过了 {passed} 份。"
        ),
        false => say!(
            "It passes {passed} of {tests} tests: {by_test} points test by test, {by_subtask} by whole subtasks.",
            "{tests} 个测试点通过了 {passed} 个：按测试点计 {by_test} 分，按子任务捆绑计 {by_subtask} 分。"
        ),
    };
    section(say!("Score", "得分"), &words, usize::MAX)
}

pub fn cause(cause: &Cause, source: Option<&Source>) -> String {
    let mut lines = cause.lines.clone();
    lines.sort();
    lines.dedup();
    let quote = |&line: &usize| {
        let text = source?.text.lines().nth(line.checked_sub(1)?)?.trim();
        Some(format!("{}:{line} | {text}\n", source?.path.display()))
    };
    let quotes: String = lines.iter().take(MOST_QUOTED).filter_map(quote).collect();
    let label = match cause.is_pattern {
        true => say!("Pattern", "出错的规律"),
        false => say!("Likely cause", "可能的原因"),
    };
    section(label, &format!("{quotes}{}\n{}", cause.title, cause.detail), 2 * WIDTH)
}

/// A few words for a table, after the line that they are about.
pub fn brief(line: Option<usize>, words: &str) -> String {
    line.map_or(words.to_owned(), |line| say!("Line {line}: {words}", "第 {line} 行：{words}"))
}

pub fn saved(paths: &[PathBuf]) -> String {
    let names: String = paths.iter().map(|path| format!("{}\n", path.display())).collect();
    section(say!("Saved as", "已保存为"), &names, usize::MAX)
}

fn seed_note(seed: Option<u64>) -> String {
    seed.map(|seed| say!(" (--seed {seed})", "（--seed {seed}）")).unwrap_or_default()
}

fn styled(standing: Standing) -> String {
    let style = verdict_style(standing.is_accepted());
    format!("{style}{}{style:#}", super::standing(standing))
}

fn with_remarks(heading: String, remarks: &[String]) -> String {
    let indented = |remark: &String| format!("  {}\n", safe_line(remark, 2 * WIDTH));
    heading + "\n" + &remarks.iter().map(indented).collect::<String>()
}

fn exit(status: ExitStatus) -> String {
    let code = match status.code() {
        Some(code @ 0..) => say!("exit code {code}", "返回值 {code}"),
        Some(code) => say!("exit code {code:#x}", "返回值 {code:#x}"),
        None => {
            let name = judge::signal_name(status).unwrap_or("?");
            say!("signal {name}", "信号 {name}")
        }
    };
    match judge::crash(status).map(diagnose::name_of) {
        Some(crash) => say!("{code}: {crash}", "{code}：{crash}"),
        None => code,
    }
}
