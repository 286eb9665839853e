//! Naming the cause of a failure, and only on evidence: a misleading cause is worse than none.
//! Each file holds the evidence for its causes and their words. They share an `Inquiry`.

mod cap;
mod cause;
mod count;
mod depth;
mod fault;
mod files;
mod inquiry;
mod meeting;
mod negatives;
mod order;
mod output;
mod outside;
mod pattern;
mod precision;
mod remarks;
mod roots;
mod several_cases;
mod start;
mod survey;
mod varies;

use anyhow::Result;

pub use cause::{Cause, name_of};
pub use inquiry::Inquiry;
pub use remarks::{on_accepted, on_compile_error};

/// An answer counts only if the questions before it found nothing.
type Question = fn(&Inquiry) -> Result<Option<Cause>>;

/// The program and the judge disagree on where the input and the output are, or on their framing.
/// An option may be the remedy as well as an edit.
const SETUP: [Question; 4] = [outside::write, files::ignored, files::used, count::mismatch];

const METHOD: [Question; 14] = [
    several_cases::never_stops,
    start::cost,
    varies::result,
    output::exit_code,
    output::text,
    several_cases::together,
    order::unsorted,
    precision::lost,
    fault::sighted,
    cap::threshold,
    negatives::disliked,
    roots::confused,
    meeting::at_root,
    depth::too_slow,
];

pub fn in_setup(inquiry: &Inquiry) -> Result<Option<Cause>> {
    first_answer(&SETUP, inquiry)
}

/// A cause or, failing that, the pattern of the failures.
pub fn in_method(inquiry: &Inquiry) -> Result<Cause> {
    first_answer(&METHOD, inquiry)?.map_or_else(|| inquiry.survey().map(pattern::of), Ok)
}

fn first_answer(questions: &[Question], inquiry: &Inquiry) -> Result<Option<Cause>> {
    questions.iter().find_map(|question| question(inquiry).transpose()).transpose()
}
