//! Arithmetic that lacks a term, or has a constant too many.

use std::collections::HashSet;

use super::insertions::READERS;
use super::output::PRINTERS;
use super::{ALL, Edits, MOST_TWINS, OUTLINED, Site};
use crate::cases::Step;
use crate::code::{Code, Idiom, Span, Statement};
use crate::code::{Kind, Patch};

rules! {
    run_length: 1, ALL, "t=q/p;" => "t=(q-1)/p;",
        "Subtract 1 before dividing. That matters only when there is no remainder.",
        "先减 1 再除。这只在恰好整除时有区别。";
    gap_left: 2, ALL, "q=q%p;" => "q=(q-1)%p+1;",
        "Subtract 1 before taking the remainder, and add it back. A remainder of 0 then becomes the divisor.",
        "先减 1 再取余，最后加回 1。这样恰好整除时得到的是除数，而不是 0。";
    brackets: 3, ALL, "t=q-1/p;" => "t=(q-1)/p;",
        "Change the brackets, so that this is worked out in another order.", "改一下括号，换一个运算顺序。";
    round_up: 2, ALL, "t=(l+r)/2;" => "t=(l+r+1)/2;",
        "Round up when you halve this.", "这里除以 2 要向上取整。";
    drop_constant: 2, ALL, "f((l+r)%1000000007);" => "f((l+r));",
        "Leave out this constant.", "去掉这个常数。";
    remaining_jumps: 2, OUTLINED, for &[Step::Part], "while(l<r){if(t>r)t=r;l+=t;}" => "while(l<r){if(t>r-l)t=r-l;l+=t;}",
        "Use what is left of the limit, and not the whole of it.", "这里要用剩下的量，而不是总量。";
    absolute: 3, ALL, for &[Step::Depth, Step::Part], "t=p-q;" => "t=abs(p-q);",
        "Take the absolute value of this difference.", "这个差要取绝对值。";
    term_as_elsewhere: 4, OUTLINED, for &[Step::Part], "f(l-t);g(l);" => "f(l-t);g(l-t);",
        "Add or subtract this variable, as is done nearby.", "和附近的写法一样，这里也要加上或减去这个变量。";
    one_more_or_less: 4, ALL, "r=t;" => "r=t-1;",
        "This value is off by one.", "这个值差了 1。";
    drop_term: 4, ALL, "r=p-q;" => "r=q;",
        "Leave out this part of the expression.", "去掉式子里的这一部分。";
    count_twice: 3, ALL, for &[Step::Meeting], "cout<<p+l;" => "cout<<p+2*l;",
        "Count these jumps twice.", "这些步数要算两次。";
    double: 4, ALL, for &[Step::Meeting], "r=p+l;" => "r=p+2*l;",
        "Multiply this by 2.", "这一项要乘 2。";
    at_most: 5, ALL, for &[Step::Part], "f(l);t=q/p;" => "f(l);t=min(q/p,l);",
        "Take the smaller of these two.", "这里要取两个值中较小的那个。";
    factor: 6, ALL, for &[Step::Negative], "f(t);l+=p;" => "f(t);l+=p*t;",
        "Multiply by this variable.", "这里还要乘上这个变量。";
    extra_term: 7, ALL, "f(q);r=p;" => "f(q);r=p-q;",
        "Add or subtract this variable.", "这里还要加上或减去这个变量。";
}

const DIVISIONS: [&str; 3] = ["/", "//", "div"];
const SUMS_AND_TESTS: [&str; 6] = ["+", "-", "<", "<=", ">", ">="];

/// Each whole stretch of arithmetic on numbers, as its operands.
fn sums(code: &Code) -> Vec<Vec<Span>> {
    // `swap` takes variables, not values.
    let swaps = code.calls(&["swap"]);
    let is_swapped = |first: &Span| swaps.iter().any(|(_, own)| own.contains(&first.start));
    // So does a reference, as in `long long &x = p[0]`.
    let is_bound = |first: &Span| {
        code.before(first.start) == "=" && code.at(first.start.wrapping_sub(3)) == "&"
    };
    let is_value = |first: &Span| code.is_number(first) && !is_swapped(first) && !is_bound(first);
    code.sums().filter(|sum| is_value(&sum[0])).collect()
}

fn is_literal(code: &Code, operand: &Span) -> bool {
    code.kind(operand.start) == Some(Kind::Number)
}

fn variable_operands(code: &Code) -> impl Iterator<Item = Span> {
    sums(code).into_iter().flatten().filter(|operand| !is_literal(code, operand))
}

