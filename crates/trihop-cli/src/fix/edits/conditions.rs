//! A condition that is the wrong way round, or has a clause too few or too many.

use crate::fix::code::{Code, Names, Span};
use crate::fix::edit::{Edit, Patch};
use crate::judge::{Kind, Syntax};
use crate::text::say;

const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

pub fn edits(code: &Code, names: &Names) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (left, right) in code.equations() {
        edits.extend(completed(code, names, &left, &right));
    }
    for index in code.indices().filter(|&index| ["!", "not"].contains(&code.at(index))) {
        let next = code.tokens.get(index + 1).map_or(code.text.len(), |next| next.bytes.start);
        edits.push(Edit::new(2, [Patch::new(code.tokens[index].bytes.start..next, "")]));
    }
    for condition in code.conditions() {
        if code.operand_from(condition.start).is_some_and(|operand| operand == condition) {
            edits.push(Edit::new(
                2,
                code.wrap(&condition, if code.is_python() { "not " } else { "!" }, ""),
            ));
        }
        if code.at(condition.start) == "scanf" {
            edits.push(
                Edit::new(1, code.wrap(&condition, "", &(code.spaced("!=") + "EOF"))).because(
                    &say!(
                        "At the end of input scanf returns EOF, which is -1 and so counts as true.",
                        "读到文件结束时 scanf 返回 EOF，也就是 -1，仍然算“真”。"
                    ),
                ),
            );
        }
        for pair in code.split(condition.clone(), &CONNECTIVES).windows(2) {
            let [left, right] = [&pair[0], &pair[1]].map(|clause| code.bytes(clause));
            edits.extend(
                [left.start..right.start, left.end..right.end]
                    .map(|b| Edit::new(4, [Patch::new(b, "")])),
            );
        }
        // A missing clause such as `&& k > 0`, which stops a climb when its jumps are used up.
        for name in names.numbers_at(condition.start) {
            let clauses = [(true, ">"), (false, "==")];
            let clause =
                |(is_and, test)| format!("{}{name}{}0", joint(code, is_and), code.spaced(test));
            edits
                .extend(clauses.map(|kind| Edit::new(7, code.wrap(&condition, "", &clause(kind)))));
        }
    }
    edits
}

/// A comparison of one piece, such as `p.x == q.x` or `p[1] != q[1]`, extended to the others.
fn completed(code: &Code, names: &Names, left: &Span, right: &Span) -> Vec<Edit> {
    let (whole, test) = (left.start..right.end, code.at(left.end));
    let clause = |[one, other]: [String; 2]| {
        format!("{}{one}{}{other}", joint(code, test == "=="), code.spaced(test))
    };
    let why = say!(
        "Two positions are the same only if all their pieces are.",
        "三颗棋子都相同，两个局面才相同。"
    );
    let added =
        |cost, clauses: String| Edit::new(cost, code.wrap(&whole, "", &clauses)).because(&why);
    let [Some((one, piece)), Some((other, _))] = [left, right].map(|side| last_piece(code, side))
    else {
        let pairs = names.pairs_at(left.start).into_iter().map(|pair| pair.map(str::to_owned));
        return pairs.map(|pair| Edit::new(7, code.wrap(&whole, "", &clause(pair)))).collect();
    };
    let sets: Vec<Vec<String>> = match piece.starts_with('.') {
        true => vec![names.pieces()],
        false => {
            [0..3, 1..4].map(|indices| indices.map(|index| format!("[{index}]")).collect()).into()
        }
    };
    let condition = code.conditions().find(|condition| condition.contains(&left.start));
    let rest = || code.statement_at(left.start).map_or(whole.clone(), |own| own.span.clone());
    let compared = code.slice(&condition.unwrap_or_else(rest));
    let mut edits = Vec::new();
    if matches!(code.syntax, Syntax::Python | Syntax::Cpp) {
        let as_wholes = [one, other].join(&code.spaced(test));
        edits.push(Edit::new(2, [Patch::new(code.bytes(&whole), as_wholes)]).because(&why));
    }
    for set in sets.iter().filter(|set| one != other && set.iter().any(|own| own == piece)) {
        let missing = set.iter().filter(|piece| !compared.contains(&format!("{one}{piece}")));
        let clauses: Vec<String> =
            missing.map(|piece| clause([one, other].map(|of| format!("{of}{piece}")))).collect();
        edits.push(added(3, clauses.concat()));
        edits.extend(clauses.into_iter().map(|clause| added(4, clause)));
    }
    edits
}

/// `p.x` as `p` and `.x`, or `p[1]` as `p` and `[1]`.
fn last_piece<'a>(code: &Code<'a>, operand: &Span) -> Option<(&'a str, &'a str)> {
    let last = operand.end - 1;
    let is_index = code.at(last) == "]" && code.kind(last - 1) == Some(Kind::Number);
    let length = if code.is_member(last) { 2 } else { is_index.then_some(3)? };
    let cut = operand.end.checked_sub(length).filter(|&cut| cut > operand.start)?;
    Some((code.slice(&(operand.start..cut)), code.slice(&(cut..operand.end))))
}

fn joint(code: &Code, is_and: bool) -> String {
    match code.is_python() {
        true => if is_and { " and " } else { " or " }.to_owned(),
        false => code.spaced(if is_and { "&&" } else { "||" }),
    }
}
