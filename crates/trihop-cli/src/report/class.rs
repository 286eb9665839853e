//! A class's marks, as a table for the terminal and as a file for a spreadsheet.

use std::path::Path;

use anyhow::Result;
use strum::VariantArray;

use super::page::{LABEL, WIDTH, paragraph, safe_line};
use super::sheet::{self, Cell, cells};
use super::{names, single};
use crate::cases::Step;
use crate::mark::{Class, Reason, Row, Skipped};
use crate::submission::{Score, Suite};
use crate::text::{aligned, quoted, regex, say, shorten, verdict_style};

/// All that is printed. `data` is the folder of a contest's tests.
pub fn whole(class: &Class, suite: &Suite, data: Option<&Path>) -> String {
    let (table, basis) = (table(class, suite), basis(suite, data));
    format!("{table}\n{basis}\n{}{}", remarks_as_text(class, suite), tally(class))
}

pub fn interrupted(class: &Class, suite: &Suite, are_kept: bool) -> String {
    let words = match are_kept {
        true => say!(
            "Interrupted, so no sheet was written. Run the same command again to go on: the results so far are kept.",
            "已中断，没有写成绩表。已评完的结果都保存着，再运行一次同样的命令就能接着评。"
        ),
        false => say!(
            "Interrupted, so no sheet was written. Run the same command to start again.",
            "已中断，没有写成绩表。再运行一次同样的命令，可以重新开始。"
        ),
    };
    format!("{}\n{}", table(class, suite), paragraph("", &words))
}

pub fn marked_so_far(done: usize, all: usize) -> String {
    say!("{done} of {all} marked", "已评完 {done} 份，共 {all} 份")
}

pub fn written_beside(old: &Path, new: &Path) -> String {
    let (old, new) = (quoted(old), quoted(new));
    say!(
        "\nNot everyone was tested, so {old} was not changed. The new marks are in {new}.\n",
        "\n这次没有评完所有人，所以没有改动 {old}。这次的成绩写在 {new} 里。\n"
    )
}

/// A note goes under its row, since a terminal has no room for it beside the cause.
fn table(class: &Class, suite: &Suite) -> String {
    let shown = |cell: Cell| match cell {
        Cell::Text(text) => shorten(&text, 2 * WIDTH),
        Cell::Points(points) => points.map_or("-".to_owned(), |points| points.to_string()),
    };
    let lines = cells(&class.rows, suite, false).into_iter();
    let mut rows = Vec::from_iter(lines.map(|line| Vec::from_iter(line.into_iter().map(shown))));
    let notes: Vec<String> = rows.iter_mut().filter_map(Vec::pop).collect();
    let styles = class.rows.iter().map(|row| verdict_style(row.mark.is_accepted()));
    let lines = aligned(&rows).into_iter().zip([LABEL].into_iter().chain(styles));
    let mut table = String::new();
    for (index, (line, style)) in lines.enumerate() {
        let ((name, rest), verdict) = (line.split_at(rows[index][0].len()), &rows[index][1]);
        table += name;
        table += &(rest.replacen(verdict, &format!("{style}{verdict}{style:#}"), 1) + "\n");
        if index > 0 && !notes[index].is_empty() {
            table += &format!("  {}\n", notes[index]);
        }
    }
    table
}

/// What the marks rest on.
fn basis(suite: &Suite, data: Option<&Path>) -> String {
    let (tests, problem) = (suite.tests.len(), &suite.problem);
    let (seed, seconds, megabytes) =
        (problem.seed, problem.time_limit.as_secs_f64(), problem.megabytes);
    let tests = match data.map(quoted) {
        _ if suite.is_given() => {
            say!("the {tests} given inputs, a point each", "给出的 {tests} 份输入（每份 1 分）")
        }
        Some(data) => say!("the {tests} tests in {data}", " {data} 里的 {tests} 个测试点"),
        None => say!("the {tests} tests of --seed {seed}", " --seed {seed} 的 {tests} 个测试点"),
    };
    let name = &problem.name;
    let streams = match problem.uses_files {
        true => say!("the files {name}.in and {name}.out", "读写 {name}.in 和 {name}.out"),
        false => say!("standard input and output", "使用标准输入输出"),
    };
    say!(
        "Scored on {tests}, with {seconds} s, {megabytes} MB, and {streams}.",
        "按{tests}计分：时限 {seconds} 秒，内存 {megabytes} MB，{streams}。"
    )
}

