//! A fault that a traceback or a sanitizer saw.

use anyhow::Result;

use super::{Cause, Inquiry};

pub fn sighted(inquiry: &Inquiry) -> Result<Option<Cause>> {
    inquiry.sightings().map(Cause::sighted)
}
