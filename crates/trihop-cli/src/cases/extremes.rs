//! Cases at the limit: the largest numbers, the longest climbs, and the most runs.

use trihop::{IBig, Position};

use super::case::{Case, MODEST, SORTED, root};
use super::family::Family;
use super::grower::Grower;
use super::steps::Step;

/// Small cases, stretched to the limit or moved to it.
pub fn large(reused: &[&Case], known: &[Case], limit: &IBig) -> Vec<Case> {
    let stretched = |case: &Case, low: &IBig| {
        let [least, most] = case.extent();
        // With an odd scale, a program that rounds coordinates to floats gets them wrong.
        let scale: IBig = ((limit - low) / (most - least) - 1u8) | IBig::ONE;
        let pieces = case.positions.each_ref().map(|it| it.pieces().clone());
        between(pieces.map(|pieces| pieces.map(|piece| (piece - least) * &scale + low)))
    };
    let lows = lows(known, limit);
    let variants = |case: &&Case| {
        let moved = lows.first().map(|_| case.shifted(&(limit - case.extent()[1])));
        Vec::from_iter(lows.iter().map(|low| stretched(case, low)).chain(moved))
    };
    reused.iter().step_by(2).flat_map(variants).collect()
}

/// Climbs to a root come first, and then those to a meeting point. A case is left out unless small
/// ones of its kind are known to pass.
pub fn long(known: &[Case], limit: &IBig) -> Vec<Case> {
    let mut cases = Vec::new();
    for low in lows(known, limit) {
        let [left, middle, right] = [low.clone(), (&low + limit) / 2, limit.clone()]
            .map(|base| move |offset: i8| &base + offset);
        let deepest = || [left(0), left(1), right(0)];
        let mirrored = || [left(0), right(-1), right(0)];
        cases.extend([
            (Step::Compare, between([deepest(), mirrored()])),
            (Step::Depth, between([deepest(), [right(-2), right(-1), right(0)]])),
            (Step::Depth, between([[left(0), left(1), left(2)], mirrored()])),
            (Step::Part, between([deepest(), [middle(0), middle(1), right(0)]])),
            (Step::Part, between([[left(1), left(2), right(0)], deepest()])),
            (
                Step::Meeting,
                between([[left(0), left(1), middle(1)], [middle(-1), right(-1), right(0)]]),
            ),
        ]);
        if low < IBig::ZERO {
            let mut grower = Grower::new(0);
            grower.limit = limit.clone();
            let farthest = [Family::Farthest, Family::Fibonacci].map(|it| it.draw(&mut grower, 0));
            let longest = [0, 1].map(|_| many_runs(&mut grower));
            cases.extend(
                farthest.into_iter().chain(longest).map(|case| (Step::Meeting, case.sorted())),
            );
        }
    }
    let kinds: Vec<Step> = known.iter().map(Step::needed_by).collect();
    cases.retain(|(kind, _)| kinds.contains(kind));
    cases.sort_by_key(|(kind, _)| *kind);
    cases.into_iter().map(|(_, case)| case).collect()
}

/// What a fix must pass beyond a solution's cases. Half of them have nearly the most runs that fit.
pub fn hardest_cases(limit: &IBig) -> impl Iterator<Item = Case> + Send + use<> {
    use Family::{Bounds, Deepest, Farthest, Fibonacci, LargeGcd, LongRuns};
    let mut grower = Grower::new(0);
    grower.limit = limit.clone();
    let families = [Fibonacci, Farthest, Deepest, Bounds, LongRuns, LargeGcd];
    (0..)
        .flat_map(move |round| families.map(|family| (family, round)))
        .flat_map(move |(family, round)| [family.draw(&mut grower, round), many_runs(&mut grower)])
}

/// Single jumps to alternate sides, on a stem of any length and then on both branches.
fn many_runs(grower: &mut Grower) -> Case {
    let (side, span) = (grower.side(), grower.spread(&(&grower.limit / 4)));
    let stem = grower.zigzag(&root(&IBig::ZERO, &IBig::ONE), side, &IBig::ONE, &span);
    let branch = |side| grower.zigzag(&stem, side, &IBig::ONE, &(&grower.limit * 2));
    Case { positions: [side, side.other()].map(branch), orders: [SORTED; 2] }
}

/// Where a case may begin: at the far end too, if negative numbers are known to pass. Within a
/// modest limit nothing is large or long.
fn lows(known: &[Case], limit: &IBig) -> Vec<IBig> {
    let far = known.iter().any(Case::is_negative).then(|| -limit);
    [IBig::ZERO].into_iter().chain(far).filter(|_| *limit >= MODEST.into()).collect()
}

fn between(positions: [[IBig; 3]; 2]) -> Case {
    Case {
        positions: positions.map(|it| Position::new(it).expect("distinct")),
        orders: [SORTED; 2],
    }
}
