//! The reader never panics. Nor does it matter where the input is cut, or whether cases that
//! are written alike are taken from the scan: `transcript` compares them.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&size, bytes)) = data.split_first() else { return };
    trihop_cli::read::transcript::transcript(bytes, &[usize::from(size % 64) + 1]);
});
