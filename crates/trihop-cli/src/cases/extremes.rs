//! Cases at the limit: the largest numbers, the longest climbs, and the most runs.

use trihop::{IBig, Position};

use super::case::{Case, MODEST, SORTED, root};
use super::family::Family;
use super::grower::Grower;

/// Small cases, stretched to the limit or moved to it.
pub fn large(reused: &[&Case], limit: &IBig) -> Vec<Case> {
    let stretched = |case: &Case, low: &IBig| {
        let [least, most] = case.extent();
        // With an odd scale, a program that rounds coordinates to floats gets them wrong.
        let scale: IBig = ((limit - low) / (most - least) - 1u8) | IBig::ONE;
        let pieces = case.positions.each_ref().map(|it| it.pieces().clone());
        between(pieces.map(|pieces| pieces.map(|piece| (piece - least) * &scale + low)))
    };
    let lows = lows(limit);
    let variants = |case: &&Case| {
        let moved = lows.first().map(|_| case.shifted(&(limit - case.extent()[1])));
        Vec::from_iter(lows.iter().map(|low| stretched(case, low)).chain(moved))
    };
    reused.iter().step_by(2).flat_map(variants).collect()
}

/// Cases with very long climbs. Those that climb all the way to a root come first, then those where
/// one position climbs to the other, and then those where both climb to a meeting point.
pub fn long(limit: &IBig) -> Vec<Case> {
    let (mut apart, mut to_root, mut part_way, mut to_meet) = (vec![], vec![], vec![], vec![]);
    for low in lows(limit) {
        let [left, middle, right] = [low.clone(), (&low + limit) / 2, limit.clone()]
            .map(|base| move |offset: i8| &base + offset);
        let deepest = || [left(0), left(1), right(0)];
        let mirrored = || [left(0), right(-1), right(0)];
        apart.push(between([deepest(), mirrored()]));
        to_root.push(between([deepest(), [right(-2), right(-1), right(0)]]));
        to_root.push(between([[left(0), left(1), left(2)], mirrored()]));
        part_way.push(between([deepest(), [middle(0), middle(1), right(0)]]));
        part_way.push(between([[left(1), left(2), right(0)], deepest()]));
        to_meet.push(between([[left(0), left(1), middle(1)], [middle(-1), right(-1), right(0)]]));
        if low < IBig::ZERO {
            let mut grower = Grower::new(0);
            grower.limit = limit.clone();
            let farthest = [Family::Farthest, Family::Fibonacci].map(|it| it.draw(&mut grower, 0));
            let longest = [0, 1].map(|_| many_runs(&mut grower));
            to_meet.extend(farthest.iter().chain(&longest).map(Case::sorted));
        }
    }
    [apart, to_root, part_way, to_meet].concat()
}

/// An endless list of extreme cases, which a proposed fix must pass on top of those that a
/// student's program gets. Every second one has nearly the most runs that fit within the limit.
pub fn hardest_cases(limit: &IBig) -> impl Iterator<Item = Case> + Send + use<> {
    use Family::{Bounds, Deepest, Farthest, Fibonacci, LargeGcd, LongRuns};
    let mut grower = Grower::new(0);
    grower.limit = limit.clone();
    let families = [Fibonacci, Farthest, Deepest, Bounds, LongRuns, LargeGcd];
    (0..)
        .flat_map(move |round| families.map(|family| (family, round)))
        .flat_map(move |(family, round)| [family.draw(&mut grower, round), many_runs(&mut grower)])
}

/// A case whose jumps alternate between the sides, so that each is a run of its own. The two paths
/// share a stem of random length, and then each goes on as far as the limit allows.
fn many_runs(grower: &mut Grower) -> Case {
    let (side, span) = (grower.side(), grower.spread(&(&grower.limit / 4)));
    let stem = grower.zigzag(&root(&IBig::ZERO, &IBig::ONE), side, &IBig::ONE, &span);
    let branch = |side| grower.zigzag(&stem, side, &IBig::ONE, &(&grower.limit * 2));
    Case { positions: [side, side.other()].map(branch), orders: [SORTED; 2] }
}

/// The coordinates that a case's leftmost piece may stand on. There are none for a limit below
/// `MODEST`, since no case within it is large or long.
fn lows(limit: &IBig) -> Vec<IBig> {
    if *limit < MODEST.into() { Vec::new() } else { vec![IBig::ZERO, -limit] }
}

fn between(positions: [[IBig; 3]; 2]) -> Case {
    Case {
        positions: positions.map(|it| Position::new(it).expect("distinct")),
        orders: [SORTED; 2],
    }
}
