//! C++, as Luogu builds it.

use super::{Language, Syntax, WorkingCopy};

/// With these, the two standard libraries check the index of a container.
const GNU_ASSERTIONS: &str = "-D_GLIBCXX_ASSERTIONS";
const LLVM_ASSERTIONS: &str = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

#[rustfmt::skip]
pub const CPP: Language = Language {
    syntax: Syntax::Cpp,
    extensions: &["cpp", "cc", "cxx", "c++"],
    package: "g++",
    variable: Some("CXX"),
    compilers: &["g++", "clang++"],
    version: "--version",
    build: &[
        "-O2", "-DONLINE_JUDGE", "-iquote", "{folder}",
        // Without this, an old MinGW does not know `%lld`.
        "-D__USE_MINGW_ANSI_STDIO",
        // These let Clang take what g++ takes: `bits/stdc++.h`, and narrowing in braces.
        "-idirafter", "supplied", "-Wno-c++11-narrowing",
        // Warnings change no code.
        "-Wall", "-Wconversion", "-Wno-sign-conversion", "-Wempty-body",
        "{flags}", "-o", "{program}", "{source}", "-lm",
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
        &["-O0", "-g1", "-w", GNU_ASSERTIONS, LLVM_ASSERTIONS, "-fsanitize=address,undefined"],
        &["-O0", "-g1", "-w", GNU_ASSERTIONS, LLVM_ASSERTIONS, "-fsanitize=undefined"],
    ],
    run: &["{program}"],
    environment: &[
        // With the last option on, as it is in GCC 15, an endless recursion is too slow to see.
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:detect_stack_use_after_return=0"),
        // Its cache is outside the scratch folder.
        ("CCACHE_DISABLE", "1"),
        // The compiler's messages are read by their English words.
        ("LC_ALL", "C"),
    ],
    empty_program: "int main() { return 0; }",
    copy: WorkingCopy::of,
    // The second form is that of MinGW's `assert`.
    frame: r"{source}(?::|, [Ll]ine )(\d+)",
};
