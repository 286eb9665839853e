//! Kattis and DOMjudge: a whole problem in the legacy package format, with a group for each subtask.

use std::path::Path;

use anyhow::Result;
use trihop::IBig;

use super::{Files, contents, statement};
use crate::cases::Framing;
use crate::problem::Problem;

/// The format wants one folder, named like the archive, in lowercase letters and digits alone.
pub fn in_one_folder(problem: &Problem, archive: &Path) -> Result<Files> {
    let allowed =
        |name: &str| name.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
    let stem = allowed(&archive.file_stem().unwrap_or_default().to_string_lossy());
    let folder = if stem.is_empty() { allowed(&problem.name) } else { stem };
    Ok(files(problem)?.into_iter().map(|(name, text)| (format!("{folder}/{name}"), text)).collect())
}

/// DOMjudge looks at the top of the archive, and has a file of its own for the time limit.
pub fn for_domjudge(problem: &Problem) -> Result<Files> {
    let time_limit = (".timelimit".to_owned(), format!("{}\n", problem.time_limit.as_secs_f64()));
    Ok([files(problem)?, vec![time_limit]].concat())
}

fn files(problem: &Problem) -> Result<Files> {
    let sample = contents::sample(problem)?;
    let total: usize = problem.subtasks.iter().map(|subtask| subtask.points).sum();
    let validated = |limit: &IBig| {
        let counted = if problem.framing == Framing::Counted { " counted" } else { "" };
        format!("input_validator_flags: '{limit} {}{counted}'\n", problem.cases_per_test)
    };
    let scored = |most: usize, grader: &str| {
        format!("on_reject: continue\nrange: 0 {most}\ngrader_flags: {grader}\n")
            + &validated(problem.stated_limit())
    };
    let config = format!(
        "name: {}\ntype: scoring\ngrading:\n  show_test_data_groups: true\nlimits:\n  memory: {}\nvalidator_flags: case_sensitive\n",
        statement::ENGLISH.title(problem),
        problem.megabytes
    );
    let fixed = [
        ("problem.yaml", config),
        ("problem_statement/problem.en.tex", statement::ENGLISH.latex(problem)),
        ("submissions/accepted/solution.cpp", contents::solution(problem)?),
        ("input_validators/validate.cpp", include_str!("validator.cpp").to_owned()),
        ("data/testdata.yaml", scored(total, "ignore_sample")),
        ("data/sample/testdata.yaml", scored(0, "min") + "accept_score: 0\n"),
        ("data/secret/testdata.yaml", scored(total, "accept_if_any_accepted")),
    ];
    let mut files: Files = fixed.map(|(name, text)| (name.to_owned(), text)).into();
    files.extend(contents::pair(problem, &sample, "data/sample/sample", "ans"));
    for (id, subtask) in (1..).zip(&problem.subtasks) {
        let group = format!("data/secret/subtask{id}");
        let score = subtask.points;
        let config = format!(
            "on_reject: break\nrange: 0 {score}\naccept_score: {score}\ngrader_flags: min\n"
        );
        files.push((format!("{group}/testdata.yaml"), config + &validated(&subtask.limit)));
    }
    for test in problem.tests()? {
        let stem = format!("data/secret/subtask{}/{:03}", test.subtask + 1, test.number);
        files.extend(contents::pair(problem, &test.cases, &stem, "ans"));
    }
    Ok(files)
}
