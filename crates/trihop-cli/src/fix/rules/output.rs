//! What a judge does not want in the output, and files where it has streams.

use super::{ALL, Edits, OUTLINED, Site};
use crate::cases::Step;
use crate::code::Syntax::{C, Cpp, Java, Python, Rust};
use crate::code::{Code, Form, Idiom, Kind, Slot, Span};
use crate::text::regex;

rules! {
    close_files: 1, OUTLINED, for &Step::BASIC, "freopen(\"a\",\"r\",stdin);f();" => "f();",
        "Remove this. The judge uses standard input and output, and no file.", "删掉它：评测用的是标准输入输出，不用文件。";
    open_files: 1, &[Python, Cpp, C], for &Step::BASIC,
        "f()" => "import sys\nsys.stdin = open(\"hop.in\")\nsys.stdout = open(\"hop.out\", \"w\")\nf()",
        "Open the files that this judge uses.", "打开评测要用的输入和输出文件。";
    file_name: 1, ALL, for &Step::BASIC, "f(\"Hop.in\");" => "f(\"hop.in\");",
        "Use the file name that this judge expects.", "改成评测要用的文件名。";
    debug_line: 1, OUTLINED, for &Step::BASIC, "printf(\"l=%d\",l);f();" => "f();",
        "Remove this. The judge compares all output, debug lines and prompts too.",
        "删掉它：评测机会比较全部输出，调试信息和提示语也算在内。";
    early_output: 2, OUTLINED, "cout<<l;puts(\"NO\");" => "puts(\"NO\");",
        "Remove this. The judge compares all output.", "删掉它：评测机会比较全部输出。";
    capitals: 1, ALL, for &Step::BASIC, "puts(\"No\");" => "puts(\"NO\");",
        "Print YES and NO in capitals.", "YES 和 NO 要全部大写。";
    line_end: 2, &[Cpp, C, Java, Python, Rust], "printf(\"YES %lld\\n\",l);" => "printf(\"YES\\n%lld\\n\",l);",
        "Print YES, NO and the number on separate lines.", "YES、NO 和步数各占一行。";
}

pub const PRINTERS: &[&str] = &["printf", "puts", "cout", "print", "println", "write", "writeln"];

fn strings<'a>(code: &Code<'a>, span: &Span) -> impl Iterator<Item = &'a str> {
    span.clone().filter(|&index| code.kind(index) == Some(Kind::Quoted)).map(|index| code.at(index))
}

fn has_answer(code: &Code, span: &Span) -> bool {
    strings(code, span).any(|string| regex!(r"(?i)\b(yes|no)\b").is_match(string))
}

fn removed(code: &Code, is_unwanted: impl Fn(&Span) -> bool) -> Edits {
    let unwanted = code.each(Form::Simple).filter(|own| is_unwanted(&own.span));
    unwanted.map(|own| vec![code.delete(own)]).collect()
}

fn close_files(Site { code, problem, .. }: &Site) -> Edits {
    removed(code, |span| {
        let sets_a_stream =
            code.at(span.start) == "sys" && ["stdin", "stdout"].contains(&code.at(span.start + 2));
        let reopens = code.has(span, &["freopen"]) && code.has(span, &["stdin", "stdout"]);
        !problem.uses_files && (reopens || (sets_a_stream && code.has(span, &["open"])))
    })
}

/// With `--file-io`, for a program that opens no file.
fn open_files(Site { code, problem, .. }: &Site) -> Edits {
    let main = code.each(Form::Function).find(|own| code.name_of(own) == "main");
    let edit = || {
        let block =
            if code.is_python() { code.statements.first() } else { code.first_child(main?) };
        let slot = Slot { neighbour: code.first_child(block?)?, is_after: false };
        Some(code.insert(slot, &code.spell(Idiom::OpenFiles, &[&problem.name])?))
    };
    let is_due = problem.uses_files && code.calls(&["freopen", "open"]).is_empty();
    Vec::from_iter(edit().filter(|_| is_due))
}

fn file_name(Site { code, problem, .. }: &Site) -> Edits {
    let renamed = |index: usize| {
        let found = regex!(r#"^(?i)(["'])[\w-]+\.(in|out|ans)["']$"#).captures(code.at(index))?;
        let end = if found[2].eq_ignore_ascii_case("in") { "in" } else { "out" };
        let text = format!("{0}{1}.{end}{0}", &found[1], problem.name);
        (problem.uses_files && text != code.at(index)).then(|| vec![code.replace(index, text)])
    };
    code.indices().filter_map(renamed).collect()
}

fn debug_line(Site { code, .. }: &Site) -> Edits {
    let placeholder = regex!(r"^\w+|\\.|%[^a-zA-Z]*(I64|l*)[a-zA-Z]|\{[^}]*\}");
    let is_label = |string: &str| {
        let words = placeholder.replace_all(string, "");
        words.contains(|c: char| c.is_alphabetic() || "=:".contains(c))
    };
    removed(code, |span| {
        let is_judged = code.has(span, PRINTERS) && !code.has(span, &["stderr", "err"]);
        is_judged && strings(code, span).any(is_label) && !has_answer(code, span)
    })
}

/// What is printed before any YES or NO cannot be the answer.
fn early_output(site @ Site { code, .. }: &Site) -> Edits {
    let answer = code.indices().find(|&index| has_answer(code, &(index..index + 1))).unwrap_or(0);
    let (mut edits, labelled) =
        (removed(code, |span| span.end <= answer && code.has(span, PRINTERS)), debug_line(site));
    edits.retain(|edit| !labelled.contains(edit));
    edits
}

fn capitals(Site { code, .. }: &Site) -> Edits {
    let capitalised = |index: usize| {
        let found =
            regex!(r#"^(?i)(\w?["'])(yes|no)(["' ]|\\n)"#).captures(code.at(index))?.get(2)?;
        let mut text = code.at(index).to_owned();
        text[found.range()].make_ascii_uppercase();
        (text != code.at(index)).then(|| vec![code.replace(index, text)])
    };
    code.indices().filter_map(capitalised).collect()
}

/// A newline in place of a space, or at the end.
fn line_end(Site { code, .. }: &Site) -> Edits {
    let answer =
        regex!(r#"^(\w?["'])(YES|NO|YES %\w+|YES \{\w*\}|YES\\n%\w+|%\w+)? ?(\\n)?(["'])$"#);
    let ended = |index: usize| {
        let parts = answer.captures(code.at(index))?;
        let statement = code.statement_at(index).map(|own| &own.span);
        let has = |words: &[&str]| statement.is_some_and(|span| code.has(span, words));
        let adds_newline = has(&["puts", "println"])
            || (code.is_python() && has(&["print"]))
            || code.at(index + 2) == "endl";
        let is_followed = ["<<", "+"].contains(&code.at(index + 1)) && code.at(index).contains(' ');
        let words = parts.get(2).map_or("", |words| words.as_str()).replace(' ', "\\n");
        let end = if adds_newline && !is_followed { "" } else { "\\n" };
        let text = format!("{}{words}{end}{}", &parts[1], &parts[4]);
        ((statement.is_none() || has(PRINTERS)) && text != code.at(index))
            .then(|| vec![code.replace(index, text)])
    };
    code.indices().filter_map(ended).collect()
}
