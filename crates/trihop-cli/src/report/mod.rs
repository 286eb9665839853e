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
