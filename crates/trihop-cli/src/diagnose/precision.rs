//! An answer that went through a type too narrow for it.

use anyhow::Result;
use trihop::IBig;

use super::cause::Cause;
use super::inquiry::Inquiry;
use crate::cases::Case;
use crate::judge::{Crash, Trial};
use crate::text::say;

/// A float holds every whole number up to this.
const FLOAT_EXACT: i64 = 1 << 24;

pub fn lost(inquiry: &Inquiry) -> Result<Option<Cause>> {
    let Inquiry { program, failure, .. } = inquiry;
    let (["YES", number], Some(right)) = (&failure.printed()[..], failure.culprit().distance())
    else {
        return Ok(None);
    };
    let is_rounded = match failure.claimed_jumps() {
        Some(claimed)
            if claimed != right && (&claimed - &right) % (IBig::ONE << 32) == IBig::ZERO =>
        {
            let overflows = inquiry.sightings()?.iter().filter(|one| one.crash == Crash::Overflow);
            let words = say!(
                "The answer overflows 32 bits.\nIt is right modulo 2^32. Use 64-bit integers (long long in C++).",
                "答案超出了 32 位整数。\n它在模 2^32 意义下是对的。请用 64 位整数（C++ 的 long long）。"
            );
            let lines = overflows.map(|sighting| sighting.line).collect();
            return Ok(Some(Cause { lines, ..Cause::new(words) }));
        }
        Some(_) if right > FLOAT_EXACT.into() => {
            // A float rounds 2²⁴ + 1 down, and 2²⁴ + 3 up. No cap and no slip by one does both.
            let rounds = |jumps: i64, rounded: i64| -> Result<bool> {
                let case = Case::of([[0, 1, jumps + 2], [jumps, jumps + 1, jumps + 2]]);
                Ok(Trial::run(program, &[case])?.claimed_jumps() == Some(rounded.into()))
            };
            rounds(FLOAT_EXACT + 1, FLOAT_EXACT)? && rounds(FLOAT_EXACT + 3, FLOAT_EXACT + 4)?
        }
        Some(_) => false,
        // `cout` prints six digits of a float.
        None => number
            .parse()
            .is_ok_and(|x: f64| x.is_finite() && (x - right.to_f64().value()).abs() <= x * 1e-5),
    };
    Ok(Cause::given(
        is_rounded,
        say!(
            "The answer went through floating point.\nA float rounds, and either kind may print as 1e+06 or 2.0. Use 64-bit integers and integer division.",
            "答案经过了浮点数。\nfloat 会舍入，浮点数还可能输出成 1e+06 或 2.0。请用 64 位整数和整数除法。"
        ),
    ))
}
