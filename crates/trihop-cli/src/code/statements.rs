//! Getting about among a program's statements.

use super::{Code, Form, Span, Statement};

impl<'a> Code<'a> {
    pub fn each(&self, form: Form) -> impl DoubleEndedIterator<Item = &Statement> {
        self.statements.iter().filter(move |own| own.form == form)
    }

    /// Those that do something, as against blocks, functions and directives.
    pub fn actions(&self) -> impl Iterator<Item = &Statement> {
        self.statements.iter().filter(|own| matches!(own.form, Form::Simple | Form::Compound))
    }

    pub fn declarations(&self) -> impl Iterator<Item = &Statement> {
        self.statements.iter().filter(|own| self.declares(own))
    }

    pub fn parent(&self, statement: &Statement) -> Option<&Statement> {
        self.statements.get(statement.parent?)
    }

    /// A block has its statements, and a heading its body. An `else` gives an `if` a second.
    pub fn children(&self, parent: &Statement) -> impl Iterator<Item = &Statement> + use<'_> {
        let (index, end) = (parent.index, parent.span.end);
        let within = self.statements[index + 1..].iter().take_while(move |it| it.span.start < end);
        within.filter(move |child| child.parent == Some(index))
    }

    pub fn first_child(&self, parent: &Statement) -> Option<&Statement> {
        self.children(parent).next()
    }

    pub fn first_word(&self, statement: &Statement) -> &'a str {
        self.at(statement.span.start)
    }

    /// Whether it is the body of an `if` or a loop, without braces.
    pub fn is_unbraced_body(&self, statement: &Statement) -> bool {
        self.parent(statement).is_some_and(|parent| parent.form != Form::Block)
    }

    /// The innermost statement that holds a token.
    pub fn statement_at(&self, index: usize) -> Option<&Statement> {
        self.statements.iter().rfind(|statement| statement.span.contains(&index))
    }

    /// An unknown heading is taken for a loop's, since it may be a macro such as `rep`.
    pub fn is_loop(&self, statement: &Statement) -> bool {
        let first = self.first_word(statement);
        let is_macro = self.is_c_or_cpp() && !["if", "switch", "try", "catch"].contains(&first);
        statement.form == Form::Compound && (is_macro || ["for", "while", "do"].contains(&first))
    }

    /// Whether a token is in a loop, and is not its first.
    pub fn is_in_loop(&self, index: usize) -> bool {
        let holds = |own: &Statement| own.span.start < index && index < own.span.end;
        self.statements.iter().any(|own| self.is_loop(own) && holds(own))
    }

    /// The function that holds a token, or else the whole program.
    pub fn function_at(&self, index: usize) -> Span {
        let around = self.each(Form::Function).rfind(|own| own.span.contains(&index));
        around.map_or(self.indices(), |function| function.span.clone())
    }

    /// In C, C++ and Java, a function's span begins at its parameters. In Python it begins at `def`.
    pub fn name_index(&self, Statement { span, .. }: &Statement) -> usize {
        if self.is_python() { span.start + 1 } else { span.start.saturating_sub(1) }
    }

    pub fn name_of(&self, function: &Statement) -> &'a str {
        self.at(self.name_index(function))
    }

    pub fn is_void(&self, function: &Span) -> bool {
        self.at(function.start.wrapping_sub(2)) == "void"
    }
}
