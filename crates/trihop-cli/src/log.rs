//! With `TRIHOP_LOG=info`, each build and stage is printed with its time, to explain a slow report.

use std::fmt::Display;
use std::io::Write;
use std::time::Instant;

use env_logger::{Builder, Env};

pub fn start() {
    let (began, mut builder) = (Instant::now(), Builder::from_env(Env::new().filter("TRIHOP_LOG")));
    builder.format(move |line, record| {
        writeln!(line, "{:7.3} s  {}", began.elapsed().as_secs_f64(), record.args())
    });
    builder.init();
}

/// It logs its name and its age when it is dropped.
pub struct Timer<Name: Display>(Name, Instant);

pub fn timed<Name: Display>(name: Name) -> Timer<Name> {
    Timer(name, Instant::now())
}

impl<Name: Display> Drop for Timer<Name> {
    fn drop(&mut self) {
        log::info!("{}: {:.3} s", self.0, self.1.elapsed().as_secs_f64());
    }
}
