//! From a failing program to a tested fix: change it, run it, and keep what passes.
//!
//! `rules` propose edits. A `bench` runs the mutants on `probes`, hundreds to a build by means of
//! `schemata`. `explore` builds on those that get further through the steps, and `minimise` drops
//! needless edits. Nothing is shown until `validate` has run it as a judge would.

mod bench;
mod edit;
mod explore;
mod frontier;
mod minimise;
mod probes;
mod rules;
mod schemata;
mod validate;

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::cases::Step;
use crate::code::Code;
use crate::judge::{Program, Solution, Source, Trial};
use crate::search::Suite;
use crate::text::{Progress, say};
use bench::Bench;
pub use edit::Edit;
use rules::Rule;
pub use rules::Sweep;
use validate::Validator;

pub struct Request<'a> {
    pub source: &'a Source,
    /// `None` if the source does not compile.
    pub failure: Option<Failure<'a>>,
    pub suite: &'a Suite<'a>,
    pub cores: usize,
    /// No new mutant is tried after this, but a promising one is checked to the end.
    pub time: Duration,
    pub progress: Progress<'a>,
}

#[derive(Clone, Copy)]
pub struct Failure<'a> {
    pub program: &'a Program<'a>,
    pub trial: &'a Trial,
    pub step: Step,
}

pub enum Found {
    Change(Change),
    /// Why there is no change to show.
    Nothing(String),
}

pub struct Change {
    pub edits: Vec<Edit>,
    pub evidence: Evidence,
}

pub enum Evidence {
    /// It passed this many cases, failed none, and no tool objects to it.
    Fix { cases: usize },
    /// It passed, but a tool has these words for a line of the user's file.
    Flawed { line: usize, words: String },
    /// It passed this step and those before it, and failed a later case.
    Further(Step),
}

impl Request<'_> {
    fn text(&self, edits: &[Edit]) -> String {
        edit::text_of(self.source, edits).expect("they have been applied together")
    }

    fn tell_tried(&self, tried: usize, share: f64) {
        let doing =
            say!("looking for a fix: {tried} edits tried", "正在寻找改法：已试过 {tried} 种");
        (self.progress)(doing, share)
    }
}

impl Found {
    pub fn is_fix(&self) -> bool {
        matches!(self, Self::Change(change) if change.is_fix())
    }
}

impl Change {
    fn is_fix(&self) -> bool {
        matches!(self.evidence, Evidence::Fix { .. })
    }

    /// The user's file with the change made.
    pub fn saved(&self, source: &Source) -> Vec<u8> {
        source.saved_with(&Vec::from_iter(self.edits.iter().flat_map(|edit| &edit.patches)))
    }
}

pub fn search(request: &Request) -> Result<Found> {
    // The rules work on any text at all, and a slip in one must not cost a student their report.
    panic::catch_unwind(AssertUnwindSafe(|| try_search(request))).unwrap_or(Err(anyhow!("panic")))
}

fn try_search(request: &Request) -> Result<Found> {
    let Request { source, suite, .. } = *request;
    if request.time.is_zero() {
        return Ok(Found::Nothing(say!(
            "No fix was searched for, since --fix-time is 0.",
            "没有寻找改法（--fix-time 为 0）。"
        )));
    }
    request.tell_tried(0, 0.0);
    let Some(code) = Code::in_use(&source.text, source.language) else {
        return Ok(Found::Nothing(say!(
            "No fix was searched for: the source is too long or too deeply nested.",
            "没有寻找改法：源代码太长，或者嵌套太深。"
        )));
    };
    let site = rules::Site::new(&code, source.language, suite.problem);
    let ported;
    let (program, start) = match request.failure {
        Some(failure) => (failure.program, Vec::new()),
        None => {
            let edits = rules::porting(&site);
            let text = edit::text_of(source, &edits).filter(|_| !edits.is_empty());
            let solution = text.map(|text| Solution::Source(source.with_text(text)));
            let built = solution.map(|it| it.build(suite.problem, request.cores)).transpose()?;
            let Some(program) = built.and_then(|it| it.made()) else {
                return Ok(Found::Nothing(say!(
                    "No fix is searched for until it compiles.",
                    "编译通过之后才能寻找改法。"
                )));
            };
            ported = program;
            (&ported, edits)
        }
    };
    let (bench, reach) = Bench::new(request, program)?;
    let mutations = rules::mutations(&site, &|| bench.has_time());
    let validator = Validator { request, program };
    let Some(change) = explore::run(bench, &validator, &mutations, start, reach)? else {
        return Ok(Found::Nothing(say!(
            "No fix was found: none of the small changes that were tried passes.",
            "没有找到改法：试过的小改动都不能通过。"
        )));
    };
    let is_used = |rule: &Rule| change.edits.iter().any(|edit| edit.rule.name == rule.name);
    rules::all().for_each(|rule| rule.tally("won", (change.is_fix() && is_used(rule)).into()));
    Ok(Found::Change(change))
}
