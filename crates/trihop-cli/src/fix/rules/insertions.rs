//! A statement that is missing: a sort, a reset, a swap, a way out, a reversal or an update.

use std::collections::BTreeSet;

use super::{BRACED, Edits, OUTLINED, Site};
use crate::cases::Step;
use crate::code::{Form, Idiom, Slot, Span, Statement};
use crate::judge::Syntax::{Cpp, Java, Python};

rules! {
    sort: 3, &[Cpp, Java, Python], for &[Step::Unsorted], "int u[3];cin>>u[0];f();" => "int u[3];cin>>u[0];sort(u,u+3); f();",
        "Sort here. The pieces of a position may come in any order.", "在这里排序：输入的三颗棋子不一定有序。";
    sort_three: 3, &[Cpp], for &[Step::Unsorted],
        "cin>>p>>q>>r;" => "cin>>p>>q>>r; if(p>q) swap(p,q); if(p>r) swap(p,r); if(q>r) swap(q,r);",
        "Put these in order. The pieces of a position may come in any order.", "把这几个数排好序：输入的三颗棋子不一定有序。";
    minus_sign: 3, BRACED, for &[Step::Negative], "q=t=='-';f(p);" => "q=t=='-';f(p); if(q) p=-p;",
        "Apply the minus sign that was read.", "把读到的负号用上。";
    reset: 3, OUTLINED, for &[Step::Depth, Step::Several], "l+=2;f(l);" => "l+=2;l=0; f(l);",
        "Start this count from 0 here.", "在这里把它清零。";
    swap: 3, &[Cpp, Python], "f(p);f(q);swap(l,r);" => "f(p);f(q);swap(l,r); swap(p,q);",
        "Swap these two as well.", "这两个也要交换。";
    reverse: 3, &[Cpp, Java, Python], "while(f())v.pb(t);g();" => "while(f())v.pb(t);reverse(v.begin(),v.end()); g();",
        "Reverse this list once it is full.", "把这个列表存完之后倒过来。";
    stop_if_unequal: 3, OUTLINED, "while(f()){t+=min(p,q);}" => "while(f()){t+=min(p,q); if(p!=q) break;}",
        "Leave the loop once these two differ.", "这两个一旦不同，就退出循环。";
    count_down: 3, OUTLINED, for &[Step::Part], "while(l){t=min(l,p);f(t);}" => "while(l){t=min(l,p);f(t); l-=t;}",
        "Count this off on every turn of the loop.", "每次循环都要把这个数减掉。";
    way_out: 4, OUTLINED, for &[Step::Compare], "if(l<r)f();" => "if(l<r){ f(); return 0; }",
        "Go no further after this.", "到这里就不要再往下执行了。";
    stop_if_equal: 6, OUTLINED, "f(p);f(q);while(t)g(p,q);" => "f(p);f(q);while(t){ if(p==q) break; g(p,q); }",
        "Leave the loop once these two are equal.", "这两个一旦相等，就退出循环。";
    put_in_order: 6, &[Cpp, Python], for &[Step::Depth, Step::Part], "f(p);f(q);g(l);g(r);t=l-r;" => "f(p);f(q);g(l);g(r);if(l<r) swap(l,r),swap(p,q); t=l-r;",
        "First swap the two, if the difference would be negative.", "如果这个差会是负数，就先把两者交换。";
    update: 8, OUTLINED, "f(l);while(p){g(t);}" => "f(l);while(p){g(t); l-=t;}",
        "Update this variable here.", "在这里更新这个变量。";
}

const APPENDERS: &[&str] = &["push_back", "emplace_back", "pb", "append", "add"];
const READERS: &[&str] = &["cin", "scanf", "read", "input", "readline", "nextLong", "nextInt"];

fn sort(Site { code, names, .. }: &Site) -> Edits {
    let is_table =
        |name: &str| code.indices().any(|i| code.at(i) == name && code.at(code.past(i + 1)) == "[");
    let idioms = |name: &str| {
        let is_bare = |&index: &usize| {
            (code.is_declared(index) || code.statement_at(index).is_none())
                && (code.at(index + 1) == "[" || code.before(index) == "*")
        };
        let has_no_end =
            code.is_c_or_cpp() && names.uses.iter().filter(|&&i| code.at(i) == name).any(is_bare);
        if has_no_end { &[Idiom::Sort, Idiom::SortFromOne][..] } else { &[Idiom::SortWhole] }
    };
    code.at_each_slot(|slot| {
        // The place is just after the name is first used, or after any input is read.
        let Some(earlier) = code.statements.iter().find(|own| own.span.end == slot.index()) else {
            return Vec::new();
        };
        let is_fresh = |name: &&str| {
            let first_use = names
                .uses
                .iter()
                .find(|&&index| code.at(index) == *name && !code.is_declared(index));
            first_use.is_some_and(|index| earlier.span.contains(index))
                || code.has(&earlier.span, READERS)
        };
        let is_array = |name: &&str| code.is_python() || (names.shape(name)[0] && !is_table(name));
        let arrays = names.visible_at(slot.index()).into_iter().filter(is_fresh).filter(is_array);
        arrays
            .flat_map(|name| idioms(name).iter().filter_map(move |&it| code.spell(it, &[name])))
            .collect()
    })
}

