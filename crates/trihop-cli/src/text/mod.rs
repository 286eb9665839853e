//! The two languages, the terms that commands share, and one way to shorten, quote and align.

mod errors;
mod quote;
pub mod terms;

use std::path::Path;
use std::sync::OnceLock;

use anstyle::{AnsiColor, Style};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use unicode_width::UnicodeWidthStr;

pub use errors::causes;
pub use quote::{excerpt, printable, quoted, shorten};

#[derive(Clone, Copy, PartialEq)]
pub enum Lang {
    En,
    Zh,
}

static LANG: OnceLock<Lang> = OnceLock::new();

/// Like a locale, the language is chosen once for the process.
pub fn choose_lang(lang: Lang) {
    LANG.get_or_init(|| lang);
}

pub fn lang() -> Lang {
    LANG.get().copied().unwrap_or(Lang::En)
}

/// Formats the English or the Chinese text. Both stand at the one place that uses them.
macro_rules! say {
    ($en:literal, $zh:literal) => {
        match $crate::text::lang() {
            $crate::text::Lang::En => format!($en),
            $crate::text::Lang::Zh => format!($zh),
        }
    };
}
pub(crate) use say;

/// Returns an error in the user's language, unless the condition holds.
macro_rules! require {
    ($holds:expr, $en:literal, $zh:literal) => {
        anyhow::ensure!($holds, $crate::text::say!($en, $zh))
    };
}
pub(crate) use require;

/// A regular expression that is compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($pattern).expect("a pattern of ours")
        });
        &*COMPILED
    }};
}
pub(crate) use regex;

/// The encoding that an editor or a console used: most often UTF-8 or GBK.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}

pub fn cannot_read(path: &Path) -> String {
    let name = quoted(path);
    say!("cannot read {name}", "无法读取 {name}")
}

pub fn verdict_style(good: bool) -> Style {
    if good { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold()
}

/// How many items two lists share at their start, and how many more at their end.
pub fn shared_ends<T: PartialEq>(one: &[T], other: &[T]) -> [usize; 2] {
    let head = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let backward = one[head..].iter().rev().zip(other[head..].iter().rev());
    [head, backward.take_while(|(a, b)| a == b).count()]
}

/// The rows of a table as lines, with two spaces between columns.
pub fn aligned(rows: &[impl AsRef<[String]>]) -> Vec<String> {
    let rows = || rows.iter().map(AsRef::as_ref);
    let widest = |column: usize| rows().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows().next().map_or(0, <[_]>::len)).map(widest).collect();
    let pad =
        |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width + 2 - cell.width());
    let line = |row: &[String]| row.iter().zip(&widths).map(pad).collect::<String>();
    rows().map(|row| line(row).trim_end().to_owned()).collect()
}
