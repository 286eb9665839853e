//! A statement that should not be there, or should run at another time.

use std::ops::RangeInclusive;

use super::{BRACED, Edits, OUTLINED, Site};
use crate::cases::Step;
use crate::code::{Code, Form, Idiom, Patch, Span, Statement, Syntax};

rules! {
    stray_semicolon: 1, BRACED, "if(p<q);f();" => "if(p<q)f();",
        "Remove this semicolon. It ends the statement too early, so the next one is not its body.",
        "删掉这个分号：它自己成了整个语句体，后面的语句就不受控制了。";
    false_assertion: 1, OUTLINED, "assert(p);f();" => "f();",
        "Remove this assertion, which is itself wrong: it can fail even when the program is right.",
        "删掉这个断言：断言本身是错的，算得对的时候它也可能不成立。";
    exchange_branches: 2, OUTLINED, "if(p)l=t;else r=t;" => "if(p)r=t;else l=t;",
        "Exchange these two branches.", "把这两个分支交换。";
    real_swap: 2, &[Syntax::Cpp, Syntax::Python], "p=q;q=p;" => "swap(p,q);",
        "Swap them in one go. The first assignment loses the value that the second needs.",
        "要一次交换：第一条赋值已经把第二条要用的值覆盖了。";
    largest_first: 2, OUTLINED, for &[Step::Meeting], "for(t=0;t<=30;t++)f(1<<t);" => "for(t=30;t>=0;t--)f(1<<t);",
        "Go from the largest power of two down to the smallest.", "2 的幂次要从大到小枚举。";
    missing_else: 3, OUTLINED, "if(p)f();if(q)g();" => "if(p)f();else if(q)g();",
        "Do this only if the branch before it was not taken.", "只有前面那个分支没执行时，才执行这里。";
    delete: 3, OUTLINED, "f();g();" => "g();",
        "Remove this.", "删掉这条语句。";
    move_nearby: 4, OUTLINED, "f(l);g(r);" => "g(r); f(l);",
        "Move this statement.", "把这条语句换个位置。";
    move_further: 6, OUTLINED, "f();a;b;c;" => "a;b;c; f();",
        "Move this statement.", "把这条语句换个位置。";
}

/// The statements that can be taken from their place.
fn movable<'a>(code: &'a Code) -> impl Iterator<Item = &'a Statement> {
    let is_checked = |own| code.syntax == Syntax::Java && is_checked_by_javac(code, own);
    code.actions().filter(move |own| !code.is_unbraced_body(own) && !is_checked(own))
}

/// Java refuses a whole batch if one edit leaves a variable unset or a method without a return.
fn is_checked_by_javac(code: &Code, statement: &Statement) -> bool {
    let locals = code.function_at(statement.span.start).filter(|&name| code.is_declared_bare(name));
    let unset: Vec<&str> = locals.map(|name| code.at(name)).collect();
    let sets = |index: usize| code.at(index) == "=" && unset.contains(&code.before(index));
    statement.span.clone().any(sets)
        || code.has(&statement.span, &["return", "break", "continue", "throw"])
}

/// Whether the second comes straight after the first, in the same block.
fn is_next(first: &Statement, second: &Statement) -> bool {
    second.span.start == first.span.end && second.parent == first.parent
}

fn stray_semicolon(Site { code, .. }: &Site) -> Edits {
    let edit = |Statement { span, .. }: &Statement| {
        let body = code.past(span.start + 1);
        (code.at(body) == ";" && body + 1 == span.end).then(|| vec![code.replace(body, "")])
    };
    code.each(Form::Compound).filter_map(edit).collect()
}

fn false_assertion(Site { code, .. }: &Site) -> Edits {
    let assertions = code.each(Form::Simple).filter(|own| code.first_word(own) == "assert");
    assertions.map(|own| vec![code.delete(own)]).collect()
}

fn exchange_branches(Site { code, .. }: &Site) -> Edits {
    let edit = |own: &Statement| {
        // In Python, an `else` is a statement of its own.
        let is_else = |it: &&Statement| is_next(own, it) && code.first_word(it) == "else";
        let other =
            code.children(own).nth(1).or_else(|| code.first_child(code.actions().find(is_else)?));
        let [a, b] = [code.first_child(own)?, other?];
        let moved = |to: &Statement, from: &Statement| {
            Patch::new(code.bytes(&to.span), code.slice(&from.span))
        };
        (a.form != Form::Compound && b.form != Form::Compound)
            .then(|| vec![moved(a, b), moved(b, a)])
    };
    code.each(Form::Compound).filter(|own| code.first_word(own) == "if").filter_map(edit).collect()
}

