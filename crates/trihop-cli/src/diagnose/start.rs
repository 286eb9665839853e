//! A program that does not get as far as solving anything.

use anyhow::Result;

use super::cause::Cause;
use super::inquiry::Inquiry;
use crate::judge::{Crash, Sighting, Verdict};
use crate::text::say;

/// The simplest cases end the same bad way as the failure, and for a reason that is no step's.
pub fn failed(Inquiry { program, failure, baseline, .. }: &Inquiry) -> Result<Option<Cause>> {
    if baseline.trials().iter().any(|trial| trial.verdict != failure.verdict) {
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
        Verdict::RuntimeError => program.source().and_then(|source| {
            let mut sightings = Sighting::all_in(&failure.stderr, source);
            sightings.retain(|one| one.crash == Crash::BadRead);
            Cause::sighted(&sightings)
        }),
        Verdict::MemoryLimit if program.declares_too_much() => Some(Cause::new(say!(
            "Its global arrays take {megabytes} MB.\nNOI counts them even if they are never touched. The solution needs only a few variables.",
            "全局数组占了 {megabytes} MB。\n即使没有用到，NOI 系列比赛也会计入。这道题只需要几个变量。"
        ))),
        Verdict::MemoryLimit if !failure.has_read && !program.problem.uses_files => {
            Some(Cause::new(say!(
                "It runs out of memory before it reads anything.\nIs a huge array filled first? The solution needs only a few variables.",
                "程序还没读入数据就内存超限了。\n是不是先填了一个很大的数组？这道题只需要几个变量。"
            )))
        }
        _ => None,
    })
}

/// A program that waits is not stuck in its method.
pub fn waits(Inquiry { failure, .. }: &Inquiry) -> Result<Option<Cause>> {
    Ok(Cause::given(
        failure.has_waited(),
        say!(
            "It waits, and uses almost no processor time.\nDoes it sleep, or wait for a key? A judge presses none.",
            "程序一直在等待，几乎没有占用 CPU。\n是不是在 sleep，或者在等按键？评测机不会按键。"
        ),
    ))
}
