//! Each mistake of `ui/suspect.rs`, with the step that `trihop test` must name for it.

use crate::{printed, test_suspect};

/// A program that fails every case in the same way shows nothing about any step.
const NO_STEP: &str = "";
const FORMAT: &str = "Reading and printing";
const ROOT: &str = "Climbing to the root";
const COMPARING: &str = "Comparing roots";
const PART: &str = "Climbing part of the way";
const MEETING: &str = "The meeting point";
const UNSORTED: &str = "Unsorted input";
const NEGATIVE: &str = "Negative numbers";
const LARGE: &str = "Large numbers";
const LONG: &str = "Long climbs";

/// Its name, its step, and other words of its report.
pub type Mistake = (&'static str, &'static str, &'static str);

pub const MISTAKES: [Mistake; 39] = [
    ("no-sort", UNSORTED, ""),
    ("sorts-start-only", UNSORTED, ""),
    ("sorts-two", UNSORTED, ""),
    ("root-as-meeting", MEETING, "always with the sum of the depths"),
    ("root-gaps-only", COMPARING, "always by printing YES"),
    ("root-lattice-only", COMPARING, ""),
    ("root-left-only", COMPARING, ""),
    ("root-right-only", COMPARING, ""),
    ("root-middle-only", COMPARING, ""),
    ("root-sum-only", COMPARING, ""),
    ("root-at-zero", NEGATIVE, "treat 0 as a special value"),
    ("root-absolute", NEGATIVE, "wrong on a rare case"),
    ("root-left-at-zero", NEGATIVE, "wrong on a rare case"),
    ("lower-case", FORMAT, "letter case"),
    ("one-line", FORMAT, "spacing"),
    ("long-batch", ROOT, ""),
    ("overshoots", PART, ""),
    ("no-swap", PART, ""),
    ("no-for-equal", MEETING, "always by printing NO"),
    ("search-from-one", MEETING, "always by 2 too many"),
    ("not-doubled", MEETING, "always with too few jumps"),
    ("meets-on-left-piece", MEETING, ""),
    ("meets-on-middle-piece", MEETING, ""),
    ("meets-on-span", MEETING, ""),
    ("drops-signs", NEGATIVE, ""),
    ("silent", NO_STEP, "never reads its input"),
    ("marked", FORMAT, "among extra text"),
    ("garbage", FORMAT, "among extra text"),
    ("32-bit", LONG, "a multiple of 2^32"),
    ("small-infinity", LONG, "with a depth of 1000000000."),
    ("hex-infinity", LONG, "with a depth of 10611095"),
    ("narrow-search", LONG, "with a depth of 104857"),
    ("forty-two-runs", LONG, "has 43 runs"),
    ("float-division", LARGE, ""),
    ("far-left", LARGE, "within ±300"),
    ("exponent", FORMAT, "floating point"),
    ("crashes", NO_STEP, "never reads its input"),
    ("exits-with-one", FORMAT, "return 0"),
    ("floods", NO_STEP, "Output limit exceeded"),
];

/// These cost real seconds. No machine is slow on a small case.
pub const SLOW_MISTAKES: [Mistake; 3] = [
    ("hangs", NO_STEP, "It waits"),
    ("one-at-a-time", LONG, "How many of those jumps can you make at once?"),
    ("batches-left-only", LONG, "runs out of time"),
];

/// What is wrong with the report, if anything.
fn flaw(flags: &str, (name, step, words): &Mistake) -> Option<String> {
    let report = printed(&mut test_suspect(&format!("--subtask 1e9:2:100 {flags}"), name), 1);
    let text = report.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_placed = match text.split_once("× ") {
        Some((_, rest)) => {
            *step != NO_STEP && rest.starts_with(step) && rest.contains("trihop play --step")
        }
        None => *step == NO_STEP,
    };
    let fits = report.lines().count() < 24;
    let has_all = text.contains(words) && text.contains("Score: ");
    (!(is_placed && has_all && fits)).then(|| format!("==== {name}\n{report}"))
}

fn check(flags: &str, mistakes: impl Iterator<Item = &'static Mistake>) {
    let flaws: String = mistakes.filter_map(|mistake| flaw(flags, mistake)).collect();
    assert!(flaws.is_empty(), "{flaws}");
}

#[test]
fn each_is_placed_at_its_step() {
    check("", MISTAKES.iter());
}

#[test]
fn the_steps_are_the_same_among_many_cases() {
    check("--multi", MISTAKES.iter().step_by(5));
}

#[test]
fn a_slow_program_gets_its_step_and_its_score() {
    check("--time-limit 0.2", SLOW_MISTAKES.iter());
}
