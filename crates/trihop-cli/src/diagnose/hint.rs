//! What a coach would ask about a step that fails. A hint gives no code. It states as a fact only
//! what was run, or what is true of the puzzle; the rest is a question, or says "usually".

use trihop::IBig;

use super::finding::{Finding, Symptom};
use crate::cases::{Case, LEAST_OVERFLOW, Step};
use crate::judge::Trial;
use crate::problem::Problem;
use crate::text::say;

/// The steps of `trihop play`.
const ON_JUMPS: u8 = 2;
const ON_ROOTS: u8 = 3;
const ON_INVARIANTS: u8 = 4;
const ON_RUNS: u8 = 6;
const ON_SEARCHING: u8 = 7;
const ON_TRAPS: u8 = 9;
/// A path with more runs than this strains what holds the runs, and not what counts the jumps.
const MANY_RUNS: usize = 8;
/// A program that gives up before this many jumps is likely to search, and not to climb.
const BEYOND_SEARCH: u8 = 100;

pub struct Hint {
    pub words: String,
    /// The step of the lesson that teaches it.
    pub lesson: u8,
}

impl Hint {
    pub fn on(finding: &Finding, problem: &Problem) -> Self {
        let (lesson, words) = match finding.step {
            Step::Large | Step::Long => {
                let (lesson, words) = on_size(finding, problem);
                (lesson, how_far_it_is_right(finding) + &words)
            }
            _ => on_method(finding),
        };
        Self { words, lesson }
    }

    /// For a report that shows the user's own case, and not the one that the hint is about.
    pub fn name_its_case(&mut self, trial: &Trial) {
        let numbers =
            trial.culprit().to_string().trim_end().replace(' ', "\u{a0}").replace('\n', " / ");
        self.words.insert_str(0, &say!("Take the case {numbers}. ", "请看 {numbers} 这组数据。"));
    }

    /// For a failure in reading or printing, whose cause says all that there is to say.
    pub fn on_format() -> Self {
        Self { words: String::new(), lesson: ON_TRAPS }
    }
}

