//! Whether six numbers are laid out as a case. These rules catch a missing number, and one that
//! a thousands or decimal separator has split in two.

use std::ops::Range;

use super::gap::Gap;

/// The numbers at fault, which share a line, and the cause.
pub type Fault = (Range<usize>, &'static str);

/// `gaps[i]` stands before number `i`, and `gaps[6]` after the last.
pub fn check(gaps: &[Gap; 7]) -> Result<(), Fault> {
    let mut first = 0;
    for end in (1..=6).filter(|&end| end == 6 || gaps[end].ends_line()) {
        check_line(gaps, first..end).map_err(|cause| (first..end, cause))?;
        if end == 6 && first > 0 && !gaps[6].ends_line() {
            let cause = "a case that spans lines must end where a line ends; \
                         a number is missing or extra";
            return Err((first..end, cause));
        }
        first = end;
    }
    Ok(())
}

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
    for position in [0, 3].into_iter().filter(|&first| start <= first && first + 3 <= end) {
        let (left, right) = (gaps[position + 1], gaps[position + 2]);
        let mixed = [Gap::COMMA, Gap::SEMICOLON].into_iter().any(|k| left.has(k) != right.has(k));
        // "1,234, 2,345, 3,456" is three numbers split into six. "1, 2,3" is only untidy.
        let joins_digits = |gap: Gap| gap == Gap::COMMA || gap == Gap::TIGHT_SPACE;
        if mixed || (end - start == 6 && joins_digits(left) != joins_digits(right)) {
            return Err("a position must use one kind of separator; \
                        write numbers without thousands separators or decimal commas");
        }
    }
    Ok(())
}
