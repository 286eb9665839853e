//! A part of a report: a label over indented text.

use anstyle::Style;

use crate::text::{printable, say, shorten};

pub const LABEL: Style = Style::new().bold();
pub const MOST_LINES: usize = 12;
/// A line of someone's output is shortened to this, and one of their code to twice this.
pub const WIDTH: usize = 160;

/// The first and last lines of any text, each shortened to `width`.
pub fn section(label: String, text: &str, width: usize) -> String {
    let all: Vec<&str> = text.lines().collect();
    let safe = |line: &&str| safe_line(line, width);
    let shown: Vec<String> = match all.len().saturating_sub(MOST_LINES) {
        _ if all.is_empty() => vec![say!("(nothing)", "（无）")],
        ..=1 => all.iter().map(safe).collect(),
        skipped => {
            let (head, tail) = (&all[..MOST_LINES / 2], &all[MOST_LINES / 2 + skipped..]);
            let note = say!("({skipped} lines left out)", "（略去 {skipped} 行）");
            head.iter().map(safe).chain([note]).chain(tail.iter().map(safe)).collect()
        }
    };
    shown.iter().fold(format!("{LABEL}{label}{LABEL:#}\n"), |text, line| text + "  " + line + "\n")
}

pub fn safe_line(line: &str, width: usize) -> String {
    printable(&shorten(&line.replace('\t', "    "), width))
}
