//! Programs run both in a harness and as a judge runs them. A pass in the harness that the real run
//! does not repeat would be a false Accepted.

use std::fs;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

use super::{Patience, Suite, turns_for, with};
use crate::cases::Case;
use crate::judge::harness::{Check, Outcome};
use crate::judge::{self, Built, Solution};
use crate::parallel;
use crate::problem::Problem;

/// Whether the harness passed each case. It panics if a real run then fails one.
fn passes_in_harness(suite: &Suite, base: &Path, text: &str, cases: &[Vec<Case>]) -> Vec<bool> {
    let Solution::Source(source) = Solution::open(base).unwrap() else { panic!("{base:?}") };
    let solution = Solution::Source(source.with_text(text.to_owned()));
    let both_ways = with(&solution, suite, 1, false, &|_| {}, |built| {
        let Built::Made(submission) = built else { panic!("it does not compile:\n{text}") };
        let harness = submission.harness()?.expect("a harness");
        let check = |cases: &Vec<Case>| Check::new(&suite.exam(cases), turns_for(cases), false);
        let outcomes = harness.run(
            &[&harness.line_for(text)],
            &Vec::from_iter(cases.iter().map(check)),
            &|| true,
        )?;
        let passes = Vec::from_iter(outcomes.concat().iter().map(|it| *it == Outcome::Passed));
        for (cases, _) in cases.iter().zip(&passes).filter(|(_, has_passed)| **has_passed) {
            assert!(
                submission.repeat(cases, Patience::Exact)?.has_passed(),
                "{}\n{text}",
                cases[0]
            );
        }
        Ok(passes)
    });
    both_ways.unwrap()
}

fn table(path: PathBuf) -> Table {
    fs::read_to_string(path).unwrap().parse().unwrap()
}

fn texts(value: &Value) -> Vec<&str> {
    value.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn a_harness_ends_a_program_as_its_runtime_does() {
    let suite = Suite::new(Problem::usual(), Vec::new(), None, false);
    let cases = [vec![Case::sample()], vec![Case::simplest()]];
    for (name, entry) in table("tests/ui/endings.toml".into()) {
        let base = Path::new("tests/ui").join(name);
        let [printing, before] = ["printing", "before"].map(|key| entry[key].as_str().unwrap());
        for (key, is_right) in [("right", true), ("wrong", false)] {
            for ending in texts(&entry[key]) {
                let text = fs::read_to_string(&base)
                    .unwrap()
                    .replace(printing, &[before, ending].concat());
                let passes = passes_in_harness(&suite, &base, &text, &cases);
                assert_eq!(passes.contains(&true), is_right, "{ending}");
            }
        }
    }
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn no_program_of_the_corpora_passes_only_in_a_harness() {
    const CASES_OF_EACH_STEP: usize = 2;
    let suite = Suite::new(Problem::usual(), Vec::new(), None, false);
    let spread = |inputs: &[Vec<Case>]| {
        Vec::from_iter(inputs.iter().step_by(inputs.len().div_ceil(CASES_OF_EACH_STEP)).cloned())
    };
    let cases = Vec::from_iter(suite.steps()[1..].iter().flat_map(|(_, inputs)| spread(inputs)));
    let folders = fs::read_dir("../../e2e/corpus").unwrap().map(|entry| entry.unwrap().path());
    let mut programs = Vec::new();
    for folder in folders.filter(|folder| folder.join("mistakes.toml").exists()) {
        for (_, entry) in table(folder.join("mistakes.toml")) {
            let base = folder.join(entry["base"].as_str().unwrap());
            let edit = |text: String, edit: &Value| text.replace(texts(edit)[0], texts(edit)[1]);
            let text = entry["edits"]
                .as_array()
                .unwrap()
                .iter()
                .fold(fs::read_to_string(&base).unwrap(), edit);
            programs.push((base, text));
        }
    }
    let sources =
        programs.iter().filter_map(|(base, _)| Solution::open(base).unwrap().source().cloned());
    judge::precompile(sources, &suite.rules).unwrap();
    let run = |(base, text): &(PathBuf, String)| passes_in_harness(&suite, base, text, &cases);
    let passes = parallel::map_until(parallel::cores(), programs.iter(), run, |_| false).concat();
    assert!(passes.iter().filter(|has_passed| **has_passed).count() > programs.len());
}
