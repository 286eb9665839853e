//! The cases of a problem's subtasks, chosen so that a few are nearly as strong as many.

use std::cmp::Reverse;
use std::collections::HashSet;

use trihop::IBig;

use super::case::{Case, ORDERS, Order};
use super::family::Family::{self, *};
use super::grower::{Grower, Traits};
use super::small::plain_cases;

#[derive(Clone, PartialEq)]
pub struct Subtask {
    pub limit: IBig,
    pub tests: usize,
    pub points: usize,
}

impl Subtask {
    /// 20% of the tests within ±10, 40% within ±10⁴, and all within ±10⁹, or else `limit`.
    pub fn official(limit: &IBig, tests: usize) -> Vec<Self> {
        let within = |bound: u16| limit.clone().min(bound.into());
        let shares = [(within(10), 20), (within(10_000), 20), (limit.clone(), 60)];
        shares.map(|(limit, points)| Self { limit, tests: tests * points / 100, points }).into()
    }
}

pub const DEFAULT_SEED: u64 = 1852;

/// Every family, ordered so that each catches the most mistakes that the earlier ones miss. The
/// last eleven need little room, so they suit the narrow subtasks, which come last. At least one in
/// any six in a row is a NO. The side alternates with each turn, so the two `SharedGap` entries get
/// one side each, and the odd length gives each family the other side on the next round.
#[rustfmt::skip]
const STRONGEST_FIRST: [Family; 29] = [
    Farthest, Mirror, Fibonacci, LongRuns, OtherGcd, Identical, SharedGap, SharedLeft, Descendant,
    SharedGap, SharedRight, FalseMeeting, Deepest, Bounds, LargeGcd, OtherCentre, HugeRight,
    HugeLeft, Ancestor, Negative, ForkInRun, NearTwins, ForkLow, Cousins, Siblings, ExactDivision,
    Uniform, ForkHigh, Unsorted,
];

/// These families are never asked for a long case, which is one whose `Case::walk` is at least the
/// limit. Their paths are too short for that, or part too late.
#[rustfmt::skip]
const NEVER_LONG: [Family; 11] = [
    Fibonacci, Identical, SharedGap, FalseMeeting, Deepest, LargeGcd, Negative, ForkLow, Cousins,
    Siblings, Uniform,
];

/// Up to this limit, one jump at a time is fast enough however deep a case is.
const WALKABLE: u32 = 1_000_000;
/// In a subtask wider than `WALKABLE`, this many thirds of the cases are too long to solve one jump
/// at a time: 40 of the official last 60 points. The share is no greater because each such test
/// costs a slow program a whole time limit.
const LONG_THIRDS: usize = 2;
/// In the other cases of such a subtask, the two depths should add up to less than the limit
/// divided by this.
const SHALLOW_DIVISOR: u8 = 10;
/// Once every family has had a turn, a NO is taken only while fewer than one in this many of a
/// subtask's cases are NO. Packages made from two seeds should share few answers, and NO is the
/// answer that they most often share.
const CASES_PER_NO: usize = 5;
/// The number of tries to draw a case that is new, and as long or as shallow as it should be. The
/// cases of one test divide these tries among them, since no single case of many matters much.
const ATTEMPTS: usize = 24;
/// The first subtask includes the sample only if it has at least this many tests.
const LEAST_WITH_SAMPLE: usize = 5;
/// One case in this many comes from `plain_cases`, until those run out: 2 of 30, and 9 of 100.
const CASES_PER_PLAIN: usize = 11;