fn real_swap(Site { code, .. }: &Site) -> Edits {
    let edit = |sign: usize| {
        let [one, other] = [code.before(sign), code.at(sign + 1)];
        let next = sign + if [",", ";"].contains(&code.at(sign + 2)) { 3 } else { 2 };
        let is_undone = [other, "=", one] == [0, 1, 2].map(|at| code.at(next + at));
        let swap = code.spell(Idiom::Swap, &[one, other]).filter(|_| is_undone && sign > 0)?;
        Some(vec![Patch::new(code.bytes(&(sign - 1..next + 3)), swap)])
    };
    code.find(&["="]).filter_map(edit).collect()
}

/// Doubling finds the meeting point only if it tries the long climbs first.
fn largest_first(Site { code, .. }: &Site) -> Edits {
    let edit = |Statement { span, .. }: &Statement| {
        if code.is_python() {
            let range = code.operand_from(span.start + 3).filter(|it| code.at(it.start) == "range");
            let has_step =
                |range: &Span| code.split(code.inside(range.start + 1), &[","]).len() > 2;
            return range
                .filter(|it| !has_step(it))
                .map(|range| code.wrap(&range, "reversed(", ")"));
        }
        let [start, test, step] = &code.split(code.inside(span.start + 1), &[";"])[..] else {
            return None;
        };
        let less = match code.at(test.start + 1) {
            "<=" if test.len() > 2 => "",
            "<" if test.len() > 2 => "-1",
            _ => return None,
        };
        let (counter, last) = (code.at(test.start), code.slice(&(test.start + 2..test.end)));
        Some(vec![
            code.replace(start.end - 1, format!("{last}{less}")),
            Patch::new(
                code.bytes(test),
                [counter, code.at(start.end - 1)].join(&code.spaced(">=")),
            ),
            Patch::new(code.bytes(step), format!("{counter}--")),
        ])
    };
    let loops = code.each(Form::Compound).filter(|own| code.first_word(own) == "for");
    loops.filter(|own| code.has_powers_of_two(&own.span)).filter_map(edit).collect()
}

/// After an `if` that has no `else`, the next statement becomes its `else`.
fn missing_else(Site { code, .. }: &Site) -> Edits {
    let edit = |own: &Statement| {
        let next =
            code.actions().find(|it| is_next(own, it)).filter(|next| !code.declares(next))?;
        match code.is_python() {
            true => (code.first_word(next) == "if").then(|| code.wrap(&next.span, "el", "")),
            false => Some(code.wrap(&next.span, "else ", "")),
        }
    };
    let is_open = |own: &&Statement| {
        code.first_word(own) == "if"
            && code.children(own).count() == 1
            // An `else` would belong to an inner `if` that has no braces round it.
            && code.children(own).all(|body| body.form != Form::Compound)
            && !code.has(&own.span, &["return", "break", "continue"])
    };
    code.each(Form::Compound).filter(is_open).filter_map(edit).collect()
}

fn delete(Site { code, .. }: &Site) -> Edits {
    movable(code).filter(|own| !code.declares(own)).map(|own| vec![code.delete(own)]).collect()
}

/// Each statement, moved by so many places.
fn moved(Site { code, names, .. }: &Site, distances: RangeInclusive<usize>) -> Edits {
    let (slots, mut edits) = (code.slots(), Vec::new());
    for own in movable(code) {
        let Some(place) = slots.iter().position(|slot| slot.neighbour.span == own.span) else {
            continue;
        };
        let (text, function) = (code.unindented(own), code.function_at(own.span.start));
        let near = (0..slots.len()).filter(|other| distances.contains(&other.abs_diff(place)));
        for target in near.map(|other| slots[other]) {
            let is_sibling = target.neighbour.parent == own.parent;
            let stays = own.span.contains(&target.neighbour.span.start)
                || (is_sibling && (own.span.start..=own.span.end).contains(&target.index()));
            let passes_a_use = |name: usize| {
                names.uses_of(code.at(name)).any(|it| (own.span.end..target.index()).contains(&it))
            };
            let mut declared = own.span.clone().filter(|&index| code.is_declared(index));
            let keeps_its_scope = code.function_at(target.neighbour.span.start) == function
                && names.can_stand_at(&own.span, target.index())
                && (!code.declares(own) || (is_sibling && !declared.any(passes_a_use)));
            if !stays && keeps_its_scope {
                edits.push([code.insert(target, &text), vec![code.delete(own)]].concat());
            }
        }
    }
    edits
}

fn move_nearby(site: &Site) -> Edits {
    moved(site, 1..=3)
}

fn move_further(site: &Site) -> Edits {
    moved(site, 4..=9)
}
