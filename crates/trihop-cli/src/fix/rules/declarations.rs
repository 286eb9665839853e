//! Variables and functions: a missing first value or result, and a value taken for a reference.

use super::{C_AND_CPP, Edits, OUTLINED, Site};
use crate::cases::Step;
use crate::code::Patch;
use crate::code::Syntax::{Cpp, Java, Python};
use crate::code::{Form, Idiom, Slot, Span, Statement};

rules! {
    missing_return: 0, C_AND_CPP, for &Step::BASIC, "f();}int f(){g();" => "f();}void f(){g();",
        "Return a value, or make the function void. With -O2, one that does neither may crash or loop.",
        "函数要么返回一个值，要么写成 void；否则开了 O2 之后可能崩溃或死循环。";
    first_value: 1, C_AND_CPP, "long long u;" => "long long u=0;",
        "Give this an initial value. A local variable does not start at 0 by itself.",
        "给它一个初值：局部变量不会自动变成 0。";
    declared_again: 2, C_AND_CPP, "f(t);{long long t=1;}" => "f(t);{t=1;}",
        "Do not declare this again. That makes a new variable, and leaves the outer one as it was.",
        "不要重新声明：那样得到的是一个新变量，外面的同名变量不会变。";
    byte_count: 2, C_AND_CPP, "memcpy(u,v,3);" => "memcpy(u,v,3*sizeof(u[0]));",
        "Give the size in bytes. This function counts bytes, and not elements.", "这里要写字节数：这个函数按字节算，不按元素个数算。";
    same_content: 2, &[Java], "f(p.equals(q));" => "f(java.util.Arrays.equals(p,q));",
        "Compare what the arrays hold. Java otherwise asks only whether they are the same array.",
        "要比较数组的内容；否则 Java 只判断是不是同一个数组。";
    macro_brackets: 1, C_AND_CPP, "\n#define M(a,b) a<b?a:b\nt=2*M(p,q);" => "\n#define M(a,b) ((a)<(b)?(a):(b))\nt=2*M(p,q);",
        "Put brackets round this. A macro is pasted in as text, so what stands beside it can split it.",
        "加上括号：宏只是文本替换，旁边的运算符会把它拆开。";
    sort_as_numbers: 2, &[Python], for &[Step::Unsorted, Step::Negative], "p = sorted(q)" => "p = sorted(q, key=int)",
        "Sort these as numbers, and not as text.", "要按数值排序，而不是按字符串。";
    keep_result: 3, OUTLINED, "f(p);}int f(){return 1;" => "p=f(p);}int f(){return 1;",
        "Keep the result of this call.", "把这次调用的结果存下来。";
    copy_list: 3, &[Python, Java], "p = q; p[0] = 1" => "p = q[:]; p[0] = 1",
        "Make a copy here, so that a change to one leaves the other alone.",
        "这里要复制一份，这样改其中一个时另一个才不会跟着变。";
    reference: 5, &[Cpp], "f(p);}void f(int u){" => "f(p);}void f(int &u){",
        "Change whether this parameter is a copy or the caller's own variable.", "改一下这个参数是传值还是传引用。";
}

fn missing_return(Site { code, .. }: &Site) -> Edits {
    let edit = |function @ Statement { span, .. }: &Statement| {
        // The function's span begins at its parameters.
        let result = span.start.checked_sub(2).filter(|&index| code.is_type(index))?;
        let first = if code.before(result) == "long" { result - 1 } else { result };
        let neighbour = code.children(code.first_child(function)?).last()?;
        let is_sound = code.is_void(span) || code.first_word(neighbour) == "return";
        (!is_sound && code.name_of(function) != "main").then(|| match code.has(span, &["return"]) {
            true => code.insert(Slot { neighbour, is_after: true }, "return 0"),
            false => vec![Patch::new(code.bytes(&(first..result + 1)), "void")],
        })
    };
    code.each(Form::Function).filter_map(edit).collect()
}

fn first_value(Site { code, .. }: &Site) -> Edits {
    let listed = code.declarations().flat_map(|own| code.outermost(own.span.clone()));
    let bare = listed.filter(|&name| code.is_declared_bare(name));
    let numbers = bare.map(|name| name..name + 1).filter(|name| code.is_number(name));
    numbers.map(|name| code.wrap(&name, "", &(code.spaced("=") + "0"))).collect()
}

