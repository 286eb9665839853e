//! What a language's driver needs at build time, made once for all batches.

use std::ffi::OsString;
use std::fs;

use anyhow::Result;

use crate::judge::{Build, Scratch, Syntax, regex};

pub struct Kit<'a> {
    pub build: &'a Build<'a>,
    /// Sets of flags that build a batch with its driver, the best first. Pascal and Rust have no
    /// driver, and so no set.
    pub choices: Vec<Vec<OsString>>,
    /// It holds the files that the flags name.
    folder: Scratch,
}

impl<'a> Kit<'a> {
    pub fn new(build: &'a Build<'a>) -> Result<Self> {
        let mut kit = Self { build, choices: Vec::new(), folder: Scratch::new()? };
        let path = |name: &str| OsString::from(kit.folder.path().join(name));
        kit.choices = match build.source.language.syntax {
            Syntax::C | Syntax::Cpp => {
                kit.folder.write("headers.h", &kit.headers())?;
                kit.folder.write("driver.c", include_str!("driver.c"))?;
                kit.compile(&["-c", "driver.c"], &kit.folder)?;
                let dynamic =
                    vec!["-O0".into(), path("driver.o"), "-include".into(), path("headers.h")];
                // A static program forks sooner, but not every system can link one.
                vec![[&dynamic[..], &["-static".into()]].concat(), dynamic]
            }
            Syntax::Java => {
                kit.folder.write("Trihop.java", include_str!("Trihop.java"))?;
                vec![vec!["-Xmaxerrs".into(), "9999".into(), path("Trihop.java")]]
            }
            // The driver is the program, and the candidates are its input.
            Syntax::Python => vec![Vec::new()],
            Syntax::Pascal | Syntax::Rust => Vec::new(),
        };
        Ok(kit)
    }

    /// Most of the time of a C++ build goes to the standard headers. This takes a few seconds, so
    /// it runs beside the batches, and the compiler uses the result as soon as it is there.
    pub fn precompile_headers(&self) -> Result<()> {
        if self.build.source.language.syntax != Syntax::Cpp {
            return Ok(());
        }
        let aside = self.folder.inner()?;
        aside.write("headers.h", &self.headers())?;
        aside.write("empty.cpp", "")?;
        // Some builds of MinGW make a precompiled header that they cannot load.
        let trial = ["-fsyntax-only", "-include", "headers.h", "empty.cpp"];
        if self.compile(&["headers.h"], &aside)? && self.compile(&trial, &aside)? {
            let [made, wanted] = [&aside, &self.folder].map(|own| own.path().join("headers.h.gch"));
            fs::rename(made, wanted)?;
        }
        Ok(())
    }

    /// The standard headers that come before any other directive, which might alter them.
    fn headers(&self) -> String {
        let include = regex(r"^\s*#\s*include\s*<[^>]*>");
        let lines = self.build.source.text.lines();
        let directives = lines.filter(|line| line.trim_start().starts_with('#'));
        directives.map_while(|line| Some(format!("{}\n", include.find(line)?.as_str()))).collect()
    }

    /// Whether it succeeded. It has those of the build's macros that the headers look at.
    fn compile(&self, words: &[&str], folder: &Scratch) -> Result<bool> {
        let Build { source, compiler } = self.build;
        let macros = source.language.build.iter().filter(|flag| flag.starts_with("-D__"));
        let words: Vec<OsString> = macros.chain(words).map(OsString::from).collect();
        Ok(compiler.run(source.language, &words, folder)?.is_ok())
    }
}
