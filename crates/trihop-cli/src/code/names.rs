//! Which variables a place can see, and which of them a student could mistake for one another.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::{Code, Form, Span};
use super::{Kind, Syntax};

const JAVA_CLASSES: &[&str] = &["Arrays", "Integer", "Long", "Math", "String", "System"];
/// Of the names in sight, only so many are tried: those that were used last.
const MOST_VISIBLE: usize = 24;

/// What ever follows a name. One with neither is likely to be a number.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shape {
    pub is_indexed: bool,
    pub has_members: bool,
}

pub struct Names<'a> {
    code: &'a Code<'a>,
    /// The tokens that name a variable or a member.
    pub uses: Vec<usize>,
    /// Names that stand between the same neighbours somewhere, as `d1` and `d2` do.
    similar: BTreeSet<[&'a str; 2]>,
    /// Each name with `[` or `.`, if that ever follows it or could.
    followers: HashSet<[&'a str; 2]>,
    /// For each use, the token at which the name goes out of sight.
    sight_ends: Vec<usize>,
}

impl<'a> Names<'a> {
    pub fn new(code: &'a Code<'a>) -> Self {
        let is_variable = |&index: &usize| {
            // `vector<int> a(3)` declares a variable, though it looks like a call.
            let is_constructed = || {
                code.statement_at(index).is_some_and(|own| code.declares(own))
                    && code.is_declared(index)
            };
            let is_qualifier = match code.at(index + 1) {
                "(" => !is_constructed(),
                next => next == "::",
            };
            let owner = if code.is_member(index) { index.wrapping_sub(2) } else { index };
            let is_class = code.syntax == Syntax::Java && JAVA_CLASSES.contains(&code.at(owner));
            let is_type_parameter = ["class", "typename"].contains(&code.before(index));
            code.is_name(index)
                && !(is_class || is_qualifier || is_type_parameter || code.is_in_directive(index))
        };
        let mut uses: Vec<usize> = code.indices().filter(is_variable).collect();
        // A template declares many a global that nothing uses.
        let mut counts = HashMap::<&str, usize>::new();
        uses.iter().for_each(|&index| *counts.entry(code.at(index)).or_default() += 1);
        uses.retain(|&index| counts[code.at(index)] > 1 || code.statement_at(index).is_some());
        let mut by_context = BTreeMap::<_, BTreeSet<&str>>::new();
        for &index in &uses {
            let context = (code.function_at(index).start, code.context(index..index + 1));
            by_context.entry(context).or_default().insert(code.at(index));
        }
        let pairs = |names: &BTreeSet<&'a str>| -> Vec<[&'a str; 2]> {
            let some = || names.iter().take(MOST_VISIBLE);
            some().flat_map(|&one| some().map(move |&other| [one, other])).collect()
        };
        // In Java, `long[] a` is an array even if it is only passed on.
        let follower = |index: usize| match code.syntax == Syntax::Java && code.before(index) == "]"
        {
            true => "[",
            false => code.at(index + 1),
        };
        let followers = uses.iter().map(|&index| [code.at(index), follower(index)]);
        Self {
            code,
            similar: by_context
                .values()
                .flat_map(pairs)
                .filter(|[one, other]| one != other)
                .collect(),
            followers: followers.chain(records(code).into_iter().map(|name| [name, "."])).collect(),
            sight_ends: uses.iter().map(|&index| code.scope_end(index)).collect(),
            uses,
        }
    }

    /// The tokens that use this name.
    pub fn uses_of(&self, name: &str) -> impl Iterator<Item = usize> {
        self.uses.iter().copied().filter(move |&index| self.code.at(index) == name)
    }

    /// A name can be used from any use of it to the end of that block, but not for its own first value.
    pub fn visible_at(&self, index: usize) -> BTreeSet<&'a str> {
        let mut names = BTreeSet::new();
        for at in (0..self.uses.partition_point(|&used| used < index)).rev() {
            if index <= self.sight_ends[at]
                && !self.code.is_member(self.uses[at])
                && names.len() < MOST_VISIBLE
            {
                names.insert(self.code.at(self.uses[at]));
            }
        }
        let code = self.code;
        let begun = code.statement_at(index).filter(|own| code.declares(own));
        let declared =
            begun.and_then(|own| (own.span.start..index).rfind(|&it| code.is_declared(it)));
        names.retain(|name| declared.is_none_or(|it| code.at(it) != *name));
        names
    }

    /// Whether each variable of a statement is in sight at another place, or is declared within it.
    pub fn can_stand_at(&self, span: &Span, index: usize) -> bool {
        let (code, visible) = (self.code, self.visible_at(index));
        let used = || self.uses.iter().copied().filter(|used| span.contains(used));
        let is_new = |&used: &usize| code.is_declared(used) || code.before(used) == "for";
        let is_own = |name| used().filter(is_new).any(|used| code.at(used) == name);
        let mut variables = used().filter(|&used| !code.is_member(used)).map(|used| code.at(used));
        let is_first_used_there =
            |name| self.uses_of(name).next().is_some_and(|first| span.contains(&first));
        variables.all(|name| visible.contains(name) || is_own(name) || is_first_used_there(name))
    }

    /// Whether the name is declared `const` or `final`.
    pub fn is_constant(&self, name: &str) -> bool {
        let (code, first) = (self.code, self.uses_of(name).next().unwrap_or_default());
        let before = (0..first).rev().map(|index| code.at(index));
        let mut declaration = before.take_while(|word| ![";", "{", "}", "(", "#"].contains(word));
        declaration.any(|word| ["const", "constexpr", "final"].contains(&word))
    }

    /// Those that are never indexed and have no members, and so are likely to be numbers.
    pub fn numbers_at(&self, index: usize) -> Vec<&'a str> {
        self.visible_at(index)
            .into_iter()
            .filter(|name| self.shape(name) == Shape::default())
            .collect()
    }

    /// The names that follow a dot somewhere, and those that a struct declares.
    fn members(&self) -> BTreeSet<&'a str> {
        let code = self.code;
        let bodies = code.find(&["struct"]).filter(|&keyword| code.at(keyword + 2) == "{");
        let bodies = Vec::from_iter(bodies.map(|keyword| code.inside(keyword + 2)));
        let is_field = |used: usize| {
            bodies.iter().any(|body| code.outermost(body.clone()).any(|index| index == used))
        };
        let members = self.uses.iter().filter(|&&used| code.is_member(used) || is_field(used));
        members.map(|&used| code.at(used)).collect()
    }

    /// Each member, with its dot.
    pub fn fields(&self) -> Vec<String> {
        self.members().iter().map(|member| format!(".{member}")).collect()
    }

    /// What could stand in place of this use of a name.
    pub fn stand_ins(&self, index: usize) -> Vec<&'a str> {
        let (name, follower) = (self.code.at(index), self.code.at(index + 1));
        let all = if self.code.is_member(index) { self.members() } else { self.visible_at(index) };
        let fits = |other: &&str| match follower {
            "[" | "." => self.followers.contains(&[other, follower]),
            _ => self.shape(other) == self.shape(name),
        };
        let can_be_set = |other: &&str| !self.code.is_set(index) || !self.is_constant(other);
        all.into_iter().filter(|other| *other != name).filter(fits).filter(can_be_set).collect()
    }

    pub fn shape(&self, name: &str) -> Shape {
        let [is_indexed, has_members] =
            ["[", "."].map(|next| self.followers.contains(&[name, next]));
        Shape { is_indexed, has_members }
    }

    pub fn are_similar(&self, one: &str, other: &str) -> bool {
        let differences = one.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count();
        self.similar.contains(&[one, other])
            || (one.len() > 1 && one.len() == other.len() && differences == 1)
    }

    /// Each two visible names that are similar, once.
    pub fn pairs_at(&self, index: usize) -> Vec<[&'a str; 2]> {
        let names = self.visible_at(index);
        let pairs = names.iter().flat_map(|&one| names.iter().map(move |&other| [one, other]));
        let is_pair = |&[one, other]: &[&str; 2]| {
            self.are_similar(one, other)
                && self.shape(one) == self.shape(other)
                && !self.is_constant(one)
                && !self.is_constant(other)
        };
        pairs.filter(|[one, other]| one < other).filter(is_pair).collect()
    }
}

