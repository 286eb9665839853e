//! The smallest pair of positions of each kind. Two pairs are of one kind if any program is likely
//! to treat them alike. Depths and other counts are capped at a small number, so that pairs which
//! differ only beyond the cap are of one kind.

use std::collections::HashSet;
use std::sync::LazyLock;

use trihop::{Position, Side};

use super::case::Case;
use super::small::SMALL;

#[derive(PartialEq, Eq, Hash)]
enum Kind {
    TwoTrees {
        roots_share: Vec<bool>,
        same_gcd: bool,
        same_gaps: bool,
        below_their_roots: i64,
        /// This is measured only if both positions are roots, and is 0 otherwise.
        distance_of_centres: i64,
    },
    Identical {
        depth: i64,
    },
    OneAboveTheOther {
        upper_depth: i64,
        jumps: i64,
        first_side: Side,
        runs: usize,
        gcd: i64,
    },
    BothClimb {
        meeting_depth: i64,
        shorter_climb: i64,
        difference: i64,
        is_one_run_each: bool,
    },
}

/// The first pair of each kind among the positions whose pieces are from 1 to 9.
pub static SMALLEST_OF_EACH_KIND: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut positions = Vec::new();
    for c in 3..i64::from(SMALL) {
        for b in 2..c {
            positions.extend((1..b).map(|a| Position::new([a, b, c]).expect("distinct")));
        }
    }
    let pairs = (0..positions.len()).flat_map(|at| (0..=at).map(move |other| [at, other]));
    let mut seen = HashSet::new();
    let pairs = pairs.map(|pair| pair.map(|at| &positions[at]));
    let firsts = pairs.filter(|&[start, goal]| seen.insert(Kind::of(start, goal)));
    firsts.map(|pair| Case::of(pair.map(|position| *position.pieces()))).collect()
});

impl Kind {
    fn of(start: &Position<i64>, goal: &Position<i64>) -> Self {
        let Some(point) = start.lowest_common_ancestor(goal) else {
            return Self::of_two_trees(start, goal);
        };
        let (deeper, other) =
            if start.depth() < goal.depth() { (goal, start) } else { (start, goal) };
        let [longer, shorter] = [deeper, other].map(|end| end.depth() - point.depth());
        let runs = |end: &Position<i64>| Vec::from_iter(end.path().runs());
        match (longer, shorter) {
            (0, _) => Self::Identical { depth: point.depth().min(3) },
            (_, 0) => Self::OneAboveTheOther {
                upper_depth: point.depth().min(2),
                jumps: longer.min(3),
                first_side: runs(deeper)[0].side,
                runs: runs(deeper).len().min(3),
                gcd: start.gcd().min(2),
            },
            _ => Self::BothClimb {
                meeting_depth: point.depth().min(3),
                shorter_climb: shorter.min(4),
                difference: (longer - shorter).min(2),
                is_one_run_each: runs(start).len() == 1 && runs(goal).len() == 1,
            },
        }
    }

    fn of_two_trees(start: &Position<i64>, goal: &Position<i64>) -> Self {
        let [one, other] = [start, goal].map(Position::root);
        let below_their_roots = start.depth().min(1) + goal.depth().min(1);
        let distance = (one.centre() - other.centre()).abs().min(3);
        Self::TwoTrees {
            roots_share: one.pieces().iter().zip(other.pieces()).map(|(a, b)| a == b).collect(),
            same_gcd: one.gcd() == other.gcd(),
            same_gaps: start.gaps() == goal.gaps(),
            below_their_roots,
            distance_of_centres: if below_their_roots == 0 { distance } else { 0 },
        }
    }
}
