//! A statement that is missing: a reset, a way out, a swap, a sort, or the image of one nearby.

use std::collections::BTreeSet;

use crate::fix::code::{Code, Form, Names, Slot, Statement};
use crate::fix::edit::{Edit, applied};
use crate::judge::{Kind, Syntax};
use crate::text::say;

/// A longer statement is not copied.
const MOST_TOKENS_COPIED: usize = 30;
const LONG_SHOT: usize = 8;

const READERS: &[&str] = &["cin", "scanf", "read", "input", "readline", "nextLong", "nextInt"];

/// A statement's cost, its text, and why it may be needed.
type Insertion = (usize, String, Option<String>);

pub fn edits(code: &Code, names: &Names) -> Vec<Edit> {
    let mut edits = Vec::new();
    for slot in code.slots() {
        let families = [resets, ways_out, swaps, sorts, updates, copies, images];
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
    let is_loop = |s: &&Statement| {
        s.form == Form::Compound && !["if", "elif", "else"].contains(&code.at(s.span.start))
    };
    let is_in_loop = code
        .statements
        .iter()
        .filter(is_loop)
        .any(|s| s.span.start < own.start && own.end <= s.span.end);
    let function = code.function_at(own.start);
    let returns = match code.syntax {
        Syntax::Python if function == code.indices() => "exit()",
        Syntax::Python => "return",
        _ if code.at(function.start.wrapping_sub(2)) == "void" => "return",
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

/// Beside another swap, or under a condition. Or a whole `if` that makes the deeper one the first.
fn swaps(code: &Code, names: &Names, slot: Slot) -> Vec<Insertion> {
    let swap = |[one, other]: [&str; 2]| match code.is_python() {
        true => format!("{one}, {other} = {other}, {one}"),
        false => format!("{}({one}{}{other})", code.library("swap"), code.spaced(",").trim_start()),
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
    let (sort, comma) = (code.library("sort"), code.spaced(",").trim_start().to_owned());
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

/// A statement that the function has elsewhere, such as in the other branch.
fn copies(code: &Code, names: &Names, slot: Slot) -> Vec<Insertion> {
    let (function, visible) =
        (code.function_at(slot.neighbour.span.start), names.visible_at(slot.index()));
    let is_in_sight = |statement: &Statement| {
        let mut used =
            names.uses.iter().filter(|&&i| statement.span.contains(&i) && !code.is_member(i));
        used.all(|&index| visible.contains(code.at(index)))
    };
    let originals = code
        .statements
        .iter()
        .filter(|s| is_copied(code, s) && code.function_at(s.span.start) == function);
    let cost = if slot.is_after { 5 } else { 7 };
    originals
        .filter(|s| is_in_sight(s))
        .map(|original| (cost, code.unindented(original), None))
        .collect()
}

/// A statement again, with a name or an index in it exchanged for its kin, or with two of them. It
/// goes before its original, or at the end of the same block.
fn images(code: &Code, names: &Names, slot: Slot) -> Vec<Insertion> {
    if !slot.is_after {
        return images_of(code, names, slot.neighbour);
    }
    let siblings = slot.neighbour.parent.into_iter().flat_map(|block| code.children(block));
    let all = siblings.flat_map(|original| images_of(code, names, original));
    all.map(|(cost, text, why)| (cost + 2, text, why))
        .filter(|(cost, ..)| *cost <= LONG_SHOT)
        .collect()
}

/// From `x += t * d`: `y += t * d`, `x += t * e` and, as a long shot, `y += t * e`.
fn images_of(code: &Code, names: &Names, original: &Statement) -> Vec<Insertion> {
    if !is_copied(code, original) {
        return Vec::new();
    }
    let mut images = Vec::new();
    let phrases = code.phrases(original);
    for span in if phrases.len() > 1 { phrases } else { vec![original.span.clone()] } {
        let mut changes = BTreeSet::new();
        for index in span.clone() {
            let word = code.at(index);
            if names.uses.contains(&index) {
                let kin = names
                    .stand_ins(index)
                    .into_iter()
                    .filter(|other| code.is_member(index) || names.are_kin(word, other));
                changes.extend(kin.map(|other| (word, other)));
            } else if code.kind(index) == Some(Kind::Number) && code.before(index) == "[" {
                changes.extend(["0", "1", "2", "3"].map(|other| (word, other)));
            }
        }
        let image = |chosen: &[&(&str, &str)]| {
            let other =
                |index| Some(code.replace(index, chosen.iter().find(|c| c.0 == code.at(index))?.1));
            let whole = applied(code.text, &Edit::new(0, span.clone().filter_map(other)).parts)?;
            let (bytes, tail) = (code.bytes(&span), code.text.len() - code.bytes(&span).end);
            Some(whole[bytes.start..whole.len() - tail].to_owned())
                .filter(|text| !text.contains('\n'))
        };
        // Three pieces in three variables: the other position's three stand together somewhere.
        let own: Vec<&str> =
            span.clone().filter(|i| names.uses.contains(i)).map(|i| code.at(i)).collect();
        for others in names.uses.windows(3).filter(|_| own.len() == 3) {
            let chosen: Vec<_> =
                own.iter().zip(others).map(|(&word, &i)| (word, code.at(i))).collect();
            if chosen.iter().all(|change| changes.contains(change) && !own.contains(&change.1)) {
                images.extend(image(&Vec::from_iter(&chosen)).map(|text| (5, text, None)));
            }
        }
        for one in &changes {
            images.extend(image(&[one]).map(|text| (4, text, None)));
            let later = changes.iter().filter(|other| one.0 < other.0);
            images.extend(
                later.filter_map(|other| image(&[one, other])).map(|text| (LONG_SHOT, text, None)),
            );
        }
    }
    images
}

fn is_copied(code: &Code, statement: &Statement) -> bool {
    matches!(statement.form, Form::Simple | Form::Compound)
        && statement.span.len() <= MOST_TOKENS_COPIED
        && !code.declares(statement)
        && !["else", "elif", "return", "import", "global"].contains(&code.at(statement.span.start))
}
