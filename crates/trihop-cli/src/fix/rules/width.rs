//! 64-bit integers throughout, as a person would make them: by find and replace.

use std::collections::BTreeMap;

use regex_lite::{Captures, Regex};

use super::{C_AND_CPP, Edits, Site};
use crate::cases::Step;
use crate::code::Syntax::{C, Cpp, Java, Pascal, Rust};
use crate::code::{Code, Idiom};
use crate::code::{Kind, Patch, Syntax, Token};
use crate::text::regex;

rules! {
    wide_types: 1, &[Cpp, C, Java, Pascal, Rust], for &[Step::Large, Step::Long],
        "int k;printf(\"%d\",k%d);" => "long long k;printf(\"%lld\",k%d);",
        "Use 64-bit integers. Some of these numbers need more than 32 bits.", "改用 64 位整数：这里有些数用 32 位装不下。";
    wide_literals: 1, &[Cpp, C, Java], for &[Step::Large, Step::Long], "t=min(t,1)+(1<<l);" => "t=min(t,1LL)+(1LL<<l);",
        "Make this constant 64 bits wide too.", "这个常数也要写成 64 位的。";
    wide_formats: 1, C_AND_CPP, for &[Step::Negative, Step::Long], "scanf(\"%d\",&l);" => "scanf(\"%lld\",&l);",
        "Use %lld for a long long. %d has only 32 bits, and %I64d works only on Windows.",
        "long long 要用 %lld：%d 只有 32 位，%I64d 只能用于 Windows。";
    windows_integers: 1, C_AND_CPP, "__int64 k;f(\"%I64d\");" => "long long k;f(\"%lld\");",
        "Only compilers for Windows have __int64 and %I64d.", "__int64 和 %I64d 只有 Windows 上的编译器才认识。";
}

/// The words for narrow types, each with the neighbours that would make it an exception: a type that
/// is wide already, `main`, a cast, a comparator, and in Java a loop's counter, which is an index.
/// Strings and headers' names match whole, so that no word in them is changed.
pub fn narrow_types(syntax: Syntax) -> &'static Regex {
    match syntax {
        Java => regex!(
            r#""(?:\\.|[^"\n])*"|(?:for *\( *)?\b(?:int|Integer|nextInt|hasNextInt|parseInt)\b"#
        ),
        Pascal => regex!(r"(?i)'[^'\n]*'|\b(?:longint|integer)\b"),
        Rust => regex!(r#""(?:\\.|[^"\n])*"|\b[iu]32\b"#),
        _ => regex!(
            r#""(?:\\.|[^"\n])*"|<\w+\.h>|\b(?:(?:long|short) +)*(?:int|long|short|float)\b(?: *\(| +(?:main|argc|double)\b| +\w+ *\( *const +void)?|\babs\b"#
        ),
    }
}

fn wide_types(site @ Site { code, .. }: &Site) -> Edits {
    let is_redefined = code.has_phrase(["define", "int"]);
    let wider = |found: Captures| {
        let new = match (code.syntax, &found[0]) {
            (_, found) if found.starts_with(['"', '\'']) => return None,
            (C | Cpp, "int") if is_redefined => return None,
            (C | Cpp, "int" | "long" | "short" | "float" | "long int" | "short int") => "long long",
            (C, "abs") => "llabs",
            (Java, "int") => "long",
            (Java, "Integer") => "Long",
            (Java, "nextInt") => "nextLong",
            (Java, "hasNextInt") => "hasNextLong",
            (Java, "parseInt") => "parseLong",
            (Pascal, _) => "int64",
            (Rust, _) => "i64",
            _ => return None,
        };
        Some(Patch::new(found.get(0)?.range(), new))
    };
    let types = narrow_types(code.syntax).captures_iter(code.text).filter_map(wider);
    with_formats(site, types.collect(), narrow_format())
}

/// One edit that changes these types, if there are any, and the formats with them.
fn with_formats(site: &Site, types: Vec<Patch>, narrow: &Regex) -> Edits {
    Vec::from_iter((!types.is_empty()).then(|| [types, formats(site, narrow).concat()].concat()))
}

/// Each narrow format in any string, made `%lld`.
fn formats(Site { code, .. }: &Site, narrow: &Regex) -> Edits {
    let widened = |string: Token| {
        let start = string.bytes.start;
        let found = narrow.find_iter(string.text);
        found.map(|it| Patch::new(start + it.start()..start + it.end(), "%lld")).collect()
    };
    let tokens = code.syntax.tokens(code.text).into_iter();
    tokens.filter(|it| it.kind == Kind::Quoted && code.is_c_or_cpp()).map(widened).collect()
}

fn narrow_format() -> &'static Regex {
    regex!(r"%(I64|l|h)?[di]")
}

fn wide_formats(site @ Site { code, .. }: &Site) -> Edits {
    let has_wide =
        code.has_phrase(["long", "long"]) || code.tokens.iter().any(|it| it.text.contains("int64"));
    if has_wide { formats(site, narrow_format()) } else { Vec::new() }
}

fn windows_integers(site: &Site) -> Edits {
    let types = regex!(r"\b__int64\b").find_iter(site.code.text);
    with_formats(
        site,
        types.map(|it| Patch::new(it.range(), "long long")).collect(),
        regex!("%I64d"),
    )
}

/// An edit for each line. `1 << i` is narrow whatever `i` is, `min` wants both of its arguments
/// alike, and `printf` believes its format. Unused code must still compile, so it is edited too.
fn wide_literals(Site { code, .. }: &Site) -> Edits {
    let code = &Code::new(code.text, code.syntax);
    let calls = code.calls(&["min", "max", "printf"]).into_iter().filter(|_| code.is_c_or_cpp());
    let arguments = calls.flat_map(|(_, all)| code.split(all, &[","]));
    let arguments = arguments.filter(|it| it.len() == 1).map(|it| it.start);
    // `1 << 30` is left to the rule for caps.
    let is_shifted = |&index: &usize| {
        code.at(index + 1) == "<<"
            && code.before(index) != "<<"
            && code.at(index + 2).parse::<u32>().ok().is_none_or(|bits| bits > 30)
    };
    let mut by_line = BTreeMap::<_, Vec<Patch>>::new();
    for index in arguments.chain(code.indices().filter(is_shifted)) {
        let is_plain = code.at(index).parse::<u32>().is_ok();
        let wide = code.spell(Idiom::WideLiteral, &[code.at(index)]).filter(|_| is_plain);
        let patch = wide.map(|text| code.replace(index, text));
        by_line.entry(code.line_start(index)).or_default().extend(patch);
    }
    by_line.into_values().collect()
}
