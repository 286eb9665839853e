//! The programs of `programs.toml`, each a test with its report as a snapshot.
//!
//! They need other compilers than Rust's, so they run only with `--ignored`. The tests named `clang::`
//! build the C++ with Clang and libc++, as a Mac does.

use std::fs;
use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Trial};
use regex_lite::Regex;
use toml::{Table, Value};
use unicode_width::UnicodeWidthStr;

/// A program that hangs costs time on each test, so there are few.
const FEW_TESTS: &str = "--subtask 10:2:20 --subtask 1e9:4:80";
const LONGEST_IN_CHINESE: [&str; 5] =
    ["no-sort-and-cap.cpp", "meets-slowly.cpp", "all-int.cpp", "two-roots.cpp", "chinese-sign.cpp"];

#[derive(Clone)]
struct Program {
    name: String,
    entry: Value,
}

fn main() -> ExitCode {
    let all: Table = include_str!("programs.toml").parse().unwrap();
    let mut tests = Vec::new();
    for (name, entry) in all {
        let program = Program { name, entry };
        let mut add = |kind: &str, test: fn(&Program)| {
            let (name, program) = (format!("{kind}::{}", program.name), program.clone());
            let run = move || {
                test(&program);
                Ok(())
            };
            tests.push(Trial::test(name, run).with_ignored_flag(true));
        };
        add("report", report);
        if LONGEST_IN_CHINESE.contains(&&program.name[..]) {
            add("chinese", chinese);
        }
        if program.name.ends_with(".cpp") && program.field("not_for_clang").is_none() {
            add("clang", clang);
        }
    }
    let arguments = Arguments::from_args();
    let conclusion = libtest_mimic::run(&arguments, tests);
    let is_mistyped = arguments.ignored && !arguments.list && conclusion.num_passed == 0;
    if is_mistyped { ExitCode::FAILURE } else { conclusion.exit_code() }
}

fn report(program: &Program) {
    // The search stops at a fix, so the long time only matters on a busy machine.
    let (more, heading) = match program.field("change") {
        Some("A fix") => ("--fix-time 200", "A fix"),
        Some(heading) => ("--fix-time 20", heading),
        None => ("", ""),
    };
    let report = program.test(more, "g++");
    assert!(report.starts_with(program.field("verdict").unwrap()), "{report}");
    let end = report.rfind(&format!("\n{heading}")).unwrap_or_else(|| panic!("{report}"));
    assert_fits_a_console(report[..end].trim_end());
    insta::assert_snapshot!(&program.name[..], steady(&program.name, &report), "");
}

fn chinese(program: &Program) {
    let report = program.test("--lang zh", "g++");
    assert_fits_a_console(&report);
    assert!(!encoding_rs::GBK.encode(&report).2, "a Chinese console lacks a sign:\n{report}");
    insta::assert_snapshot!(format!("{}-zh", program.name), steady(&program.name, &report), "");
}

/// The tools' own words differ, so only the verdict and the step are compared.
fn clang(program: &Program) {
    let report = program.test("", "clang++ -stdlib=libc++");
    assert!(report.starts_with(program.field("verdict").unwrap()), "{report}");
    assert_fits_a_console(&report);
    let with_gcc =
        fs::read_to_string(format!("tests/ui/snapshots/ui__{}.snap", program.name)).unwrap();
    let step = |text: &str| {
        Regex::new("× [A-Za-z ]+").unwrap().find(text).map(|it| it.as_str().to_owned())
    };
    assert_eq!(step(&report), step(&with_gcc), "{report}");
}

impl Program {
    fn field(&self, key: &str) -> Option<&str> {
        self.entry.get(key).and_then(Value::as_str)
    }

    fn text(&self) -> String {
        let mut text =
            fs::read_to_string(format!("tests/ui/{}", self.field("base").unwrap())).unwrap();
        for edit in self.entry.get("edits").and_then(Value::as_array).into_iter().flatten() {
            let [old, new] = [0, 1].map(|index| edit[index].as_str().unwrap());
            assert_eq!(text.matches(old).count(), 1, "{old}");
            text = text.replace(old, new);
        }
        text
    }

    fn test(&self, more: &str, compiler: &str) -> String {
        let (folder, text) = (tempfile::tempdir().unwrap(), self.text());
        fs::write(folder.path().join(&self.name), &text).unwrap();
        let options = self.field("options").unwrap_or_default();
        let tests = if options.contains("--limit") { "" } else { FEW_TESTS };
        let mut command = Command::new(env!("CARGO_BIN_EXE_trihop"));
        command
            .args(["test", &self.name])
            .args([options, tests, more].join(" ").split_whitespace());
        command.current_dir(&folder).env("LC_ALL", "C").env_remove("LANGUAGE").env("CXX", compiler);
        let output = command.output().unwrap();
        let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let is_accepted = self.field("verdict") == Some("Accepted");
        assert_eq!(output.status.code(), Some((!is_accepted).into()), "{report}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "it left files");
        assert_eq!(fs::read_to_string(folder.path().join(&self.name)).unwrap(), text);
        report
    }
}

/// The prompt needs the last row.
fn assert_fits_a_console(report: &str) {
    assert!(report.lines().all(|line| line.width_cjk() < 80), "{report}");
    assert!(report.lines().count() < 24, "{report}");
}

/// Leaves out what depends on the machine's speed, on its kernel, on addresses or on chance.
fn steady(name: &str, report: &str) -> String {
    if report.contains("varies from run to run") {
        return "It varies from run to run.".to_owned();
    }
    // Java starts so slowly that the time may run out before the smallest failing size is found.
    let sizes = Regex::new(if name.ends_with(".java") { r"\b\d{9,10}\b" } else { "$^" }).unwrap();
    let report = &sizes.replace_all(report, "N");
    let is_slow =
        Regex::new("limit exceeded|runs out of|at least|超时|超限|至少").unwrap().is_match(report);
    let score = if is_slow { "Score|得分|" } else { "" };
    let unsteady =
        Regex::new(&format!(r"(?m)^({score}Not confined|未隔离).*\n| at \$[0-9A-F]+")).unwrap();
    unsteady.replace_all(report, "").into_owned()
}
