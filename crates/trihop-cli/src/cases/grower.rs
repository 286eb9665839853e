//! Random positions, grown from a root by outward jumps. Every run of jumps is shortened to fit the
//! room that is left, so whatever is grown is valid and within the limit, however small that is.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use trihop::{IBig, Position, Side};

use super::case::root;

/// Extra properties that can be asked of a case of any family. A family obeys them only as far as
/// its own shape allows.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    /// Gaps start small and paths start with a long run.
    pub deep: bool,
    /// The index of a piece of the root that stands on 0.
    pub zero: Option<usize>,
}

pub struct Grower {
    rng: ChaCha8Rng,
    /// At least 1.
    pub limit: IBig,
    pub traits: Traits,
}

impl Grower {
    pub fn new(seed: u64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), limit: IBig::ONE, traits: Traits::default() }
    }

    pub fn pick(&mut self, choices: usize) -> usize {
        self.rng.next_u32() as usize % choices
    }

    pub fn side(&mut self) -> Side {
        [Side::Left, Side::Right][self.pick(2)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.pick(last + 1));
        }
    }

    /// Uniform from `low` to `high`, both included.
    pub fn between(&mut self, low: &IBig, high: &IBig) -> IBig {
        let choices: IBig = high - low + 1;
        let mut bytes = vec![0; choices.bit_len() / 8 + 5];
        self.rng.fill_bytes(&mut bytes);
        low + IBig::from(UBig::from_le_bytes(&bytes)) % choices
    }

    /// A number from 1 to `most`, with every bit length equally likely. It is 1 if `most` is below
    /// 1.
    pub fn spread(&mut self, most: &IBig) -> IBig {
        let most = most.max(&IBig::ONE).clone();
        let low = IBig::ONE << self.pick(most.bit_len());
        self.between(&low, &most.min(&low * 2 - 1))
    }

    /// A size for gaps, from 1 to `most`. For a deep case it is at most 2, since only small gaps
    /// leave room for many jumps.
    pub fn width(&mut self, most: &IBig) -> IBig {
        self.spread(&if self.traits.deep { most.clone().min(2.into()) } else { most.clone() })
    }

    /// Any position within the limit, all equally likely.
    pub fn uniform(&mut self) -> Position<IBig> {
        let limit = self.limit.clone();
        loop {
            if let Ok(position) = Position::new([(); 3].map(|()| self.between(&-&limit, &limit))) {
                return position;
            }
        }
    }

    /// A root that leaves room to grow, mostly with a small gcd.
    pub fn root(&mut self) -> Position<IBig> {
        let most =
            if self.pick(3) == 0 { &self.limit / 16 } else { (&self.limit / 5u8).min(3.into()) };
        let gcd = self.width(&most);
        self.root_with(&gcd)
    }

    pub fn root_with(&mut self, gcd: &IBig) -> Position<IBig> {
        let room: IBig = (&self.limit - gcd) / 2;
        let centre = match self.traits.zero {
            Some(piece) => (gcd - gcd * piece).clamp(-&room, room),
            None => self.between(&-&room, &room),
        };
        root(&centre, gcd)
    }

    /// The distance from the outer piece on this side to the limit.
    pub fn margin(&self, from: &Position<IBig>, side: Side) -> IBig {
        let [a, _, c] = from.pieces();
        if side == Side::Left { &self.limit + a } else { &self.limit - c }
    }

    /// How many outward jumps on this side stay within the limit.
    pub fn room(&self, from: &Position<IBig>, side: Side) -> IBig {
        self.margin(from, side) / gap(from, side)
    }

    /// How many outward jumps on this side stay within the limit and also keep the span within
    /// `span`.
    fn room_within(&self, from: &Position<IBig>, side: Side, span: &IBig) -> IBig {
        let [a, _, c] = from.pieces();
        ((span - (c - a)) / gap(from, side)).clamp(IBig::ZERO, self.room(from, side))
    }

    /// Up to `jumps` outward jumps on one side.
    pub fn run(&self, from: &Position<IBig>, side: Side, jumps: impl Into<IBig>) -> Position<IBig> {
        from.descend(side, self.room(from, side).min(jumps.into())).expect("not negative")
    }

    /// A run of any length that fits.
    pub fn any_run(&mut self, from: &Position<IBig>, side: Side) -> Position<IBig> {
        if self.traits.deep {
            return self.long_run(from, side);
        }
        let jumps = self.spread(&self.room(from, side));
        self.run(from, side, jumps)
    }

    /// A run that takes at least half of the room.
    pub fn long_run(&mut self, from: &Position<IBig>, side: Side) -> Position<IBig> {
        let room = self.room(from, side);
        let jumps = self.between(&((&room + 1) / 2), &room);
        self.run(from, side, jumps)
    }

    /// Runs of up to `longest` jumps on alternating sides, while the span stays within `span`.
    pub fn zigzag(
        &mut self,
        from: &Position<IBig>,
        mut side: Side,
        longest: &IBig,
        span: &IBig,
    ) -> Position<IBig> {
        let mut here = from.clone();
        loop {
            let most = self.room_within(&here, side, span).min(longest.clone());
            if most.is_zero() {
                return here;
            }
            let jumps = self.spread(&most);
            here = self.run(&here, side, jumps);
            side = side.other();
        }
    }

    /// A path that starts on `side`, with short runs or with runs of any length.
    pub fn wander(&mut self, from: &Position<IBig>, side: Side, span: &IBig) -> Position<IBig> {
        let longest = [3.into(), 40.into(), span.clone()][self.pick(3)].clone();
        if !self.traits.deep {
            return self.zigzag(from, side, &longest, span);
        }
        let room = self.room_within(from, side, span);
        let jumps = self.between(&((&room + 2) / 3), &room);
        self.zigzag(&self.run(from, side, jumps), side.other(), &longest, span)
    }

    /// A descendant, as far out as the limit allows.
    pub fn branch(&mut self, from: &Position<IBig>, side: Side) -> Position<IBig> {
        self.wander(from, side, &(&self.limit * 2))
    }

    pub fn descendant(&mut self, from: &Position<IBig>) -> Position<IBig> {
        let side = self.side();
        self.branch(from, side)
    }

    /// A descendant of a new random root. Its span is at most `span`, or the span of the root's
    /// children if that is greater.
    pub fn stem(&mut self, span: &IBig) -> Position<IBig> {
        let root = self.root();
        let side = self.side();
        self.wander(&root, side, span.max(&(root.gcd() * 3)))
    }

    /// Two descendants with this meeting point.
    pub fn branches(&mut self, meeting_point: &Position<IBig>) -> [Position<IBig>; 2] {
        let side = self.side();
        [side, side.other()].map(|side| self.branch(meeting_point, side))
    }
}

/// The gap that a run on this side keeps, and moves by.
fn gap(position: &Position<IBig>, side: Side) -> IBig {
    let [p, q] = position.gaps();
    if side == Side::Left { p } else { q }
}
