//! Marking a class, and scores that are the package's.

use std::fs;
use std::path::Path;

use insta::assert_snapshot;

use crate::{SUSPECT, printed, test_suspect, trihop};

const SOLUTION: &str = include_str!("../../solutions/solution.rs");
const QUICK: &str = "--multi --count 0 --per-test 5";

fn write(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

#[test]
fn every_student_of_a_contest_gets_a_row_and_a_report() {
    let [folder, scratch] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let capped = SOLUTION.replace("Some(total)", "Some(total.min(1 << 30))");
    let panics = SOLUTION.replace("[case[3], case[4], case[5]]", "[case[3], case[4], case[6]]");
    write(
        folder.path(),
        &[
            ("source/张三/hop/hop.rs", SOLUTION),
            ("source/张三/other/other.rs", "another problem"),
            ("source/李四/hop.rs", &capped),
            ("source/李四/hop.in", "stray"),
            ("source/=1+1/hop.rs", &panics),
            ("source/007/hop.rs", &SOLUTION.replace("return None", "return Nothing")),
            ("source/capital/hop/Hop.rs", SOLUTION),
            ("source/notepad/hop.rs.txt", SOLUTION),
            ("source/twice/hop.rs", SOLUTION),
            ("source/twice/hop/hop.rs", SOLUTION),
            ("source/std.cpp", "stray"),
            ("reports/李四/report1.txt", "mine"),
        ],
    );
    fs::create_dir(folder.path().join("source/absent")).unwrap();
    let mut command =
        trihop(&format!("test source {QUICK} -o marks.csv --save reports --fix-time 0"));
    command.envs(["TMPDIR", "TMP"].map(|name| (name, scratch.path())));
    let table = printed(command.current_dir(&folder), 1);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let marks = read("marks.csv");
    assert!(marks.starts_with('\u{feff}') && marks.ends_with("\r\n"));
    assert_snapshot!(
        [table, marks[3..].to_owned(), read("reports/李四/report2.txt")]
            .join("\n")
            .replace('\\', "/")
    );
    assert_eq!(read("reports/李四/report1.txt"), "mine");
    assert!(read("reports/absent/report1.txt").starts_with("No solution"));
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
}

#[test]
fn a_flat_folder_has_a_file_for_each_student() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("1.甲.rs", SOLUTION),
        ("1.甲.exe", ""),
        ("乙.rs.txt", ""),
        ("丙.c", ""),
        ("丙.py", ""),
        ("old/a.rs", ""),
    ];
    write(folder.path(), &files);
    let marks = printed(trihop(&format!("test . {QUICK} -o - --lang zh")).current_dir(&folder), 1);
    assert_snapshot!(&marks[3..]);
}

#[test]
fn only_save_makes_a_class_search_for_fixes() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), &[("subs/a.rs", &SOLUTION.replace("\"NO\"", "\"No\""))]);
    let mark =
        |more: &str| printed(trihop(&format!("test subs {QUICK} {more}")).current_dir(&folder), 1);
    assert!(mark("").contains("The letter case is wrong."));
    assert!(mark("--save out --fix-time 300").contains("YES and NO are in capitals."));
    assert_eq!(fs::read_to_string(folder.path().join("out/a/fix1.rs")).unwrap(), SOLUTION);
}

