//! The ways in which a running program goes wrong, and how the tools word them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Crash {
    OutOfMemory,
    StackOverflow,
    DivisionByZero,
    Overflow,
    BadIndex,
    BadAddress,
    NoReturn,
    BadRead,
    Assertion,
    Other,
}

/// The words of GCC, Clang, Python, Java, Free Pascal and Rust. The first row that fits counts.
#[rustfmt::skip]
const WORDS: [(Crash, &[&str]); 9] = [
    (Crash::OutOfMemory, &["bad_alloc", "MemoryError", "memory allocation of"]),
    (Crash::StackOverflow, &["stack-overflow", "RecursionError", "StackOverflowError"]),
    (Crash::DivisionByZero, &["by zero", "ZeroDivisionError", "divisor of zero", "error 200"]),
    (Crash::Overflow, &["integer overflow", "cannot be represented", "with overflow", "shift exponent", "error 215"]),
    (Crash::BadIndex, &["out of bounds", "buffer-overflow", "IndexError", "IndexOutOfBounds", "this->size()", "out_of_range", "error 201"]),
    (Crash::BadAddress, &["SEGV", "null pointer"]),
    (Crash::NoReturn, &["without returning a value"]),
    (Crash::BadRead, &["EOFError", "values to unpack", "invalid literal", "NoSuchElement", "InputMismatch", "NumberFormat"]),
    (Crash::Assertion, &["Assertion", "assertion"]),
];

impl Crash {
    pub fn named_in(text: &str) -> Self {
        let row = WORDS.iter().find(|(_, words)| words.iter().any(|word| text.contains(word)));
        row.map_or(Self::Other, |(crash, _)| *crash)
    }
}
