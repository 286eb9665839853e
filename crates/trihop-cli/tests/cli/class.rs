//! Marking a class, and scores that are the package's.

use std::path::Path;
use std::{fs, io};

use insta::assert_snapshot;
use regex_lite::Regex;
use tempfile::TempDir;

use crate::package::earned;
use crate::{SUSPECT, printed, refuses, test_suspect, trihop};

pub const SOLUTION: &str = include_str!("../../solutions/solution.rs");
pub const QUICK: &str = "--multi --count 0 --subtask 1e9:3:100";

pub fn write(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// Its `std` is left out, since that needs a C++ compiler.
pub fn contest() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let options = "--seed 20270101 --multi --count 50 --subtask 100:1:40 --subtask 1e9:2:60";
    printed(trihop(&format!("package --judge plain -o . {options}")).current_dir(&folder), 0);
    fs::remove_dir_all(folder.path().join("source/std")).unwrap();
    folder
}

#[test]
fn a_contest_is_marked_on_its_files_and_every_student_gets_a_row_and_a_report() {
    let (folder, scratch) = (contest(), tempfile::tempdir().unwrap());
    let capped = SOLUTION.replace("Some(total)", "Some(total.min(1 << 30))");
    write(
        folder.path(),
        &[
            // The coach has added a test in Notepad, and its points in Excel.
            ("data/hop/hop4.in", "\u{feff}1 2 3\r\n0 3 5\r\n"),
            ("data/hop/hop4.out", "\u{feff}YES\r\n2"),
            (
                "hop-points.csv",
                "\u{feff}Test, Subtask,points,\r\n4,1,5,new\r\n1,1,35,\r\n2,2,30,\r\n3,2,30,\r\n,,,\r\n",
            ),
            ("source/std/hop.rs", SOLUTION),
            ("source/李四/hop/hop.rs", &capped),
            ("source/李四/hop/hop(1).rs", SOLUTION),
            ("source/李四/other/other.rs", "another problem"),
            ("source/李四/hop.in", "stray"),
            ("source/=1+1/hop.rs", "fn main() { nothing }"),
            ("source/007/hop.rs", "fn main() { nothing }"),
            ("source/capital/hop/Hop.rs", SOLUTION),
            ("source/notepad/hop.rs.txt", SOLUTION),
            ("source/twice/hop.rs", &capped),
            ("source/twice/hop/hop.rs", SOLUTION),
            ("misplaced/hop.rs", ""),
            ("source/gen.cpp", "stray"),
            ("source/王五.zip", ""),
            ("reports/李四/report1.txt", "mine"),
        ],
    );
    fs::create_dir(folder.path().join("source/absent")).unwrap();
    let mut command = trihop("test . --count 0 -o marks.csv --save reports --fix-time 0");
    command.envs(["TMPDIR", "TMP"].map(|name| (name, scratch.path())));
    let table = printed(command.current_dir(&folder), 1);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let marks = read("marks.csv");
    assert!(marks.starts_with('\u{feff}') && marks.ends_with("\r\n"));
    let report = read("reports/李四/report2.txt");
    assert!(!report.contains("20270101"), "{report}");
    let tests = &report[report.find("Each test").unwrap()..];
    let tests = Regex::new(r"\d+ ms").unwrap().replace_all(tests, "_ ms");
    assert_snapshot!("contest", [&table, &marks[3..], &tests].join("\n").replace('\\', "/"));
    assert_eq!(read("reports/李四/report1.txt"), "mine");
    assert!(read("reports/absent/report1.txt").starts_with("No solution"));
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
}

#[test]
fn what_contradicts_a_contest_or_is_wrong_in_it_is_refused() {
    let folder = contest();
    for option in ["--seed 1", "--time-limit 2", "--file-io hop", "--counted", "--subtask 9:9:9"] {
        let cause = format!("{} contradicts", option.split(' ').next().unwrap());
        refuses(trihop(&format!("test source {option}")).current_dir(&folder), &cause);
    }
    // Each fault is met before those above it, so none need be undone.
    let faults = [
        ("data/hop/hop3.out", "NO\n", "hop3.out\" is not the answer"),
        ("data/hop/hop2.in", "1,2,3\n0,3,5\n", "hop2.in\" is not in the contest's input format"),
        ("data/hop/mine.in", "", "mine.in\" has no points"),
        ("hop-points.csv", "test,subtask,points\n1,1,5\n1,1,5\n", "test 1 has two rows"),
        ("hop-points.csv", "test;subtask;points\n1;1;2.5\n", "\"1;1;2.5\": expected a whole"),
        ("hop-points.csv", "test;subtask;points\n2;1;15,5\n", "\"2;1;15,5\": expected a whole"),
        ("trihop.txt", "trihop contest, format 1\r\n--time-limit 0\r\n", "expected seconds"),
        ("trihop.txt", "trihop contest, format 2\n", "a newer trihop"),
    ];
    for (file, text, cause) in faults {
        write(folder.path(), &[(file, text)]);
        refuses(trihop("test . --multi --seed 20270101").current_dir(&folder), cause);
    }
}

