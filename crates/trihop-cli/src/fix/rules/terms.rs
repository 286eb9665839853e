//! Arithmetic with a term too few or too many, or in the wrong order.

use super::{ALL, Edits, OUTLINED, Site};
use crate::cases::Step;
use crate::code::{Code, Idiom, Span, Statement};
use crate::judge::{Kind, Patch};

rules! {
    run_length: 1, ALL, "t=q/p;" => "t=(q-1)/p;",
        "Take 1 off before dividing. That matters only where the division comes out even.",
        "先减 1 再除。这只在恰好整除时有区别。";
    round_up: 2, ALL, "t=(l+r)/2;" => "t=(l+r+1)/2;",
        "Round this half up.", "这里除以 2 要向上取整。";
    drop_constant: 2, ALL, "f((l+r)%1000000007);" => "f((l+r));",
        "Leave out this constant.", "去掉这个常数。";
    remaining_jumps: 2, OUTLINED, for &[Step::Part], "while(l<r){if(t>r)t=r;l+=t;}" => "while(l<r){if(t>r-l)t=r-l;l+=t;}",
        "Use what is left of the limit, and not the whole of it.", "这里要用剩下的量，而不是总量。";
    absolute: 3, ALL, for &[Step::Depth, Step::Part], "t=p-q;" => "t=abs(p-q);",
        "Take the absolute value of this difference.", "这个差要取绝对值。";
    exchange: 3, ALL, for &[Step::Depth, Step::Part], "t=p-q;" => "t=q-p;",
        "Exchange these two.", "把这两个交换位置。";
    one_more_or_less: 4, ALL, "r=t;" => "r=t-1;",
        "Change this value by one.", "把这个值加 1 或减 1。";
    twice: 4, ALL, for &[Step::Meeting], "f(p+l);" => "f(p+2*l);",
        "Count this twice.", "这一项要算两次。";
    regroup: 4, ALL, "f(2*(p+l));" => "f(p+2*l);",
        "Group these terms differently.", "改一下这几项的括号。";
    drop_term: 5, ALL, "t=min(p,q);" => "t=p;",
        "Leave out this term.", "去掉这一项。";
    bounded_quotient: 5, ALL, for &[Step::Part], "f(l);t=q/p;" => "f(l);t=min(q/p,l);",
        "Keep this quotient from passing that bound.", "这个商不能超过这个上限。";
    factor: 6, ALL, for &[Step::Negative], "f(t);l+=p;" => "f(t);l+=p*t;",
        "Multiply by this variable.", "这里还要乘上这个变量。";
    smaller_or_larger: 7, ALL, "f(p);f(q);r=p;" => "f(p);f(q);r=min(p,q);",
        "Choose between these two.", "这里要在两个值里选一个。";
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
    code.sums()
        .filter(|operands| code.is_number(&operands[0]) && !is_swapped(&operands[0]))
        .collect()
}

fn is_constant(code: &Code, operand: &Span) -> bool {
    code.kind(operand.start) == Some(Kind::Number)
}

fn variable_operands(code: &Code) -> impl Iterator<Item = Span> {
    sums(code).into_iter().flatten().filter(|operand| !is_constant(code, operand))
}

/// Each two operands with an operator between them.
fn neighbours(code: &Code) -> Vec<[Span; 2]> {
    sums(code)
        .iter()
        .flat_map(|sum| sum.windows(2))
        .map(|pair| [pair[0].clone(), pair[1].clone()])
        .collect()
}

/// The name and the arguments of each call.
fn calls(code: &Code) -> impl Iterator<Item = (usize, Vec<Span>)> {
    let is_call =
        |&name: &usize| code.is_name(name) && code.at(name + 1) == "(" && !code.is_declared(name);
    code.indices().filter(is_call).map(|name| (name, code.split(code.inside(name + 1), &[","])))
}

fn is_tight(operator: &str) -> bool {
    DIVISIONS.contains(&operator) || ["*", "%", "!"].contains(&operator)
}

fn is_bracketed(code: &Code, operand: &Span) -> bool {
    code.at(operand.start) == "(" && code.past(operand.start) == operand.end
}

fn plus_one(code: &Code, operand: &Span, sign: &str) -> Vec<Patch> {
    let term = format!("{}1", code.spaced(sign));
    match is_tight(code.before(operand.start)) || is_tight(code.at(operand.end)) {
        _ if is_bracketed(code, operand) => code.wrap(&(operand.start..operand.end - 1), "", &term),
        true => code.wrap(operand, "(", &(term + ")")),
        false => code.wrap(operand, "", &term),
    }
}

fn run_length(Site { code, .. }: &Site) -> Edits {
    let divides = |[left, right]: &[Span; 2]| {
        DIVISIONS.contains(&code.at(left.end)) && !is_constant(code, right)
    };
    neighbours(code)
        .into_iter()
        .filter(divides)
        .map(|[left, _]| plus_one(code, &left, "-"))
        .collect()
}

fn round_up(Site { code, .. }: &Site) -> Edits {
    let is_halved = |operand: &Span| {
        is_bracketed(code, operand)
            && matches!(
                (code.at(operand.end), code.at(operand.end + 1)),
                ("/" | "//" | "div", "2") | (">>", "1")
            )
    };
    variable_operands(code).filter(is_halved).map(|operand| plus_one(code, &operand, "+")).collect()
}

