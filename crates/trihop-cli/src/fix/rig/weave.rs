//! Many candidates as one program. Where a candidate differs, a few statements get an alternative,
//! which the driver picks by number. That compiles far faster than a whole copy for each.

use std::cmp::Reverse;
use std::ops::Range;

use crate::fix::code::{Code, Form, Statement};
use crate::judge::{Syntax, regex};

const C_DECLARATIONS: &str = "#ifdef __cplusplus\nextern \"C\" {\n#endif\nextern int trihop_choice; int trihop_tick(void);\n#ifdef __cplusplus\n}\n#endif\n";
const C_FUELLED_LOOPS: &str = "\n#define for(...) for(__VA_ARGS__) if (trihop_tick()); else\n#define while(...) while(trihop_tick(), __VA_ARGS__)\n#define trihop_while(...) for(; __VA_ARGS__;)\n";

/// Statements of the base program, and what a candidate has in their place.
pub struct Alternative {
    region: Range<usize>,
    text: String,
}

pub struct Woven {
    pub text: String,
    /// For each alternative, the number that picks it and the lines that it takes. 0 picks none.
    pub choices: Vec<(usize, Range<usize>)>,
}

impl Alternative {
    /// The region is cut at the ends of statements, in the innermost block that holds the change.
    /// From `{ a(); b(); c(); }` to `{ a(); B(); c(); }`, it is ` b();`, and the text is ` B();`.
    /// `None` if the candidate differs outside the bodies of functions.
    pub fn of(base: &Code, candidate: &str) -> Option<Self> {
        let (old, new) = (base.text.as_bytes(), candidate.as_bytes());
        let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let tails = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = old.len() - tails.take_while(|(a, b)| a == b).count();
        let inside = |block: usize| {
            let bytes = base.bytes(&base.statements[block].span);
            bytes.start + 1..bytes.end - 1
        };
        let holds_change = |&block: &usize| {
            base.statements[block].form == Form::Block
                && inside(block).start <= start
                && end <= inside(block).end
        };
        let block = (0..base.statements.len()).rfind(holds_change)?;
        let children: Vec<_> = base.children(block).collect();
        let ends = children.iter().map(|child| base.bytes(&child.span).end);
        let cuts: Vec<usize> =
            [inside(block).start].into_iter().chain(ends).chain([inside(block).end]).collect();
        let mut first = cuts.iter().rposition(|&cut| cut <= start)?.min(children.len());
        if candidate.get(cuts[first]..)?.trim_start().starts_with("else") {
            first = first.saturating_sub(1);
        }
        // Regions must nest, and a declaration must reach its uses. So a region is one plain
        // statement, or else runs to the end of its block.
        let is_one =
            end <= cuts[first + 1] && children.get(first).is_none_or(|only| !base.declares(only));
        let region = cuts[first]..if is_one { cuts[first + 1] } else { inside(block).end };
        let text = candidate.get(region.start..region.end + new.len() - old.len())?.to_owned();
        Some(Self { region, text })
    }

    /// Braces cannot be put around only one end of an `#if`.
    pub fn can_be_woven(&self) -> bool {
        self.text.matches("#if").count() == self.text.matches("#endif").count()
    }
}

