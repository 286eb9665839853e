use std::io::Cursor;

use encoding_rs::{GBK, WINDOWS_1252};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::transcript::{Transcript, transcript};
use super::{Batch, Block, Blocks, Error, Kind, Reader, Scan};

fn read(bytes: impl AsRef<[u8]>) -> Transcript {
    transcript(bytes.as_ref(), &[1, 2, 5, 17, 64, 200])
}

const CASE: &str = "-4 7 10 0 8 25";

#[test]
fn saved_and_typed_forms_read_as_the_clean_one() {
    let forms = [
        "10 -4 7\r\n25 0 8\r\n\x1a",
        "-4 7 10\r0 8 25",
        "\n \t\n  -4\t7   10 \x0c\n\n0 8 25\u{2028}\n",
        "\u{feff}-4 7 10\n\u{feff}0 8 2\u{200b}5",
        "-4,7,10,,\n,,,,\n0, 8,25,\n",
        "-4;7;10;0;8;25",
        "(-4,7,10) {0 8 25}",
        "[\n [\n  -4,\n  7,\n  10\n ],\n [\n  0,\n  8,\n  25\n ]\n]",
        "| a | b | c |\n|---|---|---|\n| -4 | 7 | 10 |\n| 0 | 8 | 25 |",
        "（－４，７，１０）\n【０、８、2５】",
        "\u{2212}4\u{a0}7\u{a0}10\u{a0}0\u{a0}8\u{a0}25",
        "-04 007\u{3000}010\n-0 +8 +0000000000000000000000025",
        "--- 样例输入 ---\n+\n起点1,起点2,起点3\n1\n-4 7 10\n0 8 25",
        "P1852 题目\n## 输入 #2复制\nSample 01\n```text\n-4 7 10\n0 8 25\n```",
        "-4\t7 10\u{a0}0  8\t25",
        "“-4 7 10”\u{feff}0\u{feff}8 25",
        "1,,\n-4,7,10\n0,8,25",
        "(1)\n-4,7,10,,,\n0,8,25,,,",
    ];
    let clean = (vec![CASE.to_owned()], None);
    for form in forms {
        assert_eq!(read(form), clean, "{form:?}");
        let units = || "\u{feff}".encode_utf16().chain(form.encode_utf16());
        assert_eq!(read(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), clean);
        assert_eq!(read(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), clean);
    }
    assert_eq!(read(b"\xd1\xf9\xc0\xfd 1\n-4 7 10 0 8 25"), clean, "a title in GBK");
    let names = GBK.encode("起点1,起点2,起点3\n-4,7,10\n0,8,25").0;
    assert_eq!(read(names), clean, "column names in GBK");
}

#[test]
fn a_line_of_numbers_is_never_a_title() {
    let lines = ["－3 －2 －1", "－３ －２ －１", "１，２，３", "（1，2，3）", "－3"];
    let mut saved = lines.map(|line| GBK.encode(line).0.into_owned()).to_vec();
    saved.extend(["–3 –2 –1", "1\u{a0}2\u{a0}3"].map(|line| WINDOWS_1252.encode(line).0.into()));
    for line in saved {
        let (cases, error) = read([&line, &b"\n"[..], &line, b"\n1 2 3\n0 3 5"].concat());
        assert_eq!((cases, error.map(|e| (e.line, e.kind))), (vec![], Some((1, Kind::NotText))));
    }
}

#[test]
fn rising_hundreds_are_positions_however_many_rows_there_are() {
    for cases in 1..8 {
        let expected = vec!["100 200 300 150 250 999".to_owned(); cases];
        assert_eq!(read("100,200,300\n150,250,999\n".repeat(cases)), (expected, None));
    }
}

