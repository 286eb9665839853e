//! Text that fits a console, and is safe to print there.

use anstyle::Style;
use textwrap::{Options, WordSplitter};

use crate::judge::Source;
use crate::text::{printable, say, shorten};

pub const LABEL: Style = Style::new().bold();
/// A console has 80 columns. A Chinese one draws a few signs, such as ± and √, twice as wide.
pub const WIDTH: usize = 76;

/// Blocks of whole lines. Where they do not all fit, the least needed are left out.
#[derive(Default)]
pub struct Page(Vec<(Need, String)>);

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Need {
    /// Later help says it better.
    Superseded,
    Spacing,
    Extra,
    Useful,
    Essential,
}

impl Page {
    pub fn add(&mut self, need: Need, text: String) {
        self.0.extend((!text.is_empty()).then_some((need, text)));
    }

    pub fn space(&mut self) {
        self.add(Need::Spacing, "\n".to_owned());
    }

    /// Adds another page, of which nothing is needed more than `most`.
    pub fn append(&mut self, other: Self, most: Need) {
        self.0.extend(
            other.0.into_iter().map(|(need, text)| (if need > most { most } else { need }, text)),
        );
    }

    /// What is essential stays, even if it takes more rows than these.
    pub fn within(mut self, rows: usize) -> String {
        for least in [Need::Superseded, Need::Spacing, Need::Extra, Need::Useful] {
            while self.0.iter().map(|(_, text)| text.lines().count()).sum::<usize>() > rows
                && let Some(last) = self.0.iter().rposition(|(need, _)| *need == least)
            {
                self.0.remove(last);
            }
        }
        self.0.into_iter().map(|(_, text)| text).collect()
    }
}

/// The words on lines that fit. They are not broken at a no-break space, which holds a command together.
pub fn paragraph(indent: &str, words: &str) -> String {
    let safe: Vec<String> = words.split('\u{a0}').map(|part| safe_line(part, usize::MAX)).collect();
    // Without a joiner, a line could end within `--save`, `C++` or `D:\in.txt`.
    let joined = safe
        .join("\u{a0}")
        .replace("++", "\u{2060}+\u{2060}+")
        .replace('-', "-\u{2060}")
        .replace('\\', "\u{2060}\\");
    let options = Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent);
    let filled = textwrap::fill(&joined, options.word_splitter(WordSplitter::NoHyphenation));
    filled.replace('\u{a0}', " ").replace('\u{2060}', "") + "\n"
}

/// English has a space between sentences, and Chinese has none.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(all.into_iter().filter(|it| !it.is_empty())).join(&say!(" ", ""))
}

pub fn safe_line(line: &str, width: usize) -> String {
    printable(&shorten(&line.replace('\t', "    "), width))
}

pub fn quoted_line(source: &Source, line: usize) -> String {
    let place = say!("Line {line}", "第 {line} 行");
    let quote = |text: &str| {
        format!("  {place} | {}\n", safe_line(text.trim(), WIDTH - place.len() - " | ".len()))
    };
    source.line(line).map(quote).unwrap_or_default()
}
