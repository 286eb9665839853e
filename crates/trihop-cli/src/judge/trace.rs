//! What compilers, sanitizers and tracebacks say of a line.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::compiler::Build;
use super::complaint::{Message, Severity};
use super::crash::Crash;
use super::source::Source;
use crate::text::regex;

/// What a tool saw go wrong.
#[derive(Clone, Serialize, Deserialize)]
pub struct Fault {
    pub crash: Crash,
    pub line: usize,
    /// The tool's own sentence.
    pub words: String,
}

/// The first that fits is the tool's sentence. Of Python's chained exceptions, it is the last.
static SENTENCES: LazyLock<[Regex; 8]> = LazyLock::new(|| {
    [
        r"runtime error: (.*)",
        r"what\(\): +(.*)",
        r"panicked at .*\n(.*)",
        r"(Runtime error \d+)",
        r"(?s:Traceback.*)\n(\w*(?:Error|Exception)\b.*)",
        r"\.(\w*(?:Error|Exception)\b.*)",
        r"(Assertion .*)",
        r"Sanitizer: ([\w-]+)",
    ]
    .map(|pattern| Regex::new(pattern).expect("a pattern of ours"))
});

impl Fault {
    /// From standard error. A sanitizer goes on after an overflow, so it may name several lines.
    pub fn all_in(trace: &str, source: &Source) -> Vec<Self> {
        let name = regex_lite::escape(&source.copy_name());
        let frame = Regex::new(&source.language.frame.replace("{source}", &name));
        let frame = frame.expect("the name is escaped");
        // Addresses are left out, since they differ from run to run.
        let address = regex!(r" (at |address )?0x[0-9a-f]+");
        let fault = |text: &str| {
            let lines: Vec<usize> =
                frame.captures_iter(text).filter_map(|found| found[1].parse().ok()).collect();
            let sentence = SENTENCES.iter().find_map(|sentence| sentence.captures(text))?;
            let words = address.replace_all(sentence[1].trim(), "").into_owned();
            let crash = Crash::named_in(&words);
            let recursion =
                (crash == Crash::StackOverflow).then(|| recursive_call(&lines)).flatten();
            Some(Self { crash, line: recursion.or(lines.first().copied())?, words })
        };
        let reports = trace.lines().filter(|line| line.contains(": runtime error: "));
        let several: Vec<Self> = reports.filter_map(fault).collect();
        if several.is_empty() { fault(trace).into_iter().collect() } else { several }
    }
}

/// Where the stack runs out is a matter of chance, but the call that fills it is in most frames.
fn recursive_call(frames: &[usize]) -> Option<usize> {
    let recurs = |line: &usize| frames.iter().filter(|other| *other == line).count() > 2;
    frames.iter().copied().filter(recurs).min()
}

pub struct Warning {
    pub concern: Concern,
    pub line: usize,
    /// The compiler's own sentence.
    pub words: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Concern {
    Format,
    Narrowing,
    Bounds,
    Unset,
    NoReturn,
    /// Code that is legal, but seldom meant, such as `if (a = b)`.
    Oddity,
}

/// Parts of the names that GCC and Clang give their warnings.
const CONCERNS: [(Concern, &[&str]); 6] = [
    (Concern::Format, &["format"]),
    (Concern::Bounds, &["bounds", "stringop", "aggressive-loop", "fortify"]),
    (Concern::Narrowing, &["conversion", "narrowing", "overflow", "shorten"]),
    (Concern::Unset, &["uninitialized"]),
    (Concern::NoReturn, &["return-type"]),
    (Concern::Oddity, &["parentheses", "empty-body", "unused-value", "sizeof", "tautological"]),
];

impl Warning {
    pub fn all_of(build: &Build) -> Vec<Self> {
        let warning = |Message { line, words, .. }: Message| {
            let (words, option) = words.strip_suffix(']')?.rsplit_once(" [-W")?;
            let is_named = |parts: &[&str]| parts.iter().any(|part| option.contains(part));
            // A double holds every number that matters here, and `4e18` is a common infinity.
            let row =
                CONCERNS.iter().find(|(_, parts)| is_named(parts) && !is_named(&["float"]))?;
            Some(Self { concern: row.0, line, words: words.to_owned() })
        };
        let messages = Message::all_in(&build.warnings, &build.source).into_iter();
        messages.filter(|it| it.severity == Severity::Warning).filter_map(warning).collect()
    }
}
