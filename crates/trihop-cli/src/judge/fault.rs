//! The ways in which a running program goes wrong, and how the tools word them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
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
const WORDS: [(Fault, &[&str]); 9] = [
    (Fault::OutOfMemory, &["bad_alloc", "MemoryError", "memory allocation of"]),
    (Fault::StackOverflow, &["stack-overflow", "RecursionError", "StackOverflowError"]),
    (Fault::DivisionByZero, &["by zero", "ZeroDivisionError", "divisor of zero", "error 200"]),
    (Fault::Overflow, &["integer overflow", "cannot be represented", "with overflow", "shift exponent", "error 215"]),
    (Fault::BadIndex, &["out of bounds", "buffer-overflow", "IndexError", "IndexOutOfBounds", "this->size()", "out_of_range", "error 201"]),
    (Fault::BadAddress, &["SEGV", "null pointer"]),
    (Fault::NoReturn, &["without returning a value"]),
    (Fault::BadRead, &["EOFError", "values to unpack", "invalid literal", "NoSuchElement", "InputMismatch", "NumberFormat"]),
    (Fault::Assertion, &["Assertion", "assertion"]),
];

impl Fault {
    pub fn named_in(text: &str) -> Self {
        let row = WORDS.iter().find(|(_, words)| words.iter().any(|word| text.contains(word)));
        row.map_or(Self::Other, |(fault, _)| *fault)
    }
}
