//! The report on one solution.

use std::path::PathBuf;

use super::names::{styled, verdict_of};
use super::page::{Need, Page, WIDTH, paragraph, safe_line, sentences};
use super::{causes, hints, remarks, run, steps};
use crate::diagnose::{Blame, CompileError, Diagnosis, Failure, Remark};
use crate::examine::Examination;
use crate::judge::Source;
use crate::submission::{Score, Suite};
use crate::text::say;

/// A console has 24 rows, and the prompt takes one.
const ROWS: usize = 23;
/// The hint is printed before the rest is known, so these rows are kept for the cause and for the end.
const ROWS_FOR_THE_CAUSE: usize = 4;
const ROWS_FOR_THE_END: usize = 3;

#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub examination: &'a Examination,
    pub suite: &'a Suite,
    pub source: Option<&'a Source>,
}

impl Report<'_> {
    /// As far as it is known. As more becomes known, the text only grows at its end.
    pub fn text(self, offers_help: bool) -> String {
        let mut text = self.beginning().within(ROWS - ROWS_FOR_THE_CAUSE - ROWS_FOR_THE_END);
        text += &self.cause().within(ROWS.saturating_sub(text.lines().count() + ROWS_FOR_THE_END));
        let Some(score) = &self.examination.score else { return text };
        let mut end = self.lessons();
        end.append(self.score(score, None), Need::Essential);
        end.add(Need::Essential, if offers_help { self.more_help() } else { String::new() });
        let rows = ROWS.saturating_sub(text.lines().count());
        text + &end.within(rows)
    }

    /// The verdict, the case, the steps and the hint.
    fn beginning(self) -> Page {
        let mut page = Page::default();
        page.add(Need::Essential, self.heading() + "\n");
        page.append(self.case(), Need::Essential);
        page.append(self.advice(false), Need::Essential);
        page
    }

    pub(super) fn heading(self) -> String {
        let Self { examination, suite, .. } = self;
        let verdict = styled(&verdict_of(&examination.diagnosis), examination.is_accepted());
        let is_shown = |cases: &[_]| {
            examination.failure().is_some_and(|it| cases.contains(&it.shown.cases[0]))
        };
        let origin = suite.tests.iter().zip(&suite.origins).find(|(test, _)| is_shown(&test.cases));
        match origin.map(|(_, file)| safe_line(file, usize::MAX)) {
            Some(file) => say!("{verdict}, on {file}", "{verdict}（{file}）"),
            None if examination.is_accepted() => accepted(&verdict, suite),
            None => verdict,
        }
    }

    pub(super) fn case(self) -> Page {
        let mut page = Page::default();
        if let Some(Failure { shown, .. }) = self.examination.failure() {
            page.space();
            page.add(Need::Essential, run::table(shown, self.suite));
            page.add(Need::Useful, run::ending(shown, self.source));
        }
        page
    }

    /// Once further help is on the screen, the hint may give way to it.
    pub(super) fn advice(self, has_more_help: bool) -> Page {
        match &self.examination.diagnosis {
            Diagnosis::CompileError(error) => compile_error(error, self.suite, self.source),
            Diagnosis::Accepted(remarks) => self.on_accepted(remarks),
            Diagnosis::Failed(failure) => self.on_failure(failure, has_more_help),
        }
    }

    fn on_accepted(self, remarks: &[Remark]) -> Page {
        let mut page = Page::default();
        for words in remarks.iter().map(remarks::remark).chain([remarks::to_learn_next(self.suite)])
        {
            page.add(Need::Essential, paragraph("  ", &words));
        }
        page
    }

    fn on_failure(self, failure: &Failure, has_more_help: bool) -> Page {
        let mut page = Page::default();
        page.space();
        match &failure.blame {
            Blame::Nothing(manner) => {
                page.add(Need::Essential, paragraph("  ", &sentences(steps::no_step(*manner))))
            }
            Blame::Format(mismatch) => {
                page.add(
                    Need::Essential,
                    failure.step().map(|it| steps::cross(it, None)).unwrap_or_default(),
                );
                page.space();
                page.append(causes::mismatch(mismatch).page(self.source), Need::Essential);
            }
            Blame::Method(steps) => {
                page.add(
                    if has_more_help { Need::Extra } else { Need::Useful },
                    steps::ticks(&steps.passed),
                );
                for (index, finding) in steps.failed.iter().enumerate() {
                    let need = if index == 0 { Need::Essential } else { Need::Extra };
                    page.add(need, steps::cross(finding.step, Some(steps::summary(finding))));
                }
                let hint = hints::hint(&steps.failed[0], &failure.shown.cases, &self.suite.problem);
                if has_more_help {
                    page.add(Need::Superseded, format!("\n{}", paragraph("  ", &hint)));
                } else {
                    page.space();
                    page.add(Need::Essential, paragraph("  ", &hint));
                }
            }
        }
        if failure.ignores_debug_lines {
            page.add(Need::Useful, paragraph("  ", &say!(
                "The step checks ignore debug lines. A judge will not, so remove them later.",
                "检查各步时忽略了调试输出；评测机不会忽略，提交前记得删掉。"
            )));
        }
        page
    }

    pub(super) fn cause(self) -> Page {
        self.examination
            .cause
            .as_ref()
            .map(|it| causes::cause(it).page(self.source))
            .unwrap_or_default()
    }

    pub(super) fn lesson(self) -> String {
        let step = self.examination.failure().and_then(|it| hints::lesson(it, &self.suite.problem));
        step.map(hints::to_learn).unwrap_or_default()
    }

    fn lessons(self) -> Page {
        let mut page = Page::default();
        page.add(Need::Essential, self.lesson());
        // It is the case that the hint speaks of, which may not be the one at the top.
        if let Some(Failure { blame: Blame::Method(steps), .. }) = self.examination.failure()
            && let case = steps.failed[0].shown.culprit()
            && case.is_modest()
        {
            page.add(Need::Useful, hints::to_see_it_worked_out(case));
        }
        page
    }

    /// `before` is the score of the last version of the program.
    pub(super) fn score(self, score: &Score, before: Option<&Score>) -> Page {
        let mut page = Page::default();
        let before = before.map(points).filter(|before| *before != points(score));
        if !self.examination.is_accepted() || before.is_some() {
            page.space();
            page.add(
                Need::Essential,
                paragraph(
                    "",
                    &score_line(score, before, self.suite, self.examination.failure().is_some()),
                ),
            );
        }
        let is_hard = self.examination.failure().is_some_and(|it| !it.shown.culprit().is_modest());
        if is_hard && !self.suite.is_contest() && !self.suite.is_given() {
            page.add(
                Need::Extra,
                say!(
                    "These tests may be harder than your judge's, but the problem allows them.\n",
                    "这些测试点可能比评测网站的强，但都没有超出题目的范围。\n"
                ),
            );
        }
        page.add(
            Need::Essential,
            if self.examination.is_unconfined { unconfined() } else { String::new() },
        );
        page
    }

    fn more_help(self) -> String {
        match (&self.examination.diagnosis, self.source) {
            (Diagnosis::Accepted(_), _) => String::new(),
            (Diagnosis::CompileError(_), _) => say!(
                "Add --watch to test again each time that you save.\n",
                "加上 --watch，每次保存都会自动重测。\n"
            ),
            (Diagnosis::Failed(_), Some(_)) => say!(
                "For more help, add --watch (a little at a time) or --show-fix (a whole fix).\n",
                "需要更多帮助：加上 --watch 一点一点看提示，或者加上 --show-fix 直接看改法。\n"
            ),
            (Diagnosis::Failed(_), None) => say!(
                "For more help, give trihop the source file, and add --watch.\n",
                "需要更多帮助：请把源文件交给 trihop，并加上 --watch。\n"
            ),
        }
    }
}

