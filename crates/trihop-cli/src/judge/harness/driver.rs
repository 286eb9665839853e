//! Building a language's driver, and programs with it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::sync::Arc;

use anyhow::Result;
use once_cell::sync::OnceCell;

use super::Harness;
use crate::code::{Code, Form, Syntax, with_ticks};
use crate::judge::compiler::{Built, Compiler};
use crate::judge::header;
use crate::judge::program::Program;
use crate::judge::scratch::Scratch;
use crate::judge::source::Source;
use crate::log::timed;
use crate::text::regex;

const DRIVER_IN_C: &str = include_str!("driver.c");
/// What the woven program needs of that driver.
const DECLARATIONS_IN_C: &str = "extern int trihop_choice; int trihop_tick(void);";
/// Each is used if the compiler has it. A static program forks sooner, Clang must name every error,
/// and an unset variable must not be right by luck.
const OPTIONAL_FLAGS: [&str; 3] = ["-static", "-ferror-limit=0", "-ftrivial-auto-var-init=pattern"];
/// These end a run at a fault that may pass by luck. They need no library, so even MinGW has them.
const TRAPS: [&str; 2] =
    ["-fsanitize=return,bounds,signed-integer-overflow", "-fsanitize-undefined-trap-on-error"];
/// The driver is loaded into the very program that is judged. A run's folder is inside the build's.
/// The library's functions are looked up once, and not again in each run.
const PRELOAD: [(&str, &str); 2] = [("LD_PRELOAD", "../driver.so"), ("LD_BIND_NOW", "1")];

/// What does not depend on the program, and so is made once. `None` if the compiler does not take it.
#[derive(Default)]
pub struct Drivers {
    for_c: OnceCell<Option<Arc<Kit>>>,
    for_cpp: OnceCell<Option<Arc<Kit>>>,
    for_java: OnceCell<Option<Arc<Kit>>>,
    /// The bytes of a shared library.
    to_preload: OnceCell<Option<Vec<u8>>>,
}

/// The flags that build a driver into a program.
struct Kit {
    flags: Vec<OsString>,
    has_traps: bool,
    /// It holds the files that the flags name.
    _folder: Scratch,
}

/// Builds changed texts of one source, each with a driver in it.
pub struct Driver {
    compiler: Compiler,
    pub source: Source,
    kit: Arc<Kit>,
    /// What stands in for `bits/stdc++.h`, for as long as that seems to work.
    pub lean: Option<Vec<&'static str>>,
    pub has_traps: bool,
    renamings: Vec<String>,
}

impl Harness {
    /// For a program as it was built. Java has none such, and needs a `Driver`.
    pub fn around(program: &Arc<Program>) -> Result<Option<Self>> {
        let Some(build) = &program.build else { return Ok(None) };
        let mut this = Self::of(Arc::clone(program), String::new());
        if build.source.language.syntax == Syntax::Python {
            program.scratch.write("driver.py", include_str!("driver.py"))?;
            this.words.pop();
            this.words.push(program.scratch.path().join("driver.py").into());
            return Ok(Some(this));
        }
        let Some(library) = Drivers::to_preload(&build.compiler, &build.source)? else {
            return Ok(None);
        };
        program.scratch.write("driver.so", library)?;
        Ok(Some(Self { variables: &PRELOAD, ..this }))
    }

    fn of(program: Arc<Program>, class: String) -> Self {
        Self { words: program.words.clone(), program, variables: &[], class }
    }

    /// The line that makes the driver run this text. Python's takes any text, and the others only the
    /// one that they were built from.
    pub fn line_for(&self, text: &str) -> String {
        match self.program.source().map(|source| source.language) {
            Some(language) if language.syntax == Syntax::Python => {
                serde_json::Value::from((language.copy)(text).text).to_string()
            }
            _ => "0".to_owned(),
        }
    }
}

impl Drivers {
    /// The driver as a shared library, for C and C++ on Linux.
    pub fn to_preload(compiler: &Compiler, source: &Source) -> Result<Option<Vec<u8>>> {
        if !cfg!(target_os = "linux") || !source.language.syntax.is_c_or_cpp() {
            return Ok(None);
        }
        let library = compiler.rules.drivers.to_preload.get_or_try_init(|| {
            let (_timer, folder) =
                (timed("building the driver"), Scratch::new(compiler.is_confined)?);
            folder.write("driver.c", DRIVER_IN_C)?;
            let words = ["-shared", "-fPIC", "-o", "driver.so", "driver.c"];
            let built = compiler.run(source.language, &words, &folder)?.made();
            anyhow::Ok(built.and_then(|_| fs::read(folder.path().join("driver.so")).ok()))
        })?;
        Ok(library.clone())
    }
}

