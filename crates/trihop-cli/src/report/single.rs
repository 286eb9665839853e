//! The parts of the report on one solution, beside its steps and its fix.

use std::path::PathBuf;

use super::section::{WIDTH, paragraph, safe_line};
use crate::diagnose::Cause;
use crate::judge::{Source, Trial, Verdict};
use crate::mark::{Score, Standing};
use crate::search::Suite;
use crate::text::{regex, say, verdict_style};

const MOST_QUOTED: usize = 2;
const MOST_COMPILER_LINES: usize = 12;

pub fn accepted(suite: &Suite, remarks: &[String]) -> String {
    let verdict = styled(Standing::Judged(Verdict::Accepted));
    let (tests, cases) = (suite.tests.len(), suite.case_count());
    let more = suite.small.len() + suite.random;
    let seed = suite
        .shown_seed()
        .map(|seed| say!(" (--seed {seed})", "（--seed {seed}）"))
        .unwrap_or_default();
    let heading = match suite.is_given() {
        true if cases == 1 => {
            say!("{verdict}: the given case passed", "{verdict}：给出的这组数据答对了")
        }
        true => say!(
            "{verdict}: all {cases} given cases passed",
            "{verdict}：给出的 {cases} 组数据全部正确"
        ),
        false => say!(
            "{verdict}: {tests} tests and {more} more cases passed{seed}",
            "{verdict}：{tests} 个测试点和另外 {more} 组数据全部正确{seed}"
        ),
    };
    with_remarks(heading, remarks)
}

pub fn compile_error(complaint: &str, remarks: &[String]) -> String {
    // Warnings may come before the first error, and after it.
    let error = regex!(r"\d[:)] (fatal |致命)?([Ee]rror|Fatal|错误)");
    let first = complaint.lines().position(|line| error.is_match(line)).unwrap_or(0);
    let errors = complaint.lines().skip(first).take_while(|line| !line.contains(": warning: "));
    let quoted =
        errors.take(MOST_COMPILER_LINES).map(|line| format!("  {}\n", safe_line(line, 2 * WIDTH)));
    with_remarks(styled(Standing::CompileError), remarks) + "\n" + &quoted.collect::<String>()
}

/// The first error, from its own word on.
pub fn first_error(complaint: &str) -> String {
    let error = regex!(r"(\w*[Ee]rror|错误)\W.*").find(complaint);
    error.map_or(complaint, |found| found.as_str()).lines().next().unwrap_or_default().to_owned()
}

/// A solution that was not run, and why.
pub fn unjudged(standing: Standing, why: &str) -> String {
    with_remarks(styled(standing), &[why.to_owned()])
}

/// `shown` is the failure of the report, if the program could be run.
pub fn score(score: &Score, suite: &Suite, shown: Option<&Trial>) -> String {
    let (passed, tests) = (score.passed(), suite.tests.len());
    let (by_test, by_subtask) = (score.by_test(), score.by_subtask());
    if suite.is_given() {
        return say!(
            "Score: {passed} of {tests}, with a point for each given input.\n",
            "得分：给出的 {tests} 份输入通过了 {passed} 份。\n"
        );
    }
    let mut text = say!(
        "Score: {by_test} points ({by_subtask} by whole subtasks); {passed} of {tests} tests pass.\n",
        "得分：{by_test} 分（按子任务捆绑计 {by_subtask} 分），{tests} 个测试点通过了 {passed} 个。\n"
    );
    if shown.is_some_and(|trial| !trial.culprit().is_modest()) && suite.shown_seed().is_some() {
        text += &say!(
            "trihop's tests may be harder than a judge's, but that case obeys the statement.\n",
            "测试点是 trihop 自己的，可能比评测网站强；上面的数据没有超出题目范围。\n"
        );
    }
    text
}

pub fn cause(cause: &Cause, source: Option<&Source>) -> String {
    let mut lines = cause.lines.clone();
    lines.sort();
    lines.dedup();
    let quotes = lines.iter().take(MOST_QUOTED).filter_map(|&line| quoted_line(source?, line));
    let space = say!(" ", "");
    quotes.collect::<String>() + &paragraph("  ", &[&cause.title[..], &cause.detail].join(&space))
}

pub fn quoted_line(source: &Source, line: usize) -> Option<String> {
    let text = source.text.lines().nth(line.checked_sub(1)?)?.trim();
    let place = say!("Line {line}", "第 {line} 行");
    Some(format!("  {place} | {}\n", safe_line(text, WIDTH - place.len() - " | ".len())))
}

/// A few words for a table, after the line that they are about.
pub fn brief(Cause { title, lines, .. }: &Cause) -> String {
    lines
        .first()
        .map_or(title.clone(), |line| say!("Line {line}: {title}", "第 {line} 行：{title}"))
}

pub fn saved(paths: &[PathBuf]) -> String {
    let names: Vec<_> =
        paths.iter().map(|path| safe_line(&path.to_string_lossy(), usize::MAX)).collect();
    let names = names.join(&say!(" and ", " 和 "));
    say!("Saved as {names}\n", "已保存为 {names}\n")
}

pub fn unconfined() -> String {
    say!(
        "Not confined: on this machine, a program under test can write to your files.\n",
        "未隔离：在这台电脑上，被测程序可以改写你的文件。\n"
    )
}

pub(super) fn styled(standing: Standing) -> String {
    let style = verdict_style(standing.is_accepted());
    format!("{style}{}{style:#}", super::standing(standing))
}

fn with_remarks(heading: String, remarks: &[String]) -> String {
    heading + "\n" + &remarks.iter().map(|remark| paragraph("  ", remark)).collect::<String>()
}
