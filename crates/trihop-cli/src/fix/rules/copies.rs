//! A missing statement that is like one nearby: the same again, or with other names in it.

use std::collections::BTreeSet;

use super::{Edits, OUTLINED, Site};
use crate::cases::Step;
use crate::code::{Code, Form, Slot, Span, Statement};
use crate::code::{Kind, Patch, applied};

rules! {
    repeat_in_loop: 3, OUTLINED, for &[Step::Meeting], "l=p;while(t){f(l);}" => "l=p;while(t){l=p; f(l);}",
        "Do this again on every turn of the loop.", "每次循环都要重新做这一步。";
    mirror: 4, OUTLINED, for &[Step::Unsorted], "f(p);f(q);g(p);" => "f(p);f(q);g(q); g(p);",
        "A statement is missing here. It is like the one beside it.", "这里少了一条语句，和旁边那条很像。";
    as_in_other_branch: 3, OUTLINED, "if(p){f();g();}else{h();}" => "if(p){f();g();}else{f(); h();}",
        "Do this here too, as in the other branch.", "另一个分支有这一步，这里也要有。";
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
        let visible = names.visible_at(slot.index());
        let is_in_sight = |own: &&Statement| {
            let used = || names.uses.iter().copied().filter(|index| own.span.contains(index));
            let is_new = |&index: &usize| code.is_declared(index) || code.before(index) == "for";
            let is_own = |name| used().filter(is_new).any(|index| code.at(index) == name);
            let variables = used().filter(|&index| !code.is_member(index));
            variables.map(|index| code.at(index)).all(|name| visible.contains(name) || is_own(name))
        };
        let near = code.actions().filter(|own| function.contains(&own.span.start));
        let copied = near.filter(|own| suits(slot, own) && is_copied(code, own));
        copied.filter(is_in_sight).map(|own| code.unindented(own)).collect()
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
        Some(code.slice(&(name..span.end)).to_owned())
    };
    let first_values = code.at_each_slot(|slot| {
        let function = code.function_at(slot.index());
        let near = code.declarations().filter(|own| function.contains(&own.span.start));
        near.filter(|own| precedes(slot, own)).filter_map(from_name).collect()
    });
    [repeated(site, |slot, own| precedes(slot, own) && !code.is_lone(own)), first_values].concat()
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
        originals.flat_map(|span| images(site, span)).filter(|text| !text.contains('\n')).collect()
    })
}

/// A statement with one of its names or indices exchanged for a similar one: from `x += t * d`, both
/// `y += t * d` and `x += t * e`.
fn images(Site { code, names, .. }: &Site, span: &Span) -> Vec<String> {
    let mut exchanges = BTreeSet::new();
    for index in span.clone() {
        let word = code.at(index);
        if names.uses.binary_search(&index).is_ok() {
            let is_similar = |other: &&str| code.is_member(index) || names.are_similar(word, other);
            let similar = names.stand_ins(index).into_iter().filter(is_similar);
            exchanges.extend(similar.map(|other| [word, other]));
        } else if code.kind(index) == Some(Kind::Number) && code.before(index) == "[" {
            exchanges.extend(["0", "1", "2", "3"].map(|other| [word, other]));
        }
    }
    let offset = code.bytes(span).start;
    let image = |[old, new]: [&str; 2]| {
        let places = code.tokens[span.clone()].iter().filter(|token| token.text == old);
        let patches =
            places.map(|it| Patch::new(it.bytes.start - offset..it.bytes.end - offset, new));
        applied(code.slice(span), &Vec::from_iter(patches))
    };
    exchanges.into_iter().filter_map(image).collect()
}
