//! From a failing case to a tested fix: change the program, run it, and keep what passes.
//!
//! `edits` proposes changes to the `code`, a `rig` screens them on a pool of probes, and the `hunt`
//! chains those that help. Nothing is shown until `proof` has run it as a judge would.

mod code;
mod edit;
mod edits;
mod hunt;
mod probe;
mod proof;
mod rig;
mod rounds;
mod screen;
mod trim;

use std::sync::atomic::AtomicUsize;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::judge::{Build, Program, Source, Trial};
use crate::progress::{Progress, Stage};
use crate::search::Suite;
use code::Code;
use edit::Part;
use hunt::Hunt;
use proof::Prover;
use rig::{Kit, Rig};
use screen::Screen;

/// A solution has about 600. The edits of a far longer program could not even be listed in time.
const MOST_TOKENS: usize = 5000;

pub struct Change {
    pub before: String,
    pub after: Source,
    /// Why its edits help, as far as their families know.
    pub whys: Vec<String>,
    pub evidence: Evidence,
}

pub enum Evidence {
    /// It passed this many cases, and failed none.
    Fix { cases: usize },
    /// It mends the failure and `mended` other inputs, and still passes `kept` that passed before.
    Lead { mended: usize, kept: usize },
}

impl Change {
    fn new(source: &Source, parts: &[Part], evidence: Evidence) -> Self {
        let after = source.with_text(edit::applied(&source.text, parts).expect("it was run"));
        let mut whys: Vec<String> = Vec::new();
        for why in parts.iter().filter_map(|part| part.why.clone()) {
            whys.extend((!whys.contains(&why)).then_some(why));
        }
        Self { before: source.text.clone(), after, whys, evidence }
    }

    pub fn is_fix(&self) -> bool {
        matches!(self.evidence, Evidence::Fix { .. })
    }
}

/// No new candidate is tried after `time`, but a promising one is checked to the end.
pub fn search(
    program: &Program,
    failure: &Trial,
    suite: &Suite,
    time: Duration,
    progress: Progress,
) -> Result<Option<Change>> {
    let is_searched =
        |build: &&Build| !time.is_zero() && build.source.tokens().len() <= MOST_TOKENS;
    let Some(build) = program.build.as_ref().filter(is_searched) else { return Ok(None) };
    let began = Instant::now();
    progress(Stage::Fixing(0), 0.0);
    let source = &build.source;
    let code = Code::new(&source.text, source.language);
    let probes = probe::pool(&failure.cases, program.problem)?;
    let kit = Kit::new(build)?;
    let (rig, passes) = Rig::new(program, &kit, &probes)?;
    let edits = edits::all(&code, program.problem);
    let (cores, tried) = (program.cores, AtomicUsize::new(0));
    let screen = Screen { rig: &rig, source, cores, probes, began, time, tried, progress };
    Hunt::new(screen, Prover { program, failure, rig: &rig, suite, progress }, &edits, passes).run()
}
