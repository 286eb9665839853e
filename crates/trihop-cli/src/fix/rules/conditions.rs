//! A condition that is the wrong way round, or has a clause too few or too many.

use super::copies::{renamed, renamings};
use super::{C_AND_CPP, Edits, OUTLINED, Site};
use crate::cases::Step;
use crate::code::{Code, Idiom, Kind, Patch, Shape, Span, Statement};

rules! {
    end_of_input: 1, C_AND_CPP, "while(scanf(f))g();" => "while(scanf(f)!=EOF)g();",
        "Stop at the end of input. At the end, scanf returns EOF, which is -1 and so counts as true.",
        "读到文件结束时要停下。这时 scanf 返回 EOF，也就是 -1，仍然算“真”。";
    down_to_zero: 1, C_AND_CPP, "for(t=30;t;t--)f();" => "for(t=30;t>=0;t--)f();",
        "Let this loop run for 0 too.", "循环变量等于 0 的那一次也要执行。";
    without_halving: 2, OUTLINED, for &[Step::Root], "if(q==(p+r)/2)f();" => "if(2*q==(p+r))f();",
        "Double the other side, and do not halve this one. Halving drops the remainder.",
        "不要把这一边除以 2，改成把另一边乘 2：整除会丢掉余数。";
    negation: 2, OUTLINED, "if(f(p))g();" => "if(!f(p))g();",
        "Make this condition its opposite.", "把这个条件反过来。";
    other_parts: 3, OUTLINED, for &[Step::Compare], "if(u.x==v.x)f(u.y,u.z);" => "if(u.x==v.x&&u.y==v.y&&u.z==v.z)f(u.y,u.z);",
        "Compare the other parts too.", "其余几项也要比较。";
    drop_clause: 3, OUTLINED, "if(p&&q>1)f();" => "if(p)f();",
        "Leave out this part of the condition.", "去掉条件里的这一项。";
    similar_clause: 4, OUTLINED, for &[Step::Compare], "f(u[0]);f(v[0]);if(u[0]!=u[1])g();" => "f(u[0]);f(v[0]);if(u[0]!=u[1]||v[0]!=v[1])g();",
        "Compare these as well, in the same way.", "这两个也要同样比较一下。";
    stop_at_zero: 4, OUTLINED, for &[Step::Part], "f(p);}void f(int k){while(p!=q)k--;" => "f(p);}void f(int k){while(p!=q&&k>0)k--;",
        "Also stop when this reaches 0.", "它减到 0 时也要停下。";
    last_step: 3, OUTLINED, "while(t--)f(p,1<<t),f(q,1<<t);g(l+2);" => "while(t--)f(p,1<<t),f(q,1<<t);g(l+(p!=q?2:0));",
        "Add this only if the two still differ.", "只有两者还不相同时，才加上这个数。";
    other_pair: 7, OUTLINED, for &[Step::Compare], "f(p);f(q);if(l==r)g();" => "f(p);f(q);if(l==r&&p==q)g();",
        "Compare these two as well.", "这两个也要比较。";
}

fn end_of_input(Site { code, .. }: &Site) -> Edits {
    let bare = code.conditions().filter(|condition| code.is_bare_scanf(condition));
    bare.map(|condition| code.wrap(&condition, "", &(code.spaced("!=") + "EOF"))).collect()
}

fn down_to_zero(Site { code, .. }: &Site) -> Edits {
    let edit = |keyword: usize| match &code.split(code.inside(keyword + 1), &[";"])[..] {
        [_, test, step] if test.len() == 1 && code.has(step, &["--"]) => {
            Some(code.wrap(test, "", &(code.spaced(">=") + "0")))
        }
        _ => None,
    };
    code.find(&["for"]).filter_map(edit).collect()
}