/// Each two operands with an operator between them.
fn neighbours(code: &Code) -> impl Iterator<Item = [Span; 2]> {
    let pairs =
        |sum: Vec<Span>| (1..sum.len()).map(move |at| [sum[at - 1].clone(), sum[at].clone()]);
    sums(code).into_iter().flat_map(pairs)
}

/// Those with one of these operators between them, and a variable on the right.
fn by_variable(code: &Code, operators: &[&str]) -> impl Iterator<Item = [Span; 2]> {
    let joined = neighbours(code).filter(|[left, _]| operators.contains(&code.at(left.end)));
    joined.filter(|[_, right]| !is_literal(code, right))
}

/// Whether it binds tighter than `+`.
fn is_tight(operator: &str) -> bool {
    DIVISIONS.contains(&operator) || ["*", "%", "!"].contains(&operator)
}

fn is_beside_tight(code: &Code, span: &Span) -> bool {
    is_tight(code.before(span.start)) || is_tight(code.at(span.end))
}

/// Whether no arithmetic follows it.
fn is_whole_value(code: &Code, span: &Span) -> bool {
    !is_tight(code.at(span.end)) && !["+", "-"].contains(&code.at(span.end))
}

/// Whether a sum could be written in this place without brackets, and keep its value.
fn has_room_for_a_sum(code: &Code, span: &Span) -> bool {
    !is_beside_tight(code, span) && code.before(span.start) != "-"
}

fn is_bracketed(code: &Code, operand: &Span) -> bool {
    code.at(operand.start) == "(" && code.past(operand.start) == operand.end
}

fn plus_one(code: &Code, operand: &Span, sign: &str) -> Vec<Patch> {
    let term = format!("{}1", code.spaced(sign));
    match is_beside_tight(code, operand) {
        _ if is_bracketed(code, operand) => code.wrap(&(operand.start..operand.end - 1), "", &term),
        true => code.wrap(operand, "(", &(term + ")")),
        false => code.wrap(operand, "", &term),
    }
}

fn run_length(Site { code, .. }: &Site) -> Edits {
    let whole = by_variable(code, &DIVISIONS).filter(|[left, _]| code.before(left.start) != "*");
    whole.map(|[left, _]| plus_one(code, &left, "-")).collect()
}

fn gap_left(Site { code, .. }: &Site) -> Edits {
    let [minus, plus] = ["-", "+"].map(|sign| code.spaced(sign) + "1");
    let spelled_out = by_variable(code, &["%"])
        .map(|[left, right]| [plus_one(code, &left, "-"), code.wrap(&right, "", &plus)].concat());
    let operands = code.indices().filter_map(|start| code.operand_from(start));
    let shortened = operands.filter(|gap| code.at(gap.end) == "%=").filter_map(|gap| {
        let divisor = code.operand_from(gap.end + 1).filter(|it| is_whole_value(code, it))?;
        let text = format!("{}({}{minus}){}", code.spaced("="), code.slice(&gap), code.spaced("%"));
        let between = code.bytes(&gap).end..code.bytes(&divisor).start;
        Some([vec![Patch::new(between, text)], code.wrap(&divisor, "", &plus)].concat())
    });
    spelled_out.chain(shortened).collect()
}

/// Brackets go round a sum beside a product or round a shift beside a sum, or they go away.
fn brackets(Site { code, .. }: &Site) -> Edits {
    let sums = neighbours(code).filter(|[left, _]| ["+", "-"].contains(&code.at(left.end)));
    let sums =
        sums.map(|[left, right]| left.start..right.end).filter(|it| is_beside_tight(code, it));
    let shifts = variable_operands(code).filter(|it| {
        ["+", "-"].contains(&code.before(it.start))
            && ["<<", ">>"].contains(&code.at(it.end))
            && code.at(it.end + 1) == "1"
    });
    let added =
        sums.chain(shifts.map(|it| it.start..it.end + 2)).map(|it| code.wrap(&it, "(", ")"));
    let bracketed = variable_operands(code).filter(|it| is_bracketed(code, it));
    let removed = bracketed
        .filter(|it| !has_room_for_a_sum(code, it))
        .map(|it| vec![code.replace(it.start, ""), code.replace(it.end - 1, "")]);
    added.chain(removed).collect()
}