/// The cases of each subtask, `per_test` for each of its tests, shuffled by the seed. The subtasks
/// draw in turn from one pass through `STRONGEST_FIRST`, the widest subtask first, so that even a
/// small package gets the strongest families. Each case is stored as `keep` returns it.
pub fn strongest_cases<T>(
    seed: u64,
    subtasks: &[Subtask],
    per_test: usize,
    mut keep: impl FnMut(Case) -> T,
) -> Vec<Vec<T>> {
    let sample = Case::sample();
    let has_sample =
        subtasks[0].tests >= LEAST_WITH_SAMPLE && sample.magnitude() <= subtasks[0].limit;
    let mut counts: Vec<_> = subtasks.iter().map(|subtask| subtask.tests * per_test).collect();
    let mut widest_first: Vec<_> = (0..subtasks.len()).collect();
    widest_first.sort_by_key(|&index| Reverse(&subtasks[index].limit));

    let mut grower = Grower::new(seed);
    let narrowest = *widest_first.last().expect("a subtask");
    let most_plain = (counts.iter().sum::<usize>() / CASES_PER_PLAIN).min(counts[narrowest] / 2);
    let fits = |case: &Case| case.magnitude() <= subtasks[narrowest].limit;
    let plain: Vec<Case> = plain_cases(&mut grower).filter(fits).take(most_plain).collect();
    counts[narrowest] -= plain.len();
    counts[0] -= usize::from(has_sample);

    let seen = plain.iter().cloned().collect();
    let mut cases: Vec<Vec<T>> = subtasks.iter().map(|_| Vec::new()).collect();
    cases[narrowest].extend(plain.into_iter().map(&mut keep));
    let mut list = List { grower, turn: 0, attempts: ATTEMPTS.div_ceil(per_test), seen };
    for index in widest_first {
        list.take(counts[index], &subtasks[index].limit, |case| cases[index].push(keep(case)));
        list.grower.shuffle(&mut cases[index]);
    }
    if has_sample {
        cases[0].insert(0, keep(sample));
    }
    cases
}

/// The families in turn, round after round, with no case twice where there is room for that.
struct List {
    grower: Grower,
    turn: usize,
    attempts: usize,
    seen: HashSet<Case>,
}

impl List {
    fn take(&mut self, count: usize, limit: &IBig, mut keep: impl FnMut(Case)) {
        self.grower.limit = limit.clone();
        let is_walkable = *limit <= WALKABLE.into();
        let is_long = |case: &Case| case.walk() >= *limit;
        let is_shallow = |case: &Case| is_walkable || case.total_depth() < limit / SHALLOW_DIVISOR;
        let mut long_owed = if is_walkable { 0 } else { (count * LONG_THIRDS).div_ceil(3) };
        let (mut taken, mut noes) = (0, 0);
        while taken < count {
            let family = STRONGEST_FIRST[self.turn % STRONGEST_FIRST.len()];
            // In the first round every family gets a case. After that, a case is taken only if it
            // keeps to the shares of long cases and of NOs.
            let is_first_round = self.turn < STRONGEST_FIRST.len();
            let may_be_long = long_owed > 0 && !NEVER_LONG.contains(&family);
            let may_be_short = is_first_round || long_owed < count - taken;
            let may_be_no = is_first_round || noes < count.div_ceil(CASES_PER_NO);
            let long = may_be_long.then(|| self.draw(family, true, is_long)).filter(is_long);
            let longs = usize::from(long.is_some());
            let case = long.or_else(|| may_be_short.then(|| self.draw(family, false, is_shallow)));
            if let Some(case) = case.filter(|case| may_be_no || case.is_reachable()) {
                long_owed -= longs;
                noes += usize::from(!case.is_reachable());
                taken += 1;
                keep(case);
            }
            self.turn += 1;
        }
    }

    /// Draws until a case is new and `suits` accepts it. If the attempts run out, returns the last
    /// one.
    fn draw(&mut self, family: Family, deep: bool, suits: impl Fn(&Case) -> bool) -> Case {
        self.grower.traits = Traits { deep, zero: piece_on_zero(self.turn) };
        let orders = unsorted_orders(self.turn);
        let mut attempts = 1..;
        loop {
            let case = Case { orders, ..family.draw(&mut self.grower, self.turn) };
            // With one attempt there is no choice, and so no need to remember millions of cases.
            let is_good = self.attempts > 1 && suits(&case) && self.seen.insert(case.clone());
            if is_good || attempts.next() == Some(self.attempts) {
                return case;
            }
        }
    }
}

/// Every third root has a piece on 0: the left one, then the middle one, then the right one.
fn piece_on_zero(turn: usize) -> Option<usize> {
    turn.is_multiple_of(3).then_some(turn / 3 % 3)
}

/// The orders in which the start and the goal are written, neither of them sorted. Both change
/// every turn, and the goal's moves one place further after every five turns, so that every pair of
/// unsorted orders comes up.
fn unsorted_orders(turn: usize) -> [Order; 2] {
    let [_sorted, mut unsorted @ ..] = ORDERS;
    unsorted.reverse();
    let round = turn / unsorted.len();
    [turn, turn + round + 1].map(|index| unsorted[index % unsorted.len()])
}
