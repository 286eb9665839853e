//! How each family's cases are grown.

use trihop::{IBig, Position, Side};

use super::case::{Case, ORDERS, root, shifted};
use super::family::Family;
use super::grower::Grower;

type Pair = [Position<IBig>; 2];

impl Family {
    /// Successive values of `round` go through a family's variants.
    pub(super) fn draw(self, grower: &mut Grower, round: usize) -> Case {
        let side = [Side::Left, Side::Right][round % 2];
        let mut positions = self.positions(grower, side);
        if !matches!(self, Self::Ancestor | Self::Descendant) && (round + round / 2) % 2 == 1 {
            positions.reverse();
        }
        let first_order = usize::from(self == Self::Unsorted);
        let orders = [(); 2].map(|()| ORDERS[first_order + grower.pick(6 - first_order)]);
        let case = Case { positions, orders };
        if self == Self::Negative {
            case.shifted(&(-&grower.limit - case.extent()[0]))
        } else {
            case
        }
    }

    fn positions(self, g: &mut Grower, side: Side) -> Pair {
        let limit = g.limit.clone();
        match self {
            Self::Identical => {
                let position = g.stem(&limit);
                [position.clone(), position]
            }
            Self::Ancestor => lineage(g),
            Self::Descendant => {
                let [lower, upper] = lineage(g);
                [upper, lower]
            }
            Self::Siblings => {
                let parent = g.stem(&(limit / 4));
                [side, side.other()].map(|side| g.run(&parent, side, 1))
            }
            Self::ForkHigh | Self::Unsorted => {
                let root = g.root();
                let jumps = g.pick(2);
                g.branches(&g.run(&root, side, jumps))
            }
            Self::ForkLow => {
                let stem = g.stem(&(limit / 8));
                g.branches(&stem)
            }
            Self::ForkInRun => turn_within_run(g, side),
            Self::Cousins => cousins(g, side),
            Self::SharedGap => {
                let span = g.width(&(limit / 64u8).min(100.into())) + 2;
                with_one_gap(g, side, &span).map(|top| g.long_run(&top, side))
            }
            Self::FalseMeeting => false_meeting(g, side),
            Self::ExactDivision => {
                let root = g.root();
                [side, g.side()].map(|side| g.any_run(&root, side))
            }
            Self::OtherCentre => other_centre(g, side),
            Self::OtherGcd => other_gcd(g, 0),
            Self::SharedLeft => other_gcd(g, 1),
            Self::SharedRight => other_gcd(g, -1),
            Self::Mirror => mirror(g, side),
            Self::NearTwins => near_twins(g),
            Self::Negative => {
                // Grow the case within half the limit, so that it is wholly negative once `draw`
                // has moved it to the left bound.
                g.limit = ((&limit - 1u8) / 2u8).max(IBig::ONE);
                let positions = Self::ForkLow.positions(g, side);
                g.limit = limit;
                positions
            }
            Self::HugeLeft => huge_run(g, Side::Left),
            Self::HugeRight => huge_run(g, Side::Right),
            Self::LongRuns => {
                let root = g.root_with(&IBig::ONE);
                let stem = g.wander(&root, side, &6.into());
                [side, side.other()].map(|side| g.long_run(&stem, side))
            }
            Self::Fibonacci => {
                // Alternating jumps bring the gaps towards the golden ratio. The root is placed so
                // that the room on its two sides is in that ratio too.
                let root = root(&(sign(side) * &limit * 236 / 1000), &IBig::ONE);
                [side, side.other()].map(|side| g.zigzag(&root, side, &IBig::ONE, &(&limit * 2)))
            }
            Self::LargeGcd => {
                let gcd = g.between(&(&limit / 12), &(&limit / 3)).max(IBig::ONE);
                let root = g.root_with(&gcd);
                g.branches(&root)
            }
            Self::Bounds => {
                let middle = sign(side) * (&limit - g.width(&(&limit * 2 - 1)));
                let widest = Position::new([-&limit, middle, limit]).expect("distinct");
                let above = ancestor(g, &widest);
                [widest, g.descendant(&above)]
            }
            Self::Deepest => {
                let deepest = g.run(&far_root(g, side), side, &limit * 2);
                // Both positions are at or near the greatest depth, since a program may use a
                // separate "infinity" for each, and either may be too small.
                let jumps = deepest.depth().min((1 + g.pick(4)).into());
                [deepest.ancestor(jumps).expect("within the depth"), deepest]
            }
            Self::Farthest => {
                let inner =
                    shifted(&far_root(g, side), &(sign(side) * (&limit - 1u8).min(IBig::ONE)));
                [&inner, &g.run(&inner, side.other(), 1)].map(|from| g.run(from, side, &limit * 2))
            }
            Self::Uniform => [g.uniform(), g.uniform()],
        }
    }
}

fn sign(side: Side) -> IBig {
    if side == Side::Left { IBig::NEG_ONE } else { IBig::ONE }
}

/// The root with the most room on this side.
fn far_root(g: &Grower, side: Side) -> Position<IBig> {
    root(&(sign(side) * (1 - &g.limit)), &IBig::ONE)
}

/// A proper ancestor if there is one, as likely near the position as near the root.
fn ancestor(g: &mut Grower, position: &Position<IBig>) -> Position<IBig> {
    let depth = position.depth();
    let step = g.spread(&depth).min(depth.clone());
    let jumps = if g.pick(2) == 0 { step } else { (&depth + 1u8 - step).min(depth) };
    position.ancestor(jumps).expect("within the depth")
}

