//! Two steps of the usual solution that students get wrong in ways that no general edit mends.

use crate::fix::code::{Code, Names, Statement};
use crate::fix::edit::Edit;
use crate::text::say;

const POWERS_OF_TWO: &[&str] = &["<<", "**", ">>=", "/=", "//="];

pub fn edits(code: &Code, names: &Names) -> Vec<Edit> {
    [budgets(code), last_steps(code, names)].concat()
}

/// In a loop that runs while `used < limit`, a statement that should have `limit - used`.
fn budgets(code: &Code) -> Vec<Edit> {
    let why =
        say!("A run may take only the jumps that are left.", "一段连跳最多只能用掉剩下的步数。");
    let is_bound = |&sign: &usize| {
        code.at(sign) == "<" && code.is_name(sign.wrapping_sub(1)) && code.is_name(sign + 1)
    };
    let mut edits = Vec::new();
    for sign in code.indices().filter(is_bound) {
        let Some(climb) = code.statement_at(sign).filter(|own| code.is_loop(own)) else { continue };
        let (used, limit) = (code.before(sign), code.at(sign + 1));
        let is_limit = |&index: &usize| index > sign + 1 && code.at(index) == limit;
        let left = |index| code.replace(index, [limit, used].join(&code.spaced("-")));
        let every_use = climb.span.clone().filter(is_limit).map(left);
        let counts =
            climb.span.clone().any(|index| code.at(index) == "+=" && code.before(index) == used);
        edits.extend(counts.then(|| Edit::new(2, every_use).because(&why)));
    }
    edits
}

/// Doubling stops one jump short of the meeting point, so the answer gets `+ 2` or `(… + 1) * 2`.
/// That jump is due only if the two still differ, and then they differ in every piece.
fn last_steps(code: &Code, names: &Names) -> Vec<Edit> {
    let why = say!(
        "If the two are the same once they are level, they have met, and no last jump is needed.",
        "如果跳到同一深度时两个局面已经相同，就不需要最后再各跳一步。"
    );
    let is_last_step = |&index: &usize| {
        let function = code.function_at(index);
        let is_over = |own: &&Statement| (function.start..=index).contains(&own.span.end);
        let doubles = |own: &Statement| code.is_loop(own) && code.has(&own.span, POWERS_OF_TWO);
        ["1", "2"].contains(&code.at(index))
            && ["+", "+="].contains(&code.before(index))
            && !code.is_in_loop(index)
            && code.statements.iter().filter(is_over).any(doubles)
    };
    let mut edits = Vec::new();
    for index in code.indices().filter(is_last_step) {
        for pair in names.pairs_at(index) {
            let pieces = match names.shape(pair[0]) {
                [true, _] => vec!["[1]".to_owned()],
                [_, true] => names.pieces(),
                _ => vec![String::new()],
            };
            for piece in pieces {
                let test = pair.map(|name| format!("{name}{piece}")).join(&code.spaced("!="));
                let step = code.at(index);
                let text = match code.is_python() {
                    true => format!("({step} if {test} else 0)"),
                    false => format!("({test}{}{step}{}0)", code.spaced("?"), code.spaced(":")),
                };
                edits.push(Edit::new(3, [code.replace(index, text)]).because(&why));
            }
        }
    }
    edits
}
