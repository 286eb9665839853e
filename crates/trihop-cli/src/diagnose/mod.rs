//! What is wrong with a program, and only on evidence: a misleading cause is worse than none.
//!
//! `steps` finds the step to blame, with `runner`, `blame` and `finding`, and `hint` says what to
//! think about. `remarks` notes what a judge would refuse in a right program. The other files hold
//! causes, each with its evidence and its words, and share an `Inquiry`.

mod blame;
mod cause;
mod count;
mod files;
mod finding;
mod hint;
mod inquiry;
mod loops;
mod output;
mod outside;
mod overflow;
mod remarks;
mod runner;
mod start;
mod steps;
mod varies;

use std::panic::{self, AssertUnwindSafe};

use anyhow::Result;

pub use cause::{Cause, name_of};
pub use finding::Finding;
pub use hint::Hint;
pub use inquiry::{Baseline, Inquiry};
pub use remarks::{on_accepted, on_compile_error};
pub use steps::Steps;

/// An answer counts only if the questions before it found nothing.
type Question = fn(&Inquiry) -> Result<Option<Cause>>;

/// While one of these holds, the steps' results say nothing about the method.
const IN_FORMAT: [Question; 9] = [
    outside::write,
    files::elsewhere,
    count::mismatch,
    start::waits,
    start::failed,
    files::unread,
    output::exit_code,
    output::fraction,
    output::text,
];

const IN_METHOD: [Question; 3] =
    [varies::result, overflow::wrapped, |it| Ok(Cause::sighted(&it.sightings()?))];

/// The causes that are quick to find, and without which the steps would mislead.
pub fn before_the_hint(inquiry: &Inquiry) -> Result<Option<Cause>> {
    match first_answer(&IN_FORMAT, inquiry)? {
        Some(cause) => Ok(Some(Cause { is_about_format: true, ..cause })),
        // It reads the source, which may be anything at all, and a slip there must not cost a verdict.
        None => panic::catch_unwind(AssertUnwindSafe(|| loops::stuck(inquiry))).unwrap_or(Ok(None)),
    }
}

pub fn in_method(inquiry: &Inquiry) -> Result<Option<Cause>> {
    first_answer(&IN_METHOD, inquiry)
}

fn first_answer(questions: &[Question], inquiry: &Inquiry) -> Result<Option<Cause>> {
    questions.iter().find_map(|question| question(inquiry).transpose()).transpose()
}
