//! The report that a student of a class is handed.

use std::iter;

use super::page::paragraph;
use super::single::Report;
use super::{change, names, sheet};
use crate::cases::{Framing, USUAL_LIMIT};
use crate::fix::Found;
use crate::judge::{Source, Verdict};
use crate::mark::{Entry, Mark, Student};
use crate::problem::{Problem, Test};
use crate::submission::{Score, Suite, TestResult};
use crate::text::{aligned, printable, say};

/// `number` is that of its files.
pub fn report(
    student: &Student,
    mark: &Mark,
    found: Option<&Found>,
    source: Option<&Source>,
    suite: &Suite,
    number: u64,
) -> String {
    let (Some(examination), Entry::File(file)) = (mark.examination(), &student.entry) else {
        return format!(
            "{}\n{}",
            sheet::verdict(mark),
            paragraph("  ", &sheet::cause(student, mark, suite))
        );
    };
    // The coach's path is nothing to the student, and may be spelt otherwise in the next run.
    let source =
        source.map(|source| Source { path: student.names.path(file).into(), ..source.clone() });
    let mut text = Report { examination, suite, source: source.as_ref() }.text(false);
    if examination.failure().is_some() {
        text += &say!(
            "The case above is in fail{number}.in, and its answer in fail{number}.out.\n",
            "上面这组数据在 fail{number}.in 里，正确输出在 fail{number}.out 里。\n"
        );
    }
    text += &found.map(|found| change::full(found, source.as_ref(), true)).unwrap_or_default();
    let command = command_at_home(&student.names.last_part(file), &suite.problem);
    text += &say!(
        "\nTo test it again at home, under the same rules but on trihop's own tests:\n  {command}\n",
        "\n回家后可以这样再测（规则相同，用的是 trihop 自己的数据）：\n  {command} --lang zh\n"
    );
    if let Some(score) = examination.score.as_ref().filter(|score| !score.results.is_empty()) {
        text += &each_test(&printable(&student.names.path(file)), score, &suite.tests);
    }
    anstream::adapter::strip_str(&text).to_string()
}

/// It has the options that differ from the defaults, and never the seed.
fn command_at_home(file: &str, problem: &Problem) -> String {
    let Problem { name, time_limit, megabytes, framing, .. } = problem;
    let is_plain = file.chars().all(|c| c.is_alphanumeric() || "._".contains(c));
    // Any other name would need the quotes of whichever shell the student has.
    let extension =
        file.rsplit('.').next().filter(|it| it.chars().all(char::is_alphanumeric)).unwrap_or("cpp");
    let words = [
        Some(if is_plain {
            format!("trihop test {file}")
        } else {
            format!("trihop test {name}.{extension}")
        }),
        problem.uses_files.then(|| format!("--file-io {name}")),
        (*framing == Framing::UntilEnd).then(|| "--multi".to_owned()),
        (*framing == Framing::Counted).then(|| "--counted".to_owned()),
        (*problem.stated_limit() != USUAL_LIMIT.into())
            .then(|| format!("--limit {}", problem.stated_limit())),
        (time_limit.as_secs_f64() != 1.0)
            .then(|| format!("--time-limit {}", time_limit.as_secs_f64())),
        (*megabytes != framing.usual_megabytes()).then(|| format!("--memory-limit {megabytes}")),
    ];
    Vec::from_iter(words.into_iter().flatten()).join(" ")
}

fn each_test(file: &str, score: &Score, tests: &[Test]) -> String {
    let headings = [
        say!("Test", "测试点"),
        say!("Subtask", "子任务"),
        say!("Points", "得分"),
        say!("Verdict", "结果"),
        say!("Time", "用时"),
    ];
    let row = |(test, result): (&Test, &TestResult)| {
        let (points, verdict) =
            (format!("{}/{}", result.earned, test.points), names::verdict(result.verdict));
        [test.number.to_string(), (test.subtask + 1).to_string(), points, verdict, time(result)]
    };
    let rows = iter::once(headings).chain(tests.iter().zip(score.decided()).map(row));
    let lines = aligned(&rows.collect::<Vec<_>>()).join("\n  ");
    say!("\nEach test of \"{file}\"\n  {lines}\n", "\n\"{file}\" 在各测试点的结果\n  {lines}\n")
}

fn time(result: &TestResult) -> String {
    let ms = result.cpu_time.as_millis();
    match (result.verdict, result.is_close) {
        (Verdict::TimeLimit, false) => say!("stopped after {ms} ms", "{ms} ms 时仍未结束"),
        (Verdict::TimeLimit, true) => {
            say!(
                "{ms} ms: just too slow, in the best of three runs",
                "{ms} ms，接近时限，已重测并取最快的一次"
            )
        }
        (_, true) => say!("{ms} ms: close to the limit", "{ms} ms，接近时限"),
        (_, false) => format!("{ms} ms"),
    }
}
