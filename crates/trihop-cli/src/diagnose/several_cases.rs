//! The loop over cases: one that is missing, or carries something over.

use std::slice;

use anyhow::Result;

use super::cause::Cause;
use super::inquiry::Inquiry;
use crate::cases::Case;
use crate::judge::{Trial, lines};
use crate::text::say;

/// The failure has several cases.
pub fn together(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let Inquiry { program, failure, .. } = inquiry;
    let cases = &failure.cases;
    if cases.len() == 1 {
        return Ok(None);
    }
    // A program that stops only after a NO does have a loop.
    let stops = failure.printed() == lines(&cases[0].answer());
    let twice = [Case::sample(), Case::sample()];
    if stops && Trial::run(program, &twice)?.printed() == lines(&twice[0].answer()) {
        return Ok(Some(Cause::new(say!(
            "Only the first case is answered.\nRead cases until end of input.",
            "只回答了第一组数据。\n请一直读到输入结束。"
        ))));
    }
    let passes =
        |case: &Case| Trial::run(program, slice::from_ref(case)).is_ok_and(|it| it.has_passed());
    Ok(Cause::given(
        !failure.is_costly() && cases.iter().all(passes) && inquiry.sightings()?.is_empty(),
        say!(
            "Each case passes alone, but not after another.\nReset your variables for each case, end each answer with a newline, and go on after a NO.",
            "每组数据单独都能通过，连在一起就出错。\n请在每组数据开始时清空变量，每个答案后换行，输出 NO 之后也要继续。"
        ),
    ))
}
