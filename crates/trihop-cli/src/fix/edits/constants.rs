//! A small constant that is off by one, or a letter that stands for the wrong side.

use std::collections::BTreeSet;

use crate::fix::code::Code;
use crate::fix::edit::Edit;
use crate::judge::Kind;

const SMALL: std::ops::RangeTo<i32> = ..100;

pub fn edits(code: &Code) -> Vec<Edit> {
    let is_letter =
        |&index: &usize| code.kind(index) == Some(Kind::Quoted) && code.at(index).len() == 3;
    let letters: BTreeSet<&str> =
        code.indices().filter(is_letter).map(|index| code.at(index)).collect();
    let mut edits = Vec::new();
    for index in code.indices() {
        let token = code.at(index);
        let digits = token.trim_end_matches(['l', 'L']);
        if let Some(value) = digits.parse::<i32>().ok().filter(|value| SMALL.contains(value)) {
            // `x + 0` and `x * 1` are better written without the term, which is another edit.
            let is_idle = |other: i32| match other {
                0 => ["+", "-"].contains(&code.before(index)),
                1 => [code.before(index), code.at(index + 1)].contains(&"*"),
                _ => other < 0 && !["=", ","].contains(&code.before(index)),
            };
            let others = [value - 1, value + 1]
                .into_iter()
                .chain((value == 1).then_some(-1))
                .filter(|&other| !is_idle(other));
            let suffix = &token[digits.len()..];
            edits.extend(
                others.map(|other| Edit::new(2, [code.replace(index, format!("{other}{suffix}"))])),
            );
        } else if is_letter(&index) {
            let other_side = token.replace('L', "R").replace('l', "r");
            let other_side = if other_side == token {
                token.replace('R', "L").replace('r', "l")
            } else {
                other_side
            };
            edits.extend(
                letters
                    .iter()
                    .chain([&&*other_side])
                    .map(|letter| Edit::new(3, [code.replace(index, *letter)])),
            );
        }
    }
    edits
}
