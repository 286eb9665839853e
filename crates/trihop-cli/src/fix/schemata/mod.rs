//! Mutant schemata: many mutants built as one program, which the driver tells which to be.

mod weave;

use std::collections::HashSet;

use anyhow::Result;

use crate::code::Code;
use crate::judge::harness::Driver;
use crate::judge::{Built, Language, Program};
use crate::text::regex;
use weave::{Alternative, weave};

/// A batch with an error that is no mutant's is halved until it is this small, and then lost.
const LEAST_HALVED: usize = 16;
/// An error within a template is reported for only one mutant at a time, so that could go on.
const MOST_BUILDS: usize = 8;
/// After this many, every complaint is believed: to lose a few good mutants is better than all.
const CAREFUL_BUILDS: usize = 3;

/// Mutants that were built together.
pub struct Batch<'a> {
    pub program: Program<'a>,
    pub members: Vec<Member>,
}

pub struct Member {
    /// Its place among the texts that were to be built.
    pub index: usize,
    /// What makes the driver run it.
    pub line: String,
}

impl<'a> Batch<'a> {
    pub fn of_one(program: Program<'a>, line: String) -> Self {
        Self { program, members: vec![Member { index: 0, line }] }
    }
}

/// Whether this text can be built together with other changes of the base.
pub fn can_share(base: &Code, text: &str) -> bool {
    base.is_python() || Alternative::of(base, text).is_some()
}

pub fn batch_of_one<'a>(
    driver: &Driver<'a>,
    text: &str,
    language: &Language,
) -> Result<Option<Batch<'a>>> {
    let Some(code) = Code::in_use(text, language) else { return Ok(None) };
    let program = driver.build(&weave(&code, &[]).text)?.made();
    Ok(program.map(|program| Batch::of_one(program, driver.line_for(text))))
}

/// The texts that compile. `can_share` must hold of each.
pub fn batches<'a>(
    driver: &Driver<'a>,
    base: &Code,
    texts: &[&str],
    goes_on: &dyn Fn() -> bool,
) -> Result<Vec<Batch<'a>>> {
    let numbered = texts.iter().enumerate();
    if base.is_python() {
        let members =
            numbered.map(|(index, text)| Member { index, line: driver.line_for(text) }).collect();
        return Ok(Vec::from_iter(
            driver.build("")?.made().map(|program| Batch { program, members }),
        ));
    }
    let alternatives =
        numbered.filter_map(|(index, text)| Some((index, Alternative::of(base, text)?)));
    woven(driver, base, alternatives.collect(), goes_on)
}

/// The compiler's complaints tell which alternatives to leave out of the next build.
fn woven<'a>(
    driver: &Driver<'a>,
    base: &Code,
    mut members: Vec<(usize, Alternative)>,
    goes_on: &dyn Fn() -> bool,
) -> Result<Vec<Batch<'a>>> {
    for build in (0..MOST_BUILDS).take_while(|_| goes_on()) {
        let schema = weave(base, &Vec::from_iter(members.iter().map(|(_, own)| own)));
        let complaint = match driver.build(&schema.text)? {
            Built::Refused(complaint) => complaint,
            Built::Made(program) => {
                let numbered = members.iter().zip(schema.choices);
                let members = numbered
                    .map(|(&(index, _), (number, _))| Member { index, line: number.to_string() });
                return Ok(vec![Batch { program, members: members.collect() }]);
            }
        };
        let (blamed, count) = (lines_blamed(&complaint, build < CAREFUL_BUILDS), members.len());
        let mut is_blamed =
            schema.choices.into_iter().map(|(_, mut lines)| lines.any(|it| blamed.contains(&it)));
        members.retain(|_| is_blamed.next() == Some(false));
        if members.len() == count && count > LEAST_HALVED {
            let second = members.split_off(count / 2);
            let mut batches = woven(driver, base, members, goes_on)?;
            batches.extend(woven(driver, base, second, goes_on)?);
            return Ok(batches);
        } else if members.len() == count {
            break;
        }
    }
    Ok(Vec::new())
}

/// After an error in the braces, the compiler is lost and blames lines that are right.
fn lines_blamed(complaint: &str, is_careful: bool) -> HashSet<usize> {
    let is_lost =
        |line: &str| line.contains("expected") && (line.contains('}') || line.contains("else"));
    // A header has a folder before its name, and the source has none.
    let own: Vec<_> = regex!(r"(?m)^\w+\.\w+:(\d+):.*").captures_iter(complaint).collect();
    let trusted =
        own.split_inclusive(|line| is_careful && is_lost(&line[0])).next().unwrap_or_default();
    trusted.iter().filter_map(|line| line[1].parse().ok()).collect()
}
