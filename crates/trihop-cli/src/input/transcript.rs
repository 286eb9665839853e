//! All that the reader makes of some bytes, for tests and fuzzing.

use std::io::{self, Read};

use super::Reader;

struct InPieces<'a> {
    bytes: &'a [u8],
    size: usize,
}

impl Read for InPieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.size.min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

/// Each case on a line, then the error if there is one. The bytes arrive `size` at a time.
pub fn transcript(bytes: &[u8], size: usize) -> String {
    let (mut reader, mut lines) = (Reader::new(InPieces { bytes, size }, 40), Vec::new());
    loop {
        match reader.next_case().map(|case| case.map(|case| case.widen())) {
            Ok(Some([start, goal])) => lines.push(format!("{start} / {goal}")),
            Ok(None) => return lines.join("\n"),
            Err(error) => return [lines, vec![error.to_string()]].concat().join("\n"),
        }
    }
}
