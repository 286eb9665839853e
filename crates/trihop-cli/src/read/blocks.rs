//! Bytes to blocks of UTF-8. A block may end anywhere but inside a character.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Smaller blocks cost more system calls, and larger ones would not stay in a core's own cache.
pub const CAPACITY: usize = 1 << 18;
/// Spare bytes on both sides of the text, so that vector loads need not stop at its ends.
pub const PADDING: usize = 64;

pub struct Block {
    pub padded: Box<[u8; CAPACITY + 2 * PADDING]>,
    length: usize,
}

impl Default for Block {
    fn default() -> Self {
        // A zeroed vector, unlike an array, comes from the allocator without being written to, so
        // its pages cost nothing until they are used.
        Self { padded: vec![0; CAPACITY + 2 * PADDING].try_into().expect("that long"), length: 0 }
    }
}

impl Block {
    /// Empty at the end of the input.
    pub fn text(&self) -> &[u8] {
        &self.padded[PADDING..][..self.length]
    }
}

pub struct Blocks {
    /// `None` once the input has ended. A terminal reports the end only once, and would block if it
    /// were read again.
    source: Option<Box<dyn Read + Send>>,
    left_over: Vec<u8>,
}

impl Blocks {
    pub fn new(bytes: impl Read + Send + 'static) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes);
        Self { source: Some(Box::new(decoded)), left_over: Vec::new() }
    }

    /// Waits only until there is some text.
    pub fn fill(&mut self, block: &mut Block) -> io::Result<()> {
        let buffer = &mut block.padded[PADDING..][..CAPACITY];
        let mut length = self.left_over.len();
        buffer[..length].copy_from_slice(&self.left_over);
        block.length = loop {
            let Some(source) = &mut self.source else { break length };
            match source.read(&mut buffer[length..])? {
                0 => self.source = None,
                read => length += read,
            }
            if let whole @ 1.. = length - unfinished_character(&buffer[..length]) {
                break whole;
            }
        };
        self.left_over = buffer[block.length..length].to_vec();
        Ok(())
    }
}

/// How many bytes at the end are the start of an incomplete character. In UTF-8, the first byte of
/// a multi-byte character has as many leading ones as the character has bytes.
fn unfinished_character(text: &[u8]) -> usize {
    let lacks_bytes = |&tail: &usize| text[text.len() - tail].leading_ones() as usize > tail;
    (1..=text.len().min(3)).find(lacks_bytes).unwrap_or(0)
}
