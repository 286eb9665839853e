//! C++, as Luogu builds it.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Language, Lexer, Syntax, WorkingCopy};
use crate::text::regex;

const USUAL_HEADERS: &str =
    "algorithm cassert cctype climits cmath cstdint cstdio cstdlib cstring numeric";
/// A program that needs one of these has its name among its words.
const HEADERS_BY_NAME: &str =
    "array bitset deque functional list map queue set stack string tuple unordered_map vector";

static LEXER: LazyLock<Lexer> = LazyLock::new(|| {
    Lexer::new(r"//.*|(?s:/\*.*?\*/)", r#""(?:\\.|[^"\\\n])*"|'(?:\\[^'\n]*'?|[^'\\\n])'"#)
});

#[rustfmt::skip]
pub const CPP: Language = Language {
    syntax: Syntax::Cpp,
    extensions: &["cpp", "cc", "cxx", "c++"],
    package: "g++",
    variable: Some("CXX"),
    compilers: &["g++", "clang++"],
    // Without the second macro, an old MinGW does not know `%lld`. Warnings change no code.
    build: &[
        "-O2", "-DONLINE_JUDGE", "-D__USE_MINGW_ANSI_STDIO", "-iquote", "{folder}",
        "-Wall", "-Wconversion", "-Wno-sign-conversion", "-Wempty-body",
        "-o", "{program}", "{source}", "-lm",
    ],
    // The last is on no judge's menu, but it is what an editor builds.
    dialects: &[
        &["-std=c++14", "-fno-asm"],
        &["-std=c++17", "-fno-asm"],
        &["-std=c++11", "-fno-asm"],
        &["-std=c++2a", "-fno-asm"],
        &["-std=c++2b", "-fno-asm"],
        &["-std=c++98", "-fno-asm"],
        &["-std=gnu++14"],
    ],
    checks: &[
        &["-O0", "-g1", "-w", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=address,undefined"],
        &["-O0", "-g1", "-w", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=undefined"],
    ],
    run: &["{program}"],
    environment: &[
        // With the last option on, as it is in GCC 15, an endless recursion is too slow to see.
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:detect_stack_use_after_return=0"),
        // Its cache is outside the scratch folder.
        ("CCACHE_DISABLE", "1"),
    ],
    empty_program: "int main() { return 0; }",
    copy: WorkingCopy::of,
    // The second form is that of MinGW's `assert`.
    frame: r"{source}(?::|, [Ll]ine )(\d+)",
    lexer: &LEXER,
    keywords: "if else for while do return break continue goto new true false this sizeof and or not \
        operator template define cin cout cerr endl stdin stdout EOF",
};

/// Most of the time of a build goes to `bits/stdc++.h`. If the text has it, these flags include only
/// the parts that it seems to use.
pub fn lean_headers(text: &str) -> Option<Vec<&'static str>> {
    if !every_header().is_match(text) {
        return None;
    }
    let words: HashSet<&str> = CPP.tokens(text).iter().map(|token| token.text).collect();
    let has_streams = ["cin", "cout", "cerr", "ios"].iter().any(|stream| words.contains(stream));
    let named = HEADERS_BY_NAME.split(' ').filter(|header| words.contains(header));
    let headers = USUAL_HEADERS.split(' ').chain(named).chain(has_streams.then_some("iostream"));
    Some(headers.flat_map(|header| ["-include", header]).collect())
}

pub fn without_every_header(text: &str) -> String {
    every_header().replace_all(text, "").into_owned()
}

fn every_header() -> &'static Regex {
    regex!(r#"#[ \t]*include[ \t]*[<"]bits/stdc\+\+\.h[>"]"#)
}
