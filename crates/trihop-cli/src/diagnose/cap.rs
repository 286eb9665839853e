//! An "infinity" or a bound that is too small. Shrinking ends at the threshold, so a count of
//! jumps in the smallest failing case is just past it.

use anyhow::Result;
use trihop::IBig;

use super::{Cause, Inquiry};
use crate::cases::Case;
use crate::search::Size;
use crate::text::say;

const HEX_INFINITY: i128 = 0x3f3f_3f3f;

pub fn threshold(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let Inquiry { program, failure, case, size, .. } = inquiry;
    let could_overflow = case.depths().iter().sum::<IBig>() > i32::MAX.into();
    let is_at_threshold = **size == Size::Smallest && !failure.is_costly() && !could_overflow;
    let caps = jump_counts(case).into_iter().filter_map(|count| i128::try_from(count - 1).ok());
    let roundest = caps.filter_map(|cap| Some((distance_from_habit(cap)?, cap))).min();
    let Some((_, cap)) = roundest.filter(|_| is_at_threshold) else { return Ok(None) };
    let cap = match cap {
        HEX_INFINITY => format!("{cap} (0x3f3f3f3f)"),
        _ if cap.count_ones() == 1 => format!("{cap} (1<<{})", cap.ilog2()),
        _ => cap.to_string(),
    };
    let (deepest, farthest) = program.problem.extremes();
    Ok(Cause::given(
        inquiry.passes_wide()?,
        say!(
            "A cap of {cap} is too small.\nThe smallest failing case is just past it. A depth can reach {deepest} and an answer {farthest}.\nThe cap must be above those, and every variable and parameter that it passes through 64 bits wide.",
            "上限 {cap} 太小了。\n最小的出错数据刚好超过它。深度最大可达 {deepest}，答案最大可达 {farthest}。\n这个上限或“无穷大”要比它们大，它经过的每个变量和参数也都要是 64 位整数。"
        ),
    ))
}

/// The depths, the climbs to the meeting point, and the answer.
fn jump_counts(case: &Case) -> Vec<IBig> {
    let depths = case.depths();
    let climbs =
        case.meeting_point().map(|point| depths.clone().map(|depth| depth - point.depth()));
    depths.into_iter().chain(climbs.into_iter().flatten()).chain(case.distance()).collect()
}

/// People take a round number for infinity, perhaps less 1 or plus a little, as in `1e9 + 7`.
fn distance_from_habit(cap: i128) -> Option<i128> {
    let tens = (3..19).flat_map(|zeros| (1..10).map(move |digit| digit * 10_i128.pow(zeros)));
    // 2²⁴ is where a float starts to round, and 2³¹ where an int overflows.
    let twos = (10..31).filter(|&bits| bits != 24).map(|bits| 1 << bits);
    let offsets = tens.chain(twos).chain([HEX_INFINITY]).map(|round| cap - round);
    offsets.filter(|offset| (-1..=10).contains(offset)).map(i128::abs).min()
}
