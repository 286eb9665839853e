//! What a judge asks of every program, whatever its problem is.

use std::time::Duration;

use super::harness::Drivers;
use super::header::Precompiled;

pub struct Rules {
    pub time_limit: Duration,
    pub megabytes: u64,
    /// With a stem, programs read STEM.in and write STEM.out, as in NOI contests.
    pub file_stem: Option<String>,
    /// Whether a source is all that was handed in, so that it may include no other file of the user's.
    pub is_alone: bool,
    /// These two are made once, for all the programs that are judged.
    pub(super) drivers: Drivers,
    pub(super) precompiled: Precompiled,
}

impl Rules {
    pub fn new(
        time_limit: Duration,
        megabytes: u64,
        file_stem: Option<String>,
        is_alone: bool,
    ) -> Self {
        let (drivers, precompiled) = Default::default();
        Self { time_limit, megabytes, file_stem, is_alone, drivers, precompiled }
    }

    pub fn uses_files(&self) -> bool {
        self.file_stem.is_some()
    }
}
