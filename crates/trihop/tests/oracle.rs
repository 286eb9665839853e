//! The library against the literal rules, which know nothing of trees or Euclid.

use std::collections::{HashMap, VecDeque};

use trihop::{Error, Jump, Position};

type Pieces = [i64; 3];

/// Any piece over any other, unless the third is in the way or on the landing point.
fn legal_jumps(pieces: Pieces) -> Vec<(Jump<i64>, Pieces)> {
    let mut jumps = Vec::new();
    for (i, j, k) in [(0, 1, 2), (0, 2, 1), (1, 0, 2), (1, 2, 0), (2, 0, 1), (2, 1, 0)] {
        let (from, over, third) = (pieces[i], pieces[j], pieces[k]);
        let to = 2 * over - from;
        if !(from.min(to)..=from.max(to)).contains(&third) {
            let mut next = [to, over, third];
            next.sort();
            jumps.push((Jump { from, over, to }, next));
        }
    }
    jumps
}

/// Breadth-first search, in a range wide enough to find a shortcut that left the tested one.
fn search(start: Pieces) -> HashMap<Pieces, i64> {
    let mut distances = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        for (jump, next) in legal_jumps(here) {
            if jump.to.abs() <= 20 && !distances.contains_key(&next) {
                distances.insert(next, distances[&here] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

fn positions(limit: i64) -> Vec<Position> {
    let pairs = (-limit..limit).flat_map(|a| (a + 1..limit).map(move |b| (a, b)));
    pairs
        .flat_map(|(a, b)| (b + 1..=limit).map(move |c| Position::new([a, b, c]).unwrap()))
        .collect()
}

#[test]
fn every_back_end_agrees_with_search_on_every_small_pair() {
    let all = positions(7);
    for start in &all {
        let found = search(*start.pieces());
        let batch = trihop::distances(&all.iter().map(|goal| [*start, *goal]).collect::<Vec<_>>());
        for (goal, batched) in all.iter().zip(batch) {
            let expected = found.get(goal.pieces()).copied();
            assert_eq!((start.distance(goal), batched), (expected, expected), "{start} to {goal}");
            let invariants = |p: &Position| (p.centre(), p.gcd());
            assert_eq!(invariants(start) == invariants(goal), expected.is_some());
            #[cfg(feature = "big")]
            assert_eq!(
                Position::<trihop::IBig>::from(*start).distance(&(*goal).into()),
                expected.map(Into::into)
            );
        }
    }
}

#[test]
fn jumps_are_exactly_those_of_the_rules() {
    for position in positions(5) {
        let legal = legal_jumps(*position.pieces());
        assert_eq!(position.jumps().count(), legal.len());
        for (jump, next) in legal {
            assert_eq!(position.after(&jump).unwrap().pieces(), &next);
        }
        let [a, _, c] = *position.pieces();
        let over_two = Jump { from: a, over: c, to: 2 * c - a };
        assert_eq!(position.after(&over_two), Err(Error::IllegalJump));
    }
}

#[test]
fn ancestors_are_the_positions_that_inward_jumps_pass() {
    let chain = |position: &Position| -> Vec<Position> {
        let parent = |here: &Position| {
            let [a, _, c] = *here.pieces();
            let inward =
                legal_jumps(*here.pieces()).into_iter().find(|(j, _)| a < j.to && j.to < c);
            inward.map(|(_, next)| Position::new(next).unwrap())
        };
        std::iter::successors(Some(*position), parent).collect()
    };
    let all: Vec<_> = positions(6).iter().map(chain).collect();
    for mine in &all {
        let position = mine[0];
        assert_eq!(
            (position.depth(), position.root()),
            (mine.len() as i64 - 1, mine[mine.len() - 1])
        );
        for jumps in -1..=mine.len() as i64 {
            let expected = mine.get(jumps as usize).copied().ok_or(Error::NoSuchPosition);
            assert_eq!(position.ancestor(jumps), expected);
        }
        for theirs in &all {
            let lowest = mine.iter().copied().find(|ancestor| theirs.contains(ancestor));
            assert_eq!(position.lowest_common_ancestor(&theirs[0]), lowest);
        }
    }
}

#[test]
fn counts_agree_with_trying_every_sequence() {
    let all = positions(4);
    for start in &all {
        let mut ways = HashMap::from([(*start.pieces(), 1u64)]);
        for jumps in 0..=9 {
            for goal in &all {
                let expected = ways.get(goal.pieces()).copied().unwrap_or(0);
                for modulus in [1, 7, u64::MAX] {
                    assert_eq!(start.count_sequences(goal, jumps, modulus), Ok(expected % modulus));
                }
            }
            for (pieces, count) in std::mem::take(&mut ways) {
                for (_, next) in legal_jumps(pieces) {
                    *ways.entry(next).or_default() += count;
                }
            }
        }
    }
}

#[test]
fn counts_do_not_overflow_under_the_largest_modulus() {
    let root = Position::new([1, 2, 3]).unwrap();
    // 2⁶⁴ − 1 is a multiple of 65537.
    let count = |modulus| root.count_sequences(&root, 500, modulus).unwrap();
    assert_eq!(count(u64::MAX) % 65537, count(65537));
    assert_eq!(root.count_sequences(&root, 1, 0), Err(Error::ZeroModulus));
}

#[test]
fn routes_replay_under_the_rules() {
    let all = positions(6);
    for (start, goal) in all.iter().flat_map(|start| all.iter().map(move |goal| (start, goal))) {
        let route = start.route(goal);
        assert_eq!(route.as_ref().map(|route| route.distance()), start.distance(goal));
        let Some(route) = route else { continue };
        let mut stops = vec![*start.pieces()];
        for jump in route.jumps() {
            let legal = legal_jumps(stops[stops.len() - 1]);
            stops.push(legal.into_iter().find(|(j, _)| *j == jump).expect("a legal jump").1);
        }
        assert_eq!((stops.len() as i64 - 1, stops.last()), (route.distance(), Some(goal.pieces())));
        assert!(route.positions().map(|p| *p.pieces()).eq(stops));
    }
}
