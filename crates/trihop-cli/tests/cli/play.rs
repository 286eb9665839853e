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

/// Linux finds its launcher on `PATH`, so there `echo` can stand in for one.
#[cfg(target_os = "linux")]
mod opening {
    use std::fs;
    use std::os::unix::fs::symlink;
    use std::path::{Path, PathBuf};

    use crate::trihop;

    const EXPLAIN: &str = "explain 1 2 3 0 3 5 --open";

    fn home_with_launcher() -> tempfile::TempDir {
        let home = tempfile::tempdir().unwrap();
        symlink("/bin/echo", home.path().join("xdg-open")).unwrap();
        home
    }

    /// The page that the command names, which must be there.
    fn opened(words: &str, home: &Path, temporary: &Path, status: i32) -> PathBuf {
        let mut command = trihop(words);
        command.env("HOME", home).env("PATH", home).env("TMPDIR", temporary);
        let said = String::from_utf8(command.assert().code(status).get_output().stdout.clone());
        let page =
            PathBuf::from(said.unwrap().trim().strip_prefix("Opening ").unwrap().trim_matches('"'));
        assert!(fs::read_to_string(&page).unwrap().starts_with("<!doctype html>"));
        page
    }

    #[test]
    fn the_page_is_named_and_left_where_the_browser_can_read_it() {
        for (words, without_snaps) in [("play", "trihop-pages"), (EXPLAIN, "tmp")] {
            let home = tempfile::tempdir().unwrap();
            let within = |name: &str| home.path().join(name);
            let page = |status| opened(words, home.path(), &within("tmp"), status);
            assert_eq!(page(2).parent().unwrap(), within(without_snaps), "with no launcher");
            symlink("/bin/echo", within("xdg-open")).unwrap();
            fs::create_dir(within("snap")).unwrap();
            assert_eq!(page(0).parent().unwrap(), within("trihop-pages"));
        }
    }

    #[test]
    fn every_play_replaces_one_file() {
        let home = home_with_launcher();
        for words in ["play --step 7", "play 1 2 3 0 3 5", "play"] {
            let page = opened(words, home.path(), &home.path().join("tmp"), 0);
            assert_eq!(page, home.path().join("trihop-pages/play.html"));
            assert_eq!(fs::read_to_string(page).unwrap(), crate::stdout(&format!("{words} -o -")));
        }
    }

    #[test]
    fn a_home_that_is_shared_or_cannot_be_written_gets_a_new_file_each_time() {
        let [shared, blocked] = [(); 2].map(|()| home_with_launcher());
        fs::write(blocked.path().join("trihop-pages"), "mine").unwrap();
        for home in [&shared, &blocked] {
            let [first, second] = [(); 2].map(|()| opened("play", home.path(), shared.path(), 0));
            assert_ne!(first, second);
            assert_eq!(first.parent().unwrap(), shared.path());
        }
    }
}
