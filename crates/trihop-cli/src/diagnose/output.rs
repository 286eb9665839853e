//! The right answer, handed in wrongly.

use anyhow::Result;

use super::cause::Cause;
use super::inquiry::Inquiry;
use crate::judge::{Ending, Verdict, lines};
use crate::text::{regex, say};

pub fn exit_code(Inquiry { failure, .. }: &Inquiry) -> Result<Option<Cause>> {
    // On Windows a crash is an exit code too, but a far larger one.
    let is_returned = |code: i32| (1..256).contains(&code);
    let has_returned =
        matches!(failure.ending, Ending::Exited(status) if status.code().is_some_and(is_returned));
    Ok(Cause::given(
        has_returned && failure.stderr.is_empty() && failure.printed() == lines(&failure.expected),
        say!(
            "The answer is right, but the exit code is not 0.\nEnd main with return 0.",
            "答案是对的，但返回值不是 0。\nmain 函数请以 return 0 结束。"
        ),
    ))
}

/// The right number as `2.0`, or rounded to the six digits that `cout` prints of a float.
pub fn fraction(Inquiry { failure, .. }: &Inquiry) -> Result<Option<Cause>> {
    let (["YES", number], Some(right)) = (&failure.printed()[..], failure.cases[0].distance())
    else {
        return Ok(None);
    };
    let is_near = |x: f64| x.is_finite() && (x - right.to_f64().value()).abs() <= x * 1e-5;
    Ok(Cause::given(
        number.contains(['.', 'e', 'E']) && number.parse().is_ok_and(is_near),
        say!(
            "It prints the answer in floating point.\nThe judge wants a whole number, not 2.0 or 1e+06. Use 64-bit integers and integer division.",
            "答案被输出成了浮点数。\n评测机要的是整数，不是 2.0 或 1e+06。请用 64 位整数和整数除法。"
        ),
    ))
}

pub fn text(Inquiry { failure, baseline, .. }: &Inquiry) -> Result<Option<Cause>> {
    let [actual, expected] = [&failure.stdout, &failure.expected]
        .map(|text| text.split_whitespace().collect::<String>());
    let word = regex!(r"-?\d+(\.\d+)?(e[+-]?\d+)?|[A-Za-z]+");
    let mut words = word.find_iter(&failure.stdout).map(|found| found.as_str());
    let is_among = |wanted: &str| words.any(|word| word.eq_ignore_ascii_case(wanted));
    // That is a matter of what follows the comparison of the roots, and its step says so.
    let goes_on_after_no =
        failure.printed().starts_with(&["NO", "YES"]) && baseline.sample.has_right_word();
    Ok(if failure.verdict != Verdict::WrongAnswer || goes_on_after_no || failure.cases.len() > 1 {
        None
    } else if actual == expected && word.find_iter(&failure.stdout).count() <= 2 {
        Some(Cause::new(say!(
            "The output is right but for its spacing.\nGive YES, NO and the number a line each, with nothing before them.",
            "输出只有空格或换行不对。\nYES、NO 和步数各占一行，前面不要有空格或空行。"
        )))
    } else if actual != expected && actual.eq_ignore_ascii_case(&expected) {
        Some(Cause::new(say!(
            "The letter case is wrong.\nPrint YES and NO in capitals.",
            "大小写不对。\nYES 和 NO 要全部大写。"
        )))
    } else if failure.printed().first().is_some_and(|first| first.parse::<i64>().is_ok())
        && !failure.stdout.contains(char::is_alphabetic)
    {
        Some(Cause::new(say!(
            "It prints a number, and neither YES nor NO.\nThe answer is NO, or YES and then the number on a line of its own.",
            "程序只输出了数字，没有 YES 或 NO。\n答案要么是 NO，要么先输出 YES，再另起一行输出步数。"
        )))
    } else {
        Cause::given(
            failure.expected.split_whitespace().all(is_among),
            say!(
                "The right answer is there, among extra text.\nThe judge compares all output. Remove debug lines and prompts.",
                "正确答案夹在多余的输出里。\n评测机会比较全部输出。请删掉调试输出和提示语。"
            ),
        )
    })
}
