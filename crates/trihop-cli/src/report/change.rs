//! A fix or a lead, as the lines that it takes out and puts in.

use anstyle::{AnsiColor, Style};
use similar::{DiffOp, DiffTag, TextDiff};

use super::section::{LABEL, WIDTH, safe_line};
use super::single;
use crate::fix::{Change, Evidence};
use crate::text::say;

const REMOVED: Style = AnsiColor::Red.on_default();
const ADDED: Style = AnsiColor::Green.on_default();

pub fn full(change: &Change) -> String {
    let (heading, note) = match change.evidence {
        Evidence::Fix { cases } => {
            let grouped = in_thousands(cases);
            (
                say!(
                    "A fix that passes all {grouped} cases",
                    "一种改法，通过了全部 {cases} 组数据"
                ),
                None,
            )
        }
        Evidence::Lead { mended, kept } => (
            say!("Not a whole fix, but worth a look", "还没有完全改对，但这里值得检查"),
            Some(say!(
                "This mends the case above and {mended} others, and breaks none of {kept} that passed. Some cases still fail.",
                "这样改之后，上面这组和另外 {mended} 组数据都对了，原来能过的 {kept} 组也没有改错；但还有数据不能通过。"
            )),
        ),
    };
    let [before, after] = lines(change);
    let path = safe_line(&change.after.path.to_string_lossy(), usize::MAX);
    let digits = before.len().max(after.len()).to_string().len();
    let mut text = format!("{LABEL}{heading}{LABEL:#}\n");
    for hunk in hunks(change) {
        let (old, new) = (hunk.old_range(), hunk.new_range());
        let [first_old, first_new] = [before[old.clone()].first(), after[new.clone()].first()];
        let column = column(first_old.unwrap_or(&""), first_new.unwrap_or(&""));
        text += &format!("{:digits$}--> {path}:{}:{column}\n", "", old.start + 1);
        // Both sides are numbered from the user's file, which is what they will be editing.
        for (sign, style, shown) in
            [('-', REMOVED, &before[old.clone()]), ('+', ADDED, &after[new])]
        {
            for (number, line) in (old.start + 1..).zip(shown) {
                text += &format!(
                    "{number:>digits$} {style}{sign} {}{style:#}\n",
                    safe_line(line, 4 * WIDTH)
                );
            }
        }
    }
    let remark = |words: &String| format!("{:digits$} = {}\n", "", safe_line(words, usize::MAX));
    text + &change.whys.iter().chain(&note).map(remark).collect::<String>()
}

/// A line for a table.
pub fn brief(change: &Change) -> String {
    let hunks = hunks(change);
    let count = hunks.len();
    let words = change.whys.first().cloned().unwrap_or_else(|| match count {
        1 => say!("A change there passes.", "改这一处就能通过。"),
        _ => say!("Changes in {count} places pass.", "改 {count} 处就能通过。"),
    });
    // With several places, the reason may belong to any of them.
    single::brief((count == 1).then(|| hunks[0].old_range().start + 1), &words)
}

fn lines(change: &Change) -> [Vec<&str>; 2] {
    [&change.before, &change.after.text].map(|text| text.lines().collect())
}

fn hunks(change: &Change) -> Vec<DiffOp> {
    let [before, after] = lines(change);
    let diff = TextDiff::from_slices(&before, &after);
    diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal).copied().collect()
}

/// Where two lines first differ, from 1. For a whole line, that is where its code starts.
fn column(old: &str, new: &str) -> usize {
    let indent = old.max(new).chars().take_while(|c| c.is_whitespace()).count();
    let common = old.chars().zip(new.chars()).take_while(|(a, b)| a == b).count();
    1 + if old.is_empty() || new.is_empty() { indent } else { common }
}

fn in_thousands(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", in_thousands(count / 1000), count % 1000),
    }
}
