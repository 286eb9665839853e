//! An operator or a word for one of its kin: `<` for `<=`, `min` for `max`.

use crate::fix::code::{Code, Span};
use crate::fix::edit::Edit;
use crate::judge::Syntax;

/// The likeliest come first.
fn kin(token: &str, syntax: Syntax, is_tested: bool) -> &'static [&'static str] {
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
        ("=", _) if is_tested => &["=="],
        ("=", _) => &["+=", "-="],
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
    let results = code
        .statements
        .iter()
        .map(|own| own.span.clone())
        .filter(|own| code.at(own.start) == "return");
    let tests: Vec<Span> = code.conditions().chain(results).collect();
    let mut edits = Vec::new();
    for index in code.indices() {
        let token = code.at(index);
        let replaced = |cost, other: &str| Edit::new(cost, [code.replace(index, other)]);
        // A loop has no `else`, and an `if` no `break`.
        let is_tied =
            |words: &[&str]| code.statement_at(index).is_some_and(|own| code.has(&own.span, words));
        let must_stay = (token == "if" && is_tied(&["else"]))
            || (token == "while" && is_tied(&["break", "continue"]));
        // This leaves out signs, pointers, templates and the `=` of a declaration.
        if index > 0
            && code.ends_operand(index - 1)
            && !(token == "=" && code.is_declared(index - 1))
        {
            let others = kin(token, code.syntax, tests.iter().any(|test| test.contains(&index)));
            edits.extend(others.iter().zip(1..).map(|(other, cost)| replaced(cost, other)));
        }
        for [one, other] in OPPOSITES.into_iter().filter(|pair| pair.contains(&token) && !must_stay)
        {
            let opposite = if token == one { other } else { one };
            edits.push(replaced(2, opposite));
            // Whoever joined three clauses wrongly did so twice.
            let later = code
                .outermost(index..code.past_line(index))
                .take_while(|&i| ![";", ")", ":"].contains(&code.at(i)));
            let chain = later.filter(|&i| code.at(i) == token);
            if ["&&", "and"].contains(&one) {
                edits.push(Edit::new(1, chain.map(|i| code.replace(i, opposite))));
            }
        }
    }
    edits
}
