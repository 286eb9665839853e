//! One variable or member written for another.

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
    edits
}