fn declared_again(Site { code, names, .. }: &Site) -> Edits {
    let edit = |Statement { span, .. }: &Statement| {
        let name = span.clone().find(|&index| code.is_name(index))?;
        let hides = code.at(name + 1) == "=" && names.visible_at(name).contains(code.at(name));
        hides.then(|| vec![code.remove(span.start..name)])
    };
    code.declarations().filter_map(edit).collect()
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
    // It is the name of an array or of a function that returns one, as in `long[] a, b`.
    let could_be_array = |side: &Span| {
        let is_listed_as_one = |index: usize| {
            let list = code.statement_at(index).filter(|own| code.declares(own));
            code.before(index) == "]"
                || code.at(index + 1) == "["
                || list.is_some_and(|own| {
                    code.is_declared(index) && code.at(own.span.start + 1) == "["
                })
        };
        (side.len() == 1 || code.at(side.end - 1) == ")")
            && code.find(&[code.at(side.start)]).any(is_listed_as_one)
    };
    let mut edits = Vec::new();
    for (left, right) in
        code.equations().into_iter().filter(|(a, b)| could_be_array(a) && could_be_array(b))
    {
        let not = code.at(left.end).trim_matches('=');
        edits.extend(edit(left.start..right.end, [&left, &right], not));
    }
    for (name, other) in code.calls(&["equals"]) {
        if code.is_member(name) && name >= 2 && !other.is_empty() {
            edits.extend(edit(name - 2..other.end + 1, [&(name - 2..name - 1), &other], ""));
        }
    }
    edits
}

/// Round the whole of a macro that is an expression, and round each of its parameters.
fn macro_brackets(Site { code, .. }: &Site) -> Edits {
    let edit = |define: usize| {
        let name = code.tokens.get(define + 1)?;
        let takes_parameters = code.text[name.bytes.end..].starts_with('(');
        let parameters =
            define + 2..if takes_parameters { code.past(define + 2) } else { define + 2 };
        let body = parameters.end..code.past_line(define);
        let is_loose = code
            .outermost(body.clone())
            .any(|it| ["?", "+", "-", "*", "<<"].contains(&code.at(it)));
        let is_bare = |&index: &usize| {
            code.is_name(index)
                && code.has(&parameters, &[code.at(index)])
                && [code.before(index), code.at(index + 1)] != ["(", ")"]
        };
        let inner =
            body.clone().filter(is_bare).map(|it| code.replace(it, format!("({})", code.at(it))));
        (is_loose && !code.has(&body, &[";", "for"]))
            .then(|| code.wrap(&body, "(", ")").into_iter().chain(inner).collect())
    };
    code.find(&["define"]).filter_map(edit).collect()
}

fn sort_as_numbers(Site { code, .. }: &Site) -> Edits {
    let keyed = |(_, arguments): (usize, Span)| {
        let text =
            if arguments.is_empty() { "key=int" } else { &format!(",{}key=int", code.space()) };
        Some(vec![Patch::insertion(code.tokens.get(arguments.end)?.bytes.start, text)])
    };
    code.calls(&["sorted", "sort"]).into_iter().filter_map(keyed).collect()
}

/// `up(p, k)` changes a copy, where `p = up(p, k)` was meant. Or its result is a count, or is to be
/// passed on to the caller.
fn keep_result(site @ Site { code, .. }: &Site) -> Edits {
    let has_result =
        |own: &&Statement| code.has(&own.span, &["return"]) && !code.is_void(&own.span);
    let callees =
        Vec::from_iter(code.each(Form::Function).filter(has_result).map(|it| code.name_of(it)));
    let (totals, mut edits) = (site.totals(), Vec::new());
    for Statement { span, .. } in code.each(Form::Simple) {
        if callees.contains(&code.at(span.start)) && code.at(span.start + 1) == "(" {
            let first = code.operand_from(span.start + 2);
            let into_first = first.map(|it| code.slice(&it).to_owned() + &code.spaced("="));
            let in_sight = site.names.visible_at(span.start);
            let into_total =
                totals.intersection(&in_sight).map(|it| (*it).to_owned() + &code.spaced("+="));
            let is_recursive = code.each(Form::Function).any(|function| {
                function.span.contains(&span.start) && code.name_of(function) == code.at(span.start)
            });
            let keepers = into_first
                .into_iter()
                .chain(into_total)
                .chain(is_recursive.then(|| "return ".to_owned()));
            edits.extend(keepers.map(|keeper| code.wrap(span, &keeper, "")));
        }
    }
    edits
}

fn copy_list(Site { code, names, .. }: &Site) -> Edits {
    let is_list = |index: usize| names.shape(code.at(index)).is_indexed;
    let is_shared = |value: &Span| match code.before(value.start) {
        "(" | "," => is_list(value.start),
        before => before == "=" && is_list(value.start.wrapping_sub(2)),
    };
    let shared = code.values().filter(|value| value.len() == 1 && is_shared(value));
    shared.filter_map(|value| code.enclose(&value, Idiom::Copy, "")).collect()
}

fn reference(Site { code, .. }: &Site) -> Edits {
    let parameters =
        code.each(Form::Function).flat_map(|own| code.split(code.inside(own.span.start), &[","]));
    let plain = parameters.filter(|own| own.len() > 1 && !code.has(own, &["const", "*", "[", "="]));
    let toggled = |name: usize| match code.before(name) {
        "&" if name >= 2 => {
            Patch::new(code.tokens[name - 2].bytes.end..code.tokens[name].bytes.start, " ")
        }
        _ => Patch::insertion(code.tokens[name].bytes.start, "&"),
    };
    plain.map(|own| vec![toggled(own.end - 1)]).collect()
}