fn accepted(verdict: &str, suite: &Suite) -> String {
    let (tests, cases, more) =
        (suite.tests.len(), suite.count_in_tests(), suite.count_beyond_tests());
    let seed = suite.shown_seed().map(|seed| say!(" (--seed {seed})", "（--seed {seed}）"));
    let seed = seed.unwrap_or_default();
    match suite.is_given() {
        true if cases == 1 => {
            say!("{verdict}: the given case passed", "{verdict}：给出的这组数据答对了")
        }
        true => say!(
            "{verdict}: all {cases} given cases passed",
            "{verdict}：给出的 {cases} 组数据全部正确"
        ),
        false if tests == 1 => say!(
            "{verdict}: the test and {more} more cases passed{seed}",
            "{verdict}：1 个测试点和另外 {more} 组数据全部正确{seed}"
        ),
        false => say!(
            "{verdict}: {tests} tests and {more} more cases passed{seed}",
            "{verdict}：{tests} 个测试点和另外 {more} 组数据全部正确{seed}"
        ),
    }
}

pub(super) fn compile_error(error: &CompileError, suite: &Suite, source: Option<&Source>) -> Page {
    let mut page = Page::default();
    let slip =
        error.slip.as_ref().map(|slip| paragraph("  ", &causes::slip(slip, suite.is_contest())));
    page.add(Need::Essential, slip.unwrap_or_default());
    page.space();
    let quoted = source.map_or(error.quoted.clone(), |it| it.in_users_terms(&error.quoted));
    for (index, line) in quoted.lines().enumerate() {
        // The sentence must be whole, but a broken line of code would lose the marks below it.
        let is_sentence = index == 0 && !line.starts_with(' ');
        let text = if is_sentence {
            paragraph("  ", line)
        } else {
            format!("  {}\n", safe_line(line, WIDTH))
        };
        page.add(Need::Essential, text);
    }
    page
}

fn points(score: &Score) -> String {
    let points = score.by_test();
    if score.undecided_count() == 0 {
        points.to_string()
    } else {
        say!("at least {points}", "至少 {points}")
    }
}

fn score_line(score: &Score, before: Option<String>, suite: &Suite, has_failed: bool) -> String {
    let (points, full, slow) = (points(score), suite.points(), score.undecided_count());
    let before = before.map(|it| say!(" (was {it})", "（上次：{it}）")).unwrap_or_default();
    let line =
        say!("Score: {points} of {full}{before}.", "得分：{points} 分{before}，满分 {full}。");
    let is_lucky = has_failed && score.decided().all(|result| result.has_passed());
    let reason = match slow {
        0 if suite.is_given() => say!("Each given input is a point.", "给出的每份输入算 1 分。"),
        0 if is_lucky => {
            say!("The case above is not among the tests.", "上面这组数据不在测试点里。")
        }
        0 => String::new(),
        1 => say!("trihop did not wait for one slow test.", "有 1 个测试点太慢，没有等它跑完。"),
        _ => say!(
            "trihop did not wait for {slow} slow tests.",
            "有 {slow} 个测试点太慢，没有等它们跑完。"
        ),
    };
    sentences([line, reason])
}

pub fn saved(paths: &[PathBuf]) -> String {
    let names: Vec<_> =
        paths.iter().map(|path| safe_line(&path.to_string_lossy(), usize::MAX)).collect();
    let names = names.join(&say!(" and ", " 和 "));
    if paths.is_empty() { names } else { say!("Saved as {names}\n", "已保存为 {names}\n") }
}

pub(super) fn unconfined() -> String {
    say!(
        "Not confined: on this machine, a program under test can write to your files.\n",
        "未隔离：在这台电脑上，被测程序可以改写你的文件。\n"
    )
}
