//! Why an answer is what it is: one model, and one function for each format.

pub mod html;
pub mod json;
mod labels;
pub mod markdown;
pub mod mermaid;
mod model;
mod number_line;
pub mod svg;
mod tables;
pub mod text;
mod tree;
mod words;

use trihop::{IBig, Position};

use crate::text::say;
pub use model::Explanation;

/// A table of the intermediate values that the usual solution computes for the start and the goal.
/// It stops at the roots, or with `wants_all` goes on to the depths and the climb to the meeting
/// point. The first row is the heading.
pub fn values(positions: [Position<IBig>; 2], wants_all: bool) -> Vec<[String; 3]> {
    let (model, labels) = (Explanation::new(positions), &mut labels::Labels::default());
    let Ok([mut heading, mut sorted, _, _, _, root, depth]) =
        <[_; 7]>::try_from(tables::facts(&model, labels))
    else {
        unreachable!("the facts are always the same")
    };
    (heading[0], sorted[0]) =
        (say!("The right values", "正确的中间结果"), say!("sorted", "排序后"));
    let rest = wants_all.then(|| [vec![depth], tables::levelled(&model, labels)].concat());
    [vec![heading, sorted, root], rest.unwrap_or_default()].concat()
}