/// Either of two neighbours without the other, if that is a constant or if it is not.
fn dropped(code: &Code, constants: bool) -> Edits {
    let mut edits = Vec::new();
    for [left, right] in neighbours(code) {
        let [one, other] = [&left, &right].map(|span| code.bytes(span));
        for (span, bytes) in [(&right, one.end..other.end), (&left, one.start..other.start)] {
            edits.extend(
                (is_constant(code, span) == constants).then(|| vec![Patch::new(bytes, "")]),
            );
        }
    }
    edits
}

fn drop_constant(site: &Site) -> Edits {
    dropped(site.code, true)
}

fn drop_term(Site { code, .. }: &Site) -> Edits {
    let mut edits = dropped(code, false);
    for (name, arguments) in
        calls(code).filter(|(name, _)| ["min", "max", "abs", "llabs"].contains(&code.at(*name)))
    {
        let whole = (name.saturating_sub(2)..=name)
            .find_map(|start| code.operand_from(start).filter(|it| it.contains(&name)));
        let alone = |argument: &Span| {
            Some(vec![Patch::new(code.bytes(whole.as_ref()?), code.slice(argument))])
        };
        edits.extend(arguments.iter().filter_map(alone));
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
        Some(uses.map(|index| code.replace(index, [limit, used].join(&code.spaced("-")))).collect())
    };
    code.indices()
        .filter(|&sign| code.at(sign) == "<" && code.is_name(sign + 1))
        .filter_map(edit)
        .collect()
}

fn absolute(Site { code, .. }: &Site) -> Edits {
    let differences = neighbours(code)
        .into_iter()
        .filter(|[left, right]| code.at(left.end) == "-" && !is_constant(code, right));
    differences
        .filter_map(|[left, right]| code.enclose(&(left.start..right.end), Idiom::Abs, ""))
        .collect()
}

fn exchange(Site { code, .. }: &Site) -> Edits {
    let mut pairs = neighbours(code);
    pairs.retain(|[left, _]| !["+", "*"].contains(&code.at(left.end)));
    let ordered = calls(code)
        .filter(|(name, _)| !["min", "max", "swap", "printf", "scanf"].contains(&code.at(*name)));
    pairs.extend(ordered.flat_map(|(_, all)| {
        Vec::from_iter(all.windows(2).map(|it| [it[0].clone(), it[1].clone()]))
    }));
    pairs.iter().map(|[one, other]| code.exchange(one, other)).collect()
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

fn twice(Site { code, .. }: &Site) -> Edits {
    variable_operands(code)
        .map(|operand| code.wrap(&operand, &format!("2{}", code.spaced("*")), ""))
        .collect()
}

fn regroup(Site { code, .. }: &Site) -> Edits {
    let mut edits = Vec::new();
    for [left, right] in neighbours(code) {
        let both = left.start..right.end;
        if [code.before(both.start), code.at(both.end)]
            .iter()
            .any(|it| ["-", "*", "/", "//", "<<", ">>"].contains(it))
        {
            edits.push(code.wrap(&both, "(", ")"));
        }
        // A factor that belongs to only one term of the sum in parentheses.
        for (factor, sum) in [(&left, &right), (&right, &left)] {
            let inside = code.inside(sum.start);
            let is_product = code.at(left.end) == "*" && is_bracketed(code, sum);
            for term in code.split(inside.clone(), &["+", "-"]).iter().filter(|_| is_product) {
                let (whole, at) = (code.bytes(&inside), code.bytes(term).start);
                let parts = [
                    &code.text[whole.start..at],
                    code.slice(factor),
                    &code.spaced("*"),
                    &code.text[at..whole.end],
                ];
                edits.push(vec![Patch::new(code.bytes(&both), parts.concat())]);
            }
        }
    }
    edits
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

fn bounded_quotient(site @ Site { code, .. }: &Site) -> Edits {
    extended(site, BEFORE_RESULTS, |whole, name| {
        Vec::from_iter(
            code.enclose(whole, Idiom::Min, name).filter(|_| code.has(whole, &DIVISIONS)),
        )
    })
}

fn smaller_or_larger(site @ Site { code, names, .. }: &Site) -> Edits {
    extended(site, BEFORE_RESULTS, |whole, name| {
        let idioms =
            [Idiom::Min, Idiom::Max].into_iter().filter(|_| names.are_kin(code.slice(whole), name));
        idioms.filter_map(|idiom| code.enclose(whole, idiom, name)).collect()
    })
}

fn joined(site @ Site { code, .. }: &Site, after: &[&str], operators: &[&str]) -> Edits {
    extended(site, after, |whole, name| {
        let operators = operators.iter().filter(|_| !is_constant(code, whole) || whole.len() > 1);
        operators.map(|operator| code.wrap(whole, "", &(code.spaced(operator) + name))).collect()
    })
}

fn factor(site: &Site) -> Edits {
    joined(site, &["+=", "-=", "return"], &["*"])
}

fn extra_term(site: &Site) -> Edits {
    joined(site, BEFORE_RESULTS, &["-", "+"])
}
