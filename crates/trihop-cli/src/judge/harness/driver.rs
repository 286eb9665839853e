//! Building a language's driver, and programs with it.

use std::ffi::OsString;

use anyhow::Result;

use crate::judge::compiler::{Build, Built};
use crate::judge::language::{Syntax, lean_headers, without_every_header};
use crate::judge::program::Program;
use crate::judge::scratch::Scratch;
use crate::parallel;
use crate::text::regex;

/// Each is used if the compiler has it. A static program forks sooner, Clang must name every error,
/// and an unset variable must not be right by luck.
const STATIC: &str = "-static";
const OPTIONAL_FLAGS: [&str; 2] = ["-ferror-limit=0", "-ftrivial-auto-var-init=pattern"];
/// These end a run at a fault that may pass by luck. They need no library, so even MinGW has them.
const TRAPS: [&str; 2] =
    ["-fsanitize=return,bounds,signed-integer-overflow", "-fsanitize-undefined-trap-on-error"];

/// A language's driver, made ready once for all the builds of a program's mutants.
pub struct Driver<'a> {
    build: &'a Build<'a>,
    flags: Vec<OsString>,
    /// What stands in for `bits/stdc++.h`, for as long as that seems to work.
    pub lean: Option<Vec<&'static str>>,
    pub has_traps: bool,
    /// It holds the files that the flags name.
    _folder: Scratch,
}

impl<'a> Driver<'a> {
    /// `None` if the language has no driver, or this compiler does not take it.
    pub fn new(build: &'a Build<'a>, cores: usize) -> Result<Option<Self>> {
        let Build { compiler, source, .. } = build;
        let folder = Scratch::new(compiler.is_confined)?;
        let path = |name: &str| OsString::from(folder.path().join(name));
        let takes = |words: &[&str]| -> Result<bool> {
            Ok(compiler.run(source.language, words, &folder)?.made().is_some())
        };
        let (mut flags, mut lean, mut has_traps) = (Vec::new(), None, false);
        match source.language.syntax {
            Syntax::C | Syntax::Cpp => {
                folder.write("driver.c", include_str!("driver.c"))?;
                folder.write("empty.c", source.language.empty_program)?;
                let mut questions = vec![
                    vec!["-c", "driver.c"],
                    [&["-fsyntax-only", "empty.c"], &TRAPS[..]].concat(),
                ];
                // Only linking shows whether there are static libraries.
                questions.push(vec!["empty.c", STATIC]);
                questions.extend(OPTIONAL_FLAGS.map(|flag| vec!["-fsyntax-only", "empty.c", flag]));
                let answers =
                    parallel::map_until(cores, questions.iter(), |words| takes(words), |_| false);
                let answers = answers.into_iter().collect::<Result<Vec<bool>>>()?;
                let [true, traps, ref others @ ..] = answers[..] else { return Ok(None) };
                let optional =
                    [STATIC].into_iter().chain(OPTIONAL_FLAGS).zip(others).filter(|it| *it.1);
                flags = vec!["-O0".into(), "-w".into(), "-pipe".into(), path("driver.o")];
                flags.extend(optional.map(|(flag, _)| flag.into()));
                (lean, has_traps) = (lean_headers(&source.text), traps);
            }
            Syntax::Java => {
                folder.write("Trihop.java", include_str!("Trihop.java"))?;
                flags.extend(["-Xmaxerrs".into(), "9999".into(), path("Trihop.java")]);
            }
            Syntax::Python => {}
            Syntax::Pascal | Syntax::Rust => return Ok(None),
        }
        Ok(Some(Self { build, flags, lean, has_traps, _folder: folder }))
    }

    /// The text, with the driver in it. Python's driver is a program by itself, and ignores the text.
    pub fn build(&self, text: &str) -> Result<Built<Program<'a>>> {
        let Build { compiler, source, .. } = self.build;
        let mut source = source.with_text(match source.language.syntax {
            Syntax::Python => include_str!("driver.py").to_owned(),
            Syntax::Java => fuelled_java(text),
            _ if self.lean.is_some() => without_every_header(text),
            _ => text.to_owned(),
        });
        source.copy.main_class = "Trihop".to_owned();
        let more = self.lean.iter().flatten().chain(TRAPS.iter().filter(|_| self.has_traps));
        let flags: Vec<_> = self.flags.iter().cloned().chain(more.map(OsString::from)).collect();
        Program::build(compiler, &source, &flags, 1)
    }

    /// The line that makes the driver run this text, if it was built from that text alone.
    pub fn line_for(&self, text: &str) -> String {
        let language = self.build.source.language;
        match language.syntax {
            Syntax::Python => serde_json::Value::from((language.copy)(text).text).to_string(),
            _ => "0".to_owned(),
        }
    }
}

/// Java has no macros. It tells `while (true)` from other loops, so those are left alone.
fn fuelled_java(text: &str) -> String {
    let test = regex!(r"\b(while *\(|for *\([^;:\n]*;)( *(true *\)|;))?");
    let fuelled = |found: &regex_lite::Captures| match found.get(2) {
        Some(_) => found[0].to_owned(),
        None => format!("{}Trihop.tick() && ", &found[1]),
    };
    test.replace_all(text, fuelled).replace("System.exit", "Trihop.exit")
}
