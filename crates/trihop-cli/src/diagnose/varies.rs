//! A result that is not the same twice.

use anyhow::Result;

use super::cause::Cause;
use super::inquiry::Inquiry;
use crate::judge::{Trial, Verdict};
use crate::text::say;

const REPEATS: usize = 8;

pub fn result(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let failure = inquiry.failure;
    // Near a limit, even a steady program need not repeat itself.
    for _ in 0..if failure.is_costly() { 0 } else { REPEATS } {
        let again = Trial::run(inquiry.program, &failure.cases)?;
        let has_other_number = again.verdict == Verdict::WrongAnswer
            && again.claimed_jumps() != failure.claimed_jumps();
        if again.verdict != failure.verdict || has_other_number {
            return Ok(Cause::sighted(&inquiry.sightings()?).or(Some(Cause::new(say!(
                "Its result varies from run to run.\nLook for a variable that is read before it is set, or an index out of range.",
                "同样的输入，每次运行的结果不一样。\n请检查是否用到了未初始化的变量，或者数组越界。"
            )))));
        }
    }
    Ok(None)
}
