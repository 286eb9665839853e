//! Many distances at once, on floating-point vector lanes.

use crate::Position;

const LANES: usize = 32;

/// Gaps below this keep every value in [`Lanes`] under 2⁵³, where `f64` is exact. The floor of a
/// rounded quotient x / y is exact too, as long as x + y < 2⁵³.
const EXACT_BELOW: i64 = 1 << 51;

/// [`Position::distance`] for each `[start, goal]`, in order, and several times faster.
///
/// It takes any positions, at O(log span) divisions a pair. Pairs whose gaps are below 2⁵¹ are
/// solved side by side, where the processor has AVX2 or is a 64-bit Arm.
///
/// ```
/// use trihop::Position;
///
/// let start = Position::new([1, 2, 3])?;
/// let cases = [[start, Position::new([0, 3, 5])?], [start, Position::new([2, 3, 4])?]];
/// assert_eq!(trihop::distances(&cases), [Some(2), None]);
/// # Ok::<(), trihop::Error>(())
/// ```
pub fn distances(cases: &[[Position; 2]]) -> Vec<Option<i64>> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(cases: &[[Position; 2]]) -> Vec<Option<i64>> {
            on_lanes(cases)
        }
        // SAFETY: the function needs nothing but AVX2, which was just detected.
        #[allow(unsafe_code)]
        return unsafe { with_avx2(cases) };
    }
    if cfg!(target_arch = "aarch64") {
        return on_lanes(cases);
    }
    cases.iter().map(|[start, goal]| start.distance(goal)).collect()
}

#[inline(always)]
fn on_lanes(cases: &[[Position; 2]]) -> Vec<Option<i64>> {
    let mut answers = vec![None; cases.len()];
    let mut waiting = Vec::with_capacity(cases.len());
    for (index, [start, goal]) in cases.iter().enumerate() {
        if start.centre() != goal.centre() {
            continue;
        }
        if start.gaps().iter().chain(&goal.gaps()).all(|&gap| gap < EXACT_BELOW) {
            waiting.push(index);
        } else {
            answers[index] = start.distance(goal);
        }
    }
    for group in waiting.chunks(LANES) {
        // Unused lanes hold two equal roots, which never move.
        let mut lanes = Lanes { gaps: [[1.0; LANES]; 4], jumps: [0.0; LANES] };
        for (lane, &index) in group.iter().enumerate() {
            let gaps = cases[index].map(|position| position.gaps());
            for (row, &gap) in lanes.gaps.iter_mut().zip(gaps.as_flattened()) {
                row[lane] = gap as f64;
            }
        }
        while lanes.climb() {}
        let [p, q, r, s] = &lanes.gaps;
        for (lane, &index) in group.iter().enumerate() {
            let met = (p[lane] == r[lane]) & (q[lane] == s[lane]);
            answers[index] = met.then_some(lanes.jumps[lane] as i64);
        }
    }
    answers
}

/// One puzzle to a lane: the start's two gaps, the goal's two, and the jumps made so far.
struct Lanes {
    gaps: [[f64; LANES]; 4],
    jumps: [f64; LANES],
}

impl Lanes {
    /// Climbs one run in each lane, and tells whether any lane has moved.
    ///
    /// The smaller gap is constant along a run and shrinks from run to run. So the position whose
    /// smaller gap is greater is below the meeting point for its whole run. On a tie both climb,
    /// and if they were on the same run, only the difference counts.
    #[inline(always)]
    fn climb(&mut self) -> bool {
        let [p, q, r, s] = &mut self.gaps;
        let mut moved = false;
        for lane in 0..LANES {
            let (start, goal) = ([p[lane], q[lane]], [r[lane], s[lane]]);
            let (up, start_top) = run(start, smaller(start) >= smaller(goal));
            let (down, goal_top) = run(goal, smaller(goal) >= smaller(start));
            let same_top = (start_top[0] == goal_top[0]) & (start_top[1] == goal_top[1]);
            let same_side = (start[0] < start[1]) == (goal[0] < goal[1]);
            let jumps = if same_top & same_side { (up - down).abs() } else { up + down };
            ([p[lane], q[lane]], [r[lane], s[lane]]) = (start_top, goal_top);
            self.jumps[lane] += jumps;
            moved |= jumps > 0.0;
        }
        moved
    }
}

#[inline(always)]
fn smaller([p, q]: [f64; 2]) -> f64 {
    if p < q { p } else { q }
}

/// The length of the inward run from these gaps and the gaps after it, if `climbs`.
#[inline(always)]
fn run([p, q]: [f64; 2], climbs: bool) -> (f64, [f64; 2]) {
    let (small, large) = (smaller([p, q]), if p < q { q } else { p });
    let length = ((large - 1.0) / small).floor();
    let length = if climbs { length } else { 0.0 };
    let rest = large - length * small;
    (length, if p < q { [p, rest] } else { [rest, q] })
}
