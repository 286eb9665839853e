//! A contest's folder, read back. Its files decide the marks; docs/marking.md states their format.

use std::collections::BTreeMap;
use std::path::{self, Component, Path, PathBuf};
use std::{env, fs, iter};

use anyhow::{Context, Result, anyhow, bail};
use clap::Parser;

use super::given;
use crate::cases::{Case, Framing};
use crate::commands::failure;
use crate::commands::options::{TestOptions, within};
use crate::judge::lines;
use crate::mark::SOURCES;
use crate::package::plain::{self, DATA, FORMAT, POINTS_HEADING, RECORD};
use crate::problem::{Problem, Test};
use crate::text::{cannot_read, encoding_of, excerpt, quoted, regex, require, say};

/// The contest that this path is, or that has it among its programs.
pub fn around(path: &Path) -> Option<PathBuf> {
    let mut path = path::absolute(path).ok()?;
    if path.components().any(|part| part == Component::ParentDir) {
        path = path.canonicalize().ok()?;
    }
    let holders = path.ancestors().filter(|above| above.ends_with(SOURCES)).flat_map(Path::parent);
    let is_contest = |folder: &&Path| record_in(folder).exists() || !names(folder).is_empty();
    let folder = iter::once(&*path).chain(holders).find(is_contest)?;
    Some(folder.strip_prefix(env::current_dir().ok()?).unwrap_or(folder).to_owned())
}

/// What the folder records, or with no record what the options say.
pub fn problem(folder: &Path, options: &TestOptions) -> Result<Problem> {
    let (record, names) = (record_in(folder), names(folder));
    let mut problem = options.problem()?;
    if record.exists() {
        problem = recorded(&text_of(&record)?).with_context(|| cannot_read(&record))?;
    } else if let Some(name) = names.first().filter(|_| !names.contains(&problem.name)) {
        problem.name = name.clone();
    }
    let Some(option) = options.contradiction(&problem) else { return Ok(problem) };
    let (own, record) = (plain::options(&problem).join(" "), quoted(record));
    bail!(say!(
        "{option} contradicts the contest's folder, which has {own}. Leave it out, or change {record}",
        "{option} 和这场比赛的设置（{own}）不一致。请去掉这个选项，或者修改 {record}"
    ))
}

/// Every test has a row of points, an input and the right answer.
pub fn tests(folder: &Path, problem: &Problem) -> Result<Vec<Test>> {
    let table = folder.join(plain::points_file(&problem.name));
    let rows = points(&text_of(&table)?).with_context(|| cannot_read(&table))?;
    let data = folder.join(plain::tests_folder(problem));
    let input = |number: usize| data.join(format!("{}{number}.in", problem.name));
    let has_row = |path: &PathBuf| rows.keys().any(|&number| input(number) == *path);
    if let Some(other) = given::inputs_in(&data)?.into_iter().find(|path| !has_row(path)) {
        let (other, table, name) = (quoted(other), quoted(table), &problem.name);
        bail!(say!(
            "{other} has no points; a test is named {name}N.in, and has a row for N in {table}",
            "{other} 没有分值；测试点要命名为 {name}N.in，并在 {table} 里写上第 N 号的分值"
        ));
    }
    let test = |(&number, &[subtask, points]): (&usize, &[usize; 2])| {
        let cases = checked_cases(&input(number), problem)?;
        Ok(Test { number, subtask: subtask - 1, points, cases })
    };
    rows.iter().map(test).collect()
}

/// Notepad adds `.txt` to a name, and Windows hides it.
fn record_in(folder: &Path) -> PathBuf {
    let names = [RECORD.to_owned(), format!("{RECORD}.txt")];
    names.iter().map(|name| folder.join(name)).find(|it| it.exists()).unwrap_or(folder.join(RECORD))
}

/// The problems that have both tests and points here.
fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder.join(DATA)).into_iter().flatten().flatten();
    let names = entries.flat_map(|entry| entry.file_name().into_string());
    names.filter(|name| folder.join(plain::points_file(name)).exists()).collect()
}

fn recorded(text: &str) -> Result<Problem> {
    let (format, options) = text.split_once('\n').unwrap_or((text, ""));
    require!(
        format.trim() == FORMAT,
        "its first line is not \"{FORMAT}\"; if a newer trihop wrote it, upgrade",
        "第一行不是“{FORMAT}”；如果它是新版 trihop 生成的，请升级"
    );
    let options =
        TestOptions::try_parse_from([RECORD].into_iter().chain(options.split_whitespace()));
    options.map_err(|mistake| anyhow!(failure::in_brief(&mistake)))?.problem()
}

/// Each test's subtask and points. A spreadsheet may have sorted the rows, or added empty ones.
fn points(text: &str) -> Result<BTreeMap<usize, [usize; 2]>> {
    // Where a comma is the decimal point, spreadsheets put semicolons between the cells.
    let delimiter = text.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(text.as_bytes());
    let headings = Vec::from_iter(reader.headers()?.iter().map(|it| it.trim().to_lowercase()));
    let columns = headings.len();
    require!(
        headings.iter().take(3).eq(POINTS_HEADING.split(',')),
        "its first line must be {POINTS_HEADING}",
        "第一行必须是 {POINTS_HEADING}"
    );
    let mut rows = BTreeMap::new();
    for cells in reader.records() {
        let cells = cells?;
        if cells.as_slice().trim().is_empty() {
            continue;
        }
        let row =
            excerpt(&cells.iter().collect::<Vec<_>>().join(&char::from(delimiter).to_string()));
        require!(
            cells.get(columns).is_none_or(|it| it.trim().parse::<u64>().is_err()),
            "the row {row} has a number too many; points must be whole",
            "{row} 这一行多了一个数；分值必须是整数"
        );
        let cell = |index, range| {
            // A cell that is formatted with decimals is saved with them.
            let text = regex!(r"[.,]00?$").replace(cells.get(index).unwrap_or_default().trim(), "");
            let number = within(range)(&text);
            number.with_context(|| say!("the row {row}", "{row} 这一行"))
        };
        let number = cell(0, 0..=1_000_000)?;
        require!(
            rows.insert(number, [cell(1, 1..=1_000)?, cell(2, 0..=1_000_000)?]).is_none(),
            "test {number} has two rows",
            "测试点 {number} 写了两行"
        );
    }
    Ok(rows)
}

/// Another judge would use the two files as they are, so they must be what these cases make.
fn checked_cases(input: &Path, problem: &Problem) -> Result<Vec<Case>> {
    let (cases, answer) = (given::cases_in(input, problem)?, input.with_extension("out"));
    let (name, answer_name) = (quoted(input), quoted(&answer));
    require!(
        text_of(input)?.split_whitespace().eq(problem.framing.input(&cases).split_whitespace())
            && (cases.len() == 1 || problem.framing != Framing::Single),
        "{name} is not in the contest's input format: plain numbers, and one case unless the contest has --multi or --counted",
        "{name} 不符合这场比赛的输入格式：只能有整数；没有 --multi 或 --counted 时只能有一组数据"
    );
    require!(
        lines(&text_of(&answer)?) == lines(&cases.iter().map(Case::answer).collect::<String>()),
        "{answer_name} is not the answer to its input; `trihop solve -i {name}` prints that",
        "{answer_name} 里的答案和输入对不上；正确答案可以用 trihop solve -i {name} 算出"
    );
    Ok(cases)
}

fn text_of(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| cannot_read(path))?;
    Ok(encoding_of(&bytes).decode(&bytes).0.into_owned())
}
