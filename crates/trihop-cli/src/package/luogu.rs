//! Luogu: a flat archive with one run of digits in each name, and points for each test.

use anyhow::Result;

use super::{Files, contents};
use crate::problem::{Problem, Test};
use crate::text::require;

pub fn files(problem: &Problem) -> Result<Files> {
    require!(
        !problem.name.contains(char::is_numeric),
        "Luogu takes only one run of digits in a file's name, so --name can have none",
        "洛谷要求文件名里只有一段数字，所以 --name 不能含数字"
    );
    require!(
        problem.subtasks.iter().all(|subtask| subtask.points >= subtask.tests),
        "Luogu gives whole points for each test, so a subtask needs at least as many points as tests",
        "洛谷按测试点给整数分，所以子任务的分值不能少于它的测试点数"
    );
    let (time, memory) = (problem.time_limit.as_millis(), problem.megabytes * 1024);
    let mut files = Files::new();
    let mut config = String::new();
    for Test { number, subtask, points, cases } in contents::tests(problem)? {
        let stem = format!("{}{number:03}", problem.name);
        config += &format!(
            "{stem}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n  score: {points}\n  subtaskId: {subtask}\n"
        );
        files.extend(contents::pair(cases, &stem, "out"));
    }
    files.push(("config.yml".to_owned(), config));
    Ok(files)
}