#[rustfmt::skip]
fn on_method(Finding { step, shown, symptom, right, .. }: &Finding) -> (u8, String) {
    let invents_jumps = shown.culprit().total_depth().is_zero() && shown.claimed_jumps() > Some(IBig::ZERO);
    let meets_once_level = shown.culprit().meeting_point().is_some_and(|it| shown.culprit().positions.contains(&it));
    match (step, symptom) {
        (Step::Depth | Step::Part | Step::Meeting, Some(Symptom::OffBy(excess))) if meets_once_level && *excess == 2.into() && (*right == 0 || *step == Step::Meeting) => (ON_SEARCHING, say!(
            "Once they are level, these two are the same already, as they are whenever one lies on the other's way up. Can your search for the meeting point end at 0 further jumps?",
            "这两个局面一样深时就已经重合了；只要一个在另一个往上跳的路上，都会这样。你找相遇点时，“一起再跳 0 步”取得到吗？")),
        (Step::Root, _) if !shown.ending.is_success() => (ON_RUNS, say!(
            "A climb jumps inward until the two gaps are equal: that is the root. Climb by hand from this case. Does yours stop there, also when one gap is a multiple of the other?",
            "一直向内跳，跳到两段间距相等就是根。请用这组数据手算一遍：你的程序会停在根上吗？一段间距正好是另一段的倍数时呢？")),
        (Step::Root, _) => (ON_RUNS, say!(
            "Jumping inward from either position ends at the same root, where the gaps are equal. Find it by hand, and print where your two climbs end. Which pieces move, and how far? And what of the one that is the root already?",
            "从这两个局面一直向内跳，会停在同一个根上（两段间距相等）。请手算出这个根，再输出程序停下的位置：动的是哪几颗棋子，各动了多远？本身就是根、一步都不用跳的那个局面，你算上了吗？")),
        (Step::Compare, _) if shown.is_costly() => (ON_ROOTS, say!(
            "There is no route here, so a search for one can go on for ever. Jump inward from each position until you cannot. What do two connected positions have in common?",
            "这组数据无解，搜索下去没有尽头。试着从两个局面分别一直向内跳，直到跳不动：能互相到达的两个局面有什么共同点？")),
        (Step::Compare, _) if shown.printed().first() == Some(&"NO") => (ON_TRAPS, say!(
            "It rightly says NO, and then goes on. What is there left to do after a NO?",
            "程序正确地输出了 NO，却没有就此结束。输出 NO 之后还需要做什么吗？")),
        (Step::Compare, _) if invents_jumps => (ON_JUMPS, say!(
            "No jumps lead from one of these to the other: they are two different roots. If you search, does each of your jumps pass exactly one piece, and never two? If you climb, do you compare all three pieces?",
            "这是两个不同的根，怎么跳都到不了。如果你在搜索：每一步都恰好跳过一颗棋子吗，有没有一次跳过两颗？如果你在比较根：三颗棋子都比了吗？")),
        (Step::Compare, _) => (ON_INVARIANTS, say!(
            "Two positions are connected only if their roots agree in all three pieces. Work out both roots by hand. Which difference between them does your test miss?",
            "两个根的三颗棋子完全相同，局面才能互相到达。请手算出这两个根：它们哪里不同？你的判断为什么没看出来？")),
        (Step::Depth, _) => (ON_RUNS, say!(
            "One of these is the other's root, so the answer is a depth: the inward jumps to the root. Count them by hand. Does your count take in every jump of a run, and start afresh for each climb?",
            "这里一个局面是另一个的根，所以答案就是深度（向内跳到根的步数）。请手数一遍：连跳的每一步都算上了吗？每次重新数之前清零了吗？")),
        (Step::Part, _) => (ON_SEARCHING, say!(
            "One of these is on the other's way to the root. The deeper one must climb by just the difference of the depths. Is it the deeper one that climbs, and can your climb stop in the middle of a run?",
            "这里一个局面就在另一个跳向根的路上，深的那个应该恰好跳“深度之差”步。往上跳的是深的那个吗？一段连跳跳到一半时，你的程序停得下来吗？")),
        (Step::Meeting, Some(Symptom::SumOfDepths)) => (ON_SEARCHING, say!(
            "Two positions often meet below the root, and need climb no further. Write down both climbs of this case, jump by jump. Where do they first come together? Would you find that place in the middle of a run?",
            "两个局面往往不用跳到根就能相遇。请把这组数据的两条路线一步一步写出来：它们最早在哪里会合？如果是在一段连跳的中间，你的程序找得到吗？")),
        (Step::Meeting, Some(Symptom::DifferenceOfDepths)) => (ON_SEARCHING, say!(
            "The difference of the depths only brings the two level. If they still differ, both must climb on. Do you look for where they meet, and does each try start from the level positions?",
            "深度之差只能让两个局面一样深；这时如果还不相同，就得一起继续往上跳。你找相遇点了吗？每次尝试都是从对齐后的局面出发的吗？")),
        (Step::Meeting, _) if shown.was_stopped() => (ON_SEARCHING, say!(
            "Usually the search for the meeting point has stopped closing in. Follow it by hand when only one or two values are left. What ends it?",
            "这通常是找相遇点的循环停不下来。请手算只剩一两个候选值的情形：范围还在缩小吗？循环靠什么结束？")),
        (Step::Meeting, _) => (ON_SEARCHING, say!(
            "Once level, both climb until they are first the same, and the jumps of both count. Work this case by hand, and print the depths and each try of your search. Where do you part ways?",
            "两个局面一样深之后，要一起往上跳到第一次相同，两边的步数都要算。请手算这组数据，再输出两个深度和每次尝试的结果：从哪一步起和手算的不一样？")),
        (Step::Unsorted, _) => (ON_TRAPS, say!(
            "The pieces of the start and of the goal may come in any order. Print both once you have read and sorted them. Are they in order?",
            "起点和目标的三颗棋子都可能是乱序的。请在读入、排序之后把它们输出来看看：都是从小到大的吗？")),
        (Step::Negative, _) => (ON_TRAPS, say!(
            "This case passes when it is moved to positive coordinates. Do you read the minus sign? Is a coordinate used as an index, halved, or taken for \"none\" when it is 0?",
            "把坐标平移成正数，这组数据就能通过。读入时处理负号了吗？有没有拿坐标当下标、除以 2，或者把 0 当成“没有”？")),
        _ => (ON_TRAPS, say!(
            "Several cases share this run. Does your program read on to the end, also after a NO? Does each answer end its line? What is left over from the case before?",
            "这份输入里有多组数据。你的程序会一直读到最后吗，输出 NO 之后呢？每个答案后面换行了吗？上一组数据留下了什么？")),
    }
}