/// The package is judged here as Luogu would judge it.
#[test]
fn a_score_is_what_the_package_gives() {
    let options =
        ["--subtask 100:4:40 --subtask 1e18:6:60", "--subtask 9:3:30 --subtask 1e9:9:70 --counted"];
    for (options, mistake) in
        options.into_iter().zip(["small-infinity", "right"]).chain([("", "32-bit")])
    {
        let folder = tempfile::tempdir().unwrap();
        let zip =
            trihop(&format!("package --judge luogu -o - --seed 1 {options}")).output().unwrap();
        zip::ZipArchive::new(std::io::Cursor::new(zip.stdout)).unwrap().extract(&folder).unwrap();
        let read = |name: String| fs::read_to_string(folder.path().join(name)).unwrap();
        let config = read("config.yml".to_owned());
        let values = |key| config.lines().filter_map(move |line| line.trim().strip_prefix(key));
        let mut subtasks = [(0, true); 3];
        let mut passed = 0;
        for ((points, subtask), number) in values("score: ").zip(values("subtaskId: ")).zip(1..) {
            let [input, answer] = ["in", "out"].map(|end| read(format!("hop{number:03}.{end}")));
            let output =
                assert_cmd::Command::new(&*SUSPECT).arg(mistake).write_stdin(input).output();
            let passes = output
                .is_ok_and(|output| output.status.success() && output.stdout == answer.as_bytes());
            let (earned, is_whole) = &mut subtasks[subtask.parse::<usize>().unwrap()];
            *earned += points.parse::<usize>().unwrap() * usize::from(passes);
            *is_whole &= passes;
            passed += usize::from(passes);
        }
        let by_test: usize = subtasks.iter().map(|(earned, _)| earned).sum();
        let by_subtask: usize =
            subtasks.iter().filter(|(_, is_whole)| *is_whole).map(|(earned, _)| earned).sum();
        let tests = values("score: ").count();
        let report = printed(&mut test_suspect(options, mistake), 1);
        let score = format!(
            "{passed} of {tests} tests: {by_test} points test by test, {by_subtask} by whole"
        );
        assert!(report.contains(&score), "{score}:\n{report}");
    }
}

#[test]
fn one_that_floods_changes_no_other_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let floods = "fn main() { loop { println!(\"{}\", \"y\".repeat(4000)) } }";
    write(folder.path(), &[("a.rs", floods), ("b.rs", floods)]);
    let right = ["c", "d", "e", "f"].map(|name| folder.path().join(format!("{name}.exe")));
    for copy in &right {
        fs::copy(&*SUSPECT, copy).unwrap();
    }
    let mut command = trihop("test --multi --memory-limit 32 a.rs b.rs");
    let table = printed(command.args(right).current_dir(&folder), 1);
    assert_eq!(
        ["Output limit", "Accepted"].map(|verdict| table.matches(verdict).count()),
        [2, 4],
        "{table}"
    );
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_dangling_link_is_only_its_own_error() {
    let folder = tempfile::tempdir().unwrap();
    assert_cmd::Command::new("mkfifo").arg(folder.path().join("pipe.cpp")).assert().success();
    std::os::unix::fs::symlink("nowhere", folder.path().join("link.cpp")).unwrap();
    let mut command = trihop(&format!("test {QUICK} pipe.cpp link.cpp"));
    let table = printed(command.arg(&*SUSPECT).current_dir(&folder), 1);
    assert_eq!(
        ["Not tested", "Accepted"].map(|verdict| table.matches(verdict).count()),
        [2, 1],
        "{table}"
    );
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn the_commands_of_the_page_for_coaches_run_in_order() {
    let page = fs::read_to_string("../../docs/coach.zh-CN.md").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let commands = page.split("```sh\n").skip(1).map(|block| block.lines().next().unwrap());
    for words in commands.map(|line| line.strip_prefix("trihop ").unwrap()) {
        let is_marking = words.starts_with("test");
        if is_marking {
            let wrong = read("contest/source/std/hop.cpp").replace("\"NO", "\"No");
            write(folder.path(), &[("contest/source/张三/hop/hop.cpp", &wrong)]);
        }
        printed(trihop(&format!("{words} --lang zh")).current_dir(&folder), is_marking.into());
    }
    let marks = read("marks.csv");
    assert!(marks.contains("\nstd,通过,100,100,") && marks.contains("\n张三,答案错误,"), "{marks}");
    assert!(read("reports/张三/report1.txt").contains("一种改法"));
    assert_eq!(read("reports/张三/fix1.cpp"), read("contest/source/std/hop.cpp"));
}
