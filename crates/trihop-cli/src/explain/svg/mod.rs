//! A picture for a slide: the answer, the tree, and beside it the number line or the working.
//!
//! It has its own light background, so it is legible on any page. It uses no CSS, because slide
//! programs drop that.

mod canvas;
mod line;
mod trees;
mod working;

use super::labels::Labels;
use super::model::Explanation;
use super::number_line::NumberLine;
use super::{tables, tree, words};
use crate::text::say;
use canvas::{Anchor, Canvas, Font, INK, MUTED};

const MARGIN: f64 = 32.0;

pub fn render(model: &Explanation) -> String {
    let labels = &mut Labels::default();
    let answer = words::answer(model, labels);
    let mut page = Canvas::default();
    let colour = if model.solution.is_some() { "#166534" } else { "#b91c1c" };
    page.text([0.0, 22.0], Anchor::Start, Font::TITLE, colour, &answer);
    page.bottom += 6.0;
    for sentence in words::reasons(model, labels) {
        page.text([0.0, page.bottom + 18.0], Anchor::Start, Font::BODY, INK, &sentence);
    }

    let mut figures = trees::draw(&tree::forest(model, labels));
    let beside = [figures.right + 48.0, 0.0];
    let mut notes = Vec::new();
    if let Some(line) = NumberLine::new(model) {
        figures.place(line::draw(&line), beside);
    } else if working::fits(model) {
        figures.place(working::draw(&tables::climbs(model, labels)), beside);
    } else {
        notes.push(say!(
            "The puzzle is too large to draw on a number line.",
            "数据较大，略去数轴图。"
        ));
    }
    let indent = (page.right - figures.width()).max(0.0) / 2.0;
    page.place(figures, [indent, page.bottom + 28.0]);

    notes.extend(labels.footnotes());
    page.bottom += if notes.is_empty() { 0.0 } else { 14.0 };
    for note in notes {
        page.text([0.0, page.bottom + 16.0], Anchor::Start, Font::SMALL, MUTED, &note);
    }

    let [width, height] = [page.right, page.bottom].map(|size| (size + 2.0 * MARGIN).ceil());
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif">
<title>{answer}</title>
<rect width="{width}" height="{height}" rx="14" fill="#f8fafc"/>
<g transform="translate({MARGIN} {MARGIN})">
{}</g>
</svg>
"##,
        page.markup
    )
}
