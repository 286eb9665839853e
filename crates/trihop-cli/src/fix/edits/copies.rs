//! A missing statement that is like one nearby: the same again, or with other names in it.

use std::collections::BTreeSet;

use super::insertions::{Insertion, LONG_SHOT};
use crate::fix::code::{Code, Form, Names, Slot, Statement};
use crate::fix::edit::{Edit, applied};
use crate::judge::Kind;

/// A longer statement is not copied.
const MOST_TOKENS_COPIED: usize = 30;

/// A statement that the function has elsewhere, such as in the other branch.
pub fn copies(code: &Code, names: &Names, slot: Slot) -> Vec<Insertion> {
    let (function, visible) =
        (code.function_at(slot.neighbour.span.start), names.visible_at(slot.index()));
    let is_in_sight = |statement: &Statement| {
        let mut used =
            names.uses.iter().filter(|&&i| statement.span.contains(&i) && !code.is_member(i));
        used.all(|&index| visible.contains(code.at(index)))
    };
    let originals = code
        .statements
        .iter()
        .filter(|s| is_copied(code, s) && code.function_at(s.span.start) == function);
    let cost = if slot.is_after { 5 } else { 7 };
    originals
        .filter(|s| is_in_sight(s))
        .map(|original| (cost, code.unindented(original), None))
        .collect()
}

/// A statement again, with a name or an index in it exchanged for its kin, or with two of them. It
/// goes before its original, or at the end of the same block.
pub fn images(code: &Code, names: &Names, slot: Slot) -> Vec<Insertion> {
    if !slot.is_after {
        return images_of(code, names, slot.neighbour);
    }
    let siblings = slot.neighbour.parent.into_iter().flat_map(|block| code.children(block));
    let all = siblings.flat_map(|original| images_of(code, names, original));
    all.map(|(cost, text, why)| (cost + 2, text, why))
        .filter(|(cost, ..)| *cost <= LONG_SHOT)
        .collect()
}

/// From `x += t * d`: `y += t * d`, `x += t * e` and, as a long shot, `y += t * e`.
fn images_of(code: &Code, names: &Names, original: &Statement) -> Vec<Insertion> {
    if !is_copied(code, original) {
        return Vec::new();
    }
    let mut images = Vec::new();
    let phrases = code.phrases(original);
    for span in if phrases.len() > 1 { phrases } else { vec![original.span.clone()] } {
        let mut changes = BTreeSet::new();
        for index in span.clone() {
            let word = code.at(index);
            if names.uses.contains(&index) {
                let kin = names
                    .stand_ins(index)
                    .into_iter()
                    .filter(|other| code.is_member(index) || names.are_kin(word, other));
                changes.extend(kin.map(|other| (word, other)));
            } else if code.kind(index) == Some(Kind::Number) && code.before(index) == "[" {
                changes.extend(["0", "1", "2", "3"].map(|other| (word, other)));
            }
        }
        let image = |chosen: &[&(&str, &str)]| {
            let other =
                |index| Some(code.replace(index, chosen.iter().find(|c| c.0 == code.at(index))?.1));
            let whole = applied(code.text, &Edit::new(0, span.clone().filter_map(other)).parts)?;
            let (bytes, tail) = (code.bytes(&span), code.text.len() - code.bytes(&span).end);
            Some(whole[bytes.start..whole.len() - tail].to_owned())
                .filter(|text| !text.contains('\n'))
        };
        // Three pieces in three variables: the other position's three stand together somewhere.
        let own: Vec<&str> =
            span.clone().filter(|i| names.uses.contains(i)).map(|i| code.at(i)).collect();
        for others in names.uses.windows(3).filter(|_| own.len() == 3) {
            let chosen: Vec<_> =
                own.iter().zip(others).map(|(&word, &i)| (word, code.at(i))).collect();
            if chosen.iter().all(|change| changes.contains(change) && !own.contains(&change.1)) {
                images.extend(image(&Vec::from_iter(&chosen)).map(|text| (5, text, None)));
            }
        }
        for one in &changes {
            images.extend(image(&[one]).map(|text| (4, text, None)));
            let later = changes.iter().filter(|other| one.0 < other.0);
            images.extend(
                later.filter_map(|other| image(&[one, other])).map(|text| (LONG_SHOT, text, None)),
            );
        }
    }
    images
}

fn is_copied(code: &Code, statement: &Statement) -> bool {
    matches!(statement.form, Form::Simple | Form::Compound)
        && statement.span.len() <= MOST_TOKENS_COPIED
        && !code.declares(statement)
        && !["else", "elif", "return", "import", "global"].contains(&code.at(statement.span.start))
}
