//! Kattis and DOMjudge: a whole problem in the legacy package format, with a group for each subtask.

use std::path::Path;

use anyhow::Result;
use trihop::IBig;

use super::{Files, contents, statement};
use crate::cases::{Case, Framing};
use crate::problem::Problem;

/// The format wants one folder, named like the archive, in lowercase letters and digits alone.
pub fn in_one_folder(problem: &Problem, archive: &Path) -> Result<Files> {
    let allowed =
        |name: &str| name.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
    let stem = allowed(&archive.file_stem().unwrap_or_default().to_string_lossy());
    let folder = if stem.is_empty() { allowed(&problem.name) } else { stem };
    let inside = |(name, text)| (format!("{folder}/{name}"), text);
    Ok(files(problem, true)?.into_iter().map(inside).collect())
}

/// DOMjudge looks at the top of the archive, and has a file of its own for the time limit. Its
/// contests are pass-fail by default, and then refuse a problem with scores.
pub fn for_domjudge(problem: &Problem) -> Result<Files> {
    let mut files = files(problem, false)?;
    files.push((".timelimit".to_owned(), format!("{}\n", problem.time_limit.as_secs_f64())));
    Ok(files)
}

fn files(problem: &Problem, is_scored: bool) -> Result<Files> {
    let if_scored = |lines: &str| if is_scored { lines.to_owned() } else { String::new() };
    let sample = contents::sample(problem)?;
    let total: usize = problem.subtasks.iter().map(|subtask| subtask.points).sum();
    let validated = |limit: &IBig| {
        let counted = if problem.framing == Framing::Counted { " counted" } else { "" };
        format!("input_validator_flags: '{limit} {}{counted}'\n", problem.cases_per_test)
    };
    let scored = |most: usize, grader: &str| {
        if_scored(&format!("on_reject: continue\nrange: 0 {most}\ngrader_flags: {grader}\n"))
            + &validated(problem.stated_limit())
    };
    let config = format!(
        "name: {}\n{}limits:\n  memory: {}\nvalidator_flags: case_sensitive\n",
        statement::ENGLISH.title(problem),
        if_scored("type: scoring\ngrading:\n  show_test_data_groups: true\n"),
        problem.megabytes
    );
    let fixed = [
        ("problem.yaml", config),
        ("problem_statement/problem.en.tex", statement::ENGLISH.latex(problem, is_scored)),
        ("submissions/accepted/solution.cpp", contents::solution(problem)?),
        ("input_validators/validate.cpp", include_str!("validator.cpp").to_owned()),
        ("data/testdata.yaml", scored(total, "ignore_sample")),
        ("data/sample/testdata.yaml", scored(0, "min") + &if_scored("accept_score: 0\n")),
        ("data/secret/testdata.yaml", scored(total, "accept_if_any_accepted")),
    ];
    let mut files: Files = fixed.map(|(name, text)| (name.to_owned(), text)).into();
    let sample = [problem.framing.input(&sample), sample.iter().map(Case::answer).collect()];
    files.extend(contents::pair(sample, "data/sample/sample", "ans"));
    for (id, subtask) in (1..).zip(&problem.subtasks) {
        let group = format!("data/secret/subtask{id}");
        let score = subtask.points;
        let config = format!(
            "on_reject: break\nrange: 0 {score}\naccept_score: {score}\ngrader_flags: min\n"
        );
        files.push((
            format!("{group}/testdata.yaml"),
            if_scored(&config) + &validated(&subtask.limit),
        ));
    }
    for test in contents::tests(problem)? {
        let stem = format!("data/secret/subtask{}/{:03}", test.subtask + 1, test.number);
        files.extend(contents::pair(test.cases, &stem, "ans"));
    }
    Ok(files)
}
