//! An operator or a word for one of its kin: `<` for `<=`, `min` for `max`.

use crate::fix::code::Code;
use crate::fix::edit::Edit;
use crate::judge::Syntax;

/// The likeliest come first.
fn kin(token: &str, syntax: Syntax) -> &'static [&'static str] {
    match (token, syntax) {
        ("=", Syntax::Pascal) => &["<>", "<=", ">="],
        ("<>", _) => &["=", "<", ">"],
        ("/", Syntax::Python) => &["//", "%"],
        ("/", Syntax::Pascal) => &[" div "],
        ("<", _) => &["<=", ">", ">="],
        ("<=", _) => &["<", ">=", ">"],
        (">", _) => &[">=", "<", "<="],
        (">=", _) => &[">", "<=", "<"],
        ("==", _) => &["!=", "<=", ">="],
        ("!=", _) => &["==", "<", ">"],
        ("=", _) => &["+=", "==", "-="],
        ("+=", _) => &["-=", "="],
        ("-=", _) => &["+=", "="],
        ("+", _) => &["-"],
        ("-", _) => &["+"],
        ("*", _) => &["+"],
        ("/" | "//", _) => &["%"],
        ("%", Syntax::Python) => &["//"],
        ("%", _) => &["/"],
        _ => &[],
    }
}

#[rustfmt::skip]
const OPPOSITES: [[&str; 2]; 12] = [
    ["&&", "||"], ["and", "or"], ["++", "--"], ["inc", "dec"], ["min", "max"], ["if", "while"],
    ["break", "continue"], ["true", "false"], ["True", "False"], ["div", "mod"], ["all", "any"],
    ["ceil", "floor"],
];

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for index in code.indices() {
        let token = code.at(index);
        let replaced = |cost, other: &str| Edit::new(cost, [code.replace(index, other)]);
        // This leaves out signs, pointers, templates and the `=` of a declaration.
        if index > 0
            && code.ends_operand(index - 1)
            && !(token == "=" && code.is_declared(index - 1))
        {
            edits.extend(
                kin(token, code.syntax).iter().zip(1..).map(|(other, cost)| replaced(cost, other)),
            );
        }
        for [one, other] in OPPOSITES.into_iter().filter(|pair| pair.contains(&token)) {
            edits.push(replaced(2, if token == one { other } else { one }));
        }
    }
    edits
}
