//! The catalogue of edits. Each kind is one named rule, and each file has a family of them.

/// A table of rules. Each row has the function that proposes the edits, whose name is the rule's; its
/// cost; its languages; any steps that it is made for; a before and after; and its two sentences.
macro_rules! rules {
    ($($name:ident: $cost:literal, $languages:expr, $(for $steps:expr,)?
        $before:literal => $after:literal, $en:literal, $zh:literal;)*) => {
        /// Each rule, under the name of its function.
        #[allow(non_upper_case_globals)]
        pub mod rule {
            use super::*;
            $(pub static $name: crate::fix::rules::Rule = crate::fix::rules::Rule {
                name: stringify!($name),
                cost: $cost,
                languages: $languages,
                steps: { let _steps: &[crate::cases::Step] = &[]; $(let _steps: &[crate::cases::Step] = $steps;)? _steps },
                propose: super::$name,
                sentence: || crate::text::say!($en, $zh),
                #[cfg(test)]
                example: [$before, $after],
            };)*
        }
        pub static RULES: &[&super::Rule] = &[$(&rule::$name),*];
    };
}

mod caps;
mod combine;
mod conditions;
mod copies;
mod declarations;
mod edit;
mod guard;
mod insertions;
mod output;
mod statements;
mod sweep;
mod terms;
mod tokens;
mod width;

use std::collections::BTreeSet;

use crate::cases::Step;
use crate::code::Syntax::{self, C, Cpp, Java, Pascal, Python, Rust};
use crate::code::{Code, Form, Names, Patch};
use crate::problem::Problem;
use crate::text::{regex, shared_ends};
pub use combine::more_room;
pub use edit::{Edit, Mutation, original_line, text_of, weight_of};
pub use sweep::Sweep;

const ALL: &[Syntax] = &[Cpp, C, Java, Python, Pascal, Rust];
/// Those whose statements `code` can find.
const OUTLINED: &[Syntax] = &[Cpp, C, Java, Python];
const BRACED: &[Syntax] = &[Cpp, C, Java];
const C_AND_CPP: &[Syntax] = &[Cpp, C];
/// More edits of one rule than this could not be tried in time.
const MOST_EDITS: usize = 4000;
/// A rule that compares a place with others like it looks at no more than this many.
const MOST_TWINS: usize = 8;

/// A whole clause or statement is read as one thing, however long it is.
const MOST_TOKENS_COUNTED: usize = 6;

/// An edit that is not within one function needs a build of its own, so it is tried later.
const COST_OF_COMPILING_ALONE: usize = 6;

/// The patches of each edit that a rule proposes.
type Edits = Vec<Vec<Patch>>;

