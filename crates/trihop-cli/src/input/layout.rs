//! Whether six numbers are laid out as a case. These rules catch a missing number, and one that
//! a thousands or decimal separator has split in two.

use std::ops::Range;

use super::gap::Gap;
use super::lexer::Number;

/// The numbers at fault, which share a line, and the cause.
pub type Fault = (Range<usize>, String);

const MIXED: &str = "a position must use one kind of separator; \
                     write numbers without thousands separators or decimal commas";

/// `after` is the gap after the last number.
pub fn check(numbers: &[Number; 6], after: Gap) -> Result<(), Fault> {
    let gaps: [Gap; 7] = std::array::from_fn(|i| numbers.get(i).map_or(after, |n| n.before));
    let mut first = 0;
    for end in (1..6).filter(|&end| gaps[end].ends_line()) {
        check_line(&gaps, first..end).map_err(|cause| (first..end, cause.to_owned()))?;
        first = end;
    }
    check_line(&gaps, first..6).map_err(|cause| (first..6, cause.to_owned()))?;
    if first > 0 && !after.ends_line() {
        let began = numbers[0].line;
        let cause =
            format!("a number is missing or extra: the case from line {began} ends in mid-line");
        return Err((first..6, cause));
    }
    if first == 0 && is_three_split_numbers(&numbers[1..]) {
        return Err((0..6, MIXED.to_owned()));
    }
    Ok(())
}

/// `gaps[i]` stands before number `i`.
fn check_line(gaps: &[Gap; 7], Range { start, end }: Range<usize>) -> Result<(), &'static str> {
    let has_commas = gaps[start..=end].iter().any(|gap| gap.has(Gap::COMMA) && !gap.ends_line());
    let whole = [start, end].into_iter().all(|edge| edge % 3 == 0 && gaps[edge].ends_line());
    if has_commas && !whole {
        return Err("a line with commas must hold one or two whole positions; \
                    write numbers without thousands or decimal commas");
    }
    if (start..end).any(|i| i % 3 != 0 && gaps[i].has(Gap::BRACKET)) {
        return Err("a bracket stands inside a position, which has three numbers");
    }
    let mut positions = [0, 3].into_iter().filter(|&first| start <= first && first + 3 <= end);
    let mixes = |first: usize, kind: Gap| gaps[first + 1].has(kind) != gaps[first + 2].has(kind);
    if positions.any(|first| mixes(first, Gap::COMMA) || mixes(first, Gap::SEMICOLON)) {
        return Err(MIXED);
    }
    Ok(())
}

/// Whether three of a line's five gaps could lie within numbers, and the other two differ from
/// them, as in `1,5, 2,5, 3,5` or `1 200⇥2 300⇥3 400`. `rest` follows the line's first number.
fn is_three_split_numbers(rest: &[Number]) -> bool {
    [Gap::COMMA, Gap::BLANK, Gap::TIGHT_SPACE].into_iter().any(|joint| {
        let mut parts = rest.iter().filter(|number| number.before == joint);
        let could_continue =
            |part: &Number| part.value >= 0 && (joint == Gap::COMMA || part.digits == 3);
        parts.clone().count() == 3 && parts.all(could_continue)
    })
}
