//! The parts of expressions: operands such as `p.a[1]`, and the arithmetic that joins them.

use super::Kind;
use super::{Code, Form, Span, Statement};

const ARITHMETIC: [&str; 7] = ["+", "-", "*", "/", "//", "%", "div"];
const ASSIGNMENTS: [&str; 9] = ["=", "+=", "-=", "*=", "/=", "//=", ":=", "++", "--"];

impl Code<'_> {
    pub fn kind(&self, index: usize) -> Option<Kind> {
        self.tokens.get(index).map(|token| token.kind)
    }

    /// A word that the student chose, for a variable, a member or a function.
    pub fn is_name(&self, index: usize) -> bool {
        self.kind(index) == Some(Kind::Word)
            && !self.is_type(index)
            && !self.keywords.contains(self.at(index))
    }

    pub fn is_member(&self, index: usize) -> bool {
        [".", "->"].contains(&self.before(index))
    }

    /// Whether an operand can end with this token.
    pub fn ends_operand(&self, index: usize) -> bool {
        self.is_name(index)
            || matches!(self.kind(index), Some(Kind::Number | Kind::Quoted))
            || [")", "]"].contains(&self.at(index))
    }

    /// The name, number or parentheses that start here, with any members, indices and calls.
    pub fn operand_from(&self, start: usize) -> Option<Span> {
        let is_attached =
            self.ends_operand(start.wrapping_sub(1)) && self.indent_at(start).is_none();
        let is_heading = ["if", "for", "while"].contains(&self.before(start)) && !self.is_python();
        let is_start = match self.at(start) {
            "(" => !is_attached && !is_heading,
            _ => self.is_name(start) || self.kind(start) == Some(Kind::Number),
        };
        let mut end = self.past(start);
        loop {
            end = match self.at(end) {
                "." | "->" | "::" => end + 2,
                "(" | "[" if self.indent_at(end).is_none() => self.past(end),
                _ => break,
            };
        }
        let is_whole = !self.is_member(start) && self.before(start) != "::";
        (is_start && is_whole && end <= self.tokens.len()).then_some(start..end)
    }

    /// Whether an operand could be a number: its function never indexes its last name, nor takes a
    /// member of it. Another function may use that name for something else. A call is a number unless
    /// it returns a struct.
    pub fn is_number(&self, operand: &Span) -> bool {
        let last = operand.end - 1;
        let has_parts =
            |index| self.at(index) == self.at(last) && ["[", "."].contains(&self.at(index + 1));
        let gives_a_record = |name: usize| {
            let result = self.before(name);
            self.at(name) == self.at(operand.start)
                && self.find(&["struct", "class"]).any(|keyword| self.at(keyword + 1) == result)
        };
        match self.at(last) {
            ")" => !self.each(Form::Function).any(|it| gives_a_record(self.name_index(it))),
            _ => !self.is_name(last) || !self.function_at(last).any(has_parts),
        }
    }

    /// The name and the value of each plain assignment, and of each declaration that gives a value.
    pub fn assignments(&self) -> impl Iterator<Item = (usize, Span)> {
        let parts =
            self.each(Form::Simple).flat_map(|own| self.split(own.span.clone(), &[",", ";"]));
        parts.filter_map(|part| {
            let sign = self.outermost(part.clone()).find(|&index| self.at(index) == "=")?;
            (sign > part.start && sign + 1 < part.end).then(|| (sign - 1, sign + 1..part.end))
        })
    }

    /// The operands whose value is used, as against those that are declared, set or read into.
    pub fn values(&self) -> impl Iterator<Item = Span> {
        self.indices().filter_map(|start| self.operand_from(start)).filter(|operand| {
            let (before, after) = (self.before(operand.start), self.at(operand.end));
            let statement = self.statement_at(operand.start);
            let is_first = statement.is_some_and(|statement| statement.span.start == operand.start);
            let is_set = ASSIGNMENTS.contains(&after) || ["++", "--", "&", ">>"].contains(&before);
            !is_first && !is_set && !self.is_declared(operand.start)
        })
    }

    /// Whether this name is given a value here.
    pub fn is_set(&self, index: usize) -> bool {
        ASSIGNMENTS.contains(&self.at(index + 1)) || ["++", "--"].contains(&self.before(index))
    }

    /// Each whole stretch of arithmetic, as its operands. An operator stands between each two.
    pub fn sums(&self) -> impl Iterator<Item = Vec<Span>> {
        let joins = |index: usize| ARITHMETIC.contains(&self.at(index));
        let follows_another =
            move |start: usize| start >= 2 && joins(start - 1) && self.ends_operand(start - 2);
        self.values().filter(move |first| !follows_another(first.start)).map(move |first| {
            let next = |last: &Span| self.operand_from(last.end + 1).filter(|_| joins(last.end));
            std::iter::successors(Some(first), next).collect()
        })
    }

    /// The arguments of each call of one of these functions, with the index of its name.
    pub fn calls(&self, names: &[&str]) -> Vec<(usize, Span)> {
        let called = self.find(names).filter(|&name| self.at(name + 1) == "(");
        called.map(|name| (name, self.inside(name + 1))).collect()
    }

    /// The two sides of each `==` and `!=`.
    pub fn equations(&self) -> Vec<(Span, Span)> {
        let sides = Vec::from_iter(self.sums().map(|sum| sum[0].start..sum[sum.len() - 1].end));
        let right_of =
            |left: &Span| sides.iter().find(|right| right.start == left.end + 1).cloned();
        let lefts = sides.iter().filter(|left| ["==", "!="].contains(&self.at(left.end)));
        lefts.filter_map(|left| Some((left.clone(), right_of(left)?))).collect()
    }

    /// What each `if` and `while` tests.
    pub fn conditions(&self) -> impl Iterator<Item = Span> {
        let condition = |keyword: usize| match self.at(keyword) {
            "if" | "elif" | "while" if self.is_python() => {
                self.split(keyword + 1..self.past_line(keyword), &[":", "else"]).into_iter().next()
            }
            "if" | "while" if self.at(keyword + 1) == "(" => Some(self.inside(keyword + 1)),
            _ => None,
        };
        self.indices().filter_map(condition).filter(|span| !span.is_empty())
    }

    /// Whether a span works with powers of two, as a climb by doubling does.
    pub fn has_powers_of_two(&self, span: &Span) -> bool {
        let shifts_one = |index| {
            self.at(index) == "<<" && self.before(index).trim_end_matches(['l', 'L']) == "1"
        };
        self.has(span, &["**", ">>=", "/=", "//="]) || span.clone().any(shifts_one)
    }

    /// Whether it is a call of `scanf` and nothing more, which is true at the end of input too.
    pub fn is_bare_scanf(&self, condition: &Span) -> bool {
        self.at(condition.start) == "scanf" && self.past(condition.start + 1) == condition.end
    }

    /// The parts of a simple statement such as `a = b, c = d;`.
    pub fn comma_parts(&self, statement: &Statement) -> Vec<Span> {
        let is_list =
            statement.form == Form::Simple && !self.is_python() && !self.declares(statement);
        if is_list { self.split(statement.span.clone(), &[",", ";"]) } else { Vec::new() }
    }
}
