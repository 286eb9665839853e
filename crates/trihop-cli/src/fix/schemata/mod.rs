//! Mutant schemata: many mutants compiled into one program. The driver picks one of them by number.

mod weave;

use std::collections::HashSet;

use anyhow::Result;

use super::course::Input;
use crate::code::{Code, Syntax};
use crate::judge::harness::{Check, Driver, Harness, Outcome};
use crate::judge::{Built, Message};
use weave::{Alternative, weave};

/// A batch with an error that is no mutant's is halved until it is this small, and then lost.
const LEAST_HALVED: usize = 16;
/// An error within a template is reported for only one mutant at a time, so that could go on.
const MOST_BUILDS: usize = 8;
/// After this many, every complaint is believed: to lose a few good mutants is better than all.
const CAREFUL_BUILDS: usize = 3;

/// Mutants that one harness runs.
pub struct Batch {
    harness: Harness,
    /// The place of each among the texts that were to be built.
    pub places: Vec<usize>,
    /// What makes the driver run each.
    lines: Vec<String>,
}

impl Batch {
    /// For texts that the harness takes as they are.
    pub fn of(harness: Harness, texts: &[&str]) -> Self {
        let lines = texts.iter().map(|text| harness.line_for(text)).collect();
        Self { harness, places: (0..texts.len()).collect(), lines }
    }

    pub fn run(&self, inputs: &[Input], goes_on: &dyn Fn() -> bool) -> Result<Vec<Vec<Outcome>>> {
        let checks: Vec<Check> = inputs.iter().map(|input| input.check.clone()).collect();
        self.harness.run(&Vec::from_iter(self.lines.iter().map(String::as_str)), &checks, goes_on)
    }
}

/// Whether this text can be built together with other changes of the base.
pub fn can_share(base: &Code, text: &str) -> bool {
    Alternative::of(base, text).is_some()
}

pub fn alone(driver: &Driver, text: &str, syntax: Syntax) -> Result<Option<Harness>> {
    let Some(code) = Code::in_use(text, syntax) else { return Ok(None) };
    Ok(driver.build(&weave(&code, &[]).text)?.made())
}

/// The texts that compile. `can_share` must hold of each.
pub fn batches(
    driver: &Driver,
    base: &Code,
    texts: &[&str],
    goes_on: &dyn Fn() -> bool,
) -> Result<Vec<Batch>> {
    let numbered = texts.iter().enumerate();
    let alternatives =
        numbered.filter_map(|(index, text)| Some((index, Alternative::of(base, text)?)));
    woven(driver, base, alternatives.collect(), goes_on)
}

/// The compiler's complaints tell which alternatives to leave out of the next build.
fn woven(
    driver: &Driver,
    base: &Code,
    mut members: Vec<(usize, Alternative)>,
    goes_on: &dyn Fn() -> bool,
) -> Result<Vec<Batch>> {
    for build in (0..MOST_BUILDS).take_while(|_| goes_on()) {
        let schema = weave(base, &Vec::from_iter(members.iter().map(|(_, own)| own)));
        let complaint = match driver.build(&schema.text)? {
            Built::Refused(complaint) => complaint,
            Built::Made(harness) => {
                let places = members.iter().map(|(place, _)| *place).collect();
                let lines = schema.choices.iter().map(|(number, _)| number.to_string()).collect();
                return Ok(vec![Batch { harness, places, lines }]);
            }
        };
        let messages = Message::all_in(&complaint.0, &driver.source);
        if let Some(Message { line, words, .. }) = messages.first() {
            let line = schema.text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
            log::debug!("the batch is refused, first for `{}`: {words}", line.trim());
        }
        let (blamed, count) = (lines_blamed(&messages, build < CAREFUL_BUILDS), members.len());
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
fn lines_blamed(messages: &[Message], is_careful: bool) -> HashSet<usize> {
    let is_lost = |Message { words, .. }: &Message| {
        is_careful && words.contains("expected") && (words.contains('}') || words.contains("else"))
    };
    let trusted = messages.split_inclusive(is_lost).next().unwrap_or_default();
    trusted.iter().map(|message| message.line).collect()
}
