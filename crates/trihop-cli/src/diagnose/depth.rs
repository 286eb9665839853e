//! A cost that grows with the depth, as that of one jump at a time does.

use anyhow::Result;

use super::{Cause, Inquiry};
use crate::cases::MODEST;
use crate::text::say;

pub fn too_slow(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let depth = inquiry.case.depths().into_iter().max().unwrap_or_default();
    Ok(Cause::given(
        inquiry.failure.is_costly() && depth > MODEST.into() && inquiry.passes_wide()?,
        say!(
            "Its cost grows with the depth.\nThis case is {depth} deep, and shallow ones with large coordinates pass.\nMake each run of jumps with one division. If you do, check that the binary search ends, and that its l + r cannot overflow.",
            "深度一大就跑不完。\n这组数据深度为 {depth}，而坐标很大、深度很小的数据能通过。\n请用一次除法算出整段连跳；如果已经这样做了，请检查二分能否结束、l + r 是否溢出。"
        ),
    ))
}
