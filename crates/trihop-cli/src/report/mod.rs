//! What the student and the coach read. All that comes from a program or its source is escaped.

pub mod change;
pub mod class;
pub mod outcomes;
mod section;
mod sheet;
pub mod single;
pub mod steps;
pub mod workbook;

use crate::judge::Verdict;
use crate::mark::Standing;
use crate::progress::Stage;
use crate::text::say;

fn standing(standing: Standing) -> String {
    match standing {
        Standing::Judged(Verdict::Accepted) => say!("Accepted", "通过"),
        Standing::Judged(Verdict::WrongAnswer) => say!("Wrong answer", "答案错误"),
        Standing::Judged(Verdict::TimeLimit) => say!("Time limit exceeded", "运行超时"),
        Standing::Judged(Verdict::MemoryLimit) => say!("Memory limit exceeded", "内存超限"),
        Standing::Judged(Verdict::OutputLimit) => say!("Output limit exceeded", "输出超限"),
        Standing::Judged(Verdict::RuntimeError) => say!("Runtime error", "运行错误"),
        Standing::CompileError => say!("Compile error", "编译错误"),
        Standing::NoSolution => say!("No solution", "找不到程序"),
        Standing::NotTested => say!("Not tested", "未测试"),
    }
}

pub fn stage(stage: Stage) -> String {
    match stage {
        Stage::Compiling => say!("compiling", "正在编译"),
        Stage::Stepping => say!("checking step by step", "正在逐步检查"),
        Stage::Searching(passed) => say!("{passed} cases passed", "已通过 {passed} 组数据"),
        Stage::Shrinking => say!("found a failure; shrinking it", "发现错误，正在缩小数据"),
        Stage::Scoring(done) => say!("scoring: {done} tests run", "正在算分：已测 {done} 个测试点"),
        Stage::Diagnosing => say!("looking for the cause", "正在分析原因"),
        Stage::Fixing(tried) => {
            say!("looking for a fix: {tried} edits tried", "正在寻找改法：已试过 {tried} 种")
        }
        Stage::Validating => say!("checking a fix", "正在检验一种改法"),
        Stage::Marking(done, all) => {
            say!("{done} of {all} marked", "已评完 {done} 份，共 {all} 份")
        }
    }
}
