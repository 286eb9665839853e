//! The values that a right program has for a case, beside what the student's printed.

use unicode_width::UnicodeWidthStr;

use super::page::WIDTH;
use super::run::{column, side_by_side};
use crate::cases::Step;
use crate::diagnose::Failure;
use crate::explain;
use crate::text::{aligned, say};

/// The rows for the program's two streams, if they fit beside the values and if they do not.
const ROWS_BESIDE: usize = 9;
const ROWS_BELOW: usize = 2;
const LEAST_WIDTH_BESIDE: usize = 24;

pub fn beside_output(failure: &Failure) -> String {
    let shown = &failure.shown;
    let wants_all = !matches!(failure.step(), Some(Step::Root | Step::Compare | Step::Unsorted));
    let table = explain::values(shown.culprit().positions.clone(), wants_all);
    let mut values = aligned(&table);
    if values.iter().any(|line| line.width() > WIDTH) {
        let halves = |[name, start, goal]: &[String; 3]| {
            [[name.clone(), start.clone()], [String::new(), goal.clone()]]
        };
        let heading = say!(
            "The right values (first the start, then the goal)",
            "正确的中间结果（每项先是起点，再是目标）"
        );
        values =
            [vec![heading], aligned(&Vec::from_iter(table[1..].iter().flat_map(halves)))].concat();
    }
    let room = WIDTH.saturating_sub(values.iter().map(|line| line.width()).max().unwrap_or(0) + 4);
    let (width, rows) =
        if room >= LEAST_WIDTH_BESIDE { (room, ROWS_BESIDE) } else { (WIDTH, ROWS_BELOW) };
    let for_stderr =
        shown.stderr.lines().count().min(rows - shown.stdout.lines().count().clamp(1, rows / 2));
    let mut printed = column(
        say!("Your program printed", "你的程序输出了"),
        shown.stdout.lines(),
        width,
        rows - for_stderr,
    );
    if for_stderr > 0 {
        printed.extend(column(
            say!("and on standard error", "标准错误（cerr）里是"),
            shown.stderr.lines(),
            width,
            for_stderr,
        ));
    }
    match room >= LEAST_WIDTH_BESIDE {
        true => side_by_side(&[values, printed]),
        // The case's table has the output already, unless there is more of it than an answer.
        false if shown.stderr.is_empty() && shown.stdout.lines().count() <= 2 => {
            side_by_side(&[values])
        }
        false => side_by_side(&[[values, printed].concat()]),
    }
}
