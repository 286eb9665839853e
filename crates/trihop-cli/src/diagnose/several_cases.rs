//! The loop over cases: one that never ends, is missing, or carries something over.

use anyhow::Result;

use super::{Cause, Inquiry};
use crate::cases::Case;
use crate::judge::{Trial, Verdict, lines};
use crate::search::Size;
use crate::text::say;

/// It answers the sample, and then goes on answering.
pub fn never_stops(Inquiry { sample, .. }: &Inquiry) -> Result<Option<Cause>> {
    Ok(Cause::given(
        sample.verdict == Verdict::OutputLimit
            && sample.printed().starts_with(&lines(&sample.expected)),
        say!(
            "It does not stop at the end of input.\nThere scanf returns -1, which counts as true: compare its result with the number of values wanted.",
            "读到文件结束后程序没有停下。\n这时 scanf 返回 -1，仍然算“真”：请把返回值和要读的个数比较。"
        ),
    ))
}

/// Shrinking could not get below several cases.
pub fn together(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let Inquiry { program, failure, size, .. } = inquiry;
    let cases = &failure.cases;
    if cases.len() == 1 {
        return Ok(None);
    }
    if failure.verdict == Verdict::TimeLimit && cases.len() > 2 {
        return Ok(Cause::given(
            **size != Size::CutShort,
            say!(
                "The cases are too slow together, though fewer pass.\nLook for work that is repeated for each case, such as clearing a large array or jumping one at a time.",
                "数据少一些能通过，合在一起就超时。\n请检查每组数据都要重复的耗时操作，例如清空大数组或一步一步地跳。"
            ),
        ));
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
    Ok(Cause::given(
        inquiry.sightings()?.is_empty() && !failure.is_costly() && inquiry.passes_each(cases)?,
        say!(
            "Each case passes alone, but not after another.\nReset your variables for each case, end each answer with a newline, and go on after a NO.",
            "每组数据单独都能通过，连在一起就出错。\n请在每组数据开始时清空变量，每个答案后换行，输出 NO 之后也要继续。"
        ),
    ))
}
