//! The diagnosis of programs that are only tables of runs, and so need no compiler.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use trihop::IBig;

use super::{
    Blame, Circumstance, Hint, Manner, Mismatch, Steps, Symptom, debugging, failure, format,
};
use crate::cases::{Case, Step};
use crate::judge::{Ending, Excess, Run, Verdict};
use crate::problem::Problem;
use crate::submission::{Patience, Runs, Suite, Trial, first_failure};

const CRASH: &str = "crash";
const HANG: &str = "hang";

/// A stand-in for a program. The function gives its output for each case, or `CRASH` or `HANG`.
struct Table<F>(Suite, F);

impl<F: Fn(&Case, Patience) -> String + Sync> Runs for Table<F> {
    fn suite(&self) -> &Suite {
        &self.0
    }

    fn trial(&self, cases: &[Case], patience: Patience) -> Result<Trial> {
        Ok(trial(&cases[0], &self.1(&cases[0], patience)))
    }
}

fn trial(case: &Case, printed: &str) -> Trial {
    let ending = match printed {
        CRASH => Ending::Exited(1),
        HANG => Ending::Exceeded(Excess::Time),
        _ => Ending::Exited(0),
    };
    let run = Run::unmeasured(ending, printed.to_owned(), &case.answer());
    let cpu_time = Duration::from_millis(if run.verdict == Verdict::TimeLimit { 100 } else { 1 });
    Trial { cases: vec![case.clone()], run: Arc::new(Run { cpu_time, ..run }) }
}

fn diagnosed(
    earlier: Option<Trial>,
    program: impl Fn(&Case) -> String + Sync,
) -> Option<(Trial, Blame)> {
    let table = Table(Suite::new(Problem::usual(), Vec::new(), None, false), |case: &Case, _| {
        program(case)
    });
    failure(&table, earlier, || first_failure(&table, table.0.extras(), &|_| {})).unwrap()
}

fn steps_of(program: impl Fn(&Case) -> String + Sync) -> Steps {
    let Some((_, Blame::Method(steps))) = diagnosed(None, program) else {
        panic!("no step is blamed")
    };
    steps
}

/// A program that prints `printed` for the cases where `is_spoilt` holds, and is right otherwise.
fn spoilt(
    is_spoilt: impl Fn(&Case) -> bool + Sync,
    printed: &str,
) -> impl Fn(&Case) -> String + Sync {
    move |case| if is_spoilt(case) { printed.to_owned() } else { case.answer() }
}

fn through_the_root(case: &Case) -> String {
    if case.is_reachable() { format!("YES\n{}", case.total_depth()) } else { case.answer() }
}

#[test]
fn a_right_program_has_no_failure() {
    assert!(diagnosed(None, Case::answer).is_none());
}

#[test]
fn without_a_contrast_no_step_is_blamed() {
    let manners = [
        ("", Manner::PrintsNothing),
        ("YES\n1", Manner::PrintsTheSame),
        ("NO", Manner::PrintsTheSame),
        (CRASH, Manner::Crashes),
        (HANG, Manner::NeverEnds),
    ];
    for (printed, manner) in manners {
        let (shown, blame) = diagnosed(None, |_| printed.to_owned()).unwrap();
        assert!(
            matches!(blame, Blame::Nothing(found) if found == manner) && !shown.has_passed(),
            "{manner:?}"
        );
    }
    let (_, blame) = diagnosed(None, |case| case.to_string()).unwrap();
    assert!(matches!(blame, Blame::Nothing(Manner::FailsVariously)));
}

#[test]
fn a_word_that_is_always_printed_earns_no_tick() {
    let guesses = steps_of(|case| format!("YES\n{}", case.magnitude()));
    assert_eq!((guesses.passed, guesses.failed[0].step), (vec![], Step::Compare));
    let never_compares = steps_of(spoilt(|case| !case.is_reachable(), "YES\n0"));
    assert_eq!(never_compares.passed, [Step::Root]);
}

#[test]
fn what_the_failures_share_is_found() {
    let finding = &steps_of(spoilt(|case| !case.depths().is_sorted(), "NO")).failed[0];
    assert_eq!(finding.circumstance, Some(Circumstance::StartIsDeeper));
    assert_eq!(finding.symptom, Some(Symptom::SaysNo));
    assert_eq!(steps_of(through_the_root).failed[0].symptom, Some(Symptom::SumOfDepths));
}

