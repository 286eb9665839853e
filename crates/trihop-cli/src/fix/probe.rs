//! The inputs that candidates are screened on: few enough to be quick, and of every kind.

use std::collections::HashSet;

use anyhow::Result;

use crate::cases::{self, Case, Framing};
use crate::problem::Problem;

/// The turns of loops that a case may take. A right program needs a few times fewer.
const FUEL_FOR_SMALL: usize = 2_000;
const FUEL_FOR_LARGE: usize = 15_000;
const TELLING_WEIGHT: usize = 8;
const FROM_SMALL_CASES: usize = 50;
const FROM_TESTS: usize = 100;
/// Where cases share a run, so many probes have several, to show what carries over.
const GROUPS: usize = 6;
const GROUP_SIZE: usize = 4;

pub struct Probe {
    pub cases: Vec<Case>,
    pub is_small: bool,
    /// Passing it says more if its answer is neither NO nor 0, which a broken program may hit on.
    pub weight: usize,
    /// Its three lines in a driver's job.
    pub for_driver: String,
}

impl Probe {
    pub fn new(cases: Vec<Case>, framing: Framing) -> Self {
        let is_small = cases.iter().all(Case::is_modest);
        let fuel = cases.len() * if is_small { FUEL_FOR_SMALL } else { FUEL_FOR_LARGE };
        let answer: String = cases.iter().map(Case::answer).collect();
        let [input, answer] =
            [&framing.input(&cases), answer.trim_end()].map(|text| text.replace('\n', "|"));
        let is_telling =
            cases.iter().any(|case| case.distance().is_some_and(|jumps| !jumps.is_zero()));
        let for_driver = format!("{fuel}\n{input}\n{answer}\n");
        Self { cases, is_small, weight: if is_telling { TELLING_WEIGHT } else { 1 }, for_driver }
    }
}

/// The failure comes first, then small cases, and then those of the tests.
pub fn pool(failure: &[Case], problem: &Problem) -> Result<Vec<Probe>> {
    let spread = |cases: Vec<Case>, most: usize| {
        let step = cases.len().div_ceil(most).max(1);
        cases.into_iter().step_by(step)
    };
    let one_to_a_test = Problem { cases_per_test: 1, ..problem.clone() }.tests()?;
    let tests = spread(one_to_a_test.into_iter().flat_map(|test| test.cases).collect(), FROM_TESTS);
    // Sorted, so that a bad sort does not hide what else is wrong or right.
    let small =
        spread(cases::small_cases(&problem.limit()), FROM_SMALL_CASES).map(|case| case.sorted());
    let cases: Vec<Case> = [Case::sample()].into_iter().chain(small).chain(tests).collect();
    let groups = cases
        .chunks(GROUP_SIZE)
        .step_by(2)
        .take(GROUPS)
        .filter(|_| problem.framing != Framing::Single);
    let inputs = [failure].into_iter().chain(cases.chunks(1)).chain(groups);
    let mut seen = HashSet::new();
    let is_wanted = |cases: &&[Case]| seen.insert(cases.to_vec());
    Ok(inputs.filter(is_wanted).map(|cases| Probe::new(cases.to_vec(), problem.framing)).collect())
}
