//! Everything there is to know about a puzzle, exact and without words.

use trihop::{IBig, Position, Run};

pub struct Explanation {
    pub start: Place,
    pub goal: Place,
    pub solution: Option<Solution>,
}

/// A position, and where it stands in its tree.
pub struct Place {
    pub position: Position<IBig>,
    pub centre: IBig,
    pub gcd: IBig,
    pub root: Position<IBig>,
    pub depth: IBig,
    /// From the root down to the position.
    pub path: Vec<Run<IBig>>,
}

pub struct Solution {
    pub distance: IBig,
    pub meeting_point: Place,
    /// From the start to the goal.
    pub runs: Vec<Run<IBig>>,
}

#[derive(Clone, Copy)]
pub enum Role {
    Root,
    MeetingPoint,
    Start,
    Goal,
}

impl Explanation {
    pub fn new([start, goal]: [Position<IBig>; 2]) -> Self {
        let solution = start.route(&goal).map(|route| Solution {
            distance: route.distance(),
            meeting_point: Place::new(route.meeting_point().clone()),
            runs: route.runs().collect(),
        });
        Self { start: Place::new(start), goal: Place::new(goal), solution }
    }

    /// What a position is to this puzzle, the most specific last.
    pub fn roles(&self, position: &Position<IBig>) -> Vec<Role> {
        let meeting_point = self.solution.as_ref().map(|solution| &solution.meeting_point.position);
        let roles = [
            (Role::Root, position.parent().is_none()),
            (Role::MeetingPoint, Some(position) == meeting_point),
            (Role::Start, *position == self.start.position),
            (Role::Goal, *position == self.goal.position),
        ];
        roles.into_iter().filter_map(|(role, holds)| holds.then_some(role)).collect()
    }
}

impl Place {
    fn new(position: Position<IBig>) -> Self {
        let path = position.path();
        // A path is a route that starts at the root, so its meeting point is the root.
        let root = path.meeting_point();
        Self {
            centre: position.centre(),
            gcd: root.gcd(),
            root: root.clone(),
            depth: path.distance(),
            path: path.runs().collect(),
            position,
        }
    }
}
