//! The languages that a solution may be written in, one to a file.

mod c;
mod cpp;
mod java;
mod pascal;
mod python;
mod rust;

use std::path::Path;

use crate::code::Syntax;

/// In commands, `{source}` is the copy's name, `{class}` the Java class to run, `{program}` the
/// executable to make and `{megabytes}` the memory limit. Four stand for whole words: `{flags}` are
/// any further flags, `{folder}` is where included files are looked for, `{copy}` the copy's path, and
/// `{printed}` the build's output.
pub struct Language {
    pub syntax: Syntax,
    pub extensions: &'static [&'static str],
    /// What a user installs to get one of the compilers.
    pub package: &'static str,
    /// The environment variable that overrides them.
    pub variable: Option<&'static str>,
    pub compilers: &'static [&'static str],
    /// The flag that makes a compiler print its version.
    pub version: &'static str,
    pub build: &'static [&'static str],
    /// The flags that choose each entry of a judge's menu, the usual one first.
    pub dialects: &'static [&'static [&'static str]],
    /// Flags for builds that stop at a fault and name its line. The first that works is used.
    pub checks: &'static [&'static [&'static str]],
    pub run: &'static [&'static str],
    pub environment: &'static [(&'static str, &'static str)],
    /// If this does not compile and run either, the fault is the machine's.
    pub empty_program: &'static str,
    pub copy: fn(&str) -> WorkingCopy,
    /// A pattern for the line of the innermost frame in a trace.
    pub frame: &'static str,
}

/// What the compiler is given. It has the lines of the user's file, and a name that any tool takes.
#[derive(Clone)]
pub struct WorkingCopy {
    pub text: String,
    pub stem: String,
    pub main_class: String,
}

impl WorkingCopy {
    fn of(text: &str) -> Self {
        Self { text: text.to_owned(), stem: "submitted".to_owned(), main_class: String::new() }
    }
}

const ALL: [&Language; 6] =
    [&cpp::CPP, &c::C, &python::PYTHON, &java::JAVA, &pascal::PASCAL, &rust::RUST];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        ALL.into_iter().find(|language| language.extensions.contains(&&*extension))
    }
}
