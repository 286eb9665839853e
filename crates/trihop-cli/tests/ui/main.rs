//! Students' programs as files, each with its whole report as a snapshot.
//!
//! A file's first line is a comment such as `test --multi => Wrong answer`. They need other
//! compilers than Rust's, so they run only with `--ignored`. `INSTA_GLOB_FILTER='*cap*'` picks some.

use std::fs;
use std::path::Path;
use std::process::Command;

use regex_lite::Regex;

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn accepted() {
    insta::glob!("accepted/*", |path| insta::assert_snapshot!(report(path, "0")));
}

/// With no search for a fix, as a class is marked.
#[test]
#[ignore = "needs a compiler other than Rust's"]
fn causes() {
    insta::glob!("causes/*", |path| insta::assert_snapshot!(report(path, "0")));
}

/// The search stops at a fix, so the long time only matters on a busy machine.
#[test]
#[ignore = "needs a compiler other than Rust's"]
fn fixes() {
    insta::glob!("fixes/*", |path| {
        let report = report(path, "150");
        assert!(report.contains("\nA fix that passes all "), "{report}");
        insta::assert_snapshot!(report);
    });
}

fn report(path: &Path, fix_time: &str) -> String {
    let text = fs::read_to_string(path).unwrap();
    let heading = text.lines().next().unwrap().trim_start_matches(['/', '#']);
    let (words, verdict) = heading.split_once(" => ").unwrap();
    let (folder, name) = (tempfile::tempdir().unwrap(), path.file_name().unwrap());
    fs::write(folder.path().join(name), &text).unwrap();

    let mut command = Command::new(env!("CARGO_BIN_EXE_trihop"));
    command.args(words.split_whitespace()).args(["--fix-time", fix_time]).arg(name);
    let output = command.current_dir(&folder).env("LC_ALL", "C").env_remove("LANGUAGE").output();
    let output = output.unwrap();
    let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(report.starts_with(verdict), "{name:?} should get {verdict}:\n{report}");
    assert_eq!(output.status.code(), Some((verdict != "Accepted").into()), "{report}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{name:?} left files");
    assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    steady(&report)
}

/// Leaves out what depends on the machine's speed or on chance: whether there was time for the
/// score, how far a slow case shrank, and the case on which a program that varies first failed.
fn steady(report: &str) -> String {
    let says = |words: &str| report.contains(words);
    let is_at_a_limit =
        says("limit exceeded") && (says("cut short") || says("grows with the depth"));
    let is_by_chance = is_at_a_limit || says("varies");
    let is_kept = |part: &&str| {
        let is_case =
            ["Input", "Expected", "Actual", "To see"].iter().any(|label| part.starts_with(label));
        !(part.starts_with("Score") || (is_by_chance && is_case))
    };
    let kept: Vec<&str> = report.split("\n\n").filter(is_kept).collect();
    Regex::new(r"is \d+ deep").unwrap().replace(&kept.join("\n\n"), "is N deep").into_owned()
}
