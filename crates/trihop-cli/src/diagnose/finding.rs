//! A step that fails: the case to show for it, and what its failures have in common.

use anyhow::Result;
use dashu_int::ops::Abs;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use trihop::IBig;

use super::blame::Group;
use crate::cases::{Case, MODEST, SORTED, Step};
use crate::judge::Verdict;
use crate::submission::{Patience, Runs, Trial};

/// Fewer cases than this may be alike by chance.
const LEAST_ALIKE: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Finding {
    pub step: Step,
    pub shown: Trial,
    /// The same shape of case in the largest size that was seen to pass.
    pub last_right: Option<Case>,
    pub symptom: Option<Symptom>,
    pub circumstance: Option<Circumstance>,
    /// How many of the step's runs failed, and how many passed. Runs that had to be stopped are in
    /// neither count.
    pub wrong: usize,
    pub right: usize,
    /// Whether the step's cases pass as they are, and fail on larger coordinates.
    pub is_enlarged: bool,
}

/// What every failure does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Symptom {
    Crashes,
    SaysNo,
    SaysYes,
    SumOfDepths,
    DifferenceOfDepths,
    /// The program's answer minus the right answer.
    OffBy(IBig),
    TooMany,
    TooFew,
}

/// What holds of every case that fails, and of none that passes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, VariantArray)]
pub enum Circumstance {
    StartIsUnsorted,
    GoalIsUnsorted,
    Identical,
    StartIsDeeper,
    GoalIsDeeper,
    EquallyDeep,
    UnequallyDeep,
    MeetAtTheRoot,
    MeetBelowTheRoot,
}

impl Finding {
    /// The group must have a failure. The one shown is `preferred` if that failed. Otherwise a
    /// wrong answer is chosen over a crash, and a crash over a hang. Among equals, identical
    /// positions come last, since they tempt the student to add a special case and teach nothing.
    pub(super) fn of(
        Group { step, passed, failures, .. }: &Group,
        preferred: Option<&[Case]>,
    ) -> Self {
        let rank = |trial: &&Trial| {
            let (is_preferred, is_wrong) =
                (preferred == Some(&trial.cases), trial.verdict == Verdict::WrongAnswer);
            (!is_preferred, trial.was_stopped(), !is_wrong, trial.culprit().is_identical())
        };
        let shown = failures.iter().min_by_key(rank).expect("a failure").clone();
        let is_shared = |one: &Symptom| failures.iter().all(|it| symptoms(it).contains(one));
        let symptom =
            symptoms(&shown).into_iter().find(is_shared).filter(|_| failures.len() >= LEAST_ALIKE);
        let divides = |one: &Circumstance| {
            let holds = |trial: &Trial| matches!(&trial.cases[..], [case] if one.holds_of(case));
            failures.len().min(passed.len()) >= LEAST_ALIKE
                && failures.iter().all(holds)
                && !passed.iter().any(holds)
        };
        let circumstance = Circumstance::VARIANTS.iter().copied().find(divides);
        let wrong = failures.iter().filter(|trial| !trial.was_stopped()).count();
        Self { symptom, circumstance, wrong, right: passed.len(), ..Self::rare(*step, shown) }
    }

    /// The finding for a failure that was found outside the steps' own cases, and that has already
    /// been shrunk as far as it goes.
    pub(super) fn alone(runs: &dyn Runs, shown: Trial) -> Result<Self> {
        Self::like(runs, Step::of(&shown.cases), shown)
    }

    /// The finding for a single failure whose case looks like one of `step`. If the case passes
    /// once it is moved to positive coordinates, `Negative` is blamed instead.
    pub(super) fn like(runs: &dyn Runs, step: Step, shown: Trial) -> Result<Self> {
        let case = &shown.cases[0];
        let positive = case.shifted(&(1 - case.extent()[0]));
        let is_the_sign = step <= Step::Meeting
            && case.is_negative()
            && positive.magnitude() <= runs.suite().problem.limit().min(MODEST.into())
            && runs.trial(&[positive], Patience::Quick)?.has_passed();
        Ok(Self::rare(if is_the_sign { Step::Negative } else { step }, shown))
    }

    fn rare(step: Step, shown: Trial) -> Self {
        let (last_right, symptom, circumstance, wrong, right, is_enlarged) = Default::default();
        Self { step, shown, last_right, symptom, circumstance, wrong, right, is_enlarged }
    }

    /// Replaces the failure that is shown. The symptom is dropped if the new failure lacks it,
    /// since it must be true of every failure.
    pub(super) fn show(&mut self, trial: Trial) {
        self.symptom.take_if(|symptom| !symptoms(&trial).contains(symptom));
        self.shown = trial;
    }
}

impl Circumstance {
    fn holds_of(self, case: &Case) -> bool {
        let [start, goal] = case.depths();
        let meets_at_the_root = case.meeting_point().map(|point| point.parent().is_none());
        match self {
            Self::StartIsUnsorted => case.orders[0] != SORTED,
            Self::GoalIsUnsorted => case.orders[1] != SORTED,
            Self::Identical => case.is_identical(),
            Self::StartIsDeeper => start > goal,
            Self::GoalIsDeeper => start < goal,
            Self::EquallyDeep => start == goal,
            Self::UnequallyDeep => start != goal,
            Self::MeetAtTheRoot => meets_at_the_root == Some(true),
            Self::MeetBelowTheRoot => meets_at_the_root == Some(false),
        }
    }
}

/// Every symptom that this failure has, the most informative first.
fn symptoms(trial: &Trial) -> Vec<Symptom> {
    let [case] = &trial.cases[..] else { return Vec::new() };
    let [one, other] = case.depths();
    let possible = match (trial.verdict, trial.claimed_jumps(), case.distance()) {
        (Verdict::RuntimeError, ..) => vec![(true, Symptom::Crashes)],
        (Verdict::WrongAnswer, Some(claimed), Some(right)) => vec![
            (claimed == &one + &other, Symptom::SumOfDepths),
            (claimed == (one - other).abs(), Symptom::DifferenceOfDepths),
            (claimed != right, Symptom::OffBy(&claimed - &right)),
            (claimed > right, Symptom::TooMany),
            (claimed < right, Symptom::TooFew),
        ],
        (Verdict::WrongAnswer, Some(_), None) => vec![(true, Symptom::SaysYes)],
        (Verdict::WrongAnswer, None, _) => vec![(trial.denies_the_route(), Symptom::SaysNo)],
        _ => Vec::new(),
    };
    possible.into_iter().filter_map(|(holds, symptom)| holds.then_some(symptom)).collect()
}
