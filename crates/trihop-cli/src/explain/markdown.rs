//! Markdown for a blog: the reasons, the tables and the Mermaid tree.

use super::labels::Labels;
use super::model::Explanation;
use super::tables::{self, Table};
use super::{mermaid, words};
use crate::text::say;

pub fn render(model: &Explanation) -> String {
    let labels = &mut Labels::default();
    let mut blocks = vec![
        format!("**{}**", words::answer(model, labels)),
        words::reasons(model, labels).join(&say!("\n", "")),
        table(&tables::facts(model, labels)),
    ];
    for walk in tables::walks(model, labels) {
        blocks.extend([walk.caption, table(&walk.table)]);
    }
    if let Some((caption, rows)) = tables::meeting(model, labels) {
        blocks.extend([caption, table(&rows)]);
    }
    blocks.push(format!("```mermaid\n{}```", mermaid::diagram(model, labels)));
    blocks.extend(labels.footnotes());
    blocks.join("\n\n") + "\n"
}

fn table<const COLUMNS: usize>(table: &Table<COLUMNS>) -> String {
    let mut lines: Vec<String> =
        table.iter().map(|row| format!("| {} |", row.join(" | "))).collect();
    lines.insert(1, "|---".repeat(COLUMNS) + "|");
    lines.join("\n")
}
