//! The list of steps: those that pass, and those that fail with what was seen.

use trihop::IBig;
use unicode_width::UnicodeWidthStr;

use super::names::{self, styled};
use super::page::{WIDTH, paragraph};
use crate::cases::Step;
use crate::diagnose::{Circumstance, Finding, Manner, Symptom};
use crate::judge::Verdict;
use crate::text::say;

/// A Chinese Windows console has these two, and not ✓ and ✗.
const TICK: &str = "√";
const CROSS: &str = "×";

pub fn ticks(passed: &[Step]) -> String {
    let mut rows: Vec<String> = Vec::new();
    for tick in passed.iter().map(|step| format!("{TICK} {}", names::step(*step))) {
        match rows.last_mut().filter(|row| row.width_cjk() + tick.width_cjk() + 2 < WIDTH) {
            Some(row) => *row += &format!("  {tick}"),
            None => rows.push(tick),
        }
    }
    rows.iter().map(|row| format!("  {}\n", row.replace(TICK, &styled(TICK, true)))).collect()
}

pub fn cross(step: Step, summary: Option<String>) -> String {
    let name = names::step(step);
    let words =
        summary.map_or(name.clone(), |summary| say!("{name}: {summary}", "{name}：{summary}"));
    paragraph("  ", &format!("{CROSS} {words}")).replacen(CROSS, &styled(CROSS, false), 1)
}

/// What was seen, in a few words.
pub fn summary(finding: &Finding) -> String {
    let (wrong, all) = (finding.wrong, finding.wrong + finding.right);
    let always = finding.symptom.as_ref().map(always).unwrap_or_default();
    match finding.shown.verdict {
        Verdict::TimeLimit => say!("runs out of time", "超时"),
        Verdict::MemoryLimit => say!("runs out of memory", "内存超限"),
        Verdict::OutputLimit => say!("prints too much", "输出太多"),
        _ if wrong == 0 => {
            say!("wrong on a rare case of this kind", "在这类数据的一种少见情况下出错")
        }
        _ if finding.is_enlarged => {
            say!("wrong once the coordinates are larger{always}", "坐标大一些就出错{always}")
        }
        _ if wrong == all => say!("wrong on all {all}{always}", "{all} 组数据全错{always}"),
        _ => say!("wrong on {wrong} of {all}{always}", "{all} 组数据错了 {wrong} 组{always}"),
    }
}

fn always(symptom: &Symptom) -> String {
    match symptom {
        Symptom::Crashes => say!(", always by crashing", "，都是运行错误"),
        Symptom::SaysNo => say!(", always by printing NO", "，都输出了 NO"),
        Symptom::SaysYes => say!(", always by printing YES", "，都输出了 YES"),
        Symptom::SumOfDepths => say!(", always with the sum of the depths", "，都输出了深度之和"),
        Symptom::DifferenceOfDepths => {
            say!(", always with the difference of the depths", "，都输出了深度之差")
        }
        Symptom::OffBy(excess) if *excess > IBig::ZERO => {
            say!(", always by {excess} too many", "，都是多了 {excess} 步")
        }
        Symptom::OffBy(excess) => {
            let lack = -excess;
            say!(", always by {lack} too few", "，都是少了 {lack} 步")
        }
        Symptom::TooMany => say!(", always with too many jumps", "，都是步数偏多"),
        Symptom::TooFew => say!(", always with too few jumps", "，都是步数偏少"),
    }
}

pub fn whenever(circumstance: Circumstance) -> String {
    let when = match circumstance {
        Circumstance::StartIsUnsorted => say!("the start is out of order", "起点是乱序的"),
        Circumstance::GoalIsUnsorted => say!("the goal is out of order", "目标是乱序的"),
        Circumstance::Identical => say!("the start is the goal", "起点就是目标"),
        Circumstance::StartIsDeeper => say!("the start is deeper", "起点更深"),
        Circumstance::GoalIsDeeper => say!("the goal is deeper", "目标更深"),
        Circumstance::EquallyDeep => say!("the two are equally deep", "两个局面一样深"),
        Circumstance::UnequallyDeep => say!("the two depths differ", "两个局面不一样深"),
        Circumstance::MeetAtTheRoot => say!("the two meet at the root", "两个局面在根相遇"),
        Circumstance::MeetBelowTheRoot => {
            say!("the two meet before the root", "两个局面不到根就相遇")
        }
    };
    say!("In this step it fails whenever {when}.", "这一步的数据里，只要{when}就出错。")
}

/// In place of the list. The first sentence can stand alone, in a table.
#[rustfmt::skip]
pub fn no_step(manner: Manner) -> [String; 2] {
    let seen = match manner {
        Manner::PrintsNothing => say!("It prints nothing, even for the simplest cases.", "连最简单的数据，程序也没有任何输出。"),
        Manner::PrintsTheSame => say!("It prints the same for every small case.", "对每一组小数据，程序的输出都一样。"),
        Manner::Crashes => say!("It crashes even on the simplest cases.", "连最简单的数据，程序也会崩溃。"),
        Manner::Floods => say!("It prints far too much, even for the simplest cases.", "连最简单的数据，程序也会输出太多内容。"),
        Manner::NeverEnds => say!("It does not finish even the simplest cases.", "连最简单的数据，程序也跑不完。"),
        Manner::FailsVariously => say!("It fails even the simplest cases.", "连最简单的数据，程序也没有答对。"),
        Manner::Unknown => say!("The limit on coordinates is too small to check each step.", "坐标的上限太小，没法逐步检查。"),
        Manner::Waits => return [
            say!("It waits, and uses almost no processor time.", "程序一直在等待，几乎没有占用 CPU。"),
            say!("Does it sleep, or wait for a key? A judge presses no keys.", "是不是在 sleep，或者在等按键？评测机不会按键。"),
        ],
    };
    [seen, say!("So no step can be judged yet.", "所以还看不出哪一步有错。")]
}
