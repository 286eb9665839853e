//! A progress bar on standard error, and the report above it on standard output.

use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::commands::terminal;

const STEPS: f64 = 1000.0;

pub struct Display(ProgressBar);

impl Display {
    pub fn new() -> Self {
        // The console of a Chinese Windows draws block characters twice as wide.
        let style = ProgressStyle::with_template("{spinner} [{bar:24}] {msg}").expect("valid");
        let bar = ProgressBar::new(STEPS as u64).with_finish(ProgressFinish::AndClear);
        bar.set_style(style.progress_chars("=> ").tick_chars(r"-\|/ "));
        bar.enable_steady_tick(Duration::from_millis(100));
        Self(bar)
    }

    pub fn show(&self, doing: String, share: f64) {
        self.0.set_position((share * STEPS) as u64);
        self.0.set_message(doing);
    }

    /// A reader that has gone away must not turn a failure into a success.
    pub fn print(&self, text: &str) -> Result<()> {
        let printed = self.0.suspend(|| terminal::print_styled(text));
        printed.or_else(|error| if terminal::is_closed_pipe(&error) { Ok(()) } else { Err(error) })
    }

    pub fn finish(&self) {
        self.0.finish_and_clear();
    }
}
