//! An edit of many lines, told as a find and replace.

use super::Edit;
use super::width::{narrow_types, rule};
use crate::judge::Source;

/// An edit, as the replacements that make it.
pub struct Sweep {
    /// Each old text, and what it becomes.
    pub replacements: Vec<[String; 2]>,
    /// The phrases in which an old text stays.
    pub exceptions: Vec<String>,
}

impl Sweep {
    /// `None` if the edit was not made by find and replace.
    pub fn of(edit: &Edit, source: &Source) -> Option<Self> {
        let mut replacements: Vec<[String; 2]> = Vec::new();
        for patch in &edit.patches {
            let pair = [source.text[patch.bytes.clone()].to_owned(), patch.text.clone()];
            replacements.extend((!replacements.contains(&pair)).then_some(pair));
        }
        let mut exceptions: Vec<String> = Vec::new();
        for found in narrow_types(source.language.syntax).captures_iter(&source.text) {
            let phrase = found.get(0)?;
            let words: Vec<&str> = phrase.as_str().split(|c: char| !c.is_alphanumeric()).collect();
            // A bare word is spared only where another edit has deleted it.
            let holds_one =
                words.len() > 1 && replacements.iter().any(|[old, _]| words.contains(&&old[..]));
            let is_spared = edit.patches.iter().all(|patch| patch.bytes != phrase.range());
            if holds_one && is_spared && !exceptions.contains(&found[0].to_owned()) {
                exceptions.push(found[0].to_owned());
            }
        }
        // `long int` must go before `int`. A lone `long` would be found again in what the others became.
        replacements.sort_by_key(|[old, _]| !old.contains(' '));
        let repeats = replacements.iter().any(|[old, _]| old == "long")
            && replacements.iter().filter(|[_, new]| new == "long long").count() > 1;
        let is_sweep =
            [&rule::wide_types, &rule::windows_integers].contains(&edit.rule) && !repeats;
        is_sweep.then_some(Self { replacements, exceptions })
    }
}
