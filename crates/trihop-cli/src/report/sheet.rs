//! The columns of a class's marks, which the table, the CSV and the workbook share.

use std::iter;
use std::path::PathBuf;

use super::page::{safe_line, sentences};
use super::{causes, names, remarks, steps};
use crate::diagnose::{Blame, Diagnosis};
use crate::examine::Examination;
use crate::mark::{Entry, Mark, Row, Student};
use crate::submission::{Score, Suite};
use crate::text::say;

/// A compiler's line can be longer than a spreadsheet's cell may be.
const MOST_CHARACTERS: usize = 1000;
const MOST_NAMED: usize = 3;

#[derive(Clone)]
pub enum Cell {
    Text(String),
    /// `None` if they could not be told.
    Points(Option<usize>),
}

/// The headings, and then a line for each student. The name and the verdict come first, and the
/// note last.
pub fn cells(rows: &[Row], suite: &Suite, has_subtasks: bool) -> Vec<Vec<Cell>> {
    let mut lines = vec![Vec::new(); 1 + rows.len()];
    let mut column = |heading: String, cell: &dyn Fn(&Row) -> Cell| {
        let cells = iter::once(Cell::Text(heading)).chain(rows.iter().map(cell));
        lines.iter_mut().zip(cells).for_each(|(line, cell)| line.push(cell));
    };
    column(say!("Name", "姓名"), &|row| text(&row.student.name));
    column(say!("Verdict", "结果"), &|row| text(&verdict(&row.mark)));
    column(say!("By test", "按测试点"), &|row| points(row, Score::by_test));
    column(say!("By subtask", "按子任务"), &|row| points(row, Score::by_subtask));
    for number in (1..=suite.subtask_count()).filter(|_| has_subtasks) {
        let earned = |score: &Score| score.earned_in(|subtask| subtask + 1 == number);
        column(say!("Subtask {number}", "子任务 {number}"), &|row| points(row, earned));
    }
    column(say!("File", "评测的文件"), &|row| text(&file(&row.student)));
    column(say!("Step", "卡在哪一步"), &|row| {
        text(&row.mark.step().map(names::step).unwrap_or_default())
    });
    column(say!("Cause", "原因"), &|row| text(&cause(&row.student, &row.mark, suite)));
    column(say!("Note", "备注"), &|row| text(&note(row)));
    lines
}

pub fn text(words: &str) -> Cell {
    Cell::Text(safe_line(words, MOST_CHARACTERS))
}

fn points(row: &Row, total: impl Fn(&Score) -> usize) -> Cell {
    Cell::Points(row.mark.score().map(total))
}

pub fn verdict(mark: &Mark) -> String {
    match mark {
        Mark::Examined(examination) => names::verdict_of(&examination.diagnosis),
        Mark::NoSolution => say!("No solution", "找不到程序"),
        Mark::NotTested(_) => say!("Not tested", "未测试"),
    }
}

fn file(student: &Student) -> String {
    if let Entry::File(file) = &student.entry { student.names.path(file) } else { String::new() }
}

/// In one line.
pub fn cause(student: &Student, mark: &Mark, suite: &Suite) -> String {
    let problem = &suite.problem.name;
    match (mark, &student.entry) {
        (Mark::Examined(examination), _) => what_was_seen(examination),
        (Mark::NotTested(why), _) => why.clone(),
        (_, Entry::Several(found)) => {
            let found = files(student, found);
            say!(
                "More than one file could be the solution: {found}",
                "不止一个文件可能是程序：{found}"
            )
        }
        (_, Entry::Missing(found)) if !found.is_empty() => {
            let found = files(student, found);
            say!(
                "No source file for {problem} has the right name and place. Found: {found}",
                "没有名字和位置都正确的 {problem} 源文件。找到的是：{found}"
            )
        }
        _ => say!("The folder is empty.", "文件夹是空的。"),
    }
}

fn what_was_seen(Examination { diagnosis, cause, .. }: &Examination) -> String {
    match (diagnosis, cause) {
        (Diagnosis::CompileError(error), _) => {
            error.slip.as_ref().map_or(error.brief.clone(), |it| causes::slip(it, true))
        }
        (Diagnosis::Accepted(remarks), _) => {
            remarks.first().map(remarks::remark).unwrap_or_default()
        }
        (Diagnosis::Failed(_), Some(cause)) => causes::cause(cause).brief(),
        (Diagnosis::Failed(failure), None) => match &failure.blame {
            Blame::Nothing(manner) => steps::no_step(*manner)[0].clone(),
            Blame::Format(mismatch) => causes::mismatch(mismatch).brief(),
            Blame::Method(steps) => steps::summary(&steps.failed[0]),
        },
    }
}

/// What a coach should look at before the mark goes out.
fn note(Row { student, mark, identical }: &Row) -> String {
    let close =
        mark.score().iter().flat_map(|score| score.decided()).filter(|it| it.is_close).count();
    let (others, identical) = (files(student, &student.others), listed(identical));
    let notes = [
        (!others.is_empty()).then(|| say!("Beside it: {others}.", "旁边还有 {others}。")),
        (!identical.is_empty())
            .then(|| say!("Identical to: {identical}.", "文件完全相同的还有 {identical}。")),
        (close > 0).then(|| {
            say!("Tests close to the time limit: {close}.", "有 {close} 个测试点的用时接近时限。")
        }),
    ];
    sentences(notes.into_iter().flatten())
}

/// Each is quoted, so that a stray space shows.
fn files(student: &Student, files: &[PathBuf]) -> String {
    listed(&Vec::from_iter(files.iter().map(|file| format!("\"{}\"", student.names.path(file)))))
}

fn listed(names: &[String]) -> String {
    let first = names[..names.len().min(MOST_NAMED)].join(&say!(", ", "、"));
    match names.len().saturating_sub(MOST_NAMED) {
        0 => first,
        more => say!("{first} and {more} more", "{first} 和另外 {more} 个"),
    }
}

#[test]
fn a_long_list_counts_what_it_leaves_out() {
    let names = ["a", "b", "c", "d", "e"].map(String::from);
    assert_eq!([listed(&names[..3]), listed(&names)], ["a, b, c", "a, b, c and 2 more"]);
}
