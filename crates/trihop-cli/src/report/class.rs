//! A class's marks, as a table for the terminal and as a file for a spreadsheet.

use std::path::{Path, PathBuf};

use anyhow::Result;
use strum::VariantArray;

use super::section::{LABEL, WIDTH, safe_line};
use super::sheet::{Cell, cells};
use super::single;
use crate::cases::Step;
use crate::mark::{Class, Row, Score};
use crate::search::Suite;
use crate::text::{aligned, quoted, regex, say, shorten, verdict_style};

const MOST_NAMED: usize = 3;

/// A note goes under its row, since a terminal has no room for it beside the cause.
pub fn table(class: &Class) -> String {
    let shown = |cell: Cell| match cell {
        Cell::Text(text) => shorten(&text, 2 * WIDTH),
        Cell::Points(points) => points.map_or("-".to_owned(), |points| points.to_string()),
    };
    let lines = cells(&class.rows, 0).into_iter();
    let mut rows = Vec::from_iter(lines.map(|line| Vec::from_iter(line.into_iter().map(shown))));
    let notes: Vec<String> = rows.iter_mut().filter_map(Vec::pop).collect();
    let styles = class.rows.iter().map(|row| verdict_style(row.mark.standing.is_accepted()));
    let lines = aligned(&rows).into_iter().zip([LABEL].into_iter().chain(styles));
    let mut table = String::new();
    for (index, (line, style)) in lines.enumerate() {
        let ((name, rest), verdict) = (line.split_at(rows[index][0].len()), &rows[index][1]);
        table += name;
        table += &(rest.replacen(verdict, &format!("{style}{verdict}{style:#}"), 1) + "\n");
        if index > 0 && !notes[index].is_empty() {
            table += &format!("  {}\n", notes[index]);
        }
    }
    table
}

/// What the marks rest on. `data` is the folder of a contest's tests.
pub fn basis(suite: &Suite, data: Option<&Path>) -> String {
    let (tests, problem) = (suite.tests.len(), suite.problem);
    let (seed, seconds, megabytes) =
        (problem.seed, problem.time_limit.as_secs_f64(), problem.megabytes);
    let tests = match data.map(quoted) {
        _ if suite.is_given() => {
            say!("the {tests} given inputs, a point each", "给出的 {tests} 份输入（每份 1 分）")
        }
        Some(data) => say!("the {tests} tests in {data}", " {data} 里的 {tests} 个测试点"),
        None => say!("the {tests} tests of --seed {seed}", " --seed {seed} 的 {tests} 个测试点"),
    };
    let name = &problem.name;
    let streams = match problem.uses_files {
        true => say!("the files {name}.in and {name}.out", "读写 {name}.in 和 {name}.out"),
        false => say!("standard input and output", "使用标准输入输出"),
    };
    say!(
        "Scored on {tests}, with {seconds} s, {megabytes} MB, and {streams}.",
        "按{tests}计分：时限 {seconds} 秒，内存 {megabytes} MB，{streams}。"
    )
}

/// A line for each thing that has no row.
pub fn remarks(class: &Class) -> Vec<String> {
    let check = |Row { mark, .. }: &Row| {
        let (verdict, cause) = (super::standing(mark.standing), &mark.cause);
        let points = mark.score.as_ref().map_or(0, Score::by_test);
        match mark.standing.is_accepted() {
            true => {
                say!("std is accepted, with {points} points.", "标程 std 通过，得 {points} 分。")
            }
            false => say!(
                "Check std and the options before you use these marks: std gets \"{verdict}\". {cause}",
                "标程 std 的结果是“{verdict}”，请先核对标程和选项，再发成绩。{cause}"
            ),
        }
    };
    let skip = |name: String| say!("Skipped: {name}", "已跳过，没有评分：{name}");
    let is_unconfined = class.rows.iter().any(|row| row.mark.is_unconfined);
    let unconfined = is_unconfined.then(|| single::unconfined().trim_end().to_owned());
    let lines = class.standards.iter().map(check).chain(class.skipped.iter().map(quoted).map(skip));
    lines.chain(unconfined).map(|line| safe_line(&line, 4 * WIDTH)).collect()
}

/// How many students stop at each step, which tells a coach what to teach again.
pub fn tally(class: &Class) -> String {
    let row = |step: &Step| {
        let count = class.rows.iter().filter(|row| row.mark.step == Some(*step)).count();
        (count > 0).then(|| format!("{count:>5}  {}\n", step.name()))
    };
    let rows: String = Step::VARIANTS.iter().filter_map(row).collect();
    let heading = say!("\nStudents who stop at each step:\n", "\n卡在各步的人数：\n");
    if rows.is_empty() { rows } else { heading + &rows }
}

pub fn csv(class: &Class, suite: &Suite) -> Result<Vec<u8>> {
    // Without the byte order mark, Excel and WPS take the file for GBK.
    let marked = "\u{feff}".as_bytes().to_vec();
    let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(marked);
    for line in cells(&class.rows, suite.subtask_count()) {
        file.write_record(line.iter().map(|cell| match cell {
            Cell::Text(text) => as_text(text),
            Cell::Points(points) => points.map(|points| points.to_string()).unwrap_or_default(),
        }))?;
    }
    Ok(file.into_inner()?)
}

/// Why a student has no solution. `found` is what is there instead, the nearest first.
pub fn missing(problem: &str, found: &[PathBuf]) -> String {
    match listed(found) {
        found if found.is_empty() => say!("The folder is empty.", "文件夹是空的。"),
        found => say!(
            "No source file for {problem} has the right name and place. Found: {found}",
            "没有名字和位置都正确的 {problem} 源文件。找到的是：{found}"
        ),
    }
}

pub fn several(found: &[PathBuf]) -> String {
    let found = listed(found);
    say!("More than one file could be the solution: {found}", "不止一个文件可能是程序：{found}")
}

pub(super) fn listed(files: &[impl AsRef<Path>]) -> String {
    let names = files.iter().take(MOST_NAMED).map(|file| file.as_ref().display().to_string());
    let names = names.collect::<Vec<_>>().join(&say!(", ", "、"));
    match files.len().saturating_sub(MOST_NAMED) {
        0 => names,
        more => say!("{names} and {more} more", "{names} 和另外 {more} 个"),
    }
}

/// A spreadsheet would run `=1+1`, and would turn `007`, `3-12` or a long number into another
/// value. It leaves alone a cell that starts with an apostrophe.
fn as_text(cell: &str) -> String {
    let is_altered =
        regex!(r"^\s*[-=+@＝＋－＠]|^(0\d+|\d{12,}|\d+([-/.:eE]\d+)+)$").is_match(cell);
    format!("{}{cell}", if is_altered { "'" } else { "" })
}

#[test]
fn a_long_list_counts_what_it_leaves_out() {
    assert_eq!(listed(&["a", "b", "c"]), "a, b, c");
    assert_eq!(listed(&["a", "b", "c", "d", "e"]), "a, b, c and 2 more");
}
