//! Standard output, with errors that say what failed.

use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};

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

pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

pub fn print(text: &[u8]) -> io::Result<()> {
    let mut out = stdout();
    out.write_all(text)?;
    out.flush()
}

/// Prints text with ANSI styles, which are kept only on a terminal and without `NO_COLOR`.
pub fn print_styled(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(name_the_output)
}

pub fn verdict_style(good: bool) -> Style {
    if good { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold()
}
