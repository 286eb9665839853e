//! What a judge does not want in the output, and files where it has streams.

use crate::fix::code::{Code, Form, Slot, Statement};
use crate::fix::edit::Edit;
use crate::judge::{Kind, regex};
use crate::problem::Problem;
use crate::text::say;

const PRINTERS: &[&str] = &["printf", "puts", "cout", "print", "println", "write", "writeln"];

/// Each alone, and all of them at once: while any is left, no case may pass.
pub fn edits(code: &Code, problem: &Problem) -> Vec<Edit> {
    let simple = code.statements.iter().filter(|statement| statement.form == Form::Simple);
    let removals = simple.filter_map(|statement| removal(code, statement, problem));
    let mut edits: Vec<Edit> = removals.chain(capitals(code)).collect();
    edits.push(Edit::all(1, &edits));
    let line_ends = line_ends(code);
    edits.push(Edit::all(2, &line_ends));
    edits.extend(line_ends);
    edits
}

/// With `--file-io`, for a program that opens no file.
pub fn opening_of_files(code: &Code, problem: &Problem) -> Option<Edit> {
    if !problem.uses_files || !code.calls(&["freopen", "open"]).is_empty() {
        return None;
    }
    let [input, output] = ["in", "out"].map(|end| format!("\"{}.{end}\"", problem.name));
    let text = match code.is_python() {
        true => {
            format!("import sys\nsys.stdin = open({input})\nsys.stdout = open({output}, \"w\")")
        }
        false => format!("freopen({input}, \"r\", stdin);\nfreopen({output}, \"w\", stdout);"),
    };
    // A function is followed by its block, and a block by its first statement.
    let is_main = |own: &Statement| own.form == Form::Function && code.name_of(own) == "main";
    let main = code.statements.iter().position(is_main).filter(|_| code.is_c_or_cpp());
    let block = if code.is_python() { 0 } else { main? + 1 };
    let slot = Slot { neighbour: code.statements.get(block + 1)?, is_after: false };
    Some(Edit::new(1, code.insert(slot, &text)))
}

fn removal(code: &Code, statement: &Statement, problem: &Problem) -> Option<Edit> {
    let span = &statement.span;
    let strings =
        || span.clone().filter(|&i| code.kind(i) == Some(Kind::Quoted)).map(|i| code.at(i));
    let is_stream = |stream| code.at(span.start) == "sys" && code.at(span.start + 2) == stream;
    let reopens = code.has(span, &["freopen"])
        || ((is_stream("stdin") || is_stream("stdout")) && code.has(span, &["open"]));
    let placeholder = regex(r"^\w+|\\.|%[^a-zA-Z]*(I64|l*)[a-zA-Z]|\{[^}]*\}");
    let has_label = strings().any(|string| {
        placeholder
            .replace_all(string, "")
            .contains(|c: char| c.is_alphabetic() || "=:".contains(c))
    });
    let has_answer = strings().any(|string| regex(r"(?i)\b(yes|no)\b").is_match(string));
    let why = if reopens && !problem.uses_files {
        say!(
            "This judge uses standard input and output, and no file.",
            "这里的评测使用标准输入输出，不用文件。"
        )
    } else if strings().any(|string| string.eq_ignore_ascii_case("\"pause\""))
        || (code.has(span, PRINTERS) && has_label && !has_answer)
    {
        say!(
            "The judge compares all output, debug lines and prompts too.",
            "评测机会比较全部输出，调试信息和提示语也算在内。"
        )
    } else {
        return None;
    };
    Some(Edit::new(2, [code.delete(statement)]).because(&why))
}

fn capitals(code: &Code) -> Vec<Edit> {
    let word = regex(r#"^(?i)(\w?["'])(yes|no)(["' ]|\\n)"#);
    let capitalised = |index: usize| {
        let found = word.captures(code.at(index))?.get(2)?;
        let mut text = code.at(index).to_owned();
        text[found.range()].make_ascii_uppercase();
        let why = say!("YES and NO are in capitals.", "YES 和 NO 要全部大写。");
        (text != code.at(index)).then(|| Edit::new(2, [code.replace(index, text)]).because(&why))
    };
    code.indices().filter_map(capitalised).collect()
}

/// A newline in place of a space, or at the end.
fn line_ends(code: &Code) -> Vec<Edit> {
    let answer =
        regex(r#"^(\w?["'])(YES|NO|YES %\w+|YES \{\w*\}|YES\\n%\w+|%\w+)? ?(\\n)?(["'])$"#);
    let adds_newline = |index: usize| {
        let statement = code.statement_at(index).map_or(index..index, |s| s.span.clone());
        code.has(&statement, &["puts", "println"])
            || (code.is_python() && code.has(&statement, &["print"]))
    };
    let is_printed =
        |&index: &usize| code.statement_at(index).is_none_or(|s| code.has(&s.span, PRINTERS));
    let ended = |index: usize| {
        let parts = answer.captures(code.at(index))?;
        let words = parts.get(2).map_or("", |words| words.as_str()).replace(' ', "\\n");
        let is_followed = ["<<", "+"].contains(&code.at(index + 1)) && code.at(index).contains(' ');
        let has_end = !is_followed && (adds_newline(index) || code.at(index + 2) == "endl");
        let text = format!("{}{words}{}{}", &parts[1], if has_end { "" } else { "\\n" }, &parts[4]);
        let why = say!("YES, NO and the number each take a line.", "YES、NO 和步数各占一行。");
        (text != code.at(index)).then(|| Edit::new(3, [code.replace(index, text)]).because(&why))
    };
    code.indices().filter(is_printed).filter_map(ended).collect()
}
