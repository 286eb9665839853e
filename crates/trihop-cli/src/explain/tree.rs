//! The part of the forest that a diagram shows: from the root down to the start and the goal.

use trihop::{Direction, IBig, Position, Run, Side};

use super::labels::Labels;
use super::model::{Explanation, Place, Role};
use crate::text::say;

/// A branch with more runs than this keeps an edge for its first run and for its last, and joins
/// the others into one edge.
const MOST_BRANCH_EDGES: usize = 3;
/// If the stem, from the root to the meeting point, has more runs than this, they are all joined
/// into one edge.
const MOST_STEM_EDGES: usize = 2;

/// The box that shows a position.
pub struct Card {
    pub roles: Vec<Role>,
    pub pieces: [String; 3],
    pub gaps: String,
    /// Left to right.
    pub edges: Vec<Edge>,
}

pub struct Edge {
    /// `None` if it joins several runs.
    pub side: Option<Side>,
    pub label: String,
    pub on_route: bool,
    pub child: Card,
}

/// One tree, or two if the answer is NO.
pub fn forest(model: &Explanation, labels: &mut Labels) -> Vec<Card> {
    let mut builder = Builder { model, labels };
    let Some(solution) = &model.solution else {
        let tree = |end: &Place| {
            let edges = builder.chain(branch(&end.path), false, Vec::new());
            builder.card(&end.root, edges)
        };
        return [&model.start, &model.goal].map(tree).into();
    };
    let (mut up, down): (Vec<_>, Vec<_>) =
        solution.runs.iter().cloned().partition(|run| run.direction == Direction::Inward);
    up.reverse();
    let mut branches: Vec<Edge> =
        [up, down].iter().flat_map(|runs| builder.chain(branch(runs), true, Vec::new())).collect();
    branches.sort_by_key(|edge| edge.side == Some(Side::Right));
    let edges = builder.chain(stem(&solution.meeting_point.path), false, branches);
    vec![builder.card(&model.start.root, edges)]
}

/// Runs from the top down, grouped into edges.
type Chain<'a> = Vec<&'a [Run<IBig>]>;

fn branch(runs: &[Run<IBig>]) -> Chain<'_> {
    match runs.len() {
        ..=MOST_BRANCH_EDGES => runs.chunks(1).collect(),
        count => vec![&runs[..1], &runs[1..count - 1], &runs[count - 1..]],
    }
}

fn stem(runs: &[Run<IBig>]) -> Chain<'_> {
    if runs.len() <= MOST_STEM_EDGES { runs.chunks(1).collect() } else { vec![runs] }
}

struct Builder<'a> {
    model: &'a Explanation,
    labels: &'a mut Labels,
}

impl Builder<'_> {
    /// Builds the chain's edges and cards, with `below` as the edges under its lowest card. Returns
    /// the topmost edge, or `below` itself if the chain is empty.
    fn chain(&mut self, chain: Chain, on_route: bool, below: Vec<Edge>) -> Vec<Edge> {
        chain.into_iter().rfold(below, |edges, runs| {
            let count = runs.len();
            let last = &runs[count - 1];
            let lower_end = if last.direction == Direction::Inward { &last.from } else { &last.to };
            let jumps = self.labels.jumps(&runs.iter().map(|run| &run.length).sum());
            let label = match count {
                1 => jumps,
                _ => say!("{jumps} in {count} runs, not drawn", "略去 {count} 段，共 {jumps}"),
            };
            let side = (count == 1).then_some(last.side);
            vec![Edge { side, label, on_route, child: self.card(lower_end, edges) }]
        })
    }

    fn card(&mut self, position: &Position<IBig>, edges: Vec<Edge>) -> Card {
        let pieces = self.labels.pieces(position);
        let gaps = self.labels.gaps(position);
        let gaps = say!("gaps {gaps}", "间距 {gaps}");
        Card { roles: self.model.roles(position), pieces, gaps, edges }
    }
}

impl Card {
    /// The colours of the outline and the fill, chosen by the card's most specific role.
    pub fn colours(&self) -> [&'static str; 2] {
        match self.roles.last() {
            Some(Role::Start) => ["#1d4ed8", "#dbeafe"],
            Some(Role::Goal) => ["#166534", "#dcfce7"],
            Some(Role::MeetingPoint) => ["#9a3412", "#ffedd5"],
            Some(Role::Root) => ["#475569", "#e2e8f0"],
            None => ["#94a3b8", "#ffffff"],
        }
    }
}
