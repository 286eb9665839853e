//! A failure under study, and the evidence that the questions share. Each piece is got once.

use std::cell::OnceCell;
use std::slice;

use anyhow::Result;
use trihop::IBig;

use super::survey::Survey;
use crate::cases::{Case, Shape};
use crate::judge::{Fault, Program, Sighting, Trial, Verdict};
use crate::search::{Failure, Size};

/// What the address sanitizer says where it has no room to start.
const CANNOT_START: &str = "ReserveShadowMemoryRange failed";

pub struct Inquiry<'a> {
    pub(super) program: &'a Program<'a>,
    pub(super) failure: &'a Trial,
    pub(super) size: &'a Size,
    /// The case of the failure that went wrong.
    pub(super) case: &'a Case,
    /// What the program does with the simplest case, and with the judges' sample.
    pub(super) simplest: Trial,
    pub(super) sample: Trial,
    survey: OnceCell<Survey>,
    sightings: OnceCell<Vec<Sighting>>,
}

impl<'a> Inquiry<'a> {
    pub fn new(program: &'a Program, Failure { trial, size, .. }: &'a Failure) -> Result<Self> {
        let run = |case: Case| match [case] {
            cases if trial.cases == cases => Ok(trial.clone()),
            cases => Trial::run(program, &cases),
        };
        Ok(Self {
            program,
            failure: trial,
            size,
            case: trial.culprit(),
            simplest: run(Case::simplest())?,
            sample: run(Case::sample())?,
            survey: OnceCell::new(),
            sightings: OnceCell::new(),
        })
    }

    pub(super) fn is_large(&self) -> bool {
        !self.case.is_modest()
    }

    pub(super) fn survey(&self) -> Result<&Survey> {
        let usual_time = self.simplest.cpu_time.min(self.sample.cpu_time);
        once(&self.survey, || Survey::take(self.program, self.failure, usual_time))
    }

    pub(super) fn passes_each(&self, cases: &[Case]) -> Result<bool> {
        for case in cases {
            if !Trial::run(self.program, slice::from_ref(case))?.has_passed() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The same turns with runs of at most 2, scaled up to the limit and set against either bound.
    /// A program that passes these has no trouble with large coordinates as such.
    pub(super) fn passes_wide(&self) -> Result<bool> {
        let limit = &self.program.problem.limit();
        let mut shape = Shape::of(self.case);
        for path in &mut shape.paths {
            path.truncate(2);
            path.iter_mut().for_each(|(_, jumps)| *jumps = jumps.clone().min(2.into()));
        }
        shape.unit = IBig::ZERO;
        let [low, high] = shape.case().extent().map(IBig::clone);
        // A shape is scaled by `unit + 1`. An even unit makes the scale odd, so that a program
        // that rounds coordinates to floats gets them wrong.
        shape.unit = (limit / (high - low) - 1u8).max(IBig::ZERO) * 2;
        let wide = shape.case();
        let [low, high] = wide.extent();
        let cases = [-limit - low, limit - high].map(|shift| wide.shifted(&shift));
        Ok(cases[0].magnitude() <= *limit && self.passes_each(&cases)?)
    }

    /// The faults of the failing run: from its own trace, or else from a build with checks.
    pub(super) fn sightings(&self) -> Result<&[Sighting]> {
        once(&self.sightings, || self.look_for_faults()).map(Vec::as_slice)
    }

    fn look_for_faults(&self) -> Result<Vec<Sighting>> {
        let Some(source) = self.program.source() else { return Ok(Vec::new()) };
        let own = Sighting::all_in(&self.failure.stderr, source);
        if !own.is_empty() && !self.failure.ending.is_success() {
            return Ok(own);
        }
        for checks in source.language.checks {
            let Some(mut checked) = self.program.rebuilt(source.text.clone(), checks)? else {
                continue;
            };
            checked.limits = checked.limits_with_runtime();
            let trace = Trial::run(&checked, &self.failure.cases)?.stderr;
            if trace.contains(CANNOT_START) {
                continue;
            }
            // A sanitizer also objects to what works everywhere, such as shifting a negative number.
            // That explains no wrong answer, and nor does a fault on a case that passes.
            let mut sightings = Sighting::all_in(&trace, source);
            let has_crashed = self.failure.verdict == Verdict::RuntimeError;
            sightings.retain(|one| one.fault != Fault::Other || has_crashed);
            if let Some(control) = [&self.sample, &self.simplest].iter().find(|t| t.has_passed()) {
                let usual = Sighting::all_in(&Trial::run(&checked, &control.cases)?.stderr, source);
                sightings.retain(|one| usual.iter().all(|other| other.line != one.line));
            }
            return Ok(sightings);
        }
        Ok(Vec::new())
    }
}

fn once<T>(cell: &OnceCell<T>, get: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get().map_or_else(|| get().map(|value| cell.get_or_init(|| value)), Ok)
}