pub struct Rule {
    pub name: &'static str,
    /// From 0, for a slip that students often make, to 9, for a long shot.
    pub cost: usize,
    languages: &'static [Syntax],
    /// It is tried before all others on a program that stops at one of these.
    steps: &'static [Step],
    propose: fn(&Site) -> Edits,
    /// What it does. It gives a reason only if that holds wherever the rule applies.
    pub sentence: fn() -> String,
    /// A before and an after, in its first language.
    #[cfg(test)]
    example: [&'static str; 2],
}

/// The program that the rules work on.
pub struct Site<'a> {
    /// Only what is in use.
    code: &'a Code<'a>,
    names: Names<'a>,
    problem: &'a Problem,
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Rule {
    /// Adds to one of its counts, for the command that measures a corpus and prunes the rules.
    pub fn tally(&self, column: &str, count: usize) {
        log::debug!("tally {} {column} {count}", self.name);
    }

    /// Whether it mends the output, the width of the integers or a cap. No other edit does that as plainly.
    pub fn is_routine(&self) -> bool {
        [output::RULES, width::RULES, caps::RULES].concat().contains(&self)
    }

    pub fn is_for(&self, step: Option<Step>) -> bool {
        step.is_some_and(|step| self.steps.contains(&step))
    }

    pub fn widens_types(&self) -> bool {
        *self == width::rule::wide_types
    }

    pub fn only_deletes(&self) -> bool {
        *self == statements::rule::delete
    }

    fn edits(&'static self, site: &Site) -> Vec<Edit> {
        let all = self.languages.contains(&site.code.syntax).then(|| (self.propose)(site));
        let proper = all.into_iter().flatten().filter(|patches| !patches.is_empty());
        let edit = |patches: Vec<Patch>| {
            let weight = self.cost + tokens_written(site.code.text, &patches);
            Edit { rule: self, patches, weight }
        };
        let edits = Vec::from_iter(proper.take(MOST_EDITS).map(edit));
        self.tally("proposed", edits.len());
        edits
    }
}

/// The words and operators that the patches put in. Taking something out counts as one, and so do the
/// words that are only moved.
fn tokens_written(text: &str, patches: &[Patch]) -> usize {
    let tokens =
        |text| Vec::from_iter(regex!(r"\w+|[-+*/%<>=!&|?]+").find_iter(text).map(|it| it.as_str()));
    let old = Vec::from_iter(patches.iter().flat_map(|patch| tokens(&text[patch.bytes.clone()])));
    let new = Vec::from_iter(patches.iter().flat_map(|patch| tokens(&patch.text)));
    let [head, tail] = shared_ends(&old, &new);
    let statements: usize = patches.iter().map(|patch| patch.text.matches(';').count()).sum();
    new[head..new.len() - tail]
        .iter()
        .filter(|it| !old[head..old.len() - tail].contains(it))
        .count()
        .clamp(1, MOST_TOKENS_COUNTED * statements.max(1))
}

impl<'a> Site<'a> {
    pub fn new(code: &'a Code<'a>, problem: &'a Problem) -> Self {
        Self { code, names: Names::new(code), problem }
    }

    /// The variables that are added to somewhere, other than in the heading of a `for`.
    fn totals(&self) -> BTreeSet<&'a str> {
        let Self { code, names, .. } = self;
        let is_total = |&&index: &&usize| {
            (["+=", "++"].contains(&code.at(index + 1)) || code.before(index) == "++")
                && code.statement_at(index).is_none_or(|own| code.first_word(own) != "for")
        };
        names.uses.iter().filter(is_total).map(|&index| code.at(index)).collect()
    }
}

pub fn all() -> impl Iterator<Item = &'static Rule> {
    let families = [
        output::RULES,
        width::RULES,
        caps::RULES,
        declarations::RULES,
        tokens::RULES,
        terms::RULES,
        conditions::RULES,
        statements::RULES,
        insertions::RULES,
        copies::RULES,
    ];
    families.into_iter().flatten().copied()
}

/// All that is worth trying, as far as there is time to list it. Those that combine edits come first.
pub fn mutations(site @ Site { code, .. }: &Site, has_time: &dyn Fn() -> bool) -> Vec<Mutation> {
    let guard = guard::Guard::new(code);
    let mut by_rule: Vec<_> =
        all().take_while(|_| has_time()).map(|rule| rule.edits(site)).collect();
    // Of two rules that cost the same, each edit of the one that proposes fewer is the likelier.
    by_rule.sort_by_key(Vec::len);
    let mut edits = by_rule.concat();
    edits.retain(|edit| guard.allows(edit));
    let mut all = combine::all(code, &edits);
    all.extend(edits.into_iter().map(|edit| Mutation::new(vec![edit])));
    let bodies = code.each(Form::Function).filter_map(|function| code.first_child(function));
    let bodies = Vec::from_iter(bodies.map(|body| code.bytes(&body.span)));
    for mutation in all.iter_mut().filter(|_| BRACED.contains(&code.syntax)) {
        let is_local =
            bodies.iter().any(|body| mutation.patches().all(|patch| patch.overlaps(body)));
        mutation.cost += if is_local { 0 } else { COST_OF_COMPILING_ALONE };
    }
    all
}

/// The edits that may make a source compile.
pub fn porting(site: &Site) -> Vec<Edit> {
    width::rule::windows_integers.edits(site)
}

#[cfg(test)]
mod tests;
