//! The list of tests that ends a student's report.

use std::iter;
use std::path::Path;

use crate::judge::Verdict;
use crate::mark::{Outcome, Score, Standing};
use crate::problem::Test;
use crate::text::{aligned, quoted, say};

pub fn list(file: &Path, score: &Score, tests: &[Test]) -> String {
    let headings = [
        say!("Test", "测试点"),
        say!("Subtask", "子任务"),
        say!("Points", "得分"),
        say!("Verdict", "结果"),
        say!("Time", "用时"),
    ];
    let row = |(test, outcome): (&Test, &Outcome)| {
        let points = format!("{}/{}", outcome.earned, test.points);
        let verdict = super::standing(Standing::Judged(outcome.verdict));
        [test.number.to_string(), (test.subtask + 1).to_string(), points, verdict, time(outcome)]
    };
    let rows = iter::once(headings).chain(tests.iter().zip(&score.outcomes).map(row));
    let (file, lines) = (quoted(file), aligned(&rows.collect::<Vec<_>>()).join("\n  "));
    say!("\nEach test of {file}\n  {lines}\n", "\n{file} 在各测试点的结果\n  {lines}\n")
}

fn time(outcome: &Outcome) -> String {
    let ms = outcome.cpu_time.as_millis();
    match (outcome.verdict, outcome.is_close) {
        (Verdict::TimeLimit, false) => say!("stopped after {ms} ms", "{ms} ms 时仍未结束"),
        (Verdict::TimeLimit, true) => {
            say!(
                "{ms} ms: close, and the best of its runs",
                "{ms} ms，接近时限，已重测并取最快的一次"
            )
        }
        (_, true) => say!("{ms} ms: close to the limit", "{ms} ms，接近时限"),
        (_, false) => format!("{ms} ms"),
    }
}
