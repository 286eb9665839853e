//! Edits that are tried together, since each alone may show no gain.

use std::collections::BTreeMap;

use super::{Edit, Mutation, Rule, caps, output, statements, terms, tokens, width};
use crate::code::Code;

/// Only a likely slip is likely to be made twice.
const MOST_COST_OF_A_REPEATED_SLIP: usize = 2;
const MOST_REPEATS: usize = 4;
/// Each cap is also tried with the wider types alone, in case another large constant is not one.
const MOST_CAPS_ALONE: usize = 4;

const WIDENING: &[&Rule] = &[&width::rule::wide_types, &width::rule::wide_literals];

fn edits_of<'a>(edits: impl IntoIterator<Item = &'a Edit>, rules: &[&Rule]) -> Vec<Edit> {
    edits.into_iter().filter(|it| rules.contains(&it.rule)).cloned().collect()
}

/// What may cure an overflow or a bad access that changes no answer, the smallest change first.
pub fn more_room(mutations: &[&Mutation]) -> [Mutation; 4] {
    let single = || mutations.iter().filter(|it| it.edits.len() == 1).map(|it| &it.edits[0]);
    let (types, arrays) = (&width::rule::wide_types, &caps::rule::longer_arrays);
    [&[types], WIDENING, &[arrays], &[WIDENING, &[arrays]].concat()]
        .map(|rules| Mutation::new(edits_of(single(), rules)))
}

pub fn all(code: &Code, edits: &[Edit]) -> Vec<Mutation> {
    let of = |rules: &[&Rule]| edits_of(edits, rules);
    let (wide, caps) = (of(WIDENING), of(caps::RULES));
    // A new cap is written as a wide constant already.
    let with_wide = |caps: &[Edit]| {
        let others = wide.iter().filter(|edit| !caps.iter().any(|cap| cap.overlaps(edit)));
        Vec::from_iter(others.chain(caps).cloned())
    };
    let mut groups = vec![with_wide(&caps), caps.clone(), wide.clone()];
    groups.extend(caps.chunks(1).take(MOST_CAPS_ALONE).map(with_wide));
    // While any stray output is left, no case may pass.
    let mut labelled = of(output::RULES);
    labelled.retain(|edit| *edit.rule != output::rule::early_output);
    groups.extend([labelled, of(output::RULES)]);
    // Euclid's plain step gets both the length of a run and the gap that is left wrong.
    groups.push(of(&[&terms::rule::run_length, &terms::rule::gap_left]));
    groups.extend(repeated(code, edits));
    groups.extend(reversed_searches(code, edits));
    groups.into_iter().filter(|group| group.len() > 1).map(Mutation::new).collect()
}

/// A function or a line, by its first token.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stretch {
    Function(usize),
    Line(usize),
}

/// The same slip made twice: once for each side of the climb, or for each position. Edits count as that
/// if they write the same text over the same text, within one function or on one line.
fn repeated(code: &Code, edits: &[Edit]) -> Vec<Vec<Edit>> {
    let mut groups = BTreeMap::<_, Vec<Edit>>::new();
    let is_likely = |edit: &&Edit| {
        edit.rule.cost <= MOST_COST_OF_A_REPEATED_SLIP
            || *edit.rule == tokens::rule::similar_variable
    };
    for edit in edits.iter().filter(is_likely) {
        let change: Vec<_> =
            edit.patches.iter().map(|it| (&code.text[it.bytes.clone()], &it.text)).collect();
        let index =
            code.tokens.partition_point(|token| token.bytes.start < edit.patches[0].bytes.start);
        let [_, before, after, _] = code.context(index..index + 1);
        let function = Stretch::Function(code.function_at(index).start);
        let line = Stretch::Line(code.line_start(index));
        for place in
            [(function, before, after), (function, "", ""), (line, before, ""), (line, "", "")]
        {
            groups.entry((edit.rule.name, change.clone(), place)).or_default().push(edit.clone());
        }
    }
    groups.into_values().filter(|group| group.len() <= MOST_REPEATS).collect()
}

/// Whoever moves the wrong end of a binary search may also read its result from the wrong end.
fn reversed_searches(code: &Code, edits: &[Edit]) -> Vec<Vec<Edit>> {
    let mut pairs = Vec::new();
    for exchange in edits.iter().filter(|it| *it.rule == statements::rule::exchange_branches) {
        let branches = || exchange.patches.iter().map(|it| it.text.trim_start_matches('{').trim());
        let is_an_end = |name: &str| branches().any(|branch| branch.starts_with(name));
        let reads_other_end = |edit: &&Edit| {
            let patch = &edit.patches[0];
            [&tokens::rule::similar_variable, &tokens::rule::other_variable].contains(&edit.rule)
                && exchange.patches.iter().all(|own| own.bytes.end <= patch.bytes.start)
                && is_an_end(&code.text[patch.bytes.clone()])
                && is_an_end(&patch.text)
        };
        let others = edits.iter().filter(reads_other_end).take(MOST_REPEATS);
        pairs.extend(others.map(|other| vec![exchange.clone(), other.clone()]));
    }
    pairs
}
