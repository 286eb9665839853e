//! Luogu: a flat archive with one run of digits in each name, and a point for each test.

use super::{Files, Tests};

pub fn files(tests: &Tests) -> Files {
    let (mut files, mut config) = (Files::new(), String::new());
    for (subtask, tests) in tests.iter().enumerate() {
        for test in tests {
            let stem = format!("hop{:03}", test.number);
            config += &format!(
                "{stem}.in:\n  timeLimit: 1000\n  memoryLimit: 524288\n  score: 1\n  subtaskId: {subtask}\n"
            );
            files.extend(test.files(&stem, "out"));
        }
    }
    files.push(("config.yml".to_owned(), config));
    files
}
