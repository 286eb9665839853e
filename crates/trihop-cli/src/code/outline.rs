//! Where statements begin and end: by brackets in C, C++ and Java, and by indentation in Python.

use super::{Code, Span};
use super::{Kind, Syntax};

/// Statements that nest deeper are taken as one, so that no file can overflow the stack.
const MOST_DEPTH: usize = 100;
/// The tokens between a function's parameters and its body, at most.
const MOST_TRAILING: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A heading and a block.
    Function,
    /// Statements in a row: in braces, or equally indented.
    Block,
    /// A heading and a body. An `if` with an `else` has two bodies.
    Compound,
    Simple,
    /// A line for the preprocessor within a function, or the label of a `case`.
    Directive,
}

pub struct Statement {
    pub span: Span,
    pub form: Form,
    /// Its place in the list.
    pub(super) index: usize,
    /// The place of the statement around it.
    pub parent: Option<usize>,
}

pub fn statements(code: &Code) -> Vec<Statement> {
    let mut outliner = Outliner { code, statements: Vec::new(), open: Vec::new() };
    match code.syntax {
        Syntax::C | Syntax::Cpp | Syntax::Java => outliner.functions(),
        Syntax::Python if !code.tokens.is_empty() => drop(outliner.indented_block(0)),
        _ => {}
    }
    outliner.statements
}

/// Each method takes the first token of a statement, and returns the one after its last.
struct Outliner<'a> {
    code: &'a Code<'a>,
    statements: Vec<Statement>,
    /// The statements that have begun and not ended.
    open: Vec<usize>,
}

impl Outliner<'_> {
    fn record(&mut self, start: usize, form: Form, rest: impl FnOnce(&mut Self) -> usize) -> usize {
        let (index, parent) = (self.statements.len(), self.open.last().copied());
        self.statements.push(Statement { span: start..start, form, index, parent });
        self.open.push(index);
        let end = rest(self).clamp(start + 1, self.code.tokens.len());
        self.open.pop();
        self.statements[index].span.end = end;
        end
    }

    /// A function is a list in parentheses, perhaps words such as `throws A, B` or `-> T`, and a brace.
    fn functions(&mut self) {
        let code = self.code;
        let mut index = 0;
        while index < code.tokens.len() {
            let is_word = |i: usize| code.kind(i) == Some(Kind::Word) || code.at(i) == "->";
            let after = code.past(index);
            let is_joint = |i: usize| {
                is_word(after) && [",", ".", "::", "<", ">", "&", "*"].contains(&code.at(i))
            };
            let mut trailing = after..after + MOST_TRAILING;
            let brace = trailing.find(|&i| !is_word(i) && !is_joint(i)).unwrap_or(index);
            index = match code.at(index) {
                "#" => code.past_line(index),
                "(" if code.at(brace) == "{" => {
                    self.record(index, Form::Function, |this| this.braced(brace))
                }
                _ => index + 1,
            };
        }
    }

    fn braced(&mut self, start: usize) -> usize {
        let code = self.code;
        let has_heading = code.kind(start) == Some(Kind::Word) && code.at(start + 1) == "(";
        let body = if has_heading { code.past(start + 1) } else { start + 1 };
        let is_compound = match code.at(start) {
            "if" | "for" | "while" | "do" | "try" | "finally" | "switch" => true,
            "return" => false,
            // A macro such as `rep(i, 1, 3)` is followed by its body.
            _ => has_heading && (code.at(body) == "{" || code.kind(body) == Some(Kind::Word)),
        };
        match code.at(start) {
            "" => start,
            "#" => self.record(start, Form::Directive, |_| code.past_line(start)),
            "case" | "default" => self.record(start, Form::Directive, |_| {
                let mut rest = start..code.tokens.len();
                rest.find(|&i| [":", "->"].contains(&code.at(i))).map_or(start, |end| end + 1)
            }),
            _ if self.open.len() > MOST_DEPTH => self.simple(start),
            "{" => self.record(start, Form::Block, |this| {
                let mut next = start + 1;
                while next < code.inside(start).end {
                    next = this.braced(next);
                }
                code.past(start)
            }),
            word if is_compound => self.record(start, Form::Compound, |this| {
                let end = this.braced(body);
                match (word, code.at(end)) {
                    ("if", "else") => this.braced(end + 1),
                    ("try" | "catch", "catch" | "finally") => this.braced(end),
                    ("do", _) => code.past(end + 1) + 1,
                    _ => end,
                }
            }),
            _ => self.simple(start),
        }
    }

    fn simple(&mut self, start: usize) -> usize {
        let code = self.code;
        let mut rest = code.outermost(start..code.tokens.len());
        let last = rest.find(|&index| [";", "}"].contains(&code.at(index)));
        let end = last.map_or(code.tokens.len(), |last| last + usize::from(code.at(last) == ";"));
        self.record(start, Form::Simple, |_| end)
    }

    /// The statements from here to the end of the line, or of the indentation if they begin one.
    fn indented_block(&mut self, start: usize) -> usize {
        let code = self.code;
        let indent = code.indent_at(start).map(str::len);
        let is_within = |own: &str| indent.is_some_and(|indent| own.len() >= indent);
        self.record(start, Form::Block, |this| {
            let mut next = this.indented(start);
            while next < code.tokens.len() && code.indent_at(next).is_none_or(is_within) {
                next = this.indented(next);
            }
            next
        })
    }

    fn indented(&mut self, start: usize) -> usize {
        let code = self.code;
        let line = start..code.past_line(start);
        let first = |word: &str| code.outermost(line.clone()).find(|&index| code.at(index) == word);
        let form = match code.at(start) {
            "def" => Form::Function,
            "if" | "elif" | "else" | "for" | "while" | "try" | "except" | "finally" | "with"
            | "class" => Form::Compound,
            _ => Form::Simple,
        };
        match first(":").filter(|colon| colon + 1 < code.tokens.len()) {
            Some(colon) if form != Form::Simple && self.open.len() <= MOST_DEPTH => {
                self.record(start, form, |this| this.indented_block(colon + 1))
            }
            _ => self.record(start, Form::Simple, |_| first(";").map_or(line.end, |end| end + 1)),
        }
    }
}
