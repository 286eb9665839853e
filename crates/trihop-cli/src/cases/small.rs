//! Plain small cases. The families cover the clever shapes, and these cover the obvious ones.

use std::collections::{HashMap, HashSet};
use std::iter;

use dashu_int::ops::Gcd;
use trihop::{IBig, Position, Side};

use super::case::{Case, ORDERS, SORTED, root};
use super::family::Family;
use super::grower::Grower;

/// A case within this magnitude is small enough to trace by hand.
pub const SMALL: u8 = 10;
/// Every two roots between these bounds are compared.
const WINDOW: [i8; 2] = [-3, 5];
/// How many random cases are drawn: uniform ones, which are mostly NO, and reachable ones. With the
/// constructed cases, they make about 400 of each answer. A mistake that spoils one in a hundred
/// cases of either answer then goes unseen with a chance of less than 2%.
const UNIFORM: usize = 230;
const REACHABLE: usize = 400;

/// A program may compare roots by a weighted sum or a hash of their pieces. These are the greatest
/// weight that is tried, and the hash bases that contestants commonly use.
const HEAVIEST: i64 = 10;
const BASES: [i64; 14] = [10, 13, 17, 19, 31, 37, 97, 100, 131, 233, 1000, 1331, 10_007, 13_331];

/// The centre and the gcd of a root.
type Tree = [i8; 2];

const SAME_TREE: [Tree; 2] = [[1, 1], [1, 1]];
/// The pieces -1, 0, 1 and -3, 0, 3 have the same sum, product, and bitwise and, or and xor.
const LOOKALIKES: [Tree; 2] = [[0, 1], [0, 3]];
/// The ways in which two different trees can be alike.
const LIKENESSES: [[Tree; 2]; 7] = [
    LOOKALIKES,        // The same middle piece.
    [[0, 1], [1, 2]],  // The same left piece.
    [[0, 1], [-1, 2]], // The same right piece.
    [[1, 1], [2, 1]],  // The same gcd.
    [[1, 1], [-1, 1]], // Mirror images.
    [[2, 1], [1, 2]],  // Each centre is the other's gcd.
    [[2, 1], [-2, 2]], // Nothing in common.
];

/// A list of distinct cases within `limit`, the simplest first, that does not depend on the seed.
/// All are within `SMALL`, except some pairs of roots that defeat a weighted sum or a hash.
pub fn small_cases(limit: &IBig) -> Vec<Case> {
    let mut grower = Grower::new(0);
    grower.limit = limit.min(&SMALL.into()).clone();
    let mut cases: Vec<_> =
        alike_trees().chain(different_roots()).chain(equally_heavy_roots()).collect();
    cases.extend(iter::repeat_with(|| Family::Uniform.draw(&mut grower, 0)).take(UNIFORM));
    let mut trees = HashMap::new();
    cases.extend(iter::repeat_with(|| reachable(&mut grower, &mut trees)).take(REACHABLE));
    let mut seen = HashSet::new();
    cases.retain(|case| case.magnitude() <= *limit && seen.insert(case.sorted()));
    cases.sort_by_cached_key(|case| (case.magnitude(), case.total_depth()));
    cases
}

/// The few plain cases that go into a package's tests. The most important come first, because a
/// package may have room for only some of them.
pub(super) fn plain_cases(grower: &mut Grower) -> impl Iterator<Item = Case> {
    let connected = [[0, 0], [0, 1], [1, 0], [0, 2], [2, 0]].map(|depths| below(SAME_TREE, depths));
    let apart = [[0, 2], [2, 0], [1, 1]]
        .map(|depths| below(LIKENESSES[grower.pick(LIKENESSES.len())], depths));
    iter::once(below(LOOKALIKES, [0, 0])).chain(connected).chain(apart)
}

/// The start is `depths[0]` left jumps below its root, and the goal is `depths[1]` right jumps
/// below its own.
fn below(trees: [Tree; 2], depths: [u8; 2]) -> Case {
    let positions = [(0, Side::Left), (1, Side::Right)].map(|(end, side)| {
        let [centre, gcd] = trees[end].map(IBig::from);
        root(&centre, &gcd).descend(side, depths[end].into()).expect("not negative")
    });
    Case { positions, orders: [SORTED; 2] }
}

/// Every combination of depths 0, 1 and 2 for the start and the goal, both within one tree and
/// across each pair in `LIKENESSES`.
fn alike_trees() -> impl Iterator<Item = Case> {
    let depths = (0..3).flat_map(|start| (0..3).map(move |goal| [start, goal]));
    let trees = iter::once(SAME_TREE).chain(LIKENESSES);
    depths.flat_map(move |depths| trees.clone().map(move |trees| below(trees, depths)))
}

/// Every pair of different roots within `WINDOW`, once each. Which of the two is the start
/// alternates from pair to pair.
fn different_roots() -> impl Iterator<Item = Case> {
    let [low, high] = WINDOW;
    let with_gcd = move |gcd| (low + gcd..=high - gcd).map(move |centre| [centre, gcd]);
    let trees = (1..=high).flat_map(with_gcd).enumerate();
    trees.clone().flat_map(move |(index, one)| {
        trees.clone().take(index).map(move |(turn, other)| {
            below(if (index + turn) % 2 == 0 { [one, other] } else { [other, one] }, [0, 0])
        })
    })
}

/// For each weighted sum of the pieces, two roots that it cannot tell apart. With weights u, v and
/// w, a root weighs (u + v + w) × centre + (w − u) × gcd. So the weight stays the same if the
/// centre grows by u − w and the gcd by u + v + w, or by any equal fraction of both.
fn equally_heavy_roots() -> impl Iterator<Item = Case> {
    let light = || 0..=HEAVIEST;
    let sums =
        light().flat_map(move |u| light().flat_map(move |v| light().map(move |w| [u, v, w])));
    let hashes = BASES
        .into_iter()
        .flat_map(|base| [[base * base, base, 1], [1, base, base * base], [base, 1, 0]]);
    sums.skip(1).chain(hashes).map(|[u, v, w]| {
        let common = ((u + v + w) as u64).gcd((w - u).unsigned_abs()) as i64;
        let (centre, gcd) = ((u - w) / common, 1 + (u + v + w) / common);
        Case::of([[-1, 0, 1], [centre - gcd, centre, centre + gcd]])
    })
}

/// A uniformly random start, and a goal picked uniformly from the start's tree. `trees` caches the
/// positions of each tree seen so far, by its root.
fn reachable(
    grower: &mut Grower,
    trees: &mut HashMap<Position<IBig>, Vec<Position<IBig>>>,
) -> Case {
    let start = grower.uniform();
    let tree = trees.entry(start.root()).or_insert_with_key(|root| whole_tree(grower, root));
    let goal = tree[grower.pick(tree.len())].clone();
    Case { positions: [start, goal], orders: [(); 2].map(|()| ORDERS[grower.pick(ORDERS.len())]) }
}

/// Every position below a root that is within the limit.
fn whole_tree(grower: &Grower, root: &Position<IBig>) -> Vec<Position<IBig>> {
    let mut tree = vec![root.clone()];
    let mut next = 0;
    while let Some(parent) = tree.get(next).cloned() {
        let children = [Side::Left, Side::Right].map(|side| grower.run(&parent, side, 1));
        tree.extend(children.into_iter().filter(|child| *child != parent));
        next += 1;
    }
    tree
}
