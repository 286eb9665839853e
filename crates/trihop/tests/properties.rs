//! Seeded properties, on positions far too large to search.

use std::fmt::Debug;
use std::iter;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use trihop::{Direction, Error, MAX_COORDINATE as LIMIT, Position, Side};

type Runs = Vec<(bool, i64)>;

fn runs(longest: u32) -> impl Strategy<Value = Runs> {
    let length =
        prop_oneof![4 => 1..4i64, 1 => (0..longest).prop_flat_map(|bits| 1..=1i64 << bits)];
    prop::collection::vec((any::<bool>(), length), 0..24)
}

/// Follows those runs that stay within `limit`.
fn follow(from: Position, runs: &Runs, limit: i64) -> Position {
    runs.iter().fold(from, |here, &(left, length)| {
        let next = here.descend(if left { Side::Left } else { Side::Right }, length).ok();
        next.filter(|next| next.pieces().iter().all(|x| x.abs() <= limit)).unwrap_or(here)
    })
}

/// Three positions of one tree, below a common stem.
fn relatives(longest: u32, limit: i64) -> impl Strategy<Value = [Position; 3]> {
    let branches = [runs(longest), runs(longest), runs(longest)];
    (-99..99i64, 1..9i64, runs(longest), branches).prop_map(move |(centre, gcd, stem, branches)| {
        let root = Position::new([centre - gcd, centre, centre + gcd]).unwrap();
        branches.map(|branch| follow(follow(root, &stem, limit), &branch, limit))
    })
}