pub fn weave(base: &Code, alternatives: &[&Alternative]) -> Woven {
    let is_java = base.syntax == Syntax::Java;
    let (choice, tick) =
        if is_java { ("Trihop.choice", "Trihop.tick") } else { ("trihop_choice", "trihop_tick") };
    let mut order: Vec<usize> = (0..alternatives.len()).collect();
    order.sort_by_key(|&index| {
        (alternatives[index].region.start, Reverse(alternatives[index].region.end))
    });

    let mut loom = Loom {
        base: base.text,
        copied: 0,
        text: String::new(),
        lines: 1,
        open: Vec::new(),
        recursions: if is_java { Vec::new() } else { recursions(base) },
    };
    let first_function = base.statements.first().map(|function| base.bytes(&function.span).start);
    if let Some(start) = first_function.filter(|_| !is_java) {
        loom.push(C_DECLARATIONS);
        // The headers must not see these macros.
        loom.copy_to(base.text[..start].rfind('\n').unwrap_or(0));
        loom.push(C_FUELLED_LOOPS);
    }
    let mut choices = vec![(0, 0..0); alternatives.len()];
    let mut number = 1;
    for group in
        order.chunk_by(|&one, &other| alternatives[one].region == alternatives[other].region)
    {
        let region = &alternatives[group[0]].region;
        loom.copy_to(region.start);
        loom.push(&format!(
            "\nif ({choice} >= {number} && {choice} < {}) {{ {tick}();\n",
            number + group.len()
        ));
        for (place, &index) in group.iter().enumerate() {
            let first_line = loom.lines;
            // The last has no test, so that Java sees every way through set the same variables.
            let test = if place + 1 < group.len() {
                format!("if ({choice} == {number})")
            } else {
                String::new()
            };
            loom.push(&format!(
                "{} {test} {{{}\n}}\n",
                if place > 0 { "else" } else { "" },
                alternatives[index].text
            ));
            choices[index] = (number, first_line..loom.lines);
            number += 1;
        }
        loom.push("} else {");
        loom.open.push(region.end);
    }
    loom.copy_to(base.text.len());
    Woven {
        text: if is_java { fuelled_java(&loom.text) } else { with_declaring_loops(&loom.text) },
        choices,
    }
}

/// The woven text so far.
struct Loom<'a> {
    base: &'a str,
    /// How much of the base it holds.
    copied: usize,
    text: String,
    /// The number of its last line.
    lines: usize,
    /// Where the regions that have begun end, the innermost last.
    open: Vec<usize>,
    /// Where the bodies of the recursive functions still to come begin, the first last.
    recursions: Vec<usize>,
}

impl Loom<'_> {
    fn push(&mut self, text: &str) {
        self.text += text;
        self.lines += text.matches('\n').count();
    }

    fn copy_to(&mut self, end: usize) {
        while let Some(close) = self.open.pop_if(|close| *close <= end) {
            self.copy_and_push(close, "\n}");
        }
        while let Some(body) = self.recursions.pop_if(|body| *body <= end) {
            self.copy_and_push(body, " trihop_tick();");
        }
        self.copy_and_push(end, "");
    }

    fn copy_and_push(&mut self, end: usize, text: &str) {
        let start = std::mem::replace(&mut self.copied, end);
        self.push(&[&self.base[start..end], text].concat());
    }
}

/// A call burns fuel too, or an endless recursion would be slow: it would fill the whole stack.
fn recursions(code: &Code) -> Vec<usize> {
    let body = |(index, function): (usize, &Statement)| {
        let recurs =
            function.form == Form::Function && code.has(&function.span, &[code.name_of(function)]);
        let block = code.children(index).next().filter(|_| recurs)?;
        Some(code.bytes(&block.span).start + 1)
    };
    code.statements.iter().enumerate().filter_map(body).rev().collect()
}

/// The test of `while (int k = next())` is no expression, so nothing can be put before it.
fn with_declaring_loops(text: &str) -> String {
    regex(r"\bwhile\s*\([\w:]+[\s&*]+[\w\s]+=[^=]").replace_all(text, "trihop_$0").into_owned()
}

/// Java has no macros. It tells `while (true)` from other loops, so those are left alone.
fn fuelled_java(text: &str) -> String {
    let test = regex(r"\b(while *\(|for *\([^;:\n]*;)( *(true *\)|;))?");
    let fuelled = |found: &regex_lite::Captures| match found.get(2) {
        Some(_) => found[0].to_owned(),
        None => format!("{}Trihop.tick() && ", &found[1]),
    };
    test.replace_all(text, fuelled).replace("System.exit", "Trihop.exit")
}
