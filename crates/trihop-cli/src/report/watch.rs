//! The screen of `--watch`: one report, what has changed since the last, and the help that was asked for.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

use super::page::{LABEL, Need, Page, WIDTH, paragraph, safe_line};
use super::single::{Report, compile_error};
use super::{change, names, values};
use crate::cases::{Case, Step};
use crate::diagnose::{Blame, CompileError, Diagnosis, Failure};
use crate::examine::Examination;
use crate::fix::{Change, Evidence, Found};
use crate::judge::{Complaint, Source};
use crate::submission::{Score, Suite};
use crate::text::say;

/// What the judging of one save sends, in this order.
pub enum News {
    Opened(Option<Source>),
    /// By the usual dialect. Others are being tried.
    Refused(Complaint),
    /// It comes again each time that more is known.
    Known(Box<Examination>),
    Searched(Option<Found>),
    ExactScore(Score),
    /// An error of the machine, or of the file.
    Trouble(String),
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Help {
    None,
    Values,
    Line,
    Change,
}

pub struct View<'a> {
    name: String,
    suite: &'a Suite,
    pub is_waiting_for_file: bool,
    saves: usize,
    /// The save that is being judged, until it has something to show.
    pending: Option<Option<Source>>,
    shown: Shown,
    /// The last save that ran, before the one that is shown.
    before: Option<Examination>,
    help: Help,
}

#[derive(Default)]
struct Shown {
    source: Option<Source>,
    refusal: Option<CompileError>,
    examination: Option<Examination>,
    search: Option<Found>,
    exact_score: Option<Score>,
    trouble: Option<String>,
}

impl<'a> View<'a> {
    pub fn new(path: &Path, suite: &'a Suite) -> Self {
        let name = safe_line(&path.file_name().unwrap_or_default().to_string_lossy(), WIDTH / 3);
        let (is_waiting_for_file, saves, pending, shown, before) = Default::default();
        Self { name, suite, is_waiting_for_file, saves, pending, shown, before, help: Help::None }
    }

    /// The old report stays until the new one begins. Returns the case that should be tried first.
    pub fn begin_again(&mut self) -> Option<Vec<Case>> {
        (self.saves, self.pending, self.is_waiting_for_file) = (self.saves + 1, Some(None), false);
        let last =
            self.shown.examination.as_ref().filter(|it| has_run(it)).or(self.before.as_ref())?;
        last.failure()
            .filter(|it| matches!(it.blame, Blame::Method(_)))
            .map(|it| it.shown.cases.clone())
    }

    pub fn hear(&mut self, news: News) {
        if !matches!(news, News::Opened(_))
            && let Some(source) = self.pending.take()
        {
            let old = std::mem::replace(&mut self.shown, Shown { source, ..Shown::default() });
            self.before = old.examination.filter(has_run).or(self.before.take());
            // A line or a change was for the old text, and is not shown again unasked.
            self.help = if self.help == Help::None { Help::None } else { Help::Values };
        }
        match news {
            News::Opened(source) => self.pending = Some(source),
            News::Refused(complaint) => {
                self.shown.refusal = Some(CompileError::of(&complaint, self.shown.source.as_ref()))
            }
            News::Known(examination) => {
                let case = |it: &Examination| {
                    it.failure().filter(|it| has_values(it)).map(|it| it.shown.cases.clone())
                };
                let is_other_case = case(&examination).is_none()
                    || case(&examination) != self.before.as_ref().and_then(case);
                if self.shown.examination.is_none() && has_run(&examination) && is_other_case {
                    self.help = Help::None;
                }
                self.shown.examination = Some(*examination);
            }
            News::Searched(found) => self.shown.search = found.or(Some(Found::NoTime)),
            News::ExactScore(score) => self.shown.exact_score = Some(score),
            News::Trouble(words) => self.shown.trouble = Some(words),
        }
    }

    pub fn ask_for_more(&mut self) {
        self.help = self.next_help().unwrap_or(self.help);
        if let Some((examination, exact)) =
            self.shown.examination.as_mut().zip(self.shown.exact_score.take())
        {
            examination.score = Some(exact);
        }
    }

    /// Once its report is whole.
    pub fn judged_source(&self) -> Option<&Source> {
        self.shown
            .examination
            .as_ref()
            .and_then(|it| it.score.as_ref())
            .and(self.shown.source.as_ref())
    }

    /// That of the plain command for the last verdict, and 2 if there is none.
    pub fn exit_status(&self) -> u8 {
        let last = self
            .shown
            .examination
            .as_ref()
            .or(self.before.as_ref().filter(|_| self.shown.trouble.is_none()));
        last.map_or(2, |examination| u8::from(!examination.is_accepted()))
    }

    fn next_help(&self) -> Option<Help> {
        let failure =
            self.shown.examination.as_ref()?.failure().filter(|_| self.pending.is_none())?;
        match self.help {
            Help::None if has_values(failure) => Some(Help::Values),
            Help::None | Help::Values => Some(Help::Line),
            Help::Line if matches!(self.shown.search, Some(Found::Change(_))) => Some(Help::Change),
            Help::Line | Help::Change => None,
        }
    }

    pub fn text(&self, rows: usize) -> String {
        let (mut page, source) = (Page::default(), self.shown.source.as_ref());
        match (&self.shown.examination, &self.shown.refusal) {
            (Some(examination), _) => {
                self.add_report(&mut page, Report { examination, suite: self.suite, source })
            }
            (None, Some(error)) => {
                let heading = say!(
                    "Compile error (other dialects are being tried)",
                    "编译错误（还在试其他语言版本）"
                );
                page.add(Need::Essential, self.top_line(heading));
                page.append(compile_error(error, self.suite, source), Need::Essential);
            }
            (None, None) => page.add(Need::Essential, self.top_line(String::new())),
        }
        page.add(
            Need::Essential,
            self.shown.trouble.as_ref().map(|it| paragraph("", it)).unwrap_or_default(),
        );
        page.add(Need::Essential, self.keys());
        page.within(rows)
    }

