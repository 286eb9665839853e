//! Remarks on a program that passes here, but that a particular judge would refuse, or would accept
//! only with some setting.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::outside;
use crate::cases::Case;
use crate::code::{Syntax, Token};
use crate::submission::{Patience, Runs, Submission};
use crate::text::regex;

#[derive(Clone, Serialize, Deserialize)]
pub enum Remark {
    HugeGlobals {
        megabytes: u64,
    },
    Pauses,
    /// The source does not compile in the usual dialect. This is the flag of the first one in which
    /// it does.
    NeedsDialect(String),
    OptimisesByPragma,
    ClassIsNotMain,
    NeedsJavasExtraTime(Duration),
    NotCppInNoi,
    OnlyForWindows,
    WritesOutside {
        line: usize,
        path: String,
    },
}

/// For a program that has passed every test.
pub fn remarks(submission: &Submission) -> Result<Vec<Remark>> {
    let (program, suite) = (&submission.program, submission.suite);
    let pauses =
        submission.simplest()?.iter().any(|it| regex!(r"(?i)\bpause: ").is_match(&it.stderr));
    let megabytes = program.declared_bytes >> 20;
    let mut remarks = vec![
        program.declares_too_much().then_some(Remark::HugeGlobals { megabytes }),
        pauses.then_some(Remark::Pauses),
    ];
    if let Some(build) = &program.build {
        let (source, syntax) = (&build.source, build.source.language.syntax);
        let tokens = source.tokens();
        let optimises =
            [["#", "pragma", "GCC", "optimize"], ["__attribute__", "(", "(", "optimize"]];
        let mut slowest = Duration::ZERO;
        for test in &suite.tests {
            slowest = slowest.max(submission.trial(&test.cases, Patience::Quick)?.cpu_time);
        }
        let written = outside::refused(submission, &[Case::sample()])?;
        let dialect = build.compiler.dialect.first().filter(|_| build.compiler.needs_other_dialect);
        remarks.extend([
            dialect
                .filter(|_| syntax.is_c_or_cpp())
                .map(|flag| Remark::NeedsDialect((*flag).to_owned())),
            optimises
                .iter()
                .any(|words| spelt(&tokens, words))
                .then_some(Remark::OptimisesByPragma),
            (syntax == Syntax::Java && source.copy.main_class != "Main")
                .then_some(Remark::ClassIsNotMain),
            (slowest > suite.problem.time_limit).then_some(Remark::NeedsJavasExtraTime(slowest)),
            (suite.problem.uses_files && syntax != Syntax::Cpp).then_some(Remark::NotCppInNoi),
            is_only_for_windows(&tokens).then_some(Remark::OnlyForWindows),
            written.map(|outside::Write { line, path, .. }| Remark::WritesOutside { line, path }),
        ]);
    }
    Ok(remarks.into_iter().flatten().collect())
}

/// Whether the code uses something that only Windows has. Code that tests a macro such as `WIN32`
/// is assumed to handle other systems too.
fn is_only_for_windows(tokens: &[Token]) -> bool {
    let has =
        |words: &[&str]| tokens.iter().any(|t| words.iter().any(|word| t.text.contains(word)));
    let has_header = ["windows", "conio"].iter().any(|name| spelt(tokens, &["<", name, ".", "h"]));
    (has(&["%I64", "__int64"]) || has_header) && !has(&["WIN32", "WIN64", "__linux", "__unix"])
}

fn spelt(tokens: &[Token], words: &[&str]) -> bool {
    tokens
        .windows(words.len())
        .any(|run| run.iter().map(|token| token.text).eq(words.iter().copied()))
}
