//! A missing or partial sort.

use anyhow::Result;

use super::{Cause, Inquiry};
use crate::text::say;

/// One pass could be luck.
const REPEATS: usize = 3;

pub fn unsorted(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let sorted = inquiry.case.sorted();
    let is_borderline = inquiry.failure.is_costly() && inquiry.is_large();
    Ok(Cause::given(
        inquiry.failure.cases.len() == 1
            && sorted != *inquiry.case
            && !is_borderline
            && inquiry.passes_each(&vec![sorted; REPEATS])?,
        say!(
            "It is right once the input is sorted.\nSort both positions after reading them. If you do, check the sort on this case.",
            "把输入排好序后答案就对了。\n读入后请给两个局面分别排序；如果已经排了，请用这组数据检查排序的代码。"
        ),
    ))
}
