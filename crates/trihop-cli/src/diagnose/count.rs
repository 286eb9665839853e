//! A count of cases that the program expects and the input lacks, or the other way round.

use anyhow::Result;

use super::cause::Cause;
use super::inquiry::Inquiry;
use crate::cases::Framing;
use crate::judge::Trial;
use crate::text::say;

/// It fails the sample, and passes it in the other framing.
pub fn mismatch(Inquiry { program, baseline, .. }: &Inquiry) -> Result<Option<Cause>> {
    let sample = &baseline.sample;
    if sample.has_passed() {
        return Ok(None);
    }
    let (other, words) = match program.problem.framing {
        Framing::Counted => (
            Framing::Single,
            say!(
                "It does not read the number of cases.\nWith --counted that number comes first. If your judge gives none, leave the flag out.",
                "程序没有读入数据组数。\n使用 --counted 时第一行是组数。如果你的题目没有组数，请去掉这个选项。"
            ),
        ),
        Framing::Single | Framing::UntilEnd => (
            Framing::Counted,
            say!(
                "It expects the number of cases first.\nLuogu and HDU give none. If your judge does, add --counted.",
                "程序先读入了数据组数。\n洛谷和 HDU 的输入里没有组数。如果你的题目有，请加上 --counted。"
            ),
        ),
    };
    let trial = Trial::run_as(program, &sample.cases, other, baseline.impatient(program))?;
    Ok(Cause::given(trial.has_passed(), words))
}
