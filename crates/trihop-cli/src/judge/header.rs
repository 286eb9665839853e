//! `bits/stdc++.h`, which takes most of the time of a build. A real build may use it precompiled, and
//! an experiment includes only the parts that it needs. A compiler that lacks it is given ours.

use std::collections::HashSet;
use std::ffi::OsString;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use regex_lite::Regex;

use super::compiler::Compiler;
use super::rules::Rules;
use super::scratch::Scratch;
use super::source::Source;
use crate::code::Syntax;
use crate::log::timed;
use crate::text::regex;

/// Precompiling takes as long as this many builds save.
const BUILDS_TO_PAY: usize = 4;
const USUAL_HEADERS: &str =
    "algorithm cassert cctype climits cmath cstdint cstdio cstdlib cstring numeric";
/// A program that needs one of these has its name among its words.
const HEADERS_BY_NAME: &str =
    "array bitset deque functional list map queue set stack string tuple unordered_map vector";
const STREAMS: [&str; 4] = ["cin", "cout", "cerr", "ios"];

/// The folder of the precompiled header, once it is ready, and the dialect that it is for.
#[derive(Default)]
pub struct Precompiled(OnceLock<(Scratch, &'static [&'static str])>);

/// Precompiles the header if enough of these sources are to be built with it. No build waits for this.
pub fn precompile(sources: impl Iterator<Item = Source>, rules: &Arc<Rules>) -> Result<()> {
    let Some(source) = sources.filter(can_precompile).nth(BUILDS_TO_PAY - 1) else {
        return Ok(());
    };
    let _timer = timed("precompiling the header");
    let compiler = Compiler::find(source.language, rules)?;
    let folder = Scratch::new(compiler.is_confined)?;
    folder.write("all.h", "#include <bits/stdc++.h>\n")?;
    supply(&folder)?;
    let mut words = compiler.common_flags(&source, &folder);
    words.extend(["-x", "c++-header", "all.h", "-o", "all.h.gch"].map(OsString::from));
    if compiler.run(source.language, &words, &folder)?.made().is_some() {
        rules.precompiled.0.get_or_init(|| (folder, compiler.dialect));
    }
    Ok(())
}

impl Precompiled {
    /// The flags that use it, if it is ready and they leave the program as it would be without them.
    pub fn flags(&self, source: &Source, dialect: &[&str]) -> Option<[OsString; 2]> {
        let (folder, _) = self.0.get().filter(|it| it.1 == dialect && can_precompile(source))?;
        Some(["-include".into(), folder.path().join("all.h").into()])
    }
}

/// Whether it begins with the header. A macro or a pragma before that could change what it means.
pub fn can_precompile(source: &Source) -> bool {
    let first = source.tokens().first().map(|token| token.bytes.start);
    source.language.syntax == Syntax::Cpp
        && inclusion().find(&source.text).is_some_and(|found| Some(found.start()) == first)
}

/// Puts ours where a compiler looks last.
pub fn supply(folder: &Scratch) -> Result<()> {
    folder.write("supplied/bits/stdc++.h", include_str!("stdc++.h"))
}

/// The flags that include only the parts that the text seems to use, if it has the header.
pub fn lean_flags(text: &str) -> Option<Vec<&'static str>> {
    if !inclusion().is_match(text) {
        return None;
    }
    let words: HashSet<&str> = Syntax::Cpp.tokens(text).iter().map(|token| token.text).collect();
    let has_streams = STREAMS.iter().any(|stream| words.contains(stream));
    let named = HEADERS_BY_NAME.split(' ').filter(|header| words.contains(header));
    let headers = USUAL_HEADERS.split(' ').chain(named).chain(has_streams.then_some("iostream"));
    Some(headers.flat_map(|header| ["-include", header]).collect())
}

pub fn without_it(text: &str) -> String {
    inclusion().replace_all(text, "").into_owned()
}

fn inclusion() -> &'static Regex {
    regex!(r#"#[ \t]*include[ \t]*[<"]bits/stdc\+\+\.h[>"]"#)
}
