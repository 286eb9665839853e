//! The changed programs that are worth building on, and whose turn it is.

use std::cmp::Reverse;

use super::edit::Edit;
use super::probes::{Level, Reach};
use crate::cases::Step;

/// A candidate is dropped if this many others get at least as far, at no greater cost. With 1, an
/// edit that gets there by luck could hide the right one.
const MOST_RIVALS: usize = 2;
/// The next wave tries edits that cost about this much more than those of the last.
const COST_OF_A_WAVE: usize = 4;

#[derive(Clone)]
pub struct Candidate {
    pub edits: Vec<Edit>,
    pub reach: Reach,
    /// That of its mutations, added up.
    pub cost: usize,
    /// How many mutations have been tried on it, and in how many waves.
    pub tried: usize,
    pub waves: usize,
    pub is_spent: bool,
}

/// The first is the program as it stands.
pub struct Frontier(pub Vec<Candidate>);

impl Candidate {
    pub fn new(edits: Vec<Edit>, reach: Reach, cost: usize) -> Self {
        Self { edits, reach, cost, tried: 0, waves: 0, is_spent: false }
    }
}

impl Frontier {
    /// Keeps those of a parent's children that get clearly further than it: to a later step, or to
    /// half of its failures in the same one.
    pub fn offer(&mut self, parent: Reach, mut children: Vec<Candidate>) {
        children.retain(|Candidate { reach, .. }| {
            reach.level > parent.level
                || (reach.level == parent.level
                    && reach.failures.0 <= parent.failures.0.div_ceil(2)
                    && *reach > parent)
        });
        children
            .sort_by_key(|child| (Reverse((child.reach.level, child.reach.failures)), child.cost));
        for child in children {
            let outdoes = |rival: &&Candidate| {
                (rival.reach.level, rival.reach.failures)
                    >= (child.reach.level, child.reach.failures)
                    && rival.cost <= child.cost
            };
            if self.0.iter().filter(outdoes).count() < MOST_RIVALS {
                self.0.push(child);
            }
        }
    }

    /// One that has just got through the basic steps is almost surely on the right way. Otherwise
    /// the cheapest goes first, and among equals the furthest.
    pub fn next(&self) -> Option<usize> {
        let rank = |own: &Candidate| {
            let is_sure = own.waves == 0 && own.reach.level > Level::At(Step::Meeting);
            (!is_sure, own.cost + COST_OF_A_WAVE * own.waves, Reverse(own.reach.level))
        };
        (0..self.0.len())
            .filter(|&index| !self.0[index].is_spent)
            .min_by_key(|&index| rank(&self.0[index]))
    }
}

#[test]
fn the_furthest_and_the_cheapest_are_built_on_in_turn() {
    use crate::cases::Step::{Depth, Long, Meeting, Root};
    let at = |step, failures, cost| {
        Candidate::new(
            Vec::new(),
            Reach { level: Level::At(step), failures: Reverse(failures), probe: 0 },
            cost,
        )
    };
    let mut frontier = Frontier(vec![Candidate { waves: 1, ..at(Depth, 10, 0) }]);
    let (backward, barely, outdone) = (at(Root, 1, 1), at(Depth, 9, 1), at(Meeting, 9, 7));
    let children =
        vec![backward, barely, outdone, at(Meeting, 9, 2), at(Long, 3, 5), at(Long, 3, 4)];
    frontier.offer(frontier.0[0].reach, children);
    let mut costs = Vec::new();
    while let Some(index) = frontier.next() {
        frontier.0[index].is_spent = true;
        costs.push(frontier.0[index].cost);
    }
    assert_eq!(costs, [4, 5, 2, 0]);
}
