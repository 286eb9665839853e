//! What the page does once it is open is tested in `e2e/`.

use std::fs;
use std::process::{Command, Stdio};

use super::{SAMPLE, TRIHOP, patiently, refuses, stdout, trihop};

fn settings(page: &str) -> &str {
    page.lines().find(|line| line.starts_with("<body")).unwrap()
}

#[test]
fn the_page_is_told_the_puzzle_and_only_a_language_that_was_asked_for() {
    for (words, lang, puzzle, step, answers) in [
        ("play", "", "", "", "hidden"),
        ("play --lang zh --step 10", "zh-Hans", "", "10", "hidden"),
        ("--lang en play 4 1 -3 -7 -2 5", "en", "-3,1,4,-7,-2,5", "", "hidden"),
        ("explain 1 2 3 0 3 5 --format html", "en", "1,2,3,0,3,5", "", "shown"),
    ] {
        assert_eq!(
            settings(&stdout(&format!("{words} -o -"))),
            format!(
                r#"<body data-lang="{lang}" data-puzzle="{puzzle}" data-step="{step}" data-answers="{answers}">"#
            )
        );
    }
}

#[test]
fn a_step_is_one_of_the_ten_and_comes_with_no_puzzle() {
    refuses(&mut trihop("play --step 0 -o -"), "from 1 to 10");
    refuses(&mut trihop("play --step 11 -o -"), "from 1 to 10");
    refuses(&mut trihop(&format!("play --step 7 {SAMPLE} -o -")), "cannot be used with");
    refuses(&mut trihop("play --step 7 -i - -o -"), "cannot be used with");
}

#[test]
fn the_largest_page_is_under_150_kb() {
    let puzzle = stdout("gen --family fibonacci --limit 1e999 --seed 1");
    assert!(stdout(&format!("play {puzzle} -o -")).len() < 150_000);
}

#[test]
fn the_lesson_does_not_wait_for_input() {
    let mut command = Command::new(TRIHOP);
    command.args(["play", "-o", "-"]).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    let _still_open = child.stdin.take();
    assert!(patiently(move || child.wait().unwrap()).success());
}

#[test]
fn bad_input_loses_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("case.txt");
    fs::write(&path, SAMPLE).unwrap();
    refuses(trihop("play -i case.txt -o case.txt").current_dir(&folder), "is the input");
    refuses(trihop("play 1 2 3 0 3.5 5 -o case.txt").current_dir(&folder), "3.5");
    assert_eq!(fs::read_to_string(path).unwrap(), SAMPLE);
}

#[test]
fn only_a_page_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    for (name, is_page) in [("sol.cpp", false), ("sol", false), ("a.html", true), ("A.HTM", true)] {
        fs::write(folder.path().join(name), "mine").unwrap();
        let mut play = trihop(&format!("play -o {name}"));
        if is_page {
            play.current_dir(&folder).assert().success();
        } else {
            refuses(play.current_dir(&folder), "not a page's name");
        }
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap() != "mine", is_page);
    }
}

#[cfg(unix)]
#[test]
fn a_device_needs_no_pages_name() {
    assert_eq!(stdout("play -o /dev/stdout"), stdout("play -o -"));
    assert_eq!(stdout("play -o /dev/null"), "");
}

/// At first there is no launcher. Then `echo` stands in for one.
#[cfg(target_os = "linux")]
#[test]
fn the_page_is_named_and_left_where_the_browser_can_read_it() {
    for words in ["play", "explain 1 2 3 0 3 5 --open"] {
        let home = tempfile::tempdir().unwrap();
        let within = |name: &str| home.path().join(name);
        let mut command = trihop(words);
        command.env("HOME", home.path()).env("PATH", home.path()).env("TMPDIR", within("tmp"));
        let mut opens_in = |folder: &str, status: i32| {
            let output = command.assert().code(status).get_output().clone();
            let page = fs::read_dir(within(folder)).unwrap().next().unwrap().unwrap().path();
            assert!(String::from_utf8(output.stdout).unwrap().contains(page.to_str().unwrap()));
            assert!(fs::read_to_string(page).unwrap().starts_with("<!doctype html>"));
        };
        opens_in("tmp", 2);
        std::os::unix::fs::symlink("/bin/echo", within("xdg-open")).unwrap();
        fs::create_dir(within("snap")).unwrap();
        opens_in("trihop-pages", 0);
    }
}
