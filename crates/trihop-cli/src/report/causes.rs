//! What a tool or an experiment saw, in a student's words.

use super::page::{Need, Page, paragraph, quoted_line, sentences};
use crate::diagnose::{Cause, Mismatch, Place, Slip};
use crate::judge::{Crash, Source};
use crate::text::{say, shorten};

/// How much of a tool's own sentence or of a path is kept.
const MOST_QUOTED: usize = 100;

pub struct Explained {
    /// A sentence that can stand alone, in a table.
    title: String,
    /// What to try.
    detail: String,
    /// Where it was seen to happen.
    lines: Vec<usize>,
}

impl Explained {
    /// The first line of the words is the title.
    fn new(words: String, lines: &[usize]) -> Self {
        let (title, detail) = words.split_once('\n').unwrap_or((&words, ""));
        let mut lines = lines.to_vec();
        lines.sort();
        lines.dedup();
        Self { title: title.to_owned(), detail: detail.to_owned(), lines }
    }

    /// At most two lines of the source, and the words.
    pub fn page(&self, source: Option<&Source>) -> Page {
        let mut page = Page::default();
        for (need, &line) in [Need::Essential, Need::Extra].into_iter().zip(&self.lines) {
            page.add(need, source.map(|it| quoted_line(it, line)).unwrap_or_default());
        }
        page.add(
            Need::Essential,
            paragraph("  ", &sentences([self.title.clone(), self.detail.clone()])),
        );
        page
    }

    pub fn brief(&self) -> String {
        let title = &self.title;
        self.lines
            .first()
            .map_or(title.clone(), |line| say!("Line {line}: {title}", "第 {line} 行：{title}"))
    }
}

#[rustfmt::skip]
pub fn cause(cause: &Cause) -> Explained {
    let (words, lines): (String, &[usize]) = match cause {
        Cause::NoMainClass => (say!(
            "Java cannot find its main class.\nA judge cannot either. If the file has a package line, remove it.",
            "Java 找不到主类。\n评测机也会找不到。如果文件里有 package 声明，请删掉。"), &[]),
        Cause::HugeGlobals { megabytes } => (say!(
            "Its global arrays take {megabytes} MB.\nNOI counts them even if they are never used. The solution needs only a few variables.",
            "全局数组占了 {megabytes} MB。\n即使没有用到，NOI 系列比赛也会计入。这道题只需要几个变量。"), &[]),
        Cause::FillsMemoryBeforeReading => (say!(
            "It runs out of memory before it reads anything.\nDoes it first fill a huge array? The solution needs only a few variables.",
            "程序还没读入数据就内存超限了。\n是不是先填了一个很大的数组？这道题只需要几个变量。"), &[]),
        Cause::EndlessLoop { line, seconds } => (say!(
            "It seems to be stuck in this loop.\nOn this case, the loop had still not ended after {seconds} s.",
            "程序看起来卡在了这个循环里。\n在这组数据上，循环跑了 {seconds} 秒还没有结束。"), &[*line]),
        Cause::ReadsPastTheEnd { line } => (say!(
            "It does not stop at the end of the input.\nAt the end, scanf returns -1, which counts as true. Compare its result with the number of values it should read.",
            "读到文件结束后程序没有停下。\n这时 scanf 返回 -1，仍然算“真”。请把返回值和要读的个数比较。"), &[*line]),
        Cause::WrapsAround { lines } => (say!(
            "The answer overflows 32 bits.\nIt is off by a multiple of 2^32. Use 64-bit integers (long long in C++).",
            "答案超出了 32 位整数。\n它和正确答案正好差 2^32 的整数倍。请用 64 位整数（C++ 的 long long）。"), lines),
        Cause::Fault { crash, words, lines } => (fault(*crash, words), lines),
        Cause::Varies => (say!(
            "Its result varies from run to run.\nLook for a variable that is read before it is set, or an index out of range.",
            "同样的输入，每次运行的结果不一样。\n请检查是否用到了未初始化的变量，或者数组越界。"), &[]),
        Cause::WarnedOfNoReturn { line } => (say!(
            "The compiler warns that a function can end without a return.\nReturn a value on every path, or make the function void.",
            "编译器警告：有个函数可能没有 return 就结束了。\n请在每个分支都返回值，或者把函数改成 void。"), &[*line]),
        Cause::NeverReads => (say!(
            "It never reads its input.\nJudges such as Luogu use standard input. Does it open a file instead, or stop before it reads?",
            "程序没有读入数据。\n洛谷等评测系统使用标准输入。程序是不是读了文件，或者还没读入就停下了？"), &[]),
    };
    Explained::new(words, lines)
}

