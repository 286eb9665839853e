use std::fs;

use insta::assert_snapshot;

use crate::{SUSPECT, printed, refuses, test_suspect, trihop};

const SOLUTION: &str = include_str!("../../solutions/solution.rs");

#[test]
fn right_solutions_are_accepted() {
    for name in ["windows", "one-case"] {
        let report = printed(&mut test_suspect("--count 50", name), 0);
        assert_eq!(
            report.lines().next(),
            Some("Accepted: 100 tests and 1384 more cases passed (--seed 1)")
        );
    }
    for flags in ["--multi", "--multi --limit 2", "--multi --limit 1e18"] {
        test_suspect(&format!("{flags} --count 300"), "chatty").assert().success();
    }
}

#[test]
fn waiting_is_not_cpu_time() {
    test_suspect("--multi --count 0 --subtask 2:1:100 --time-limit 0.2", "naps").assert().success();
}

#[test]
fn allocating_without_end_is_stopped() {
    let report =
        printed(&mut test_suspect("--multi --subtask 2:1:100 --time-limit 30", "hungry"), 1);
    assert!(report.starts_with("Memory limit exceeded"), "{report}");
}

#[test]
fn an_executable_is_judged_like_its_source() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("lower.rs");
    fs::write(&source, SOLUTION.replace("\"NO\"", "\"No\"")).unwrap();
    let executable = folder.path().join(format!("lower{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = assert_cmd::Command::new("rustc");
    rustc.args(["--edition=2021", "-o"]).args([&executable, &source]).assert().success();
    let report = |words: &str, path| {
        printed(trihop(words).arg(path), 1).split_once("For more help").unwrap().0.to_owned()
    };
    let of_source = report("test --multi --per-test 2", &source);
    assert!(of_source.contains("letter case"), "{of_source}");
    assert_eq!(report("test --multi --per-test 2", &executable), of_source);
    assert_eq!(report("test --multi --per-test 2 --", &executable), of_source);
}

#[test]
fn given_cases_are_the_only_ones_and_keep_their_order() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let test = |path: &str| {
        let mut command = test_suspect(&format!("-i {path}"), "no-sort");
        command.current_dir(&folder);
        command
    };
    write("hop2.in", "\u{feff}1 2 3\r\n0 3 5\r\n");
    write("hop2.out", "not read");
    assert!(printed(&mut test("hop2.in"), 0).starts_with("Accepted: the given case passed\n"));
    write("hop10.in", "1 2 3 0 3 5\n300 100 200 0 500 300\n");
    let report = printed(&mut test("."), 1);
    assert!(
        ["hop10.in\n", "  300 100 200  ", "× Unsorted input"].iter().all(|it| report.contains(it)),
        "{report}"
    );
    assert!(report.contains("Score: 2 of 3. Each given input is a point."), "{report}");
    write("far.txt", "0 1 2 0 1 2000000000");
    refuses(&mut test("far.txt"), "raise --limit");
    write("bad.txt", "1 2 3 4");
    refuses(&mut test("bad.txt"), "\"bad.txt\": line 1");
}

#[test]
fn reports() {
    let runs = [
        ("", "32-bit"),
        ("--lang zh", "root-as-meeting"),
        ("--multi --per-test 2", "one-case"),
        ("", "garbage"),
    ];
    let report = |(flags, name)| printed(&mut test_suspect(flags, name), 1);
    assert_snapshot!(runs.map(report).join("\n=====\n"));
}

#[test]
fn a_cause_is_not_named_on_a_coincidence() {
    let folder = tempfile::tempdir().unwrap();
    let flaky = printed(test_suspect("", "fails-once").current_dir(&folder), 1);
    assert!(flaky.contains("varies from run to run"), "{flaky}");
    let looping = printed(&mut test_suspect("--multi --per-test 2", "stops-after-no"), 1);
    assert!(looping.contains("× Several cases"), "{looping}");
}

#[test]
fn saving_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("fail1.out"), "mine").unwrap();
    test_suspect("--save .", "silent").current_dir(&folder).assert().code(1);
    assert_eq!(
        ["fail1.out", "fail2.in", "fail2.out"].map(read),
        ["mine", "1 2 3\n0 3 5\n", "YES\n2\n"]
    );
}

#[test]
fn what_cannot_be_run_is_explained() {
    refuses(trihop("test").arg(&*SUSPECT).arg("one-case"), "a command goes after `--`");
    refuses(&mut trihop("test tests/cli/snapshots"), "has no source file");
    refuses(&mut trihop("test solutions -o solutions/solution.cpp"), "must end in .csv");
    refuses(&mut trihop("test -- ./missing"), "no such program");
    refuses(&mut trihop("test Cargo.toml --time-limit nan"), "expected seconds");
    refuses(&mut trihop("test Cargo.toml --file-io ../hop"), "a name such as hop");
    refuses(trihop("test solutions/solution.cpp").env("CXX", "absent"), "CXX is \"absent\"");
    refuses(trihop("test solutions/solution.rs").env("PATH", ""), "Install Rust");
}
