//! Arithmetic with a term too few or too many, or in the wrong order.

use crate::fix::code::{Code, Names, Span};
use crate::fix::edit::{Edit, Patch};
use crate::judge::Kind;
use crate::text::say;

const DIVISIONS: [&str; 3] = ["/", "//", "div"];
const SUMS_AND_TESTS: [&str; 6] = ["+", "-", "<", "<=", ">", ">="];

pub fn edits(code: &Code, names: &Names) -> Vec<Edit> {
    let mut edits = Vec::new();
    // `swap` takes variables, not values.
    let swaps = code.calls(&["swap"]);
    let is_arithmetic = |operands: &Vec<Span>| {
        code.is_number(&operands[0])
            && !swaps.iter().any(|(_, own)| own.contains(&operands[0].start))
    };
    for operands in code.sums().filter(is_arithmetic) {
        edits.extend(operands.iter().flat_map(|operand| adjusted(code, operand)));
        edits.extend(operands.windows(2).flat_map(|pair| rearranged(code, &pair[0], &pair[1])));
        edits.extend(extended(code, names, &(operands[0].start..operands[operands.len() - 1].end)));
    }
    for open in
        code.indices().filter(|&open| code.at(open) == "(" && code.is_name(open.wrapping_sub(1)))
    {
        let arguments = code.split(code.inside(open), &[","]);
        let call = (open.saturating_sub(3)..open)
            .find_map(|start| code.operand_from(start).filter(|call| call.contains(&open)));
        let is_choice = ["min", "max", "abs", "llabs"].contains(&code.before(open));
        if let Some(call) = call.filter(|_| is_choice) {
            let alone = |argument: &Span| {
                Edit::new(5, [Patch::new(code.bytes(&call), code.slice(argument))])
            };
            edits.extend(arguments.iter().map(alone));
        } else if !code.is_declared(open - 1) && !code.before(open).contains("swap") {
            edits.extend(arguments.windows(2).map(|pair| exchanged(code, &pair[0], &pair[1], 4)));
        }
    }
    edits
}

/// One more or less, twice as much, or the other sign.
fn adjusted(code: &Code, operand: &Span) -> Vec<Edit> {
    let (before, after) = (code.before(operand.start), code.at(operand.end));
    let mut edits = Vec::new();
    if before == "-" && !code.ends_operand(operand.start.wrapping_sub(2)) {
        edits.push(Edit::new(3, [code.replace(operand.start - 1, "")]));
    }
    if code.kind(operand.start) == Some(Kind::Number) {
        return edits;
    }
    let is_tight =
        |operator: &str| DIVISIONS.contains(&operator) || ["*", "%", "!"].contains(&operator);
    let is_bracketed = code.at(operand.start) == "(" && code.past(operand.start) == operand.end;
    let plus = |cost, sign: &str| {
        let term = format!("{}1", code.spaced(sign));
        match is_tight(before) || is_tight(after) {
            _ if is_bracketed => {
                Edit::new(cost, code.wrap(&(operand.start..operand.end - 1), "", &term))
            }
            true => Edit::new(cost, code.wrap(operand, "(", &(term + ")"))),
            false => Edit::new(cost, code.wrap(operand, "", &term)),
        }
    };
    let divides_gaps =
        DIVISIONS.contains(&after) && code.kind(operand.end + 1) != Some(Kind::Number);
    edits.push(Edit::new(4, code.wrap(operand, &format!("2{}", code.spaced("*")), "")));
    edits.push(Edit::new(7, code.wrap(operand, "-", "")));
    // `i + 1 > 0` and `x + 1 + 1` are strange ways to write what an edit of the constant does.
    let meets_constant =
        SUMS_AND_TESTS.contains(&after) && code.kind(operand.end + 1) == Some(Kind::Number);
    if meets_constant && !is_tight(before) && !is_tight(code.at(operand.end + 2)) {
        return edits;
    }
    edits.push(match divides_gaps {
        true => plus(1, "-").because(&say!(
            "With gaps p < q, a run has (q - 1) / p jumps. When p divides q, one more would land on the third piece.",
            "间距为 p < q 时，一段连跳有 (q - 1) / p 步。p 整除 q 时，再跳一步就会落在第三颗棋子上。"
        )),
        false => plus(4, "-"),
    });
    // The middle of a binary search may have to round up.
    edits.push(plus(if is_bracketed && ["/", "//", ">>"].contains(&after) { 2 } else { 4 }, "+"));
    edits
}

