//! A small puzzle on a number line, a row to a step.

use trihop::{IBig, Jump, Position, Run};

use super::model::{Explanation, Role};
use crate::text::say;

const MOST_JUMPS: u8 = 8;
const MOST_TICKS: usize = 35;
const LONGEST_LABEL: usize = 6;

pub struct NumberLine {
    /// The coordinate at each tick.
    pub labels: Vec<String>,
    pub rows: Vec<Row>,
}

/// One state of the pieces. They and the jump are given as indices of ticks, not as coordinates.
pub struct Row {
    pub title: String,
    pub pieces: [usize; 3],
    /// The jump that led here.
    pub jump: Option<Jump<usize>>,
}

impl NumberLine {
    /// `None` if it would not be legible.
    pub fn new(Explanation { start, goal, solution }: &Explanation) -> Option<Self> {
        // Along a route, every piece stays between the outermost pieces of the start and the goal,
        // and moves by multiples of the gcd. So one tick for each gcd in that range is enough.
        let ends = || [start, goal].into_iter().flat_map(|place| place.position.pieces());
        let (low, high) = (ends().min()?, ends().max()?);
        let unit = if solution.is_some() { &start.gcd } else { &IBig::ONE };
        let ticks =
            usize::try_from((high - low) / unit + 1).ok().filter(|&ticks| ticks <= MOST_TICKS)?;
        let labels: Vec<String> = (0..ticks).map(|tick| (low + unit * tick).to_string()).collect();
        let too_long =
            solution.as_ref().is_some_and(|solution| solution.distance > MOST_JUMPS.into());
        if too_long || labels.iter().any(|label| label.len() > LONGEST_LABEL) {
            return None;
        }

        let tick = |x: &IBig| usize::try_from((x - low) / unit).expect("within the span");
        let row = |title: String, position: &Position<IBig>, jump: Option<Jump<IBig>>| Row {
            title,
            pieces: position.pieces().each_ref().map(tick),
            jump: jump.map(|jump| Jump {
                from: tick(&jump.from),
                over: tick(&jump.over),
                to: tick(&jump.to),
            }),
        };
        let mut rows = vec![row(Role::Start.name(), &start.position, None)];
        match solution {
            None => rows.push(row(Role::Goal.name(), &goal.position, None)),
            Some(solution) => {
                let steps = solution.runs.iter().flat_map(Run::steps);
                for (n, (jump, position)) in (1..).zip(steps) {
                    rows.push(row(say!("jump {n}", "第 {n} 步"), &position, Some(jump)));
                }
            }
        }
        Some(Self { labels, rows })
    }

    /// The labels that fit when a tick is `columns` characters wide, with their ticks.
    pub fn spaced_labels(&self, columns: usize) -> impl Iterator<Item = (usize, &String)> {
        let widest = self.labels.iter().map(String::len).max().unwrap_or(0);
        self.labels.iter().enumerate().step_by(widest / columns + 1)
    }
}
