use std::collections::HashSet;
use std::ops::ControlFlow::Continue;

use strum::VariantArray;
use trihop::{IBig, Position, Run, Side};

use super::{
    Case, DEFAULT_SEED, Family, Generator, SORTED, Shape, Subtask, shrink, small_cases,
    strongest_cases,
};

const BILLION: i64 = 1_000_000_000;

fn last_subtask() -> Vec<Case> {
    strongest_cases(DEFAULT_SEED, &Subtask::official(&BILLION.into(), 100), 1, |case| case)
        .remove(2)
}

fn draw(family: Family, limit: impl Into<IBig>) -> Vec<Case> {
    let (mut generator, limit) = (Generator::new(7, &[family]), limit.into());
    (0..24).map(|_| generator.draw(&limit)).collect()
}

#[test]
fn every_case_is_within_any_limit_and_survives_being_taken_apart() {
    let limits = (1..=12).chain([100, BILLION, i64::MAX]).map(IBig::from);
    for limit in limits.chain([IBig::from(10).pow(40)]) {
        for &family in Family::VARIANTS {
            for case in draw(family, limit.clone()) {
                assert!(case.magnitude() <= limit, "{family:?} within {limit}: {case}");
                assert_eq!(Shape::of(&case).case(), case);
            }
        }
    }
}

/// Whether the case is what the family claims, at the official limit.
fn is_of(family: Family, case: &Case) -> bool {
    let [a, b] = &case.positions;
    let both = |holds: &dyn Fn(&Position<IBig>) -> bool| holds(a) && holds(b);
    let either = |holds: &dyn Fn(&Position<IBig>) -> bool| holds(a) || holds(b);
    let meeting_point = case.meeting_point();
    let parting = meeting_point.clone().filter(|point| point != a && point != b);
    let parts = |holds: &dyn Fn(&Position<IBig>) -> bool| parting.as_ref().is_some_and(holds);
    let share =
        |piece: usize| a.gcd() != b.gcd() && a.root().pieces()[piece] == b.root().pieces()[piece];
    let has_huge_run = |side: Side| {
        let is_huge = |run: Run<IBig>| run.side == side && run.length > (BILLION - 9).into();
        a.route(b).is_some_and(|route| route.runs().any(is_huge))
    };
    match family {
        Family::Identical => a == b,
        Family::Ancestor => a != b && meeting_point.as_ref() == Some(b),
        Family::Descendant => a != b && meeting_point.as_ref() == Some(a),
        Family::Siblings => a != b && a.parent() == b.parent(),
        Family::ForkHigh => parts(&|point| point.depth() < 2.into()),
        Family::ForkLow => parts(&|point| *point != point.root()),
        Family::ForkInRun => parts(&|point| {
            let Some(Run { side, .. }) = point.path().runs().last() else { return false };
            let straight_on = point.descend(side, 2.into()).unwrap();
            either(&|end| end.lowest_common_ancestor(&straight_on).as_ref() == Some(&straight_on))
        }),
        Family::Cousins => parting.is_some() && a.depth() == b.depth(),
        Family::SharedGap => parting.is_some() && a.gaps().iter().min() == b.gaps().iter().min(),
        Family::FalseMeeting => {
            let [x, y] = [a, b].map(|end| end.ancestor(end.depth() / 2).unwrap());
            parting.is_some() && x != y && x.pieces()[1] == y.pieces()[1]
        }
        Family::ExactDivision => both(&|end| end.gaps().contains(&end.gcd())),
        Family::OtherCentre => a.gaps() == b.gaps() && a != b,
        Family::OtherGcd => share(1),
        Family::SharedLeft => share(0),
        Family::SharedRight => share(2),
        Family::Mirror => {
            meeting_point.is_none() && a.pieces().iter().all(|x| b.pieces().contains(&-x))
        }
        Family::NearTwins => a.pieces().iter().filter(|x| b.pieces().contains(x)).count() == 2,
        Family::Unsorted => !case.orders.contains(&SORTED),
        Family::Negative => both(&|end| end.pieces()[2] < IBig::ZERO),
        Family::HugeLeft => has_huge_run(Side::Left),
        Family::HugeRight => has_huge_run(Side::Right),
        Family::LongRuns => parting.is_some() && both(&|end| end.depth() > 10_000_000.into()),
        Family::Fibonacci => parting.is_some() && either(&|end| end.path().runs().count() == 43),
        Family::LargeGcd => meeting_point.is_some() && a.gcd() >= (BILLION / 12).into(),
        Family::Bounds => either(&|end| end.gaps().iter().sum::<IBig>() == (2 * BILLION).into()),
        Family::Deepest => {
            either(&|end| end.depth() == (2 * BILLION - 2).into())
                && both(&|end| end.depth() > (2 * BILLION - 9).into())
        }
        Family::Farthest => case.distance() == Some((3 * BILLION - 4).into()),
        Family::Uniform => a.centre() != b.centre() && both(&|end| end.gcd() < 1000.into()),
    }
}

