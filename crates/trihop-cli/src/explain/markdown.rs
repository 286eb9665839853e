//! Markdown for a blog: the reasons, the tables and the Mermaid tree.

use super::model::Explanation;
use super::tables::{self, Table};
use super::{mermaid, words};
use crate::lang::Lang;

pub fn render(model: &Explanation, lang: Lang) -> String {
    let mut blocks = vec![
        format!("**{}**", words::answer(model, lang)),
        words::reasons(model, lang).join(if lang == Lang::En { "\n" } else { "" }),
        table(&tables::facts(model, lang)),
    ];
    blocks
        .extend(model.solution.iter().map(|solution| table(&tables::steps(model, solution, lang))));
    blocks.push(format!("```mermaid\n{}```", mermaid::diagram(model, lang)));
    let footnote = words::footnote(&blocks.concat(), lang);
    blocks.extend(footnote.map(|note| note.replace("--format json", "`--format json`")));
    blocks.join("\n\n") + "\n"
}

fn table(table: &Table) -> String {
    let mut lines: Vec<String> =
        table.iter().map(|row| format!("| {} |", row.join(" | "))).collect();
    lines.insert(1, "|---".repeat(table[0].len()) + "|");
    lines.join("\n")
}
