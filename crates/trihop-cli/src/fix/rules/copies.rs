//! What is missing or wrong is often like something nearby: the same again, or with other names in it.

use std::collections::{BTreeMap, BTreeSet};

use super::{Edits, MOST_TWINS, OUTLINED, Site};
use crate::cases::Step;
use crate::code::{Code, Form, Kind, Patch, Slot, Span, Statement, Token, applied};

rules! {
    repeat_in_loop: 3, OUTLINED, for &[Step::Meeting], "l=p;while(t){f(l);}" => "l=p;while(t){l=p; f(l);}",
        "Do this again on every turn of the loop.", "每次循环都要重新做这一步。";
    mirror: 4, OUTLINED, for &[Step::Unsorted], "f(p);f(q);g(p);" => "f(p);f(q);g(q); g(p);",
        "A statement is missing here. It is like the one beside it.", "这里少了一条语句，和旁边那条很像。";
    as_in_other_branch: 3, OUTLINED, "if(p){f();g();}else{h();}" => "if(p){f();g();}else{f(); h();}",
        "Do this here too, as in the other branch.", "另一个分支有这一步，这里也要有。";
    mirrored_value: 4, OUTLINED, "f(p);f(q);if(l)t=1;else t=(p-1)/q;" => "f(p);f(q);if(l)t=(q-1)/p;else t=(p-1)/q;",
        "Work this out as it is done nearby, with the two sides exchanged.", "照着旁边那条赋值来算，把两边对调。";
    copy_back: 5, OUTLINED, for &[Step::Meeting], "l=p;if(f(l)){g();}" => "l=p;if(f(l)){p=l; g();}",
        "Copy this back.", "在这里把它复制回去。";
    repeat: 6, OUTLINED, "f();g();h();" => "f();g();f(); h();",
        "Do this again here.", "在这里再做一次这一步。";
}

/// A longer statement is not copied.
const MOST_TOKENS_COPIED: usize = 60;

fn is_copied(code: &Code, statement: &Statement) -> bool {
    let never = ["else", "elif", "return", "import", "global", "break", "continue"];
    statement.span.len() <= MOST_TOKENS_COPIED
        && !code.declares(statement)
        && !never.contains(&code.first_word(statement))
}

/// At each slot, the statements of its function that suit it, and whose names are in sight there.
fn repeated(Site { code, names, .. }: &Site, suits: impl Fn(Slot, &Statement) -> bool) -> Edits {
    code.at_each_slot(|slot| {
        let function = code.function_at(slot.neighbour.span.start);
        let near = code.actions().filter(|own| function.contains(&own.span.start));
        let copied = near.filter(|own| suits(slot, own) && is_copied(code, own));
        let in_sight = copied.filter(|own| names.can_stand_at(&own.span, slot.index()));
        in_sight.map(|own| code.unindented(own)).collect()
    })
}

/// A statement from before a loop, at the start of the loop's body. If it declares a variable, it
/// is the first value that is given again.
fn repeat_in_loop(site @ Site { code, .. }: &Site) -> Edits {
    let loop_begun_by = |Slot { neighbour, is_after }: Slot| {
        let body = code.parent(neighbour).filter(|_| !is_after)?;
        let is_first = code.first_child(body)?.span == neighbour.span;
        code.parent(body).filter(|own| is_first && code.is_loop(own))
    };
    let precedes = |slot: Slot, own: &Statement| {
        loop_begun_by(slot).is_some_and(|it| own.span.end <= it.span.start)
    };
    let from_name = |Statement { span, .. }: &Statement| {
        let name = span.clone().find(|&index| code.at(index + 1) == "=")?;
        let text = code.slice(&(name..span.end));
        // Java has no comma between statements.
        let is_list = code.split(name..span.end, &[","]).len() > 1;
        (!is_list || code.is_c_or_cpp()).then(|| text.to_owned())
    };
    let first_values = code.at_each_slot(|slot| {
        let function = code.function_at(slot.index());
        let near = code.declarations().filter(|own| function.contains(&own.span.start));
        near.filter(|own| precedes(slot, own)).filter_map(from_name).collect()
    });
    [repeated(site, |slot, own| precedes(slot, own) && !code.is_unbraced_body(own)), first_values]
        .concat()
}

fn as_in_other_branch(site @ Site { code, .. }: &Site) -> Edits {
    let branch = |own: &Statement| {
        let body = code.parent(own)?;
        let heading = code.first_word(code.parent(body)?);
        ["if", "elif", "else"].contains(&heading).then_some(&body.span)
    };
    // Between two branches there is at most the heading of the second.
    let follows = |first: &Span, second: &Span| {
        let next = || code.each(Form::Block).find(|own| own.span.start > first.end);
        ["else", "elif"].contains(&code.at(first.end))
            && next().is_some_and(|it| it.span == *second)
            && !code.has(&(first.end..second.start), &[";"])
    };
    repeated(site, |slot, own| {
        let both = branch(slot.neighbour).zip(branch(own));
        both.is_some_and(|(here, there)| follows(here, there) || follows(there, here))
    })
}

