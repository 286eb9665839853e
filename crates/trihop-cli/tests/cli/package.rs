use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::{Cursor, read_to_string};
use std::time::Duration;

use assert_cmd::Command;
use sha2::{Digest, Sha256};
use trihop::Position;

use crate::mistakes::{MISTAKES, SLOW_MISTAKES};
use crate::{SUSPECT, refuses, trihop};

const OWN: &str = "--name my_jump --seed 7 --time-limit 0.5 --memory-limit 256 --counted --count 3 \
    --subtask 100:3:40 --subtask 1e18:6:60";

fn archive(words: &str) -> Vec<u8> {
    trihop(&format!("package -o - --judge {words}")).assert().success().get_output().stdout.clone()
}

fn unpack(words: &str) -> BTreeMap<String, String> {
    let mut zip = zip::ZipArchive::new(Cursor::new(archive(words))).unwrap();
    let indices = 0..zip.len();
    let entry = |index| {
        let file = zip.by_index(index).unwrap();
        (file.name().unwrap().to_string(), read_to_string(file).unwrap())
    };
    indices.map(entry).collect()
}

/// Each input with its answer.
fn tests(files: &BTreeMap<String, String>) -> Vec<[&str; 2]> {
    let stems = files.keys().filter_map(|name| name.strip_suffix(".in"));
    stems.map(|stem| ["in", "out"].map(|end| &*files[&format!("{stem}.{end}")])).collect()
}

fn values(config: &str, key: &str) -> Vec<u64> {
    let values = config.lines().filter_map(|line| line.trim().strip_prefix(key));
    values.map(|value| value.parse().unwrap()).collect()
}

#[test]
fn the_hundred_and_the_thirty_reject_every_mistake_and_accept_a_right_solution() {
    for files in ["luogu", "hydro"].map(unpack) {
        let passes = |name: &str, seconds| {
            tests(&files).into_iter().all(|[input, answer]| {
                let mut suspect = Command::new(&*SUSPECT);
                suspect.arg(name).write_stdin(input).timeout(Duration::from_secs(seconds));
                let output = suspect.output().unwrap();
                output.status.success() && output.stdout == answer.as_bytes()
            })
        };
        assert!(passes("right", 30));
        // Endless output would fill this test's memory.
        let mut missed: Vec<_> = MISTAKES.iter().map(|mistake| mistake.0).collect();
        missed.retain(|name| *name != "floods" && passes(name, 30));
        assert_eq!(missed, [""; 0], "by {} files", files.len());
        assert!(SLOW_MISTAKES.iter().all(|mistake| !passes(mistake.0, 1)));
    }
}

#[test]
fn the_default_tests_differ_and_are_worth_a_hundred_points() {
    for (judge, config, count) in [("luogu", "config.yml", 100), ("hydro", "config.yaml", 30)] {
        let files = unpack(judge);
        let tests = tests(&files);
        assert_eq!(tests[0], ["1 2 3\n0 3 5\n", "YES\n2\n"]);
        assert_eq!(
            (tests.iter().collect::<HashSet<_>>().len(), files.len()),
            (count, 2 * count + 1)
        );
        assert_eq!(values(&files[config], "score: ").iter().sum::<u64>(), 100);
        let mut inputs = files.keys().filter(|name| name.ends_with(".in"));
        assert!(inputs.all(|name| files[config].contains(name.as_str())));
    }
}

/// The points of the Luogu tests whose input and answer a program can deal with.
pub fn earned(options: &str, passes: impl Fn(&str, &str) -> bool) -> u64 {
    let files = unpack(&format!("luogu {options}"));
    let scored = tests(&files).into_iter().zip(values(&files["config.yml"], "score: "));
    scored.filter(|([input, answer], _)| passes(input, answer)).map(|(_, score)| score).sum()
}

