//! Hydro: numbered files, and subtasks that score only as a whole.

use std::time::Duration;

use anyhow::Result;

use super::{Files, contents};
use crate::problem::Problem;
use crate::text::require;

/// What a default Hydro allows at a second a test.
pub const USUAL_TESTS: usize = 30;

pub fn files(problem: &Problem) -> Result<Files> {
    check_default_limits(problem)?;
    let (time, memory) = (problem.time_limit.as_millis(), problem.megabytes);
    let mut files = Files::new();
    let mut config = format!("type: default\ntime: {time}ms\nmemory: {memory}m\n");
    if problem.uses_files {
        config += &format!("filename: '{}'\n", problem.name);
    }
    config += "subtasks:\n";
    let mut tests = contents::tests(problem)?.into_iter();
    for (index, subtask) in problem.subtasks.iter().enumerate() {
        let (id, score) = (index + 1, subtask.points);
        config += &format!("  - id: {id}\n    score: {score}\n    type: min\n    cases:\n");
        for test in tests.by_ref().take(subtask.tests) {
            let number = test.number;
            config += &format!("      - input: {number}.in\n        output: {number}.out\n");
            files.extend(contents::pair(test.cases, &number.to_string(), "out"));
        }
    }
    files.push(("config.yaml".to_owned(), config));
    Ok(files)
}

fn check_default_limits(problem: &Problem) -> Result<()> {
    let tests = contents::test_count(problem);
    require!(
        tests <= 49,
        "Hydro lets a user upload fewer than 100 files, which is at most 49 tests",
        "Hydro 的普通用户上传的文件必须少于 100 个，也就是最多 49 个测试点"
    );
    let most = Duration::from_secs(60).as_millis() / (2 * problem.time_limit.as_millis());
    require!(
        tests as u128 <= most,
        "Hydro cancels a submission whose time limits total more than 60 s, and doubles them for Java. This time limit allows {most} tests, not {tests}; set them with --subtask",
        "各测试点的时限之和超过 60 秒时 Hydro 会取消评测，而 Java 的时限还要翻倍。这个时限最多允许 {most} 个测试点，现在是 {tests} 个；请用 --subtask 设置"
    );
    require!(
        problem.megabytes <= 512,
        "Hydro allows at most 512 MB of memory",
        "Hydro 的内存限制最多是 512 MB"
    );
    Ok(())
}