#[test]
fn families_are_what_they_claim() {
    let fixed = last_subtask();
    for &family in Family::VARIANTS {
        let drawn = draw(family, BILLION);
        assert_eq!(drawn.iter().find(|case| !is_of(family, case)), None, "{family:?}");
        assert!(fixed.iter().any(|case| is_of(family, case)), "the fixed cases lack {family:?}");
    }
}

fn shrink_fixed_cases(fails: impl Fn(&Case) -> bool) -> Vec<Case> {
    let failing = last_subtask().into_iter().filter(&fails);
    let smallest = |mut case: Case| {
        let _ = shrink::<()>(vec![case.clone()], |cases| {
            Continue(fails(&cases[0]).then(|| case = cases[0].clone()).is_some())
        });
        case
    };
    let shrunk: Vec<_> = failing.map(smallest).collect();
    assert!(!shrunk.is_empty());
    shrunk
}

#[test]
fn a_logic_error_shrinks_to_within_ten_from_any_large_case() {
    let errors: [fn(&Case) -> bool; 5] = [
        |case| case.distance().is_none(),
        |case| case.distance() > Some(2.into()),
        |case| case.meeting_point().is_some_and(|point| point != point.root()),
        |Case { positions: [a, b], .. }| a.centre() == b.centre() && a.gcd() != b.gcd(),
        |Case { positions: [a, b], .. }| {
            a.root() != b.root() && a.root().pieces()[0] == b.root().pieces()[0]
        },
    ];
    for case in errors.into_iter().flat_map(shrink_fixed_cases) {
        assert!(case.magnitude() <= 10.into(), "{case}");
    }
}

#[test]
fn an_overflow_shrinks_to_its_threshold() {
    for case in shrink_fixed_cases(|case| case.distance() > Some(i32::MAX.into())) {
        assert_eq!(case.distance(), Some(IBig::ONE << 31));
    }
}

fn pieces(position: &Position<IBig>) -> [i64; 3] {
    position.pieces().each_ref().map(|piece| piece.try_into().unwrap())
}

#[test]
fn small_cases_are_few_different_and_within_the_limit() {
    for limit in [1, 2, 3, 9, 10, BILLION].map(IBig::from) {
        let cases = small_cases(&limit);
        assert!(cases.len() <= 1100 && cases.iter().collect::<HashSet<_>>().len() == cases.len());
        assert!(cases.is_sorted_by_key(Case::magnitude));
        assert!(cases.last().unwrap().magnitude() <= limit);
    }
}

#[test]
fn small_cases_have_each_end_at_each_depth_with_both_answers() {
    let kind = |case: &Case| (case.depths().map(|it| it.min(2.into())), case.distance().is_some());
    assert_eq!(small_cases(&10.into()).iter().map(kind).collect::<HashSet<_>>().len(), 3 * 3 * 2);
}

type Digest = fn(i64, i64, i64) -> i64;

/// Whether some NO has roots that the digest cannot tell apart.
fn exposes(cases: &[Case], digest: Digest) -> bool {
    cases.iter().any(|case| {
        let [one, other] = case.positions.each_ref().map(|end| pieces(&end.root()));
        one != other && digest(one[0], one[1], one[2]) == digest(other[0], other[1], other[2])
    })
}

