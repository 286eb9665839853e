//! What a compiler says, line by line. Every compiler's form is known here and nowhere else.

use regex_lite::{Captures, Regex};
use serde::{Deserialize, Serialize};

use super::source::Source;

/// Why a compiler refused a source, in its own words.
#[derive(Clone, Serialize, Deserialize)]
pub struct Complaint(pub String);

/// What a compiler says of one line of the source.
pub struct Message {
    pub severity: Severity,
    pub line: usize,
    pub words: String,
    /// Where it begins in the compiler's output.
    pub offset: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Severity {
    Error,
    Warning,
    /// Such as the line at which a header or a template was asked for.
    Note,
}

impl Complaint {
    /// None of them is in a header or the linker's.
    pub fn errors(&self, source: &Source) -> Vec<Message> {
        let mut messages = Message::all_in(&self.0, source);
        messages.retain(|message| message.severity == Severity::Error);
        messages
    }
}

impl Message {
    pub fn all_in(printed: &str, source: &Source) -> Vec<Self> {
        let name = regex_lite::escape(&source.copy_name());
        let forms = [
            // GCC, Clang, javac and Free Pascal.
            format!(r"{name}[:(](?<line>\d+)[\d:,]*\)? +(?:fatal )?(?<kind>\w+):? *(?<words>.*)"),
            // rustc.
            format!(r"(?<kind>error)\S*: (?<words>.*)\r?\n *--> {name}:(?<line>\d+)"),
            // Python.
            format!(r#" *File "{name}", line (?<line>\d+)(?s:.*)\n(?<words>\w*(?<kind>Error).*)"#),
        ];
        let message = |found: Captures| {
            let severity = match &found["kind"] {
                "error" | "Error" | "Fatal" => Severity::Error,
                "warning" => Severity::Warning,
                _ => Severity::Note,
            };
            let (line, words) = (found["line"].parse().ok()?, found["words"].trim().to_owned());
            Some(Self { severity, line, words, offset: found.get(0)?.start() })
        };
        let in_form = |form: &String| {
            let form = Regex::new(&format!("(?m)^{form}")).expect("the name is escaped");
            Vec::from_iter(form.captures_iter(printed).filter_map(message))
        };
        forms.iter().map(in_form).find(|messages| !messages.is_empty()).unwrap_or_default()
    }
}
