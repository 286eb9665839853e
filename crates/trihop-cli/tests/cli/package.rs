use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::read_to_string;
use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;

use crate::mistakes::{MISTAKES, SLOW_MISTAKES};
use crate::{SUSPECT, compile, refuses, trihop};

fn package(judge: &str, path: &Path) -> Command {
    let mut command = trihop(&format!("package --judge {judge} -o"));
    command.arg(path);
    command
}

fn unpack(judge: &str) -> BTreeMap<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("data.zip");
    package(judge, &path).assert().success();
    let mut zip = zip::ZipArchive::new(fs::File::open(path).unwrap()).unwrap();
    let indices = 0..zip.len();
    let entry = |index| {
        let file = zip.by_index(index).unwrap();
        (file.name().unwrap().to_string(), read_to_string(file).unwrap())
    };
    indices.map(entry).collect()
}

#[test]
fn luogu_data_rejects_every_mistake_and_accepts_a_right_solution() {
    let files = unpack("luogu");
    let passes = |name: &str, seconds| {
        (1..=100).all(|n| {
            let mut suspect = Command::new(&*SUSPECT);
            suspect
                .arg(name)
                .write_stdin(&*files[&format!("hop{n:03}.in")])
                .timeout(Duration::from_secs(seconds));
            let output = suspect.output().unwrap();
            output.status.success() && output.stdout == files[&format!("hop{n:03}.out")].as_bytes()
        })
    };
    assert!(passes("right", 30));
    // Endless output would fill this test's memory.
    for mistake in MISTAKES.iter().filter(|mistake| mistake.name != "floods") {
        assert!(!passes(mistake.name, 30), "{}", mistake.name);
    }
    assert!(SLOW_MISTAKES.iter().all(|mistake| !passes(mistake.name, 1)));
}

#[test]
fn the_judges_get_the_same_hundred_tests_worth_a_hundred_points() {
    let [luogu, hydro] = ["luogu", "hydro"].map(unpack);
    for (files, config) in [(&luogu, "config.yml"), (&hydro, "config.yaml")] {
        let scores = files[config].lines().filter_map(|line| line.trim().strip_prefix("score: "));
        assert_eq!(
            (files.len(), scores.map(|score| score.parse::<u32>().unwrap()).sum()),
            (201, 100)
        );
        let inputs = files.keys().filter(|name| name.ends_with(".in"));
        assert!(inputs.into_iter().all(|name| files[config].contains(name.as_str())));
    }
    let inputs = |files: BTreeMap<String, String>| -> HashSet<_> {
        files.into_iter().filter(|(name, _)| name.ends_with(".in")).map(|(_, text)| text).collect()
    };
    assert_eq!(hydro["1.in"], "1 2 3\n0 3 5\n");
    let [luogu, hydro, kattis] = [luogu, hydro, unpack("kattis")].map(inputs);
    assert!(luogu.len() == 100 && luogu == hydro && luogu == kattis);
}

#[test]
fn the_validator_accepts_each_subtask_and_nothing_malformed() {
    let validator = compile("examples/validator.rs", "2021");
    let verdict = |input: &str, limit| {
        Command::new(&validator).arg(limit).write_stdin(input).output().unwrap().status.code()
    };
    let files = unpack("hydro");
    for (tests, limit) in [(1..=20, "10"), (21..=40, "10000"), (41..=100, "1000000000")] {
        assert!(tests.into_iter().all(|n| verdict(&files[&format!("{n}.in")], limit) == Some(42)));
    }
    for goal in
        ["0 3 11\n", "0 3 3\n", "0 3 5", "0 3 05\n", "0  3 5\n", "0 3 5\r\n", "0 3 5\n\n", "0 3\n"]
    {
        assert_eq!(verdict(&format!("1 2 3\n{goal}"), "10"), Some(43), "{goal:?}");
    }
}

#[test]
fn an_archive_is_reproducible_and_replaces_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["a.zip", "b.zip"].map(|name| folder.path().join(name));
    package("kattis", &first).assert().success();
    fs::write(&second, "mine").unwrap();
    refuses(&mut package("kattis", &second), "--force");
    assert_eq!(
        (fs::read(&second).unwrap(), fs::read_dir(&folder).unwrap().count()),
        (b"mine".to_vec(), 2)
    );
    package("kattis", &second).arg("--force").assert().success();
    assert!(fs::read(first).unwrap() == fs::read(second).unwrap());
}
