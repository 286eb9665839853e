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
mod tally;
mod validate;

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::cases::Step;
use crate::code::Code;
use crate::judge::{Program, Solution, Source, Trial};
use crate::progress::{Progress, Stage};
use crate::search::Suite;
use bench::Bench;
pub use edit::Edit;
pub use rules::Sweep;
pub use tally::Tally;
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
    pub tally: &'a Tally,
}

#[derive(Clone, Copy)]
pub struct Failure<'a> {
    pub program: &'a Program<'a>,
    pub trial: &'a Trial,
    pub step: Step,
}

pub enum Found {
    Change(Box<Change>),
    Nothing,
    NotAsked,
    NoSource,
    Uncompiled,
    TooLarge,
    /// The search itself failed, for this reason.
    Broken(String),
}

pub struct Change {
    pub source: Source,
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

impl Found {
    pub fn is_fix(&self) -> bool {
        matches!(self, Self::Change(change) if matches!(change.evidence, Evidence::Fix { .. }))
    }
}

impl Change {
    /// The user's file with the change made.
    pub fn saved(&self) -> Vec<u8> {
        self.source.saved_with(&Vec::from_iter(self.edits.iter().flat_map(|edit| &edit.patches)))
    }
}

pub fn search(request: &Request) -> Result<Found> {
    // The rules work on any text at all, and a slip in one must not cost a student their report.
    panic::catch_unwind(AssertUnwindSafe(|| try_search(request))).unwrap_or(Err(anyhow!("panic")))
}

fn try_search(request: &Request) -> Result<Found> {
    let Request { source, suite, .. } = *request;
    if request.time.is_zero() {
        return Ok(Found::NotAsked);
    }
    (request.progress)(Stage::Fixing(0), 0.0);
    let Some(code) = Code::in_use(&source.text, source.language) else {
        return Ok(Found::TooLarge);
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
                return Ok(Found::Uncompiled);
            };
            ported = program;
            (&ported, edits)
        }
    };
    let (bench, reach) = Bench::new(request, program)?;
    let mutations = rules::mutations(&site, &|| bench.has_time());
    request.tally.count_proposed(&mutations);
    let change = explore::run(bench, &Validator { request, program }, &mutations, start, reach)?;
    Ok(change.map_or(Found::Nothing, |change| Found::Change(Box::new(change))))
}
