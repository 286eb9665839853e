//! From a failing program to a tested fix: change it, run it, and keep what passes.
//!
//! `rules` propose edits. A `bench` runs the mutants over a `course` of inputs, hundreds to a build by
//! means of `schemata`. `explore` builds on those that get further, and then looks for the simplest
//! that gets as far. Nothing is shown until `validate` has judged it as a submission of its own.

mod bench;
mod course;
mod explore;
mod frontier;
mod minimise;
mod rules;
mod schemata;
mod validate;

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};

use crate::cases::Step;
use crate::code::Code;
use crate::diagnose::{Failure, Remark};
use crate::judge::{Solution, Source};
use crate::log::timed;
use crate::submission::{Progress, Stage, Submission, Suite};
use crate::text::say;
use bench::Bench;
pub use rules::{Edit, Sweep};
use validate::Validator;

pub struct Request<'a> {
    pub source: &'a Source,
    /// `None` if the source does not compile.
    pub failed: Option<(&'a Submission<'a>, &'a Failure)>,
    pub suite: &'a Suite,
    pub cores: usize,
    /// No new mutant is tried after this, but a promising one is checked to the end.
    pub time: Duration,
    /// Whether to find out which edits are for the first mistake, which costs a build.
    pub wants_first_mistake: bool,
    pub progress: Progress<'a>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Found {
    Change(Change),
    NonePasses,
    NoSource,
    NoTime,
    TooLong,
    DoesNotCompile,
    /// With the machine's error.
    BrokeDown(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Change {
    pub edits: Vec<Edit>,
    /// Those that get through the step that fails, if the others mend later mistakes.
    pub first: Vec<Edit>,
    pub evidence: Evidence,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Evidence {
    /// It passed this many cases, failed none, and no tool objects to it. A judge may.
    Fix { cases: usize, remarks: Vec<Remark> },
    /// It passed, but a tool has these words for a line of the user's file.
    Flawed { line: usize, words: String },
    /// It passed this step and those before it, and failed a later case.
    Further(Step),
}

impl Request<'_> {
    fn text(&self, edits: &[Edit]) -> String {
        rules::text_of(&self.source.text, edits).expect("they have been applied together")
    }

    /// The step that a part of a fix must get through. A program that says YES to everything gets
    /// through the first, so it must compare roots rightly too.
    fn step_to_pass(&self) -> Step {
        self.failed
            .and_then(|(_, failure)| failure.step())
            .map_or(Step::Compare, |it| it.max(Step::Compare))
    }
}

impl Change {
    pub fn is_fix(&self) -> bool {
        matches!(self.evidence, Evidence::Fix { .. })
    }

    /// The user's file with the change made.
    pub fn saved(&self, source: &Source) -> Vec<u8> {
        source.saved_with(&Vec::from_iter(self.edits.iter().flat_map(|edit| &edit.patches)))
    }
}

pub fn search(request: &Request) -> Result<Found> {
    // The rules work on any text at all, and a slip in one must not cost a student their report.
    panic::catch_unwind(AssertUnwindSafe(|| try_search(request)))
        .unwrap_or_else(|_| Err(anyhow!(say!("an error inside trihop", "trihop 内部出错"))))
}

fn try_search(request: &Request) -> Result<Found> {
    let Request { source, suite, .. } = *request;
    let _timer = timed("the search for a fix");
    (request.progress)(Stage::Fix { tried: 0, share: 0.0 });
    let Some(code) = Code::in_use(&source.text, source.language.syntax) else {
        return Ok(Found::TooLong);
    };
    let site = rules::Site::new(&code, &suite.problem);
    let (program, start) = match request.failed {
        Some((submission, _)) => (Arc::clone(&submission.program), Vec::new()),
        None => {
            let edits = rules::porting(&site);
            let text = rules::text_of(&source.text, &edits).filter(|_| !edits.is_empty());
            let solution = text.map(|text| Solution::Source(source.with_text(text)));
            let built =
                solution.map(|it| it.build(&suite.rules, request.cores, &|_| {})).transpose()?;
            let Some(program) = built.and_then(|it| it.made()) else {
                return Ok(Found::DoesNotCompile);
            };
            (Arc::new(program), edits)
        }
    };
    let (bench, grade) = Bench::new(request, &program)?;
    let mutations = rules::mutations(&site, &|| bench.has_time());
    let validator = Validator::new(request, &program)?;
    let Some(change) = explore::run(bench, &validator, &mutations, start, grade)? else {
        return Ok(Found::NonePasses);
    };
    for rule in rules::all().filter(|_| change.is_fix()) {
        rule.tally("won", change.edits.iter().any(|edit| edit.rule == rule).into());
    }
    Ok(Found::Change(change))
}
