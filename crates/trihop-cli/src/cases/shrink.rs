//! Making a failing input small. Shrinking coordinates would turn nearly every YES into NO, so
//! this shrinks a case's `Shape`.

use std::ops::ControlFlow::{self, Continue};

use dashu_int::ops::Abs;
use trihop::IBig;

use super::{Case, Generator, SMALL, SORTED, Shape};

/// Calls `fails` on ever smaller inputs, and goes on shrinking from each one that fails. Nothing is
/// returned: the result is the last input for which `fails` was true, and the caller keeps it.
/// `fails` may break off the search.
pub fn shrink<B>(
    mut cases: Vec<Case>,
    mut fails: impl FnMut(&[Case]) -> ControlFlow<B, bool>,
) -> ControlFlow<B> {
    drop_cases(&mut cases, &mut fails)?;
    for index in 0..cases.len() {
        cases[index] = shrink_case(cases[index].clone(), |case| {
            fails(&[&cases[..index], std::slice::from_ref(case), &cases[index + 1..]].concat())
        })?;
    }
    if matches!(&cases[..], [case] if case.magnitude() > SMALL.into()) {
        try_small_cases(|case| fails(std::slice::from_ref(case)))?;
    }
    Continue(())
}

fn drop_cases<B>(
    cases: &mut Vec<Case>,
    mut fails: impl FnMut(&[Case]) -> ControlFlow<B, bool>,
) -> ControlFlow<B> {
    let mut chunk = cases.len();
    while chunk > 1 {
        chunk = chunk.div_ceil(2);
        for first in (0..cases.len()).step_by(chunk).rev() {
            let rest = [&cases[..first], cases.get(first + chunk..).unwrap_or_default()].concat();
            if !rest.is_empty() && fails(&rest)? {
                *cases = rest;
            }
        }
    }
    Continue(())
}

/// Some logic errors show only on a coincidence that every single edit destroys, so the case stays
/// large. A random small case may have the same coincidence, so some of those are tried.
fn try_small_cases<B>(mut fails: impl FnMut(&Case) -> ControlFlow<B, bool>) -> ControlFlow<B> {
    let mut generator = Generator::new(0, &[]);
    for _ in 0..100 {
        let small = generator.draw(&SMALL.into());
        if fails(&small)? {
            shrink_case(small, fails)?;
            break;
        }
    }
    Continue(())
}

fn shrink_case<B>(
    case: Case,
    fails: impl FnMut(&Case) -> ControlFlow<B, bool>,
) -> ControlFlow<B, Case> {
    let mut shrinker = Shrinker { shape: Shape::of(&case), limit: case.magnitude(), case, fails };
    let mut is_settling = false;
    loop {
        let before = shrinker.case.clone();
        shrinker.sort()?;
        shrinker.shrink_roots()?;
        shrinker.drop_runs()?;
        shrinker.lower_numbers(is_settling)?;
        if shrinker.case == before {
            return Continue(before);
        }
        shrinker.shape = Shape::of(&shrinker.case);
        is_settling = true;
    }
}

struct Shrinker<F> {
    /// The most recent case that failed, which is the smallest so far.
    case: Case,
    shape: Shape,
    limit: IBig,
    fails: F,
}

impl<B, F: FnMut(&Case) -> ControlFlow<B, bool>> Shrinker<F> {
    /// Keeps the edit if the case still fails.
    fn attempt(&mut self, edit: impl FnOnce(&mut Shape)) -> ControlFlow<B, bool> {
        let mut shape = self.shape.clone();
        edit(&mut shape);
        let case = shape.case();
        let is_kept = case.magnitude() <= self.limit && case != self.case && (self.fails)(&case)?;
        if is_kept {
            self.case = case;
            self.shape = shape;
        }
        Continue(is_kept)
    }

    fn sort(&mut self) -> ControlFlow<B> {
        for ends in [0..2, 0..1, 1..2] {
            self.attempt(|shape| shape.orders[ends].fill(SORTED))?;
        }
        Continue(())
    }

    /// Shrinks both gcds and the offset in one edit. Two roots that share a piece would stop
    /// sharing it if those numbers shrank one at a time.
    fn shrink_roots(&mut self) -> ControlFlow<B, bool> {
        self.attempt(|shape| {
            let [start, goal] = &shape.gcds;
            shape.gcds = [start > goal, goal > start].map(IBig::from);
            shape.offset = shape.offset.signum();
        })
    }

    /// Tries to remove stretches of consecutive runs from each path: first the whole path, then
    /// stretches of half that length, and so on.
    fn drop_runs(&mut self) -> ControlFlow<B> {
        for path in 0..3 {
            let mut length = self.shape.paths[path].len();
            while length > 0 {
                let last = self.shape.paths[path].len().saturating_sub(length);
                for first in (0..=last).rev().step_by(length) {
                    self.attempt(|shape| {
                        let runs = &mut shape.paths[path];
                        runs.drain(first..runs.len().min(first + length));
                    })?;
                }
                length /= 2;
            }
        }
        Continue(())
    }

    /// Moves each number towards zero. It tries 0 to 3 first, since a logic error usually shows
    /// there, and then bisects, to find a threshold such as an overflow. After the first pass
    /// (`is_settling`), a number is likely to be at its threshold already, so one less than it is
    /// tried before bisecting.
    fn lower_numbers(&mut self, is_settling: bool) -> ControlFlow<B> {
        let mut index = 0;
        while let Some(value) = self.shape.number(index).cloned() {
            let (mut passing, mut failing) = (IBig::NEG_ONE, (&value).abs());
            while &failing - &passing > IBig::ONE {
                let size: IBig = match &passing + 1 {
                    few if few <= 3.into() => few,
                    _ if is_settling && failing == (&value).abs() => &failing - 1,
                    _ => (&passing + &failing) / 2,
                };
                let signed = &size * value.signum();
                let is_kept = self.attempt(|shape| *shape.number(index).expect("read") = signed)?;
                if is_kept { failing = size } else { passing = size }
            }
            index += 1;
        }
        Continue(())
    }
}
