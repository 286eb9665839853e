//! Input that is read from, or an answer that is written to, another place than the judge's.

use anyhow::Result;

use super::cause::Cause;
use super::inquiry::Inquiry;
use crate::judge::{Kind, Program, Trial};
use crate::text::{regex, say};

/// A file's name, or `None` for the standard stream.
type Place = Option<String>;

/// Each name costs two runs.
const MOST_NAMES: usize = 6;

/// The input is put in each place that the program may open, until an answer turns up somewhere.
pub fn elsewhere(Inquiry { program, baseline, .. }: &Inquiry) -> Result<Option<Cause>> {
    let (problem, trials) = (program.problem, baseline.trials());
    if trials.iter().all(|trial| trial.has_right_word()) {
        return Ok(None);
    }
    let judges =
        ["in", "out"].map(|end| problem.uses_files.then(|| format!("{}.{end}", problem.name)));
    let others = [None].into_iter().chain(names_in(program, &baseline.sample).map(Some));
    let mut inputs: Vec<Place> =
        others.filter(|place| *place != judges[0]).take(MOST_NAMES).collect();
    inputs.insert(0, judges[0].clone());
    for input in inputs {
        let writings = |trial: &Trial| {
            program.writings(&trial.input, input.as_deref(), baseline.impatient(program))
        };
        let [yes, no] = [writings(trials[0])?, writings(trials[1])?];
        let says = |writings: &[(Place, String)], place: &Place, word: &str| {
            writings.iter().any(|(own, text)| own == place && text.to_uppercase().starts_with(word))
        };
        let answers = |place: &&Place| says(&yes, place, "YES") && says(&no, place, "NO");
        if let Some(output) = yes.iter().map(|(place, _)| place).find(answers) {
            let own = [input, output.clone()];
            return Ok(Cause::given(own != judges, in_words(&own, &judges)));
        }
    }
    // A wrong method may spoil the answers, but not where they go.
    let Trial { files_left, stdout, .. } = &baseline.sample;
    let stray = files_left.iter().find(|name| regex!(r"\.(out|ans)$").is_match(name));
    let (Some(name), [_, wanted]) = (stray, described(&judges)) else { return Ok(None) };
    let words = say!(
        "It makes the file {name}, and leaves no answer.\nThis judge looks for the answer in {wanted}.",
        "程序生成了文件 {name}，却没有给出答案。\n评测时答案应该写到 {wanted}。"
    );
    Ok(Cause::given(stdout.is_empty() && *name != wanted, words))
}

/// It does the same for a YES and for a NO, and leaves standard input as it was.
pub fn unread(Inquiry { program, failure, baseline, .. }: &Inquiry) -> Result<Option<Cause>> {
    let [one, other] = baseline.trials();
    // A trace is better evidence than this. Opening `/dev/stdin` reads without moving the offset.
    let opens_it = program.source().is_some_and(|source| source.text.contains("/dev/stdin"));
    let is_telling = one.stderr.is_empty() && !opens_it;
    let is_alike = one.ending == other.ending && one.stdout.starts_with(&other.stdout);
    Ok(Cause::given(
        !program.problem.uses_files && !failure.has_read && is_telling && is_alike,
        say!(
            "It never reads its input.\nJudges such as Luogu use standard input. Does it open a file instead, or get stuck before it reads?",
            "程序没有读入数据。\n洛谷等评测系统使用标准输入。程序是不是读了文件，或者在读入之前就卡住了？"
        ),
    ))
}

/// The strings of its source that look like a file's name, and the twins of the files that it left.
fn names_in(program: &Program, trial: &Trial) -> impl Iterator<Item = String> {
    let tokens = program.source().map(|source| source.tokens()).unwrap_or_default();
    let strings = tokens.into_iter().filter(|token| token.kind == Kind::Quoted);
    // Elsewhere than on Windows, `D:\in.txt` is a name like any other.
    let name = match cfg!(windows) {
        true => regex!(r#"^\w?["']([\w-]+\.[a-zA-Z]+)["']$"#),
        false => regex!(r#"^\w?["']([\w:\\-]+\.[a-zA-Z]+)["']$"#),
    };
    let written =
        strings.filter_map(|string| Some(name.captures(string.text)?[1].replace(r"\\", r"\")));
    let twin = |name: &String| Some(name.strip_suffix(".out")?.to_owned() + ".in");
    written.chain(trial.files_left.iter().filter_map(twin))
}

fn in_words(own: &[Place; 2], judges: &[Place; 2]) -> String {
    let ([input, output], [wanted_input, wanted_output]) = (described(own), described(judges));
    let stem = own[0].as_ref().and_then(|name| name.strip_suffix(".in"));
    let option = match stem.filter(|stem| own[1] == Some(format!("{stem}.out"))) {
        Some(stem) => say!(
            " If your contest wants those files, add --file-io\u{a0}{stem}.",
            "如果比赛要求这两个文件，请加上 --file-io\u{a0}{stem}。"
        ),
        None => String::new(),
    };
    say!(
        "It reads {input} and writes {output}.\nThis judge has {wanted_input} and {wanted_output}.{option}",
        "程序从 {input} 读入，向 {output} 输出。\n评测用的是 {wanted_input} 和 {wanted_output}。{option}"
    )
}

fn described([input, output]: &[Place; 2]) -> [String; 2] {
    [
        input.clone().unwrap_or(say!("standard input", "标准输入")),
        output.clone().unwrap_or(say!("standard output", "标准输出")),
    ]
}
