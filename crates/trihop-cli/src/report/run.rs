//! The run that is shown: its input, the right output and the program's, and how it ended.

use unicode_width::UnicodeWidthStr;

use super::causes;
use super::page::{WIDTH, safe_line};
use crate::judge::{self, Ending, Source};
use crate::submission::{Suite, Trial};
use crate::text::{aligned, say};

/// The lines that are shown of an input or an output.
const MOST_ROWS: usize = 4;
/// The characters that are shown of a line of output, beyond the length of the right one.
const MOST_EXTRA: usize = 24;

pub fn table(trial: &Trial, suite: &Suite) -> String {
    let exam = suite.exam(&trial.cases);
    let widest = exam.expected.lines().map(str::len).max().unwrap_or(0) + MOST_EXTRA;
    let columns = [
        column(say!("Input", "输入"), exam.input.lines(), usize::MAX, MOST_ROWS),
        column(say!("Expected", "正确输出"), exam.expected.lines(), usize::MAX, MOST_ROWS),
        column(say!("Yours", "你的输出"), trial.stdout.lines(), widest, MOST_ROWS),
    ];
    side_by_side(&columns)
}

/// Or one below the other, if they do not fit.
pub fn side_by_side(columns: &[Vec<String>]) -> String {
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let row = |index: usize| {
        Vec::from_iter(
            columns.iter().map(|it| it.get(index).map_or(String::new(), |cell| format!("{cell} "))),
        )
    };
    let mut lines = aligned(&Vec::from_iter((0..height).map(row)));
    if lines.iter().any(|line| line.width() > WIDTH) {
        lines = columns.concat();
    }
    lines.iter().map(|line| format!("  {line}\n")).collect()
}

pub fn column<'a>(
    heading: String,
    lines: impl Iterator<Item = &'a str>,
    width: usize,
    rows: usize,
) -> Vec<String> {
    let mut cells: Vec<String> = lines.take(rows + 2).map(|line| safe_line(line, width)).collect();
    match cells.len() {
        0 => cells.push(say!("(nothing)", "（无）")),
        length if length > rows + 1 => drop(cells.splice(rows.., ["...".to_owned()])),
        _ => {}
    }
    [vec![heading], cells].concat()
}

/// How a run crashed, with its last words.
pub fn ending(trial: &Trial, source: Option<&Source>) -> String {
    let words = match trial.ending {
        _ if trial.is_out_of_time() && trial.printed().into_iter().eq(trial.expected().lines()) => {
            return say!(
                "  It printed the right answer, but did not end in time.\n",
                "  答案输出对了，但程序没有及时结束。\n"
            );
        }
        Ending::Exited(0) | Ending::Exceeded(_) => return String::new(),
        Ending::Exited(code @ 1..) => {
            say!("It ended with exit code {code}", "程序结束时返回值是 {code}")
        }
        Ending::Exited(code) => {
            say!("It ended with exit code {code:#x}", "程序结束时返回值是 {code:#x}")
        }
        Ending::Signalled(_) => {
            let name = judge::signal_name(trial.ending).unwrap_or("?");
            say!("It crashed with signal {name}", "程序崩溃了，信号是 {name}")
        }
    };
    let crash = judge::crash(trial.ending).map(causes::name_of);
    let words = crash.map_or(words.clone(), |crash| say!("{words}: {crash}", "{words}：{crash}"));
    let stderr = source.map_or(trial.stderr.clone(), |it| it.in_users_terms(&trial.stderr));
    // The frames of a trace are indented, and its sentence is not.
    let last = stderr.lines().rfind(|line| {
        !line.starts_with([' ', '\t']) && !line.starts_with("note:") && !line.is_empty()
    });
    format!("  {words}\n")
        + &last.map(|line| format!("  {}\n", safe_line(line, WIDTH))).unwrap_or_default()
}
