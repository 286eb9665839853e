//! A statement that should not be there, or should be somewhere else.

use crate::fix::code::{Code, Form, Statement};
use crate::fix::edit::{Edit, Patch};
use crate::judge::Syntax;

/// How many places up or down a statement is moved, at most.
const FARTHEST_MOVE: usize = 7;

pub fn edits(code: &Code) -> Vec<Edit> {
    let slots = code.slots();
    let mut edits = Vec::new();
    for (place, slot) in slots.iter().enumerate().filter(|(_, slot)| !slot.is_after) {
        let statement = slot.neighbour;
        let is_simple = statement.form == Form::Simple;
        edits.extend(with_other_else(code, statement));
        edits.extend(without_stray_semicolon(code, statement));
        if code.syntax == Syntax::Java && is_checked_by_javac(code, statement) {
            continue;
        }
        if !code.declares(statement) {
            // Clearing a huge array is a mistake by itself.
            let cost = if code.at(statement.span.start) == "memset" {
                1
            } else {
                3 + usize::from(!is_simple)
            };
            let deletion = Edit::new(cost, [code.delete(statement)]);
            edits.extend((!code.is_lone(statement)).then_some(deletion));
            edits.extend(without_a_phrase(code, statement));
        }
        let (text, function) = (code.unindented(statement), code.function_at(statement.span.start));
        for (other, target) in slots.iter().enumerate() {
            let distance = other.abs_diff(place);
            let is_beside = (statement.span.start..=statement.span.end).contains(&target.index())
                && target.neighbour.parent == statement.parent;
            let is_within = statement.span.contains(&target.neighbour.span.start);
            let is_near = distance <= FARTHEST_MOVE
                && code.function_at(target.neighbour.span.start) == function;
            let leaves_scope =
                code.declares(statement) && target.neighbour.parent != statement.parent;
            if is_near && !leaves_scope && !is_beside && !is_within && !code.is_lone(statement) {
                let patches =
                    code.insert(*target, &text).into_iter().chain([code.delete(statement)]);
                edits.push(Edit::new(4 + distance / 3 + usize::from(!is_simple), patches));
            }
        }
    }
    edits
}

/// Java refuses a whole batch if one edit leaves a variable unset or a method without a return.
fn is_checked_by_javac(code: &Code, statement: &Statement) -> bool {
    let locals = code.function_at(statement.span.start).filter(|&name| code.is_declared_bare(name));
    let unset: Vec<&str> = locals.map(|name| code.at(name)).collect();
    let sets = |index: usize| code.at(index) == "=" && unset.contains(&code.before(index));
    statement.span.clone().any(sets)
        || code.has(&statement.span, &["return", "break", "continue", "throw"])
}

/// In `if (p < q); swap(p, q);`, the first semicolon is the whole body.
fn without_stray_semicolon(code: &Code, statement: &Statement) -> Option<Edit> {
    let last = statement.span.end - 1;
    let is_stray = statement.form == Form::Compound
        && code.at(last) == ";"
        && code.before(last) == ")"
        && code.past(statement.span.start + 1) == last;
    is_stray.then(|| Edit::new(1, [code.replace(last, "")]))
}

/// Contest code joins statements with commas, as in `l = mid + 1, ans = mid;`.
fn without_a_phrase(code: &Code, statement: &Statement) -> Vec<Edit> {
    let phrases = code.phrases(statement);
    let removals = phrases.windows(2).flat_map(|pair| {
        let [left, right] = [&pair[0], &pair[1]].map(|phrase| code.bytes(phrase));
        [left.start..right.start, left.end..right.end]
    });
    removals.map(|bytes| Edit::new(4, [Patch::new(bytes, "")])).collect()
}

/// `else if` for a second `if`, or the other way round.
fn with_other_else(code: &Code, statement: &Statement) -> Option<Edit> {
    let first = statement.span.start;
    let is_earlier_if = |other: &Statement| {
        other.span.end == first
            && other.parent == statement.parent
            && code.at(other.span.start) == "if"
            && !code.has(&other.span, &["else"])
    };
    let patch = match (code.before(first), code.at(first)) {
        ("else", _) if !code.is_python() => {
            Patch::new(code.tokens[first - 1].bytes.start..code.tokens[first].bytes.start, "")
        }
        (_, "elif") => code.replace(first, "if"),
        (_, word) if code.statements.iter().any(is_earlier_if) && !code.declares(statement) => {
            match word {
                "if" if code.is_python() => code.replace(first, "elif"),
                _ if code.is_python() => return None,
                _ => code.replace(first, format!("else {word}")),
            }
        }
        _ => return None,
    };
    Some(Edit::new(3, [patch]))
}
