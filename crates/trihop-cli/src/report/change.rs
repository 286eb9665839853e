//! A fix as advice: each mistake in a sentence, with the lines that it takes out and puts in.

use std::collections::BTreeSet;

use anstyle::{AnsiColor, Style};
use similar::{DiffOp, DiffTag, TextDiff};

use super::page::{LABEL, WIDTH, paragraph, quoted_line, sentences};
use super::{names, remarks};
use crate::code::applied;
use crate::fix::{Change, Edit, Evidence, Found, Sweep};
use crate::judge::Source;
use crate::text::{printable, say, shared_ends, shorten};

const REMOVED: Style = AnsiColor::Red.on_default();
const ADDED: Style = AnsiColor::Green.on_default();
/// A find and replace that changes no more lines than this is shown line by line instead.
const MOST_LINES_SWEPT: usize = 2;
/// Of a changed line that is longer than this, only what is near the change is shown.
const LONGEST_WHOLE: usize = 200;
const NEAR: usize = 30;
/// What fits beside its number, of a line that does not change.
const LONGEST_UNCHANGED: usize = WIDTH - 10;

/// All that a search has found, or why it has nothing to show.
pub fn full(found: &Found, source: Option<&Source>, is_saved: bool) -> String {
    let (Found::Change(Change { edits, evidence, .. }), Some(source)) = (found, source) else {
        return paragraph("", &missing(found));
    };
    let (heading, footnote) = (heading(evidence), footnote(evidence, source, is_saved));
    format!("\n{LABEL}{heading}{LABEL:#}\n{}{footnote}", in_order(edits, source))
}

/// Each mistake in a sentence, and its lines.
pub(super) fn in_order(edits: &[Edit], source: &Source) -> String {
    let groups = groups(edits, source);
    let (mut text, mut before) = (String::new(), source.text.clone());
    let mut numbers: Vec<Option<usize>> = (1..=before.lines().count()).map(Some).collect();
    for (index, group) in groups.iter().enumerate() {
        let made = edits.iter().filter(|edit| groups[..=index].iter().any(|it| it.contains(edit)));
        let after = applied(&source.text, made.flat_map(|edit| &edit.patches));
        let after = after.expect("they have been applied together");
        let hunks = hunks(&before, &after, &mut numbers);
        let number = if groups.len() > 1 { format!("{}. ", index + 1) } else { String::new() };
        text += &paragraph("  ", &(number + &advice(group)));
        text += &sweep(group[0], source).map_or(hunks, |sweep| replacements(&sweep));
        before = after;
    }
    text
}

/// The lines of each mistake and what is wrong there, without the new text.
pub(super) fn places(edits: &[Edit], source: &Source) -> String {
    let place = |group: &Vec<&Edit>| {
        let local = group.iter().filter(|edit| sweep(edit, source).is_none());
        let lines = BTreeSet::from_iter(local.filter_map(|edit| lines_of(edit, source).next()));
        let quotes: String = lines.into_iter().map(|line| quoted_line(source, line)).collect();
        quotes + &paragraph("  ", &advice(group))
    };
    groups(edits, source).iter().map(place).collect()
}

fn advice(group: &[&Edit]) -> String {
    let mut said = BTreeSet::new();
    sentences(group.iter().map(|edit| (edit.rule.sentence)()).filter(|it| said.insert(it.clone())))
}

/// Edits of one rule are shown as one, and so are edits to one line. What is made by find and replace
/// comes first, so that the other lines are shown as they then are.
fn groups<'a>(edits: &'a [Edit], source: &Source) -> Vec<Vec<&'a Edit>> {
    let belong_together = |one: &Edit, other: &Edit| {
        let share_a_line =
            lines_of(one, source).any(|line| lines_of(other, source).any(|it| it == line));
        one.rule == other.rule
            || (share_a_line && [one, other].iter().all(|it| sweep(it, source).is_none()))
    };
    let mut groups: Vec<Vec<&Edit>> = Vec::new();
    for edit in edits {
        let joined =
            groups.extract_if(.., |group| group.iter().any(|it| belong_together(it, edit)));
        let mut group = Vec::from_iter(joined.flatten().chain([edit]));
        group.sort_by_key(|edit| edit.patches[0].bytes.start);
        groups.push(group);
    }
    groups
        .sort_by_key(|group| (sweep(group[0], source).is_none(), group[0].patches[0].bytes.start));
    groups
}