#[test]
fn a_refusal_names_its_line_and_cause_and_confirms_nothing() {
    use Kind::*;
    let refusals = [
        ("Sample\n\n", 0, NoCase),
        ("1 2 3\r\n\r\n0 3", 3, TwoColumns),
        ("1 2 3\r0 3 5.0", 2, NotANumber),
        ("1 2 3\n0 3-5", 2, NotANumber),
        ("1 2 3\n0 - 3 5", 2, NotANumber),
        ("1 2 3 0 3 5 metres", 1, NotANumber),
        ("1e3 2e3 4e3\n1 2 3\n0 3 5", 1, NotANumber),
        ("1e3\n1 2 3\n0 3 5", 1, NotANumber),
        ("a=1 b=2 c=3\n1 2 3\n0 3 5", 1, NotANumber),
        ("1米2米3米\n1 2 3\n0 3 5", 1, NotANumber),
        (&format!("{}1 2 3 x\n1 2 3\n0 3 5", " ".repeat(5000)), 1, NotANumber),
        ("1\0 \x002\0", 1, NotText),
        (&format!("1 2 -{}", "7".repeat(41)), 1, TooManyDigits(40)),
        ("YES\n2\n", 1, SampleOutput),
        ("1 2 3\n7 4 7", 2, Coincident),
        ("1\n2\n3\n7\n4\n7", 6, Coincident),
        ("1 2 3 0 3 5 7 4 7 1 2 3", 1, Coincident),
        ("1,000 2,000 3,000\n", 1, SplitNumber),
        ("1 000 2 000 3 000\n", 1, SplitNumber),
        ("1,5, 2,5, 3,5\n", 1, SplitNumber),
        ("1,5;2,5;3,5\n", 1, SplitNumber),
        ("1 2 3 0 3 5,500", 1, SplitNumber),
        ("\"1,200\",\"2,300\",\"3,400\"\n", 1, SplitNumber),
        ("1\u{202f}200 2\u{202f}300 3\u{202f}400", 1, SplitNumber),
        ("1 200\t5\n2 300\t7", 1, SplitNumber),
        ("5\t6\t1 200 300 400", 1, SplitNumber),
        (&"1,200,300\n".repeat(6), 1, SplitNumber),
        (&"100,200,300\n714,285,142\n".repeat(3), 1, SplitNumber),
        ("负3 负2 负1\n1 2 3\n0 3 5", 1, NotANumber),
        ("1\n2\n(3)\n0\n3\n5", 3, BracketInPosition),
        ("（1）\n2\n3\n0\n3\n5", 1, BracketInPosition),
        ("1,2,3,,,\n0,3,5,,,\n1,2,3,0,3,5", 3, EmptyCells),
        ("1 1 3 0 3 5", 1, Coincident),
        ("1;2 3\n0 3 5", 1, MixedSeparators),
        ("1 (2) 3\n0 3 5", 1, BracketInPosition),
        ("1 4 5 6\n2 0 3 5", 1, RowNumbers),
        ("0,1,2,3,0,3,5", 1, RowNumbers),
        ("1. 1 2 3\n2. 0 3 5", 1, RowNumbers),
        ("1\n2\n1 2 3\n0 3 5", 3, RowNumbers),
        ("9 1 2 3 0 3 5", 1, Width(7)),
        ("1 2 3\n0\n3\n5", 2, Width(1)),
        ("1,2,3,0,3,5,1,2,3,0,3,5", 1, UnclearCases),
        ("2 1 2 3 0 3 5 1 2 3 0 3 5", 1, CountOnTheLine),
        ("1\n1\n2\n3\n0\n3\n5", 1, CountBeforeColumn),
        ("-1\n1 2 3\n0 3 5", 2, BrokenColumn),
        ("4\n5\n6\n0 3 5", 4, BrokenColumn),
        ("1 2 3\n1 2 3 0 3 5", 2, MissingGoal),
        ("1 2 3\n", 1, Unfinished(3)),
        ("1\n2\n3\n0\n3\n5\n4\n6\n", 8, Unfinished(2)),
        ("0\n1 2 3\n0 3 5", 2, MoreThanCount(0)),
    ];
    for (text, line, kind) in refusals {
        let (cases, error) = read(text);
        assert_eq!(
            (cases, error.map(|e| (e.line, e.kind))),
            (vec![], Some((line, kind))),
            "{text:?}"
        );
    }
}

#[test]
fn cases_before_an_error_stand() {
    let case = "-4 7 10\r\n0 8 25\r\n".repeat(20);
    for (text, line, kind, excerpt) in [
        (format!("21\n{case}"), 1, Kind::FewerThanCount(20), "21"),
        (format!("20\n{case}1 2 3\n0 3 5\n"), 42, Kind::MoreThanCount(20), "1 2 3"),
        (format!("{case}输出 #1\nYES\n2\n"), 41, Kind::SampleOutput, "输出 #1"),
        (format!("{case}NO\n"), 41, Kind::SampleOutput, "NO"),
    ] {
        let error = Error { line, kind, excerpt: excerpt.to_owned() };
        assert_eq!(read(text), (vec![CASE.to_owned(); 20], Some(error)));
    }
}

