//! A statement that is missing: a reset, a way out, a swap, a sort, a reversal or an update.

use std::collections::BTreeSet;

use super::copies::{copies, images};
use crate::fix::code::{Code, Form, Names, Slot, Span, Statement};
use crate::fix::edit::Edit;
use crate::judge::Syntax;
use crate::text::say;

pub const LONG_SHOT: usize = 8;

const APPENDERS: &[&str] = &["push_back", "emplace_back", "pb", "append", "add"];
const READERS: &[&str] = &["cin", "scanf", "read", "input", "readline", "nextLong", "nextInt"];

/// A statement's cost, its text, and why it may be needed.
pub type Insertion = (usize, String, Option<String>);

pub fn edits(code: &Code, names: &Names) -> Vec<Edit> {
    let mut edits = Vec::new();
    for slot in code.slots() {
        let families =
            [resets, ways_out, partings, swaps, sorts, reversals, updates, copies, images];
        for (cost, text, why) in families.iter().flat_map(|family| family(code, names, slot)) {
            let mut edit = Edit::new(cost, code.insert(slot, &text));
            edit.parts[0].why = why;
            edits.push(edit);
        }
    }
    edits
}

/// For each variable that is added to somewhere.
fn resets(code: &Code, names: &Names, slot: Slot) -> Vec<Insertion> {
    let is_added_to =
        |&&index: &&usize| ["+=", "++"].contains(&code.at(index + 1)) || code.before(index) == "++";
    let is_own =
        |&&index: &&usize| code.function_at(index) == code.function_at(slot.neighbour.span.start);
    let totals: BTreeSet<&str> =
        names.uses.iter().filter(is_added_to).map(|&index| code.at(index)).collect();
    let is_used_here =
        |name: &str| names.uses.iter().filter(is_own).any(|&index| code.at(index) == name);
    let reset = |name: &str| {
        let why = say!(
            "{name} still holds what was added to it before.",
            "{name} 里还留着之前累加的值。"
        );
        (if is_used_here(name) { 3 } else { 6 }, format!("{name}{}0", code.spaced("=")), Some(why))
    };
    names
        .numbers_at(slot.index())
        .into_iter()
        .filter(|name| totals.contains(name))
        .map(reset)
        .collect()
}

fn ways_out(code: &Code, names: &Names, slot: Slot) -> Vec<Insertion> {
    let own = &slot.neighbour.span;
    let is_in_loop = code.is_in_loop(own.start);
    let function = code.function_at(own.start);
    let returns = match code.syntax {
        Syntax::Python if function == code.indices() => "exit()",
        Syntax::Python => "return",
        _ if code.is_void(&function) => "return",
        _ => "return 0",
    };
    if slot.is_after {
        let exits = ["break", "continue"].into_iter().filter(|_| is_in_loop).chain([returns]);
        return exits.map(|exit| (4, exit.to_owned(), None)).collect();
    }
    // A climb that does not stop at the root, where the two gaps are equal.
    let is_near = |name: &str| code.has(&slot.neighbour.span, &[name]);
    let mut pairs = names.pairs_at(slot.index());
    pairs.retain(|pair| is_in_loop && pair.iter().all(|name| is_near(name)));
    let stop = |pair: [&str; 2]| (6, code.if_line(&pair.join(&code.spaced("==")), "break"), None);
    pairs.into_iter().map(stop).collect()
}

/// After the shorter of two runs has been counted, a stop if the other is longer.
fn partings(code: &Code, _: &Names, slot: Slot) -> Vec<Insertion> {
    let own = &slot.neighbour.span;
    let is_just_counted = |call: usize| {
        let counts = code.statement_at(call).map(|counts| &counts.span);
        code.is_in_loop(own.start) && counts.is_some_and(|counts| counts.end == slot.index())
    };
    let why = say!(
        "Two paths part after runs of different lengths, even if later runs are alike.",
        "两段连跳的长度不同，两条路径就在这里分开了，即使后面的段相同。"
    );
    let stop = |(call, arguments): (usize, Span)| {
        let runs = code.split(arguments, &[","]);
        let runs: Vec<&str> = runs.iter().map(|run| code.slice(run)).collect();
        let text = code.if_line(&runs.join(&code.spaced("!=")), "break");
        (runs.len() == 2 && is_just_counted(call)).then(|| (3, text, Some(why.clone())))
    };
    code.calls(&["min"]).into_iter().filter_map(stop).collect()
}

