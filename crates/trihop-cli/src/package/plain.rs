//! A contest folder as LemonLime reads it, which serves Polygon and `oj` too: the tests, their
//! points, the statement, a solution, and the options that `trihop test` marks it with.

use anyhow::Result;

use super::statement::{CHINESE, ENGLISH};
use super::{Files, contents};
use crate::cases::{Framing, Subtask};
use crate::problem::{Problem, Test};

pub const DATA: &str = "data";
pub const POINTS_HEADING: &str = "test,subtask,points";
/// The file of the options, and its first line.
pub const RECORD: &str = "trihop.txt";
pub const FORMAT: &str = "trihop contest, format 1";

/// LemonLime names a task after this folder. `oj` stops at any file there that is not a test.
pub fn tests_folder(problem: &Problem) -> String {
    format!("{DATA}/{}", problem.name)
}

pub fn points_file(name: &str) -> String {
    format!("{name}-points.csv")
}

/// Even the defaults are written, since a later version may have others.
pub fn options(problem: &Problem) -> Vec<String> {
    let Problem { name, seed, time_limit, megabytes, cases_per_test, .. } = problem;
    let mut options = vec![
        format!("--{} {name}", if problem.uses_files { "file-io" } else { "name" }),
        format!("--seed {seed}"),
        format!("--time-limit {}", time_limit.as_secs_f64()),
        format!("--memory-limit {megabytes}"),
    ];
    for Subtask { limit, tests, points } in &problem.subtasks {
        options.push(format!("--subtask {limit}:{tests}:{points}"));
    }
    match problem.framing {
        Framing::Single => {}
        Framing::UntilEnd => options.push(format!("--multi --per-test {cases_per_test}")),
        Framing::Counted => options.push(format!("--counted --per-test {cases_per_test}")),
    }
    options
}

pub fn files(problem: &Problem) -> Result<Files> {
    let (name, sample) = (&problem.name, contents::sample(problem)?);
    let mut files = vec![
        ("statement.en.md".to_owned(), ENGLISH.markdown(problem, &sample)),
        ("statement.zh-CN.md".to_owned(), CHINESE.markdown(problem, &sample)),
        (format!("source/std/{name}.cpp"), contents::solution(problem)?),
        (RECORD.to_owned(), format!("{FORMAT}\n{}\n", options(problem).join("\n"))),
    ];
    let mut table = format!("{POINTS_HEADING}\n");
    for Test { number, subtask, points, cases } in contents::tests(problem)? {
        table += &format!("{number},{},{points}\n", subtask + 1);
        let stem = format!("{}/{name}{number}", tests_folder(problem));
        files.extend(contents::pair(cases, &stem, "out"));
    }
    files.push((points_file(name), table));
    Ok(files)
}
