//! The loop that a program is stuck in. Each loop is made to count its turns since it began. Once the
//! program is overdue, the first to have gone round very often ends it, with its own number.

use std::time::Duration;

use anyhow::Result;

use super::cause::Cause;
use super::inquiry::Inquiry;
use crate::code::{Code, Slot, Statement};
use crate::judge::{Ending, Patch, Syntax, Trial, Verdict, applied};
use crate::text::say;

/// A small case needs far fewer turns of any loop.
const MANY_TURNS: usize = 1024;
/// By then, a table that is filled at the start is usually full.
const OVERDUE: Duration = Duration::from_millis(250);
/// The exit statuses that stand for the loops.
const STATUSES: std::ops::Range<i32> = 100..250;

pub fn stuck(Inquiry { program, failure, .. }: &Inquiry) -> Result<Option<Cause>> {
    let is_small = failure.cases.iter().all(|case| case.is_modest());
    let hangs = is_small && failure.was_stopped() && !failure.has_waited();
    let source = program.source().filter(|_| hangs);
    let Some(code) = source.and_then(|it| Code::in_use(&it.text, it.language)) else {
        return Ok(None);
    };
    let floods = failure.verdict == Verdict::OutputLimit;
    let overdue = if floods { Duration::ZERO } else { OVERDUE.min(failure.cpu_time / 4) };
    let loops = Vec::from_iter(STATUSES.zip(code.actions().filter(|own| code.is_loop(own))));
    let counted = loops.iter().filter_map(|&(status, own)| counted(&code, own, status, overdue));
    let Some(text) = applied(code.text, &counted.flatten().collect::<Vec<_>>()) else {
        return Ok(None);
    };
    let headers = if code.is_c_or_cpp() { "#include <stdlib.h>\n#include <time.h>\n" } else { "" };
    let Some(watched) = program.rebuilt_quickly(&format!("{headers}{text}"), &[])? else {
        return Ok(None);
    };

    let Ending::Exited(ending) = Trial::run(&watched, &failure.cases)?.ending else {
        return Ok(None);
    };
    let Some((_, endless)) = loops.iter().find(|(status, _)| ending.code() == Some(*status)) else {
        return Ok(None);
    };
    let is_reading = code.is_bare_scanf(&code.inside(endless.span.start + 1));
    let words = match is_reading {
        true => say!(
            "It does not stop at the end of input.\nThere scanf returns -1, which counts as true. Compare its result with the number of values wanted.",
            "读到文件结束后程序没有停下。\n这时 scanf 返回 -1，仍然算“真”。请把返回值和要读的个数比较。"
        ),
        false => say!(
            "It is stuck in this loop.\nOn this case, it was still going round after a thousand turns.",
            "程序卡在这个循环里。\n在这组数据上，它转了上千次还没有结束。"
        ),
    };
    let lines = Vec::from_iter(source.map(|it| it.line_at(code.bytes(&endless.span).start)));
    Ok(Some(Cause { lines, is_about_format: is_reading, ..Cause::new(words) }))
}

/// The patches that make one loop count.
fn counted(code: &Code, whole: &Statement, status: i32, overdue: Duration) -> Option<Vec<Patch>> {
    let body = code.first_child(whole)?;
    let (turns, seconds) = (format!("trihop_turns{status}"), overdue.as_secs_f64());
    if code.is_python() {
        let first = code.first_child(body)?;
        let check = format!(
            "{turns} += 1; {turns} % {MANY_TURNS} or __import__('time').process_time() < {seconds} or __import__('os')._exit({status})"
        );
        let before = |neighbour, text: &str| code.insert(Slot { neighbour, is_after: false }, text);
        return Some([before(whole, &format!("{turns} = 0")), before(first, &check)].concat());
    }
    let stop = match code.syntax {
        Syntax::Java => format!(
            "java.lang.management.ManagementFactory.getRuntimeMXBean().getUptime() > 1000 * {seconds}) Runtime.getRuntime().halt({status})"
        ),
        _ => format!("clock() >= CLOCKS_PER_SEC * {seconds}) exit({status})"),
    };
    let check = format!("{{ if (++{turns} % {MANY_TURNS} == 0 && {stop}; ");
    let counter = code.wrap(&whole.span, &format!("{{ long {turns} = 0; "), " }");
    Some([counter, code.wrap(&body.span, &check, " }")].concat())
}
