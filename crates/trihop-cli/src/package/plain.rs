//! A contest folder as LemonLime reads it, which serves Polygon and `oj` too: the tests, their
//! points, the statement and a solution.

use anyhow::Result;

use super::statement::{CHINESE, ENGLISH};
use super::{Files, contents};
use crate::problem::{Problem, Test};

/// LemonLime names a task after this folder. `oj` stops at any file there that is not a test.
pub fn tests_folder(problem: &Problem) -> String {
    format!("data/{}", problem.name)
}

pub fn files(problem: &Problem) -> Result<Files> {
    let (name, sample) = (&problem.name, contents::sample(problem)?);
    let mut files = vec![
        ("statement.en.md".to_owned(), ENGLISH.markdown(problem, &sample)),
        ("statement.zh-CN.md".to_owned(), CHINESE.markdown(problem, &sample)),
        (format!("source/std/{name}.cpp"), contents::solution(problem)?),
    ];
    let mut table = "test,subtask,points\n".to_owned();
    for Test { number, subtask, points, cases } in contents::tests(problem)? {
        table += &format!("{number},{},{points}\n", subtask + 1);
        let stem = format!("{}/{name}{number}", tests_folder(problem));
        files.extend(contents::pair(cases, &stem, "out"));
    }
    files.push((format!("{name}-points.csv"), table));
    Ok(files)
}
