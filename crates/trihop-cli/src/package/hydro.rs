//! Hydro: numbered files, and subtasks that score only as a whole.

use super::{Files, Tests};

pub fn files(tests: &Tests) -> Files {
    let mut files = Files::new();
    let mut config = "type: default\ntime: 1s\nmemory: 512m\nsubtasks:\n".to_owned();
    for (id, tests) in (1..).zip(tests) {
        config += &format!("  - id: {id}\n    score: {}\n    type: min\n    cases:\n", tests.len());
        for test in tests {
            config += &format!("      - input: {0}.in\n        output: {0}.out\n", test.number);
            files.extend(test.files(&test.number.to_string(), "out"));
        }
    }
    files.push(("config.yaml".to_owned(), config));
    files
}
