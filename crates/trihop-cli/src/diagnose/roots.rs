//! Two different trees taken for one.

use anyhow::Result;

use super::{Cause, Inquiry};
use crate::cases::Case;
use crate::judge::Trial;
use crate::text::say;

pub fn confused(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let says_yes =
        |trial: &Trial, case: &Case| case.distance().is_none() && trial.claimed_jumps().is_some();
    Ok(Cause::given(
        !inquiry.is_large() && inquiry.survey()?.all_failures(says_yes),
        say!(
            "It says YES though the roots differ.\nIts answers to small cases that can be solved are right. Check where it decides that two roots are the same.",
            "两个根不同，却输出了 YES。\n有解的小数据都答对了。请检查判断两个根是否相同的地方。"
        ),
    ))
}
