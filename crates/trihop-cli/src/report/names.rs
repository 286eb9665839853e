//! The names of the verdicts, the steps and the stages.

use crate::cases::Step;
use crate::diagnose::Diagnosis;
use crate::judge::Verdict;
use crate::submission::Stage;
use crate::text::{say, verdict_style};

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => say!("Accepted", "通过"),
        Verdict::WrongAnswer => say!("Wrong answer", "答案错误"),
        Verdict::TimeLimit => say!("Time limit exceeded", "运行超时"),
        Verdict::MemoryLimit => say!("Memory limit exceeded", "内存超限"),
        Verdict::OutputLimit => say!("Output limit exceeded", "输出超限"),
        Verdict::RuntimeError => say!("Runtime error", "运行错误"),
    }
}

pub fn verdict_of(diagnosis: &Diagnosis) -> String {
    match diagnosis {
        Diagnosis::CompileError(_) => say!("Compile error", "编译错误"),
        Diagnosis::Accepted(_) => verdict(Verdict::Accepted),
        Diagnosis::Failed(failure) => verdict(failure.shown.verdict),
    }
}

pub fn styled(words: &str, is_good: bool) -> String {
    let style = verdict_style(is_good);
    format!("{style}{words}{style:#}")
}

pub fn step(step: Step) -> String {
    match step {
        Step::Io => say!("Reading and printing", "读入和输出"),
        Step::Root => say!("Climbing to the root", "跳到根"),
        Step::Compare => say!("Comparing roots", "比较两个根"),
        Step::Depth => say!("Counting the depth", "计算深度"),
        Step::Part => say!("Climbing part of the way", "往上跳 k 步"),
        Step::Meeting => say!("The meeting point", "找相遇点"),
        Step::Unsorted => say!("Unsorted input", "乱序的输入"),
        Step::Negative => say!("Negative numbers", "负数坐标"),
        Step::Large => say!("Large numbers", "很大的坐标"),
        Step::Long => say!("Long climbs", "步数很多的数据"),
        Step::Several => say!("Several cases", "多组数据"),
    }
}

/// What is going on, and how much of it is done, from 0 to 1.
pub fn doing(stage: &Stage) -> (String, f64) {
    match *stage {
        Stage::Compiling => (say!("compiling", "正在编译"), 0.0),
        Stage::OtherDialects(_) => {
            (say!("trying other versions of the language", "正在换其他语言标准编译"), 0.0)
        }
        Stage::Steps => (say!("checking step by step", "正在逐步检查"), 0.0),
        Stage::MoreCases { passed, all } => {
            (say!("trying more cases", "正在测更多数据"), passed as f64 / all.max(1) as f64)
        }
        Stage::Cause => (say!("looking for the cause", "正在查找原因"), 0.0),
        Stage::Score => (say!("working out the score", "正在算分"), 0.0),
        Stage::Fix { tried, share } => (
            say!("looking for a fix: {tried} edits tried", "正在寻找改法：已试过 {tried} 种"),
            share,
        ),
        Stage::CheckingFix => (say!("checking a fix", "正在检验一种改法"), 0.0),
    }
}
