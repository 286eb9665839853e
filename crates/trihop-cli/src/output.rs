//! Standard output and output files, with errors that say what failed.

use std::io::{self, BufWriter, Write};

/// Buffered standard output. Flush it: an error at drop would be lost.
pub fn stdout() -> impl Write {
    BufWriter::new(Stdout(io::stdout().lock()))
}

struct Stdout(io::StdoutLock<'static>);

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(name_the_output)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(name_the_output)
    }
}

fn name_the_output(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}

pub fn print(text: &[u8]) -> io::Result<()> {
    let mut out = stdout();
    out.write_all(text)?;
    out.flush()
}