#[test]
fn a_folder_without_a_record_is_marked_on_its_data_with_the_options_given() {
    let mut command = trihop("test tests/cli/contest-without-record");
    refuses(&mut command, "raise --limit");
    let table = printed(command.args(["--limit", "1e18", "--time-limit", "3"]), 1);
    assert!(table.contains("li    Wrong answer  10 ") && table.contains("with 3 s"), "{table}");
}

#[test]
fn a_flat_folder_has_a_file_for_each_student() {
    let folder = tempfile::tempdir().unwrap();
    let names =
        ["1.甲.rs", "1.甲 (1).rs.txt", "1.甲.exe", "丙.c", "丙.py", "old/a.rs", "notes/a.md"];
    write(folder.path(), &names.map(|name| (name, "")));
    let mut command = trihop(&format!("test . {QUICK} -o - --lang zh"));
    let output = command.current_dir(&folder).assert().code(1).get_output().clone();
    assert_snapshot!(
        "flat",
        String::from_utf8_lossy(&[&output.stdout[3..], &output.stderr].concat())
    );
}

#[test]
fn a_workbook_keeps_names_as_text_and_the_setters_tools_hide_no_student() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["007/Hop.cpp", "202412345678/Hop.cpp", "std.rs", "gen.cpp"];
    write(folder.path(), &names.map(|name| (name, "")));
    printed(trihop(&format!("test . {QUICK} -o marks.xlsx")).current_dir(&folder), 1);
    let file = fs::File::open(folder.path().join("marks.xlsx")).unwrap();
    let mut book = zip::ZipArchive::new(file).unwrap();
    let texts = io::read_to_string(book.by_name("xl/sharedStrings.xml").unwrap()).unwrap();
    for text in [">007<", ">202412345678<", "std gets \"Compile error\"", "Skipped \"gen.cpp\""] {
        assert!(texts.contains(text), "{text}: {texts}");
    }
}

#[test]
fn what_other_programs_leave_in_a_contest_changes_no_mark() {
    let folder = contest();
    let files = [
        // LemonLime copies each source to both places.
        ("source/ada/hop.rs", SOLUTION),
        ("source/ada/hop/hop.rs", SOLUTION),
        ("source/.li/hop.rs", SOLUTION),
        ("data/hop/._hop1.in", "\0\u{5}"),
    ];
    write(folder.path(), &files);
    // The record alone says --multi, and its 64 MB.
    fs::rename(folder.path().join("trihop.txt"), folder.path().join("trihop.txt.txt")).unwrap();
    let table = printed(trihop("test . --count 0").current_dir(&folder), 0);
    let words = table.split_whitespace().collect::<Vec<_>>().join(" ");
    for wanted in ["ada Accepted 100", ".li Accepted 100", "the 3 tests", "64 MB"] {
        assert!(words.contains(wanted), "{table}");
    }
}

#[test]
fn no_two_rows_share_a_name() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), &["one/ada/a.md", "two/ada/a.md", "two/bo/a.md"].map(|it| (it, "")));
    let table = printed(trihop("test one/ada two/ada two/bo").current_dir(&folder), 1);
    let names = table.lines().skip(1).take(3).map(|row| row.split(' ').next().unwrap());
    assert_eq!(Vec::from_iter(names), ["one/ada", "two/ada", "bo"]);
}

