//! The edits that are worth trying on a program, one family to a file.

mod caps;
mod conditions;
mod constants;
mod copies;
mod declarations;
mod idioms;
mod insertions;
mod operators;
mod output;
mod sharing;
mod statements;
mod terms;
mod twins;
mod variables;
mod width;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use super::code::{Code, Names, Statement};
use super::edit::{Edit, Patch, applied};
use crate::problem::Problem;

/// Calls and modules that take a file's name or a command.
#[rustfmt::skip]
const TOUCHES_THE_SYSTEM: &[&str] = &[
    "system", "popen", "execl", "execlp", "execv", "execvp", "remove", "rename", "unlink", "rmdir",
    "open", "fopen", "freopen", "ofstream", "fstream", "File", "FileWriter", "FileOutputStream",
    "Files", "Runtime", "assign", "os", "shutil", "subprocess", "Path", "fs", "Command",
];
/// An edit outside every function needs a compilation to itself, so it waits for the others.
/// Only operators and constants are edited there.
const COST_OF_COMPILING_ALONE: usize = 4;

/// Each gives a different text. The likeliest come first.
pub fn all(code: &Code, problem: &Problem) -> Vec<Edit> {
    let names = Names::new(code);
    let is_in_function = |edit: &Edit| {
        let holds =
            |own: &Statement| edit.patches().any(|patch| patch.overlaps(&code.bytes(&own.span)));
        code.statements.is_empty() || code.is_python() || code.statements.iter().any(holds)
    };
    let mut local = [operators::edits(code), constants::edits(code)].concat();
    for edit in local.iter_mut().filter(|edit| !is_in_function(edit)) {
        edit.cost += COST_OF_COMPILING_ALONE;
    }
    let families =
        [variables::edits, terms::edits, conditions::edits, idioms::edits, sharing::edits];
    local.extend(families.iter().flat_map(|family| family(code, &names)).filter(is_in_function));
    let twins = twins::edits(code, &local);
    let mut edits = [
        output::edits(code, problem),
        width::edits(code, problem),
        declarations::edits(code, &names),
        local,
        twins,
        statements::edits(code),
        insertions::edits(code, &names),
    ]
    .concat();
    let guarded = guarded(code);
    edits.retain(|edit| edit.patches().all(|patch| is_harmless(patch, &guarded)));
    edits.extend(output::opening_of_files(code, problem));
    edits.sort_by_key(|edit| edit.cost);
    let hasher = RandomState::new();
    let mut seen = HashSet::from([hasher.hash_one(code.text)]);
    edits.retain(|edit| {
        applied(code.text, &edit.parts).is_some_and(|text| seen.insert(hasher.hash_one(text)))
    });
    edits
}

/// The bytes of all that names a file or a command, and of every directive but `#define`.
fn guarded(code: &Code) -> Vec<Range<usize>> {
    let span = |index: usize| match code.at(index) {
        "#" if code.at(index + 1) != "define" => Some(index..code.past_line(index)),
        word if TOUCHES_THE_SYSTEM.contains(&word) => {
            let call = (index..code.past_line(index)).find(|&open| code.at(open) == "(")?;
            Some(index..code.past(call))
        }
        _ => None,
    };
    code.indices().filter_map(span).map(|span| code.bytes(&span)).collect()
}

/// A candidate is run unread. So guarded code may be removed whole, but never altered or copied.
fn is_harmless(patch: &Patch, guarded: &[Range<usize>]) -> bool {
    let removes =
        |bytes: &Range<usize>| patch.bytes.start <= bytes.start && bytes.end <= patch.bytes.end;
    let mut words = patch.text.split(|c: char| !c.is_alphanumeric());
    guarded.iter().all(|bytes| !patch.overlaps(bytes) || removes(bytes))
        && !words.any(|word| TOUCHES_THE_SYSTEM.contains(&word))
}

#[cfg(test)]
mod tests;