#[test]
fn small_cases_catch_comparing_roots_by_a_digest() {
    #[rustfmt::skip]
    let digests: [Digest; 48] = [
        |a, b, _| a + b, |a, _, c| a + c, |_, b, c| b + c, |a, b, c| a + b + c,
        |a, _, c| c - a, |a, b, c| a + b - c, |a, b, c| a - b + c, |a, b, c| b + c - a,
        |a, b, c| a + 2 * b + 3 * c, |a, b, c| 3 * a + 2 * b + c, |a, b, c| a + b + 3 * c,
        |a, b, c| 2 * a + b + c, |a, b, c| a.abs() + b.abs() + c.abs(),
        |a, b, _| a * b, |a, _, c| a * c, |_, b, c| b * c, |a, b, c| a * b * c,
        |a, b, c| a * b + c, |a, b, c| a + b * c, |a, b, c| a * c + b, |a, b, c| a * b - c,
        |a, b, c| (a + b) * c, |a, b, c| a * (b + c), |a, b, c| b * (c - a),
        |a, b, c| a * b + b * c + c * a, |a, b, c| a * a + b * b + c * c,
        |a, b, c| a * b * c + a + b + c, |a, b, c| (a + 1) * (b + 1) * (c + 1),
        |a, b, c| (a + 1) * (b + 2) * (c + 3), |a, b, c| a.pow(3) + b.pow(3) + c.pow(3),
        |a, b, _| a ^ b, |a, _, c| a ^ c, |_, b, c| b ^ c, |a, b, c| a ^ b ^ c,
        |a, b, c| a | b | c, |a, b, c| a & b & c, |a, b, c| (a & b) | c, |a, b, c| (a | b) ^ c,
        |a, b, c| (a ^ b) + c, |a, b, c| a + (b ^ c), |a, b, c| (a + b) ^ c, |a, b, c| a ^ (b + c),
        |a, b, c| (a * b) ^ c, |a, b, c| a ^ (b * c), |a, b, c| a ^ (b << 1) ^ (c << 2),
        |a, b, c| (a << 2) ^ (b << 1) ^ c, |a, b, c| (a + b + c) ^ (a * b * c),
        |a, b, c| (a + b + c) * (a ^ b ^ c),
    ];
    let cases = small_cases(&BILLION.into());
    let missed: Vec<_> = (0..digests.len()).filter(|&at| !exposes(&cases, digests[at])).collect();
    assert_eq!(missed, [0; 0]);
}

#[test]
fn small_cases_catch_comparing_roots_by_a_weighted_sum() {
    let roots = |case: &Case| case.positions.each_ref().map(|end| pieces(&end.root()));
    let mut pairs: Vec<_> = small_cases(&BILLION.into()).iter().map(roots).collect();
    pairs.retain(|[one, other]| one != other);
    let light = (1..11 * 11 * 11).map(|digits| [digits / 121, digits / 11 % 11, digits % 11]);
    let hashes =
        [10, 100, 131, 233, 13_331].map(|base| [[base * base, base, 1], [1, base, base * base]]);
    for [u, v, w] in light.chain(hashes.concat()) {
        let weight = |[a, b, c]: [i64; 3]| u * a + v * b + w * c;
        assert!(pairs.iter().any(|&[one, other]| weight(one) == weight(other)), "{u} {v} {w}");
    }
}

/// A mistake that spoils a random hundredth of the cases hides from n different ones with a chance
/// of 0.99ⁿ. The small cases are what every seed has in common.
#[test]
fn small_cases_catch_a_mistake_on_one_case_in_a_hundred() {
    let cases: HashSet<Case> = small_cases(&BILLION.into()).iter().map(Case::sorted).collect();
    let yeses = cases.iter().filter(|case| case.is_reachable()).count();
    let [yes, no] = [yeses, cases.len() - yeses].map(|count| 0.99_f64.powi(count as i32));
    assert!(yes.max(no) <= 0.02 && yes * no <= 0.001, "{yes} on YES, {no} on NO");
}

fn official(seed: u64, tests: usize) -> Vec<Case> {
    strongest_cases(seed, &Subtask::official(&BILLION.into(), tests), 1, |case| case).concat()
}

#[test]
fn the_hundred_and_the_thirty_have_two_roots_that_look_alike_whatever_the_seed() {
    let digests: [Digest; 5] = [
        |a, b, c| a + b + c,
        |a, b, c| a * b * c,
        |a, b, c| a ^ b ^ c,
        |a, b, c| a | b | c,
        |a, b, c| a & b & c,
    ];
    for (seed, tests) in (0..10).flat_map(|seed| [(seed, 100), (seed, 30)]) {
        let mut cases = official(seed, tests);
        cases.retain(|case| case.total_depth().is_zero());
        assert!(digests.iter().all(|&digest| exposes(&cases, digest)), "seed {seed}");
    }
}

#[test]
fn forty_tests_are_too_long_to_walk_and_few_others_are_deep() {
    for seed in 0..50 {
        let cases = official(seed, 100);
        let long = cases.iter().filter(|case| case.walk() >= BILLION.into()).count();
        let deep = cases.iter().filter(|case| case.total_depth() > (BILLION / 5).into()).count();
        assert!(long >= 40 && deep <= 42, "{long} and {deep} with seed {seed}");
    }
}

#[test]
fn two_seeds_share_at_most_twenty_answers() {
    let answers = |seed| official(seed, 100).iter().map(Case::distance).collect::<Vec<_>>();
    let all: Vec<_> = (0..20).map(answers).collect();
    for (index, one) in all.iter().enumerate() {
        for other in &all[..index] {
            let same = one.iter().zip(other).filter(|(a, b)| a == b).count();
            assert!(same <= 20, "{same} with seed {index}");
        }
    }
}
