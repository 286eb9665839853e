//! A write outside the scratch folder, which the system refuses.

use std::path::Path;

use anyhow::Result;

use super::cause::Cause;
use super::inquiry::Inquiry;
use crate::cases::Case;
use crate::judge::{Kind, Program, Token, Trial};
use crate::text::say;

pub struct Write {
    pub line: usize,
    /// As the source spells it, with its quotes.
    pub path: String,
    /// Whether the cases pass once the write is allowed.
    has_passed: bool,
}

pub fn write(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let Inquiry { program, failure, baseline, .. } = inquiry;
    if let Some(Write { line, path, has_passed }) = refused(program, &failure.cases)?
        && (has_passed || (failure.stdout.is_empty() && baseline.sample.stdout.is_empty()))
    {
        let words = say!(
            "It writes outside its folder, and was refused.\nA judge has no {path} either. Remove the code that opens it.",
            "程序要写自己文件夹以外的文件，被拒绝了。\n评测机上也没有 {path}。请删掉打开它的代码。"
        );
        return Ok(Some(Cause { lines: vec![line], ..Cause::new(words) }));
    }
    let refusals = ["Permission denied", "PermissionDenied", "Access is denied", "拒绝访问"];
    Ok(Cause::given(
        !failure.ending.is_success() && refusals.iter().any(|words| failure.stderr.contains(words)),
        say!(
            "It was refused a file.\nUnder test, as on a judge, a program can write only in its own folder.",
            "程序访问文件时被拒绝了。\n和在评测机上一样，测试时程序只能写自己所在的文件夹。"
        ),
    ))
}

/// The system does not report what it refuses. So every path in the source that leads outside is
/// turned into a name inside, and a run shows which of those files get made.
pub fn refused(program: &Program, cases: &[Case]) -> Result<Option<Write>> {
    let Some(source) = program.source() else { return Ok(None) };
    let paths: Vec<Token> = source.tokens().into_iter().filter(leads_outside).collect();
    if paths.is_empty() || program.is_unconfined() {
        return Ok(None);
    }
    let stand_in = |path: &Token| format!("outside{}", path.bytes.start);
    let mut text = source.text.clone();
    for path in paths.iter().rev() {
        let quote = &path.text[path.text.len() - 1..];
        text.replace_range(path.bytes.clone(), &format!("{quote}{}{quote}", stand_in(path)));
    }
    let Some(redirected) = program.rebuilt_quickly(&text, &[])? else { return Ok(None) };
    let trial = Trial::run(&redirected, cases)?;
    let is_made = |path: &&Token| trial.files_left.iter().any(|f| f.starts_with(&stand_in(path)));
    Ok(paths.iter().find(is_made).map(|path| Write {
        line: source.line_at(path.bytes.start),
        path: path.text.to_owned(),
        has_passed: trial.has_passed(),
    }))
}

fn leads_outside(token: &Token) -> bool {
    let path = token.text.trim_start_matches(char::is_alphabetic).trim_matches(['"', '\'']);
    let is_far = Path::new(path).is_absolute() || Path::new(path).starts_with("..");
    let is_stream = path.starts_with("/dev/");
    token.kind == Kind::Quoted && is_far && !is_stream && path.contains(char::is_alphanumeric)
}
