//! One variable or member written for another, or a 1 for a variable.

use crate::fix::code::{Code, Names};
use crate::fix::edit::Edit;

pub fn edits(code: &Code, names: &Names) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &index in names.uses.iter().filter(|&&index| !code.is_declared(index)) {
        for other in names.stand_ins(index) {
            let cost = if names.are_kin(code.at(index), other) { 3 } else { 5 };
            edits.push(Edit::new(cost, [code.replace(index, other)]));
        }
    }
    // A run is taken for one jump, as in `k - 1` for `k - t`.
    let is_step = |&index: &usize| {
        code.at(index) == "1" && ["+", "-", "+=", "-="].contains(&code.before(index))
    };
    for index in code.indices().filter(is_step) {
        let numbers = names.numbers_at(index).into_iter();
        edits.extend(numbers.map(|name| Edit::new(5, [code.replace(index, name)])));
    }
    edits
}
