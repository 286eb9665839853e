//! A folder for LemonLime, Polygon or `oj`: the tests, the statement and a solution.

use anyhow::Result;

use super::statement::{CHINESE, ENGLISH};
use super::{Files, contents};
use crate::problem::Problem;

/// `oj test` looks in this folder, and stops at any other kind of file there.
pub const TESTS: &str = "test";

pub fn files(problem: &Problem) -> Result<Files> {
    let sample = contents::sample(problem)?;
    let mut files = vec![
        ("statement.en.md".to_owned(), ENGLISH.markdown(problem, &sample)),
        ("statement.zh-CN.md".to_owned(), CHINESE.markdown(problem, &sample)),
        (format!("{}.cpp", problem.name), contents::solution(problem)?),
    ];
    for test in problem.tests()? {
        let stem = format!("{TESTS}/{}{}", problem.name, test.number);
        files.extend(contents::pair(problem, &test.cases, &stem, "out"));
    }
    Ok(files)
}
