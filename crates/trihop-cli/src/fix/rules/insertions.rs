//! A statement that is missing: a sort, a reset, a swap, a way out, a reversal or an update.

use std::collections::BTreeSet;

use super::{BRACED, Edits, OUTLINED, Site};
use crate::cases::Step;
use crate::code::Syntax::{Cpp, Java, Python};
use crate::code::{Form, Idiom, Slot, Span, Statement};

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
    swap: 3, &[Cpp, Python], for &[Step::Depth, Step::Part], "f(p);f(q);swap(l,r);" => "f(p);f(q);swap(l,r); swap(p,q);",
        "Swap these two as well.", "这两个也要交换。";
    reverse: 3, &[Cpp, Java, Python], "while(f())v.pb(t);g();" => "while(f())v.pb(t);reverse(v.begin(),v.end()); g();",
        "Reverse this list once it is full.", "把这个列表存完之后倒过来。";
    stop_if_unequal: 3, OUTLINED, "while(f()){t+=min(p,q);}" => "while(f()){t+=min(p,q); if(p!=q) break;}",
        "Leave the loop once these two differ.", "这两个一旦不同，就退出循环。";
    way_out: 4, OUTLINED, for &[Step::Compare], "if(l<r)f();" => "if(l<r){ f(); return 0; }",
        "Stop after this, and skip what follows.", "到这里就不要再往下执行了。";
    count_the_run: 3, OUTLINED, for &[Step::Depth, Step::Part], "f(l);while(l){t=p/q;}" => "f(l);while(l){t=p/q; l-=t;}",
        "Update this variable here.", "在这里更新这个变量。";
    put_in_order: 6, &[Cpp, Python], for &[Step::Depth, Step::Part], "f(p);f(q);g(l);g(r);t=l-r;" => "f(p);f(q);g(l);g(r);if(l<r) swap(l,r),swap(p,q); t=l-r;",
        "First swap the two, if the difference would be negative.", "如果这个差会是负数，就先把两者交换。";
    update: 8, OUTLINED, "f(l);while(p){g(t);}" => "f(l);while(p){g(t); l-=t;}",
        "Update this variable here.", "在这里更新这个变量。";
}

const APPENDERS: &[&str] = &["push_back", "emplace_back", "pb", "append", "add"];
pub const READERS: &[&str] = &["cin", "scanf", "read", "input", "readline", "nextLong", "nextInt"];

