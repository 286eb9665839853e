//! What every `Display` of this crate shares.

use std::fmt;

/// Pads and cuts the text as a `str` would be. Only that needs it in one piece, on the heap.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    match (f.width(), f.precision()) {
        (None, None) => f.write_fmt(text),
        _ => f.pad(&text.to_string()),
    }
}
