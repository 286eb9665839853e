//! Files where the judge has streams, or streams where it has files.

use anyhow::Result;

use super::{Cause, Inquiry};
use crate::cases::Case;
use crate::judge::{Trial, Verdict};
use crate::text::say;

/// With `--file-io`: it leaves no answer, or the same one whatever the input.
pub fn ignored(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let Inquiry { program, sample, .. } = inquiry;
    let name = &program.problem.name;
    let has_answered = sample.files_left.contains(&format!("{name}.out"));
    let is_silent = !has_answered && sample.verdict == Verdict::WrongAnswer;
    // A program that gives up always answers alike too, but it names its input.
    let lacks_name =
        program.source().is_some_and(|source| !source.text.contains(&format!("{name}.in")));
    let is_misspelt = has_answered && lacks_name && is_blind_to_input(inquiry)?;
    Ok(Cause::given(
        program.problem.uses_files && (is_silent || is_misspelt),
        say!(
            "It does not use {name}.in and {name}.out.\nRead the first and write the second, with freopen in C++, and check their spelling.",
            "程序没有使用 {name}.in 和 {name}.out。\n请从前者读入、向后者输出（C++ 用 freopen），并核对文件名。"
        ),
    ))
}

/// Without it: a file appears in place of the output, or standard input is left unread.
pub fn used(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let Inquiry { program, failure, sample, .. } = inquiry;
    if program.problem.uses_files || sample.has_passed() {
        return Ok(None);
    }
    if let Some(file) = failure.files_left.first().filter(|_| failure.stdout.is_empty()) {
        let is_name = |stem: &&str| stem.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let name = file.strip_suffix(".out").filter(is_name).unwrap_or("NAME");
        return Ok(Some(Cause::new(say!(
            "It uses files.\nIt printed nothing, and left {file}. Judges such as Luogu use standard input and output.\nTo test through {name}.in and {name}.out, as in NOI contests, add --file-io {name}.",
            "程序用了文件输入输出。\n它没有输出，却生成了 {file}。洛谷等评测系统使用标准输入输出。\n要像 NOI 系列比赛那样通过 {name}.in 和 {name}.out 测试，请加上 --file-io {name}。"
        ))));
    }
    // A program that opens `/dev/stdin` reads without moving the offset.
    Ok(Cause::given(
        !failure.has_read && is_blind_to_input(inquiry)?,
        say!(
            "It never reads its input.\nJudges such as Luogu use standard input. If it reads a file instead, remove that or add --file-io NAME.\nOtherwise look for a hang or a slow start before the first read.",
            "程序没有读入数据。\n洛谷等评测系统使用标准输入。如果程序读的是文件，请删掉，或者加上 --file-io NAME。\n否则请检查读入之前是否有死循环，或者启动太慢。"
        ),
    ))
}

/// It does the same for the answers 0, 2 and NO. A crash has better evidence than that.
fn is_blind_to_input(Inquiry { program, simplest, sample, .. }: &Inquiry) -> Result<bool> {
    let is_alike = |other: &Trial| other.ending == sample.ending && other.stdout == sample.stdout;
    let is_telling = matches!(sample.verdict, Verdict::WrongAnswer | Verdict::TimeLimit);
    let unreachable = [Case::of([[0, 1, 3], [-3, -1, 0]])];
    Ok(is_telling && is_alike(simplest) && is_alike(&Trial::run(program, &unreachable)?))
}