fn lines_of(edit: &Edit, source: &Source) -> impl Iterator<Item = usize> {
    edit.patches.iter().map(|patch| source.line_at(patch.bytes.start))
}

/// The edit as a find and replace, if it is one that changes many lines.
fn sweep(edit: &Edit, source: &Source) -> Option<Sweep> {
    let lines = BTreeSet::from_iter(lines_of(edit, source));
    Sweep::of(edit, source).filter(|_| lines.len() > MOST_LINES_SWEPT)
}

pub(super) fn missing(found: &Found) -> String {
    match found {
        Found::Change(_) | Found::NonePasses => say!(
            "No fix was found: none of the small changes that were tried passes. It may need a larger one.",
            "没有找到改法：试过的小改动都不能通过，可能需要改得多一些。"
        ),
        Found::NoSource => say!(
            "No fix was searched for: that needs the source file.",
            "没有寻找改法：这需要源文件。"
        ),
        Found::NoTime => {
            say!(
                "No fix was searched for, since --fix-time is 0.",
                "--fix-time 是 0，所以没有寻找改法。"
            )
        }
        Found::TooLong => say!(
            "No fix was searched for: the source is too long or too deeply nested.",
            "没有寻找改法：源代码太长，或者嵌套太深。"
        ),
        Found::DoesNotCompile => {
            say!(
                "trihop can look for a fix only once the program compiles.",
                "编译通过之后才能寻找改法。"
            )
        }
        Found::BrokeDown(why) => {
            say!("The search for a fix broke down: {why}", "寻找改法时出了问题：{why}")
        }
    }
}

fn heading(evidence: &Evidence) -> String {
    match evidence {
        Evidence::Fix { cases, .. } => {
            let grouped = in_thousands(*cases);
            say!("A fix that passes all {grouped} cases", "一种改法，通过了全部 {cases} 组数据")
        }
        _ => say!("Part of a fix", "还没有完全改对，但可以先这样改"),
    }
}

fn footnote(evidence: &Evidence, source: &Source, is_saved: bool) -> String {
    match evidence {
        Evidence::Fix { remarks, .. } => {
            let save = say!(
                "Add --save DIR to get the fixed file.",
                "加上 --save 文件夹名，可以得到改好的文件。"
            );
            let all = remarks.iter().map(remarks::remark).chain((!is_saved).then_some(save));
            all.map(|words| paragraph("  ", &words)).collect()
        }
        Evidence::Flawed { line, words } => {
            let words = say!(
                "That passes the cases, but may do so by luck. A checking tool says of this line: {words}",
                "这样改能通过所有数据，但可能只是运气好。检查工具对这一行的意见是：{words}"
            );
            paragraph("  ", &words) + &quoted_line(source, *line)
        }
        Evidence::Further(step) => {
            let name = names::step(*step);
            let words = say!(
                "That gets it through \"{name}\" and the steps before. A later case still fails.",
                "这样改之后，“{name}”和前面各步都能通过，但后面还有数据不对。"
            );
            paragraph("  ", &words)
        }
    }
}

fn replacements(Sweep { replacements, exceptions }: &Sweep) -> String {
    let row = |[old, new]: &[String; 2]| match old.starts_with('%') {
        true => say!(
            "      In the format strings, change every {REMOVED}`{old}`{REMOVED:#} to {ADDED}`{new}`{ADDED:#}\n",
            "      把格式串里的 {REMOVED}`{old}`{REMOVED:#} 全部换成 {ADDED}`{new}`{ADDED:#}\n"
        ),
        false => say!(
            "      Change every whole word {REMOVED}`{old}`{REMOVED:#} to {ADDED}`{new}`{ADDED:#}\n",
            "      把单词 {REMOVED}`{old}`{REMOVED:#} 全部换成 {ADDED}`{new}`{ADDED:#}\n"
        ),
    };
    let exception = |phrase: &String| {
        say!("      but leave `{phrase}` as it is\n", "      但 `{phrase}` 不要改\n")
    };
    let (formats, words): (Vec<_>, Vec<_>) =
        replacements.iter().partition(|[old, _]| old.starts_with('%'));
    let words = words.into_iter().map(row).chain(exceptions.iter().map(exception));
    words.chain(formats.into_iter().map(row)).collect()
}