/// `b == (a + c) / 2` also holds where the gaps differ by one.
fn without_halving(Site { code, .. }: &Site) -> Edits {
    let edit = |[whole, halved]: [Span; 2]| {
        let sum = code.operand_from(halved.start).filter(|sum| sum.end + 2 == halved.end)?;
        let is_halved = ["/", "//"].contains(&code.at(sum.end)) && code.at(sum.end + 1) == "2";
        let division = Patch::new(code.bytes(&sum).end..code.bytes(&halved).end, "");
        let doubling = code.wrap(&whole, &format!("2{}", code.spaced("*")), "");
        (is_halved && code.operand_from(whole.start) == Some(whole))
            .then(|| [doubling, vec![division]].concat())
    };
    let both_ways = |(left, right): (Span, Span)| [[left.clone(), right.clone()], [right, left]];
    code.equations().into_iter().flat_map(both_ways).filter_map(edit).collect()
}

fn negation(Site { code, .. }: &Site) -> Edits {
    let negations = code.find(&["!", "not"]).filter(|&not| not + 1 < code.tokens.len());
    let plain = code.conditions().filter(|it| code.operand_from(it.start).as_ref() == Some(it));
    let added = plain.filter_map(|it| code.enclose(&it, Idiom::Not, ""));
    negations.map(|not| vec![code.remove(not..not + 1)]).chain(added).collect()
}

/// `p.x` as `p` and `.x`, or `p[1]` as `p` and `[1]`.
fn last_part<'a>(code: &Code<'a>, operand: &Span) -> Option<(&'a str, &'a str)> {
    let last = operand.end - 1;
    let is_index = code.at(last) == "]" && code.kind(last - 1) == Some(Kind::Number);
    let length = if code.is_member(last) { 2 } else { is_index.then_some(3)? };
    let cut = operand.end.checked_sub(length).filter(|&cut| cut > operand.start)?;
    Some((code.slice(&(operand.start..cut)), code.slice(&(cut..operand.end))))
}

/// A clause that extends an equation to two more operands. An "or" beside an "and" would regroup the
/// condition, and so do more than its sentence says.
fn clause(code: &Code, [left, right]: [&Span; 2], operands: [&str; 2]) -> Option<String> {
    let sign = code.at(left.end);
    let neighbours = [code.before(left.start), code.at(right.end)];
    let joint = match sign {
        "==" => Idiom::And,
        _ if neighbours.iter().any(|it| ["&&", "and"].contains(it)) => return None,
        _ => Idiom::Or,
    };
    code.spell(joint, &[&operands.join(&code.spaced(sign))])
}

/// All the missing parts at once, and then each alone, since a record may hold more than the pieces.
fn other_parts(Site { code, names, .. }: &Site) -> Edits {
    let indexed = [0..3, 1..4].map(|indices| indices.map(|index| format!("[{index}]")).collect());
    let sets: Vec<Vec<String>> = [names.fields()].into_iter().chain(indexed).collect();
    let extended = |(left, right): (Span, Span)| {
        let ((one, part), (other, _)) = (last_part(code, &left)?, last_part(code, &right)?);
        let condition = code.conditions().find(|it| it.contains(&left.start));
        let around = condition.or(code.statement_at(left.start).map(|own| own.span.clone()))?;
        let mut texts = Vec::new();
        for set in sets.iter().filter(|set| one != other && set.iter().any(|own| own == part)) {
            let pairs = set.iter().map(|part| [one, other].map(|name| format!("{name}{part}")));
            let missing = pairs.filter(|[own, _]| !code.slice(&around).contains(own));
            let clauses = missing.filter_map(|[a, b]| clause(code, [&left, &right], [&a, &b]));
            let clauses: Vec<String> = clauses.collect();
            texts.extend([clauses.concat()].into_iter().chain(clauses));
        }
        Some(Vec::from_iter(texts.iter().map(|text| code.wrap(&right, "", text))))
    };
    code.equations().into_iter().filter_map(extended).flatten().collect()
}

pub const JOINTS: &[&str] = &["&&", "||", "and", "or"];

fn drop_clause(Site { code, .. }: &Site) -> Edits {
    let mut edits = Vec::new();
    for clauses in code.conditions().map(|condition| code.split(condition, JOINTS)) {
        for pair in clauses.windows(2) {
            let [first, second] = [&pair[0], &pair[1]].map(|clause| code.bytes(clause));
            let either = [first.end..second.end, first.start..second.start];
            edits.extend(either.map(|bytes| vec![Patch::new(bytes, "")]));
        }
    }
    edits
}

