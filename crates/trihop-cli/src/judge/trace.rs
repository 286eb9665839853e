//! What sanitizers and tracebacks say of a line.

use super::fault::Fault;
use super::source::Source;
use super::token::regex;

/// A fault that a tool saw happen.
#[derive(Clone)]
pub struct Sighting {
    pub fault: Fault,
    pub line: usize,
    /// The tool's own sentence.
    pub words: String,
}

/// The first that fits is the tool's sentence. Of Python's chained exceptions, it is the last.
const SENTENCES: [&str; 8] = [
    r"runtime error: (.*)",
    r"what\(\): +(.*)",
    r"panicked at .*\n(.*)",
    r"(Runtime error \d+)",
    r"(?s:Traceback.*)\n(\w*(?:Error|Exception)\b.*)",
    r"\.(\w*(?:Error|Exception)\b.*)",
    r"(Assertion .*)",
    r"Sanitizer: ([\w-]+)",
];

impl Sighting {
    /// From standard error. A sanitizer goes on after an overflow, so it may name several lines.
    pub fn all_in(trace: &str, source: &Source) -> Vec<Self> {
        let name = regex_lite::escape(&source.copy_name());
        let frame = regex(&source.language.frame.replace("{source}", &name));
        let sentences = SENTENCES.map(regex);
        // Addresses are left out, since they differ from run to run.
        let address = regex(r" (at |address )?0x[0-9a-f]+");
        let sighting = |text: &str| {
            let line = frame.captures(text)?[1].parse().ok()?;
            let sentence = sentences.iter().find_map(|sentence| sentence.captures(text))?;
            let words = address.replace_all(sentence[1].trim(), "").into_owned();
            Some(Self { fault: Fault::named_in(&words), line, words })
        };
        let reports = trace.lines().filter(|line| line.contains(": runtime error: "));
        let several: Vec<Self> = reports.filter_map(sighting).collect();
        if several.is_empty() { sighting(trace).into_iter().collect() } else { several }
    }
}
