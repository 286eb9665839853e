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
mod screen;

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::judge::{Program, Source, Trial};
use crate::progress::{Progress, Stage};
use crate::search::Suite;
use code::Code;
use edit::Part;
use hunt::Hunt;
use proof::Prover;
use rig::Rig;
use screen::Screen;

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
    let Some(build) = program.build.as_ref().filter(|_| !time.is_zero()) else { return Ok(None) };
    let began = Instant::now();
    progress(Stage::Fixing(0), 0.0);
    let source = &build.source;
    let probes = probe::pool(&failure.cases, program.problem)?;
    let rig = Rig::new(program, build, &probes)?;
    let edits = edits::all(&Code::new(&source.text, source.language), program.problem);
    let screen = Screen::new(&rig, source, program.cores, probes, began, time, progress);
    Hunt::new(screen, Prover { program, rig: &rig, suite, progress }, &edits).run()
}