#[rustfmt::skip]
fn fault(crash: Crash, own_words: &str) -> String {
    let own_words = shorten(own_words, MOST_QUOTED);
    match crash {
        Crash::OutOfMemory => say!("It runs out of memory here.", "运行到这里时内存不够了。"),
        Crash::StackOverflow => say!(
            "The recursion here goes too deep.\nDoes it always end? Does each call make a whole run of jumps, and not just one?",
            "这里的递归太深了。\n递归一定能结束吗？每次调用是跳完一整段连跳，还是只跳一步？"),
        Crash::DivisionByZero => say!("It divides by zero here.", "这里除以了零。"),
        Crash::Overflow => say!(
            "An integer overflows here.\nThe message is: {own_words}. If the value should be that large, use 64-bit integers (long long in C++).",
            "这里发生了整数溢出。\n原始信息：{own_words}。如果这个值本来就这么大，请用 64 位整数（C++ 的 long long）。"),
        Crash::BadIndex => say!(
            "An index or a value is out of range here.\nThe message is: {own_words}",
            "这里的下标或数值越界了。\n原始信息：{own_words}"),
        Crash::BadAddress => say!(
            "It uses memory that is not its own here.\nCheck the indices and pointers.",
            "这里访问了不属于程序的内存。\n请检查下标和指针。"),
        Crash::NoReturn => say!(
            "This function ends without returning a value.\nReturn a value on every path, or make the function void. Older compilers let this pass.",
            "这个函数没有返回值就结束了。\n请在每个分支都返回值，或者把函数改成 void。旧版编译器下这个错误往往看不出来。"),
        Crash::BadRead => say!(
            "It fails to read its input here.\nA case is two lines of three integers, and nothing follows the last case.",
            "这里读入失败了。\n每组数据是两行，每行三个整数；最后一组之后没有别的内容。"),
        Crash::Assertion => say!("This assertion fails.", "这个断言不成立。"),
        Crash::Other => say!("It stops here with an error: {own_words}", "运行到这里出错了：{own_words}"),
    }
}

/// What a signal or an exit code means.
pub fn name_of(crash: Crash) -> String {
    match crash {
        Crash::StackOverflow => say!("a stack overflow", "栈溢出"),
        Crash::DivisionByZero => say!("a division by zero", "除以零"),
        _ => say!("a bad address in memory", "访问了非法的内存地址"),
    }
}

