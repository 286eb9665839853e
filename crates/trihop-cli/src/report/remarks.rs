//! What follows "Accepted": what a judge would mind, and one thing to learn next.

use super::hints::{WITHOUT_SEARCHING, lesson_command};
use crate::cases::USUAL_LIMIT;
use crate::diagnose::Remark;
use crate::submission::Suite;
use crate::text::say;

#[rustfmt::skip]
pub fn remark(remark: &Remark) -> String {
    match remark {
        Remark::HugeGlobals { megabytes } => say!(
            "NOI and Hydro would refuse its {megabytes} MB of global arrays, even though it does not use them all.",
            "全局数组占了 {megabytes} MB：即使没有用到，NOI 系列比赛和 Hydro 也会判内存超限。"),
        Remark::Pauses => say!(
            "Its pause does nothing here, as on Luogu. A judge on Windows would count the prompt as output, so remove it.",
            "程序里的 pause 在这里和在洛谷上一样不起作用；但 Windows 评测机会把它的提示语算作输出，请删掉。"),
        Remark::NeedsDialect(flag) => match flag.strip_prefix("-std=c++").map(|it| it.replace("2a", "20").replace("2b", "23")) {
            Some(year) => say!(
                "On Luogu, choose C++{year}. It does not compile as C++14, the only version that NOI allows.",
                "在洛谷上请选择 C++{year}。它不能按 C++14 编译，而 NOI 系列比赛只有 C++14。"),
            None if flag.contains("++") => say!(
                "Luogu, Hydro and NOI would refuse it: it needs GNU extensions, and does not compile with -std=c++14.",
                "洛谷、Hydro 和 NOI 系列比赛会判编译错误：它用了 GNU 扩展，不能按 -std=c++14 编译。"),
            None => say!(
                "Luogu would refuse it: it does not compile with -std=c99 -fno-asm.",
                "洛谷会判编译错误：它不能按 -std=c99 -fno-asm 编译。"),
        },
        Remark::OptimisesByPragma => say!(
            "Luogu refuses optimize in a #pragma or an __attribute__, and NOI forbids it.",
            "洛谷不接受 #pragma 或 __attribute__ 里的 optimize，NOI 系列比赛也禁止使用。"),
        Remark::ClassIsNotMain => say!(
            "Luogu, Hydro and HDU need its class to be named Main.",
            "在洛谷、Hydro 和 HDU 上，主类必须叫 Main。"),
        Remark::NeedsJavasExtraTime(slowest) => {
            let seconds = slowest.as_secs_f64();
            say!(
                "Luogu gives Java no extra time, and its slowest run took {seconds:.1} s.",
                "洛谷不给 Java 额外的时间，而它最慢的一次用了 {seconds:.1} 秒。")
        }
        Remark::NotCppInNoi => say!("NOI contests take only C++.", "NOI 系列比赛只能用 C++。"),
        Remark::OnlyForWindows => say!(
            "HDU judges on Windows, but Luogu and NOI do not. For those, use long long and %lld, and leave out windows.h and conio.h.",
            "HDU 用 Windows 评测，洛谷和 NOI 系列比赛则不是：请用 long long 和 %lld，不要用 windows.h 和 conio.h。"),
        Remark::WritesOutside { line, path } => say!(
            "Line {line} writes to \"{path}\", outside its folder. That was refused here, and a judge may refuse it too.",
            "第 {line} 行要写自己文件夹以外的 \"{path}\"，已被拒绝；评测机也可能拒绝。"),
    }
}

pub fn to_learn_next(suite: &Suite) -> String {
    let command = lesson_command(WITHOUT_SEARCHING).replace(' ', "\u{a0}");
    if suite.is_given() {
        say!("Next, leave out -i to try all the tests.", "下一步：去掉 -i，测全部数据。")
    } else if *suite.problem.stated_limit() < USUAL_LIMIT.into() && !suite.is_contest() {
        say!(
            "Next, try the real problem's coordinates, which go up to 10^9: use no --limit or --subtask.",
            "下一步：去掉 --limit 和 --subtask，试试原题最大到 10^9 的坐标。"
        )
    } else {
        say!(
            "Next, see how to find the meeting point with no search at all: {command}",
            "接着可以学：不用二分也能找到相遇点。运行 {command}"
        )
    }
}