/// The changed lines, with one on either side. `numbers` has the number in the user's file of each
/// line before, and is left with those of the lines after. An added line has none.
fn hunks(before: &str, after: &str, numbers: &mut Vec<Option<usize>>) -> String {
    let [old, new] = [before, after].map(|text| text.lines().collect::<Vec<_>>());
    let diff = TextDiff::from_slices(&old, &new);
    let row = |number: Option<usize>, style: Style, sign: char, line: String| {
        let number = number.map(|it| it.to_string()).unwrap_or_default();
        let safe: Vec<String> = line.split('\t').map(printable).collect();
        format!("  {number:>4} {style}{sign} {}{style:#}\n", safe.join("\t"))
    };
    let rows = |op: &DiffOp| -> String {
        let (olds, news) = (&old[op.old_range()], &new[op.new_range()]);
        let number = |at: usize| numbers[op.old_range().start + at];
        let same =
            |(at, line)| row(number(at), Style::new(), '|', shorten(line, LONGEST_UNCHANGED));
        let gone = |(at, line)| row(number(at), REMOVED, '-', near_change(line, news.get(at)));
        let added = |(at, line)| row(None, ADDED, '+', near_change(line, olds.get(at)));
        let [olds, news] = [olds, news].map(|lines| lines.iter().copied().enumerate());
        match op.tag() {
            DiffTag::Equal => olds.map(same).collect(),
            _ => olds.map(gone).chain(news.map(added)).collect(),
        }
    };
    let groups: Vec<String> =
        diff.grouped_ops(1).iter().map(|group| group.iter().map(rows).collect()).collect();
    let kept = |op: &DiffOp| {
        let old = op.old_range().map(|at| numbers[at]).chain(std::iter::repeat(None));
        old.take(op.new_range().len()).collect::<Vec<_>>()
    };
    *numbers = diff.ops().iter().flat_map(kept).collect();
    groups.join("   ...\n")
}

/// A long line without what it shares with the other, but for a little on each side of the change.
fn near_change(line: &str, other: Option<&&str>) -> String {
    let [own, other] = [line, other.unwrap_or(&"")].map(|text| Vec::from_iter(text.chars()));
    let is_long = own.len().max(other.len()) > LONGEST_WHOLE;
    let [head, tail] =
        shared_ends(&own, &other).map(|it| if is_long { it.saturating_sub(NEAR) } else { 0 });
    let dots = |count: usize| if count > 0 { "..." } else { "" };
    [dots(head), &String::from_iter(&own[head..own.len() - tail]), dots(tail)].concat()
}

fn in_thousands(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", in_thousands(count / 1000), count % 1000),
    }
}

#[test]
fn lines_keep_their_numbers_their_tabs_and_their_changed_part() {
    let plain = |text: String| anstream::adapter::strip_str(&text).to_string();
    let mut numbers = vec![Some(1), Some(2), Some(3)];
    assert_eq!(
        plain(hunks("a\nb\nc", "a\n\tx\nb\nc", &mut numbers)),
        "     1 | a\n       + \tx\n     2 | b\n"
    );
    assert_eq!(
        plain(hunks("a\n\tx\nb\nc", "a\n\tx\nb\nd", &mut numbers)),
        "     2 | b\n     3 - c\n       + d\n"
    );
    let [old, new] = ["<", "<="].map(|sign| format!("{0}l{sign}r{0}", ";".repeat(500)));
    assert_eq!(near_change(&new, Some(&&*old)), format!("...{0}l<=r;{0}...", ";".repeat(NEAR - 2)));
}
