//! A program and a judge that misunderstand each other: about where the input is, what comes first
//! in it, or how the answer is handed in.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::files::{self, Place};
use super::outside;
use crate::cases::Framing;
use crate::judge::{Ending, Exam, Verdict, lines};
use crate::submission::{Submission, Trial};
use crate::text::regex;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mismatch {
    WritesOutside {
        line: usize,
        path: String,
    },
    IsRefusedAFile,
    /// Each pair holds the place of the input, and then the place of the output.
    UsesOtherPlaces {
        own: [Place; 2],
        judges: [Place; 2],
    },
    LeavesAFile {
        name: String,
        wanted: Place,
    },
    IgnoresTheCount,
    ExpectsACount,
    ExitCode,
    FloatingPoint,
    Spacing,
    LetterCase,
    NumberAlone,
    ExtraText,
}

/// The first mismatch that an experiment on the program reveals, or else one that its output shows.
pub fn mismatch(submission: &Submission, shown: &Trial) -> Result<Option<Mismatch>> {
    let experiments = [outside::refusal, files::elsewhere, count];
    let found = experiments.iter().find_map(|it| it(submission, shown).transpose()).transpose()?;
    let [sample, _] = submission.simplest()?;
    // NO followed by YES is not a format error: the step that compares roots reports it.
    let goes_on_after_no = shown.printed().starts_with(&["NO", "YES"]) && sample.has_right_word();
    Ok(found.or_else(|| in_output(shown).filter(|_| !goes_on_after_no)))
}

/// Detects a program that fails the sample, but passes it once a leading count of cases is added to
/// the input, or removed from it.
fn count(submission: &Submission, _shown: &Trial) -> Result<Option<Mismatch>> {
    let [sample, _] = submission.simplest()?;
    if sample.has_passed() {
        return Ok(None);
    }
    let (other, mismatch) = match submission.suite.problem.framing {
        Framing::Counted => (Framing::Single, Mismatch::IgnoresTheCount),
        Framing::Single | Framing::UntilEnd => (Framing::Counted, Mismatch::ExpectsACount),
    };
    let exam = Exam { input: other.input(&sample.cases), expected: sample.expected() };
    let run = submission.program.judge(&exam, submission.quick_limits())?;
    Ok(run.has_passed().then_some(mismatch))
}

/// Detects output in the wrong form, whether or not its number is right, and a right answer with a
/// failing exit code.
pub(super) fn in_output(shown: &Trial) -> Option<Mismatch> {
    let expected = shown.expected();
    // On Windows a crash is an exit code too, but a far larger one.
    if matches!(shown.ending, Ending::Exited(1..256)) && shown.stderr.is_empty() {
        return (shown.printed() == lines(&expected)).then_some(Mismatch::ExitCode);
    }
    if shown.verdict != Verdict::WrongAnswer {
        return None;
    }
    if is_in_floating_point(shown) {
        return Some(Mismatch::FloatingPoint);
    }
    let word = regex!(r"-?\d+(\.\d+)?(e[+-]?\d+)?|[A-Za-z]+");
    let mut words = word.find_iter(&shown.stdout).map(|found| found.as_str());
    let is_among = |wanted: &str| words.any(|word| word.eq_ignore_ascii_case(wanted));
    let begins_with_number = shown.printed().first().is_some_and(|it| it.parse::<i64>().is_ok());
    let is_only_an_answer = regex!(r"(?i)^\s*(yes\s*-?\d+|no)\s*$").is_match(&shown.stdout);
    let is_well_spaced = match shown.printed()[..] {
        ["YES", number] => !number.contains(char::is_whitespace),
        ref lines => lines == ["NO"],
    };
    if shown.cases.len() > 1 {
        None
    } else if is_only_an_answer && shown.stdout.contains(char::is_lowercase) {
        Some(Mismatch::LetterCase)
    } else if is_only_an_answer {
        (!is_well_spaced).then_some(Mismatch::Spacing)
    } else if begins_with_number && !shown.stdout.contains(char::is_alphabetic) {
        Some(Mismatch::NumberAlone)
    } else {
        expected.split_whitespace().all(is_among).then_some(Mismatch::ExtraText)
    }
}

/// The right number as `2.0`, or rounded to the six digits that `cout` prints of a float.
fn is_in_floating_point(shown: &Trial) -> bool {
    let (["YES", number], Some(right)) = (&shown.printed()[..], shown.cases[0].distance()) else {
        return false;
    };
    let is_near = |x: f64| x.is_finite() && (x - right.to_f64().value()).abs() <= x * 1e-5;
    number.contains(['.', 'e', 'E']) && number.parse().is_ok_and(is_near)
}