/// Two neighbours in a sum: one of them alone, the two exchanged, or the two in parentheses.
fn rearranged(code: &Code, left: &Span, right: &Span) -> Vec<Edit> {
    let (both, operator) = (left.start..right.end, code.at(left.end));
    let [left_bytes, right_bytes] = [left, right].map(|span| code.bytes(span));
    let cost_without =
        |span: &Span| if code.kind(span.start) == Some(Kind::Number) { 2 } else { 5 };
    let mut edits = vec![
        Edit::new(cost_without(right), [Patch::new(left_bytes.end..right_bytes.end, "")]),
        Edit::new(cost_without(left), [Patch::new(left_bytes.start..right_bytes.start, "")]),
    ];
    if operator == "-" && code.kind(right.start) != Some(Kind::Number) {
        edits.push(Edit::new(3, code.wrap(&both, &(code.library("abs") + "("), ")")));
    }
    // A factor that belongs to only one term of the sum in parentheses.
    for (factor, sum) in [(left, right), (right, left)] {
        let inside = code.inside(sum.start);
        if operator == "*" && code.at(sum.start) == "(" && inside.end + 1 == sum.end {
            for term in code.split(inside.clone(), &["+", "-"]) {
                let (whole, at) = (code.bytes(&inside), code.bytes(&term).start);
                let factor = code.slice(factor).to_owned() + &code.spaced("*");
                let text =
                    [&code.text[whole.start..at], &factor, &code.text[at..whole.end]].concat();
                edits.push(Edit::new(4, [Patch::new(code.bytes(&both), text)]));
            }
        }
    }
    if !["+", "*"].contains(&operator) {
        edits.push(exchanged(code, left, right, 3));
    }
    if [code.before(left.start), code.at(right.end)]
        .iter()
        .any(|other| ["-", "*", "/", "//"].contains(other))
    {
        edits.push(Edit::new(4, code.wrap(&both, "(", ")")));
    }
    edits
}

/// A whole value that leaves out a variable: as a term, as a factor or as a bound.
fn extended(code: &Code, names: &Names, sum: &Span) -> Vec<Edit> {
    let is_result = ["=", "+=", "-=", "return", "<<", ",", "("].contains(&code.before(sum.start));
    let first = code.at(sum.start);
    let is_quotient = code.has(sum, &DIVISIONS);
    let mut edits = Vec::new();
    for name in names.numbers_at(sum.start).into_iter().filter(|_| is_result) {
        let bounded = |cost, by: &str| {
            let rest = format!("{}{name})", code.comma());
            Edit::new(cost, code.wrap(sum, &(code.library(by) + "("), &rest))
        };
        let joined = |operator| code.wrap(sum, "", &(code.spaced(operator) + name));
        if sum.len() == 1 && names.are_kin(first, name) {
            edits.extend(["min", "max"].map(|by| bounded(7, by)));
        } else if is_quotient {
            edits.push(bounded(5, "min"));
        }
        if name != first && code.kind(sum.start) != Some(Kind::Number) {
            edits.extend([Edit::new(7, joined("-")), Edit::new(7, joined("+"))]);
            edits.extend(
                ["+=", "-=", "return"]
                    .contains(&code.before(sum.start))
                    .then(|| Edit::new(6, joined("*"))),
            );
        }
    }
    edits
}

fn exchanged(code: &Code, one: &Span, other: &Span, cost: usize) -> Edit {
    let moved = |to: &Span, from: &Span| Patch::new(code.bytes(to), code.slice(from));
    Edit::new(cost, [moved(one, other), moved(other, one)])
}