/// After a statement that reads pieces into variables of their own.
fn sort_three(Site { code, .. }: &Site) -> Edits {
    let ordering = |[low, high]: [&str; 2]| {
        let swap = code.spell(Idiom::Swap, &[low, high])?;
        Some(code.spell(Idiom::If, &[&[low, high].join(&code.spaced(">")), &swap])? + ";")
    };
    let edit = |neighbour: &Statement| {
        let targets = neighbour.span.clone().filter(|&i| [">>", "&"].contains(&code.before(i)));
        let read = targets.filter_map(|start| code.operand_from(start)).map(|it| code.slice(&it));
        let pieces: Vec<&str> = read.filter(|name| !name.ends_with(']')).collect();
        let pairs = pieces.as_chunks().0.iter().flat_map(|&[a, b, c]| [[a, b], [a, c], [b, c]]);
        let lines: Vec<String> = pairs.filter_map(ordering).collect();
        let between = if code.indent_at(neighbour.span.start).is_some() { "\n" } else { " " };
        let slot = Slot { neighbour, is_after: true };
        (!lines.is_empty()).then(|| code.insert(slot, &lines.join(between)))
    };
    let reads = |own: &&Statement| own.form == Form::Simple && code.has(&own.span, READERS);
    code.statements.iter().filter(reads).filter_map(edit).collect()
}

/// In a function that reads characters, a flag may have noted the sign and then been forgotten.
fn minus_sign(Site { code, names, .. }: &Site) -> Edits {
    code.at_each_slot(|slot| {
        let function = code.function_at(slot.neighbour.span.start);
        let mut numbers = names.numbers_at(slot.index());
        numbers.retain(|name| {
            code.has(&(function.start..slot.index()), &["'-'"]) && code.has(&function, &[name])
        });
        let negated = |flag: &str, value: &str| {
            code.spell(Idiom::If, &[flag, &format!("{value}{}-{value}", code.spaced("="))])
        };
        numbers
            .iter()
            .flat_map(|flag| numbers.iter().filter_map(move |value| negated(flag, value)))
            .collect()
    })
}

/// For each variable that is added to somewhere.
fn reset(Site { code, names, .. }: &Site) -> Edits {
    let is_added_to =
        |&&index: &&usize| ["+=", "++"].contains(&code.at(index + 1)) || code.before(index) == "++";
    let totals: BTreeSet<&str> =
        names.uses.iter().filter(is_added_to).map(|&index| code.at(index)).collect();
    code.at_each_slot(|slot| {
        let in_sight =
            names.numbers_at(slot.index()).into_iter().filter(|name| totals.contains(name));
        in_sight.map(|name| format!("{name}{}0", code.spaced("="))).collect()
    })
}

fn swap(Site { code, names, .. }: &Site) -> Edits {
    code.at_each_slot(|slot @ Slot { neighbour, .. }| {
        let swaps = code.slice(&neighbour.span).contains("swap")
            || (code.is_python() && code.has(&neighbour.span, &[","]));
        let pairs = if swaps && neighbour.form == Form::Simple {
            names.pairs_at(slot.index())
        } else {
            Vec::new()
        };
        pairs.iter().filter_map(|pair| code.spell(Idiom::Swap, pair)).collect()
    })
}

/// After a loop that appends to a list.
fn reverse(Site { code, .. }: &Site) -> Edits {
    let reversal = |call: Span| {
        let appender = call.clone().skip(2).find(|&index| APPENDERS.contains(&code.at(index)))?;
        code.spell(Idiom::Reverse, &[code.slice(&(call.start..appender - 1))])
    };
    code.at_each_slot(|slot| {
        let filler =
            code.statements.iter().find(|own| own.span.end == slot.index() && code.is_loop(own));
        let calls = filler
            .into_iter()
            .flat_map(|own| own.span.clone())
            .filter_map(|start| code.operand_from(start));
        calls.filter_map(reversal).collect()
    })
}

