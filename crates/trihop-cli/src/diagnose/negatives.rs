//! Trouble with negative coordinates.

use anyhow::Result;
use trihop::IBig;

use super::{Cause, Inquiry};
use crate::text::say;

const FAILURES_SHIFTED: usize = 12;

pub fn disliked(inquiry: &Inquiry) -> Result<Option<Cause>> {
    if inquiry.is_large() || !inquiry.survey()?.all_failures(|_, c| *c.extent()[0] < IBig::ZERO) {
        return Ok(None);
    }
    // A failure that a shift further left also mends is a coincidence, not a matter of signs.
    let mut votes = 0;
    for trial in inquiry.survey()?.failures().take(FAILURES_SHIFTED) {
        let case = &trial.cases[0];
        if !inquiry.passes_each(&[case.shifted(&-case.extent()[0])])? {
            return Ok(None);
        }
        votes += if inquiry.passes_each(&[case.shifted(&IBig::NEG_ONE)])? { -1 } else { 1 };
    }
    Ok(Cause::given(
        votes > 0,
        say!(
            "It is right once shifted to positive coordinates.\nLook for a fast reader that skips the minus sign, an abs or an unsigned type, or a coordinate used as an index.",
            "把坐标平移成非负数后答案就对了。\n请检查快读是否漏了负号，是否误用了 abs 或无符号类型，是否拿坐标当了下标。"
        ),
    ))
}
