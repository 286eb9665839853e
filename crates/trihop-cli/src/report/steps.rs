//! The heart of a report: the case that fails, the steps, and what to do next.

use unicode_width::UnicodeWidthStr;

use super::section::{LABEL, WIDTH, paragraph, safe_line};
use super::single;
use crate::cases::Step;
use crate::diagnose::{self, Finding, Hint};
use crate::judge::{self, Ending, Source, Trial};
use crate::mark::Standing;
use crate::text::{aligned, say, verdict_style};

/// The lines that are shown of an input or an output.
const MOST_ROWS: usize = 4;
/// The characters that are shown of a line of output, beyond the length of the right one.
const MOST_EXTRA: usize = 24;
/// A Chinese Windows console has these two, and not ✓ and ✗.
const TICK: char = '√';
const CROSS: char = '×';

/// The verdict, and the run that got it. `origin` is the user's file, if the case is from one.
pub fn failure(trial: &Trial, origin: Option<&str>, source: Option<&Source>) -> String {
    let verdict = single::styled(Standing::Judged(trial.verdict));
    let heading = origin
        .map(|file| safe_line(file, usize::MAX))
        .map(|file| say!("{verdict}, on {file}", "{verdict}（{file}）"));
    format!("{}\n\n{}{}", heading.unwrap_or(verdict), table(trial), ending(trial, source))
}

/// Each step that passed, those that a later one's mistake hides, and then each that failed.
pub fn checklist(passed: &[Step], failed: &[Finding]) -> String {
    let (good, bad) = (verdict_style(true), verdict_style(false));
    let ticks = passed.iter().map(|step| format!("{TICK} {}", step.name()));
    let mut rows: Vec<String> = Vec::new();
    for tick in ticks {
        match rows.last_mut().filter(|row| row.width_cjk() + tick.width_cjk() <= WIDTH) {
            Some(row) => *row += &format!("  {tick}"),
            None => rows.push(tick),
        }
    }
    let is_untold = |step: &&Step| {
        failed.first().is_some_and(|first| **step < first.step) && !passed.contains(step)
    };
    let untold: Vec<String> =
        Step::BASIC.iter().filter(is_untold).map(|step| step.name()).collect();
    let untold = Some(untold.join(&say!(", ", "、"))).filter(|names| !names.is_empty());
    let untold = untold.map(|names| {
        paragraph("  ", &say!("? Cannot be told yet: {names}", "? 暂时看不出对错：{names}"))
    });
    let cross = |finding: &Finding| {
        let (name, summary) = (finding.step.name(), finding.summary());
        paragraph("  ", &say!("{CROSS} {name}: {summary}", "{CROSS} {name}：{summary}"))
    };
    let ticks = rows.iter().map(|row| format!("  {row}\n"));
    let text: String = ticks.chain(untold).chain(failed.iter().map(cross)).collect();
    text.replace(TICK, &format!("{good}{TICK}{good:#}"))
        .replace(CROSS, &format!("{bad}{CROSS}{bad:#}"))
}

/// In place of the list, for a failure that none of the steps' cases shows.
pub fn all_passed(finding: &Finding) -> String {
    let name = finding.step.name();
    let words = say!(
        "{TICK} The cases of every step pass. The rarer one above looks like: {name}",
        "{TICK} 每一步的数据都通过了。上面这组比较少见，看起来属于：{name}"
    );
    paragraph("  ", &words)
}

/// In place of the list, while the program and the judge do not understand each other.
pub fn unreadable() -> String {
    let (bad, name) = (verdict_style(false), Step::Io.name());
    format!("  {bad}{CROSS}{bad:#} {name}\n")
}

pub fn hint(Hint { words, lesson }: &Hint, trial: &Trial) -> String {
    let mut text = if words.is_empty() { String::new() } else { paragraph("  ", words) };
    text += &say!(
        "  To learn it: {LABEL}trihop play --step {lesson}{LABEL:#}\n",
        "  学习这一步：{LABEL}trihop play --step {lesson} --lang zh{LABEL:#}\n"
    );
    if trial.culprit().is_modest() && !words.is_empty() {
        let numbers = trial.culprit().to_string().trim_end().replace('\n', " ");
        text += &say!(
            "  To see this case worked out: {LABEL}trihop explain {numbers}{LABEL:#}\n",
            "  看这组数据的推导：{LABEL}trihop explain {numbers} --lang zh{LABEL:#}\n"
        );
    }
    text
}

/// The input, the right output and the program's: side by side if they fit.
fn table(trial: &Trial) -> String {
    // How much a program has printed when it is stopped is a matter of chance.
    let printed =
        trial.stdout.lines().take(if trial.was_stopped() { MOST_ROWS + 1 } else { usize::MAX });
    let widest = trial.expected.lines().map(str::len).max().unwrap_or(0) + MOST_EXTRA;
    let columns = [
        column(say!("Input", "输入"), trial.input.lines(), usize::MAX),
        column(say!("Expected", "正确输出"), trial.expected.lines(), usize::MAX),
        column(say!("Yours", "你的输出"), printed, widest),
    ];
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let row = |index: usize| {
        columns.each_ref().map(|it| it.get(index).map_or(String::new(), |cell| format!("{cell} ")))
    };
    let mut lines = aligned(&Vec::from_iter((0..height).map(row)));
    if lines.iter().any(|line| line.width() > WIDTH) {
        lines = columns.concat();
    }
    lines.iter().map(|line| format!("  {line}\n")).collect()
}

fn column<'a>(heading: String, lines: impl Iterator<Item = &'a str>, width: usize) -> Vec<String> {
    let mut cells: Vec<String> =
        lines.take(MOST_ROWS + 2).map(|line| safe_line(line, width)).collect();
    match cells.len() {
        0 => cells.push(say!("(nothing)", "（无）")),
        length if length > MOST_ROWS + 1 => drop(cells.splice(MOST_ROWS.., ["...".to_owned()])),
        _ => {}
    }
    [vec![heading], cells].concat()
}

/// How a run crashed, with its last words.
fn ending(trial: &Trial, source: Option<&Source>) -> String {
    let Ending::Exited(status) = trial.ending else { return String::new() };
    let code = match status.code() {
        Some(0) => return String::new(),
        Some(code @ 1..) => say!("It ended with exit code {code}", "程序结束时返回值是 {code}"),
        Some(code) => say!("It ended with exit code {code:#x}", "程序结束时返回值是 {code:#x}"),
        None => {
            let name = judge::signal_name(status).unwrap_or("?");
            say!("It ended with signal {name}", "程序被信号 {name} 终止")
        }
    };
    let crash = judge::crash(status).map(diagnose::name_of);
    let words = crash.map_or(code.clone(), |crash| say!("{code}: {crash}", "{code}：{crash}"));
    let stderr = source.map_or(trial.stderr.clone(), |it| it.in_users_terms(&trial.stderr));
    // The frames of a trace are indented, and its sentence is not.
    let last = stderr.lines().rfind(|line| {
        !line.starts_with([' ', '\t']) && !line.starts_with("note:") && !line.is_empty()
    });
    format!("  {words}\n")
        + &last.map(|line| format!("  {}\n", safe_line(line, WIDTH))).unwrap_or_default()
}
