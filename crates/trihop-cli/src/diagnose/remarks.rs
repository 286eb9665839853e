//! What a named judge would refuse or need a setting for. Each remark is one line.

use std::time::Duration;

use anyhow::Result;

use super::inquiry::Baseline;
use super::outside;
use crate::cases::Case;
use crate::judge::{Program, Solution, Syntax, Token};
use crate::text::{regex, say};

/// `slowest` is the most CPU time that a test took.
pub fn on_accepted(
    program: &Program,
    baseline: &Baseline,
    slowest: Duration,
) -> Result<Vec<String>> {
    let megabytes = program.declared_bytes >> 20;
    let mut remarks = Vec::from_iter(program.declares_too_much().then(|| say!(
        "NOI and Hydro would refuse its {megabytes} MB of global arrays, even though it leaves them untouched.",
        "全局数组占了 {megabytes} MB：即使没有用到，NOI 系列比赛和 Hydro 也会判内存超限。"
    )));
    let pauses = baseline.trials().iter().any(|it| regex!(r"(?i)\bpause: ").is_match(&it.stderr));
    remarks.extend(pauses.then(|| say!(
        "Its pause does nothing here, as on Luogu. A judge on Windows would count the prompt as output, so remove it.",
        "程序里的 pause 在这里和在洛谷上一样不起作用；但 Windows 评测机会把它的提示语算作输出，请删掉。"
    )));
    let Some(build) = &program.build else { return Ok(remarks) };
    let source = &build.source;
    let (is_cpp, is_java) =
        (source.language.syntax == Syntax::Cpp, source.language.syntax == Syntax::Java);
    let tokens = source.tokens();
    let optimises = [["#", "pragma", "GCC", "optimize"], ["__attribute__", "(", "(", "optimize"]];
    let optimises = optimises.iter().any(|words| spelt(&tokens, words));
    let seconds = slowest.as_secs_f64();
    let written = outside::refused(program, &[Case::sample()])?;
    let possible = [
        build.compiler.needs_other_dialect.then(|| dialect(build.compiler.dialect[0])).flatten(),
        optimises.then(|| say!(
            "Luogu refuses optimize in a #pragma or an __attribute__, and NOI forbids it.",
            "洛谷不接受 #pragma 或 __attribute__ 里的 optimize，NOI 系列比赛也禁止使用。"
        )),
        (is_java && source.copy.main_class != "Main").then(|| say!(
            "Luogu, Hydro and HDU need its class to be named Main.",
            "在洛谷、Hydro 和 HDU 上，主类必须叫 Main。"
        )),
        (slowest > program.problem.time_limit).then(|| say!(
            "Luogu gives Java no extra time, and its slowest run took {seconds:.1} s.",
            "洛谷不给 Java 额外的时间，而它最慢的一次用了 {seconds:.1} 秒。"
        )),
        (program.problem.uses_files && !is_cpp)
            .then(|| say!("NOI contests take only C++.", "NOI 系列比赛只能用 C++。")),
        windows_only(&tokens),
        written.map(|outside::Write { line, path, .. }| say!(
            "Line {line} writes to {path}, outside its folder. That was refused, as a judge would refuse it.",
            "第 {line} 行要写自己文件夹以外的 {path}，已被拒绝；评测机也会拒绝。"
        )),
    ];
    remarks.extend(possible.into_iter().flatten());
    Ok(remarks)
}

pub fn on_compile_error(solution: &Solution, complaint: &str) -> Vec<String> {
    let Solution::Source(source) = solution else { return Vec::new() };
    let lacks_header = complaint.contains("'bits/stdc++.h' file not found").then(|| say!(
        "The judges have bits/stdc++.h, but this compiler does not. Install GCC, and set CXX to its g++.",
        "评测机有 bits/stdc++.h，这个编译器却没有。请安装 GCC，并把 CXX 设为它的 g++。"
    ));
    lacks_header.into_iter().chain(windows_only(&source.tokens())).collect()
}

/// `flag` chose the first dialect that took the source.
fn dialect(flag: &str) -> Option<String> {
    let year =
        flag.strip_prefix("-std=c++").map(|year| year.replace("2a", "20").replace("2b", "23"));
    match (year, flag) {
        (Some(year), _) => Some(say!(
            "On Luogu, choose C++{year}. It does not compile as C++14, which is all that NOI has.",
            "在洛谷上请选择 C++{year}。它不能按 C++14 编译，而 NOI 系列比赛只有 C++14。"
        )),
        (_, "-std=gnu++14") => Some(say!(
            "Luogu, Hydro and NOI would refuse it: it needs GNU extensions, and does not compile with -std=c++14.",
            "洛谷、Hydro 和 NOI 系列比赛会判编译错误：它用了 GNU 扩展，不能按 -std=c++14 编译。"
        )),
        (_, "-std=gnu11") => Some(say!(
            "Luogu would refuse it: it does not compile with -std=c99 -fno-asm.",
            "洛谷会判编译错误：它不能按 -std=c99 -fno-asm 编译。"
        )),
        _ => None,
    }
}

/// Code that asks which system it is on has thought of this.
fn windows_only(tokens: &[Token]) -> Option<String> {
    let has =
        |words: &[&str]| tokens.iter().any(|t| words.iter().any(|word| t.text.contains(word)));
    let has_header = ["windows", "conio"].iter().any(|name| spelt(tokens, &["<", name, ".", "h"]));
    let asks = has(&["WIN32", "WIN64", "__linux", "__unix"]);
    ((has(&["%I64", "__int64"]) || has_header) && !asks).then(|| say!(
        "Luogu and NOI are not Windows, as HDU is: use long long and %lld, and neither windows.h nor conio.h.",
        "洛谷和 NOI 系列比赛不像 HDU 那样用 Windows：请用 long long 和 %lld，不要用 windows.h 和 conio.h。"
    ))
}

fn spelt(tokens: &[Token], words: &[&str]) -> bool {
    tokens
        .windows(words.len())
        .any(|run| run.iter().map(|token| token.text).eq(words.iter().copied()))
}
