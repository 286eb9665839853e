//! Each mistake of `ui/suspect.rs`, with what `trihop test` must make of it.

use std::ops::RangeInclusive;

use crate::{printed, test_suspect};

pub struct Mistake {
    pub name: &'static str,
    verdict: &'static str,
    /// Words of its cause or pattern.
    says: &'static str,
    /// Where the largest coordinate of the shrunk case lies.
    size: RangeInclusive<u64>,
}

const WRONG: &str = "Wrong answer";
const CRASH: &str = "Runtime error";
const SLOW: &str = "Time limit";
const UNKNOWN: &str = "No cause and no pattern";

const fn logic(name: &'static str, says: &'static str) -> Mistake {
    Mistake { name, verdict: WRONG, says, size: 1..=10 }
}

const fn large(name: &'static str, says: &'static str, size: RangeInclusive<u64>) -> Mistake {
    Mistake { name, verdict: WRONG, says, size }
}

pub const MISTAKES: [Mistake; 39] = [
    logic("no-sort", "once the input is sorted"),
    logic("sorts-start-only", "once the input is sorted"),
    logic("sorts-two", "once the input is sorted"),
    logic("root-as-meeting", "sum of the depths"),
    logic("root-gaps-only", "though the roots differ"),
    logic("root-lattice-only", "though the roots differ"),
    logic("root-left-only", "though the roots differ"),
    logic("root-right-only", "though the roots differ"),
    logic("root-middle-only", "though the roots differ"),
    logic("root-sum-only", "though the roots differ"),
    logic("root-at-zero", "a piece of the root is at 0"),
    logic("root-absolute", "though the roots differ"),
    logic("root-left-at-zero", "a piece of the root is at 0"),
    logic("lower-case", "letter case"),
    logic("one-line", "spacing"),
    logic("long-batch", "the meeting point is the root"),
    logic("overshoots", "It fails only when"),
    logic("no-swap", "the goal is deeper than the start"),
    logic("no-for-equal", "It fails when the start and the goal are the same."),
    logic("search-from-one", "It fails when one position is the other or its ancestor."),
    logic("not-doubled", "It fails when both positions must climb to meet."),
    logic("meets-on-left-piece", "both positions must climb to meet"),
    logic("meets-on-middle-piece", "only when the meeting point is the root"),
    logic("meets-on-span", "both positions must climb to meet"),
    Mistake { name: "drops-signs", verdict: CRASH, says: "positive coordinates", size: 1..=1 },
    logic("silent", "never reads its input"),
    logic("marked", "among extra text"),
    logic("garbage", "among extra text"),
    large("32-bit", "modulo 2^32", 715_827_883..=1_000_000_000),
    large("small-infinity", "cap of 1000000000 ", 500_000_001..=500_000_003),
    large("hex-infinity", "cap of 1061109567 (0x3f3f3f3f)", 530_554_784..=530_554_786),
    large("narrow-search", "cap of 1048576 (1<<20)", 1 << 19..=1 << 22),
    large("forty-two-runs", UNKNOWN, 900_000_000..=1_000_000_000),
    large("float-division", UNKNOWN, 1 << 22..=1 << 29),
    large("far-left", UNKNOWN, 301..=400),
    large("exponent", "floating point", 333_334..=1_000_002),
    Mistake { name: "crashes", verdict: CRASH, says: "small cases tried", size: 1..=1 },
    Mistake { name: "exits-with-one", verdict: CRASH, says: "return 0", size: 1..=1 },
    Mistake { name: "floods", verdict: "Output limit", says: "small cases tried", size: 1..=1 },
];

/// These cost real seconds, so each is a test of its own. No machine is slow on a smaller case.
pub const SLOW_MISTAKES: [Mistake; 3] = [
    Mistake { name: "hangs", verdict: SLOW, says: "a hang or a slow start", size: 1..=1 },
    Mistake { name: "one-at-a-time", verdict: SLOW, says: DEEP, size: 5_000_000..=1_000_000_000 },
    Mistake {
        name: "batches-left-only",
        verdict: SLOW,
        says: DEEP,
        size: 5_000_000..=1_000_000_000,
    },
];
const DEEP: &str = "grows with the depth";

fn check(flags: &str, Mistake { name, verdict, says, size }: &Mistake) -> String {
    let report = printed(&mut test_suspect(flags, name), 1);
    let input = report
        .lines()
        .skip_while(|line| !line.starts_with("Input"))
        .skip(1)
        .take_while(|line| !line.is_empty());
    let numbers: Vec<i64> =
        input.flat_map(str::split_whitespace).map(|word| word.parse().unwrap()).collect();
    let largest = numbers.iter().map(|number| number.unsigned_abs()).max().unwrap();
    let named = report.contains(says);
    let shrunk = numbers.len() == 6 && size.contains(&largest);
    assert!(report.starts_with(verdict) && named && shrunk, "{name} {flags}:\n{report}");
    format!("==== {name}\n{report}")
}

#[test]
fn each_is_caught_shrunk_and_named() {
    // These parts depend on the machine: on its speed, its signals and its process numbers.
    let is_steady = |part: &&str| {
        !["Score", "Ended with", "Standard error"].iter().any(|label| part.starts_with(label))
    };
    let reports: String = MISTAKES.iter().map(|mistake| check("", mistake)).collect();
    let parts: Vec<_> = reports.split("\n\n").filter(is_steady).collect();
    insta::assert_snapshot!(parts.join("\n\n"));
}

#[test]
fn each_is_caught_among_many_cases() {
    MISTAKES.iter().for_each(|mistake| drop(check("--multi", mistake)));
}

#[test]
fn hanging() {
    check("--time-limit 0.2", &SLOW_MISTAKES[0]);
}

#[test]
fn jumping_one_at_a_time() {
    check("", &SLOW_MISTAKES[1]);
}

#[test]
fn batching_one_side() {
    check("", &SLOW_MISTAKES[2]);
}
