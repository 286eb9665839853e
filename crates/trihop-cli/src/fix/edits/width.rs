//! 64-bit integers throughout, with their formats and caps. One of these alone often makes
//! things worse, so they are tried together, and the fix then gives back what it does not need.

use std::collections::{BTreeMap, HashSet};

use super::caps;
use crate::fix::code::{Code, Span};
use crate::fix::edit::{Edit, Patch};
use crate::judge::{Kind, Syntax, regex};
use crate::problem::Problem;
use crate::text::say;

/// Each cap is also raised alone, in case another large constant is not one.
const MOST_CAPS_ALONE: usize = 4;

pub fn edits(code: &Code, problem: &Problem) -> Vec<Edit> {
    let (_, farthest) = problem.extremes();
    let wide = Edit::all(1, &widened(code)).because(&say!(
        "An answer can reach {farthest}, and a sum along the way more, so these need 64 bits.",
        "答案最大可达 {farthest}，中间结果还可能更大，所以这些地方要用 64 位整数。"
    ));
    let caps = caps::raised(code, problem);
    let mut edits = vec![Edit::all(0, caps.iter().chain([&wide])), wide.clone()];
    edits.extend(caps.iter().take(MOST_CAPS_ALONE).map(|cap| Edit::all(1, [cap, &wide])));
    edits.extend(caps);
    edits.iter_mut().for_each(|edit| edit.is_for_size = true);
    // A narrow format misreads even a small negative number.
    let why = say!(
        "A long long takes %lld. %d has only 32 bits, and %I64d works only on Windows judges.",
        "long long 要用 %lld。%d 只有 32 位，%I64d 只能用于 Windows 评测机。"
    );
    let formats: Vec<Edit> =
        formats(code).into_iter().map(|(patch, _)| Edit::new(0, [patch]).because(&why)).collect();
    let has_long_long = code.text.contains("long long") || code.text.contains("int64");
    // Of two edits that give the same text, the first is kept. That must not be one for size, which
    // is not tried while small cases fail.
    let narrow = [Edit::all(0, &formats)].into_iter().chain(formats).filter(|_| has_long_long);
    narrow.chain(edits).collect()
}

/// A part for each line. The formats share one with the variables that they read or print, since a
/// program in which those disagree may pass by luck.
fn widened(code: &Code) -> Vec<Edit> {
    let formats = formats(code);
    let arguments = formats.iter().flat_map(|(_, call)| call.clone());
    let arguments = arguments.filter(|&index| code.is_name(index) && code.before(index) != "[");
    let formatted: HashSet<&str> = arguments.map(|index| code.at(index)).collect();
    let mut by_line =
        BTreeMap::from([(None, formats.into_iter().map(|(patch, _)| patch).collect::<Vec<_>>())]);
    for (index, wider) in code.indices().filter_map(|index| Some((index, wider(code, index)?))) {
        let rest = code.outermost(index + 1..code.tokens.len());
        let mut declared = rest.take_while(|&i| ![";", "{", ")", "int"].contains(&code.at(i)));
        let is_formatted = code.kind(index) == Some(Kind::Word)
            && declared.any(|i| {
                formatted.contains(code.at(i)) && (code.before(i) == "," || i <= index + 2)
            });
        let line = code.text[..code.tokens[index].bytes.start].matches('\n').count();
        by_line
            .entry((!is_formatted).then_some(line))
            .or_default()
            .push(code.replace(index, wider));
    }
    by_line
        .into_values()
        .filter(|patches| !patches.is_empty())
        .map(|patches| Edit::new(1, patches))
        .collect()
}

