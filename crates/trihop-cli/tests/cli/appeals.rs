//! Marking a class more than once: late work, appeals and interruptions.

use std::fs;

use tempfile::TempDir;

use crate::class::{SOLUTION, contest, write};
use crate::{printed, trihop};

const MARK: &str = "test . --count 0 -o marks.csv --save reports --fix-time 0";

/// A contest that has been marked once. Ada's program is right, and Bo's is wrong.
fn marked() -> TempDir {
    let (folder, wrong) = (contest(), SOLUTION.replace("\"NO\"", "\"No\""));
    write(folder.path(), &[("source/ada/hop.rs", SOLUTION), ("source/bo/hop/hop.rs", &wrong)]);
    assert!(!run(&folder, MARK, 1).contains("Reused"));
    folder
}

fn run(folder: &TempDir, words: &str, status: i32) -> String {
    printed(trihop(words).current_dir(folder), status)
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn a_second_run_judges_only_what_has_changed() {
    let folder = marked();
    let first = read(&folder, "marks.csv");
    write(folder.path(), &[("source/late/hop.rs", "fn main() {}")]);
    assert!(run(&folder, MARK, 1).contains("Reused 2 of 3"));
    assert!(read(&folder, "marks.csv").starts_with(&first));
    assert!(!folder.path().join("reports/bo/report2.txt").exists());

    write(folder.path(), &[("source/late/hop.rs", "fn main() { panic!() }")]);
    assert!(run(&folder, MARK, 1).contains("Reused 2 of 3"));
    assert!(read(&folder, "reports/late/report2.txt").starts_with("Runtime error"));

    write(folder.path(), &[("hop-points.csv", "test,subtask,points\n1,1,1\n2,2,1\n3,2,1\n")]);
    assert!(!run(&folder, MARK, 1).contains("Reused"));
    assert!(read(&folder, "marks.csv").contains("ada,Accepted,3,3,"));
}

#[test]
fn a_damaged_or_unwritable_cache_costs_only_time() {
    let folder = marked();
    let (first, cache) = (read(&folder, "marks.csv"), folder.path().join(".trihop-cache"));
    for entry in fs::read_dir(&cache).unwrap().map(|it| it.unwrap().path()) {
        let text = fs::read_to_string(&entry).unwrap();
        fs::write(entry, text.replace("\"earned\":", "\"earned\":1")).unwrap();
    }
    assert!(!run(&folder, MARK, 1).contains("Reused"));
    assert_eq!(read(&folder, "marks.csv"), first);

    fs::remove_dir_all(&cache).and_then(|()| fs::write(&cache, "in the way")).unwrap();
    assert!(!run(&folder, MARK, 1).contains("Reused"));
    assert_eq!(read(&folder, "marks.csv"), first);
}

#[test]
fn an_appeal_judges_one_student_afresh_and_keeps_the_whole_sheet() {
    let folder = marked();
    let first = read(&folder, "marks.csv");
    let table = run(&folder, &MARK.replace(" . ", " source/bo "), 1);
    assert!(table.contains("Reused 1 of 2"), "{table}");
    assert_eq!(read(&folder, "marks.csv"), first);

    write(folder.path(), &[("source/bo/hop/hop.rs", &format!("{SOLUTION}\n"))]);
    let table = run(&folder, "test source/bo --count 0", 0);
    assert!(table.contains("\nbo  ") && !table.contains("ada"), "{table}");
    assert!(run(&folder, MARK, 0).contains("Reused 2 of 2"));
}

#[test]
fn no_way_of_naming_a_student_shrinks_the_sheet() {
    let folder = marked();
    write(folder.path(), &[("source/cy/source/hop.rs", "")]);
    run(&folder, MARK, 1);
    let first = read(&folder, "marks.csv");
    for path in [" source/cy ", " source/bo/hop ", " source/bo/hop/hop.rs ", " source "] {
        run(&folder, &MARK.replace(" . ", path), 1);
        assert_eq!(read(&folder, "marks.csv"), first, "{path}");
    }

    write(folder.path(), &[("loose/ada/hop.rs", ""), ("loose/cy/Hop.rs", "")]);
    let mark = |path: &str| {
        run(&folder, &format!("test {path} -o loose.csv --save loose/reports --fix-time 0"), 1);
        read(&folder, "loose.csv")
    };
    let first = mark("loose");
    assert_eq!([mark("loose"), mark("loose/cy")], [first.clone(), first.clone()]);
    fs::remove_dir_all(folder.path().join("loose/.trihop-cache")).unwrap();
    assert_eq!(mark("loose/ada"), first);
}

#[test]
fn a_fault_of_the_machine_replaces_no_mark() {
    let folder = marked();
    let first = read(&folder, "marks.csv");
    fs::create_dir(folder.path().join("source/absent")).unwrap();
    let output = trihop(MARK).env("PATH", "").current_dir(&folder).assert().code(2);
    let table = String::from_utf8_lossy(&output.get_output().stdout);
    assert!(table.contains("The new marks are in \"marks.incomplete1.csv\""), "{table}");
    assert_eq!(read(&folder, "marks.csv"), first);
    assert!(read(&folder, "marks.incomplete1.csv").contains("ada,Not tested"));
    assert!(!folder.path().join("reports/ada/report2.txt").exists());
}

#[test]
fn a_report_or_a_table_that_cannot_be_written_does_not_cost_the_marks() {
    let folder = marked();
    write(folder.path(), &[("source/late/hop.rs", "fn main() {}"), ("reports/late", "a file")]);
    trihop(MARK).current_dir(&folder).assert().code(2);
    assert!(read(&folder, "marks.csv").contains("late,Wrong answer,0"));

    if let Ok(full) = fs::File::options().write(true).open("/dev/full") {
        let mut command = std::process::Command::new(crate::TRIHOP);
        command.args(["test", ".", "--count", "0", "-o", "other.csv", "--lang", "en"]);
        assert_eq!(
            command.current_dir(&folder).stdout(full).output().unwrap().status.code(),
            Some(2)
        );
        assert_eq!(read(&folder, "other.csv"), read(&folder, "marks.csv"));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_finished_rows_and_keeps_them() {
    use std::process::{Command, Stdio};
    let folder = contest();
    let sleeps = "fn main() { std::thread::park() }";
    write(folder.path(), &[("source/ada/hop.rs", SOLUTION), ("source/zoe/hop.rs", sleeps)]);
    write(
        folder.path(),
        &[(
            "trihop.txt",
            &read(&folder, "trihop.txt").replace("--time-limit 1", "--time-limit 60"),
        )],
    );
    let mut command = Command::new(crate::TRIHOP);
    command.args(MARK.split(' ')).args(["--lang", "en"]).current_dir(&folder);
    let marker = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let report = folder.path().join("reports/ada/report1.txt");
    let output = crate::patiently(move || {
        while !report.exists() {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        Command::new("sh").args(["-c", "kill -INT $0", &marker.id().to_string()]).status().unwrap();
        marker.wait_with_output().unwrap()
    });
    let table = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(table.contains("ada   Accepted") && !table.contains("zoe"), "{table}");
    assert!(table.contains("Run the same command again"), "{table}");
    assert!(!folder.path().join("marks.csv").exists());

    fs::remove_dir_all(folder.path().join("source/zoe")).unwrap();
    assert!(run(&folder, MARK, 0).contains("Reused 1 of 1"));
}