#[rustfmt::skip]
pub fn mismatch(mismatch: &Mismatch) -> Explained {
    let words = match mismatch {
        Mismatch::WritesOutside { line, path } => {
            let path = shorten(path, MOST_QUOTED);
            return Explained::new(say!(
                "It writes outside its folder, and was refused.\nA solution has no need of \"{path}\". Remove the code that opens it.",
                "程序要写自己文件夹以外的文件，被拒绝了。\n解这道题用不到 \"{path}\"。请删掉打开它的代码。"), &[*line]);
        }
        Mismatch::IsRefusedAFile => say!(
            "It was not allowed to open a file.\nHere, as on a judge, a program can write only in its own folder.",
            "程序打开文件时被拒绝了。\n和在评测机上一样，测试时程序只能写自己所在的文件夹。"),
        Mismatch::UsesOtherPlaces { own, judges } => other_places(own, judges),
        Mismatch::LeavesAFile { name, wanted } => {
            let [_, wanted] = described(&[None, wanted.clone()]);
            say!(
                "It makes the file {name}, and gives no answer.\nThis judge looks for the answer in {wanted}.",
                "程序生成了文件 {name}，却没有给出答案。\n评测时答案应该写到 {wanted}。")
        }
        Mismatch::IgnoresTheCount => say!(
            "It does not read the number of cases.\nWith --counted that number comes first. If your judge gives none, leave the option out.",
            "程序没有读入数据组数。\n使用 --counted 时第一行是组数。如果你的题目没有组数，请去掉这个选项。"),
        Mismatch::ExpectsACount => say!(
            "It expects the number of cases first.\nLuogu and HDU give none. If your judge does, add --counted.",
            "程序先读入了数据组数。\n洛谷和 HDU 的输入里没有组数。如果你的题目有，请加上 --counted。"),
        Mismatch::ExitCode => say!(
            "The answer is right, but the exit code is not 0.\nEnd main with return 0.",
            "答案是对的，但返回值不是 0。\nmain 函数请以 return 0 结束。"),
        Mismatch::FloatingPoint => say!(
            "It prints the answer in floating point.\nThe judge wants a whole number, not 2.0 or 1e+06. Use 64-bit integers and integer division.",
            "答案被输出成了浮点数。\n评测机要的是整数，不是 2.0 或 1e+06。请用 64 位整数和整数除法。"),
        Mismatch::Spacing => say!(
            "The spacing of the output is wrong.\nPrint YES, NO and the number on separate lines, with nothing before them.",
            "输出的空格或换行不对。\nYES、NO 和步数各占一行，前面不要有空格或空行。"),
        Mismatch::LetterCase => say!(
            "The letter case is wrong.\nPrint YES and NO in capitals.",
            "大小写不对。\nYES 和 NO 要全部大写。"),
        Mismatch::NumberAlone => say!(
            "It prints a number, and neither YES nor NO.\nThe answer is NO, or YES and then the number on a line of its own.",
            "程序只输出了数字，没有 YES 或 NO。\n答案要么是 NO，要么先输出 YES，再另起一行输出步数。"),
        Mismatch::ExtraText => say!(
            "The right answer is there, among extra text.\nThe judge compares all output. Remove debug lines and prompts.",
            "正确答案夹在多余的输出里。\n评测机会比较全部输出。请删掉调试输出和提示语。"),
    };
    Explained::new(words, &[])
}

fn other_places(own: &[Place; 2], judges: &[Place; 2]) -> String {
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
        "It reads {input} and writes {output}.\nThis judge uses {wanted_input} and {wanted_output}.{option}",
        "程序从 {input} 读入，向 {output} 输出。\n评测用的是 {wanted_input} 和 {wanted_output}。{option}"
    )
}

fn described([input, output]: &[Place; 2]) -> [String; 2] {
    [
        input.clone().unwrap_or(say!("standard input", "标准输入")),
        output.clone().unwrap_or(say!("standard output", "标准输出")),
    ]
}

/// `is_alone` tells that the program is one of a class.
#[rustfmt::skip]
pub fn slip(slip: &Slip, is_alone: bool) -> String {
    match slip {
        Slip::NameOfTheLibrary(name) => say!(
            "The standard library already has something named {name}. Give yours another name.",
            "标准库里已经有 {name} 这个名字了，请给你的 {name} 换个名字。"),
        Slip::ChineseSign { line, meant: ' ', .. } => say!(
            "Line {line} has a full-width Chinese space. Type it again with the English keyboard.",
            "第 {line} 行有一个全角空格，请切换到英文输入法重新输入。"),
        Slip::ChineseSign { line, typed, meant } => say!(
            "Line {line} has the Chinese punctuation mark {typed} where it needs the English {meant}",
            "第 {line} 行的 {typed} 是中文标点，请切换到英文输入法，改成 {meant}"),
        Slip::WindowsInteger => say!(
            "Only compilers for Windows have __int64. Luogu and NOI need long long, with %lld.",
            "__int64 只有 Windows 上的编译器才认识；洛谷和 NOI 系列比赛要用 long long 和 %lld。"),
        Slip::WindowsHeader(name) => say!(
            "Only Windows has {name}. Luogu and NOI do not, so remove it.",
            "{name} 只有 Windows 才有，洛谷和 NOI 系列比赛都没有，请删掉。"),
        Slip::Includes(name) if is_alone => say!(
            "It tries to include \"{name}\", but a judge has only the one file that was handed in.",
            "程序要包含 \"{name}\"，但评测时只有交上来的这一个文件。"),
        Slip::Includes(name) => say!(
            "The compiler cannot find \"{name}\". Check its spelling.",
            "编译器找不到 \"{name}\"，请检查拼写。"),
    }
}
