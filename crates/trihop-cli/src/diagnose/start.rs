//! A program that does not get as far as solving anything.

use anyhow::Result;

use super::{Cause, Inquiry};
use crate::judge::Verdict;
use crate::text::say;

/// The simplest case and the sample end the same bad way as the failure.
pub fn cost(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let Inquiry { program, failure, simplest, sample, .. } = inquiry;
    if [simplest, sample].iter().any(|trial| trial.verdict != failure.verdict) {
        return Ok(None);
    }
    let megabytes = program.declared_bytes >> 20;
    Ok(match failure.verdict {
        Verdict::RuntimeError if failure.stderr.contains("ClassNotFoundException") => {
            Some(Cause::new(say!(
                "Java cannot find its main class.\nA judge cannot either. If the file has a package line, remove it.",
                "Java 找不到主类。\n评测机也会找不到。如果文件里有 package 声明，请删掉。"
            )))
        }
        Verdict::TimeLimit => Some(Cause::new(say!(
            "It times out even on the simplest case.\nLook for a hang or a slow start: a loop that never ends, a wait for a key, or a large table filled first.",
            "连最简单的数据也超时。\n请检查是否有死循环、在等待按键，或者启动太慢（例如先预处理了很大的表）。"
        ))),
        Verdict::MemoryLimit if program.declares_too_much() => Some(Cause::new(say!(
            "Its global arrays take {megabytes} MB.\nNOI counts them even if they are never touched. The solution needs only a few variables.",
            "全局数组占了 {megabytes} MB。\n即使没有用到，NOI 系列比赛也会计入。这道题只需要几个变量。"
        ))),
        Verdict::MemoryLimit => Cause::sighted(inquiry.sightings()?).or(Some(Cause::new(say!(
            "It runs out of memory even on the simplest case.\nLook for a huge array or an endless recursion. The solution needs only a few variables.",
            "连最简单的数据也内存超限。\n请检查是否有过大的数组或无穷递归。这道题只需要几个变量。"
        )))),
        _ => None,
    })
}