#[cfg(target_os = "linux")]
#[test]
fn names_in_gbk_are_read_and_a_stray_space_shows() {
    use std::os::unix::ffi::OsStrExt;
    let (folder, names) = (tempfile::tempdir().unwrap(), ["张强", "谢雪", "郑伟"]);
    for name in names {
        let own = folder.path().join(std::ffi::OsStr::from_bytes(&encoding_rs::GBK.encode(name).0));
        write(&own, &[("hop.cpp ", "")]);
    }
    let table = printed(trihop("test .").current_dir(&folder), 1);
    assert!(names.iter().all(|name| table.contains(name)), "{table}");
    assert!(table.contains("Found: \"hop.cpp \""), "{table}");
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn a_program_cannot_borrow_another() {
    let folder = tempfile::tempdir().unwrap();
    printed(trihop("package --judge plain -o . --subtask 9:1:100").current_dir(&folder), 0);
    let standard = folder.path().join("source/std/hop.cpp").display().to_string();
    let borrowers = [
        ("source/a/hop/hop.cpp", "#include \"../../std/hop.cpp\"".to_owned()),
        ("source/b/hop.cpp", format!("#include <{standard}>")),
        ("source/c/hop.cpp", format!("#define ALL \"{standard}\"\n#include ALL")),
        ("source/d/hop.cpp", "#include \"mine.h\"".to_owned()),
        ("source/d/mine.h", fs::read_to_string(&standard).unwrap()),
        (
            "source/e/hop.rs",
            format!("include!({:?});", fs::canonicalize("solutions/solution.rs").unwrap()),
        ),
    ];
    write(folder.path(), &Vec::from_iter(borrowers.iter().map(|(name, text)| (*name, &text[..]))));
    let table = printed(trihop("test . --count 0").current_dir(&folder), 1);
    assert_eq!(table.matches("Compile error  0 ").count(), 5, "{table}");
    assert!(table.contains("../../std/hop.cpp") && table.contains("mine.h"), "{table}");
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn a_report_tells_how_to_test_again_at_home() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str, status| printed(trihop(words).current_dir(&folder), status);
    run("package --judge plain -o contest --file-io hop --subtask 1e9:2:100", 0);
    write(folder.path(), &[("contest/source/ada/hop.cpp", include_str!("../ui/student.cpp"))]);
    run("test contest --save reports --fix-time 0", 1);
    let report = fs::read_to_string(folder.path().join("reports/ada/report1.txt")).unwrap();
    let command = report.lines().find_map(|line| line.strip_prefix("  trihop ")).unwrap();
    fs::copy(folder.path().join("contest/source/std/hop.cpp"), folder.path().join("hop.cpp"))
        .unwrap();
    run(command, 0);
}

#[test]
fn only_save_makes_a_class_search_for_fixes() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), &[("subs/a.rs", &SOLUTION.replace("\"NO\"", "\"No\""))]);
    let mark =
        |more: &str| printed(trihop(&format!("test subs {QUICK} {more}")).current_dir(&folder), 1);
    assert!(mark("").contains("The letter case is wrong."));
    assert!(!folder.path().join("out").exists());
    assert!(mark("--save out --fix-time 300").contains("The letter case is wrong."));
    assert_eq!(fs::read_to_string(folder.path().join("out/a/fix1.rs")).unwrap(), SOLUTION);
}

/// The package is judged here as Luogu would judge it.
#[test]
fn without_a_folder_the_options_give_the_packages_score() {
    let options = "--subtask 100:4:40 --subtask 1e18:6:60";
    let passes = |input: &str, answer: &str| {
        let mut suspect = assert_cmd::Command::new(&*SUSPECT);
        suspect.arg("small-infinity").write_stdin(input).output().unwrap().stdout
            == answer.as_bytes()
    };
    let points = earned(&format!("--seed 1 {options}"), passes);
    let report = printed(&mut test_suspect(options, "small-infinity"), 1);
    assert!(report.contains(&format!("Score: {points} of 100.")), "{report}");
}

#[test]
fn one_that_floods_changes_no_other_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let floods = "fn main() { loop { println!(\"{}\", \"y\".repeat(4000)) } }";
    write(folder.path(), &[("a.rs", floods)]);
    let right = ["b", "c"].map(|name| folder.path().join(format!("{name}.exe")));
    for copy in &right {
        fs::copy(&*SUSPECT, copy).unwrap();
    }
    let mut command = trihop(&format!("test {QUICK} --memory-limit 32 a.rs"));
    let table = printed(command.args(right).current_dir(&folder), 1);
    assert_eq!(
        ["Output limit", "Accepted"].map(|verdict| table.matches(verdict).count()),
        [1, 2],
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
        if words.starts_with("test contest ") {
            let wrong = read("contest/source/std/hop.cpp").replace("\"NO", "\"No");
            write(folder.path(), &[("contest/source/张三/hop/hop.cpp", &wrong)]);
        }
        printed(trihop(&format!("{words} --lang zh")).current_dir(&folder), is_marking.into());
    }
    assert!(folder.path().join("marks.xlsx").is_file());
    assert!(read("reports/张三/report1.txt").contains("一种改法"));
    assert_eq!(read("reports/张三/fix1.cpp"), read("contest/source/std/hop.cpp"));
}
