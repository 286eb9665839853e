use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::transcript::transcript;

/// Also checks that it makes no difference where the buffer is cut.
fn read(bytes: impl AsRef<[u8]>) -> String {
    let whole = transcript(bytes.as_ref(), usize::MAX);
    for size in [1, 2, 3, 5, 17] {
        assert_eq!(transcript(bytes.as_ref(), size), whole, "in pieces of {size}");
    }
    whole
}

const CASE: &str = "-4 7 10 / 0 8 25";

#[test]
fn saved_and_typed_forms_read_as_the_clean_one() {
    let forms = [
        "-4 7 10\n0 8 25\n",
        "10 -4 7\r\n25 0 8\r\n\x1a",
        "-4 7 10\r0 8 25",
        "\n \t\n  -4\t7   10 \x0c\n\n0 8 25\u{2028}\n",
        "\u{feff}-4 7 10\n\u{feff}0 8 2\u{200b}5",
        "-4,7,10,,\n,,,,\n0, 8,25,\n",
        "-4;7;10;0;8;25",
        "\"-4\",\"7\",\"10\"\n\"0\",\"8\",\"25\"",
        "[[-4, 7, 10], [0, 8, 25]]",
        "(-4,7,10) {0 8 25}",
        "| a | b | c |\n|---|---|---|\n| -4 | 7 | 10 |\n| 0 | 8 | 25 |",
        "（－４，７，１０）\n【０、８、2５】",
        "\u{2212}4\u{a0}7\u{a0}10\u{a0}0\u{a0}8\u{a0}25",
        "-04 +7\u{3000}010\n-0 8 +0000000000000000000000025",
        "--- 样例输入 ---\n+\na,b,c\n1\n-4 7 10\n0 8 25",
        "```text\n-4 7 10\n0 8 25\n```",
        "-4\t7 10\u{a0}0  8\t25",
        "“-4 7 10”\u{feff}0\u{feff}8 25",
        "1,,\n-4,7,10\n0,8,25",
        "1\n-4 7 10 0 8 25",
    ];
    for form in forms {
        assert_eq!(read(form), CASE, "{form:?}");
        let units = || "\u{feff}".encode_utf16().chain(form.encode_utf16());
        assert_eq!(read(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), CASE);
        assert_eq!(read(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), CASE);
    }
    assert_eq!(read(b"\xd1\xf9\xc0\xfd\n-4 7 10 0 8 25"), CASE, "a title in GBK");
}

#[test]
fn a_case_may_span_lines_in_any_way() {
    for breaks in 0..32 {
        let words = ["1", "2", "3", "0", "3", "5"].iter().enumerate();
        let text: String =
            words.map(|(i, w)| format!("{w}{}", [" ", "\n"][breaks >> i & 1])).collect();
        assert_eq!(read(&text), "1 2 3 / 0 3 5", "{text:?}");
    }
}

#[test]
fn doubtful_input_is_refused_before_any_case_is_given() {
    let refusals = [
        ("", "the input holds no case"),
        ("Sample\n\n", "the input holds no case"),
        ("1 2 3\r\n\r\n0 3", "line 3: the input ends after 5 of a case's 6 numbers: \"1 2 3 0 3\""),
        ("1 2 3\r0 3 5.0", "line 2: \"5.0\" is not a whole number"),
        ("1 2 3 0 3 5e3", "line 1: \"5e3\" is not a whole number"),
        ("1 2 3\n0 3-5", "line 2: \"3-5\" is not a whole number"),
        ("1 2 3\n0 - 3 5", "line 2: \"-\" is not a whole number"),
        ("1 2 3\n0 3 \x1b[2J", "line 2: \"\\u{1b}[2J\" is not a whole number"),
        ("1 2 3\n0 3 5 metres", "line 2: \"metres\" is not a whole number"),
        ("1\n1 2 3\n0 3 five", "line 3: \"five\" is not a whole number"),
        ("1\0 \x002\0", "line 1: \"1\\0\" is not UTF-8"),
        (
            "Case 1:\n1 2 3\n0 3 5",
            "line 1: a line holds whole numbers, or is a title without digits",
        ),
        ("1 2\n0 3 5\n4 6 9\n", "line 3: a number is missing or extra: the case from line 1"),
        ("1 2 3\n7 4 7", "line 2: two pieces stand on the same point: \"7 4 7\""),
        ("1,000 2,000 3,000\n", "line 1: a position must use one kind of separator"),
        ("1,5, 2,5, 3,5\n", "line 1: a position must use one kind of separator"),
        ("1,5;2,5;3,5\n", "line 1: a position must use one kind of separator"),
        ("\"1,200\",\"2,300\",\"3,400\"\n", "line 1: a position must use one kind of separator"),
        ("1\u{202f}200 2\u{202f}300 3\u{202f}400", "line 1: a position must use one kind"),
        ("1 200;2 300;3 400", "line 1: a position must use one kind of separator"),
        ("1,200,300 2,300,400 3,400,500", "line 1: a line with commas must hold one or two whole"),
        ("1 2 3 0 3 5,5", "line 1: a line with commas must hold one or two whole"),
        ("1,2\n3,0,3,5", "line 1: a line with commas must hold one or two whole"),
        ("1 200\t2 300\t3 400", "line 1: a position must use one kind of separator"),
        ("1\n2 3 4\n0 5", "line 1: if \"1\" is a case count, the first case lacks a number"),
        ("2\n1 4\n0 3 5\n1 2 3\n0 3 5", "line 1: if \"2\" is a case count"),
        ("1 (2) 3\n0 3 5", "line 1: a bracket stands inside a position"),
        (&format!("1 2 {}", "7".repeat(41)), "line 1: a number may have at most 40 digits"),
    ];
    for (text, message) in refusals {
        assert!(read(text).starts_with(message), "{text:?} gave {}", read(text));
    }
}

#[test]
fn a_case_count_is_checked() {
    let case = "-4 7 10\n0 8 25\n";
    assert_eq!(read(format!("2\n{case}{case}")), format!("{CASE}\n{CASE}"));
    let short = format!("{CASE}\nline 1: the case count is \"2\", but the input holds 1");
    assert_eq!(read(format!("2\n{case}")), short);
    let long = format!("{CASE}\nline 4: more cases than the count \"1\" on line 1");
    assert_eq!(read(format!("1\n{case}{case}")), long);
    assert!(read("1\n-4\n7\n10\n0\n8\n25\n").ends_with("put each position on one line"));
}

#[test]
fn a_typed_case_must_end_its_line() {
    let typed = |text: &'static str| super::Reader::new(text.as_bytes(), 40).typed_case().is_ok();
    assert_eq!(["1 2 3 0 3 5 \n7", "1 2 3 0 3 5 7\n"].map(typed), [true, false]);
}

#[test]
fn numbers_of_every_length_are_exact() {
    for digits in 1..=40 {
        for number in ["9".repeat(digits), "1234567890".repeat(4)[..digits].to_owned()] {
            let position = format!("-{number} 0 {number}");
            assert_eq!(read(format!("{position}\n{position}")), format!("{position} / {position}"));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_cut_of_the_buffer_never_matters(
        text in "([-+−]?[0-9５]{1,22}( | | | | |\n|\r\n|\r|\u{a0}|,|, |\\) \\(|x|\u{feff} )){0,20}",
        size in 1..40usize,
    ) {
        prop_assert_eq!(transcript(text.as_bytes(), size), transcript(text.as_bytes(), usize::MAX));
    }
}
