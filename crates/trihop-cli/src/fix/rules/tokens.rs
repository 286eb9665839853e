//! One token written for another: an operator, a small constant, or a variable.

use std::collections::BTreeSet;

use super::conditions::JOINTS;
use super::{ALL, C_AND_CPP, Edits, OUTLINED, Site};
use crate::code::{Code, Form, Span, Syntax};

rules! {
    boundary: 1, ALL, "while(l<r)f();" => "while(l<=r)f();",
        "This comparison goes the wrong way when its two sides are equal.", "两边相等时，这个比较的结果不对。";
    comparison: 2, ALL, "if(l<r)f();" => "if(l>r)f();",
        "Change this comparison.", "改一下这个比较符号。";
    equality: 1, C_AND_CPP, "if(p=q)f();" => "if(p==q)f();",
        "Compare with ==. A single = assigns.", "比较要用 ==，一个 = 是赋值。";
    arithmetic: 2, ALL, "l+=p;" => "l-=p;",
        "Change this operator.", "改一下这个运算符。";
    opposite: 2, ALL, "t=max(p,q);" => "t=min(p,q);",
        "This needs a different word or operator.", "这里要换一个词或运算符。";
    connectives: 1, ALL, "f(l||p||q);" => "f(l&&p&&q);",
        "Exchange \"and\" and \"or\" between these conditions.", "把这几个条件之间的“且”和“或”换过来。";
    off_by_one: 2, ALL, "l=1;" => "l=0;",
        "Change this number.", "改一下这个数。";
    similar_variable: 3, ALL, "f(p);f(q);g(p);" => "f(p);f(q);g(q);",
        "Use another variable here.", "这里换一个变量。";
    exchange_variables: 4, OUTLINED, "f(p);f(q);t=(p-1)/q;" => "f(p);f(q);t=(q-1)/p;",
        "Exchange these two variables.", "把这两个变量对调。";
    other_variable: 5, ALL, "t=p+1;g(p,0);" => "t=p+1;g(t,0);",
        "Use another variable here.", "这里换一个变量。";
    variable_for_one: 5, ALL, "f(t);l-=1;" => "f(t);l-=t;",
        "Add or subtract this variable, and not 1.", "这里要加减的不是 1，而是这个变量。";
}

#[rustfmt::skip]
const OPPOSITES: [[&str; 2]; 12] = [
    ["&&", "||"], ["and", "or"], ["++", "--"], ["inc", "dec"], ["min", "max"], ["if", "while"],
    ["break", "continue"], ["true", "false"], ["True", "False"], ["div", "mod"], ["all", "any"],
    ["ceil", "floor"],
];
const SMALL: std::ops::RangeTo<i32> = ..100;

/// Each binary operator, replaced by those that `others` gives for it and its index.
fn operators(code: &Code, others: impl Fn(&str, usize) -> &'static [&'static str]) -> Edits {
    // This leaves out signs, pointers, templates and the `=` of a declaration.
    let is_in_declaration = |index: usize| {
        code.is_declared(index - 1)
            || code.statement_at(index).is_some_and(|own| code.declares(own))
    };
    let is_binary = |&index: &usize| {
        index > 0
            && code.ends_operand(index - 1)
            && !(code.at(index) == "=" && is_in_declaration(index))
    };
    let replaced = |index| {
        others(code.at(index), index).iter().map(move |other| vec![code.replace(index, *other)])
    };
    code.indices().filter(is_binary).flat_map(replaced).collect()
}

fn boundary(site: &Site) -> Edits {
    operators(site.code, |operator, _| match operator {
        "<" => &["<="],
        "<=" => &["<"],
        ">" => &[">="],
        ">=" => &[">"],
        _ => &[],
    })
}

fn comparison(Site { code, .. }: &Site) -> Edits {
    operators(code, |operator, _| match operator {
        "<" | "<=" => &[">", ">="],
        ">" | ">=" => &["<", "<="],
        "==" => &["!=", "<=", ">="],
        "!=" => &["==", "<", ">"],
        "=" if code.syntax == Syntax::Pascal => &["<>", "<=", ">="],
        "<>" => &["=", "<", ">"],
        _ => &[],
    })
}

