//! The same slip made twice: once for each side of the climb, or for each position.

use std::collections::BTreeMap;

use crate::fix::code::Code;
use crate::fix::edit::Edit;

/// Only a likely slip is likely to be made twice.
const MOST_COST: usize = 2;
const MOST_COPIES: usize = 4;

/// Edits are twins if they write the same text over the same text, and either have like neighbours
/// or share a line.
pub fn edits(code: &Code, singles: &[Edit]) -> Vec<Edit> {
    let mut groups = BTreeMap::<_, Vec<&Edit>>::new();
    for edit in singles.iter().filter(|edit| edit.cost <= MOST_COST) {
        let change: Vec<_> =
            edit.patches().map(|p| (&code.text[p.bytes.clone()], &p.text)).collect();
        let Some(start) = edit.patches().map(|patch| patch.bytes.start).min() else { continue };
        let index = code.tokens.partition_point(|token| token.bytes.start < start);
        let [_, before, after, _] = code.context(index..index + 1);
        let function = code.function_at(index).start;
        let line = code.text[..start].rfind('\n');
        // A family that knows why its edit helps has recognised the place already.
        let likeness =
            if edit.parts[0].why.is_some() { None } else { Some((function, before, after)) };
        for place in [(likeness, None), (None, line)] {
            groups.entry((change.clone(), place)).or_default().push(edit);
        }
    }
    let twins = groups.into_values().filter(|group| (2..=MOST_COPIES).contains(&group.len()));
    twins.map(|group| Edit::all(group[0].cost, group)).collect()
}
