//! A compiler's first error, and the common slips for which its message is hard to understand.

use serde::{Deserialize, Serialize};

use crate::code::Kind;
use crate::judge::{Complaint, Message, Source};
use crate::text::regex;

/// The lines that are kept of the first error.
const MOST_LINES: usize = 6;
/// What a Chinese input method types, and what was meant.
const CHINESE_SIGNS: &str = "；，（）【】｛｝“”‘’：！？《》＜＞＝＋－。\u{3000}";
const ENGLISH_SIGNS: &str = ";,()[]{}\"\"'':!?<><>=+-. ";

#[derive(Clone, Serialize, Deserialize)]
pub struct CompileError {
    /// The first error in the compiler's words, without what it says of its own headers.
    pub quoted: String,
    /// The same in one line.
    pub brief: String,
    pub slip: Option<Slip>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Slip {
    NameOfTheLibrary(String),
    ChineseSign {
        line: usize,
        typed: char,
        meant: char,
    },
    WindowsInteger,
    WindowsHeader(String),
    /// An included file that does not exist, or that a program may not read when a class is marked.
    Includes(String),
}

impl CompileError {
    pub fn of(complaint: &Complaint, source: Option<&Source>) -> Self {
        let first = source.and_then(|source| complaint.errors(source).into_iter().next());
        let Some((error, source)) = first.zip(source) else { return Self::elsewhere(&complaint.0) };
        let mut lines = complaint.0[error.offset..].lines();
        let heading = lines.next();
        // The error's message goes on with the source line, the marks below it and, for Python, the
        // closing sentence. This matches a line that belongs to something else.
        let is_another = regex!(
            r"^($|In file |At global|At top|cc1|\d+ errors?|(\w:)?[^\s:]*[:(]\d)|^\s*from .*:\d"
        );
        let lines = heading.into_iter().chain(lines.take_while(|line| !is_another.is_match(line)));
        let quoted = Vec::from_iter(lines.take(MOST_LINES)).join("\n");
        Self { quoted, slip: slip(&error, &complaint.0, source), brief: error.words }
    }

    /// For an error that names no line of the source: it comes from the linker, or from inside a
    /// template. In a template, a "required from here" note gives the source's line.
    fn elsewhere(complaint: &str) -> Self {
        let error = regex!(r"(?i)(error|undefined|relocation)\b.*").find(complaint);
        let brief = error.map_or(complaint.lines().next().unwrap_or_default(), |it| it.as_str());
        let note =
            regex!(r"(?m)^\w+\.\w+:\d+:\d+: .*(required from|requested) here").find(complaint);
        let lines = note.map(|it| it.as_str()).into_iter().chain([brief]);
        Self { quoted: Vec::from_iter(lines).join("\n"), brief: brief.to_owned(), slip: None }
    }
}

fn slip(error: &Message, complaint: &str, source: &Source) -> Option<Slip> {
    let line = source.line(error.line)?;
    let clash = regex!(
        r"'(?:[^']*[\s*&])?(\w+)[^']*' (?:redeclared as|is ambiguous|as different kind)|conflicting types for '(\w+)"
    );
    let included = regex!(
        r#"(?i)^\s*#\s*include\s*[<"]?([^>"\r]+)|include!\s*\(\s*"([^"]+)|\{\$i\w* +([^}]+)"#
    );
    let first_group = |found: regex_lite::Captures| {
        Some(found.iter().skip(1).flatten().next()?.as_str().to_owned())
    };
    // A clash with a library name comes with a note that points to a header or a built-in. A clash
    // between two of the student's own names does not.
    let notes = complaint[error.offset..].split(" error: ").nth(1).unwrap_or_default();
    let names_a_header = regex!(r"(?m)^(?:\w:)?\S*[/\\].*: note:|^\S+ note: .*built-?in")
        .is_match(notes)
        && !error.words.starts_with("call ");
    let lacks_the_type =
        !cfg!(windows) && !regex!(r"(typedef|define).*__int64").is_match(&source.text);
    if let Some(sign) = chinese_sign(source, error.line) {
        Some(sign)
    } else if let Some(name) = clash.captures(&error.words).filter(|_| names_a_header) {
        first_group(name).map(Slip::NameOfTheLibrary)
    } else if error.words.contains("'__int64'") || (lacks_the_type && line.contains("__int64")) {
        Some(Slip::WindowsInteger)
    } else {
        let file = included.captures(line).and_then(first_group)?;
        let is_missing =
            regex!(r"(?i)no such file|not found|couldn't read|cannot open").is_match(&error.words);
        let is_of_windows = ["windows.h", "conio.h"].contains(&&*file.to_lowercase());
        is_missing.then_some(if is_of_windows {
            Slip::WindowsHeader(file)
        } else {
            Slip::Includes(file)
        })
    }
}

/// Finds Chinese punctuation on this line, outside strings and comments. Our lexer treats such a
/// sign as part of a word, so only words are searched.
fn chinese_sign(source: &Source, line: usize) -> Option<Slip> {
    let words =
        source.tokens().into_iter().filter(|it| it.kind == Kind::Word && !it.text.is_ascii());
    let own = words.filter(|word| source.line_at(word.bytes.start) == line);
    let signs = || CHINESE_SIGNS.chars().zip(ENGLISH_SIGNS.chars());
    let (typed, meant) =
        own.flat_map(|word| word.text.chars()).find_map(|c| signs().find(|it| it.0 == c))?;
    Some(Slip::ChineseSign { line, typed, meant })
}
