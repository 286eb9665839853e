//! What the packages have in common: the files of a test, the sample and the solution.

use std::time::Duration;

use anyhow::Result;

use crate::cases::{Case, Framing};
use crate::problem::{Problem, Test};
use crate::text::require;

const MOST_TESTS: usize = 1_000;
/// Within Luogu's 50 MB for an archive.
const MOST_BYTES: u64 = 45_000_000;
/// Beyond this, an answer can overflow the packaged solution's 64 bits.
const SOLUTION_LIMIT: i64 = 3_000_000_000_000_000_000;
/// Enough for the packaged solution on a slow judge.
const SOLUTION_TIME_PER_CASE: Duration = Duration::from_micros(20);

pub fn test_count(problem: &Problem) -> usize {
    problem.subtasks.iter().map(|subtask| subtask.tests).sum()
}

pub fn check_size(problem: &Problem) -> Result<()> {
    require!(
        test_count(problem) <= MOST_TESTS && problem.most_bytes() <= MOST_BYTES,
        "a package holds at most {MOST_TESTS} tests and 45 MB, as Luogu takes only 50 MB; ask for fewer tests or a smaller --count",
        "数据包最多 {MOST_TESTS} 个测试点、45 MB（洛谷的上限是 50 MB）；请减少测试点或 --count"
    );
    Ok(())
}

/// Each test with its input and its answer. The cases wait for their shuffle in one text, where
/// they take a fraction of the room that their numbers would.
pub fn tests(problem: &Problem) -> Result<Vec<Test<[String; 2]>>> {
    let mut text = String::new();
    let tests = problem.tests_keeping(|case| {
        let start = u32::try_from(text.len()).expect("the size was checked");
        text += &format!("{case};{};", case.answer());
        start
    })?;
    let written = |Test { number, subtask, points, cases }: Test<Vec<u32>>| {
        let mut files = [problem.framing.heading(cases.len() as u64), String::new()];
        for start in cases {
            let parts = text[start as usize..].split(';');
            files.iter_mut().zip(parts).for_each(|(file, part)| *file += part);
        }
        Test { number, subtask, points, cases: files }
    };
    Ok(tests.into_iter().map(written).collect())
}

/// Names an input and its answer. The answer's name ends in `extension`.
pub fn pair([input, answer]: [String; 2], stem: &str, extension: &str) -> [(String, String); 2] {
    [(format!("{stem}.in"), input), (format!("{stem}.{extension}"), answer)]
}

pub fn sample(problem: &Problem) -> Result<Vec<Case>> {
    let least = Case::sample().magnitude();
    require!(
        *problem.stated_limit() >= least,
        "the statement's sample needs a subtask with a limit of at least {least}",
        "题面中的样例要求至少有一个子任务的上限不小于 {least}"
    );
    let cases = [Case::sample(), Case::of([[4, 0, 2], [1, 2, 3]])];
    Ok(cases[..problem.cases_per_test.min(2)].to_vec())
}

/// The C++ solution, if it is right and fast enough for this problem.
pub fn solution(problem: &Problem) -> Result<String> {
    require!(
        *problem.stated_limit() <= SOLUTION_LIMIT.into(),
        "the packaged C++ solution cannot be right past a limit of 3e18; the luogu and hydro packages hold no solution, and take any limit",
        "上限超过 3e18 时，包里的 C++ 标程会溢出；luogu 和 hydro 数据包不含标程，可以用任意上限"
    );
    let most = problem.time_limit.as_micros() / SOLUTION_TIME_PER_CASE.as_micros();
    require!(
        problem.cases_per_test as u128 <= most,
        "the packaged C++ solution cannot be sure of more than {most} cases in this time; lower --count or raise --time-limit",
        "在这个时限内，包里的 C++ 标程只能保证跑完 {most} 组数据；请减小 --count 或加大 --time-limit"
    );
    let mut text = include_str!("../../solutions/solution.cpp").to_owned();
    let mut main = "int main() {\n".to_owned();
    if problem.uses_files {
        let name = &problem.name;
        text = text.replace("#include <iostream>", "#include <cstdio>\n#include <iostream>");
        main += &format!("    if (!std::freopen(\"{name}.in\", \"r\", stdin)) return 1;\n");
        main += &format!("    if (!std::freopen(\"{name}.out\", \"w\", stdout)) return 1;\n");
    }
    if problem.framing == Framing::Counted {
        main += "    long long count;\n    std::cin >> count;  // The cases then last until end of input.\n";
    }
    Ok(text.replace("int main() {\n", &main))
}
