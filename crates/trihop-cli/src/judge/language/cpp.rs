//! C++, as Luogu builds it.

use std::sync::LazyLock;

use super::{Language, Lexer, Syntax, WorkingCopy};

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
    // Without the second macro, an old MinGW does not know `%lld`.
    build: &[
        "-O2", "-DONLINE_JUDGE", "-D__USE_MINGW_ANSI_STDIO", "-w", "-iquote", "{folder}",
        "-o", "{program}", "{source}", "-lm",
    ],
    // The last is on no judge's menu, but it is what an editor builds.
    dialects: &[
        &["-std=c++14", "-fno-asm"],
        &["-std=c++17", "-fno-asm"],
        &["-std=c++11", "-fno-asm"],
        &["-std=c++2a", "-fno-asm"],
        &["-std=c++98", "-fno-asm"],
        &["-std=gnu++14"],
    ],
    // The address sanitizer cannot start where the address space is limited.
    checks: &[
        &["-O0", "-g", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=address,undefined"],
        &["-O0", "-g", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=undefined"],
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
