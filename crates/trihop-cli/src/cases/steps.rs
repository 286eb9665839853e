//! The steps that every solution takes, each with cases that need only it and the steps before it.

use serde::{Deserialize, Serialize};
use trihop::IBig;

use super::case::{Case, Framing, MODEST, ORDERS, Order, SORTED};
use super::extremes::{large, long};
use super::kinds::SMALLEST_OF_EACH_KIND;
use super::small::SMALL;

/// A later step reuses about this many of the basic steps' cases.
const REUSED: usize = 12;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantArray,
)]
pub enum Step {
    /// It has no cases of its own, since every case needs it.
    Io,
    Root,
    Compare,
    Depth,
    Part,
    Meeting,
    Unsorted,
    Negative,
    Large,
    Long,
    Several,
}

impl Step {
    /// The steps of the method itself. Their cases are sorted, positive and small.
    pub const BASIC: [Self; 5] =
        [Self::Root, Self::Compare, Self::Depth, Self::Part, Self::Meeting];

    /// The steps after the basic ones. Their cases are varied or enlarged versions of the basic
    /// kinds, so each step can reveal a second, separate mistake.
    pub fn later(framing: Framing) -> impl Iterator<Item = Self> {
        let several = (framing != Framing::Single).then_some(Self::Several);
        [Self::Unsorted, Self::Negative, Self::Large, Self::Long].into_iter().chain(several)
    }

    /// Whether only YES or NO is judged, and not the number.
    pub fn is_lenient(self) -> bool {
        self == Self::Root
    }

    /// The last basic step that a case needs, by how its positions are related.
    pub fn needed_by(case: &Case) -> Self {
        match case.meeting_point() {
            None => Self::Compare,
            Some(point) if case.is_identical() || !case.positions.contains(&point) => Self::Meeting,
            Some(point) if point.parent().is_none() => Self::Depth,
            Some(_) => Self::Part,
        }
    }

    /// The step to blame for a failure on these cases, assuming that they have been shrunk as far
    /// as they go, so that whatever is still unusual about them matters.
    pub fn of(cases: &[Case]) -> Self {
        match cases {
            [case] if case.depths().iter().any(|depth| *depth > MODEST.into()) => Self::Long,
            [case] if case.orders != [SORTED; 2] => Self::Unsorted,
            [case] if case.is_modest() || !case.is_reachable() => Self::needed_by(case),
            [_] => Self::Large,
            _ => Self::Several,
        }
    }

    /// The step's inputs, each a list of the cases for one run, with the most instructive first.
    /// For `Large` and `Long`, a lower limit gives the same list scaled down, so an index names the
    /// same shape of case at any limit from `MODEST` up.
    pub fn inputs(self, limit: &IBig) -> Vec<Vec<Case>> {
        let plain =
            [Self::Compare, Self::Depth, Self::Part, Self::Meeting].map(Self::basic_cases).concat();
        let plain: Vec<&Case> = plain.iter().filter(|case| case.magnitude() <= *limit).collect();
        // The cases come in pairs, each both ways round, so an odd stride takes both ways in turn.
        let reused: Vec<&Case> =
            plain.iter().copied().step_by((plain.len() / REUSED) | 1).collect();
        let cases = match self {
            Self::Io => Vec::new(),
            Self::Root => Self::Depth.basic_cases(),
            Self::Compare | Self::Depth | Self::Part | Self::Meeting => self.basic_cases(),
            Self::Unsorted => unsorted(&reused),
            Self::Negative => negative(&reused),
            Self::Large => large(&reused, limit),
            Self::Long => long(limit),
            Self::Several => {
                let both_ways = |pair: &[&Case]| {
                    [[0, 1], [1, 0]].map(|order| order.map(|at| pair[at].clone()).into())
                };
                return reused.windows(2).flat_map(both_ways).collect();
            }
        };
        cases.into_iter().filter(|case| case.magnitude() <= *limit).map(|case| vec![case]).collect()
    }

    /// The smallest case of each kind, both ways round.
    fn basic_cases(self) -> Vec<Case> {
        let mut cases: Vec<Case> = SMALLEST_OF_EACH_KIND
            .iter()
            .filter(|it| Self::needed_by(it) == self)
            .cloned()
            .collect();
        // Cases that meet below the root come early, since two siblings there show best what a
        // meeting point is. Identical positions come even before them: `blame` needs their results,
        // and a program that keeps hanging gets only the first few cases of a step.
        let meets_at_root =
            |case: &Case| case.meeting_point().is_some_and(|it| it.parent().is_none());
        cases.sort_by_key(|case| (!case.is_identical(), meets_at_root(case)));
        let mut both_ways: Vec<Case> =
            cases.iter().flat_map(|case| [case.clone(), case.reversed()]).collect();
        both_ways.dedup();
        both_ways
    }
}

/// Every order, for the start alone and for the goal alone.
fn unsorted(cases: &[&Case]) -> Vec<Case> {
    let orders = ORDERS[1..].iter().flat_map(|&order| [[order, SORTED], [SORTED, order]]);
    let twice = orders.clone().chain(orders);
    let reordered = |(orders, &case): ([Order; 2], &&Case)| Case { orders, ..case.clone() };
    let mut all: Vec<Case> = twice.zip(cases.iter().cycle()).map(reordered).collect();
    // A program that sorts the pieces as text puts 10 before 9.
    for case in all.iter_mut().step_by(3) {
        *case = case.shifted(&(SMALL - case.magnitude()));
    }
    all.sort_by_key(Case::magnitude);
    all
}

/// Each case twice: moved so that the start's centre is 0, and moved so that all pieces are
/// negative.
fn negative(cases: &[&Case]) -> Vec<Case> {
    let around = cases.iter().map(|case| case.shifted(&-case.positions[0].centre()));
    around.chain(cases.iter().map(|case| case.shifted(&(-1 - case.extent()[1])))).collect()
}

#[test]
fn each_step_has_cases_of_its_own_kind_within_any_limit() {
    for limit in [1, 3, 10, 101, 1_000_000_000].map(IBig::from) {
        for step in Step::BASIC.into_iter().chain(Step::later(Framing::UntilEnd)) {
            let inputs = step.inputs(&limit);
            assert!(inputs.iter().flatten().all(|case| case.magnitude() <= limit));
            if limit > 1000.into() {
                let kind = if step == Step::Root { Step::Depth } else { step };
                let is_own = |cases: &Vec<Case>| match step {
                    Step::Negative => cases[0].is_negative(),
                    Step::Large => cases[0].magnitude() > &limit / 2,
                    _ => Step::of(cases) == kind,
                };
                assert!((10..=60).contains(&inputs.len()), "{step:?}: {}", inputs.len());
                assert_eq!(inputs.iter().find(|cases| !is_own(cases)), None, "{step:?}");
            }
        }
    }
}