/// The variables that are declared with the type of a struct.
fn records<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let (mut types, mut lists, mut records) = (Vec::new(), Vec::new(), Vec::new());
    for keyword in code.find(&["struct"]) {
        let has_name = code.at(keyword + 1) != "{";
        types.extend(has_name.then(|| code.at(keyword + 1)));
        let after_body = code.past(keyword + 1 + usize::from(has_name));
        match code.before(keyword) {
            "typedef" => types.push(code.at(after_body)),
            _ => lists.push(after_body),
        }
    }
    types.retain(|name| code.types.contains(name));
    lists.extend(code.indices().filter(|&index| types.contains(&code.before(index))));
    for first in lists {
        let list = code.outermost(first..code.tokens.len());
        let list = list.take_while(|&i| ![";", ")", "{"].contains(&code.at(i)) && !code.is_type(i));
        let is_listed = |&index: &usize| index == first || [",", "&"].contains(&code.before(index));
        records.extend(list.filter(is_listed).map(|index| code.at(index)));
    }
    records
}

impl<'a> Code<'a> {
    /// The two tokens on each side of a span, with names and numbers blanked.
    pub fn context(&self, span: Span) -> [&'a str; 4] {
        let around =
            [span.start.wrapping_sub(2), span.start.wrapping_sub(1), span.end, span.end + 1];
        let is_blanked = |index| self.is_name(index) || self.kind(index) == Some(Kind::Number);
        around.map(|index| if is_blanked(index) { "_" } else { self.at(index) })
    }

    pub fn is_in_directive(&self, index: usize) -> bool {
        ["#", "import", "from", "using"].contains(&self.at(self.line_start(index)))
    }

    /// The end of the innermost thing that scopes a name used here.
    fn scope_end(&self, index: usize) -> usize {
        let scopes = |form: Form| {
            if self.is_python() { form == Form::Function } else { form != Form::Simple }
        };
        let scope = self.statements.iter().rfind(|s| scopes(s.form) && s.span.contains(&index));
        // Outside every function, braces can only be those of a struct.
        let structure =
            || (0..index).rfind(|&open| self.at(open) == "{" && self.past(open) > index);
        let end =
            scope.map(|scope| scope.span.end).or_else(|| structure().map(|open| self.past(open)));
        end.map_or(self.tokens.len(), |end| end - usize::from(!self.is_python()))
    }
}