#[test]
fn half_empty_rows_among_full_ones_are_not_joined() {
    for row in ["1,2,3,,,", ",,,1,2,3", "1;;2;;3;", "1\t2\t3\t\t\t"] {
        let (cases, error) = read(format!("-4,7,10,0,8,25\n{row}\n{row}\n"));
        let error = error.map(|e| (e.line, e.kind));
        assert_eq!((cases, error), (vec![CASE.to_owned()], Some((2, Kind::EmptyCells))), "{row}");
    }
}

/// If the scan went unused, the answers would be the same but come ten times slower. To tell which
/// cases came from the scan, it is made from a copy of the text with 998 in place of 999.
#[test]
fn cases_written_alike_are_taken_from_the_scan() {
    let cases: Vec<_> = (0..800).map(|n: i128| vec![-n * n, 1, 1 << 60, -n, 1, 999]).collect();
    let second_block = |text: String| {
        // The first block holds only the three bytes that the decoder checks for a byte order mark.
        let (mut blocks, mut block) = (Blocks::new(Cursor::new(text)), Block::default());
        (0..2).for_each(|_| blocks.fill(&mut block).unwrap());
        block
    };
    let templates = ["a b c\r\nd e f\r\n", "(a, b, c) (d, e, f)\n\n", "a b c d e f ", COLUMN];
    for (template, width) in templates.into_iter().flat_map(|t| [(t, 0), (t, 20)]) {
        let text = format!("   {}", write(&cases, template, |number| format!("{number:width$}")));
        // Neither the kind of line end matters, nor blank lines.
        let text = text.replace("\n-1", "\n \r\n-1");
        let (mut scan, mut batch) = (Scan::default(), Batch::default());
        scan.scan(&second_block(text.replace("999", "998")));
        Reader::new(40).read(&second_block(text), &scan, &mut batch).unwrap();
        let scanned = batch.cases.iter().filter(|[_, goal]| goal.pieces()[2] == 998).count();
        assert!(scanned > 650, "{scanned} of {template:?} in columns of {width}");
    }
}

#[test]
fn a_surplus_case_is_noticed_wherever_a_block_ends() {
    let text = format!("4\n{}", "1 2 3\n".repeat(12));
    let (cases, error) = transcript(text.as_bytes(), &(1..40).collect::<Vec<_>>());
    assert_eq!((cases.len(), error.unwrap().line), (4, 10));
}

#[test]
fn numbers_of_every_length_are_exact() {
    for digits in 1..=40 {
        for number in ["9".repeat(digits), "1234567890".repeat(4)[..digits].to_owned()] {
            let case = format!("-{number} 0 {number} -{number} 0 {number}");
            assert_eq!(read(format!("{case}\n").repeat(9)), (vec![case; 9], None));
        }
    }
}

/// The pieces of each case, ascending within a position.
fn cases() -> impl Strategy<Value = Vec<Vec<i128>>> {
    let position = |bound: i128| prop::collection::btree_set(-bound..bound, 3);
    prop::sample::select(vec![10, 1000, 1_000_000, 1_000_000_000, 1 << 70]).prop_flat_map(
        move |bound| {
            let case = [position(bound), position(bound)]
                .prop_map(|ends| ends.into_iter().flatten().collect());
            prop::collection::vec(case, 1..14)
        },
    )
}

/// Fills the letters `a` to `f` of the template with each case in turn, and `#` with its number.
fn write(cases: &[Vec<i128>], template: &str, spell: impl Fn(i128) -> String) -> String {
    let fill = |(row, case): (usize, &Vec<i128>)| -> String {
        let part = |c: char| match c {
            'a'..='f' => spell(case[c as usize - 'a' as usize]),
            '#' => (row + 1).to_string(),
            _ => c.to_string(),
        };
        template.chars().map(part).collect()
    };
    cases.iter().enumerate().map(fill).collect()
}

fn grouped(number: i128, joint: &str) -> String {
    let digits = number.abs().to_string();
    let groups: Vec<_> =
        digits.as_bytes().rchunks(3).rev().map(|g| str::from_utf8(g).unwrap()).collect();
    format!("{}{}", if number < 0 { "-" } else { "" }, groups.join(joint))
}