fn sort(Site { code, names, .. }: &Site) -> Edits {
    let is_table = |name: &str| code.find(&[name]).any(|i| code.at(code.past(i + 1)) == "[");
    let is_map = |name: &str| {
        let first = names.uses_of(name).next().unwrap_or_default();
        code.has(&(code.line_start(first)..first), &["map", "unordered_map"])
    };
    let is_bare_array = |index: usize| {
        (code.is_declared(index) || code.statement_at(index).is_none())
            && (code.at(index + 1) == "[" || code.before(index) == "*")
    };
    let sorts = |name: &str| {
        let has_no_end = code.is_c_or_cpp() && names.uses_of(name).any(is_bare_array);
        let idioms =
            if has_no_end { &[Idiom::Sort, Idiom::SortFromOne][..] } else { &[Idiom::SortWhole] };
        Vec::from_iter(idioms.iter().filter_map(|&idiom| code.spell(idiom, &[name])))
    };
    code.at_each_slot(|slot| {
        // The place is just after the name is first used, or after any input is read.
        let Some(Statement { span, .. }) = code.ending_at(slot) else { return Vec::new() };
        let is_fresh = |name: &&str| {
            let first_use = names.uses_of(name).find(|&index| !code.is_declared(index));
            first_use.is_some_and(|index| span.contains(&index)) || code.has(span, READERS)
        };
        let is_array = |name: &&str| {
            code.is_python() || (names.shape(name).is_indexed && !is_table(name) && !is_map(name))
        };
        let visible = names.visible_at(slot.index()).into_iter();
        visible.filter(is_fresh).filter(is_array).flat_map(sorts).collect()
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
    code.each(Form::Simple).filter(|own| code.has(&own.span, READERS)).filter_map(edit).collect()
}

/// In a function that reads characters, a flag or a factor may have noted the sign and then been
/// forgotten.
fn minus_sign(Site { code, names, .. }: &Site) -> Edits {
    code.at_each_slot(|slot| {
        let function = code.function_at(slot.neighbour.span.start);
        let mut numbers = names.visible_at(slot.index());
        numbers.retain(|name| {
            code.has(&(function.start..slot.index()), &["'-'"]) && code.has(&function, &[name])
        });
        let negated = |flag: &str, value: &str| {
            code.spell(Idiom::If, &[flag, &format!("{value}{}-{value}", code.spaced("="))])
        };
        let pairs = numbers.iter().flat_map(|flag| numbers.iter().map(move |value| (flag, value)));
        let pairs = pairs.filter(|(flag, value)| flag != value);
        let multiplied = |(sign, value): (&&str, &&str)| [*value, *sign].join(&code.spaced("*="));
        let by_flag = pairs.clone().filter_map(|(flag, value)| negated(flag, value));
        by_flag.chain(pairs.map(multiplied)).collect()
    })
}

fn reset(site @ Site { code, names, .. }: &Site) -> Edits {
    let totals = site.totals();
    code.at_each_slot(|slot| {
        let in_sight =
            names.numbers_at(slot.index()).into_iter().filter(|name| totals.contains(name));
        in_sight.map(|name| format!("{name}{}0", code.spaced("="))).collect()
    })
}

fn swap(Site { code, names, .. }: &Site) -> Edits {
    let words = |side: &Span| BTreeSet::from_iter(side.clone().map(|index| code.at(index)));
    // Python writes `a, b = b, a`.
    let exchanges = |span: &Span| matches!(&code.split(span.clone(), &["=", ";"])[..], [left, right] if words(left) == words(right));
    code.at_each_slot(|slot @ Slot { neighbour: Statement { span, form, .. }, .. }| {
        let swaps = code.slice(span).contains("swap") || (code.is_python() && exchanges(span));
        let pairs = (swaps && *form == Form::Simple).then(|| names.pairs_at(slot.index()));
        pairs.iter().flatten().filter_map(|pair| code.spell(Idiom::Swap, pair)).collect()
    })
}

/// After a loop that appends to a list.
fn reverse(Site { code, .. }: &Site) -> Edits {
    let reversal = |call: Span| {
        let appender = call.clone().skip(2).find(|&index| APPENDERS.contains(&code.at(index)))?;
        code.spell(Idiom::Reverse, &[code.slice(&(call.start..appender - 1))])
    };
    code.at_each_slot(|slot| {
        let filler = code.actions().find(|own| own.span.end == slot.index() && code.is_loop(own));
        let tokens = filler.map_or(0..0, |own| own.span.clone());
        tokens.filter_map(|start| code.operand_from(start)).filter_map(reversal).collect()
    })
}

/// After the shorter of two runs has been counted.
fn stop_if_unequal(Site { code, .. }: &Site) -> Edits {
    let stop = |(call, arguments): (usize, Span)| {
        let runs: Vec<&str> =
            code.split(arguments, &[","]).iter().map(|run| code.slice(run)).collect();
        let neighbour = code.statement_at(call).filter(|own| own.form == Form::Simple)?;
        let text = code.spell(Idiom::If, &[&runs.join(&code.spaced("!=")), "break"])?;
        (runs.len() == 2).then(|| code.insert(Slot { neighbour, is_after: true }, &text))
    };
    code.calls(&["min"]).into_iter().filter(|it| code.is_in_loop(it.0)).filter_map(stop).collect()
}

fn way_out(Site { code, .. }: &Site) -> Edits {
    code.at_each_slot(|Slot { neighbour, is_after }| {
        let function = code.function_at(neighbour.span.start);
        let returns_zero = code.before(function.start) == "main"
            || function
                .clone()
                .any(|index| [code.before(index), code.at(index)] == ["return", "0"]);
        let leave = match code.is_python() {
            true if function == code.indices() => Some("exit()"),
            false if !code.is_void(&function) => returns_zero.then_some("return 0"),
            _ => Some("return"),
        };
        let exits =
            ["break", "continue"].into_iter().filter(|_| code.is_in_loop(neighbour.span.start));
        exits.chain(leave).filter(|_| is_after).map(str::to_owned).collect()
    })
}

/// Before a difference of depths, an `if` that makes the deeper position the first.
fn put_in_order(Site { code, names, .. }: &Site) -> Edits {
    let joint = if code.is_python() { "; ".to_owned() } else { code.spaced(",") };
    let ordering = |depths: [&str; 2], pairs: &[[&str; 2]]| {
        let swaps = pairs.iter().map(|pair| code.spell(Idiom::Swap, pair));
        let swaps = swaps.collect::<Option<Vec<_>>>()?;
        code.spell(Idiom::If, &[&depths.join(&code.spaced("<")), &swaps.join(joint.trim_start())])
    };
    code.at_each_slot(|slot @ Slot { neighbour, is_after }| {
        let is_due = !is_after && neighbour.form == Form::Simple;
        let mut texts = Vec::new();
        for sign in neighbour.span.clone().filter(|&sign| is_due && code.at(sign) == "-") {
            let depths = [code.before(sign), code.at(sign + 1)];
            if names.are_similar(depths[0], depths[1]) {
                let pairs = names.pairs_at(slot.index()).into_iter();
                texts.extend(ordering(depths, &[depths]));
                texts.extend(pairs.filter_map(|ends| ordering(depths, &[depths, ends])));
            }
        }
        texts
    })
}

/// The length of a run is the result of a division. Once it is known, it must go into a variable
/// that nothing in its loop changes: the depth, or the jumps that are left.
fn count_the_run(Site { code, names, .. }: &Site) -> Edits {
    let runs = Vec::from_iter(code.assignments().filter(|it| code.has(&it.1, &["/", "//"])));
    code.at_each_slot(|slot| {
        let Some(body) = code.parent(slot.neighbour).filter(|_| slot.is_after) else {
            return Vec::new();
        };
        let numbers = names.numbers_at(slot.index());
        let is_changed = |name: &str| {
            names.uses_of(name).filter(|index| body.span.contains(index)).any(|it| code.is_set(it))
        };
        let own = runs.iter().filter(|(name, _)| body.span.contains(name));
        let lengths = BTreeSet::from_iter(own.map(|(name, _)| code.at(*name)));
        let mut updates = Vec::new();
        for length in lengths.iter().filter(|length| numbers.contains(length)) {
            for target in numbers.iter().filter(|it| !is_changed(it) && !names.is_constant(it)) {
                updates.extend(["-=", "+="].map(|sign| [*target, length].join(&code.spaced(sign))));
            }
        }
        updates
    })
}

/// At the end of a body: `left -= jumps`, `depth += jumps` or `answer = middle`.
fn update(Site { code, names, .. }: &Site) -> Edits {
    let signs = ["-=", "+=", "="].map(|sign| code.spaced(sign));
    code.at_each_slot(|slot| {
        // Arithmetic on a character that was read could pass only by luck.
        let reads = code.has(&code.function_at(slot.neighbour.span.start), &["'0'"]);
        let (true, Some(body)) = (slot.is_after && !reads, code.parent(slot.neighbour)) else {
            return vec![];
        };
        let (numbers, mut updates) = (names.numbers_at(slot.index()), Vec::new());
        for value in numbers.iter().filter(|name| code.has(&body.span, &[name])) {
            for target in numbers.iter().filter(|it| *it != value && !names.is_constant(it)) {
                updates.extend(signs.iter().map(|sign| format!("{target}{sign}{value}")));
            }
        }
        updates
    })
}
