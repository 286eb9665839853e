//! A value mistaken for a reference to it, or the other way round.

use crate::fix::code::{Code, Form, Names, Span, Statement};
use crate::fix::edit::{Edit, Patch};
use crate::judge::Syntax;
use crate::text::say;

pub fn edits(code: &Code, names: &Names) -> Vec<Edit> {
    [results_kept(code), copied(code, names), sizes(code), compared_by_content(code)].concat()
}

/// `up(p, k)` changes a copy, where `p = up(p, k)` was meant.
fn results_kept(code: &Code) -> Vec<Edit> {
    let is_returned = |name: &str| {
        let is_named = |own: &&Statement| own.form == Form::Function && code.name_of(own) == name;
        let mut functions = code.statements.iter().filter(is_named);
        functions.any(|own| code.has(&own.span, &["return"]) && !code.is_void(&own.span))
    };
    let kept = |statement: &Statement| {
        let call = statement.span.start;
        let is_bare = statement.form == Form::Simple
            && code.at(call + 1) == "("
            && is_returned(code.at(call));
        let first = code.operand_from(call + 2).filter(|_| is_bare)?;
        let text = code.slice(&first).to_owned() + &code.spaced("=");
        Some(Edit::new(3, code.wrap(&statement.span, &text, "")))
    };
    code.statements.iter().filter_map(kept).collect()
}

/// In Python and Java, `p = q` gives one list a second name.
fn copied(code: &Code, names: &Names) -> Vec<Edit> {
    let copy = match code.syntax {
        Syntax::Python => "[:]",
        Syntax::Java => ".clone()",
        _ => return Vec::new(),
    };
    let why = say!(
        "Without a copy, the two names share their pieces, and a jump moves both.",
        "不复制的话，两个名字指向同一组棋子，跳一次就把两个都改了。"
    );
    let is_shared = |value: &Span| {
        let is_list = |index: usize| names.shape(code.at(index))[0];
        let is_passed = ["(", ","].contains(&code.before(value.start)) && is_list(value.start);
        let is_assigned = code.before(value.start) == "=" && is_list(value.start.wrapping_sub(2));
        value.len() == 1 && (is_passed || is_assigned)
    };
    let edit = |value: Span| Edit::new(3, code.wrap(&value, "", copy)).because(&why);
    code.values().filter(is_shared).map(edit).collect()
}

/// These functions count bytes, not pieces, and the `sizeof` of a parameter is that of a pointer.
fn sizes(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (_, arguments) in code.calls(&["memcmp", "memcpy", "memmove", "memset"]) {
        if let [first, _, count] = &code.split(arguments, &[","])[..] {
            let size =
                |pieces| format!("{pieces}{}sizeof({}[0])", code.spaced("*"), code.slice(first));
            edits.extend(
                [3, 4].map(|pieces| Edit::new(2, [Patch::new(code.bytes(count), size(pieces))])),
            );
        }
    }
    edits
}

/// Java compares arrays by reference, even with `equals`. To Python, no list equals a tuple.
fn compared_by_content(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (left, right) in code.equations() {
        let [one, other] = [&left, &right].map(|side| code.slice(side));
        let test = code.at(left.end);
        let (cost, text) = match code.syntax {
            Syntax::Java if test == "==" => (3, format!("java.util.Arrays.equals({one}, {other})")),
            Syntax::Java => (3, format!("!java.util.Arrays.equals({one}, {other})")),
            Syntax::Python => (4, format!("list({one}){}list({other})", code.spaced(test))),
            _ => continue,
        };
        edits.push(Edit::new(cost, [Patch::new(code.bytes(&(left.start..right.end)), text)]));
    }
    for (name, other) in code.calls(&["equals"]) {
        if name >= 2 && code.before(name) == "." {
            let text = format!("java.util.Arrays.equals({}, ", code.at(name - 2));
            edits.push(Edit::new(2, [Patch::new(code.bytes(&(name - 2..other.start)), text)]));
        }
    }
    edits
}
