//! The shortest route: up from the start to the meeting point, then down to the goal.

use std::{fmt, iter};

use crate::euclid::climb;
use crate::numbered::numbered;
use crate::path::Path;
use crate::{Direction, Error, Int, Jump, Position, Side};

/// The one shortest way between two positions. Its size follows the digits of the coordinates,
/// however many jumps it has.
///
/// Its iterators skip without walking: `nth`, `skip`, `step_by` and `last` cost O(1) for each run
/// that they pass. For jumps and positions, `size_hint` and `count` are O(1), and exact up to
/// `usize::MAX`, where they stay.
///
/// ```
/// use trihop::Position;
///
/// let route = Position::new([1, 2, 3])?.route(&Position::new([0, 3, 5])?).unwrap();
/// let stops: Vec<_> = route.positions().map(|stop| stop.to_string()).collect();
/// assert_eq!(stops, ["1 2 3", "0 1 3", "0 3 5"]);
/// # Ok::<(), trihop::Error>(())
/// ```
#[derive(Clone)]
pub struct Route<T: Int = i64> {
    start: Position<T>,
    meeting_point: Position<T>,
    goal: Position<T>,
    inward_jumps: T,
    descent: Path<T>,
    distance: T,
}

/// Jumps in one direction by the same two pieces, which leapfrog each other.
///
/// ```
/// use trihop::{Position, Side};
///
/// let route = Position::new([0, 1, 100])?.route(&Position::new([98, 99, 100])?).unwrap();
/// let run = route.runs().next().unwrap();
/// assert_eq!((run.side, run.length), (Side::Left, 98));
/// # Ok::<(), trihop::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run<T = i64> {
    /// Toward the root, or away from it.
    pub direction: Direction,
    /// The pair that moves.
    pub side: Side,
    /// The number of jumps, at least 1.
    pub length: T,
    /// The position before the first jump.
    pub from: Position<T>,
    /// The position after the last.
    pub to: Position<T>,
}

impl<T: Int> Position<T> {
    /// The shortest route to `goal`, or `None` if it is unreachable. Three expansions.
    ///
    /// ```
    /// use trihop::Position;
    ///
    /// let start = Position::new([1, 2, 3])?;
    /// assert!(start.route(&Position::new([0, 3, 5])?).is_some());
    /// assert!(start.route(&Position::new([2, 3, 4])?).is_none());
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn route(&self, goal: &Self) -> Option<Route<T>> {
        let mut paths = [Path::new(), Path::new()];
        let gcd = self.shared_gcd(goal, &mut paths)?;
        let [mut ascent, mut descent] = paths;
        let shared = iter::from_fn(|| ascent.take_shared_run(&mut descent));
        let meeting_point = Self::around(self.centre(), T::contract(gcd, shared));
        let inward_jumps = ascent.take_jumps();
        let distance = descent.clone().take_jumps() + &inward_jumps;
        Some(Route {
            start: self.clone(),
            meeting_point,
            goal: goal.clone(),
            inward_jumps,
            descent,
            distance,
        })
    }

    /// The route from the root down to this position. One expansion.
    ///
    /// ```
    /// use trihop::{Position, Side};
    ///
    /// let path = Position::new([0, 3, 5])?.path();
    /// let runs: Vec<_> = path.runs().map(|run| (run.side, run.length)).collect();
    /// assert_eq!(runs, [(Side::Left, 1), (Side::Right, 1)]);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn path(&self) -> Route<T> {
        let mut descent = Path::new();
        let gcd = T::expand(self.gaps(), &mut descent);
        let root = Self::around(self.centre(), [gcd.clone(), gcd]);
        Route {
            start: root.clone(),
            meeting_point: root,
            goal: self.clone(),
            inward_jumps: T::from(0),
            distance: descent.clone().take_jumps(),
            descent,
        }
    }
}

