//! What a language's driver needs at build time, made once for all batches.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;

use anyhow::Result;

use crate::judge::{Build, Scratch, Syntax};

const EVERY_HEADER: &str = "bits/stdc++.h";
const USUAL_HEADERS: &str =
    "algorithm cassert cctype climits cmath cstdint cstdio cstdlib cstring numeric";
/// A program that needs one of these has its name among its words.
const HEADERS_BY_NAME: &str =
    "array deque list map queue set stack string tuple unordered_map vector";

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
                kit.folder.write("driver.c", include_str!("driver.c"))?;
                // If this fails, so do the batches, and the rig does without a driver.
                let words = ["-c", "driver.c"].map(OsString::from);
                let _ = build.compiler.run(build.source.language, &words, &kit.folder)?;
                let dynamic = vec!["-O0".into(), path("driver.o")];
                // A static program forks sooner, but not every system can link one.
                let whole = [&dynamic[..], &["-static".into()]].concat();
                let lean = kit.lean_header()?.map(|flags| [&whole[..], &flags].concat());
                lean.into_iter().chain([whole, dynamic]).collect()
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

    /// Most of the time of a C++ build goes to `bits/stdc++.h`. These flags put a header in its place
    /// that has only what the program seems to use.
    fn lean_header(&self) -> Result<Option<[OsString; 2]>> {
        let source = &self.build.source;
        if !source.text.contains(EVERY_HEADER) {
            return Ok(None);
        }
        let words: HashSet<&str> = source.tokens().iter().map(|token| token.text).collect();
        let has_streams = ["cin", "cout", "cerr"].iter().any(|stream| words.contains(stream));
        let named = HEADERS_BY_NAME.split(' ').filter(|header| words.contains(header));
        let headers =
            USUAL_HEADERS.split(' ').chain(named).chain(has_streams.then_some("iostream"));
        let text: String = headers.map(|header| format!("#include <{header}>\n")).collect();
        fs::create_dir(self.folder.path().join("bits"))?;
        self.folder.write(EVERY_HEADER, &text)?;
        Ok(Some(["-I".into(), self.folder.path().into()]))
    }
}