fn lineage(g: &mut Grower) -> Pair {
    let root = g.root();
    let lower = g.descendant(&root);
    let upper = ancestor(g, &lower);
    [lower, upper]
}

/// One path turns off in the middle of a run of the other. That run has at least two jumps above
/// the meeting point and two below it, if there is room.
fn turn_within_run(g: &mut Grower, side: Side) -> Pair {
    let span = g.width(&(&g.limit / 64));
    let stem = g.stem(&span);
    let before = g.spread(&(g.room(&stem, side) / 16)) + 1;
    let meeting_point = g.run(&stem, side, before);
    let straight_on = g.any_run(&g.run(&meeting_point, side, 1), side);
    [straight_on, meeting_point].map(|from| g.branch(&from, side.other()))
}

/// Two equally deep positions. Their paths part with runs of one length on opposite sides. After
/// that they take runs of equal lengths, either on the same sides or as mirror images.
fn cousins(g: &mut Grower, side: Side) -> Pair {
    let span = g.spread(&(&g.limit / 64));
    let stem = g.stem(&span);
    let mirrored = g.pick(2) == 0;
    let mut sides = [side, side.other()];
    let mut pair = [stem.clone(), stem];
    loop {
        let room = g.room(&pair[0], sides[0]).min(g.room(&pair[1], sides[1]));
        if room.is_zero() {
            return pair;
        }
        let jumps = g.spread(&room.min(40.into()));
        pair = [0, 1].map(|i| g.run(&pair[i], sides[i], jumps.clone()));
        sides = [sides[0].other(), if mirrored { sides[0] } else { sides[0].other() }];
    }
}

/// Two equally deep positions with the same gap on this side. The positions with gaps (p, q) and
/// (q, p) are equally deep, and one jump to the other side makes this side's gap p + q in both.
fn with_one_gap(g: &mut Grower, side: Side, span: &IBig) -> Pair {
    let root = g.root_with(&IBig::ONE);
    // The root lies in the middle half of the line, so this much fits on both sides of it.
    let one = g.wander(&root, side, span.min(&(&g.limit / 2)));
    let [p, q] = one.gaps();
    let other = Position::from_gaps(one.centre(), [q, p]).expect("the same gaps");
    [one, other].map(|position| g.run(&position, side.other(), 1))
}

/// Two positions whose ancestors at half their depth are different, but have the same middle piece.
/// That piece is `centre + p − q`, and one jump below `with_one_gap` the two gaps differ by the
/// shared gap in both positions. Doubling the depth from there puts this coincidence where a binary
/// search looks first.
fn false_meeting(g: &mut Grower, side: Side) -> Pair {
    let span = g.spread(&(&g.limit / 64u8).min(30.into())) + 2;
    with_one_gap(g, side, &span).map(|top| {
        let halfway = g.run(&top, side.other(), 1);
        g.run(&halfway, side.other(), halfway.depth())
    })
}

/// One position is far down a very long run. The other is at the top of that run, or a few jumps
/// away from the top.
fn huge_run(g: &mut Grower, side: Side) -> Pair {
    let inset = g.pick(4).min(usize::try_from(&g.limit - 1).unwrap_or(usize::MAX));
    let root = shifted(&far_root(g, side), &(sign(side) * inset));
    let top = g.run(&root, side, usize::from(inset > 1));
    [g.long_run(&root, side), g.run(&top, side.other(), inset)]
}

fn other_centre(g: &mut Grower, side: Side) -> Pair {
    let position = g.stem(&g.limit.clone());
    // A shift by a multiple of the gcd is harder to notice, since all six pieces are then still
    // equal modulo the gcd.
    let shift = match g.pick(3) {
        0 => IBig::ONE,
        multiple => position.gcd() * multiple,
    };
    let shift = shift.min(g.margin(&position, side));
    [shifted(&position, &(sign(side) * shift)), position]
}

/// Positions in two trees with different gcds, whose centres differ by `lean` times the difference
/// of the gcds. So the roots share their middle piece for a `lean` of 0, their left piece for 1,
/// and their right piece for -1.
fn other_gcd(g: &mut Grower, lean: i8) -> Pair {
    let small = g.width(&(&g.limit / 8));
    let large = if g.pick(2) == 0 { &small * 2u8 } else { &small + 1u8 }.min(g.limit.clone());
    let outer = g.root_with(&large);
    let inner = root(&(outer.centre() - (large - &small) * lean), &small);
    [g.descendant(&inner), g.descendant(&outer)]
}

/// A position and its mirror image about 0. The centre is a multiple of the gcd, so the pieces of
/// both are equal modulo the gcd, and that test cannot tell the trees apart.
fn mirror(g: &mut Grower, side: Side) -> Pair {
    let gcd = g.root().gcd();
    let most: IBig = &g.limit / &gcd / 2;
    let centre = sign(side) * g.spread(&most).min(most) * &gcd;
    let position = g.descendant(&root(&centre, &gcd));
    let image = Position::new(position.pieces().each_ref().map(|piece| -piece));
    [position, image.expect("distinct")]
}

/// Two positions that differ by 1 in one piece. That changes the centre, so they are in different
/// trees.
fn near_twins(g: &mut Grower) -> Pair {
    let position = g.stem(&g.limit.clone());
    let first = g.pick(6);
    let nudged = (first..first + 6).find_map(|choice| {
        let mut pieces = position.pieces().clone();
        pieces[choice % 3] += [-1, 1][choice % 2];
        let inside = pieces.iter().all(|piece| (-&g.limit..=g.limit.clone()).contains(piece));
        Position::new(pieces).ok().filter(|_| inside)
    });
    [nudged.unwrap_or(position.clone()), position]
}
