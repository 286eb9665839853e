//! A write outside the scratch folder, which the system refuses.

use anyhow::Result;

use super::format::Mismatch;
use crate::cases::Case;
use crate::code::{applied, paths_outside};
use crate::submission::{Submission, Trial};

pub struct Write {
    pub line: usize,
    pub path: String,
    /// Whether the cases pass once the write is allowed.
    has_passed: bool,
}

pub fn refusal(submission: &Submission, shown: &Trial) -> Result<Option<Mismatch>> {
    let [sample, _] = submission.simplest()?;
    if let Some(Write { line, path, has_passed }) = refused(submission, &shown.cases)?
        && (has_passed || (shown.stdout.is_empty() && sample.stdout.is_empty()))
    {
        return Ok(Some(Mismatch::WritesOutside { line, path }));
    }
    let refusals = ["Permission denied", "PermissionDenied", "Access is denied", "拒绝访问"];
    let is_refused = refusals.iter().any(|words| shown.stderr.contains(words));
    Ok((is_refused && !shown.ending.is_success()).then_some(Mismatch::IsRefusedAFile))
}

/// The system does not tell us which write it refused. So each path in the source that leads
/// outside the scratch folder is replaced by a name inside it, and a run of that copy shows which
/// of the files get made.
pub fn refused(submission: &Submission, cases: &[Case]) -> Result<Option<Write>> {
    let program = &submission.program;
    let Some(source) = program.source().filter(|_| !program.is_unconfined()) else {
        return Ok(None);
    };
    let paths = paths_outside(&source.text, source.language.syntax, "outside");
    let Some(text) = applied(&source.text, &paths).filter(|_| !paths.is_empty()) else {
        return Ok(None);
    };
    let Some(redirected) = program.with_text(text)? else { return Ok(None) };
    let run = redirected.judge(&submission.suite.exam(cases), redirected.limits)?;
    let made = paths.iter().find(|path| run.files_left.iter().any(|it| it.starts_with(&path.text)));
    Ok(made.map(|path| Write {
        line: source.line_at(path.bytes.start),
        path: source.text[path.bytes.clone()].to_owned(),
        has_passed: run.has_passed(),
    }))
}
