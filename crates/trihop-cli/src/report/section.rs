//! Text that fits a console, and is safe to print there.

use anstyle::Style;
use textwrap::{Options, WordSplitter};

use crate::text::{printable, shorten};

pub const LABEL: Style = Style::new().bold();
/// A console has 80 columns. A Chinese one draws a few signs, such as ± and √, twice as wide.
pub const WIDTH: usize = 76;

/// The words on lines that fit. They are not broken at a no-break space, which holds a command together.
pub fn paragraph(indent: &str, words: &str) -> String {
    let safe: Vec<String> = words.split('\u{a0}').map(|part| safe_line(part, usize::MAX)).collect();
    // Without a joiner, a line could end within `--save`.
    let joined = safe.join("\u{a0}").replace('-', "-\u{2060}");
    let options = Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent);
    let filled = textwrap::fill(&joined, options.word_splitter(WordSplitter::NoHyphenation));
    filled.replace('\u{a0}', " ").replace('\u{2060}', "") + "\n"
}

pub fn safe_line(line: &str, width: usize) -> String {
    printable(&shorten(&line.replace('\t', "    "), width))
}