#[test]
fn on_luogu_one_jump_at_a_time_earns_at_most_sixty_whatever_the_seed() {
    let is_walkable = |input: &str, answer: &str| {
        let depths = input.lines().map(|line| line.parse::<Position>().unwrap().depth());
        let jumps: i64 = answer.lines().nth(1).map_or(depths.sum(), |line| line.parse().unwrap());
        jumps < 1_000_000_000
    };
    for seed in [1852, 1, 2, 3, 4] {
        let points = earned(&format!("--seed {seed}"), is_walkable);
        assert!(points <= 60, "{points} with seed {seed}");
    }
}

#[test]
fn a_search_within_the_first_subtask_gains_little_from_no_and_zero() {
    let is_found = |input: &str, answer: &str| {
        input.split_whitespace().all(|word| word.parse::<i64>().unwrap().abs() <= 100)
            || ["NO\n", "YES\n0\n"].contains(&answer)
    };
    for seed in [1852, 1, 2, 3, 4] {
        let options = format!("--seed {seed} --subtask 100:4:40 --subtask 1e18:6:60");
        assert!((40..=50).contains(&earned(&options, is_found)), "with seed {seed}");
        assert_eq!(earned(&options, |_, _| true), 100);
    }
}

#[test]
fn multi_is_as_on_hdu() {
    let files = unpack("luogu --multi --count 5 --limit 100");
    let words = tests(&files).into_iter().flat_map(|[input, _]| input.split_whitespace());
    assert_eq!(words.map(|word| word.parse::<i64>().unwrap().abs()).max(), Some(99));
    assert_eq!(values(&files["config.yml"], "memoryLimit: ")[0], 64 * 1024);
}

#[test]
fn kattis_gets_one_folder_named_like_the_archive_and_domjudge_gets_none() {
    let folder = tempfile::tempdir().unwrap();
    trihop("package --judge kattis -o jump2.zip").current_dir(&folder).assert().success();
    let file = fs::File::open(folder.path().join("jump2.zip")).unwrap();
    assert!(zip::ZipArchive::new(file).unwrap().by_name("jump2/problem.yaml").is_ok());

    let flat = unpack("domjudge --time-limit 2");
    assert_eq!(flat[".timelimit"], "2\n");
    // A pass-fail contest, which is DOMjudge's default, refuses a problem with scores.
    assert!(flat.contains_key("problem.yaml") && flat.values().all(|text| !text.contains("scor")));
}

#[test]
fn plain_is_a_contest_folder_and_file_io_reaches_all_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let options = "--file-io jump --subtask 100:4:40 --subtask 1e18:6:60";
    trihop(&format!("package --judge plain -o . {options}"))
        .current_dir(&folder)
        .assert()
        .success();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for name in ["statement.en.md", "statement.zh-CN.md", "source/std/jump.cpp"] {
        assert!(read(name).contains("jump.in") && read(name).contains("jump.out"), "{name}");
    }
    assert_eq!(fs::read_dir(folder.path().join("data/jump")).unwrap().count(), 20);
    let luogu = unpack(&format!("luogu {}", options.replace("file-io", "name")));
    assert_eq!(read("data/jump/jump10.in"), luogu["jump010.in"]);
    let table = read("jump-points.csv");
    let points = table.lines().skip(1).map(|row| row.rsplit(',').next().unwrap().parse().unwrap());
    assert_eq!(points.collect::<Vec<u64>>(), values(&luogu["config.yml"], "score: "));
    assert!(unpack("hydro --file-io jump")["config.yaml"].contains("\nfilename: 'jump'\n"));
}

#[test]
fn the_default_archives_are_pinned() {
    let hash = |judge| {
        let digest = Sha256::digest(archive(judge));
        digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>() + "  " + judge
    };
    insta::assert_snapshot!(["luogu", "hydro", "kattis", "domjudge"].map(hash).join("\n"));
}