/// A line for each thing that has no row.
pub fn remarks(class: &Class, suite: &Suite) -> Vec<String> {
    let check = |Row { student, mark, .. }: &Row| {
        let (verdict, cause) = (sheet::verdict(mark), sheet::cause(student, mark, suite));
        let points = mark.score().map_or(0, Score::by_test);
        match mark.is_accepted() {
            true => {
                say!("std is accepted, with {points} points.", "标程 std 通过，得 {points} 分。")
            }
            false => say!(
                "Check std and the options before you use these marks: std gets \"{verdict}\". {cause}",
                "标程 std 的结果是“{verdict}”，请先核对标程和选项，再发成绩。{cause}"
            ),
        }
    };
    let is_unconfined =
        class.rows.iter().filter_map(|row| row.mark.examination()).any(|it| it.is_unconfined);
    let unconfined = is_unconfined.then(|| single::unconfined().trim_end().to_owned());
    let lines = class.standards.iter().map(check).chain(class.skipped.iter().map(skipped));
    lines.chain(unconfined).map(|line| safe_line(&line, 4 * WIDTH)).collect()
}

pub fn remarks_as_text(class: &Class, suite: &Suite) -> String {
    let (reused, all) = (class.reused, class.rows.len());
    let reuse = say!(
        "Reused {reused} of {all} results from an earlier run. To judge a student again, name their folder.",
        "{all} 份中有 {reused} 份沿用了上次的结果。要重评某位学生，请单独给出他的文件夹。"
    );
    remarks(class, suite)
        .into_iter()
        .chain((reused > 0).then_some(reuse))
        .map(|line| line + "\n")
        .collect()
}

fn skipped(Skipped { name, reason }: &Skipped) -> String {
    let reason = match reason {
        Reason::Hidden => say!("it is hidden, and is no solution", "这是隐藏的文件，不是程序"),
        Reason::Archive => say!("it is an archive; unpack it", "这是压缩包，请先解压"),
        Reason::NotSourceCode => say!("it is not source code", "这不是源代码"),
        Reason::OutsideTheSources => {
            say!("it is outside the folder \"source\"", "它不在 source 文件夹里")
        }
        Reason::FileAmongFolders => say!(
            "each student here has a folder, and this is a loose file",
            "这里每位学生一个文件夹，而这是单独的文件"
        ),
        Reason::FolderWithoutProgram => {
            say!("this folder has no source code", "这个文件夹里没有源代码")
        }
    };
    say!("Skipped \"{name}\": {reason}.", "已跳过 \"{name}\"：{reason}。")
}

/// The students who stop at each step, which tells a coach what to teach again.
pub(super) fn by_step(class: &Class) -> impl Iterator<Item = (Step, Vec<&Row>)> {
    let stuck = |&step| {
        (step, Vec::from_iter(class.rows.iter().filter(|row| row.mark.step() == Some(step))))
    };
    Step::VARIANTS.iter().map(stuck).filter(|(_, rows)| !rows.is_empty())
}

fn tally(class: &Class) -> String {
    let rows: String = by_step(class)
        .map(|(step, rows)| format!("{:>5}  {}\n", rows.len(), names::step(step)))
        .collect();
    let heading = say!("\nStudents who stop at each step:\n", "\n卡在各步的人数：\n");
    if rows.is_empty() { rows } else { heading + &rows }
}

pub fn csv(class: &Class, suite: &Suite) -> Result<Vec<u8>> {
    // Without the byte order mark, Excel and WPS take the file for GBK.
    let marked = "\u{feff}".as_bytes().to_vec();
    let mut file = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(marked);
    for line in cells(&class.rows, suite, true) {
        file.write_record(line.iter().map(|cell| match cell {
            Cell::Text(text) => as_text(text),
            Cell::Points(points) => points.map(|points| points.to_string()).unwrap_or_default(),
        }))?;
    }
    Ok(file.into_inner()?)
}

/// A spreadsheet would run `=1+1`, and would turn `007`, `3-12` or a long number into another
/// value. It leaves alone a cell that starts with an apostrophe.
fn as_text(cell: &str) -> String {
    let is_altered =
        regex!(r"^\s*[-=+@＝＋－＠]|^(0\d+|\d{12,}|\d+([-/.:eE]\d+)+)$").is_match(cell);
    format!("{}{cell}", if is_altered { "'" } else { "" })
}