impl Kit {
    fn new(compiler: &Compiler, source: &Source) -> Result<Option<Self>> {
        let (_timer, folder) = (timed("preparing the driver"), Scratch::new(compiler.is_confined)?);
        let path = |name: &str| OsString::from(folder.path().join(name));
        if source.language.syntax == Syntax::Java {
            folder.write("Trihop.java", include_str!("Trihop.java"))?;
            let flags = vec!["-Xmaxerrs".into(), "9999".into(), path("Trihop.java")];
            return Ok(Some(Self { flags, has_traps: false, _folder: folder }));
        }
        folder.write("driver.c", DRIVER_IN_C)?;
        folder.write("empty.c", source.language.empty_program)?;
        let takes = |words: &[&[&str]]| {
            anyhow::Ok(compiler.run(source.language, &words.concat(), &folder)?.made().is_some())
        };
        if !takes(&[&["-c", "driver.c"]])? {
            return Ok(None);
        }
        // The driver comes before the source, so that its constructor runs first.
        let mut flags = vec!["-O0".into(), "-w".into(), "-pipe".into(), path("driver.o")];
        for flag in OPTIONAL_FLAGS {
            // Only linking shows whether there are static libraries.
            let extent = if flag == "-static" { "-w" } else { "-fsyntax-only" };
            flags.extend(takes(&[&["empty.c", extent, flag]])?.then(|| flag.into()));
        }
        let has_traps = takes(&[&["empty.c", "-fsyntax-only"], &TRAPS])?;
        Ok(Some(Self { flags, has_traps, _folder: folder }))
    }
}

impl Driver {
    /// `None` if the language's driver is not built in, or this compiler does not take it.
    pub fn new(compiler: &Compiler, source: &Source) -> Result<Option<Self>> {
        let (drivers, syntax) = (&compiler.rules.drivers, source.language.syntax);
        let kit = match syntax {
            Syntax::C => &drivers.for_c,
            Syntax::Cpp => &drivers.for_cpp,
            Syntax::Java => &drivers.for_java,
            Syntax::Python | Syntax::Pascal | Syntax::Rust => return Ok(None),
        };
        Ok(kit
            .get_or_try_init(|| Kit::new(compiler, source).map(|it| it.map(Arc::new)))?
            .as_ref()
            .map(|kit| Self {
                compiler: compiler.clone(),
                source: source.clone(),
                kit: Arc::clone(kit),
                lean: header::lean_flags(&source.text),
                has_traps: kit.has_traps,
                renamings: if syntax.is_c_or_cpp() { renamings(source) } else { Vec::new() },
            }))
    }

    /// The lines of the text keep their numbers.
    pub fn build(&self, text: &str) -> Result<Built<Harness>> {
        let syntax = self.source.language.syntax;
        let mut source = self.source.with_text(match syntax {
            Syntax::Java => within_java_driver(&with_ticks(text, syntax, "Trihop.tick()")),
            _ => {
                let text = if self.lean.is_some() { &header::without_it(text) } else { text };
                let linkage = if syntax == Syntax::Cpp { ["extern \"C\" {", "}"] } else { [""; 2] };
                let ticking = with_ticks(text, syntax, "trihop_tick()");
                format!("{}\n#line 1\n{ticking}", linkage.join(DECLARATIONS_IN_C))
            }
        });
        let class = std::mem::replace(&mut source.copy.main_class, "Trihop".to_owned());
        let mut flags = self.kit.flags.clone();
        flags.extend(self.lean.iter().flatten().map(OsString::from));
        flags.extend(TRAPS.iter().filter(|_| self.has_traps).map(OsString::from));
        flags.extend(self.renamings.iter().map(OsString::from));
        Ok(match Program::build(&self.compiler, &source, &flags)? {
            Built::Made(program) => Built::Made(Harness::of(Arc::new(program), class)),
            Built::Refused(complaint) => Built::Refused(complaint),
        })
    }
}

/// A global named `dup` or `fork` would replace the function that the driver calls. These flags give
/// such names of the student's own a prefix.
fn renamings(source: &Source) -> Vec<String> {
    let code = Code::new(&source.text, source.language.syntax);
    let calls = regex!(r"\b([a-z]\w*)\(").captures_iter(DRIVER_IN_C);
    let called = Vec::from_iter(calls.filter_map(|call| Some(call.get(1)?.as_str())));
    let variables = code.find(&called).filter(|&at| code.is_name(at) && code.at(at + 1) != "(");
    let globals =
        variables.filter(|&at| code.statement_at(at).is_none() && !code.is_in_directive(at));
    let functions = code.each(Form::Function).map(|function| code.name_of(function));
    let own: BTreeSet<&str> = globals.map(|at| code.at(at)).chain(functions).collect();
    let clashing = own.into_iter().filter(|name| called.contains(name));
    clashing.map(|name| format!("-D{name}=trihop_own_{name}")).collect()
}

/// What would end or outlast the driver's process goes to the driver instead.
fn within_java_driver(text: &str) -> String {
    let endings = regex!(r"\b(?:System|Runtime\.getRuntime\(\))\.(exit|halt|addShutdownHook)\b");
    let streams =
        regex!(r"\bnew [\w.]*File(?:In|Out)putStream\( *[\w.]*FileDescriptor\.(in|out) *\)");
    streams.replace_all(&endings.replace_all(text, "Trihop.$1"), "System.$1").into_owned()
}
