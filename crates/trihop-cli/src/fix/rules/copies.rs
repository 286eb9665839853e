//! A missing statement that is like one nearby: the same again, or with other names in it.

use std::collections::BTreeSet;

use super::{Edits, OUTLINED, Site};
use crate::cases::Step;
use crate::code::{Code, Form, Slot, Span, Statement};
use crate::judge::{Kind, Patch, applied};

rules! {
    repeat_in_loop: 3, OUTLINED, for &[Step::Meeting], "l=p;while(t){f(l);}" => "l=p;while(t){l=p; f(l);}",
        "Do this again on every turn of the loop.", "每次循环都要重新做这一步。";
    mirror: 4, OUTLINED, "f(p);f(q);g(p);" => "f(p);f(q);g(q); g(p);",
        "Do the same for the other one.", "对另一个也要做同样的事。";
    as_in_other_branch: 3, OUTLINED, "if(p){f();g();}else{h();}" => "if(p){f();g();}else{f(); h();}",
        "Do this here too, as in the other branch.", "另一个分支有这一步，这里也要有。";
    repeat_at_end: 5, OUTLINED, "f();while(p){h();}" => "f();while(p){h(); f();}",
        "Do this here too.", "这里也要做这一步。";
}

/// A longer statement is not copied.
const MOST_TOKENS_COPIED: usize = 60;

fn is_copied(code: &Code, statement: &Statement) -> bool {
    matches!(statement.form, Form::Simple | Form::Compound)
        && statement.span.len() <= MOST_TOKENS_COPIED
        && !code.declares(statement)
        && !["else", "elif", "return", "import", "global", "break", "continue"]
            .contains(&code.at(statement.span.start))
}

/// At each slot, the statements of its function that suit it, and whose names are in sight there.
fn repeated(Site { code, names, .. }: &Site, suits: impl Fn(Slot, &Statement) -> bool) -> Edits {
    code.at_each_slot(|slot| {
        let (function, visible) =
            (code.function_at(slot.neighbour.span.start), names.visible_at(slot.index()));
        let is_in_sight = |own: &&Statement| {
            let used = || {
                names
                    .uses
                    .iter()
                    .filter(|&&index| own.span.contains(&index) && !code.is_member(index))
            };
            let is_own = |name: &str| {
                used().any(|&index| {
                    code.at(index) == name
                        && (code.is_declared(index) || code.before(index) == "for")
                })
            };
            used().all(|&index| visible.contains(code.at(index)) || is_own(code.at(index)))
        };
        let near = code
            .statements
            .iter()
            .filter(|own| function.contains(&own.span.start) && suits(slot, own));
        near.filter(|own| is_copied(code, own))
            .filter(is_in_sight)
            .map(|own| code.unindented(own))
            .collect()
    })
}

/// A statement from before a loop, at the start of the loop's body. If it declares a variable, it
/// is the first value that is given again.
fn repeat_in_loop(site @ Site { code, .. }: &Site) -> Edits {
    let loop_begun_by = |Slot { neighbour, is_after }: Slot| {
        let body = neighbour.parent.filter(|_| !is_after)?;
        let is_first = code.children(body).next()?.span == neighbour.span;
        code.statements
            .get(code.statements[body].parent?)
            .filter(|own| is_first && code.is_loop(own))
    };
    let precedes = |slot: Slot, own: &Statement| {
        loop_begun_by(slot).is_some_and(|it| own.span.end <= it.span.start)
    };
    let mut edits = repeated(site, |slot, own| precedes(slot, own) && !code.is_lone(own));
    edits.extend(code.at_each_slot(|slot| {
        let function = code.function_at(slot.index());
        let is_due = |own: &&Statement| {
            function.contains(&own.span.start) && precedes(slot, own) && code.declares(own)
        };
        let from_name = |own: &Statement| {
            Some(
                code.slice(&(own.span.clone().find(|&i| code.at(i + 1) == "=")?..own.span.end))
                    .to_owned(),
            )
        };
        code.statements.iter().filter(is_due).filter_map(from_name).collect()
    }));
    edits
}

fn as_in_other_branch(site @ Site { code, .. }: &Site) -> Edits {
    let branch = |own: &Statement| {
        let body = &code.statements[own.parent?];
        let heading = code.at(code.statements[body.parent?].span.start);
        ["if", "elif", "else"].contains(&heading).then_some(&body.span)
    };
    // Between two branches there is at most the heading of the second.
    let follows = |first: &Span, second: &Span| {
        ["else", "elif"].contains(&code.at(first.end))
            && code
                .statements
                .iter()
                .find(|own| own.form == Form::Block && own.span.start > first.end)
                .is_some_and(|next| next.span == *second)
    };
    repeated(site, |slot, own| {
        let both = branch(slot.neighbour).zip(branch(own));
        both.is_some_and(|(here, there)| follows(here, there) || follows(there, here))
    })
}

fn repeat_at_end(site: &Site) -> Edits {
    repeated(site, |slot, _| slot.is_after)
}

fn mirror(site: &Site) -> Edits {
    site.code
        .at_each_slot(|slot| if slot.is_after { Vec::new() } else { images(site, slot.neighbour) })
}

/// A statement with one of its names or indices exchanged for its kin: from `x += t * d`, both
/// `y += t * d` and `x += t * e`.
fn images(site @ Site { code, .. }: &Site, original: &Statement) -> Vec<String> {
    let phrases = Some(code.phrases(original)).filter(|phrases| phrases.len() > 1);
    let mut images = Vec::new();
    for span in
        phrases.unwrap_or(vec![original.span.clone()]).iter().filter(|_| is_copied(code, original))
    {
        let offset = code.bytes(span).start;
        for [old, new] in possible_exchanges(site, span) {
            let places = code.tokens[span.clone()].iter().filter(|token| token.text == old);
            let patches: Vec<_> = places
                .map(|it| Patch::new(it.bytes.start - offset..it.bytes.end - offset, new))
                .collect();
            images.extend(applied(code.slice(span), &patches).filter(|text| !text.contains('\n')));
        }
    }
    images
}

fn possible_exchanges<'a>(
    Site { code, names, .. }: &Site<'a>,
    span: &Span,
) -> BTreeSet<[&'a str; 2]> {
    let mut all = BTreeSet::new();
    for index in span.clone() {
        let word = code.at(index);
        if names.uses.binary_search(&index).is_ok() {
            let kin = names
                .stand_ins(index)
                .into_iter()
                .filter(|other| code.is_member(index) || names.are_kin(word, other));
            all.extend(kin.map(|other| [word, other]));
        } else if code.kind(index) == Some(Kind::Number) && code.before(index) == "[" {
            all.extend(["0", "1", "2", "3"].map(|other| [word, other]));
        }
    }
    all
}
