//! What a language's driver needs at build time, made once for all batches.

use std::ffi::OsString;

use anyhow::Result;

use crate::judge::{Build, Scratch, Syntax, regex};

pub struct Kit {
    /// Sets of flags that build a batch with its driver, the quickest first. Pascal and Rust have
    /// no driver, and so no set.
    pub choices: Vec<Vec<OsString>>,
    /// It holds the files that the flags name.
    _folder: Scratch,
}

impl Kit {
    pub fn new(build: &Build) -> Result<Self> {
        let folder = Scratch::new()?;
        let path = |name: &str| OsString::from(folder.path().join(name));
        let choices = match build.source.language.syntax {
            Syntax::C | Syntax::Cpp => {
                precompile(build, &folder)?;
                let plain = vec!["-O0".into(), path("driver.o")];
                // Some builds of MinGW cannot load a precompiled header.
                vec![[&plain[..], &["-include".into(), path("headers.h")]].concat(), plain]
            }
            Syntax::Java => {
                folder.write("Trihop.java", include_str!("Trihop.java"))?;
                vec![vec!["-Xmaxerrs".into(), "9999".into(), path("Trihop.java")]]
            }
            // The driver is the program, and the candidates are its input.
            Syntax::Python => vec![Vec::new()],
            Syntax::Pascal | Syntax::Rust => Vec::new(),
        };
        Ok(Self { choices, _folder: folder })
    }
}

/// Most of the time of a build goes to the standard headers. If this fails, so will the batches.
fn precompile(Build { source, compiler }: &Build, folder: &Scratch) -> Result<()> {
    let include = regex(r"^\s*#\s*include\s*<[^>]*>");
    // After any other directive, a header might mean something else.
    let directives = source.text.lines().filter(|line| line.trim_start().starts_with('#'));
    let headers: Vec<&str> =
        directives.map_while(|line| Some(include.find(line)?.as_str())).collect();
    folder.write("headers.h", &headers.join("\n"))?;
    folder.write("driver.c", include_str!("driver.c"))?;
    let macros = source.language.build.iter().filter(|flag| flag.starts_with("-D__"));
    let words: Vec<OsString> =
        macros.chain(&["-w", "-c", "driver.c", "headers.h"]).map(OsString::from).collect();
    compiler.run(source.language, &words, folder).map(drop)
}
