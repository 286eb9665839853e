//! Which question a coach would ask about a step that fails.

use trihop::IBig;

use super::finding::{Finding, Symptom};
use crate::cases::{Case, LEAST_OVERFLOW, Step};

/// A failure on a path with more runs than this suggests that the array of runs is too short,
/// rather than that the count of jumps is too large.
const MANY_RUNS: usize = 8;
/// A program that wrongly says NO to a route shorter than this probably does a bounded search
/// instead of climbing.
const BEYOND_SEARCH: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    StopAtTheRoot,
    FindTheRoot,
    EndlessSearch,
    GoesOnAfterNo,
    InventedJumps,
    WhatIsCompared,
    CompareAllPieces,
    CountTheDepth,
    StopWithinARun,
    NoFurtherJumps,
    MeetBelowTheRoot,
    ClimbOnTogether,
    SearchMustEnd,
    NoJumpsAtAll,
    CountBothClimbs,
    SortThePieces,
    MinusSigns,
    SeveralCases,
    TooManyPositions,
    RangeOfItsOwn,
    NarrowType,
    ManyJumpsAtOnce,
    LevelAtOnce,
    HalveTheSearch,
    RoomForRuns(usize),
    GivesUp,
    SmallInfinity,
}

impl Finding {
    pub fn hint(&self) -> Hint {
        match self.step {
            Step::Large | Step::Long => self.hint_on_size(),
            _ => self.hint_on_method(),
        }
    }

    /// The largest case of the same shape that passes. It is left out if it has many runs, since
    /// the trouble is then the number of runs, and its size would mislead.
    pub fn telling_last_right(&self) -> Option<&Case> {
        self.last_right.as_ref().filter(|case| most_runs(case) <= MANY_RUNS)
    }

    fn hint_on_method(&self) -> Hint {
        let Self { step, shown, symptom, right, .. } = self;
        let case = shown.culprit();
        let invents_jumps =
            case.total_depth().is_zero() && shown.claimed_jumps() > Some(IBig::ZERO);
        let meets_once_level = case.meeting_point().is_some_and(|it| case.positions.contains(&it));
        let is_one_round_over = *symptom == Some(Symptom::OffBy(2.into()))
            && meets_once_level
            && (*right == 0 || *step == Step::Meeting);
        match (step, symptom) {
            (Step::Depth | Step::Part | Step::Meeting, _) if is_one_round_over => {
                Hint::NoFurtherJumps
            }
            (Step::Root, _) if !shown.ending.is_success() => Hint::StopAtTheRoot,
            (Step::Root, _) => Hint::FindTheRoot,
            (Step::Compare, _) if case.is_reachable() => Hint::WhatIsCompared,
            (Step::Compare, _) if shown.printed().starts_with(&["NO"]) => Hint::GoesOnAfterNo,
            (Step::Compare, _) if shown.is_costly() => Hint::EndlessSearch,
            (Step::Compare, _) if invents_jumps => Hint::InventedJumps,
            (Step::Compare, _) => Hint::CompareAllPieces,
            (Step::Depth, _) => Hint::CountTheDepth,
            (Step::Part, _) => Hint::StopWithinARun,
            (Step::Meeting, Some(Symptom::SumOfDepths)) => Hint::MeetBelowTheRoot,
            (Step::Meeting, Some(Symptom::DifferenceOfDepths)) => Hint::ClimbOnTogether,
            (Step::Meeting, _) if shown.was_stopped() => Hint::SearchMustEnd,
            (Step::Meeting, _) if case.is_identical() => Hint::NoJumpsAtAll,
            (Step::Meeting, _) => Hint::CountBothClimbs,
            (Step::Unsorted, _) => Hint::SortThePieces,
            (Step::Negative, _) => Hint::MinusSigns,
            _ => Hint::SeveralCases,
        }
    }

    fn hint_on_size(&self) -> Hint {
        let (shown, case) = (&self.shown, self.shown.culprit());
        let is_near = case.distance() < Some(BEYOND_SEARCH.into());
        match (self.step, Step::needed_by(case)) {
            (Step::Large, _) if shown.is_costly() => Hint::TooManyPositions,
            (Step::Large, _) if case.magnitude() < LEAST_OVERFLOW.into() => Hint::RangeOfItsOwn,
            (Step::Large, _) => Hint::NarrowType,
            (_, Step::Meeting) if shown.is_costly() => Hint::HalveTheSearch,
            (_, Step::Part) if shown.is_costly() => Hint::LevelAtOnce,
            _ if shown.is_costly() => Hint::ManyJumpsAtOnce,
            _ if most_runs(case) > MANY_RUNS => Hint::RoomForRuns(most_runs(case)),
            _ if shown.denies_the_route() && is_near => Hint::GivesUp,
            _ => Hint::SmallInfinity,
        }
    }
}

fn most_runs(case: &Case) -> usize {
    case.positions.iter().map(|it| it.path().runs().count()).max().unwrap_or(0)
}
