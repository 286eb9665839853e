//! The reader never panics, quotes no control character, and does not care where input is cut.
//! Cut into single bytes, it never strides, so this also compares strides with characters.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/trihop-cli/src/input/mod.rs"]
mod input;
#[path = "../../crates/trihop-cli/src/quote.rs"]
mod quote;
#[path = "../../crates/trihop-cli/src/input/transcript.rs"]
mod transcript;

use input::Reader;
use transcript::transcript;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&size, bytes)) = data.split_first() else { return };
    let whole = transcript(bytes, usize::MAX);
    assert_eq!(whole, transcript(bytes, usize::from(size % 32) + 1));
    assert!(!whole.contains(|c: char| c.is_control() && c != '\n'));
});
