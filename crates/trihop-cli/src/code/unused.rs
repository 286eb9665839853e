//! Leaving out the functions and macros that nothing uses, such as most of a contestant's template.

use std::collections::HashMap;

use super::{Code, Form, Span};
use super::{Kind, Token};

/// The language calls these itself.
const CALLED_UNSEEN: [&str; 6] = ["main", "run", "compare", "compareTo", "equals", "hashCode"];

pub fn tokens_in_use<'a>(code: &Code<'a>) -> Vec<Token<'a>> {
    let mut unused = definitions(code);
    let mut is_used = vec![true; code.tokens.len()];
    unused.values().flatten().for_each(|span| is_used[span.clone()].fill(false));
    let mut to_visit: Vec<usize> = code.indices().filter(|&index| is_used[index]).collect();
    while let Some(index) = to_visit.pop() {
        for span in unused.remove(code.at(index)).unwrap_or_default() {
            is_used[span.clone()].fill(true);
            to_visit.extend(span);
        }
    }
    code.indices().filter(|&index| is_used[index]).map(|index| code.tokens[index].clone()).collect()
}

/// The functions and macros that could be unused, by name.
fn definitions<'a>(code: &Code<'a>) -> HashMap<&'a str, Vec<Span>> {
    let functions = code.each(Form::Function).map(|function| {
        let name = code.name_index(function);
        // The words before the name are its result's type, or `def`.
        let is_own = |&index: &usize| {
            let is_word = code.kind(index) == Some(Kind::Word);
            is_word && !code.is_in_directive(index) && (!code.is_python() || index + 1 == name)
        };
        (name, (0..name).rev().take_while(is_own).last().unwrap_or(name)..function.span.end)
    });
    let defines = code.find(&["#"]).filter(|&index| code.at(index + 1) == "define");
    let macros = defines.map(|index| (index + 2, index..code.past_line(index)));
    let mut definitions = HashMap::<_, Vec<_>>::new();
    for (name, span) in functions.chain(macros) {
        let word = code.at(name);
        let is_called_unseen = CALLED_UNSEEN.contains(&word) || word.starts_with("__");
        if code.kind(name) == Some(Kind::Word) && !is_called_unseen {
            definitions.entry(word).or_default().push(span);
        }
    }
    definitions
}