#[rustfmt::skip]
fn on_size(Finding { step, shown, .. }: &Finding, problem: &Problem) -> (u8, String) {
    let case = shown.culprit();
    let runs = most_runs(case);
    let (deepest, farthest) = problem.extremes();
    match step {
        Step::Large if shown.is_costly() || case.magnitude() < LEAST_OVERFLOW.into() => (ON_ROOTS, say!(
            "With large coordinates, there are too many positions to search. If you search, try only the inward jumps, of an outer piece over the middle one. How many choices are there, and where does it end?",
            "坐标一大，局面就多得搜不完。如果你用的是搜索，试试只向内跳（两边的棋子跳过中间那颗）：每一步有几种选择？最后停在哪里？")),
        Step::Large => (ON_TRAPS, say!(
            "It takes few jumps, but the numbers are large. Which sum, product or type cannot hold them? Or do you only search within a range?",
            "这组数据步数很少，只是坐标很大。哪个和、积或者类型装不下？还是你只在一个范围里搜索？")),
        _ if shown.is_costly() && Step::needed_by(case) <= Step::Depth => (ON_RUNS, say!(
            "A climb can take {deepest} jumps, too many to make or to store one by one. While the same two pieces leapfrog, their gap stays the same. How many of those jumps can you make at once?",
            "跳到根最多要 {deepest} 步，一步一步跳来不及，也存不下。同两颗棋子交替往前跳时，间距不变：这样的连跳能一次算出多少步？")),
        _ if shown.is_costly() => (ON_SEARCHING, say!(
            "Its climbs to the root are fast, but here two climbs must meet. If they have met after k jumps, they have after k + 1 too. How does that spare you trying each k? If you use that, can a bound overflow?",
            "跳到根已经够快了，但这组数据还要找相遇点。跳 k 步能相遇，跳 k + 1 步也一定能：这样还需要逐个试 k 吗？如果已经这样做了，边界会溢出吗？")),
        _ if runs > MANY_RUNS => (ON_RUNS, say!(
            "Here a climb changes sides all the time, and has {runs} runs. Is there room for them all, and is each one followed?",
            "这组数据往上跳时不断换边，共有 {runs} 段连跳。每一段都存得下、都处理到了吗？")),
        _ if shown.denies_the_route() && case.distance() < Some(BEYOND_SEARCH.into()) => (ON_ROOTS, say!(
            "Here it says NO, though there is a route. Does it give up after so many jumps or positions? If you search, try only the inward jumps, of an outer piece over the middle one. How many choices are there?",
            "这组数据有解，程序却输出了 NO。是不是跳了一定步数、搜了一定数量的局面就放弃了？如果你用的是搜索，试试只向内跳（两边的棋子跳过中间那颗）：每一步有几种选择？")),
        _ => (ON_TRAPS, say!(
            "A depth can reach {deepest}, and an answer {farthest}. Which constant, type or loop of yours is too small for that?",
            "深度最大可达 {deepest}，答案最大可达 {farthest}。你的哪个常数、类型或者循环次数不够大？")),
    }
}

fn most_runs(case: &Case) -> usize {
    case.positions.iter().map(|it| it.path().runs().count()).max().unwrap_or(0)
}

fn how_far_it_is_right(Finding { step, last_right, .. }: &Finding) -> String {
    let words = |case: &Case| {
        let (magnitude, [one, other]) = (case.magnitude(), case.depths());
        let depth = one.max(other);
        match (step, case.distance()) {
            (Step::Long, Some(jumps)) if jumps != depth => say!(
                "It passes this shape at a depth of {depth} and an answer of {jumps}. ",
                "同样形状的数据，深度 {depth}、答案 {jumps} 时还是对的。"
            ),
            (Step::Long, _) => say!(
                "It passes this shape at a depth of {depth}. ",
                "同样形状的数据，深度 {depth} 时还是对的。"
            ),
            _ => say!(
                "It passes this shape within ±{magnitude}. ",
                "同样形状的数据，在 ±{magnitude} 以内时还是对的。"
            ),
        }
    };
    let in_general =
        || say!("It is right as far as it goes: the small cases pass. ", "小数据都答对了。");
    last_right.as_ref().filter(|case| most_runs(case) <= MANY_RUNS).map_or_else(in_general, words)
}
