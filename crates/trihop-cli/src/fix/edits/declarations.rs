//! A variable with no first value or declared twice, a parameter passed the wrong way, or a result
//! never returned.

use crate::fix::code::{Code, Form, Names, Slot, Span};
use crate::fix::edit::{Edit, Patch};
use crate::judge::Syntax;
use crate::text::say;

pub fn edits(code: &Code, names: &Names) -> Vec<Edit> {
    let mut edits = Vec::new();
    for statement in code.statements.iter().filter(|_| code.is_c_or_cpp()) {
        let span = &statement.span;
        if code.declares(statement) {
            let is_bare = |&name: &usize| code.is_declared_bare(name);
            let zeroed =
                |name| Edit::new(2, code.wrap(&(name..name + 1), "", &(code.spaced("=") + "0")));
            let why = say!(
                "A local variable does not start at 0 by itself.",
                "局部变量不会自动初始化为 0。"
            );
            edits.extend(not_declared_again(code, names, span));
            edits.extend(
                code.outermost(span.clone()).filter(is_bare).map(|name| zeroed(name).because(&why)),
            );
        }
        if statement.form != Form::Function || span.start < 2 {
            continue;
        }
        // The function's span begins at its parameters.
        let (result, name) = (span.start - 2, code.name_of(statement));
        let statements = code.statements.iter().filter(|own| own.span.end + 1 == span.end);
        let last =
            statements.filter(|own| own.form != Form::Block).min_by_key(|own| own.span.start);
        if let Some(last) = last.filter(|last| code.at(last.span.start) != "return")
            && !code.is_void(span)
            && name != "main"
        {
            let first = if code.before(result) == "long" { result - 1 } else { result };
            let patches = match code.has(span, &["return"]) {
                true => code.insert(Slot { neighbour: last, is_after: true }, "return 0"),
                false => vec![Patch::new(code.bytes(&(first..result + 1)), "void")],
            };
            edits.push(Edit::new(0, patches).because(&say!(
                "A function that is not void must return a value. With -O2, one that does not may crash or loop.",
                "不是 void 的函数必须返回一个值，否则开了 O2 之后可能崩溃或死循环。"
            )));
        }
        let parameters = code.split(code.inside(span.start), &[","]);
        let is_passable = |own: &&Span| {
            code.syntax == Syntax::Cpp && own.len() > 1 && !code.has(own, &["const", "*", "["])
        };
        let toggled = |last: usize| match code.before(last) {
            "&" => Patch::new(code.tokens[last - 2].bytes.end..code.tokens[last].bytes.start, " "),
            _ => Patch::insertion(code.tokens[last].bytes.start, "&"),
        };
        edits.extend(
            parameters.iter().filter(is_passable).map(|own| Edit::new(6, [toggled(own.end - 1)])),
        );
    }
    edits
}

/// `long long depth = 0;` within a block, where a `depth` outside it was meant.
fn not_declared_again(code: &Code, names: &Names, declaration: &Span) -> Option<Edit> {
    let name = declaration.clone().find(|&index| code.is_name(index))?;
    let hides = code.at(name + 1) == "=" && names.visible_at(name).contains(code.at(name));
    let type_bytes = code.bytes(declaration).start..code.tokens[name].bytes.start;
    hides.then(|| {
        Edit::new(2, [Patch::new(type_bytes, "")]).because(&say!(
            "Declared again, it is a new variable, and the outer one stays as it was.",
            "重新声明得到的是一个新变量，外面的同名变量不会变。"
        ))
    })
}