/// An equation again, with a name or an index that stands on both of its sides changed.
fn similar_clause(site @ Site { code, .. }: &Site) -> Edits {
    let mut edits = Vec::new();
    for (left, right) in code.equations() {
        for renaming in renamings(site, &left) {
            let [one, other] = [&left, &right].map(|side| renamed(code, side, &[renaming]));
            let text = clause(code, [&left, &right], [&one, &other]);
            let is_on_both = code.has(&right, &renaming[..1]) && one != other;
            edits.extend(text.filter(|_| is_on_both).map(|text| code.wrap(&right, "", &text)));
        }
    }
    edits
}

/// A climb must end when its jumps are used up, and they are nearly always a parameter.
fn stop_at_zero(Site { code, names, .. }: &Site) -> Edits {
    let mut edits = Vec::new();
    for condition in code.conditions() {
        let Some(own) = code.statement_at(condition.start) else { continue };
        let (joint, test) = match code.first_word(own) {
            "while" if !code.has(&condition, &["||", "or"]) => (Idiom::And, ">"),
            "if" if code.has(&own.span, &["break", "return"]) => (Idiom::Or, "=="),
            _ => continue,
        };
        let function = code.function_at(condition.start);
        let Some(open) = function.clone().find(|&index| code.at(index) == "(") else { continue };
        let is_budget =
            |name: &&str| code.has(&code.inside(open), &[name]) && !code.has(&condition, &[name]);
        for name in names.numbers_at(condition.start).into_iter().filter(is_budget) {
            let text = code.spell(joint, &[&format!("{name}{}0", code.spaced(test))]);
            edits.extend(text.map(|text| code.wrap(&condition, "", &text)));
        }
    }
    edits
}

/// Doubling stops one jump short of the meeting point, so the answer gets `+ 2`, `(… + 1) * 2` or `++`.
/// That jump is due only if the two still differ.
fn last_step(Site { code, names, .. }: &Site) -> Edits {
    let doubles = |own: &&Statement| code.is_loop(own) && code.has_powers_of_two(&own.span);
    let ends = Vec::from_iter(code.statements.iter().filter(doubles).map(|own| own.span.end));
    let is_last_step = |&index: &usize| {
        let before = code.function_at(index).start..=index;
        (["+", "+="].contains(&code.before(index)) || code.at(index) == "++")
            && !code.is_in_loop(index)
            && ends.iter().any(|end| before.contains(end))
    };
    let mut edits = Vec::new();
    for index in code.find(&["1", "2", "++"]).filter(is_last_step) {
        for pair in names.pairs_at(index) {
            let parts = match names.shape(pair[0]) {
                Shape { is_indexed: true, .. } => vec!["[1]".to_owned()],
                Shape { has_members: true, .. } => names.fields(),
                _ => vec![String::new()],
            };
            for part in parts {
                let test = pair.map(|name| format!("{name}{part}")).join(&code.spaced("!="));
                edits.extend(only_if(code, index, &test));
            }
        }
    }
    edits
}

/// A number becomes a choice between it and 0, and `total++` gets an `if`.
fn only_if(code: &Code, index: usize, test: &str) -> Option<Vec<Patch>> {
    if code.at(index) != "++" {
        return Some(vec![
            code.replace(index, code.spell(Idiom::Choice, &[test, code.at(index)])?),
        ]);
    }
    let step = code.statement_at(index).filter(|own| own.span.len() == 3)?;
    let guarded = code.spell(Idiom::If, &[test, code.slice(&step.span)])?;
    Some(vec![Patch::new(code.bytes(&step.span), guarded)])
}

fn other_pair(Site { code, names, .. }: &Site) -> Edits {
    let mut edits = Vec::new();
    for (left, right) in
        code.equations().into_iter().filter(|(left, _)| last_part(code, left).is_none())
    {
        let pairs = names.pairs_at(left.start).into_iter();
        let clauses = pairs.filter_map(|pair| clause(code, [&left, &right], pair));
        edits.extend(clauses.map(|text| code.wrap(&right, "", &text)));
    }
    edits
}
