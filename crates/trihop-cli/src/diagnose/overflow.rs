//! An answer that went through 32 bits.

use anyhow::Result;
use trihop::IBig;

use super::cause::Cause;
use super::inquiry::Inquiry;
use crate::judge::Crash;
use crate::text::say;

pub fn wrapped(inquiry @ Inquiry { failure, .. }: &Inquiry) -> Result<Option<Cause>> {
    let error = failure.claimed_jumps().zip(failure.culprit().distance()).map(|(a, b)| a - b);
    if error.is_none_or(|error| error.is_zero() || error % (IBig::ONE << 32) != IBig::ZERO) {
        return Ok(None);
    }
    let overflows = inquiry.sightings()?.into_iter().filter(|one| one.crash == Crash::Overflow);
    let words = say!(
        "The answer overflows 32 bits.\nIt is right modulo 2^32. Use 64-bit integers (long long in C++).",
        "答案超出了 32 位整数。\n它在模 2^32 意义下是对的。请用 64 位整数（C++ 的 long long）。"
    );
    Ok(Some(Cause {
        lines: overflows.map(|sighting| sighting.line).collect(),
        ..Cause::new(words)
    }))
}
