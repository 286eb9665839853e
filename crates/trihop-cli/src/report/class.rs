//! A class's marks, as a table for the terminal and as a file for a spreadsheet.

use std::path::PathBuf;

use anyhow::Result;

use super::section::{LABEL, WIDTH, safe_line};
use crate::judge::regex;
use crate::mark::{Mark, Score};
use crate::search::Suite;
use crate::text::{aligned, say, verdict_style};

const MOST_NAMED: usize = 3;

pub fn table(class: &[(String, Mark)], suite: &Suite) -> String {
    let [name, verdict, by_test, by_subtask, cause] = headings();
    let mut rows = vec![[name, verdict, by_test, by_subtask, cause]];
    for (name, mark) in class {
        let [by_test, by_subtask] = totals(mark).map(|total| total.unwrap_or("-".to_owned()));
        let (name, cause) = (safe_line(name, usize::MAX), safe_line(&mark.cause, WIDTH));
        rows.push([name, super::standing(mark.standing), by_test, by_subtask, cause]);
    }
    let styles = class.iter().map(|(_, mark)| verdict_style(mark.standing.is_accepted()));
    let mut table = String::new();
    for ((line, row), style) in
        aligned(&rows).iter().zip(&rows).zip([LABEL].into_iter().chain(styles))
    {
        let (name, rest) = line.split_at(row[0].len());
        table += &format!(
            "{name}{}\n",
            rest.replacen(&row[1], &format!("{style}{}{style:#}", row[1]), 1)
        );
    }
    let (tests, seed) = (suite.tests.len(), suite.problem.seed);
    table
        + &match suite.is_given() {
            true => say!(
                "\nEach of the {tests} given inputs is a point.\n",
                "\n给出的 {tests} 份输入每份 1 分。\n"
            ),
            false => say!(
                "\nScored on the {tests} tests of --seed {seed}. --save DIR writes each one's whole report.\n",
                "\n按 --seed {seed} 的 {tests} 个测试点计分。加上 --save DIR 可以得到每个人的完整报告。\n"
            ),
        }
}

pub fn spreadsheet(class: &[(String, Mark)], suite: &Suite) -> Result<Vec<u8>> {
    // Without the byte order mark, Excel and WPS take the file for GBK.
    let marked = "\u{feff}".as_bytes().to_vec();
    let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(marked);
    let subtasks = 0..suite.tests.last().map_or(0, |test| test.subtask + 1);
    let [first @ .., cause] = headings();
    let numbered =
        subtasks.clone().map(|index| index + 1).map(|n| say!("Subtask {n}", "子任务 {n}"));
    file.write_record(first.into_iter().chain(numbered).chain([cause]))?;
    for (name, mark) in class {
        let earned = |index: usize| {
            Some(mark.score.as_ref()?.earned_in(|subtask| subtask == index).to_string())
        };
        let numbers = totals(mark)
            .into_iter()
            .chain(subtasks.clone().map(earned))
            .map(Option::unwrap_or_default);
        let words = [as_text(name), super::standing(mark.standing)];
        file.write_record(words.into_iter().chain(numbers).chain([as_text(&mark.cause)]))?;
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

fn listed(files: &[PathBuf]) -> String {
    let names = files.iter().take(MOST_NAMED).map(|file| file.display().to_string());
    let more = (files.len() > MOST_NAMED).then(|| "...".to_owned());
    names.chain(more).collect::<Vec<_>>().join(&say!(", ", "、"))
}

fn headings() -> [String; 5] {
    [
        say!("Name", "姓名"),
        say!("Verdict", "结果"),
        say!("By test", "按测试点"),
        say!("By subtask", "按子任务"),
        say!("Cause", "原因"),
    ]
}

fn totals(mark: &Mark) -> [Option<String>; 2] {
    [Score::by_test, Score::by_subtask].map(|total| Some(total(mark.score.as_ref()?).to_string()))
}

/// A spreadsheet would run `=1+1`, and would turn `007`, `3-12` or a long number into another
/// value. It leaves alone a cell that starts with an apostrophe.
fn as_text(cell: &str) -> String {
    let is_altered = regex(r"^\s*[-=+@＝＋－＠]|^(0\d+|\d{12,}|\d+([-/.:eE]\d+)+)$").is_match(cell);
    format!("{}{}", if is_altered { "'" } else { "" }, safe_line(cell, usize::MAX))
}
