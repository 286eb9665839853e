//! The root taken for the meeting point.

use anyhow::Result;

use super::{Cause, Inquiry};
use crate::judge::Trial;
use crate::text::say;

pub fn at_root(inquiry: &Inquiry) -> Result<Option<Cause>> {
    if inquiry.is_large() {
        return Ok(None);
    }
    let survey = inquiry.survey()?;
    let sums_depths =
        |trial: &Trial| trial.claimed_jumps() == Some(trial.cases[0].depths().iter().sum());
    let mut reachable = survey.0.iter().filter(|trial| trial.cases[0].distance().is_some());
    Ok(Cause::given(
        survey.all_failures(|trial, _| sums_depths(trial)) && reachable.all(sums_depths),
        say!(
            "It always answers with the sum of the depths.\nThe two climbs can meet below the root: check how you find the meeting point.",
            "答案总是等于两个深度之和。\n两条路径可能在到达根之前就相遇，请检查求相遇点（最近公共祖先）的部分。"
        ),
    ))
}
