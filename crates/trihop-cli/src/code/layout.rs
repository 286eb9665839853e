//! Lines and indentation, so that an added or removed statement looks as if a person did it.

use super::Patch;
use super::{Code, Statement};

/// More of one kind could not be tried in time.
const MOST_INSERTIONS: usize = 4000;

/// A place for a new statement.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub neighbour: &'a Statement,
    pub is_after: bool,
}

impl Slot<'_> {
    /// The token that would follow the new statement.
    pub fn index(self) -> usize {
        if self.is_after { self.neighbour.span.end } else { self.neighbour.span.start }
    }
}

impl<'a> Code<'a> {
    /// The spaces before a token, if it is the first of its line.
    pub fn indent_at(&self, index: usize) -> Option<&'a str> {
        let start = self.tokens.get(index)?.bytes.start;
        let previous = index.checked_sub(1).map_or(0, |before| self.tokens[before].bytes.end);
        let gap = &self.text[previous..start];
        let indent = gap.rsplit_once('\n').map(|(_, last)| last).or((index == 0).then_some(gap))?;
        Some(&indent[indent.trim_end().len()..])
    }

    /// The first token of this one's line.
    pub fn line_start(&self, index: usize) -> usize {
        (0..=index).rfind(|&first| self.indent_at(first).is_some()).unwrap_or(0)
    }

    /// The first token of the next line. Brackets and backslashes join lines.
    pub fn past_line(&self, index: usize) -> usize {
        let mut rest = self.outermost(index..self.tokens.len()).skip(1);
        let begins_line =
            |&next: &usize| self.indent_at(next).is_some() && self.before(next) != "\\";
        rest.find(begins_line).unwrap_or(self.tokens.len())
    }

    /// Before each statement, and after the last of each body unless that leaves it.
    pub fn slots(&self) -> Vec<Slot<'_>> {
        let mut slots = Vec::new();
        for neighbour in self.actions() {
            let last = self.parent(neighbour).and_then(|parent| self.children(parent).last());
            let is_last = last.is_some_and(|last| last.span == neighbour.span);
            slots.push(Slot { neighbour, is_after: false });
            let leaves = ["return", "break", "continue"].contains(&self.first_word(neighbour));
            if (is_last || self.is_unbraced_body(neighbour)) && !leaves {
                slots.push(Slot { neighbour, is_after: true });
            }
        }
        slots
    }

    /// For each slot, the patches that insert each of the statements that are proposed for it.
    pub fn at_each_slot(&self, propose: impl Fn(Slot) -> Vec<String>) -> Vec<Vec<Patch>> {
        let inserted = |slot| propose(slot).into_iter().map(move |text| self.insert(slot, &text));
        self.slots().into_iter().flat_map(inserted).take(MOST_INSERTIONS).collect()
    }

    /// The statement that ends just before a slot, the outermost if there are several.
    pub fn ending_at(&self, slot: Slot) -> Option<&Statement> {
        self.statements.iter().find(|own| own.span.end == slot.index())
    }

    /// The further lines of `text` are indented relative to its first.
    pub fn insert(&self, Slot { neighbour, is_after }: Slot, text: &str) -> Vec<Patch> {
        let span = &neighbour.span;
        let bytes = self.bytes(span);
        let ending = if self.is_python() || text.ends_with([';', '}']) { "" } else { ";" };
        if self.is_unbraced_body(neighbour) {
            return match is_after {
                true => self.wrap(span, "{ ", &format!(" {text}{ending} }}")),
                false => self.wrap(span, &format!("{{ {text}{ending} "), " }"),
            };
        }
        let rest = self.text[bytes.start..].split_once('\n').map(|(line, _)| line);
        let is_crlf = rest.map_or_else(|| self.text.contains("\r\n"), |line| line.ends_with('\r'));
        let newline = if is_crlf { "\r\n" } else { "\n" };
        let own_line = self.indent_at(span.start).map(|indent| format!("{newline}{indent}"));
        let text = text.replace('\n', own_line.as_deref().unwrap_or(newline)) + ending;
        let between = own_line.as_deref().unwrap_or(if self.is_python() { "; " } else { " " });
        // A comment at the end of the line stays with its statement.
        let end = own_line.as_ref().and(self.line_end_after(span.end)).unwrap_or(bytes.end);
        vec![match is_after {
            true => Patch::insertion(end, format!("{between}{text}")),
            false => Patch::insertion(bytes.start, format!("{text}{between}")),
        }]
    }

    /// A statement's text in the form that `insert` takes.
    pub fn unindented(&self, statement: &Statement) -> String {
        let indent = self.indent_at(statement.span.start).unwrap_or_default();
        self.slice(&statement.span).replace("\r\n", "\n").replace(&format!("\n{indent}"), "\n")
    }

    /// Takes out its lines if it has them to itself, and leaves no body empty.
    pub fn delete(&self, statement: &Statement) -> Patch {
        let (span, bytes) = (&statement.span, self.bytes(&statement.span));
        let is_whole_body = self.parent(statement).is_some_and(|body| body.span == *span);
        match self.indent_at(span.start).zip(self.line_end_after(span.end)) {
            _ if self.is_unbraced_body(statement) => Patch::new(bytes, ";"),
            _ if is_whole_body => Patch::new(bytes, "pass"),
            Some((indent, end)) => {
                let next_line =
                    self.text[end..].find('\n').map_or(end, |newline| end + newline + 1);
                Patch::new(bytes.start - indent.len()..next_line, "")
            }
            None => Patch::new(bytes, ""),
        }
    }

    /// Where the line ends, if `next` is not on it.
    fn line_end_after(&self, next: usize) -> Option<usize> {
        let start = self.tokens[next - 1].bytes.end;
        let end = self.text[start..].find(['\r', '\n']).map_or(self.text.len(), |gap| start + gap);
        self.tokens.get(next).is_none_or(|token| token.bytes.start > end).then_some(end)
    }
}