#[test]
fn everything_follows_the_setters_options() {
    let [luogu, hydro, kattis] =
        ["luogu", "hydro", "kattis"].map(|judge| unpack(&format!("{judge} {OWN}")));
    // The second test can be guessed, so it gets a sixth of its subtask's 40 points.
    assert!(tests(&luogu)[1][1].lines().all(|line| ["NO", "YES", "0"].contains(&line)));
    assert_eq!(values(&luogu["config.yml"], "score: "), [17, 6, 17, 10, 10, 10, 10, 10, 10]);
    assert!(
        luogu["config.yml"]
            .starts_with("my_jump001.in:\n  timeLimit: 500\n  memoryLimit: 262144\n")
    );
    assert!(hydro["config.yaml"].contains("time: 500ms\nmemory: 256m\n"));
    assert!(kattis["myjump/data/secret/subtask1/testdata.yaml"].contains("'100 3 counted'"));
    assert_eq!(tests(&luogu), tests(&hydro));
    assert_ne!(
        tests(&luogu),
        tests(&unpack(&format!("luogu {}", OWN.replace("seed 7", "seed 8"))))
    );
    for (index, [input, answer]) in tests(&luogu).into_iter().enumerate() {
        trihop("solve").write_stdin(input).assert().stdout(answer.to_owned());
        let largest = input.split_whitespace().map(|word| word.parse::<i64>().unwrap().abs()).max();
        let range = if index < 3 { 1..=100 } else { 101..=10_i64.pow(18) };
        assert!(input.starts_with("3\n") && range.contains(&largest.unwrap()), "{input}");
    }
}

#[test]
fn a_judges_limit_is_named() {
    let refused = [
        ("hydro --subtask 10:31:100", "more than 60 s"),
        ("hydro --time-limit 2", "allows 15 tests"),
        ("hydro --time-limit 0.1 --subtask 10:50:100", "fewer than 100 files"),
        ("hydro --memory-limit 1024", "at most 512 MB"),
        ("luogu --name p1852", "one run of digits"),
        ("luogu --multi --count 100000", "50 MB"),
        ("luogu --count 5", "needs --multi or --counted"),
        ("luogu --subtask 10:20:5", "as many points as tests"),
        ("luogu --subtask 100:4", "LIMIT:TESTS:POINTS"),
        ("kattis --subtask 4e18:5:100", "cannot be right"),
        ("kattis --subtask 9:1:100 --multi --count 60000", "50000 cases"),
        ("kattis --subtask 4:5:100", "at least 5"),
        ("luogu --file-io hop", "standard input and output"),
        ("hydro --file-io hop --name jump", "--name cannot differ"),
        ("luogu --limit 100 --subtask 10:5:100", "cannot be used with"),
        ("luogu --multi --subtask 1:5:100", "at least 2"),
        ("plain", "writes a folder"),
    ];
    for (words, cause) in refused {
        refuses(&mut trihop(&format!("package -o - --judge {words}")), cause);
    }
}

#[test]
fn nothing_is_replaced_unasked() {
    for (judge, output, mine) in
        [("kattis", "a.zip", "a.zip"), ("plain", ".", "statement.zh-CN.md")]
    {
        let folder = tempfile::tempdir().unwrap();
        let read = |name: &str| {
            String::from_utf8_lossy(&fs::read(folder.path().join(name)).unwrap()).into_owned()
        };
        let mut package = trihop(&format!("package --judge {judge} -o {output} {OWN}"));
        fs::write(folder.path().join(mine), "mine").unwrap();
        refuses(package.current_dir(&folder), "--force");
        assert_eq!((read(mine), fs::read_dir(&folder).unwrap().count()), ("mine".to_owned(), 1));
        package.arg("--force").assert().success();
        assert!(read(mine).contains("(my_jump)"));
        if judge == "plain" {
            insta::assert_snapshot!("statements", read("statement.en.md") + &read(mine));
            let mut fewer =
                trihop("package --judge plain -o . --force --name my_jump --subtask 9:8:100");
            refuses(fewer.current_dir(&folder), "my_jump9.in\" is not one of the new tests");
        }
    }
}
