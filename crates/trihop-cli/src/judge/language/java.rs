//! Java, whose file must be named after its public class.

use super::cpp::CPP;
use super::{Language, Syntax, WorkingCopy};
use crate::code::Token;

#[rustfmt::skip]
pub const JAVA: Language = Language {
    syntax: Syntax::Java,
    extensions: &["java"],
    package: "JDK",
    variable: None,
    compilers: &["javac"],
    version: "-version",
    build: &[
        "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en",
        "-encoding", "UTF-8", "-cp", ".", "-d", ".", "{flags}", "{source}",
    ],
    dialects: &[&[]],
    checks: &[],
    // A run's folder is inside the build's. The whole path might hold a separator of class paths.
    run: &[
        "java", "-Xmx{megabytes}m", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
        "-DONLINE_JUDGE=true", "-cp", "..", "{class}",
    ],
    // In an ASCII locale, Java cannot open a folder with a Chinese name.
    environment: &[("LC_ALL", "C.UTF-8")],
    empty_program: "class Main { public static void main(String[] words) {} }",
    copy,
    ..CPP
};

fn copy(text: &str) -> WorkingCopy {
    let text = with_ascii_classes(text);
    let tokens = Syntax::Java.tokens(&text);
    let (mut depth, mut outer, mut public, mut main) = (0, "Main", None, None);
    let mut is_public = false;
    for pair in tokens.windows(2) {
        match (depth, pair[0].text, pair[1].text) {
            (_, "{", _) => (depth, is_public) = (depth + 1, false),
            (_, "}", _) => depth -= 1,
            (0, "public", _) => is_public = true,
            (0, "class", name) => (outer, public) = (name, public.or(is_public.then_some(name))),
            (_, "void", "main") => main = main.or(Some(outer)),
            _ => {}
        }
    }
    let [stem, main_class] = [public, main].map(|class| class.unwrap_or(outer).to_owned());
    WorkingCopy { text, stem, main_class }
}

/// Each class becomes a file, and not every system can pass a Chinese file name to Java.
fn with_ascii_classes(text: &str) -> String {
    let tokens = Syntax::Java.tokens(text);
    let declares =
        |pair: &&[Token]| ["class", "interface", "enum", "record"].contains(&pair[0].text);
    let classes: Vec<&str> = tokens.windows(2).filter(declares).map(|pair| pair[1].text).collect();
    let mut renamed = text.to_owned();
    for token in tokens.iter().rev().filter(|token| !token.text.is_ascii()) {
        if let Some(index) = classes.iter().position(|class| *class == token.text) {
            renamed.replace_range(token.bytes.clone(), &format!("RenamedClass{index}"));
        }
    }
    renamed
}
