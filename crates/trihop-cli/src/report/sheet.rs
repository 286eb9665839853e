//! The columns of a class's marks, which the table, the CSV and the workbook share.

use std::iter;

use super::class::listed;
use super::section::safe_line;
use crate::cases::Step;
use crate::mark::{Entry, Row, Score};
use crate::text::say;

/// A compiler's line can be longer than a spreadsheet's cell may be.
const MOST_CHARACTERS: usize = 1000;

#[derive(Clone)]
pub enum Cell {
    Text(String),
    /// `None` if they could not be told.
    Points(Option<usize>),
}

/// The headings, and then a line for each student. The name and the verdict come first, and the
/// note last.
pub fn cells(rows: &[Row], subtasks: usize) -> Vec<Vec<Cell>> {
    let mut lines = vec![Vec::new(); 1 + rows.len()];
    let mut column = |heading: String, cell: &dyn Fn(&Row) -> Cell| {
        let cells = iter::once(Cell::Text(heading)).chain(rows.iter().map(cell));
        lines.iter_mut().zip(cells).for_each(|(line, cell)| line.push(cell));
    };
    column(say!("Name", "姓名"), &|row| text(&row.student.name));
    column(say!("Verdict", "结果"), &|row| text(&super::standing(row.mark.standing)));
    column(say!("By test", "按测试点"), &|row| points(row, Score::by_test));
    column(say!("By subtask", "按子任务"), &|row| points(row, Score::by_subtask));
    for number in 1..=subtasks {
        let earned = |score: &Score| score.earned_in(|subtask| subtask + 1 == number);
        column(say!("Subtask {number}", "子任务 {number}"), &|row| points(row, earned));
    }
    column(say!("File", "评测的文件"), &|row| text(&file(row)));
    column(say!("Step", "卡在哪一步"), &|row| {
        text(&row.mark.step.map(Step::name).unwrap_or_default())
    });
    column(say!("Cause", "原因"), &|row| text(&row.mark.cause));
    column(say!("Note", "备注"), &|row| text(&note(row)));
    lines
}

fn text(words: &str) -> Cell {
    Cell::Text(safe_line(words, MOST_CHARACTERS))
}

fn points(row: &Row, total: impl Fn(&Score) -> usize) -> Cell {
    Cell::Points(row.mark.score.as_ref().map(total))
}

fn file(row: &Row) -> String {
    let Entry::File(file) = &row.student.entry else { return String::new() };
    file.display().to_string()
}

/// What a coach should look at before the mark goes out.
fn note(Row { student, mark, twins }: &Row) -> String {
    let outcomes = mark.score.iter().flat_map(|score| &score.outcomes);
    let close = outcomes.filter(|outcome| outcome.is_close).count();
    let (others, twins) = (listed(&student.others), listed(twins));
    let notes = [
        (!others.is_empty()).then(|| say!("Beside it: {others}.", "旁边还有 {others}。")),
        (!twins.is_empty()).then(|| say!("Identical to: {twins}.", "文件完全相同的还有 {twins}。")),
        (close > 0).then(|| {
            say!("Tests close to the time limit: {close}.", "有 {close} 个测试点的用时接近时限。")
        }),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(&say!(" ", ""))
}
