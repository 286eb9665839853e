//! Taking back the parts of a fix that it does not need.

use anyhow::Result;

use super::edit::Part;
use super::screen::Screen;

/// The parts without which some probe fails.
pub fn needed(screen: &Screen, parts: &[Part]) -> Result<Vec<Part>> {
    let without = |gone: &[usize]| -> Vec<Part> {
        let kept = parts.iter().enumerate().filter(|(index, _)| !gone.contains(index));
        kept.map(|(_, part)| part.clone()).collect()
    };
    let mut gone: Vec<usize> = Vec::new();
    let mut spare = Vec::from_iter(0..parts.len());
    while !spare.is_empty() && gone.len() + 1 < parts.len() {
        let less = |more: &[usize]| screen.text_of(&without(&[&gone, more].concat()));
        let base = less(&[]);
        let alone: Vec<String> = spare.iter().map(|&part| less(&[part])).collect();
        spare = screen.flawless(&base, &alone)?.iter().map(|&index| spare[index]).collect();

        // Each of these can go alone, but two may stand in for one another. Usually they can all
        // go together, so that is tried first.
        let mut together: Vec<String> =
            (2..=spare.len()).map(|count| less(&spare[..count])).collect();
        let count = match screen.flawless(&base, together.pop().as_slice())?[..] {
            [] => screen.flawless(&base, &together)?.last().map_or(1, |index| index + 2),
            _ => spare.len(),
        };
        gone.extend(spare.drain(..count.min(spare.len())));
        // The next one could not go with those, so it stays.
        spare.drain(..spare.len().min(1));
    }
    Ok(without(&gone))
}