    fn top_line(&self, heading: String) -> String {
        let (name, saves) = (&self.name, self.saves);
        // An old verdict must not be taken for that of the new save.
        let is_old = self.pending.is_some() && !heading.is_empty();
        let testing = say!("Testing. Below is the last report.", "正在测试，下面是上一次的结果。");
        let heading = if is_old { testing } else { heading };
        let label = if saves == 0 {
            name.clone()
        } else {
            say!("{name}, test {saves}", "{name}，第 {saves} 次测试")
        };
        let used =
            anstream::adapter::strip_str(&heading).to_string().width_cjk() + label.width_cjk();
        if used < WIDTH {
            format!("{heading}{}{label}\n", " ".repeat(WIDTH - used))
        } else {
            heading + "\n"
        }
    }

    /// Each piece of help makes those before it less needed.
    fn add_report(&self, page: &mut Page, report: Report) {
        let failure = report.examination.failure();
        let help = if failure.is_some() { self.help } else { Help::None };
        page.add(Need::Essential, self.top_line(report.heading()));
        page.add(Need::Useful, self.newly_passed(report.examination));
        page.append(report.case(), Need::Essential);
        // Where no line can be shown, the hint is still the best help.
        let has_line = help >= Help::Line && matches!(self.shown.search, Some(Found::Change(_)));
        page.append(report.advice(help == Help::Values || has_line), Need::Essential);
        page.append(
            report.cause(),
            if help == Help::None { Need::Essential } else { Need::Useful },
        );
        if let Some(failure) = failure.filter(|it| help >= Help::Values && has_values(it)) {
            let need = match help {
                Help::Values => Need::Essential,
                _ if has_line => Need::Extra,
                _ => Need::Superseded,
            };
            page.add(need, format!("\n{}", values::beside_output(failure)));
        }
        if help >= Help::Line {
            page.space();
            page.add(Need::Essential, self.where_to_look(report));
        }
        if let Some(score) = &report.examination.score {
            page.append(
                report.score(score, self.before.as_ref().and_then(|it| it.score.as_ref())),
                Need::Essential,
            );
        }
    }

    fn newly_passed(&self, now: &Examination) -> String {
        let passed = |examination: &Examination| match examination.failure() {
            Some(Failure { blame: Blame::Method(steps), .. }) => {
                [&[Step::Io], &steps.passed[..]].concat()
            }
            _ => Vec::new(),
        };
        let Some(before) = self.before.as_ref().filter(|it| !it.is_accepted()) else {
            return String::new();
        };
        let was_blamed = |step: &Step| before.failure().and_then(Failure::step) == Some(*step);
        let new =
            Vec::from_iter(passed(now).into_iter().filter(|step| !passed(before).contains(step)));
        let Some(step) = new.iter().copied().find(was_blamed).or(new.last().copied()) else {
            return String::new();
        };
        let name = names::step(step);
        names::styled(&say!("Newly passed: {name}", "新通过了一步：{name}"), true) + "\n"
    }

    fn where_to_look(&self, report: Report) -> String {
        let (Some(Found::Change(Change { first, edits, evidence })), Some(source)) =
            (&self.shown.search, report.source)
        else {
            let searching = say!(
                "Still looking for a line to change. That may take some seconds, or find none.",
                "还在找该改哪一行，可能要等十几秒，也不一定找得到。"
            );
            let words = self.shown.search.as_ref().map_or(searching, change::missing);
            return paragraph("  ", &words) + &report.lesson();
        };
        if self.help == Help::Change {
            let is_all = first.len() == edits.len() && matches!(evidence, Evidence::Fix { .. });
            let more = say!(
                "That fixes this mistake. Save, and see what is left.",
                "这样能改好这一处。保存之后再看还剩什么问题。"
            );
            return change::in_order(first, source)
                + &if is_all { String::new() } else { paragraph("  ", &more) };
        }
        change::places(first, source)
    }

    fn keys(&self) -> String {
        let Shown { trouble, refusal, examination, .. } = &self.shown;
        let is_busy = trouble.is_none()
            && examination.as_ref().map_or(refusal.is_none(), |it| it.score.is_none());
        let state = match () {
            _ if self.is_waiting_for_file => say!(
                "The file is missing or empty. Waiting for it.",
                "文件不存在或者是空的，等待保存。"
            ),
            _ if self.pending.is_some() || is_busy => say!("Testing...", "正在测试……"),
            _ => say!("Save to test again.", "保存后自动重测。"),
        };
        let offer = self.next_help().filter(|_| !self.is_waiting_for_file).map(|help| match help {
            Help::Values => say!("Enter: show the right values", "回车：看正确的中间结果"),
            Help::Line => say!("Enter: show the line", "回车：看是哪一行"),
            _ => say!("Enter: show the change", "回车：看怎么改"),
        });
        let all = Vec::from_iter(
            [state].into_iter().chain(offer).chain([say!("q: quit", "Esc 或 q：退出")]),
        );
        format!("{LABEL}{}{LABEL:#}\n", all.join("   "))
    }
}

fn has_run(examination: &Examination) -> bool {
    !matches!(examination.diagnosis, Diagnosis::CompileError(_))
}

/// The solution's values are no help with reading and printing, before any case passes, or for a large
/// case that is only too slow.
fn has_values(failure: &Failure) -> bool {
    let is_only_slow = failure.shown.is_costly() && !failure.shown.culprit().is_modest();
    matches!(failure.blame, Blame::Method(_)) && !is_only_slow
}