fn equality(Site { code, .. }: &Site) -> Edits {
    let results = code.each(Form::Simple).filter(|own| code.first_word(own) == "return");
    let tests: Vec<_> = code.conditions().chain(results.map(|own| own.span.clone())).collect();
    let is_tested = |index| tests.iter().any(|test| test.contains(&index));
    operators(code, |sign, index| if sign == "=" && is_tested(index) { &["=="] } else { &[] })
}

fn arithmetic(Site { code, .. }: &Site) -> Edits {
    operators(code, |operator, _| match (operator, code.syntax) {
        ("/", Syntax::Pascal) => &[" div "],
        ("=", Syntax::Pascal) => &[],
        ("/" | "%", Syntax::Python) => &["//"],
        ("/" | "//", _) => &["%"],
        ("%", _) => &["/"],
        ("=", _) => &["+=", "-="],
        ("+=", _) => &["-=", "="],
        ("-=", _) => &["+=", "="],
        ("+", _) => &["-"],
        ("-" | "*", _) => &["+"],
        _ => &[],
    })
}

fn opposite_of(word: &str) -> Option<&'static str> {
    let pair = OPPOSITES.iter().find(|pair| pair.contains(&word))?;
    Some(pair[usize::from(pair[0] == word)])
}

fn opposite(Site { code, .. }: &Site) -> Edits {
    let replaced = |index: usize| {
        let other = opposite_of(code.at(index))?;
        let has =
            |words: &[&str]| code.statement_at(index).is_some_and(|own| code.has(&own.span, words));
        let next = code.statement_at(index).map_or("", |own| code.at(own.span.end));
        // A loop has no `else`, and an `if` no `break`.
        let must_stay = (other == "while" && (has(&["else"]) || ["else", "elif"].contains(&next)))
            || (other == "if" && has(&["break", "continue", "do"]));
        (!must_stay).then(|| vec![code.replace(index, other)])
    };
    code.indices().filter_map(replaced).collect()
}

/// Changes every `&&` or `||` of a chain at once, since the same slip is usually made in each.
fn connectives(Site { code, .. }: &Site) -> Edits {
    let mut chains: Vec<Vec<usize>> = Vec::new();
    for first in code.find(JOINTS) {
        if chains.iter().any(|chain| chain.contains(&first)) {
            continue;
        }
        let line = code.outermost(first..code.past_line(first));
        let later = line.take_while(|&index| ![";", ")", ":"].contains(&code.at(index)));
        chains.push(later.filter(|&index| code.at(index) == code.at(first)).collect());
    }
    let opposite = |index: usize| Some(code.replace(index, opposite_of(code.at(index))?));
    chains.into_iter().map(|chain| chain.into_iter().filter_map(opposite).collect()).collect()
}

fn off_by_one(site @ Site { code, .. }: &Site) -> Edits {
    let (mut edits, totals) = (Vec::new(), site.totals());
    for index in code.indices() {
        let (before, token) = (code.before(index), code.at(index));
        let digits = token.trim_end_matches(['l', 'L']);
        let Some(value) = digits.parse::<i32>().ok().filter(|value| SMALL.contains(value)) else {
            continue;
        };
        let name = index.saturating_sub(2);
        // A total that starts from anything but 0 could only make up for a mistake elsewhere.
        let starts_a_total = value == 0 && before == "=" && totals.contains(code.at(name));
        if starts_a_total || (before == "[" && code.is_declared(name)) {
            continue;
        }
        // Nobody writes `x + 0`, `x <<= 0` or `x * 1`. Dropping the term is another rule.
        let operator = before.trim_end_matches('=');
        let is_pointless = |other: i32| match other {
            0 | 1 if ["*", "/", "//"].contains(&operator) || code.at(index + 1) == "*" => true,
            0 => ["+", "-", "<<", ">>"].contains(&operator),
            1 => operator == "%",
            _ => other < 0 && !["=", ","].contains(&before),
        };
        // The first and the last piece get mixed up, so try 2 for 0 and 3 for 1, and the other way.
        let far_end = (before == "[" && value < 4).then_some(value ^ 2);
        let others = [value - 1, value + 1].into_iter().chain((value == 1).then_some(-1));
        let others = others.chain(far_end);
        let replaced =
            |other: i32| vec![code.replace(index, format!("{other}{}", &token[digits.len()..]))];
        edits.extend(others.filter(|&other| !is_pointless(other)).map(replaced));
    }
    edits
}

