//! What `tests/ui` cannot hold: the solutions to submit, encodings, and a file's surroundings.
//! They need other compilers than Rust's, so they run only with `--ignored`.

use std::fs;

use crate::{printed, trihop};

const PYTHON_SOLUTION: &str = include_str!("../../solutions/solution.py");
const STUDENT: &str = include_str!("../ui/student.cpp");

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn the_solutions_are_accepted() {
    for words in ["cpp", "cpp --multi --limit 3e18", "py", "py --multi"] {
        let report = printed(&mut trihop(&format!("test solutions/solution.{words}")), 0);
        assert!(report.lines().nth(1).unwrap().starts_with("  Next"), "{report}");
    }
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn a_file_is_read_as_editors_save_it() {
    let gbk = b"#include <stdio.h>\r\n// \xcc\xf8\xcc\xf8\xc6\xe5\r\nint main() { int n = 0; scanf(\"%d\", &n); puts(\"\xc7\xeb\xca\xe4\xc8\xeb\\nYES\\n0\"); }\r\n";
    let text = "#include <stdio.h>\n// 跳跳棋\nint main() { int n = 0; scanf(\"%d\", &n); puts(\"请输入\\nYES\\n0\"); }\n";
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let report = |bytes: &[u8]| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("SOL.c"), bytes).unwrap();
        printed(trihop("test SOL.c").current_dir(&folder), 1)
    };
    let clean = report(text.as_bytes());
    assert!(clean.contains("请输入"), "{clean}");
    assert_eq!([gbk, marked.as_bytes(), &utf16].map(report), [(); 3].map(|()| clean.clone()));
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn a_neighbouring_file_is_not_imported() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("re.py"), "raise SystemExit(1)").unwrap();
    fs::write(folder.path().join("sol.py"), format!("{PYTHON_SOLUTION}import re")).unwrap();
    trihop("test --multi --count 1 sol.py").current_dir(&folder).assert().success();
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn a_fix_is_saved_as_its_file_was() {
    let right = STUDENT.replace('\n', "\r\n");
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let marked = |text: &str| format!("\u{feff}{text}").into_bytes();
    let utf16 =
        |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let encodings: [fn(&str) -> Vec<u8>; 3] = [gbk, marked, utf16];
    for encode in encodings {
        let folder = tempfile::tempdir().unwrap();
        let wrong = right.replace("\tsort(t.a,t.a+3);\r\n", "");
        fs::write(folder.path().join("作业 1.cpp"), encode(&wrong)).unwrap();
        let mut command = trihop("test --multi --subtask 1e9:2:100 --fix-time 300 --save .");
        command.arg("作业 1.cpp").current_dir(&folder).assert().code(1);
        let fixed = fs::read(folder.path().join("fix1.cpp")).unwrap();
        let sorts = ["\tsort(s.a,s.a+3);\r\n", "\tsort(t.a,t.a+3);\r\n"];
        let exchanged = right.replace(&sorts.concat(), &[sorts[1], sorts[0]].concat());
        assert!([encode(&right), encode(&exchanged)].contains(&fixed));
    }
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn clang_finds_a_fix() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sol.cpp"), STUDENT.replace("+2*l", "+l")).unwrap();
    let mut command = trihop("test --multi --fix-time 300 --save . sol.cpp");
    printed(command.env("CXX", "clang++").current_dir(&folder), 1);
    assert_eq!(fs::read_to_string(folder.path().join("fix1.cpp")).unwrap(), STUDENT);
}

#[test]
#[ignore = "needs a compiler other than Rust's"]
fn the_manual_shows_the_real_report() {
    let page = fs::read_to_string("../../docs/wrong-answer.md").unwrap();
    let (_, rest) = page.split_once("```console\n$ trihop ").unwrap();
    let (words, shown) = rest.split_once("```").unwrap().0.split_once('\n').unwrap();
    assert_eq!(printed(trihop(words).current_dir("../.."), 1), shown);
}

#[cfg(unix)]
#[test]
#[ignore = "needs a compiler other than Rust's"]
fn folders_may_have_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let odd = folder.path().join("作业: {source} $1");
    fs::create_dir(&odd).unwrap();
    fs::copy("tests/ui/student.java", odd.join("a.java")).unwrap();
    fs::write(odd.join("mine.h"), STUDENT).unwrap();
    fs::write(odd.join("a.cpp"), "#include \"mine.h\"").unwrap();
    for name in ["a.java", "a.cpp"] {
        trihop("test --multi --limit 3").arg(odd.join(name)).env("TMPDIR", &odd).assert().success();
    }
}
