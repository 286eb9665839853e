//! A case taken apart into what it is made of: paths, gcds, centres and order.

use dashu_int::ops::Gcd;
use trihop::{IBig, Position, Route, Side};

use super::case::{Case, Order, root};

/// A case as a list of numbers that can each be changed without making the case invalid. For each
/// of them, a value nearer to zero gives a simpler case.
#[derive(Clone)]
pub struct Shape {
    /// The runs that both paths begin with, then the rest of the start's, then of the goal's.
    pub paths: [Vec<(Side, IBig)>; 3],
    /// The unit is the greatest common factor of both gcds and the distance between the centres. It
    /// is stored less one, so that 0 is its simplest value.
    pub unit: IBig,
    /// Each position's gcd, divided by the unit, and then less one.
    pub gcds: [IBig; 2],
    /// From the start's centre to the goal's, in units.
    pub offset: IBig,
    /// The midpoint of the outermost pieces.
    middle: IBig,
    pub orders: [Order; 2],
}

impl Shape {
    pub fn of(case: &Case) -> Self {
        let [start, goal] = &case.positions;
        let gcds = [start.gcd(), goal.gcd()];
        let offset = goal.centre() - start.centre();
        let unit = IBig::from((&gcds[0]).gcd(&gcds[1]).gcd(&offset));
        // Move both positions into the tree with centre 0 and gcd 1, so that their paths can be
        // compared even if the answer is NO.
        let [start, goal] = [(start, &gcds[0]), (goal, &gcds[1])].map(|(position, gcd)| {
            let pieces =
                position.pieces().each_ref().map(|piece| (piece - position.centre()) / gcd);
            Position::new(pieces).expect("distinct")
        });
        let meeting_point = start.lowest_common_ancestor(&goal).expect("one tree");
        let [up, down] = [start, goal].map(|end| meeting_point.route(&end).expect("one tree"));
        let runs = |route: Route<IBig>| route.runs().map(|run| (run.side, run.length)).collect();
        Self {
            paths: [meeting_point.path(), up, down].map(runs),
            gcds: gcds.map(|gcd| gcd / &unit - 1),
            offset: offset / &unit,
            unit: unit - 1,
            middle: middle(case),
            orders: case.orders,
        }
    }

    pub fn case(&self) -> Case {
        let unit = &self.unit + 1;
        let [stem, branches @ ..] = &self.paths;
        let positions = [0, 1].map(|end| {
            let top = root(&(&self.offset * &unit * end), &((&self.gcds[end] + 1) * &unit));
            let descend = |here: Position<IBig>, (side, jumps): &(Side, IBig)| {
                here.descend(*side, jumps.clone())
            };
            stem.iter().chain(&branches[end]).try_fold(top, descend).expect("no run is negative")
        });
        let case = Case { positions, orders: self.orders };
        case.shifted(&(&self.middle - middle(&case)))
    }

    pub fn number(&mut self, index: usize) -> Option<&mut IBig> {
        let runs = self.paths.iter_mut().flatten().map(|(_, jumps)| jumps);
        let rest = [&mut self.unit, &mut self.offset].into_iter().chain(&mut self.gcds);
        runs.chain(rest).chain([&mut self.middle]).nth(index)
    }
}

fn middle(case: &Case) -> IBig {
    let [low, high] = case.extent();
    (low + high) >> 1
}
