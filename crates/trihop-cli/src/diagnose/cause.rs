//! A cause in a student's words.

use crate::judge::{Crash, Sighting};
use crate::text::{say, shorten};

/// How much of a tool's own sentence is kept.
const MOST_QUOTED: usize = 100;

pub struct Cause {
    /// A few words that can stand alone, in a table.
    pub title: String,
    /// What was seen, and then what to try.
    pub detail: String,
    /// Where a tool or an experiment saw it happen.
    pub lines: Vec<usize>,
    /// Whether it lies in reading or printing, and not in the method.
    pub is_about_format: bool,
}

impl Cause {
    /// The first line of the words is the title.
    pub fn new(words: String) -> Self {
        let (title, detail) = words.split_once('\n').unwrap_or((&words, ""));
        let (title, detail) = (title.to_owned(), detail.to_owned());
        Self { title, detail, lines: Vec::new(), is_about_format: false }
    }

    /// The cause, if the evidence holds.
    pub fn given(holds: bool, words: String) -> Option<Self> {
        holds.then(|| Self::new(words))
    }

    /// The first sighting, with every line that has one of its kind.
    pub fn sighted(sightings: &[Sighting]) -> Option<Self> {
        let Sighting { crash, words, .. } = sightings.first()?;
        let (name, remedy) = (name_of(*crash), remedy(*crash));
        let words = shorten(words, MOST_QUOTED);
        let alike = sightings.iter().filter(|other| other.crash == *crash);
        let words = say!(
            "It meets {name}.\n({words}) {remedy}",
            "运行时出错：{name}。\n（{words}）{remedy}"
        );
        Some(Self { lines: alike.map(|sighting| sighting.line).collect(), ..Self::new(words) })
    }
}

pub fn name_of(crash: Crash) -> String {
    match crash {
        Crash::OutOfMemory => say!("a lack of memory", "内存不足"),
        Crash::StackOverflow => say!("a stack overflow", "栈溢出"),
        Crash::DivisionByZero => say!("a division by zero", "除以零"),
        Crash::Overflow => say!("an integer overflow", "整数溢出"),
        Crash::BadIndex => say!("an index or a value out of range", "下标或数值越界"),
        Crash::BadAddress => say!("a bad address", "非法的内存地址"),
        Crash::NoReturn => say!("a function with no return", "函数缺少 return"),
        Crash::BadRead => say!("input that it cannot read", "读入失败"),
        Crash::Assertion => say!("a failed assertion", "断言不成立"),
        Crash::Other => say!("an error", "异常"),
    }
}

fn remedy(crash: Crash) -> String {
    match crash {
        Crash::StackOverflow => say!(
            "Check that the recursion ends, and that it makes a whole run of jumps in one call.",
            "请检查递归能否结束，以及是否一次调用就跳完整段连跳。"
        ),
        Crash::Overflow => say!(
            "If the value is meant to be that large, use 64-bit integers (long long in C++).",
            "如果这个值本来就这么大，请用 64 位整数（C++ 的 long long）。"
        ),
        Crash::BadIndex => say!(
            "Compare the index with the array's size, or the value with its type's range.",
            "请核对下标和数组的大小，或者数值和类型的范围。"
        ),
        Crash::NoReturn => say!(
            "Return a value on every path, or make the function void. Older compilers let this pass.",
            "请在每个分支都返回值，或者把函数改成 void。旧版编译器下这个错误往往看不出来。"
        ),
        Crash::BadRead => say!(
            "A case is two lines of three integers, and nothing follows the last case.",
            "每组数据是两行，每行三个整数；最后一组之后没有别的内容。"
        ),
        _ => String::new(),
    }
}