/// After the shorter of two runs has been counted.
fn stop_if_unequal(Site { code, .. }: &Site) -> Edits {
    let stop = |(call, arguments): (usize, Span)| {
        let runs: Vec<&str> =
            code.split(arguments, &[","]).iter().map(|run| code.slice(run)).collect();
        let neighbour = code
            .statement_at(call)
            .filter(|own| own.form == Form::Simple && code.is_in_loop(call))?;
        let text = code.spell(Idiom::If, &[&runs.join(&code.spaced("!=")), "break"])?;
        (runs.len() == 2).then(|| code.insert(Slot { neighbour, is_after: true }, &text))
    };
    code.calls(&["min"]).into_iter().filter_map(stop).collect()
}

/// At the end of a body in a loop, a name of the loop's heading, less one that was set from it.
fn count_down(Site { code, names, .. }: &Site) -> Edits {
    let heading_around = |token: usize| {
        let is_around = |own: &Statement| code.is_loop(own) && own.span.contains(&token);
        let index = code.statements.iter().rposition(is_around)?;
        Some(code.statements[index].span.start..code.children(index).next()?.span.start)
    };
    code.at_each_slot(|slot| {
        let last = slot.is_after.then_some(slot.neighbour.span.start);
        let Some(heading) = last.and_then(heading_around) else { return Vec::new() };
        let numbers = names.numbers_at(slot.index());
        let signs = (heading.end..slot.index()).filter(|&index| code.at(index) == "=");
        let mut updates = Vec::new();
        for sign in signs.filter(|&sign| numbers.contains(&code.before(sign))) {
            let value = sign..code.statement_at(sign).map_or(sign, |own| own.span.end);
            let in_both = |name: &&&str| code.has(&heading, &[name]) && code.has(&value, &[name]);
            let counts = numbers.iter().filter(in_both).filter(|it| **it != code.before(sign));
            updates.extend(counts.map(|left| [*left, code.before(sign)].join(&code.spaced("-="))));
        }
        updates
    })
}

fn way_out(Site { code, .. }: &Site) -> Edits {
    code.at_each_slot(|Slot { neighbour, is_after }| {
        let function = code.function_at(neighbour.span.start);
        let leave = match code.is_python() {
            true if function == code.indices() => "exit()",
            false if !code.is_void(&function) => "return 0",
            _ => "return",
        };
        let exits =
            ["break", "continue"].into_iter().filter(|_| code.is_in_loop(neighbour.span.start));
        exits.chain([leave]).filter(|_| is_after).map(str::to_owned).collect()
    })
}

/// A climb that does not stop at the root, where the two gaps are equal.
fn stop_if_equal(Site { code, names, .. }: &Site) -> Edits {
    code.at_each_slot(|slot @ Slot { neighbour: Statement { span, .. }, is_after }| {
        let pairs = if !is_after && code.is_in_loop(span.start) {
            names.pairs_at(slot.index())
        } else {
            Vec::new()
        };
        let near = pairs.into_iter().filter(|pair| pair.iter().all(|name| code.has(span, &[name])));
        near.filter_map(|pair| code.spell(Idiom::If, &[&pair.join(&code.spaced("==")), "break"]))
            .collect()
    })
}

/// Before a difference of depths, an `if` that makes the deeper position the first.
fn put_in_order(Site { code, names, .. }: &Site) -> Edits {
    code.at_each_slot(|slot @ Slot { neighbour, is_after }| {
        let signs = neighbour
            .span
            .clone()
            .filter(|&i| code.at(i) == "-" && !is_after && neighbour.form == Form::Simple);
        let differences = signs
            .map(|sign| [code.before(sign), code.at(sign + 1)])
            .filter(|[one, other]| names.are_kin(one, other));
        let ordering = |depths: [&str; 2], ends: [&str; 2]| {
            let swaps = [code.spell(Idiom::Swap, &depths)?, code.spell(Idiom::Swap, &ends)?];
            let joint = if code.is_python() {
                "; ".to_owned()
            } else {
                code.spaced(",").trim_start().to_owned()
            };
            code.spell(Idiom::If, &[&depths.join(&code.spaced("<")), &swaps.join(&joint)])
        };
        differences
            .flat_map(|depths| {
                names
                    .pairs_at(slot.index())
                    .into_iter()
                    .filter_map(move |ends| ordering(depths, ends))
            })
            .collect()
    })
}

/// At the end of a body: `left -= jumps`, `depth += jumps` or `answer = middle`.
fn update(Site { code, names, .. }: &Site) -> Edits {
    code.at_each_slot(|slot| {
        let Some(body) = slot.neighbour.parent.filter(|_| slot.is_after) else { return Vec::new() };
        let (numbers, mut updates) = (names.numbers_at(slot.index()), Vec::new());
        for value in numbers.iter().filter(|name| code.has(&code.statements[body].span, &[name])) {
            for target in numbers.iter().filter(|target| *target != value) {
                updates.extend(
                    ["-=", "+=", "="].map(|sign| [*target, value].join(&code.spaced(sign))),
                );
            }
        }
        updates
    })
}
