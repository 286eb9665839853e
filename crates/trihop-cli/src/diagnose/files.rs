//! Input that is read from, or an answer that is written to, another place than the judge's.

use anyhow::Result;

use super::format::Mismatch;
use crate::code::Kind;
use crate::judge::Program;
use crate::submission::{Submission, Trial};
use crate::text::regex;

/// A file's name, or `None` for the standard stream.
pub type Place = Option<String>;

/// At most this many other places for the input are tried, since each costs two runs.
const MOST_NAMES: usize = 6;

/// The input is put in each place that the program may open, until an answer turns up somewhere.
pub fn elsewhere(submission: &Submission, _shown: &Trial) -> Result<Option<Mismatch>> {
    let (program, [sample, apart]) = (&submission.program, submission.simplest()?);
    // If the outputs for the two cases differ, the program has read the judge's input and the judge
    // has seen its output, so the places are right.
    let differ = sample.printed() != apart.printed();
    if differ && (sample.has_right_word() || apart.has_right_word()) {
        return Ok(None);
    }
    let judges = ["in", "out"]
        .map(|end| program.rules.file_stem.as_ref().map(|stem| format!("{stem}.{end}")));
    let others = [None].into_iter().chain(names_in(program, &sample).map(Some));
    let mut inputs: Vec<Place> =
        others.filter(|place| *place != judges[0]).take(MOST_NAMES).collect();
    inputs.insert(0, judges[0].clone());
    for input in inputs {
        let writings = |trial: &Trial| {
            let text = submission.suite.exam(&trial.cases).input;
            program.writings(&text, input.as_deref(), submission.quick_limits())
        };
        let [yes, no] = [writings(&sample)?, writings(&apart)?];
        let says = |writings: &[(Place, String)], place: &Place, word: &str| {
            writings.iter().any(|(own, text)| {
                own == place && text.to_uppercase().lines().any(|it| it.starts_with(word))
            })
        };
        let answers = |place: &&Place| says(&yes, place, "YES") && says(&no, place, "NO");
        if let Some(output) = yes.iter().map(|(place, _)| place).find(answers) {
            let own = [input, output.clone()];
            return Ok((own != judges).then_some(Mismatch::UsesOtherPlaces { own, judges }));
        }
    }
    // No place gave both right answers, perhaps because the method is wrong too. A stray output
    // file still shows where the answers go.
    let mut left = sample.files_left.iter().map(|name| Some(name.clone()));
    let stray = left.find(|name| name.iter().any(|it| regex!(r"\.(out|ans)$").is_match(it)));
    let [_, wanted] = judges;
    let name = stray.filter(|name| sample.stdout.is_empty() && *name != wanted).flatten();
    Ok(name.map(|name| Mismatch::LeavesAFile { name, wanted }))
}

/// The strings of its source that look like a file's name, and NAME.in for each NAME.out that it
/// left.
fn names_in(program: &Program, trial: &Trial) -> impl Iterator<Item = String> {
    let tokens = program.source().map(|source| source.tokens()).unwrap_or_default();
    let strings = tokens.into_iter().filter(|token| token.kind == Kind::Quoted);
    // Outside Windows, `D:\in.txt` is an ordinary file name, so colons and backslashes are allowed.
    let name = match cfg!(windows) {
        true => regex!(r#"^\w?["']([\w-]+\.[a-zA-Z]+)["']$"#),
        false => regex!(r#"^\w?["']([\w:\\-]+\.[a-zA-Z]+)["']$"#),
    };
    let written =
        strings.filter_map(|string| Some(name.captures(string.text)?[1].replace(r"\\", r"\")));
    let partner = |name: &String| Some(name.strip_suffix(".out")?.to_owned() + ".in");
    written.chain(trial.files_left.iter().filter_map(partner))
}