impl<T: Int> Route<T> {
    /// The number of jumps. O(1).
    ///
    /// ```
    /// # use trihop::Position;
    /// let route = Position::new([1, 2, 3])?.route(&Position::new([0, 3, 5])?).unwrap();
    /// assert_eq!(route.distance(), 2);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn distance(&self) -> T {
        self.distance.clone()
    }

    /// Where inward jumps end and outward jumps begin: the deepest ancestor of both ends. O(1).
    ///
    /// ```
    /// # use trihop::Position;
    /// let route = Position::new([-1, 0, 3])?.route(&Position::new([0, 3, 5])?).unwrap();
    /// assert_eq!(route.meeting_point().pieces(), &[0, 1, 3]);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn meeting_point(&self) -> &Position<T> {
        &self.meeting_point
    }

    /// The position after `jumps` jumps, without walking there. Two expansions.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchPosition`] unless `0 ≤ jumps ≤ distance`.
    ///
    /// ```
    /// # use trihop::Position;
    /// let route = Position::new([0, 1, 100])?.route(&Position::new([98, 99, 100])?).unwrap();
    /// assert_eq!(route.at(50)?.pieces(), &[50, 51, 100]);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn at(&self, jumps: T) -> Result<Position<T>, Error> {
        if jumps <= self.inward_jumps {
            self.start.ancestor(jumps)
        } else {
            self.goal.ancestor(self.distance() - &jumps)
        }
    }

    /// The route as runs, lazily, at O(1) each. There are O(log span) of them.
    ///
    /// ```
    /// # use trihop::Position;
    /// let route = Position::new([0, 1, 100])?.route(&Position::new([98, 102, 103])?).unwrap();
    /// assert_eq!(route.runs().map(|run| run.length).collect::<Vec<_>>(), [98, 3]);
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn runs(&self) -> impl Iterator<Item = Run<T>> + use<T> {
        let mut gaps = self.start.gaps();
        let mut left = self.inward_jumps.clone();
        let inward = iter::from_fn(move || {
            let (side, run) = climb(&mut gaps)?;
            let length = run.min(left.clone());
            left = left.clone() - &length;
            (length > T::from(0)).then_some((Direction::Inward, side, length))
        });
        let outward = self.descent.clone().map(|(side, run)| (Direction::Outward, side, run));
        inward.chain(outward).scan(self.start.clone(), |here, (direction, side, length)| {
            let to = here.slide(direction, side, &length);
            let from = std::mem::replace(here, to.clone());
            Some(Run { direction, side, length, from, to })
        })
    }

    /// Every jump, lazily, at O(1) each.
    ///
    /// ```
    /// # use trihop::{Jump, Position};
    /// let route = Position::new([1, 2, 3])?.route(&Position::new([0, 3, 5])?).unwrap();
    /// assert_eq!(route.jumps().last(), Some(Jump { from: 1, over: 3, to: 5 }));
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn jumps(&self) -> impl Iterator<Item = Jump<T>> + use<T> {
        let mut seek = self.seeker();
        numbered(self.distance(), move |jumps| {
            let (direction, side, here) = seek(jumps).expect("a jump lies within a run");
            Jump::new(here.pieces(), direction, side)
        })
    }

    /// Every position from the start to the goal, both included, lazily, at O(1) each.
    ///
    /// ```
    /// # use trihop::Position;
    /// let route = Position::new([0, 1, 1_000_000_000])?.path();
    /// assert_eq!(route.positions().count(), 999_999_999);
    /// assert_eq!(route.positions().nth(50_000_000), Some(route.at(50_000_000)?));
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = Position<T>> + use<T> {
        let (mut seek, goal) = (self.seeker(), self.goal.clone());
        numbered(self.distance() + T::from(1), move |jumps| {
            seek(jumps).map_or_else(|| goal.clone(), |(.., here)| here)
        })
    }

    /// From a number of jumps to the way that the route goes on, and from where; `None` at the
    /// goal. It passes each run once, so the numbers must not fall.
    fn seeker(&self) -> impl FnMut(T) -> Option<(Direction, Side, Position<T>)> + use<T> {
        let (mut runs, mut passed) = (self.runs().peekable(), T::from(0));
        move |jumps| {
            while let Some(run) = runs.next_if(|run| passed.clone() + &run.length <= jumps) {
                passed = run.length + &passed;
            }
            let Run { direction, side, from, .. } = runs.peek()?;
            Some((*direction, *side, from.slide(*direction, *side, &(jumps - &passed))))
        }
    }
}

/// There is only one shortest route between two positions, so its ends decide.
impl<T: Int> PartialEq for Route<T> {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.goal == other.goal
    }
}

impl<T: Int> Eq for Route<T> {}

impl<T: Int> fmt::Debug for Route<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Route")
            .field("start", self.start.pieces())
            .field("meeting_point", self.meeting_point.pieces())
            .field("goal", self.goal.pieces())
            .field("distance", &self.distance)
            .finish()
    }
}

impl<T: Int> Run<T> {
    /// Each jump of the run with the position after it, lazily. Each is O(1), and so is any skip.
    ///
    /// ```
    /// # use trihop::Position;
    /// let route = Position::new([0, 1, 4])?.route(&Position::new([2, 3, 4])?).unwrap();
    /// let (jump, position) = route.runs().next().unwrap().steps().next().unwrap();
    /// assert_eq!((jump.to, position.pieces()), (2, &[1, 2, 4]));
    /// # Ok::<(), trihop::Error>(())
    /// ```
    pub fn steps(&self) -> impl Iterator<Item = (Jump<T>, Position<T>)> + use<T> {
        let Self { direction, side, length, from, .. } = self.clone();
        // The fields are public. An edited run ends at its length, or at its first illegal jump.
        let longest = from.longest_run(direction, side).unwrap_or_else(|| length.clone());
        numbered(length.min(longest).max(T::from(0)), move |jumps| {
            let here = from.slide(direction, side, &jumps);
            (Jump::new(here.pieces(), direction, side), here.slide(direction, side, &T::from(1)))
        })
    }
}
