//! Variables and functions: a missing first value or result, and a value taken for a reference.

use super::{C_AND_CPP, Edits, OUTLINED, Site};
use crate::cases::Step;
use crate::code::{Form, Idiom, Slot, Span, Statement};
use crate::judge::Patch;
use crate::judge::Syntax::{Cpp, Java, Python};

rules! {
    missing_return: 0, C_AND_CPP, for &Step::BASIC, "f();}int f(){g();" => "f();}void f(){g();",
        "Return a value, or make the function void. With -O2, one that does neither may crash or loop.",
        "函数要么返回一个值，要么写成 void；否则开了 O2 之后可能崩溃或死循环。";
    first_value: 1, C_AND_CPP, "long long u;" => "long long u=0;",
        "Give this a first value. A local variable does not start at 0 by itself.",
        "给它一个初值：局部变量不会自动变成 0。";
    declared_again: 2, C_AND_CPP, "f(t);{long long t=1;}" => "f(t);{t=1;}",
        "Do not declare this again. That makes a new variable, and leaves the outer one as it was.",
        "不要重新声明：那样得到的是一个新变量，外面的同名变量不会变。";
    byte_count: 2, C_AND_CPP, "memcpy(u,v,3);" => "memcpy(u,v,3*sizeof(u[0]));",
        "Give the size in bytes, for the whole array.", "这里要给出整个数组的字节数。";
    same_content: 2, &[Java], "f(p.equals(q));" => "f(java.util.Arrays.equals(p,q));",
        "Compare what the arrays hold. Java otherwise asks only whether they are the same array.",
        "要比较数组的内容；否则 Java 只判断是不是同一个数组。";
    keep_result: 3, OUTLINED, "f(p);}int f(){return 1;" => "p=f(p);}int f(){return 1;",
        "Keep the result of this call.", "把这次调用的结果存下来。";
    copy_list: 3, &[Python, Java], "p = q; p[0] = 1" => "p = q[:]; p[0] = 1",
        "Make a copy here, so that a change to one leaves the other alone.",
        "这里要复制一份，这样改其中一个时另一个才不会跟着变。";
    reference: 5, &[Cpp], "f(p);}void f(int u){" => "f(p);}void f(int &u){",
        "Change whether this parameter is a copy or the caller's own variable.", "改一下这个参数是传值还是传引用。";
}

fn functions<'a>(Site { code, .. }: &Site<'a>) -> impl Iterator<Item = &'a Statement> {
    code.statements.iter().filter(|own| own.form == Form::Function)
}

fn missing_return(site @ Site { code, .. }: &Site) -> Edits {
    let edit = |function @ Statement { span, .. }: &Statement| {
        // The function's span begins at its parameters.
        let result = span
            .start
            .checked_sub(2)
            .filter(|&index| code.is_type(index) && !code.is_void(span))?;
        let ending = code
            .statements
            .iter()
            .filter(|own| own.span.end + 1 == span.end && own.form != Form::Block);
        let neighbour = ending
            .min_by_key(|own| own.span.start)
            .filter(|last| code.at(last.span.start) != "return")?;
        let first = if code.before(result) == "long" { result - 1 } else { result };
        (code.name_of(function) != "main").then(|| match code.has(span, &["return"]) {
            true => code.insert(Slot { neighbour, is_after: true }, "return 0"),
            false => vec![Patch::new(code.bytes(&(first..result + 1)), "void")],
        })
    };
    functions(site).filter_map(edit).collect()
}

fn first_value(Site { code, .. }: &Site) -> Edits {
    let declarations = code.statements.iter().filter(|own| code.declares(own));
    let bare = declarations
        .flat_map(|own| code.outermost(own.span.clone()))
        .filter(|&name| code.is_declared_bare(name));
    let numbers = bare.map(|name| name..name + 1).filter(|name| code.is_number(name));
    numbers.map(|name| code.wrap(&name, "", &(code.spaced("=") + "0"))).collect()
}

