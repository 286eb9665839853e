//! Marking many solutions, each on its own: nothing that one does changes another's row.

mod enrol;
mod marker;
mod publish;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use super::Args;
use super::display::Display;
use crate::commands::files;
use crate::examine::Examiner;
use crate::interrupt;
use crate::mark::{Cache, Class, Row};
use crate::package::plain;
use crate::report::class;
use enrol::{Enrolment, enrol};
use marker::Marker;

/// With one core each, the last slow solution would leave the others idle.
const LEAST_CORES_EACH: usize = 2;

/// Returns whether every solution was accepted.
pub fn mark(
    args: &Args,
    contest: Option<&Path>,
    whole_machine: Examiner,
    display: &Display,
) -> Result<bool> {
    let Examiner { suite, cores, .. } = whole_machine;
    let Enrolment { roster, folder, appeals, is_partial } = enrol(
        &args.files,
        contest,
        &suite.problem.name,
        args.save.as_deref(),
        args.output.is_some(),
    )?;
    if let Some(reports) = &args.save {
        let attempt = fs::create_dir_all(reports).and_then(|()| tempfile::tempfile_in(reports));
        attempt.with_context(|| files::cannot_write(reports))?;
    }
    let examiner = Examiner {
        cores: (cores / roster.students.len()).max(LEAST_CORES_EACH).min(cores),
        fix_time: if args.save.is_some() { whole_machine.fix_time } else { Duration::ZERO },
        progress: &|_| {},
        ..whole_machine
    };
    // A search for a fix is timed by the clock, so it must not share its cores.
    let at_once = if examiner.fix_time.is_zero() { cores } else { cores / examiner.cores };
    let marker = Marker::new(
        examiner,
        Cache::new(folder.as_deref(), suite),
        &roster.students,
        args.save.as_deref(),
    );
    let marks = marker.mark_all(&appeals, at_once, display);
    let identical = marker.identical();
    let tally = marker.into_tally();
    display.finish();

    let rows = roster.students.into_iter().zip(marks).zip(identical);
    let rows = rows
        .filter_map(|((student, mark), identical)| Some(Row { student, mark: mark?, identical }));
    let (standards, rows): (Vec<_>, Vec<_>) = rows.partition(|row| row.student.is_standard());
    let is_accepted = rows.iter().chain(&standards).all(|row| row.mark.is_accepted());
    let class = Class { rows, standards, skipped: roster.skipped, reused: tally.reused };
    if let Err(interrupted) = interrupt::check() {
        // The rows are only a courtesy now, and the exit status is Ctrl-C's.
        let _ =
            publish::print(&class::interrupted(&class, suite, tally.has_kept_any), args, display);
        return Err(interrupted);
    }
    // Whatever has gone wrong is the error of the whole run, once the marks are safe.
    let data = contest.map(|folder| folder.join(plain::tests_folder(&suite.problem)));
    let published = publish::publish(
        &class,
        suite,
        data.as_deref(),
        is_partial || tally.has_unread_file || tally.machine_fault.is_some(),
        args,
        display,
    );
    tally.machine_fault.or(published.err()).or(tally.unwritten_report).map_or(Ok(is_accepted), Err)
}
