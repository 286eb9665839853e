//! The trees. Each subtree is drawn on its own canvas, with its top card at x = 0.

use trihop::Side;

use super::canvas::{Anchor, Canvas, FAINT, Font, INK, MUTED, ROUTE};
use crate::explain::model::Role;
use crate::explain::tree::{Card, Edge};

/// How far an only child leans to its side.
const LEAN: f64 = 44.0;
/// The heights of an edge's two parts: the curve that leaves the parent card, and the straight part
/// that carries the label and ends at the child.
const BEND: f64 = 26.0;
const LABEL: f64 = 34.0;

pub fn draw(forest: &[Card]) -> Canvas {
    let mut canvas = Canvas::default();
    for (index, root) in forest.iter().enumerate() {
        let gap = if index == 0 { 0.0 } else { 40.0 };
        canvas.place(subtree(root), [canvas.right + gap, 0.0]);
    }
    canvas
}

fn subtree(card: &Card) -> Canvas {
    let mut canvas = face(card);
    let top = canvas.bottom;
    for (index, edge) in card.edges.iter().enumerate() {
        let below = labelled(edge);
        let x = match (card.edges.len(), index, edge.side) {
            (1, _, Some(Side::Left)) => -LEAN,
            (1, _, Some(Side::Right)) => LEAN,
            (1, _, None) => 0.0,
            (_, 0, _) => -12.0 - below.right,
            _ => 12.0 - below.left,
        };
        let end = top + BEND;
        stroke(&mut canvas, &format!("M0 {top}C0 {end} {x} {} {x} {end}", top + 3.0), edge);
        let left = x + below.left;
        canvas.place(below, [left, end]);
    }
    canvas
}

fn face(card: &Card) -> Canvas {
    let colours = card.colours();
    // Ordinary spaces would let three numbers run together.
    let position = card.pieces.join("\u{2003}");
    let mut lines = vec![(Font::POSITION, INK, position), (Font::SMALL, MUTED, card.gaps.clone())];
    if !card.roles.is_empty() {
        lines.insert(0, (Font::TAG, colours[0], Role::list(&card.roles)));
    }
    let width = lines.iter().map(|(font, _, text)| font.width(text)).fold(90.0, f64::max) + 20.0;
    let mut canvas = Canvas::default();
    canvas.frame([0.0, 0.0], [width, 20.0 * lines.len() as f64 + 10.0], colours);
    for (row, (font, colour, text)) in (1..).zip(&lines) {
        canvas.text([0.0, 20.0 * f64::from(row)], Anchor::Middle, *font, colour, text);
    }
    canvas
}

/// The subtree, under the straight part of the edge that leads to it.
fn labelled(edge: &Edge) -> Canvas {
    let subtree = subtree(&edge.child);
    let mut canvas = Canvas::default();
    stroke(&mut canvas, &format!("M0 0V{LABEL}"), edge);
    let [outline, colour] = if edge.on_route { [ROUTE; 2] } else { [FAINT, MUTED] };
    canvas.frame([0.0, 2.0], [Font::SMALL.width(&edge.label) + 16.0, 22.0], [outline, "#ffffff"]);
    canvas.text([0.0, 17.5], Anchor::Middle, Font::SMALL, colour, &edge.label);
    let left = subtree.left;
    canvas.place(subtree, [left, LABEL]);
    canvas
}

fn stroke(canvas: &mut Canvas, data: &str, edge: &Edge) {
    let (colour, width) = if edge.on_route { (ROUTE, 3.0) } else { ("#94a3b8", 2.0) };
    canvas.path(data, colour, width, edge.side.is_none());
}
