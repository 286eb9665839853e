//! Edits that are tried together, since each alone may show no gain.

use std::collections::BTreeMap;

use super::{Rule, caps, output, width};
use crate::code::Code;
use crate::fix::edit::{Edit, Mutation};

/// Only a likely slip is likely to be made twice.
const MOST_COST_OF_TWINS: usize = 2;
const MOST_TWINS: usize = 4;
/// Each cap is also tried with the wider types alone, in case another large constant is not one.
const MOST_CAPS_ALONE: usize = 4;

pub fn all(code: &Code, edits: &[Edit]) -> Vec<Mutation> {
    let of = |family: &[Rule], but: &[&str]| -> Vec<Edit> {
        let is_wanted = |name| family.iter().any(|rule| rule.name == name) && !but.contains(&name);
        edits.iter().filter(|edit| is_wanted(edit.rule.name)).cloned().collect()
    };
    let (wide, caps) =
        (of(width::RULES, &["wide_formats", "windows_integers"]), of(caps::RULES, &[]));
    let mut groups = vec![[&wide[..], &caps].concat(), caps.clone(), wide.clone()];
    groups.extend(caps.chunks(1).take(MOST_CAPS_ALONE).map(|cap| [&wide, cap].concat()));
    // While any stray output is left, no case may pass.
    groups.extend([of(output::RULES, &["early_output"]), of(output::RULES, &[])]);
    groups.push(of(width::RULES, &["wide_types", "wide_literals", "windows_integers"]));
    groups.extend(twins(code, edits));
    groups.into_iter().filter(|group| group.len() > 1).map(Mutation::new).collect()
}

/// The same slip made twice: once for each side of the climb, or for each position. Edits are twins
/// if they write the same text over the same text, within one function or on one line.
fn twins(code: &Code, edits: &[Edit]) -> Vec<Vec<Edit>> {
    let mut groups = BTreeMap::<_, Vec<Edit>>::new();
    for edit in edits.iter().filter(|edit| edit.rule.cost <= MOST_COST_OF_TWINS) {
        let change: Vec<_> =
            edit.patches.iter().map(|it| (&code.text[it.bytes.clone()], &it.text)).collect();
        let index =
            code.tokens.partition_point(|token| token.bytes.start < edit.patches[0].bytes.start);
        let [_, before, after, _] = code.context(index..index + 1);
        let function = code.function_at(index).start;
        for place in [
            (Some((function, before, after)), None),
            (None, Some(code.line_start(index))),
            (Some((function, "", "")), None),
        ] {
            groups.entry((edit.rule.name, change.clone(), place)).or_default().push(edit.clone());
        }
    }
    groups.into_values().filter(|group| group.len() <= MOST_TWINS).collect()
}
