//! All that the reader makes of some bytes, for tests and fuzzing.

use std::io::{self, Cursor, Read};

use super::{Batch, Block, Blocks, Error, Reader, Scan};

/// The confirmed cases, each as its six pieces in order, and the error that followed them.
pub type Transcript = (Vec<String>, Option<Error>);

/// Reads the bytes whole, and then in pieces of each size with a scan. Panics if the results
/// differ.
pub fn transcript(bytes: &[u8], piece_sizes: &[usize]) -> Transcript {
    let whole = read(bytes, usize::MAX, false);
    for &size in piece_sizes.iter().chain(&[usize::MAX]) {
        assert_eq!(read(bytes, size, true), whole, "in pieces of {size}");
    }
    whole
}

fn read(bytes: &[u8], size: usize, scans: bool) -> Transcript {
    let mut blocks = Blocks::new(InPieces(Cursor::new(bytes.to_vec()), size));
    let (mut block, mut scan, mut batch) = (Block::default(), Scan::default(), Batch::default());
    let (mut reader, mut cases, mut confirmed) = (Reader::new(40), Vec::new(), 0);
    loop {
        blocks.fill(&mut block).expect("memory can be read");
        if scans {
            scan.scan(&block);
        }
        let error = reader.read(&block, &scan, &mut batch).err();
        confirmed = batch.confirmed.map_or(confirmed, |own| cases.len() + own);
        cases.extend(batch.exact_cases().map(|[start, goal]| format!("{start} {goal}")));
        if error.is_some() || block.text().is_empty() {
            cases.truncate(confirmed);
            return (cases, error);
        }
    }
}

struct InPieces(Cursor<Vec<u8>>, usize);

impl Read for InPieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.1.min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}