#[test]
fn a_mistake_that_only_larger_coordinates_reach_is_not_one_of_size() {
    let is_beyond = |case: &Case| case.magnitude() > 10_000.into();
    let two_methods =
        steps_of(|case| if is_beyond(case) { through_the_root(case) } else { case.answer() });
    let finding = &two_methods.failed[0];
    assert!(
        finding.is_enlarged
            && finding.step == Step::Meeting
            && !two_methods.passed.contains(&Step::Meeting)
    );

    let finding = &steps_of(spoilt(is_beyond, "NO")).failed[0];
    assert_eq!((finding.step, finding.hint()), (Step::Large, Hint::RangeOfItsOwn));
    assert!(finding.last_right.as_ref().is_some_and(|case| case.magnitude() > 9_900.into()));
}

#[test]
fn the_hint_for_a_hang_fits_its_case() {
    let kinds = [
        (Step::Depth, Hint::ManyJumpsAtOnce),
        (Step::Part, Hint::LevelAtOnce),
        (Step::Meeting, Hint::HalveTheSearch),
    ];
    for (kind, hint) in kinds {
        let is_slow = |case: &Case| Step::needed_by(case) == kind && case.walk() > IBig::from(1000);
        assert_eq!(steps_of(spoilt(is_slow, HANG)).failed[0].hint(), hint);
    }
}

#[test]
fn negative_numbers_are_blamed_only_for_a_case_that_has_one() {
    let has_pieces =
        |pieces: [i64; 3]| move |case: &Case| case.positions[0].pieces() == &pieces.map(IBig::from);
    for (pieces, step) in [([0, 1, 2], Step::Compare), ([-3, -1, 1], Step::Negative)] {
        let is_spoilt = |case: &Case| has_pieces(pieces)(case) && !case.is_reachable();
        let shown = trial(&Case::of([pieces, [2, 3, 4]]), "YES\n0");
        let Some((_, Blame::Method(steps))) = diagnosed(Some(shown), spoilt(is_spoilt, "YES\n0"))
        else {
            panic!()
        };
        assert_eq!(steps.failed[0].step, step);
    }
}

#[test]
fn a_failure_that_a_sure_run_contradicts_is_not_shown() {
    let is_confirmed = std::sync::atomic::AtomicBool::new(false);
    let slow_to_say_no = |case: &Case, patience| {
        let is_sure = patience == Patience::Thorough;
        let was_sure = is_confirmed.fetch_or(is_sure, std::sync::atomic::Ordering::Relaxed);
        if is_sure || was_sure || case.is_reachable() { case.answer() } else { HANG.to_owned() }
    };
    let table = Table(Suite::new(Problem::usual(), Vec::new(), None, false), slow_to_say_no);
    assert!(failure(&table, None, || Ok(None)).unwrap().is_none());
}

#[test]
fn an_earlier_case_that_still_fails_is_shown_again_even_among_debug_lines() {
    let case = Case::of([[1, 4, 5], [1, 3, 4]]);
    let earlier = trial(&case, &through_the_root(&case));
    assert_ne!(diagnosed(None, through_the_root).unwrap().0.cases, earlier.cases);
    assert_eq!(diagnosed(Some(earlier.clone()), through_the_root).unwrap().0.cases, earlier.cases);

    let is_wrong =
        |printed| debugging::is_wrong_among_debug_lines(&trial(&Case::sample(), printed));
    assert_eq!(
        ["d=1\nYES\n3\n", "7\nYES\nk=0\n2\n", "YES\n3\n", "1 2 NO\n"].map(is_wrong),
        [true, false, false, true]
    );
}

#[test]
fn an_answer_that_is_handed_in_wrongly_is_a_mismatch() {
    use Mismatch::{ExtraText, FloatingPoint, LetterCase, NumberAlone, Spacing};
    let outputs = ["YES 2", "Yes\n2", "YES\n2.0", "2", "d=1\nYES\n2", "YES\n3"];
    assert_eq!(
        outputs.map(|printed| format::in_output(&trial(&Case::sample(), printed))),
        [
            Some(Spacing),
            Some(LetterCase),
            Some(FloatingPoint),
            Some(NumberAlone),
            Some(ExtraText),
            None
        ]
    );
    // A wrong number must not hide the form, or every step would seem to fail.
    assert_eq!(
        ["YES 3", "YES3", "\nYES\n3", "Yes\n3", "no", "NO"]
            .map(|printed| format::in_output(&trial(&Case::sample(), printed))),
        [Some(Spacing), Some(Spacing), Some(Spacing), Some(LetterCase), Some(LetterCase), None]
    );
}