fn round_up(Site { code, .. }: &Site) -> Edits {
    let is_halved = |operand: &Span| {
        let next = (code.at(operand.end), code.at(operand.end + 1));
        is_bracketed(code, operand) && matches!(next, ("/" | "//" | "div", "2") | (">>", "1"))
    };
    // `l + r >> 1` halves the whole sum.
    let is_shifted = |operand: &Span| {
        code.before(operand.start) == "+"
            && [">>", "1"] == [0, 1].map(|at| code.at(operand.end + at))
    };
    let rounds_up = |it: &Span| code.before(it.end - 1) == "1" && code.before(it.end - 2) == "+";
    let halved =
        variable_operands(code).filter(|it| (is_halved(it) && !rounds_up(it)) || is_shifted(it));
    halved.map(|operand| plus_one(code, &operand, "+")).collect()
}

fn drop_constant(Site { code, .. }: &Site) -> Edits {
    let mut edits = Vec::new();
    for [left, right] in neighbours(code) {
        let after_left = Patch::new(code.bytes(&left).end..code.bytes(&right).end, "");
        // Without its `+ 2`, `a + 2 * b` would become a product.
        let can_go = |operand: &Span, far_side: &str| {
            is_literal(code, operand) && (is_tight(code.at(left.end)) || !is_tight(far_side))
        };
        edits.extend(can_go(&right, code.at(right.end)).then(|| vec![after_left]));
        let before_right = code.remove(left.start..right.start);
        // Without its `1 +`, `a - 1 + b` would subtract `b`.
        let keeps_signs = is_tight(code.at(left.end)) || code.before(left.start) != "-";
        let left_can_go = keeps_signs && can_go(&left, code.before(left.start));
        edits.extend(left_can_go.then(|| vec![before_right]));
    }
    edits
}

fn drop_term(Site { code, .. }: &Site) -> Edits {
    let stands_alone = |it: &Span| !is_beside_tight(code, it);
    let mut edits = Vec::new();
    for [left, right] in by_variable(code, &["+", "-"]) {
        let after_left = Patch::new(code.bytes(&left).end..code.bytes(&right).end, "");
        edits.extend(stands_alone(&right).then(|| vec![after_left]));
        let is_first = stands_alone(&left) && !["+", "-"].contains(&code.before(left.start));
        edits.extend(is_first.then(|| vec![code.remove(left.start..right.start)]));
    }
    edits
}

/// In a loop that runs while `used < limit`, each `limit` becomes `limit - used`.
fn remaining_jumps(Site { code, .. }: &Site) -> Edits {
    let edit = |sign: usize| {
        let (used, limit) = (code.before(sign), code.at(sign + 1));
        let counts = |own: &&Statement| {
            own.span.clone().any(|index| code.at(index) == "+=" && code.before(index) == used)
        };
        let climb = code.statement_at(sign).filter(|own| code.is_loop(own)).filter(counts)?;
        let uses = (sign + 2..climb.span.end)
            .filter(|&index| code.at(index) == limit && code.at(index + 1) != "-");
        let left = [limit, used].join(&code.spaced("-"));
        let replaced = |index: usize| match has_room_for_a_sum(code, &(index..index + 1)) {
            true => code.replace(index, &left),
            false => code.replace(index, format!("({left})")),
        };
        Some(uses.map(replaced).collect())
    };
    code.find(&["<"]).filter(|&sign| code.is_name(sign + 1)).filter_map(edit).collect()
}

fn absolute(Site { code, .. }: &Site) -> Edits {
    let differences = by_variable(code, &["-"]).map(|[left, right]| left.start..right.end);
    let edit = |both: Span| {
        let mut patches = code.enclose(&both, Idiom::Abs, "")?;
        // Brackets that are there already serve for the call.
        let around = both.start.checked_sub(1).and_then(|open| code.operand_from(open));
        if let Some(around) = around.filter(|it| it.end == both.end + 1 && is_bracketed(code, it)) {
            patches = code.wrap(&around, patches[0].text.trim_end_matches('('), "");
        }
        Some(patches)
    };
    differences.filter(|both| has_room_for_a_sum(code, both)).filter_map(edit).collect()
}

