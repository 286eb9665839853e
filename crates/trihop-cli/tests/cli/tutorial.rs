//! The Chinese tutorial's answers, picture and code are the real ones.

use std::fs;

use crate::{stdout, trihop};

fn tutorial() -> String {
    fs::read_to_string("../../docs/tutorial.zh-CN.md").unwrap()
}

/// The C++ from one heading up to the next.
fn code_under(heading: &str) -> String {
    let tutorial = tutorial();
    let (_, rest) = tutorial.split_once(&format!("# {heading}\n")).unwrap();
    let (section, _) = rest.split_once("\n##").unwrap();
    section.split("```").filter_map(|part| part.strip_prefix("cpp")).collect()
}

#[test]
fn the_ten_answers_are_right() {
    let tutorial = tutorial();
    let exercises: Vec<&str> = tutorial.lines().filter(|line| line.contains('★')).collect();
    assert_eq!(exercises.len(), 10);
    for (row, number) in exercises.iter().zip(1..) {
        let case: Vec<&str> = row.split('`').skip(1).step_by(2).collect();
        let answer = stdout(&format!("solve {}", case.join(" "))).trim().replace('\n', " ");
        assert!(tutorial.contains(&format!("\n{number}. `{answer}`")), "{number}: {answer}");
    }
}

#[test]
fn its_code_is_the_solutions() {
    let bare = |code: &str| -> String {
        code.lines().flat_map(|line| line.split("//").next().unwrap().split_whitespace()).collect()
    };
    assert_eq!(bare(&code_under("代码")), bare(include_str!("../../solutions/solution.cpp")));
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn its_first_program_passes_small_cases_and_fails_large_ones() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("slow.cpp"), code_under("先拿部分分")).unwrap();
    for (flags, status) in
        [("--limit 10000", 0), ("--time-limit 0.1 --fix-time 0 --subtask 1e9:3:100", 1)]
    {
        let mut command = trihop(&format!("test --seed 1 {flags} slow.cpp"));
        command.current_dir(&folder).assert().code(status);
    }
}

#[test]
fn each_position_in_its_picture_is_a_child_of_the_one_above() {
    let picture = fs::read_to_string("../../docs/tree.zh-CN.svg").unwrap();
    let labels = picture.lines().filter(|line| line.contains(r#"class="position""#));
    // They come level by level, from the left.
    let positions: Vec<&str> = labels.map(|line| line.split(['>', '<']).nth(2).unwrap()).collect();
    assert_eq!(positions.len(), 15);
    for (index, position) in positions.iter().enumerate().skip(1) {
        let (parent, depth) = (positions[(index - 1) / 2], (index + 1).ilog2());
        assert_eq!(stdout(&format!("solve {parent} {position}")), "YES\n1\n");
        assert_eq!(
            stdout(&format!("solve {} {position}", positions[0])),
            format!("YES\n{depth}\n")
        );
    }
}
