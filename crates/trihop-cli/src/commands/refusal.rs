//! The reader's refusals, in words.

use crate::read::Kind;
use crate::text::say;

pub fn cause(kind: Kind) -> String {
    match kind {
        Kind::NoCase => say!(
            "the input holds no case: expected six numbers, a b c x y z",
            "输入里没有数据：需要六个整数 a b c x y z"
        ),
        Kind::NotText => {
            say!("not UTF-8 text; save the file as UTF-8", "不是 UTF-8 文本；请把文件另存为 UTF-8")
        }
        Kind::NotANumber => say!("not a whole number written in digits", "不是用数字写成的整数"),
        Kind::TooManyDigits(most) => {
            say!("a number may have at most {most} digits", "一个数最多 {most} 位")
        }
        Kind::SampleOutput => say!(
            "this looks like the sample's output; give only its input",
            "这像是样例的输出；请只给出输入部分"
        ),
        Kind::SplitNumber => say!(
            "this may hold grouped digits or a decimal comma; write whole numbers without thousands separators, with spaces between them",
            "这里可能有千位分隔符或小数；请写成不带分隔符的整数，用空格隔开"
        ),
        Kind::MixedSeparators => {
            say!("a position must use one kind of separator", "一个局面里只能用一种分隔符")
        }
        Kind::BracketInPosition => say!(
            "brackets may stand only around a position or a case; write a negative number with a minus sign",
            "括号只能括住整个局面或整组数据；负数请用负号表示"
        ),
        Kind::RowNumbers => say!(
            "the rows seem to be numbered; remove the row numbers, and put any case count on a line of its own",
            "数据似乎带有行号；请删去行号，数据组数要单独占一行"
        ),
        Kind::EmptyCells => say!(
            "some rows hold a whole case, and others have three cells empty; fill those in or remove their rows",
            "有的行是一整组数据，有的行却空着三格；请补全或删去这些行"
        ),
        Kind::TwoColumns => say!(
            "2 numbers on a line could be a column each for start and goal, or a position with one missing; a line holds 3 or 6",
            "一行只有 2 个数，可能是起点和目标各占一列，也可能漏了一个数；每行应有 3 个或 6 个数"
        ),
        Kind::Width(1) => say!(
            "1 number, where a position has 3 and a case 6",
            "只有 1 个数，而一个局面是 3 个数，一组数据是 6 个数"
        ),
        Kind::Width(width) => say!(
            "{width} numbers, where a position has 3 and a case 6",
            "有 {width} 个数，而一个局面是 3 个数，一组数据是 6 个数"
        ),
        Kind::UnclearCases => say!(
            "several cases on one line need only spaces between the numbers, or brackets around each",
            "一行写多组数据时，要么全用空格分隔，要么每组都加括号"
        ),
        Kind::CountOnTheLine => say!(
            "the first number seems to be the case count; put it on a line of its own",
            "第一个数像是数据组数；请让它单独占一行"
        ),
        Kind::CountBeforeColumn => say!(
            "this seems to be the case count; remove it, or put each position on one line",
            "这像是数据组数；请删去它，或把每个局面写在一行里"
        ),
        Kind::BrokenColumn => say!(
            "this line has several numbers, but the input began with one number per line, and that was not a case count",
            "前面是一行一个数（且不是数据组数），这一行却有多个数"
        ),
        Kind::MissingGoal => say!(
            "a whole case, but the position before it has no goal",
            "这是一整组数据，但它前面的局面还缺少目标"
        ),
        Kind::Unfinished(numbers) => say!(
            "the input ends after {numbers} of a case's 6 numbers",
            "一组数据需要 6 个数，读到 {numbers} 个时输入就结束了"
        ),
        Kind::Coincident => say!("two pieces stand on the same point", "两颗棋子在同一个点上"),
        Kind::FewerThanCount(cases) => say!(
            "this is the case count, but the input holds {cases}",
            "这是数据组数，但实际只有 {cases} 组"
        ),
        Kind::MoreThanCount(count) => {
            say!("more cases than the case count, {count}", "数据多于开头给出的 {count} 组")
        }
        Kind::SecondCase => say!(
            "a second case begins, where only one is expected",
            "这里只接受一组数据，却出现了第二组"
        ),
    }
}
