//! A program as tokens, statements and names: as much structure as the rules need, and no more.
//! It may misread odd code, which is safe because every edit is compiled and tested before it is shown.

mod declarations;
mod idiom;
mod layout;
mod names;
mod operands;
mod outline;
mod patch;
mod paths;
mod statements;
mod syntax;
mod ticks;
mod token;
mod unused;

use std::collections::HashSet;
use std::ops::Range;

pub use idiom::Idiom;
pub use layout::Slot;
pub use names::{Names, Shape};
pub use outline::{Form, Statement};
pub use patch::{Patch, applied, in_order};
pub use paths::paths_outside;
pub use syntax::Syntax;
pub use ticks::with_ticks;
pub use token::{Kind, Token};

/// A solution has about 600 tokens in use. The edits of a far longer one could not even be listed
/// in time.
const MOST_TOKENS_IN_USE: usize = 5000;
const MOST_TOKENS: usize = 50_000;
const MOST_NESTED_BRACKETS: usize = 50;

/// A range of tokens.
pub type Span = Range<usize>;

pub struct Code<'a> {
    pub text: &'a str,
    pub syntax: Syntax,
    pub tokens: Vec<Token<'a>>,
    /// Each comes before those inside it. Pascal and Rust have none.
    pub statements: Vec<Statement>,
    /// For a bracket, the token that pairs with it. For any other token, itself.
    partners: Vec<usize>,
    keywords: HashSet<&'static str>,
    types: HashSet<&'a str>,
    /// The `T` of `template <class T>`, which may name a variable elsewhere.
    type_parameters: HashSet<&'a str>,
    /// Whether most of its operators have spaces around them.
    spaces_operators: bool,
    /// Whether the names of C++'s library need no `std::`.
    has_std: bool,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        Self::of(syntax.tokens(text), text, syntax)
    }

    /// Without the functions and macros that nothing uses. `None` if it is too large to work on.
    pub fn in_use(text: &'a str, syntax: Syntax) -> Option<Self> {
        let tokens = syntax.tokens(text);
        let mut depths = tokens.iter().scan(0, |depth: &mut usize, token| {
            *depth += usize::from(["(", "[", "{"].contains(&token.text));
            *depth = depth.saturating_sub([")", "]", "}"].contains(&token.text).into());
            Some(*depth)
        });
        if tokens.len() > MOST_TOKENS || depths.any(|depth| depth > MOST_NESTED_BRACKETS) {
            return None;
        }
        let in_use = unused::tokens_in_use(&Self::of(tokens, text, syntax));
        (in_use.len() <= MOST_TOKENS_IN_USE).then(|| Self::of(in_use, text, syntax))
    }

    fn of(tokens: Vec<Token<'a>>, text: &'a str, syntax: Syntax) -> Self {
        let mut code = Self::of_tokens(tokens, text, syntax);
        code.has_std = code.has_phrase(["namespace", "std"]);
        code.types = declarations::types(&code);
        code.type_parameters = declarations::type_parameters(&code);
        code.statements = outline::statements(&code);
        code
    }

    /// With its brackets paired, and as yet no types or statements.
    fn of_tokens(tokens: Vec<Token<'a>>, text: &'a str, syntax: Syntax) -> Self {
        let mut partners: Vec<usize> = (0..tokens.len()).collect();
        let mut open = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => partners.swap(index, open.pop().unwrap_or(index)),
                _ => {}
            }
        }
        let assignments = tokens.iter().filter(|token| token.text == "=").count();
        Self {
            text,
            syntax,
            tokens,
            statements: Vec::new(),
            partners,
            keywords: syntax.keywords().split(' ').collect(),
            types: HashSet::new(),
            type_parameters: HashSet::new(),
            spaces_operators: 2 * text.matches(" = ").count() > assignments,
            has_std: false,
        }
    }

    pub fn indices(&self) -> Span {
        0..self.tokens.len()
    }

    /// The tokens that are one of these words.
    pub fn find(&self, words: &[&str]) -> impl Iterator<Item = usize> {
        self.indices().filter(|&index| words.contains(&self.at(index)))
    }

    /// A token's text, or nothing if there is no such token.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    /// The token after this one, or after all that this bracket holds.
    pub fn past(&self, index: usize) -> usize {
        self.partners.get(index).map_or(index, |&partner| partner.max(index)) + 1
    }

    /// What this opening bracket holds.
    pub fn inside(&self, open: usize) -> Span {
        open + 1..(self.past(open) - 1).max(open + 1)
    }

    /// The tokens of a span that are in none of its brackets.
    pub fn outermost(&self, span: Span) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(span.start), |&index| Some(self.past(index)))
            .take_while(move |&index| index < span.end)
    }

    /// The spans between the outermost separators.
    pub fn split(&self, span: Span, separators: &[&str]) -> Vec<Span> {
        let cuts = self.outermost(span.clone()).filter(|&i| separators.contains(&self.at(i)));
        let mut start = span.start;
        let part = |cut: usize| std::mem::replace(&mut start, cut + 1)..cut;
        cuts.chain([span.end]).map(part).filter(|part| !part.is_empty()).collect()
    }

    /// The span must not be empty.
    pub fn bytes(&self, span: &Span) -> Range<usize> {
        self.tokens[span.start].bytes.start..self.tokens[span.end - 1].bytes.end
    }

    pub fn slice(&self, span: &Span) -> &'a str {
        &self.text[self.bytes(span)]
    }

    pub fn has(&self, span: &Span, words: &[&str]) -> bool {
        span.clone().any(|index| words.contains(&self.at(index)))
    }

    /// Whether these two words stand together anywhere, other than in a comment or a string.
    pub fn has_phrase(&self, [first, second]: [&str; 2]) -> bool {
        self.find(&[first]).any(|index| self.at(index + 1) == second)
    }

    pub fn replace(&self, index: usize, text: impl Into<String>) -> Patch {
        Patch::new(self.tokens[index].bytes.clone(), text)
    }

    /// Takes out some tokens, with the space after them. Another token must follow.
    pub fn remove(&self, span: Span) -> Patch {
        Patch::new(self.tokens[span.start].bytes.start..self.tokens[span.end].bytes.start, "")
    }

    /// Puts text on both sides of a span, and leaves it free for other edits.
    pub fn wrap(&self, span: &Span, left: &str, right: &str) -> Vec<Patch> {
        let bytes = self.bytes(span);
        let both = [Patch::insertion(bytes.start, left), Patch::insertion(bytes.end, right)];
        both.into_iter().filter(|patch| !patch.text.is_empty()).collect()
    }

    /// Makes a span the first word of an idiom, and `other` its second.
    pub fn enclose(&self, span: &Span, idiom: Idiom, other: &str) -> Option<Vec<Patch>> {
        let text = self.spell(idiom, &["\0", other])?;
        text.split_once('\0').map(|(left, right)| self.wrap(span, left, right))
    }

    pub fn is_python(&self) -> bool {
        self.syntax == Syntax::Python
    }

    pub fn is_c_or_cpp(&self) -> bool {
        self.syntax.is_c_or_cpp()
    }
}

#[cfg(test)]
mod tests;