fn wider(code: &Code, index: usize) -> Option<String> {
    let (before, token, after) = (code.before(index), code.at(index), code.at(index + 1));
    let is_spelt_out = ["long", "short", "unsigned", "define"].contains(&before)
        || ["long", "int", "double"].contains(&after);
    let is_extreme = |open: &usize| {
        ["min", "max"].contains(&code.before(*open))
            && code.outermost(code.inside(*open)).any(|i| i == index)
    };
    let is_argument = ["(", ","].contains(&before) && [")", ","].contains(&after);
    // `1 << 30` is left to the edit that raises caps.
    let is_shifted = after == "<<" && before != "<<" && code.kind(index + 2) != Some(Kind::Number);
    let is_plain_number = token.bytes().all(|byte| byte.is_ascii_digit());
    let wider = match (code.syntax, token) {
        (Syntax::Python, _) => return None,
        // A loop's counter is small, and Java wants an index narrow.
        (_, "int") if code.at(index.wrapping_sub(2)) == "for" && code.at(index + 2) == "=" => {
            return None;
        }
        (Syntax::C | Syntax::Cpp, "int" | "long" | "float") if after != "main" && !is_spelt_out => {
            return (!is_signature_fixed(code, index)).then(|| long_long(code).to_owned());
        }
        (Syntax::Java, "int") => "long",
        (Syntax::Java, "Integer") => "Long",
        (Syntax::Java, "nextInt") => "nextLong",
        (Syntax::Java, "hasNextInt") => "hasNextLong",
        (Syntax::Java, "parseInt") => "parseLong",
        (Syntax::Pascal, _) if ["longint", "integer"].contains(&&*token.to_lowercase()) => "int64",
        (Syntax::Rust, "i32" | "u32") => "i64",
        (Syntax::C, "abs") => "llabs",
        // `1 << i` is narrow whatever `i` is, and `min` wants both of its arguments alike.
        _ if is_plain_number
            && (is_shifted
                || is_argument
                    && code.indices().any(|open| code.at(open) == "(" && is_extreme(&open))) =>
        {
            return Some(format!("{token}{}", caps::wide_suffix(code)))
                .filter(|wide| wide != token);
        }
        _ => return None,
    };
    Some(wider.to_owned())
}

/// The type is `int` already by a macro, or must stay so: `argc`, or the result of a comparator.
fn is_signature_fixed(code: &Code, index: usize) -> bool {
    let is_redefined = code.indices().any(|i| code.before(i) == "define" && code.at(i) == "int");
    let is_comparator = code.at(index + 2) == "("
        && code.has(&code.inside(index + 2), &["void"])
        && code.inside(index + 2).len() > 1;
    is_redefined || is_comparator || code.at(index + 1) == "argc"
}

/// The student's own short name for it, if they have one.
fn long_long<'a>(code: &Code<'a>) -> &'a str {
    let is_long_long = |index: usize| code.at(index) == "long" && code.at(index + 1) == "long";
    let name = |index: usize| match code.at(index) {
        "typedef" if is_long_long(index + 1) && code.at(index + 4) == ";" => {
            Some(code.at(index + 3))
        }
        "define" if is_long_long(index + 2) => Some(code.at(index + 1)),
        _ => None,
    };
    let before_first_int = code.indices().take_while(|&index| code.at(index) != "int");
    before_first_int.filter_map(name).next().unwrap_or("long long")
}

/// Each narrow format of `scanf` or `printf` made `%lld`, with the call's arguments.
fn formats(code: &Code) -> Vec<(Patch, Span)> {
    let narrow = regex(r"%(I64|l)?[diu]");
    let calls = code.calls(&["scanf", "printf", "sscanf", "fscanf", "fprintf"]).into_iter();
    let widened = |(_, arguments): (usize, Span)| {
        let format = arguments.clone().find(|&index| code.kind(index) == Some(Kind::Quoted))?;
        let has_variable = (format..arguments.end).any(|index| code.is_name(index));
        let text = narrow.replace_all(code.at(format), "%lld");
        (has_variable && text != code.at(format)).then(|| (code.replace(format, text), arguments))
    };
    calls.filter(|_| code.is_c_or_cpp()).filter_map(widened).collect()
}
