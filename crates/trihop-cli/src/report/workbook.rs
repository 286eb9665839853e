//! A class's marks for Excel or WPS: a sheet of totals, one of students by tests, and one of steps.

use anyhow::Result;
use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet};
use unicode_width::UnicodeWidthStr;

use super::class::{by_step, remarks};
use super::page::safe_line;
use super::sheet::{Cell, cells, text};
use super::{hints, names};
use crate::cases::Step;
use crate::judge::Verdict;
use crate::mark::{Class, Row};
use crate::submission::{Suite, TestResult};
use crate::text::say;

const RED: &str = "#FFC7CE";
const YELLOW: &str = "#FFEB9C";
/// The widths of columns, in digits.
const WIDEST: usize = 80;
const TEST_WIDTH: u16 = 5;
/// The first columns of the marks, which the sheet of tests repeats: the name, the verdict and the total.
const REPEATED: usize = 3;
/// What a spreadsheet's cell can hold.
const MOST_IN_A_CELL: usize = 32_000;

pub fn bytes(class: &Class, suite: &Suite) -> Result<Vec<u8>> {
    let lines = cells(&class.rows, suite, true);
    let mut book = Workbook::new();
    let marks = book.add_worksheet().set_name(say!("Marks", "成绩"))?;
    write(marks, &lines)?;
    marks.write_column(lines.len() as u32 + 1, 0, remarks(class, suite))?;

    let tests = book.add_worksheet().set_name(say!("Tests", "各测试点"))?;
    let mut totals = Vec::from_iter(lines.iter().map(|line| line[..REPEATED].to_vec()));
    totals[0][REPEATED - 1] = text(&say!("Total", "总分"));
    totals.push(vec![text(&say!("Pass rate", "通过率"))]);
    write(tests, &totals)?;
    write_tests(tests, class, suite)?;

    let steps = book.add_worksheet().set_name(say!("Steps", "讲评"))?;
    let headings = [
        say!("Step", "卡在哪一步"),
        say!("Students", "人数"),
        say!("Names", "名单"),
        say!("A case that fails", "一组出错的数据"),
        say!("Its answer", "正确输出"),
        say!("The lesson", "对应的课程"),
    ];
    let rows = by_step(class).map(|(step, rows)| step_line(step, &rows, suite));
    write(steps, &Vec::from_iter([headings.map(Cell::Text).to_vec()].into_iter().chain(rows)))?;
    Ok(book.save_to_buffer()?)
}

/// The pass rate is among the programs that were run.
fn write_tests(sheet: &mut Worksheet, class: &Class, suite: &Suite) -> Result<()> {
    let last_line = class.rows.len() as u32 + 1;
    for (column, (index, test)) in (REPEATED as u16..).zip(suite.tests.iter().enumerate()) {
        sheet.write_with_format(0, column, test.number as f64, &Format::new().set_bold())?;
        sheet.set_column_width(column, TEST_WIDTH)?;
        let (mut passed, mut run) = (0.0, 0.0);
        for (line, row) in (1..).zip(&class.rows) {
            if let Some(Some(result)) = row.mark.score().and_then(|score| score.results.get(index))
            {
                write_result(sheet, line, column, result)?;
                (passed, run) = (passed + f64::from(result.has_passed()), run + 1.0);
            }
        }
        let rate = (run > 0.0).then(|| passed / run);
        sheet.write_with_format(last_line, column, rate, &Format::new().set_num_format("0%"))?;
    }
    let legend = say!(
        "A test shows its points, or why it failed. Yellow is close to the time limit. The pass rate counts the programs that ran.",
        "通过的测试点显示得分，没通过的显示评测结果；黄色表示用时接近时限。通过率只统计能运行的程序。"
    );
    sheet.write(last_line + 2, 0, legend)?;
    Ok(())
}

/// The case and the lesson are those of the student whose case is the smallest.
fn step_line(step: Step, rows: &[&Row], suite: &Suite) -> Vec<Cell> {
    let failures = rows.iter().filter_map(|row| row.mark.examination()?.failure());
    let failure =
        failures.min_by_key(|it| it.shown.culprit().magnitude()).expect("a step has a student");
    let students =
        Vec::from_iter(rows.iter().map(|row| &row.student.name[..])).join(&say!(", ", "、"));
    let case = failure.shown.culprit();
    vec![
        text(&names::step(step)),
        Cell::Points(Some(rows.len())),
        Cell::Text(safe_line(&students, MOST_IN_A_CELL)),
        text(&hints::numbers(case, " / ")),
        text(case.answer().replace('\n', " ").trim_end()),
        text(
            &hints::lesson(failure, &suite.problem).map(hints::lesson_command).unwrap_or_default(),
        ),
    ]
}

/// Words get the format for text, so that `007` stays as it is even if its cell is edited.
fn write(sheet: &mut Worksheet, lines: &[Vec<Cell>]) -> Result<()> {
    let mut widths = vec![0; lines[0].len()];
    for (line, cells) in (0..).zip(lines) {
        let format = Format::new().set_align(FormatAlign::Left);
        let format = if line == 0 { format.set_bold() } else { format };
        let for_text = format.clone().set_num_format("@");
        for ((column, cell), width) in (0..).zip(cells).zip(&mut widths) {
            match cell {
                Cell::Points(points) => {
                    sheet.write_with_format(line, column, points.map(|n| n as f64), &format)?
                }
                Cell::Text(text) => {
                    *width = (text.width() + 2).clamp(*width, WIDEST);
                    sheet.set_column_width(column, *width as f64)?;
                    sheet.write_with_format(line, column, text, &for_text)?
                }
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?;
    Ok(())
}

fn write_result(sheet: &mut Worksheet, line: u32, column: u16, result: &TestResult) -> Result<()> {
    let format = Format::new().set_align(FormatAlign::Right);
    let format = match result {
        TestResult { is_close: true, .. } => format.set_background_color(YELLOW),
        TestResult { verdict: Verdict::Accepted, .. } => format,
        _ => format.set_background_color(RED),
    };
    let verdict = match result.verdict {
        Verdict::Accepted => {
            sheet.write_with_format(line, column, result.earned as f64, &format)?;
            return Ok(());
        }
        Verdict::WrongAnswer => "WA",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
        Verdict::RuntimeError => "RE",
    };
    sheet.write_with_format(line, column, verdict, &format)?;
    Ok(())
}
