//! A class's marks for Excel or WPS: a sheet of totals, and one of students by tests.

use anyhow::Result;
use rust_xlsxwriter::{Format, FormatAlign, Workbook, Worksheet};
use unicode_width::UnicodeWidthStr;

use super::class::remarks;
use super::sheet::{Cell, cells};
use crate::judge::Verdict;
use crate::mark::{Class, Outcome};
use crate::search::Suite;
use crate::text::say;

const RED: &str = "#FFC7CE";
const YELLOW: &str = "#FFEB9C";
/// The widths of columns, in digits.
const WIDEST: usize = 80;
const TEST_WIDTH: u16 = 5;

pub fn bytes(class: &Class, suite: &Suite) -> Result<Vec<u8>> {
    let lines = cells(&class.rows, suite.subtask_count());
    let mut book = Workbook::new();
    let marks = book.add_worksheet().set_name(say!("Marks", "成绩"))?;
    write(marks, &lines)?;
    marks.write_column(lines.len() as u32 + 1, 0, remarks(class))?;

    let tests = book.add_worksheet().set_name(say!("Tests", "各测试点"))?;
    let names_and_verdicts: Vec<_> = lines.iter().map(|line| line[..2].to_vec()).collect();
    write(tests, &names_and_verdicts)?;
    for (column, (index, test)) in (2..).zip(suite.tests.iter().enumerate()) {
        tests.write_with_format(0, column, test.number as f64, &Format::new().set_bold())?;
        tests.set_column_width(column, TEST_WIDTH)?;
        for (line, row) in (1..).zip(&class.rows) {
            if let Some(outcome) = row.mark.score.as_ref().and_then(|s| s.outcomes.get(index)) {
                write_outcome(tests, line, column, outcome)?;
            }
        }
    }
    let legend = say!(
        "A test shows its points, or why it failed. Yellow is close to the time limit.",
        "通过的测试点显示得分，没通过的显示评测结果；黄色表示用时接近时限。"
    );
    tests.write(lines.len() as u32 + 1, 0, legend)?;
    Ok(book.save_to_buffer()?)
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

fn write_outcome(sheet: &mut Worksheet, line: u32, column: u16, outcome: &Outcome) -> Result<()> {
    let format = Format::new().set_align(FormatAlign::Right);
    let format = match outcome {
        Outcome { is_close: true, .. } => format.set_background_color(YELLOW),
        Outcome { verdict: Verdict::Accepted, .. } => format,
        _ => format.set_background_color(RED),
    };
    let verdict = match outcome.verdict {
        Verdict::Accepted => {
            sheet.write_with_format(line, column, outcome.earned as f64, &format)?;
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
