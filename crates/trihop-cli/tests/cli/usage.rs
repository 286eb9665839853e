use crate::{SAMPLE, refuses, stdout, trihop};

#[test]
fn bad_usage_names_its_cause() {
    refuses(&mut trihop(""), "trihop --help");
    refuses(&mut trihop("solve"), "no case");
    refuses(&mut trihop("solve 1 2 3 0 3"), "arguments: \"1 2 3 0 3\": 5 numbers");
    refuses(&mut trihop(&format!("solve {SAMPLE} {SAMPLE}")), "a second case");
    refuses(&mut trihop("solve cases.txt"), "use -i");
    refuses(&mut trihop("solve -i missing\x1b[2J"), "cannot read");
    refuses(trihop("").write_stdin("1 2 3\n0 3 \x1b[2J"), "line 2");
    refuses(&mut trihop("solve --\x07"), "unexpected argument");
}

#[test]
fn errors_are_in_chinese_when_asked() {
    let commands = [
        "--lang zh",
        "--lang zh solve 1 2 3 0 3",
        "solve --lang=zh -i missing",
        "tset --lang zh",
        "route --lang zh --run 1 2 3 0 3 5",
        "route --lang zh --runs --all",
        "route --lang zh --at",
        "count --lang zh 1 2 3 0 3 5",
        "count --lang zh --jumps x 1 2 3 0 3 5",
        "explain --lang zh --format svgg",
    ];
    let error =
        |words| String::from_utf8(trihop(words).assert().code(2).get_output().stderr.clone());
    insta::assert_snapshot!(commands.map(|words| error(words).unwrap()).concat());
}

#[test]
fn help_version_and_completions() {
    assert!(stdout("solve --help").contains("Examples:"));
    assert_eq!(stdout("--version"), format!("trihop {}\n", env!("CARGO_PKG_VERSION")));
    assert!(stdout("completions bash").contains("--modulus"));
    for words in ["--lang zh --help", "solve --lang zh -h", "--lang zh help count"] {
        let help = stdout(words);
        assert!(help.contains("用法：") && !help.contains("Print help"), "{help}");
    }
}
