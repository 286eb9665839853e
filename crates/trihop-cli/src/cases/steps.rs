//! The steps that every solution takes, each with cases that need only it and the steps before it.

use std::collections::HashSet;
use std::sync::LazyLock;

use trihop::{IBig, Position};

use super::case::{Case, Framing, MODEST, ORDERS, Order, SORTED};
use super::extremes::{large, long};
use super::small::SMALL;
use crate::text::say;

/// A later step reuses about this many of the cases that have passed.
const REUSED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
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
    /// Their cases are sorted, positive and small.
    pub const BASIC: [Self; 5] =
        [Self::Root, Self::Compare, Self::Depth, Self::Part, Self::Meeting];

    /// These build on cases that have passed, so each can show a second mistake by itself.
    pub fn later(framing: Framing) -> impl Iterator<Item = Self> {
        let several = (framing != Framing::Single).then_some(Self::Several);
        [Self::Unsorted, Self::Negative, Self::Large, Self::Long].into_iter().chain(several)
    }

    pub fn name(self) -> String {
        match self {
            Self::Io => say!("Reading and printing", "读入和输出"),
            Self::Root => say!("Climbing to the root", "跳到根"),
            Self::Compare => say!("Comparing roots", "比较两个根"),
            Self::Depth => say!("Counting the depth", "计算深度"),
            Self::Part => say!("Climbing part of the way", "往上跳 k 步"),
            Self::Meeting => say!("The meeting point", "找相遇点"),
            Self::Unsorted => say!("Unsorted input", "乱序的输入"),
            Self::Negative => say!("Negative numbers", "负数坐标"),
            Self::Large => say!("Large numbers", "很大的坐标"),
            Self::Long => say!("Long climbs", "步数很多的数据"),
            Self::Several => say!("Several cases", "多组数据"),
        }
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

    /// The step that a failure is about, if no part of it can be made simpler.
    pub fn of(cases: &[Case]) -> Self {
        match cases {
            [case] if case.depths().iter().any(|depth| *depth > MODEST.into()) => Self::Long,
            [case] if case.orders != [SORTED; 2] => Self::Unsorted,
            [case] if case.is_modest() || !case.is_reachable() => Self::needed_by(case),
            [_] => Self::Large,
            _ => Self::Several,
        }
    }

    /// The cases of each run, those first that teach best. `known` are cases of earlier steps that
    /// pass. For `Large` and `Long`, a lower limit gives the same list in a smaller size.
    pub fn inputs(self, known: &[Case], limit: &IBig) -> Vec<Vec<Case>> {
        let plain = known.iter().filter(|case| case.orders == [SORTED; 2] && !case.is_negative());
        let plain: Vec<&Case> = plain.collect();
        // The cases come in pairs, each both ways round, so an odd stride takes both ways in turn.
        let reused: Vec<&Case> =
            plain.iter().copied().step_by((plain.len() / REUSED) | 1).collect();
        let cases = match self {
            Self::Io => Vec::new(),
            Self::Root => Self::Depth.basic_cases(),
            Self::Compare | Self::Depth | Self::Part | Self::Meeting => self.basic_cases(),
            Self::Unsorted => unsorted(&reused),
            Self::Negative => negative(&reused),
            Self::Large => large(&reused, known, limit),
            Self::Long => long(known, limit),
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
        let mut cases: Vec<Case> =
            KINDS.iter().filter(|it| Self::needed_by(it) == self).cloned().collect();
        // Two siblings below the root show best what a meeting point is. The same position twice
        // comes even before them, since `blame` needs it from a program that keeps hanging.
        let meets_at_root =
            |case: &Case| case.meeting_point().is_some_and(|it| it.parent().is_none());
        cases.sort_by_key(|case| (!case.is_identical(), meets_at_root(case)));
        let mut both_ways: Vec<Case> =
            cases.iter().flat_map(|case| [case.clone(), case.reversed()]).collect();
        both_ways.dedup();
        both_ways
    }
}

/// Of all the pairs of positions of one digit, the smallest of each kind.
static KINDS: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut positions = Vec::new();
    for c in 3..i64::from(SMALL) {
        for b in 2..c {
            positions.extend((1..b).map(|a| Position::new([a, b, c]).expect("distinct")));
        }
    }
    let pairs = (0..positions.len()).flat_map(|at| (0..=at).map(move |other| [at, other]));
    let mut seen = HashSet::new();
    let pairs = pairs.map(|pair| pair.map(|at| &positions[at]));
    let firsts = pairs.filter(|&[start, goal]| seen.insert(kind(start, goal)));
    firsts.map(|pair| Case::of(pair.map(|position| *position.pieces()))).collect()
});

/// A key that two pairs share if any program is likely to treat them alike. For two trees, it is what
/// the roots have in common. For one, it is how deep the meeting point lies and how far each climbs,
/// where counts beyond a few are taken as equal.
fn kind(start: &Position<i64>, goal: &Position<i64>) -> Vec<i64> {
    let Some(point) = start.lowest_common_ancestor(goal) else {
        let [one, other] = [start, goal].map(Position::root);
        let shared = one.pieces().iter().zip(other.pieces()).map(|(a, b)| a == b);
        let alike = shared.chain([one.gcd() == other.gcd(), start.gaps() == goal.gaps()]);
        let depths = start.depth().min(1) + goal.depth().min(1);
        let apart = if depths == 0 { (one.centre() - other.centre()).abs().min(3) } else { 0 };
        return alike.map(i64::from).chain([depths, apart]).collect();
    };
    let deeper = if start.depth() < goal.depth() { goal } else { start };
    let [less, more] =
        [start.depth().min(goal.depth()), deeper.depth()].map(|it| it - point.depth());
    let runs: Vec<_> = deeper.path().runs().collect();
    match less {
        _ if more == 0 => vec![point.depth().min(3)],
        0 => {
            let side = runs[0].side as i64;
            vec![
                point.depth().min(2),
                more.min(3),
                side,
                runs.len().min(3) as i64,
                start.gcd().min(2),
            ]
        }
        _ => {
            let is_straight = [start, goal].iter().all(|end| end.path().runs().count() == 1);
            vec![point.depth().min(3), less.min(4), (more - less).min(2), is_straight.into()]
        }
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

/// Each case around 0, and wholly below it.
fn negative(cases: &[&Case]) -> Vec<Case> {
    let around = cases.iter().map(|case| case.shifted(&-case.positions[0].centre()));
    around.chain(cases.iter().map(|case| case.shifted(&(-1 - case.extent()[1])))).collect()
}

#[test]
fn each_step_has_cases_of_its_own_kind_within_any_limit() {
    for limit in [1, 3, 10, 101, 1_000_000_000].map(IBig::from) {
        let mut known = Vec::new();
        for step in Step::BASIC.into_iter().chain(Step::later(Framing::UntilEnd)) {
            let inputs = step.inputs(&known, &limit);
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
            known.extend(inputs.concat().into_iter().filter(Case::is_modest));
        }
    }
}