/// Beside another swap, or under a condition. Or a whole `if` that makes the deeper one the first.
fn swaps(code: &Code, names: &Names, slot: Slot) -> Vec<Insertion> {
    let swap = |[one, other]: [&str; 2]| match code.is_python() {
        true => format!("{one}, {other} = {other}, {one}"),
        false => format!("{}({one}{}{other})", code.library("swap"), code.comma()),
    };
    let neighbour = slot.neighbour;
    let pairs = names.pairs_at(slot.index());
    let is_beside_swap = neighbour.form == Form::Simple
        && (code.slice(&neighbour.span).contains("swap")
            || (code.is_python() && code.has(&neighbour.span, &[","])));
    let mut swaps: Vec<Insertion> =
        pairs.iter().filter(|_| is_beside_swap).map(|&pair| (3, swap(pair), None)).collect();
    let is_subtracted = |[one, other]: [&str; 2]| {
        neighbour
            .span
            .clone()
            .any(|i| [code.before(i), code.at(i), code.at(i + 1)] == [one, "-", other])
    };
    let depths = pairs.iter().flat_map(|&[one, other]| [[one, other], [other, one]]);
    for depths in depths
        .filter(|&pair| !slot.is_after && neighbour.form == Form::Simple && is_subtracted(pair))
    {
        let both =
            |ends| [swap(depths), swap(ends)].join(if code.is_python() { "; " } else { ", " });
        let test = depths.join(&code.spaced("<"));
        swaps.extend(pairs.iter().map(|&ends| (6, code.if_line(&test, &both(ends)), None)));
    }
    swaps
}

fn sorts(code: &Code, names: &Names, slot: Slot) -> Vec<Insertion> {
    let (sort, comma) = (code.library("sort"), code.comma());
    let forms = |name: &str| match code.syntax {
        Syntax::Python => vec![format!("{name}.sort()")],
        Syntax::Java => vec![format!("java.util.Arrays.sort({name})")],
        Syntax::Cpp => vec![
            format!("{sort}({name}{comma}{name}+3)"),
            format!("{sort}({name}+1{comma}{name}+4)"),
        ],
        _ => Vec::new(),
    };
    // The place is just after the name is first used, or after any input is read.
    let previous = code.statements.iter().find(|earlier| earlier.span.end == slot.index());
    let is_fresh = |name: &&str| {
        let first_use =
            names.uses.iter().find(|&&index| code.at(index) == *name && !code.is_declared(index));
        previous.is_some_and(|earlier| {
            first_use.is_some_and(|index| earlier.span.contains(index))
                || code.has(&earlier.span, READERS)
        })
    };
    let is_table =
        |name: &str| code.indices().any(|i| code.at(i) == name && code.at(code.past(i + 1)) == "[");
    let arrays = names.visible_at(slot.index()).into_iter().filter(is_fresh);
    let arrays =
        arrays.filter(|name| (names.shape(name)[0] && !is_table(name)) || code.is_python());
    let why = say!("The pieces of a position may come in any order.", "输入的三颗棋子不一定有序。");
    arrays.flat_map(forms).map(|text| (3, text, Some(why.clone()))).collect()
}

/// After a loop that appends to a list.
fn reversals(code: &Code, _: &Names, slot: Slot) -> Vec<Insertion> {
    let is_just_over = |s: &&Statement| code.is_loop(s) && s.span.end == slot.index();
    let Some(filler) = code.statements.iter().find(is_just_over) else { return Vec::new() };
    let why = say!(
        "A climb lists the runs from the position up, but two paths agree from the root down.",
        "往上跳记下的段是从下到上排的，而两条路径要从根开始往下比较。"
    );
    let reversal = |list: Span| {
        let appender = list.clone().find(|&index| APPENDERS.contains(&code.at(index)))?;
        let list = code.slice(&Some(list.start..appender - 1).filter(|list| !list.is_empty())?);
        let text = match code.syntax {
            Syntax::Python => format!("{list}.reverse()"),
            Syntax::Java => format!("java.util.Collections.reverse({list})"),
            _ => format!("{}({list}.begin(){}{list}.end())", code.library("reverse"), code.comma()),
        };
        Some((3, text, Some(why.clone())))
    };
    filler.span.clone().filter_map(|start| code.operand_from(start)).filter_map(reversal).collect()
}

/// At the end of a body: `left -= jumps`, `depth += jumps` or `answer = middle`.
fn updates(code: &Code, names: &Names, slot: Slot) -> Vec<Insertion> {
    let body =
        slot.neighbour.parent.filter(|_| slot.is_after).map(|body| &code.statements[body].span);
    let numbers = names.numbers_at(slot.index());
    let mut updates = Vec::new();
    for value in numbers.iter().filter(|name| body.is_some_and(|body| code.has(body, &[name]))) {
        for target in numbers.iter().filter(|target| *target != value) {
            updates.extend(
                ["-=", "+=", "="]
                    .map(|sign| (LONG_SHOT, [*target, value].join(&code.spaced(sign)), None)),
            );
        }
    }
    updates
}
