//! Text for a terminal. Whatever must line up uses only ASCII and double-width characters, never
//! those whose width differs between terminals.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::labels::Labels;
use super::model::Explanation;
use super::number_line::NumberLine;
use super::tables::{self, Table, Walk};
use super::words;
use crate::text::{aligned, say, verdict_style};

const HEADING: Style = AnsiColor::Cyan.on_default();
const TERMINAL_WIDTH: usize = 80;

pub fn render(model: &Explanation) -> String {
    let labels = &mut Labels::default();
    let style = verdict_style(model.solution.is_some());
    let mut blocks = vec![
        vec![format!("{style}{}{style:#}", words::answer(model, labels))],
        words::reasons(model, labels),
        headed(aligned(&tables::facts(model, labels))),
    ];
    blocks.extend(tables::walks(model, labels).into_iter().map(walk));
    let meeting = tables::meeting(model, labels);
    blocks
        .extend(meeting.map(|(caption, table)| [vec![caption], headed(aligned(&table))].concat()));
    blocks.extend(NumberLine::new(model).map(|line| draw(&line)));
    blocks.push(labels.footnotes());
    blocks.retain(|lines| !lines.is_empty());
    blocks.iter().map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

/// Where the table would wrap, each "reached by" goes on a line of its own, above its row.
fn walk(Walk { caption, table }: Walk) -> Vec<String> {
    let mut lines = aligned(&table);
    if lines.iter().any(|line| line.width() > TERMINAL_WIDTH) {
        let split = |[jumps, position, gaps, action, roles]: [String; 5]| {
            (action, [jumps, position, gaps, roles])
        };
        let (actions, narrow): (Vec<String>, Table<4>) = table.into_iter().map(split).unzip();
        lines = aligned(&narrow);
        for (line, action) in lines.iter_mut().zip(actions).skip(1) {
            if !action.is_empty() {
                *line = format!("  {action}\n{line}");
            }
        }
    }
    [vec![caption], headed(lines)].concat()
}

fn headed(mut lines: Vec<String>) -> Vec<String> {
    lines[0] = format!("{HEADING}{}{HEADING:#}", lines[0]);
    lines
}

fn draw(line: &NumberLine) -> Vec<String> {
    let ticks = line.labels.len();
    let columns = (70 / ticks).min(4);
    // Labels end above their ticks, so the first tick leaves room for the first label.
    let column = |tick: usize| line.labels[0].len() - 1 + tick * columns;
    let mut axis = String::new();
    for (tick, label) in line.spaced_labels(columns) {
        axis += &format!("{label:>0$}", column(tick) + 1 - axis.len());
    }
    let mut table = vec![[String::new(), axis]];
    for row in &line.rows {
        let mut cells = vec![' '; column(ticks - 1) + 1];
        (0..ticks).for_each(|tick| cells[column(tick)] = '.');
        if let Some(jump) = row.jump {
            let (from, to) = (column(jump.from), column(jump.to));
            cells[from.min(to)..=from.max(to)].fill('-');
            cells[from] = '+';
            if from < to { cells[to - 1] = '>' } else { cells[to + 1] = '<' }
        }
        row.pieces.iter().for_each(|&tick| cells[column(tick)] = 'O');
        table.push([row.title.clone(), cells.into_iter().collect()]);
    }
    let mut lines = headed(aligned(&table));
    if line.rows.iter().any(|row| row.jump.is_some()) {
        lines.push(say!("O is a piece, and + is where it jumped from.", "O 是棋子，+ 是起跳点。"));
    }
    lines
}