/// A variable that stands alone gets the term that follows it elsewhere in its function.
fn term_as_elsewhere(Site { code, names, .. }: &Site) -> Edits {
    let (all, mut edits, mut seen) = (sums(code), Vec::new(), HashSet::new());
    for [left, right] in by_variable(code, &["+", "-"]) {
        let function = code.function_at(left.start);
        if is_tight(code.at(right.end))
            || !seen.insert((function.start, code.slice(&(left.start..right.end))))
        {
            continue;
        }
        let term = &code.text[code.bytes(&left).end..code.bytes(&right).end];
        let is_bare_twin = |sum: &Vec<Span>| {
            sum.len() == 1
                && code.slice(&sum[0]) == code.slice(&left)
                && function.contains(&sum[0].start)
                && names.can_stand_at(&right, sum[0].start)
        };
        let twins = all.iter().filter(|sum| is_bare_twin(sum)).take(MOST_TWINS);
        edits.extend(twins.map(|sum| code.wrap(&sum[0], "", term)));
    }
    edits
}

fn one_more_or_less(Site { code, .. }: &Site) -> Edits {
    // `i + 1 > 0` and `x + 1 + 1` are strange ways to write what a change of the constant does.
    let meets_constant = |it: &Span| {
        SUMS_AND_TESTS.contains(&code.at(it.end))
            && code.kind(it.end + 1) == Some(Kind::Number)
            && !is_tight(code.before(it.start))
            && !is_tight(code.at(it.end + 2))
    };
    let operands = variable_operands(code).filter(|operand| !meets_constant(operand));
    operands.flat_map(|operand| ["-", "+"].map(|sign| plus_one(code, &operand, sign))).collect()
}

/// Only a term that is added in the printed answer is sure to be a count of jumps.
fn doubled(code: &Code, wants_counts: bool) -> Edits {
    let is_count = |operand: &Span| {
        code.statement_at(operand.start).is_some_and(|own| code.has(&own.span, PRINTERS))
            && code.before(operand.start) != "-"
    };
    let factor = format!("2{}", code.spaced("*"));
    let ranges = code.calls(&["sort", "reverse", "lower_bound", "upper_bound"]);
    let is_a_number = |operand: &Span| {
        // After one of these, a factor would apply to something else.
        !(is_tight(code.before(operand.start)) && code.before(operand.start) != "*")
            && ranges.iter().all(|(_, it)| !it.contains(&operand.start))
    };
    // Doubling every coordinate changes no answer, so it could only hide a mistake in rounding.
    let is_read = |operand: &Span| {
        code.statement_at(operand.start).is_some_and(|own| code.has(&own.span, READERS))
    };
    let operands = variable_operands(code)
        .filter(|it| is_a_number(it) && !is_read(it) && is_count(it) == wants_counts);
    operands.map(|operand| code.wrap(&operand, &factor, "")).collect()
}

fn count_twice(site: &Site) -> Edits {
    doubled(site.code, true)
}

fn double(site: &Site) -> Edits {
    doubled(site.code, false)
}

/// What `edit` makes of each whole value that follows one of these tokens, with each number in sight.
fn extended(site: &Site, after: &[&str], edit: impl Fn(&Span, &str) -> Edits) -> Edits {
    let Site { code, names, .. } = site;
    let wholes = sums(code).into_iter().map(|sum| sum[0].start..sum[sum.len() - 1].end);
    let mut edits = Vec::new();
    for whole in wholes.filter(|whole| after.contains(&code.before(whole.start))) {
        let others =
            names.numbers_at(whole.start).into_iter().filter(|name| *name != code.slice(&whole));
        edits.extend(others.flat_map(|name| edit(&whole, name)));
    }
    edits
}

const BEFORE_RESULTS: &[&str] = &["=", ":=", "+=", "-=", "return", "<<", ",", "("];

/// A run must not pass the jumps that are left, and two runs share only the shorter.
fn at_most(site @ Site { code, names, .. }: &Site) -> Edits {
    extended(site, BEFORE_RESULTS, |whole, name| {
        let could_be_a_run =
            code.has(whole, &DIVISIONS) || names.are_similar(code.slice(whole), name);
        Vec::from_iter(code.enclose(whole, Idiom::Min, name).filter(|_| could_be_a_run))
    })
}

fn joined(site @ Site { code, .. }: &Site, after: &[&str], operators: &[&str]) -> Edits {
    extended(site, after, |whole, name| {
        let operators = operators.iter().filter(|_| !is_literal(code, whole) || whole.len() > 1);
        operators.map(|operator| code.wrap(whole, "", &(code.spaced(operator) + name))).collect()
    })
}

fn factor(site: &Site) -> Edits {
    joined(site, &["+=", "-=", "return"], &["*"])
}

fn extra_term(site: &Site) -> Edits {
    joined(site, BEFORE_RESULTS, &["-", "+"])
}
