//! The programs of `programs.toml`, each with its report as a snapshot.
//!
//! They need other compilers than Rust's, so they run only with `--ignored`. `ONLY=cap` picks those
//! whose names hold that text.

use std::process::Command;
use std::{env, fs};

use regex_lite::Regex;
use toml::{Table, Value};
use unicode_width::UnicodeWidthStr;

/// A program that hangs is scored on each test, so there are few.
const FEW_TESTS: &str = "--subtask 10:2:20 --subtask 1e9:4:80";

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn reports() {
    for (name, program) in programs() {
        let report = report(&name, &program, "--fix-time 0");
        assert_fits_a_console(&name, &report);
        insta::assert_snapshot!(name, steady(&report));
    }
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn changes() {
    for (name, program) in programs() {
        let Some(heading) = program.get("change").and_then(Value::as_str) else { continue };
        // The search stops at a fix, so the long time only matters on a busy machine.
        let report = report(
            &name,
            &program,
            if heading == "A fix" { "--fix-time 200" } else { "--fix-time 40" },
        );
        let start =
            report.find(&format!("\n{heading}")).unwrap_or_else(|| panic!("{name}:\n{report}"));
        insta::assert_snapshot!(format!("{name}-change"), steady(&report[start + 1..]));
    }
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn chinese_reports_fit_too() {
    let longest = ["no-sort-and-cap.cpp", "meets-slowly.cpp", "all-int.cpp", "two-roots.cpp"];
    for (name, program) in programs().filter(|(name, _)| longest.contains(&&name[..])) {
        let report = output(&name, &program, "--fix-time 0 --lang zh");
        assert_fits_a_console(&name, &report);
        assert!(!encoding_rs::GBK.encode(&report).2, "a Chinese console lacks a sign:\n{report}");
        insta::assert_snapshot!(format!("{name}-zh"), steady(&report));
    }
}

fn programs() -> impl Iterator<Item = (String, Value)> {
    let all: Table = include_str!("programs.toml").parse().unwrap();
    all.into_iter().filter(|(name, _)| name.contains(&env::var("ONLY").unwrap_or_default()))
}

fn text(program: &Value) -> String {
    let mut text =
        fs::read_to_string(format!("tests/ui/{}", program["base"].as_str().unwrap())).unwrap();
    for edit in program.get("edits").and_then(Value::as_array).into_iter().flatten() {
        let [old, new] = [0, 1].map(|index| edit[index].as_str().unwrap());
        assert_eq!(text.matches(old).count(), 1, "{old}");
        text = text.replace(old, new);
    }
    text
}

fn report(name: &str, program: &Value, more: &str) -> String {
    let report = output(name, program, more);
    assert!(report.starts_with(program["verdict"].as_str().unwrap()), "{name}:\n{report}");
    report
}

fn output(name: &str, program: &Value, more: &str) -> String {
    let (folder, text) = (tempfile::tempdir().unwrap(), text(program));
    fs::write(folder.path().join(name), &text).unwrap();
    let options = program.get("options").and_then(Value::as_str).unwrap_or_default();
    let tests = if options.contains("--limit") { "" } else { FEW_TESTS };
    let mut command = Command::new(env!("CARGO_BIN_EXE_trihop"));
    command.args(["test", name]).args([options, tests, more].join(" ").split_whitespace());
    let output =
        command.current_dir(&folder).env("LC_ALL", "C").env_remove("LANGUAGE").output().unwrap();
    let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let is_accepted = program["verdict"].as_str() == Some("Accepted");
    assert_eq!(output.status.code(), Some((!is_accepted).into()), "{name}:\n{report}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{name} left files");
    assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    report
}

/// A compiler's own lines are as long as it makes them.
fn assert_fits_a_console(name: &str, report: &str) {
    let widest = report.lines().map(UnicodeWidthStr::width_cjk).max().unwrap();
    assert!(widest < 80 || report.starts_with("Compile error"), "{name}:\n{report}");
    assert!(report.lines().count() <= 24, "{name}:\n{report}");
}

/// Leaves out what depends on the machine's speed, on its kernel, on addresses or on chance.
fn steady(report: &str) -> String {
    if report.contains("varies from run to run") {
        return "It varies from run to run.".to_owned();
    }
    let unsteady =
        Regex::new(r"(?m)^(Score|得分|Not confined|未隔离).*\n| at \$[0-9A-F]+").unwrap();
    unsteady.replace_all(report, "").into_owned()
}