fn declared_again(Site { code, names, .. }: &Site) -> Edits {
    let edit = |Statement { span, .. }: &Statement| {
        let name = span.clone().find(|&index| code.is_name(index))?;
        let hides = code.at(name + 1) == "=" && names.visible_at(name).contains(code.at(name));
        hides.then(|| vec![Patch::new(code.bytes(span).start..code.tokens[name].bytes.start, "")])
    };
    code.statements.iter().filter(|own| code.declares(own)).filter_map(edit).collect()
}

/// These functions count bytes, and the `sizeof` of a parameter is that of a pointer.
fn byte_count(Site { code, .. }: &Site) -> Edits {
    let mut edits = Vec::new();
    for (_, arguments) in code.calls(&["memcmp", "memcpy", "memmove"]) {
        if let [first, _, count] = &code.split(arguments, &[","])[..] {
            let size =
                |length| format!("{length}{}sizeof({}[0])", code.spaced("*"), code.slice(first));
            edits.extend([3, 4].map(|length| vec![Patch::new(code.bytes(count), size(length))]));
        }
    }
    edits
}

fn same_content(Site { code, .. }: &Site) -> Edits {
    let edit = |whole: Span, sides: [&Span; 2], not: &str| {
        let test = code.spell(Idiom::SameContent, &sides.map(|side| code.slice(side)))?;
        Some(vec![Patch::new(code.bytes(&whole), format!("{not}{test}"))])
    };
    let could_be_array =
        |side: &Span| code.at(side.end - 1) == ")" || (side.len() == 1 && code.is_name(side.start));
    let by_sign =
        code.equations().filter(|(left, right)| could_be_array(left) && could_be_array(right));
    let by_sign = by_sign.map(|(left, right)| {
        edit(left.start..right.end, [&left, &right], code.at(left.end).trim_matches('='))
    });
    let by_method = code
        .calls(&["equals"])
        .into_iter()
        .filter(|(name, other)| code.is_member(*name) && !other.is_empty());
    let by_method = by_method
        .map(|(name, other)| edit(name - 2..other.end + 1, [&(name - 2..name - 1), &other], ""));
    by_sign.chain(by_method).flatten().collect()
}

/// `up(p, k)` changes a copy, where `p = up(p, k)` was meant.
fn keep_result(site @ Site { code, .. }: &Site) -> Edits {
    let has_result =
        |own: &&Statement| code.has(&own.span, &["return"]) && !code.is_void(&own.span);
    let with_results: Vec<&str> =
        functions(site).filter(has_result).map(|own| code.name_of(own)).collect();
    let kept = |Statement { span, form, .. }: &Statement| {
        let is_bare = *form == Form::Simple
            && code.at(span.start + 1) == "("
            && with_results.contains(&code.at(span.start));
        let first = code.operand_from(span.start + 2).filter(|_| is_bare)?;
        Some(code.wrap(span, &(code.slice(&first).to_owned() + &code.spaced("=")), ""))
    };
    code.statements.iter().filter_map(kept).collect()
}

fn copy_list(Site { code, names, .. }: &Site) -> Edits {
    let is_shared = |value: &Span| {
        let is_list = |index: usize| names.shape(code.at(index))[0];
        let is_passed = ["(", ","].contains(&code.before(value.start)) && is_list(value.start);
        value.len() == 1
            && (is_passed
                || (code.before(value.start) == "=" && is_list(value.start.wrapping_sub(2))))
    };
    code.values()
        .filter(is_shared)
        .filter_map(|value| code.enclose(&value, Idiom::Copy, ""))
        .collect()
}

fn reference(site @ Site { code, .. }: &Site) -> Edits {
    let parameters =
        functions(site).flat_map(|own| code.split(code.inside(own.span.start), &[","]));
    let plain = parameters.filter(|own| own.len() > 1 && !code.has(own, &["const", "*", "[", "="]));
    let toggled = |name: usize| match code.before(name) {
        "&" if name >= 2 => {
            Patch::new(code.tokens[name - 2].bytes.end..code.tokens[name].bytes.start, " ")
        }
        _ => Patch::insertion(code.tokens[name].bytes.start, "&"),
    };
    plain.map(|own| vec![toggled(own.end - 1)]).collect()
}