/// Each way to skip, from `begun` items in, gives what `next` alone gives.
fn skips_as_it_walks<I>(items: impl Fn() -> I, begun: usize, skipped: usize)
where
    I: Iterator<Item: Debug + PartialEq>,
{
    let rest = || {
        let mut rest = items();
        (0..begun).for_each(|_| drop(rest.next()));
        rest
    };
    let walked = |mut items: I| iter::from_fn(|| items.next()).collect::<Vec<_>>();
    let all = walked(rest());
    assert_eq!((rest().count(), rest().size_hint()), (all.len(), (all.len(), Some(all.len()))));
    assert_eq!(rest().last().as_ref(), all.last());
    for n in [skipped, all.len().saturating_sub(1), all.len(), usize::MAX - 1] {
        let mut skipping = rest();
        assert_eq!(skipping.nth(n).as_ref(), all.get(n));
        assert_eq!(walked(skipping), all.get(n + 1..).unwrap_or_default());
        assert_eq!(rest().skip(n).collect::<Vec<_>>(), all.get(n..).unwrap_or_default());
        assert!(rest().step_by(n + 1).collect::<Vec<_>>().iter().eq(all.iter().step_by(n + 1)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn distance_is_a_metric([a, b, c] in relatives(61, LIMIT)) {
        let distance = |x: Position, y| i128::from(x.distance(&y).unwrap());
        prop_assert_eq!(distance(a, b), distance(b, a));
        prop_assert_eq!(distance(a, b) == 0, a == b);
        prop_assert!(distance(a, c) <= distance(a, b) + distance(b, c));
    }

    #[test]
    fn translation_reflection_and_scaling_change_nothing(
        [a, b, _] in relatives(40, 1 << 40),
        factor in prop_oneof![Just(1), Just(-1), 2..1000i64, -1000..-1i64],
        shift in -(1i64 << 60)..1 << 60,
    ) {
        let moved = |p: Position| Position::new(p.pieces().map(|x| factor * x + shift)).unwrap();
        prop_assert_eq!(moved(a).distance(&moved(b)), a.distance(&b));
    }

    #[test]
    fn a_batch_agrees_with_one_at_a_time(
        groups in prop::collection::vec((48..62u32).prop_flat_map(|bits| relatives(61, 1i64 << bits)), 0..9),
    ) {
        let all = groups.as_flattened();
        let cases: Vec<_> = all.iter().flat_map(|a| all.iter().map(|b| [*a, *b])).collect();
        let expected: Vec<_> = cases.iter().map(|[a, b]| a.distance(b)).collect();
        prop_assert_eq!(trihop::distances(&cases), expected);
    }

    #[test]
    fn a_route_is_legal_and_random_access_agrees([start, goal, _] in relatives(5, LIMIT)) {
        let route = start.route(&goal).unwrap();
        let (mut here, mut made) = (start, 0);
        for jump in route.jumps() {
            prop_assert_eq!(route.at(made), Ok(here));
            let between = |x: &&i64| (jump.from.min(jump.to)..=jump.from.max(jump.to)).contains(x);
            prop_assert_eq!(here.pieces().iter().filter(between).count(), 2);
            prop_assert_eq!(jump.from + jump.to, 2 * jump.over);
            (here, made) = (here.after(&jump).unwrap(), made + 1);
        }
        prop_assert_eq!((here, Some(made)), (goal, start.distance(&goal)));
        for outside in [i64::MIN, -1, made + 1, i64::MAX] {
            prop_assert_eq!(route.at(outside), Err(Error::NoSuchPosition));
        }
    }

    #[test]
    fn skipping_agrees_with_walking(
        [start, goal, _] in relatives(5, LIMIT),
        begun in 0..9usize,
        skipped in 0..40usize,
    ) {
        let route = start.route(&goal).unwrap();
        prop_assert!(route.positions().map(Ok).eq((0..=route.distance()).map(|made| route.at(made))));
        skips_as_it_walks(|| route.positions(), begun, skipped);
        skips_as_it_walks(|| route.jumps(), begun, skipped);
        route.runs().for_each(|run| skips_as_it_walks(|| run.steps(), begun, skipped));
    }

    #[test]
    fn an_edited_run_makes_the_jumps_that_are_legal(
        [from, ..] in relatives(61, LIMIT),
        inward: bool,
        left: bool,
        length in -2..40i64,
    ) {
        let mut run = Position::new([0, 1, 3]).unwrap().path().runs().next().unwrap();
        let side = if left { Side::Left } else { Side::Right };
        let direction = if inward { Direction::Inward } else { Direction::Outward };
        (run.from, run.direction, run.side, run.length) = (from, direction, side, length);
        let legal = (0..length).scan(from, |here, _| {
            let [a, b, c] = *here.pieces();
            let outer = if left { a } else { c };
            let pair = if inward { (outer, b) } else { (b, outer) };
            let jump = here.jumps().find(|jump| (jump.from, jump.over) == pair)?;
            *here = here.after(&jump).ok()?;
            Some((jump, *here))
        });
        prop_assert_eq!(run.steps().collect::<Vec<_>>(), legal.collect::<Vec<_>>());
    }

    #[test]
    fn a_path_leads_from_the_root_through_the_parent([position, ..] in relatives(61, LIMIT)) {
        let (path, route) = (position.path(), position.root().route(&position).unwrap());
        prop_assert_eq!(format!("{path:?}"), format!("{route:?}"));
        prop_assert!(path.runs().eq(route.runs()));
        prop_assert_eq!(position.parent(), path.at(path.distance() - 1).ok());
    }

    #[test]
    fn runs_join_up([start, goal, _] in relatives(61, LIMIT)) {
        let route = start.route(&goal).unwrap();
        let mut made = 0;
        for run in route.runs() {
            prop_assert_eq!(route.at(made), Ok(run.from));
            made += run.length;
            prop_assert_eq!(route.at(made), Ok(run.to));
        }
        prop_assert_eq!(made, route.distance());
    }

    #[cfg(feature = "big")]
    #[test]
    fn big_integers_agree_with_machine_ones([a, b, _] in relatives(61, LIMIT), power in 0..300usize) {
        let big = |p: Position| {
            Position::new(p.pieces().map(|x| trihop::IBig::from(3).pow(power) * x)).unwrap()
        };
        prop_assert_eq!(big(a).distance(&big(b)), a.distance(&b).map(Into::into));
        prop_assert_eq!(big(a).lowest_common_ancestor(&big(b)), a.lowest_common_ancestor(&b).map(big));
        let half = a.depth() / 2;
        prop_assert_eq!(big(a).ancestor(half.into()), a.ancestor(half).map(big));
    }
}

#[test]
fn the_greatest_distance_is_exact_at_every_power_of_two() {
    for r in (2..=61).flat_map(|bits| [-1, 0, 1].map(|near| (1i64 << bits) + near)) {
        match [[-r, 1 - r, r - 1], [1 - r, 3 - r, r]].map(Position::new) {
            [Ok(start), Ok(goal)] => {
                assert_eq!(start.distance(&goal), Some(3 * r - 4), "within ±{r}");
                assert_eq!(trihop::distances(&[[start, goal]]), [Some(3 * r - 4)]);
            }
            refused => assert_eq!((r, refused), (LIMIT + 1, [Err(Error::OutOfRange); 2])),
        }
    }
}

/// No walk along this route would ever end.
#[cfg(target_pointer_width = "64")]
#[test]
fn the_longest_route_is_skipped_along() {
    let [start, goal] = [[-LIMIT, 1 - LIMIT, LIMIT - 1], [1 - LIMIT, 3 - LIMIT, LIMIT]]
        .map(|pieces| Position::new(pieces).unwrap());
    let route = start.route(&goal).unwrap();
    let (distance, far) = (route.distance() as usize, LIMIT as usize);
    let at = |jumps: usize| route.at(jumps as i64).unwrap();
    assert_eq!((route.jumps().count(), route.positions().count()), (distance, distance + 1));
    assert!(route.positions().skip(far).step_by(far).eq([at(far), at(2 * far)]));
    assert_eq!(at(far).after(&route.jumps().nth(far).unwrap()), Ok(at(far + 1)));
    assert_eq!(at(distance - 1).after(&route.jumps().last().unwrap()), Ok(goal));
    assert!(route.runs().all(|run| run.steps().last().unwrap().1 == run.to));
}

#[cfg(feature = "big")]
#[test]
fn a_route_of_more_jumps_than_a_usize_holds_is_skipped_along() {
    let goal = Position::new([0.into(), 1.into(), trihop::IBig::from(10).pow(40)]).unwrap();
    let route = goal.path();
    assert_eq!(
        (route.jumps().count(), route.jumps().size_hint()),
        (usize::MAX, (usize::MAX, None))
    );
    let at = |strides: u8| route.at(trihop::IBig::from(usize::MAX) * strides).unwrap();
    assert!(route.positions().step_by(usize::MAX).take(3).eq([0, 1, 2].map(at)));
    assert_eq!(route.positions().last(), Some(goal));
}

#[test]
fn the_ends_of_i64_are_errors() {
    for end in [i64::MIN, -LIMIT - 1, LIMIT + 1, i64::MAX] {
        assert_eq!(Position::new([0, 1, end]), Err(Error::OutOfRange));
    }
    let widest = Position::new([-LIMIT, 0, LIMIT]).unwrap();
    assert!(widest.jumps().all(|jump| widest.after(&jump) == Err(Error::OutOfRange)));
    assert_eq!(widest.descend(Side::Left, i64::MAX), Err(Error::OutOfRange));
    assert_eq!(widest.descend(Side::Left, i64::MIN), Err(Error::NoSuchPosition));
    let [left, right] =
        [[-LIMIT, 1 - LIMIT, LIMIT], [-LIMIT, LIMIT - 1, LIMIT]].map(|p| Position::new(p).unwrap());
    assert_eq!((left.count_sequences(&left, 2, 9), left.distance(&right)), (Ok(3), None));
}

#[test]
fn the_most_runs_that_i64_allows_fit() {
    let (mut here, mut side, mut depth) = (Position::new([-1, 0, 1]).unwrap(), Side::Left, 0);
    while let Ok(next) = here.descend(side, 1) {
        (here, side, depth) = (next, side.other(), depth + 1);
    }
    assert!(depth > 85);
    assert_eq!(here.depth(), depth);
}

#[cfg(feature = "big")]
#[test]
fn huge_depths_agree_with_another_big_integer_crate() {
    use num_bigint::BigUint;
    for (p, q) in [(3u8, 7u8), (6, 10)] {
        let (mut x, mut y) = (BigUint::from(p).pow(12_000), BigUint::from(q).pow(7_000));
        let convert = |n: &BigUint| n.to_string().parse::<trihop::IBig>().unwrap();
        let position = Position::new([-convert(&x), 0.into(), convert(&y)]).unwrap();
        let mut quotients = BigUint::ZERO;
        while y != BigUint::ZERO {
            quotients += &x / &y;
            (y, x) = (&x % &y, y);
        }
        assert_eq!((position.gcd(), position.depth() + 1), (convert(&x), convert(&quotients)));
        assert_eq!(position.ancestor(0.into()), Ok(position));
    }
}