fn mirror(site @ Site { code, .. }: &Site) -> Edits {
    code.at_each_slot(|Slot { neighbour, is_after }| {
        let parts = Some(code.comma_parts(neighbour)).filter(|parts| parts.len() > 1);
        let spans = parts.unwrap_or(vec![neighbour.span.clone()]);
        let originals = spans.iter().filter(|_| !is_after && is_copied(code, neighbour));
        let images = |span| {
            renamings(site, span).into_iter().map(move |renaming| renamed(code, span, &[renaming]))
        };
        originals.flat_map(images).filter(|text| !text.contains('\n')).collect()
    })
}

/// The two branches of a climb are mirror images, so either can be written from the other.
fn mirrored_value(Site { code, names, .. }: &Site) -> Edits {
    let (all, mut edits) = (Vec::from_iter(code.assignments()), Vec::new());
    for (name, value) in &all {
        let is_twin = |(other, _): &&(usize, Span)| {
            other != name
                && code.at(*other) == code.at(*name)
                && code.function_at(*name).contains(other)
        };
        for (_, model) in all.iter().filter(is_twin).take(MOST_TWINS) {
            let mut sides = names.numbers_at(value.start);
            sides.retain(|name| code.has(model, &[name]));
            let pairs = (0..sides.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
            let pairs = pairs.map(|pair| pair.map(|at| sides[at]));
            let images = pairs.map(|[a, b]| renamed(code, model, &[[a, b], [b, a]]));
            let in_sight = images.filter(|_| names.can_stand_at(model, value.start));
            edits.extend(in_sight.map(|text| vec![Patch::new(code.bytes(value), text)]));
        }
    }
    edits
}

/// After `u = s, v = t` and a trial climb, `s = u, t = v` keeps what the climb reached.
fn copy_back(Site { code, names, .. }: &Site) -> Edits {
    let ending = if code.is_c_or_cpp() { "," } else { ";" }.to_owned() + code.space();
    let mut by_line = BTreeMap::<usize, Vec<String>>::new();
    for (name, value) in code.assignments().filter(|(name, _)| code.is_name(*name)) {
        // The value may be the copy after a climb, as in `u = up(s, k)`.
        let first = if code.at(value.start + 1) == "(" { value.start + 2 } else { value.start };
        let is_whole = first + 1 == value.end || code.at(first + 1) == ",";
        if is_whole && names.uses.contains(&first) && code.at(first) != code.at(name) {
            let text = [code.at(first), code.at(name)].join(&code.spaced("="));
            by_line
                .entry(code.line_start(name).max(code.function_at(name).start))
                .or_default()
                .push(text);
        }
    }
    code.at_each_slot(|slot| {
        let function = code.function_at(slot.neighbour.span.start);
        let visible = names.visible_at(slot.index());
        let is_in_sight = |text: &String| text.split('=').all(|it| visible.contains(it.trim()));
        let earlier = by_line.range(function.start..slot.index());
        let lines = earlier.map(|(_, copies)| copies).filter(|it| it.iter().all(is_in_sight));
        lines.map(|copies| copies.join(&ending)).collect()
    })
}

/// A statement or a one-line `if`, later in its function.
fn repeat(site @ Site { code, .. }: &Site) -> Edits {
    repeated(site, |slot, own| {
        own.span.end < slot.index()
            && !code.is_unbraced_body(own)
            && !code.slice(&own.span).contains('\n')
    })
}

/// Each name or index of a span, with a similar one that could take its place.
pub fn renamings<'a>(Site { code, names, .. }: &Site<'a>, span: &Span) -> BTreeSet<[&'a str; 2]> {
    let mut renamings = BTreeSet::new();
    for index in span.clone() {
        let word = code.at(index);
        if names.uses.binary_search(&index).is_ok() {
            let is_similar = |other: &&str| code.is_member(index) || names.are_similar(word, other);
            let similar = names.stand_ins(index).into_iter().filter(is_similar);
            renamings.extend(similar.map(|other| [word, other]));
        } else if code.kind(index) == Some(Kind::Number) && code.before(index) == "[" {
            renamings.extend(["0", "1", "2", "3"].map(|other| [word, other]));
        }
    }
    renamings.retain(|[old, new]| old != new);
    renamings
}

/// The text of a span, with the second word of each pair in place of the first.
pub fn renamed(code: &Code, span: &Span, renamings: &[[&str; 2]]) -> String {
    let offset = code.bytes(span).start;
    let patch = |token: &Token| {
        let [_, new] = renamings.iter().find(|[old, _]| *old == token.text)?;
        Some(Patch::new(token.bytes.start - offset..token.bytes.end - offset, *new))
    };
    let patches = Vec::from_iter(code.tokens[span.clone()].iter().filter_map(patch));
    applied(code.slice(span), &patches).expect("tokens do not overlap")
}