fn variables(Site { code, names, .. }: &Site, are_similar: bool) -> Edits {
    let mut edits = Vec::new();
    for &index in names.uses.iter().filter(|&&index| !code.is_declared(index)) {
        // Nobody writes `x - x`, `x == x` or `x = x`.
        let is_pointless = |other: &str| {
            let is_twin = |sign: usize, name: usize| {
                code.at(name) == other && ["-", "=", "==", "!=", "<", ">"].contains(&code.at(sign))
            };
            let goes_on = |next: usize| ["+", "-", "*", "/", "[", "."].contains(&code.at(next));
            (is_twin(index.wrapping_sub(1), index.wrapping_sub(2)) && !goes_on(index + 1))
                || (is_twin(index + 1, index + 2) && !goes_on(index + 3))
        };
        let fits = |other: &&str| {
            names.are_similar(code.at(index), other) == are_similar && !is_pointless(other)
        };
        let others = names.stand_ins(index).into_iter().filter(fits);
        edits.extend(others.map(|other| vec![code.replace(index, other)]));
    }
    edits
}

fn similar_variable(site: &Site) -> Edits {
    variables(site, true)
}

/// Throughout one value or condition, as in `b - a` for `a - b`.
fn exchange_variables(Site { code, names, .. }: &Site) -> Edits {
    let after_sign = |part: Span| {
        let is_sign = |&index: &usize| ["=", "+=", "-="].contains(&code.at(index));
        code.outermost(part.clone()).find(is_sign).map_or(part.start, |sign| sign + 1)..part.end
    };
    let parts = code.each(Form::Simple).flat_map(|own| code.split(own.span.clone(), &[",", ";"]));
    let mut edits = Vec::new();
    for span in parts.map(after_sign).chain(code.conditions()) {
        let uses = Vec::from_iter(names.uses.iter().copied().filter(|index| span.contains(index)));
        let words = BTreeSet::from_iter(uses.iter().map(|&index| code.at(index)));
        for pair in words.iter().flat_map(|&one| words.range(..one).map(move |&other| [one, other]))
        {
            let own = uses.iter().filter(|&&index| pair.contains(&code.at(index)));
            let other = |index: usize| pair[usize::from(pair[0] == code.at(index))];
            let fits = |&index: &usize| names.stand_ins(index).contains(&other(index));
            if names.are_similar(pair[0], pair[1]) && own.clone().all(fits) {
                edits.push(own.map(|&index| code.replace(index, other(index))).collect());
            }
        }
    }
    edits
}

fn other_variable(site: &Site) -> Edits {
    variables(site, false)
}

/// A run is taken for one jump, as in `k - 1` for `k - t`.
fn variable_for_one(Site { code, names, .. }: &Site) -> Edits {
    let mut edits = Vec::new();
    for index in code.indices() {
        let (sign, is_whole) = (code.at(index), [";", ",", "}"].contains(&code.at(index + 1)));
        let prefix = match sign {
            "1" if ["+", "-", "+=", "-="].contains(&code.before(index)) => String::new(),
            "++" | "--" if is_whole => code.spaced(&format!("{}=", &sign[1..])),
            _ => continue,
        };
        let numbers = names.numbers_at(index).into_iter();
        edits.extend(numbers.map(|name| vec![code.replace(index, format!("{prefix}{name}"))]));
    }
    edits
}
