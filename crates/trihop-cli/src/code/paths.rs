//! The paths in a source that lead out of the folder that it is built or run in.

use std::ops::Range;
use std::path::{Component, Path};

use super::{Kind, Patch, Syntax};
use crate::text::regex;

/// Patches that give each such path a name of its own, which begins with `prefix`. A path may be in a
/// string, in a header's angle brackets or in a directive of Pascal. No two patches overlap.
pub fn paths_outside(text: &str, syntax: Syntax, prefix: &str) -> Vec<Patch> {
    let strings = syntax.tokens(text).into_iter().filter(|token| token.kind == Kind::Quoted);
    let mut paths: Vec<Range<usize>> = Vec::new();
    for string in strings {
        let start =
            string.text.trim_start_matches(char::is_alphabetic).trim_start_matches(['"', '\'']);
        let first = string.bytes.end - start.len();
        paths.push(first..first + start.trim_end_matches(['"', '\'']).len());
    }
    let directives = regex!(r"(?im)^\s*#\s*\w+\s*<([^>\n]*)|\{\$i(?:nclude)? +([^}]*)");
    paths.extend(
        directives.captures_iter(text).filter_map(|it| Some(it.get(1).or(it.get(2))?.range())),
    );
    paths.retain(|path| leads_outside(&text[path.clone()]));
    let renamed =
        paths.into_iter().map(|path| Patch::new(path.clone(), format!("{prefix}{}_", path.start)));
    // A macro may make any path at all, unless it is only ever defined as a plain one.
    let is_plain = |name: &str| {
        let definitions =
            regex!(r#"(?m)^\s*#\s*define\s+(\w+)\s*(?:[<"]([\w/+]+(?:\.h)?)[>"]\s*$)?"#);
        let own = definitions.captures_iter(text).filter(|it| &it[1] == name);
        let values = Vec::from_iter(own.map(|it| it.get(2)));
        matches!(values[..], [Some(path)] if !leads_outside(path.as_str()))
    };
    let computed = regex!(r"(?m)^\s*#\s*include\s+(\w+(?:\(.*\))?)").captures_iter(text);
    let computed = computed.filter_map(|it| it.get(1).filter(|name| !is_plain(name.as_str())));
    let computed = computed.map(|it| Patch::new(it.range(), format!("\"{prefix}\"")));
    let mut patches: Vec<Patch> = renamed.chain(computed).collect();
    patches.sort_by_key(|patch| patch.bytes.start);
    patches.dedup_by(|later, earlier| later.overlaps(&earlier.bytes));
    patches
}

fn leads_outside(text: &str) -> bool {
    let path = Path::new(text);
    let is_stream = path.starts_with("/dev") || path.starts_with("/proc/self/fd");
    let climbs = path.components().any(|part| part == Component::ParentDir);
    (climbs || (path.has_root() && !is_stream && !text.starts_with('\\')))
        && text.contains(char::is_alphanumeric)
}

#[test]
fn only_what_leads_outside_is_renamed() {
    let found = |text: &'static str| {
        Vec::from_iter(paths_outside(text, Syntax::Cpp, "").into_iter().map(|it| &text[it.bytes]))
    };
    assert_eq!(
        found("#include \"../std/hop.cpp\"\n#include </a b/c.h>"),
        ["../std/hop.cpp", "/a b/c.h"]
    );
    assert_eq!(
        found("#include <bits/../../x>\n# include S(/x)\n{$I /y}"),
        ["bits/../../x", "S(/x)", "/y"]
    );
    assert_eq!(found("#define Q(x) x\n#include Q(\"/a\")"), ["Q(\"/a\")"]);
    assert_eq!(found("#define IO <stdio.h>\n#define X </x>\n#include IO\n#include X"), ["X"]);
    assert_eq!(
        found("#include <bits/stdc++.h>\nf(\"/dev/stdin\",'0'/2,\"a/b\",\"..\",\"\\n\");"),
        [""; 0]
    );
}
