//! Each mistake of `solutions/suspect.rs`, with what `trihop test` must make of it.

use std::ops::RangeInclusive;

use crate::{printed, test_suspect};

pub struct Mistake {
    pub name: &'static str,
    verdict: &'static str,
    /// Empty if no cause may be named.
    cause: &'static str,
    /// Where the largest coordinate of the shrunk case lies.
    size: RangeInclusive<u64>,
}

const WRONG: &str = "Wrong answer";
const SLOW: &str = "Time limit";
const DEEP: &str = "only past some depth";

const fn logic(name: &'static str, cause: &'static str) -> Mistake {
    Mistake { name, verdict: WRONG, cause, size: 1..=10 }
}

pub const MISTAKES: [Mistake; 35] = [
    logic("no-sort", "once the input is sorted"),
    logic("sorts-start-only", "once the input is sorted"),
    logic("sorts-two", "once the input is sorted"),
    logic("root-as-meeting", "sum of the depths"),
    logic("root-gaps-only", "centres differ"),
    logic("root-lattice-only", "centres differ"),
    logic("root-left-only", "centres differ"),
    logic("root-right-only", "centres differ"),
    logic("root-middle-only", "gcds of the gaps differ"),
    logic("root-sum-only", "gcds of the gaps differ"),
    logic("lower-case", "letter case"),
    logic("one-line", "spacing"),
    logic("long-batch", ""),
    logic("overshoots", ""),
    logic("no-swap", "sum of the depths"),
    logic("no-for-equal", ""),
    logic("search-from-one", ""),
    logic("not-doubled", ""),
    logic("meets-on-left-piece", ""),
    logic("meets-on-middle-piece", ""),
    logic("meets-on-span", ""),
    Mistake { name: "drops-signs", verdict: "Runtime error", cause: "", size: 1..=1 },
    logic("silent", ""),
    logic("garbage", ""),
    Mistake {
        name: "32-bit",
        verdict: WRONG,
        cause: "modulo 2^32",
        size: 715_827_883..=1_000_000_000,
    },
    Mistake {
        name: "small-infinity",
        verdict: WRONG,
        cause: DEEP,
        size: 500_000_001..=500_000_003,
    },
    Mistake { name: "hex-infinity", verdict: WRONG, cause: DEEP, size: 530_554_784..=530_554_786 },
    Mistake { name: "narrow-search", verdict: WRONG, cause: DEEP, size: 1 << 19..=1 << 22 },
    Mistake { name: "thirty-runs", verdict: WRONG, cause: DEEP, size: 1_000_000..=10_000_000 },
    Mistake { name: "float-division", verdict: WRONG, cause: "", size: 1 << 22..=1 << 29 },
    Mistake { name: "far-left", verdict: WRONG, cause: "", size: 301..=302 },
    Mistake { name: "exponent", verdict: WRONG, cause: "", size: 333_334..=1_000_002 },
    Mistake { name: "crashes", verdict: "Runtime error", cause: "", size: 1..=1 },
    Mistake { name: "exits-with-one", verdict: "Runtime error", cause: "", size: 1..=1 },
    Mistake { name: "floods", verdict: "Output limit", cause: "", size: 1..=1 },
];

/// These cost real seconds, so each is a test of its own.
pub const SLOW_MISTAKES: [Mistake; 3] = [
    Mistake { name: "hangs", verdict: SLOW, cause: "", size: 1..=1 },
    Mistake { name: "one-at-a-time", verdict: SLOW, cause: DEEP, size: 1000..=1_000_000_000 },
    Mistake { name: "batches-left-only", verdict: SLOW, cause: DEEP, size: 1000..=1_000_000_000 },
];

fn check(flags: &str, Mistake { name, verdict, cause, size }: &Mistake) {
    let report = printed(&mut test_suspect(flags, name), 1);
    let input = report
        .lines()
        .skip_while(|line| *line != "Input")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let numbers: Vec<i64> =
        input.flat_map(str::split_whitespace).map(|word| word.parse().unwrap()).collect();
    let largest = numbers.iter().map(|number| number.unsigned_abs()).max().unwrap();
    let named =
        if cause.is_empty() { !report.contains("Likely cause") } else { report.contains(cause) };
    let shrunk = numbers.len() == 6 && size.contains(&largest);
    assert!(report.starts_with(verdict) && named && shrunk, "{name} {flags}:\n{report}");
}

#[test]
fn each_is_caught_shrunk_and_named() {
    MISTAKES.iter().for_each(|mistake| check("--time-limit 30", mistake));
}

#[test]
fn each_is_caught_among_many_cases() {
    MISTAKES.iter().for_each(|mistake| check("--multi --time-limit 30", mistake));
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