const COLUMN: &str = "a\nb\nc\nd\ne\nf\n";

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 48,
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_allowed_layout_gives_the_cases(cases in cases()) {
        let filled = |template| write(&cases, template, |number| number.to_string());
        let clean = (filled("a b c d e f\n").lines().map(String::from).collect(), None);
        let count = cases.len();
        for text in [
            filled("c a b\nf e d\n\n"),
            filled("a\tb\tc\td\te\tf\t\r\n"),
            filled("a,b,c,d,e,f\r"),
            filled("a; b; c\nd; e; f\n"),
            filled("\"a\",\"b\",\"c\",\"d\",\"e\",\"f\"\n"),
            filled("a b c d e f "),
            filled("(a, b, c) (d, e, f) "),
            filled(COLUMN),
            format!("[{}]", filled("[a,b,c,d,e,f],").trim_end_matches(',')),
            format!("[{}]", filled("[[a, b, c], [d, e, f]], ").trim_end_matches([',', ' '])),
            format!("Test {count}\n{count}\n{}", filled("a b c\nd e f\n")),
            write(&cases, "a b c\nd e f\n", |number| format!("{number:12}")),
            write(&cases, "a b c\nd e f\n", |number| format!("{number:03}")),
        ] {
            prop_assert_eq!(&read(&text), &clean, "{}", text);
        }
    }

    #[test]
    fn no_other_layout_gives_a_wrong_case(cases in cases()) {
        let filled = |template| write(&cases, template, |number| number.to_string());
        let clean = read(filled("a b c d e f\n")).0;
        let mut texts = vec![
            filled("#\ta\tb\tc\td\te\tf\n"),
            filled("# a b c\n# d e f\n"),
            filled("a d\nb e\nc f\n"),
            filled("a b\nc d\ne f\n"),
            filled("a b c d\ne f\n"),
            filled("#\n") + &filled("a b c d e f\n"),
            format!("{} {}", cases.len(), filled("a b c d e f ")),
            format!("{}\n{}", cases.len(), filled(COLUMN)),
            write(&cases, "a;b;c\nd;e;f\n", |number| format!("{number},5")),
        ];
        for joint in [",", " ", "\u{a0}", "\u{202f}"] {
            let spaced = ["a b c\nd e f\n", "a b c d e f\n", COLUMN].into_iter().filter(|_| joint != " ");
            for template in spaced.chain(["a;b;c\nd;e;f\n", "a\tb\tc\td\te\tf\n", "a;b;c;d;e;f\n"]) {
                texts.push(write(&cases, template, |number| grouped(number, joint)));
            }
        }
        for text in texts {
            let (given, error) = read(&text);
            prop_assert!(clean.starts_with(&given) && (error.is_some() || given == clean), "{}", text);
        }
    }

    #[test]
    fn the_cut_of_the_blocks_never_matters(
        text in "((-?[0-9]{1,4} ){2}-?[0-9]{1,18}(\n|\r\n|\r| \n\n| ){1,2}){0,20}[-0-9５ ,x\n]{0,9}",
        size in 1..90usize,
    ) {
        transcript(text.as_bytes(), &[size]);
    }

    #[test]
    fn the_scan_hides_no_slip_among_cases_written_alike(
        cases in cases(),
        slips in prop::collection::vec("[-+0 ,;()x５\t\r\n\0]{0,2}", 4),
        place in 0.0..1.0f64,
    ) {
        let rows = ["a b c\r\nd e f\r\n", "a,b,c,d,e,f\n", "(a, b, c)\n(d, e, f)\n", COLUMN];
        // The margin makes one line long enough for repeats.
        for (margin, template) in rows.map(|row| (0, row)).into_iter().chain([(5000, "a b c d e f ")]) {
            let margin = " ".repeat(margin);
            let text = write(&cases, template, |number| number.to_string()).repeat(3);
            let (before, after) = text.split_at((place * text.len() as f64) as usize);
            for slip in &slips {
                transcript(format!("{margin}{before}{slip}{after}x").as_bytes(), &[300]);
                transcript(format!("{margin}{before}{slip}{}", &after[1..]).as_bytes(), &[300]);
            }
        }
    }
}
