//! Many mutants as one program. Where a mutant differs, a few statements get an alternative,
//! which the driver picks by number. That compiles far faster than a whole copy for each.

use std::cmp::Reverse;
use std::ops::Range;

use crate::code::{Code, Form, Statement, Syntax};
use crate::text::shared_ends;

/// Statements of the base program, and what a mutant has in their place.
pub struct Alternative {
    region: Range<usize>,
    text: String,
}

pub struct Schema {
    pub text: String,
    /// For each alternative, the number that picks it and the lines that it takes. 0 picks none.
    pub choices: Vec<(usize, Range<usize>)>,
}

impl Alternative {
    /// The region is cut at the ends of statements, in the innermost block that holds the change.
    /// From `{ a(); b(); c(); }` to `{ a(); B(); c(); }`, it is ` b();`, and the text is ` B();`.
    /// `None` if the mutant differs outside the bodies of functions.
    pub fn of(base: &Code, mutant: &str) -> Option<Self> {
        let [start, tail] = shared_ends(base.text.as_bytes(), mutant.as_bytes());
        let end = base.text.len() - tail;
        let holds_change = |block: &&Statement| {
            let inside = inside(base, block);
            block.form == Form::Block && inside.start <= start && end <= inside.end
        };
        let blocks = base.statements.iter().rev().filter(holds_change);
        let mut all = blocks.filter_map(|block| Self::in_block(base, mutant, block, start..end));
        // A statement that moves past a brace can look like a change within the braces.
        all.find(Self::is_balanced)
    }

    fn in_block(
        base: &Code,
        mutant: &str,
        block: &Statement,
        change: Range<usize>,
    ) -> Option<Self> {
        let (Range { start, end }, inside) = (change, inside(base, block));
        let children: Vec<_> = base.children(block).collect();
        let ends = children.iter().map(|child| base.bytes(&child.span).end);
        let cuts: Vec<usize> = [inside.start].into_iter().chain(ends).chain([inside.end]).collect();
        let mut first = cuts.iter().rposition(|&cut| cut <= start)?.min(children.len());
        if mutant.get(cuts[first]..)?.trim_start().starts_with("else") {
            first = first.saturating_sub(1);
        }
        // Now cuts[first] <= start <= cuts[first + 1], and the change ends within the block.
        // Regions must nest, and a declaration must reach its uses. So a region is one plain
        // statement, or else runs to the end of its block.
        let is_one =
            end <= cuts[first + 1] && children.get(first).is_none_or(|only| !base.declares(only));
        let region = cuts[first]..if is_one { cuts[first + 1] } else { inside.end };
        let text =
            mutant.get(region.start..region.end + mutant.len() - base.text.len())?.to_owned();
        Some(Self { region, text })
    }

    /// Braces cannot be put around only one end of an `#if`, or of a block.
    fn is_balanced(&self) -> bool {
        let depth = |depth: usize, c: char| {
            if c == '}' { depth.checked_sub(1) } else { Some(depth + usize::from(c == '{')) }
        };
        self.text.chars().try_fold(0, depth) == Some(0)
            && self.text.matches("#if").count() == self.text.matches("#endif").count()
    }
}

/// The bytes between a block's braces.
fn inside(base: &Code, block: &Statement) -> Range<usize> {
    let bytes = base.bytes(&block.span);
    bytes.start + 1..bytes.end - 1
}

pub fn weave(base: &Code, alternatives: &[&Alternative]) -> Schema {
    let is_java = base.syntax == Syntax::Java;
    let (choice, tick) =
        if is_java { ("Trihop.choice", "Trihop.tick") } else { ("trihop_choice", "trihop_tick") };
    let mut order: Vec<usize> = (0..alternatives.len()).collect();
    let region_of = |index: usize| &alternatives[index].region;
    order.sort_by_key(|&index| (region_of(index).start, Reverse(region_of(index).end)));

    let mut writer = Writer {
        base: base.text,
        copied: 0,
        text: String::new(),
        lines: 1,
        open: Vec::new(),
        recursions: if is_java { Vec::new() } else { recursions(base) },
    };
    let mut choices = vec![(0, 0..0); alternatives.len()];
    let mut number = 1;
    for group in order.chunk_by(|&one, &other| region_of(one) == region_of(other)) {
        let (region, past) = (region_of(group[0]), number + group.len());
        writer.copy_to(region.start);
        writer.push(&format!("\nif ({choice} >= {number} && {choice} < {past}) {{ {tick}();\n"));
        for (place, &index) in group.iter().enumerate() {
            let first_line = writer.lines;
            writer.push(if place > 0 { "else " } else { "" });
            // The last has no test, so that Java sees every way through set the same variables.
            if number + 1 < past {
                writer.push(&format!("if ({choice} == {number}) "));
            }
            writer.push(&format!("{{{}\n}}\n", alternatives[index].text));
            choices[index] = (number, first_line..writer.lines);
            number += 1;
        }
        writer.push("} else {");
        writer.open.push(region.end);
    }
    writer.copy_to(base.text.len());
    Schema { text: writer.text, choices }
}

/// The woven text so far.
struct Writer<'a> {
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

impl Writer<'_> {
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

/// A call counts as a turn too, or an endless recursion would be slow: it would fill the whole stack.
fn recursions(code: &Code) -> Vec<usize> {
    let recursive = code.each(Form::Function).filter(|it| code.has(&it.span, &[code.name_of(it)]));
    let bodies = recursive.filter_map(|function| code.first_child(function));
    bodies.rev().map(|body| code.bytes(&body.span).start + 1).collect()
}

#[test]
fn each_alternative_has_its_number_and_its_lines() {
    let text = "class A{int n;void main(){a();int k=1;if(k)b();}}";
    let base = Code::new(text, Syntax::Java);
    let changed = |old, new| Alternative::of(&base, &text.replace(old, new));
    assert!(changed("int n", "long n").is_none());
    let alternatives =
        [("b()", "B()"), ("k=1", "k=2"), ("a();", "")].map(|(old, new)| changed(old, new).unwrap());
    let schema = weave(&base, &alternatives.each_ref());
    let lines: Vec<&str> = schema.text.lines().collect();
    let chosen = schema.choices.iter().map(|(number, own)| (*number, lines[own.start - 1].trim()));
    // A declaration takes the rest of its block with it, and the later alternative nests in its `else`.
    assert_eq!(Vec::from_iter(chosen), [(3, "{if(k)B();"), (2, "{int k=2;if(k)b();"), (1, "{")]);
    assert_eq!(schema.text.matches('{').count(), schema.text.matches('}').count());
}
