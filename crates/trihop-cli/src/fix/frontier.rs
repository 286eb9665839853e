//! The changed programs that are worth building on, and whose turn it is.

use std::cmp::Reverse;

use super::course::Grade;
use super::rules::Edit;

/// A candidate is dropped if this many others get at least as far, at no greater cost. With 1, an
/// edit that gets there by luck could hide the right one.
const MOST_RIVALS: usize = 2;
/// The next visit tries edits that cost about this much more than those of the last.
const COST_OF_A_VISIT: usize = 4;

#[derive(Clone)]
pub struct Candidate {
    pub edits: Vec<Edit>,
    pub grade: Grade,
    /// That of its mutations, added up.
    pub cost: usize,
    /// How many mutations have been tried on it, and in how many visits.
    pub tried: usize,
    pub visits: usize,
    pub is_spent: bool,
}

/// The first is the program as it stands.
pub struct Frontier(pub Vec<Candidate>);

impl Candidate {
    pub fn new(edits: Vec<Edit>, grade: Grade, cost: usize) -> Self {
        Self { edits, grade, cost, tried: 0, visits: 0, is_spent: false }
    }
}

impl Frontier {
    /// Keeps those of a parent's children that get clearly further than it: to a later step, or to
    /// half of its failures in the same one.
    pub fn offer(&mut self, parent: Grade, mut children: Vec<Candidate>) {
        let halved = parent.failures.0.div_ceil(2);
        children.retain(|Candidate { grade, .. }| {
            *grade > parent && (grade.level > parent.level || grade.failures.0 <= halved)
        });
        let how_far = |own: &Candidate| (own.grade.level, own.grade.failures);
        children.sort_by_key(|child| (Reverse(how_far(child)), child.cost));
        for child in children {
            let outdoes = |it: &&Candidate| {
                let is_as_sound = it.grade.attempts_the_step || !child.grade.attempts_the_step;
                is_as_sound && how_far(it) >= how_far(&child) && it.cost <= child.cost
            };
            // An edit that is made for the parent's step is likelier than its cost says.
            let is_apt = child.edits.last().is_some_and(|it| it.rule.is_for(parent.level.step()));
            if self.0.iter().filter(outdoes).count() < MOST_RIVALS + usize::from(is_apt) {
                self.0.push(child);
            }
        }
    }

    /// One that has just got through the basic steps is almost surely on the right way. Otherwise
    /// the cheapest goes first, and among equals the furthest.
    pub fn next(&self) -> Option<usize> {
        let rank = |own: &Candidate| {
            let is_sure = own.visits == 0 && !own.grade.level.is_basic();
            (!is_sure, own.cost + COST_OF_A_VISIT * own.visits, Reverse(own.grade.level))
        };
        let open = self.0.iter().enumerate().filter(|(_, own)| !own.is_spent);
        open.min_by_key(|(_, own)| rank(own)).map(|(index, _)| index)
    }
}

#[test]
fn the_furthest_and_the_cheapest_are_built_on_in_turn() {
    use super::course::Level;
    use crate::cases::Step::{Depth, Long, Meeting, Root};
    let at = |step, failures, cost| {
        let (level, failures) = (Level::At(step), Reverse(failures));
        let grade = Grade { level, attempts_the_step: true, failures, first_failure: 0 };
        Candidate::new(Vec::new(), grade, cost)
    };
    let mut frontier = Frontier(vec![Candidate { visits: 1, ..at(Depth, 10, 0) }]);
    let (backward, barely, outdone) = (at(Root, 1, 1), at(Depth, 9, 1), at(Meeting, 9, 7));
    let children =
        vec![backward, barely, outdone, at(Meeting, 9, 2), at(Long, 3, 5), at(Long, 3, 4)];
    frontier.offer(frontier.0[0].grade, children);
    let mut costs = Vec::new();
    while let Some(index) = frontier.next() {
        frontier.0[index].is_spent = true;
        costs.push(frontier.0[index].cost);
    }
    assert_eq!(costs, [4, 5, 2, 0]);
}
