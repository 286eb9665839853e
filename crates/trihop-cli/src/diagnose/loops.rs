//! Finds the loop that a program is stuck in. The source is patched so that each loop times itself,
//! starting afresh whenever it is entered. A loop that has by itself run for the whole time limit
//! ends the program, with an exit status that identifies the loop.

use std::ops::Range;

use anyhow::Result;

use super::cause::Cause;
use crate::code::{Code, Patch, Slot, Statement, Syntax, applied};
use crate::judge::{Ending, Limits, Verdict};
use crate::submission::{Submission, Trial};

/// A loop looks at the clock once in this many turns.
const TURNS_BETWEEN_CLOCKS: usize = 256;
/// If the program floods its output, a loop gets only the time limit divided by this, and the
/// output may grow to this many bytes.
const PART_FOR_A_FLOOD: u32 = 10;
const FLOOD_BYTES: u64 = 128 << 20;
/// The exit statuses that stand for the loops.
const STATUSES: Range<i32> = 100..250;

pub fn endless(submission: &Submission, shown: &Trial) -> Result<Option<Cause>> {
    let program = &submission.program;
    // Only a hang on a modest case counts, since on a larger one the loop may be finite but slow.
    let hangs = shown.was_stopped() && shown.cases.iter().all(|case| case.is_modest());
    let Some(source) = program.source().filter(|_| hangs) else { return Ok(None) };
    let Some(code) = Code::in_use(&source.text, source.language.syntax) else { return Ok(None) };
    let Limits { cpu_time, bytes, .. } = program.limits;
    let floods = shown.verdict == Verdict::OutputLimit;
    let seconds = (cpu_time / if floods { PART_FOR_A_FLOOD } else { 1 }).as_secs_f64();

    let loops = Vec::from_iter(STATUSES.zip(code.actions().filter(|own| code.is_loop(own))));
    let patches = loops.iter().filter_map(|&(status, own)| timed(&code, own, status, seconds));
    let text = applied(code.text, &Vec::from_iter(patches.flatten())).filter(|_| !loops.is_empty());
    let headers = if code.is_c_or_cpp() { "#include <stdlib.h>\n#include <time.h>\n" } else { "" };
    let Some(text) = text else { return Ok(None) };
    let Some(watched) = program.with_text(format!("{headers}{text}"))? else { return Ok(None) };
    let stuck_in = |trial: &Trial| {
        let limits = Limits::new(2 * cpu_time, bytes, FLOOD_BYTES);
        let ending = watched.ending_on(&submission.suite.exam(&trial.cases).input, limits)?;
        anyhow::Ok(
            loops.iter().find(|(status, _)| ending == Ending::Exited(*status)).map(|it| it.1),
        )
    };
    let Some(endless) = stuck_in(shown)? else { return Ok(None) };
    // The timing code slows a loop down. If it also stops a case that normally passes, the loop is
    // merely long, and not endless.
    if let Some(control) = submission.simplest()?.iter().find(|trial| trial.has_passed())
        && stuck_in(control)?.is_some()
    {
        return Ok(None);
    }
    let line = source.line_at(code.bytes(&endless.span).start);
    Ok(Some(match code.is_bare_scanf(&code.inside(endless.span.start + 1)) {
        true => Cause::ReadsPastTheEnd { line },
        false => Cause::EndlessLoop { line, seconds },
    }))
}

/// The patches that make one loop time itself.
fn timed(code: &Code, whole: &Statement, status: i32, seconds: f64) -> Option<Vec<Patch>> {
    let body = code.first_child(whole)?;
    let (turns, end) = (format!("trihop_turns{status}"), format!("trihop_end{status}"));
    let every = TURNS_BETWEEN_CLOCKS;
    if code.is_python() {
        let now = "__import__('time').process_time()";
        let check = format!(
            "{turns} += 1; {end} = {now} + {seconds} if {turns} == {every} else {end}; \
            {turns} % {every} or {now} < {end} or __import__('os')._exit({status})"
        );
        let before = |neighbour, text: &str| code.insert(Slot { neighbour, is_after: false }, text);
        let start = before(whole, &format!("{turns} = {end} = 0"));
        return Some([start, before(code.first_child(body)?, &check)].concat());
    }
    let (now, exit) = match code.syntax {
        Syntax::Java => ("System.nanoTime() / 1e9", "Runtime.getRuntime().halt"),
        _ => ("clock() / (double) CLOCKS_PER_SEC", "exit"),
    };
    let check = format!(
        "{{ if (++{turns} == {every}) {end} = {now} + {seconds}; \
        if ({turns} % {every} == 0 && {now} > {end}) {exit}({status}); "
    );
    let start = code.wrap(&whole.span, &format!("{{ long {turns} = 0; double {end} = 0; "), " }");
    Some([start, code.wrap(&body.span, &check, " }")].concat())
}
