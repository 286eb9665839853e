//! Naming the likely cause of a failure, and only on evidence.

use anyhow::Result;
use trihop::{IBig, Side};

use super::judge::{Trial, Verdict, lines};
use crate::cases::shrink::Shape;
use crate::cases::{Puzzle, SORTED};

pub enum Cause {
    FirstCaseOnly,
    LetterCase,
    LineLayout,
    Unsorted,
    Wraps32Bits,
    SumOfDepths,
    CentresDiffer,
    GcdsDiffer,
    /// It fails at this depth, and passes when much shallower.
    Depth(IBig),
}

/// Below this, a failure that needs depth is more likely one of logic than of a cap or of speed.
const LEAST_TELLING_DEPTH: u8 = 20;

/// `run` tries the program on further cases, which stay within `limit`.
pub fn find(
    failure: &Trial,
    limit: &IBig,
    run: impl Fn(&[Puzzle]) -> Result<Trial>,
) -> Result<Option<Cause>> {
    let wrong = failure.verdict == Verdict::WrongAnswer;
    let (actual, expected) = (&failure.actual, &failure.expected);
    if wrong && lines(&actual.to_uppercase()) == lines(expected) {
        return Ok(Some(Cause::LetterCase));
    }
    if wrong && actual.split_whitespace().eq(expected.split_whitespace()) {
        return Ok(Some(Cause::LineLayout));
    }
    let [puzzle] = &failure.cases[..] else {
        let stops = wrong && lines(actual) == lines(&failure.cases[0].answer());
        return Ok(stops.then_some(Cause::FirstCaseOnly));
    };
    let probe = |puzzle: Puzzle| (puzzle.magnitude() <= *limit).then(|| run(&[puzzle])).transpose();
    let passes = |puzzle: Puzzle| {
        probe(puzzle).map(|trial| trial.is_some_and(|t| t.verdict == Verdict::Accepted))
    };

    if puzzle.orders != [SORTED; 2] && passes(Puzzle { orders: [SORTED; 2], ..puzzle.clone() })? {
        return Ok(Some(Cause::Unsorted));
    }
    let [start, goal] = &puzzle.positions;
    if wrong && lines(actual).first() == Some(&"YES") {
        match (claimed_jumps(failure), puzzle.distance()) {
            (_, None) if start.centre() != goal.centre() => return Ok(Some(Cause::CentresDiffer)),
            (_, None) => return Ok(Some(Cause::GcdsDiffer)),
            (Some(claimed), Some(right)) if wraps(&claimed, &right) => {
                return Ok(Some(Cause::Wraps32Bits));
            }
            // Small numbers coincide easily, so the sum must hold further down the tree too.
            _ if sums_depths(failure)
                && probe(deepened(puzzle))?.is_none_or(|t| sums_depths(&t)) =>
            {
                return Ok(Some(Cause::SumOfDepths));
            }
            _ => {}
        }
    }
    let depth = start.depth().max(goal.depth());
    let telling = depth >= LEAST_TELLING_DEPTH.into() && passes(shallow_but_as_wide(puzzle))?;
    Ok(telling.then_some(Cause::Depth(depth)))
}

/// The number after `YES`, if that is all the output and it is short enough to be meant.
fn claimed_jumps(trial: &Trial) -> Option<IBig> {
    let ["YES", number] = lines(&trial.actual)[..] else { return None };
    (number.len() < 2000).then(|| number.parse().ok())?
}

fn wraps(claimed: &IBig, right: &IBig) -> bool {
    claimed != right && (claimed - right) % (IBig::ONE << 32) == IBig::ZERO
}

fn sums_depths(trial: &Trial) -> bool {
    let [start, goal] = &trial.cases[0].positions;
    let sum = Some(start.depth() + goal.depth());
    claimed_jumps(trial) == sum && sum != start.distance(goal)
}

/// The same branches, below a longer stem.
fn deepened(puzzle: &Puzzle) -> Puzzle {
    let mut shape = Shape::of(puzzle);
    shape.paths[0].extend([(Side::Left, 3.into()), (Side::Right, 2.into())]);
    shape.puzzle()
}

/// The same turns with runs of at most 2, scaled back up: large coordinates, but little depth.
fn shallow_but_as_wide(puzzle: &Puzzle) -> Puzzle {
    let mut shape = Shape::of(puzzle);
    for path in &mut shape.paths {
        path.truncate(2);
        path.iter_mut().for_each(|(_, jumps)| *jumps = jumps.clone().min(2.into()));
    }
    shape.unit = IBig::ZERO;
    let width = |puzzle: &Puzzle| puzzle.extent()[1] - puzzle.extent()[0];
    shape.unit = (width(puzzle) / width(&shape.puzzle()) - 1u8).max(IBig::ZERO);
    shape.puzzle()
}
