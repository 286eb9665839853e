//! The plain command: one solution, with each part of its report printed as soon as it is known.

use anyhow::Result;

use super::display::Display;
use super::saver::Saver;
use crate::examine::{Examination, Examiner};
use crate::judge::Solution;
use crate::report::change;
use crate::report::single::{Report, saved};

/// Returns whether it was accepted.
pub fn test(
    solution: &Solution,
    examiner: Examiner,
    saver: Option<Saver>,
    display: &Display,
) -> Result<bool> {
    let (suite, source, mut printed) = (examiner.suite, solution.source(), 0);
    let mut tell = |examination: &Examination| {
        let text = Report { examination, suite, source }.text(examiner.fix_time.is_zero());
        display.print(&text[std::mem::replace(&mut printed, text.len())..])
    };
    examiner.with(solution, |examinee| {
        let examination = examinee.examine(None, &mut tell)?;
        if let Some(saver) = &saver {
            display.print(&saved(&saver.save_case(&examination, suite)?))?;
        }
        if let Some(found) = examinee.mend(&examination)? {
            display.print(&change::full(&found, source, saver.is_some()))?;
            if let Some(saver) = &saver {
                display.print(&saved(&saver.save_fix(Some(&found), source)?))?;
            }
        }
        Ok(examination.is_accepted())
    })
}
