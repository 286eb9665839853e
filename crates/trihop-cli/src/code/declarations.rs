//! Which words are types, and where a name is declared.

use std::collections::HashSet;

use super::{Code, Form, Kind, Statement, Syntax};

/// These may follow a variable, though they are words.
const OPERATOR_WORDS: &[&str] = &["and", "or", "xor", "instanceof"];
const TEMPLATES: &[&str] = &["array", "map", "pair", "queue", "set", "tuple", "vector"];

/// In C, C++ and Java, a word that another follows is a type, as in `node x`.
pub fn types<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    let is_word = |index: usize| code.kind(index) == Some(Kind::Word);
    let is_type = |&index: &usize| {
        let is_followed = is_word(index + 1)
            && code.indent_at(index + 1).is_none()
            && !OPERATOR_WORDS.contains(&code.at(index + 1));
        let is_template = TEMPLATES.contains(&code.at(index)) && code.at(index + 1) == "<";
        let is_alias = code.before(index) == ">"
            && code.at(index + 1) == ";"
            && code.at(code.line_start(index)) == "typedef";
        code.is_name(index)
            && (is_followed || is_template || is_alias)
            && code.before(index) != "define"
    };
    let has_types = matches!(code.syntax, Syntax::C | Syntax::Cpp | Syntax::Java);
    code.indices().filter(|_| has_types).filter(is_type).map(|index| code.at(index)).collect()
}

pub fn type_parameters<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    let is_parameter = |&index: &usize| {
        ["class", "typename"].contains(&code.before(index))
            && [">", ","].contains(&code.at(index + 1))
    };
    code.indices().filter(is_parameter).map(|index| code.at(index)).collect()
}

impl Code<'_> {
    /// The name that follows a type or a comma in a declaration, or the `i` of `rep(i, 1, 3)`.
    pub fn is_declared(&self, index: usize) -> bool {
        let is_listed = |statement: &Statement| {
            self.declares(statement) && self.outermost(statement.span.clone()).any(|i| i == index)
        };
        let previous = if ["&", "*"].contains(&self.before(index)) { index - 1 } else { index };
        let is_macro = |own: &Statement| {
            own.form == Form::Compound
                && own.span.start + 2 == index
                && self.is_name(own.span.start)
        };
        let closes_a_type = |own: &Statement| {
            self.declares(own) && !self.has(&(own.span.start..index), &["=", "("])
        };
        self.is_type(previous.wrapping_sub(1))
            || (self.before(index) == ">" && self.statement_at(index).is_some_and(closes_a_type))
            || (self.before(index) == "]"
                && self.at(index.wrapping_sub(2)) == "["
                && !self.is_python())
            || (self.before(index) == "(" && self.statement_at(index).is_some_and(is_macro))
            || (self.before(index) == "," && self.statement_at(index).is_some_and(is_listed))
    }

    /// A name that is declared with no first value.
    pub fn is_declared_bare(&self, index: usize) -> bool {
        self.is_declared(index) && [",", ";"].contains(&self.at(index + 1))
    }

    pub fn declares(&self, statement: &Statement) -> bool {
        let first = statement.span.start;
        let last_word =
            (first..).step_by(2).find(|&word| self.at(word + 1) != "::").unwrap_or(first);
        let is_generic = self.at(last_word + 1) == "<" || self.at(last_word + 2) == "]";
        statement.form == Form::Simple
            && !self.is_python()
            && (self.is_type(last_word) || is_generic)
    }

    pub fn is_type(&self, index: usize) -> bool {
        let declares = || self.kind(index + 1) == Some(Kind::Word) || self.at(index + 1) == "&";
        match self.at(index) {
            word if self.type_parameters.contains(word) => declares(),
            word => self.types.contains(word),
        }
    }
}
