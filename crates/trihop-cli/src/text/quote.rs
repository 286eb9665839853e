//! Showing text that came from outside, or that is too long to show.

use std::path::Path;

/// The text with everything escaped that could move the cursor, recolour or reorder a terminal.
pub fn printable(text: &str) -> String {
    let escape = |c: char| match c {
        // The wide space pads two-character Chinese names.
        '"' | '\'' | '\\' | '\u{3000}' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}

/// The text, or its two ends around `...` if it has more than `most` characters.
pub fn shorten(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.to_owned();
    }
    let kept = (most - 3) / 2;
    let head: String = text.chars().take(kept).collect();
    let tail: String = text.chars().skip(length - kept).collect();
    format!("{head}...{tail}")
}

/// A short, printable piece of the user's text, in quotation marks.
pub fn excerpt(text: &str) -> String {
    format!("\"{}\"", printable(&shorten(text, 60)))
}

/// A printable path in quotation marks, whole and with its backslashes as they are.
pub fn quoted(path: impl AsRef<Path>) -> String {
    format!("\"{}\"", printable(&path.as_ref().to_string_lossy()))
}
