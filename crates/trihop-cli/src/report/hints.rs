//! What a coach would ask about a step that fails. A hint gives no code. It states as a fact only what
//! was run, or what is true of the puzzle. The program may climb or may search, so the rest is a
//! question, or begins with "if".

use super::page::{LABEL, sentences};
use super::steps::whenever;
use crate::cases::{Case, Step};
use crate::diagnose::{Blame, Failure, Finding, Hint};
use crate::problem::Problem;
use crate::text::say;

/// The steps of `trihop play`.
const ON_JUMPS: u8 = 2;
const ON_ROOTS: u8 = 3;
const ON_INVARIANTS: u8 = 4;
const ON_RUNS: u8 = 6;
const ON_SEARCHING: u8 = 7;
pub const WITHOUT_SEARCHING: u8 = 8;
const ON_TRAPS: u8 = 9;

/// `shown` is the case at the top of the report, which may be the user's own.
pub fn hint(finding: &Finding, shown: &[Case], problem: &Problem) -> String {
    let numbers = numbers(finding.shown.culprit(), " / ").replace(' ', "\u{a0}");
    sentences([
        finding.circumstance.map(whenever).unwrap_or_default(),
        if finding.shown.cases == shown {
            String::new()
        } else {
            say!("Take the case {numbers}.", "请看 {numbers} 这组数据。")
        },
        how_far_it_is_right(finding),
        advice(finding.hint(), problem).1,
    ])
}

/// The step of the lesson that teaches what the program lacks.
pub fn lesson(failure: &Failure, problem: &Problem) -> Option<u8> {
    match &failure.blame {
        Blame::Nothing(_) => None,
        Blame::Format(_) => Some(ON_TRAPS),
        Blame::Method(steps) => steps.failed.first().map(|it| advice(it.hint(), problem).0),
    }
}

pub fn lesson_command(step: u8) -> String {
    say!("trihop play --step {step}", "trihop play --step {step} --lang zh")
}

pub fn to_learn(step: u8) -> String {
    let command = lesson_command(step);
    say!("  To learn it: {LABEL}{command}{LABEL:#}\n", "  学习这一步：{LABEL}{command}{LABEL:#}\n")
}

pub fn to_see_it_worked_out(case: &Case) -> String {
    let numbers = numbers(case, " ");
    say!(
        "  To see this case worked out: {LABEL}trihop explain {numbers}{LABEL:#}\n",
        "  看这组数据的推导：{LABEL}trihop explain {numbers} --lang zh{LABEL:#}\n"
    )
}

/// With `between` after the start.
pub fn numbers(case: &Case, between: &str) -> String {
    case.to_string().trim_end().replace('\n', between)
}

#[rustfmt::skip]
fn advice(hint: Hint, problem: &Problem) -> (u8, String) {
    let (deepest, farthest) = problem.extremes();
    match hint {
        Hint::StopAtTheRoot => (ON_RUNS, say!(
            "Inward jumps end at the root, where the two gaps are equal. If you climb, do you stop there even when one gap is a multiple of the other? If you search, print your jumps: are they all legal?",
            "一直向内跳，会停在两段间距相等的局面，这就是根。如果你在往上跳：一段间距正好是另一段的倍数时，也能停在根上吗？如果你在搜索：输出每一步，看看是否都合法。")),
        Hint::FindTheRoot => (ON_RUNS, say!(
            "Inward jumps lead from one of these positions to the other, which is the root: its gaps are equal. Make those jumps by hand. Then print the positions that your program reaches. Are they the same?",
            "从其中一个局面一直向内跳，就会跳到另一个；它的两段间距相等，是根。请先手算这几步，再输出程序跳到的局面，看看是否一样。")),
        Hint::EndlessSearch => (ON_ROOTS, say!(
            "There is no route here, so a search for one can go on for ever. From each position, jump an outer piece over the middle one until you cannot. When two positions are connected, what do you notice?",
            "这组数据无解，如果一直搜索，是搜不完的。试着从两个局面分别一直向内跳（两边的棋子跳过中间那颗），直到跳不动。再多试几组：能互相到达的两个局面有什么共同点？")),
        Hint::GoesOnAfterNo => (ON_TRAPS, say!(
            "It rightly prints NO, but then goes on. Is there anything left to do after a NO?",
            "程序正确地输出了 NO，却没有就此结束。输出 NO 之后还需要做什么吗？")),
        Hint::InventedJumps => (ON_JUMPS, say!(
            "These are two different roots, so no jumps lead from one to the other. If you search, does each of your jumps pass exactly one piece, and never two? If you compare roots, do you compare all three pieces?",
            "这是两个不同的根，怎么跳都到不了。如果你在搜索：每一步都恰好跳过一颗棋子吗，有没有一次跳过两颗？如果你在比较根：三颗棋子都比了吗？")),
        Hint::WhatIsCompared => (ON_INVARIANTS, say!(
            "It prints YES only when the start is the goal. Two positions are connected whenever inward jumps take both to the same root. Print the two positions that you compare. Are they the roots?",
            "只有起点就是目标时，程序才输出 YES。其实只要两个局面向内跳到同一个根，就能互相到达。请输出你拿来比较的两个局面：它们是根吗？")),
        Hint::CompareAllPieces => (ON_INVARIANTS, say!(
            "Two positions are connected only if their roots agree in all three pieces. Find both roots by hand. How do they differ, and why does your program not notice?",
            "两个根的三颗棋子完全相同，局面才能互相到达。请手算出这两个根：它们哪里不同？你的程序为什么没发现？")),
        Hint::CountTheDepth => (ON_RUNS, say!(
            "One position here is the other's root, so the answer is a depth: the number of inward jumps to the root. Count them by hand. Does your count start from 0 each time, and include every jump?",
            "这里一个局面是另一个的根，所以答案就是深度，即向内跳到根的步数。请自己数一遍。你的程序每次都从 0 开始数吗？每一步都算上了吗？")),
        Hint::StopWithinARun => (ON_SEARCHING, say!(
            "One position here is on the other's way to the root, so the answer is the difference of the depths. If you climb, is it the deeper one that climbs? Can it stop after exactly that many jumps?",
            "这里一个局面就在另一个跳向根的路上，所以答案是深度之差。如果你在往上跳：跳的是更深的那个吗？能恰好跳这么多步就停下吗？")),
        Hint::NoFurtherJumps => (ON_SEARCHING, say!(
            "Once these two are equally deep, they are already the same position. If you then look for the number of further jumps to the meeting point, can that number be 0?",
            "这两个局面跳到一样深时，就已经重合了。如果你接着找“还要一起跳几步才相遇”，这个步数取得到 0 吗？")),
        Hint::MeetBelowTheRoot => (ON_SEARCHING, say!(
            "Two positions often meet before they reach the root, and need go no further. Write down the inward jumps from each of these, one by one. Where do they first come together?",
            "两个局面往往不用跳到根就能相遇。请把这两个局面向内跳的路线一步一步写出来：它们最早在哪里会合？")),
        Hint::ClimbOnTogether => (ON_SEARCHING, say!(
            "The difference of the depths only makes the two equally deep. If they still differ, both must climb on until they meet. If you search, does each try start afresh, and can it miss the meeting point?",
            "跳完深度之差，两个局面只是一样深；如果还不相同，就得一起往上跳到相遇。如果你在二分：每次尝试都重新出发了吗？会不会把正确的步数排除掉了？")),
        Hint::SearchMustEnd => (ON_SEARCHING, say!(
            "If you narrow down a range to find the meeting point, follow that by hand when only one or two values are left. Does the range still get smaller? What ends the loop?",
            "如果你是不断缩小范围来找相遇点的，请手算只剩一两个候选值的情形：范围还在缩小吗？循环靠什么结束？")),
        Hint::NoJumpsAtAll => (ON_TRAPS, say!(
            "Here the start is the goal already, so the answer is YES and 0. Which branch does your program take for such a case, and what does it print there?",
            "这里起点就是目标，所以答案是 YES 和 0。遇到这种数据，你的程序走的是哪个分支？在那里输出了什么？")),
        Hint::CountBothClimbs => (ON_SEARCHING, say!(
            "Once the two are equally deep, both climb until they first meet, and the jumps of both count. Work this case by hand, and print your program's values. Where do the two first differ?",
            "两个局面一样深之后，要一起往上跳到第一次相遇，两边的步数都要算。请手算这组数据，再输出程序的中间结果：从哪一个开始和手算的不一样？")),
        Hint::SortThePieces => (ON_TRAPS, say!(
            "The pieces of the start and of the goal may come in any order. Print both positions just before you use them. Are they in order?",
            "起点和目标的三颗棋子都可能是乱序的。请在使用之前先输出这两个局面看看：都是从小到大的吗？")),
        Hint::MinusSigns => (ON_TRAPS, say!(
            "This case passes when it is moved to positive coordinates. Do you read the minus sign? Do you use a coordinate as an index, halve it, or treat 0 as a special value?",
            "把坐标平移成正数，这组数据就能通过。读入时处理负号了吗？有没有拿坐标当下标、除以 2，或者把 0 当成特殊值？")),
        Hint::SeveralCases => (ON_TRAPS, say!(
            "This input has several cases. Does your program read on to the end, even after a NO? Does each answer end with a newline? Is anything left over from the case before?",
            "这份输入里有多组数据。你的程序会一直读到最后吗，输出 NO 之后呢？每个答案后面换行了吗？上一组数据用过的变量清空了吗？")),
        Hint::TooManyPositions => (ON_ROOTS, say!(
            "With large coordinates, there are too many positions to search. If you search, try only inward jumps (an outer piece over the middle one). How many choices are there, and where do they end?",
            "坐标一大，局面就多得搜不完。如果你在搜索，试试只向内跳（两边的棋子跳过中间那颗）：每一步有几种选择？最后停在哪里？")),
        Hint::RangeOfItsOwn => (ON_ROOTS, say!(
            "Does your program work only within some range, such as an array's? If you search, try only inward jumps (an outer piece over the middle one). Then you need no such range.",
            "你的程序是不是只能处理某个范围（比如数组大小）以内的坐标？如果你在搜索，试试只向内跳（两边的棋子跳过中间那颗），这样就不用限制范围。")),
        Hint::NarrowType => (ON_TRAPS, say!(
            "This case takes few jumps, but its numbers are large. Is there a sum, a product or a type that cannot hold them? Or do you only search within a range?",
            "这组数据步数很少，只是坐标很大。有没有哪次加法、乘法溢出，或者类型太小？还是你只在一个范围里搜索？")),
        Hint::ManyJumpsAtOnce => (ON_RUNS, say!(
            "The root can be {deepest} jumps away, too many to make or to store one by one. While the same two pieces leapfrog, their gap stays the same. How many of those jumps can you make at once?",
            "跳到根最多要 {deepest} 步，一步一步跳来不及，也存不下。两颗棋子轮流跳过对方时，它们的间距不变：这样的连跳，能一次跳完吗？")),
        Hint::LevelAtOnce => (ON_RUNS, say!(
            "It is fast enough on long climbs to the root, but here the deeper position must stop on the way. Do you make those jumps many at a time too?",
            "跳到根已经够快了，但这组数据里，深的那个局面要在半路停下。这些步你也是一次跳很多步吗？")),
        Hint::HalveTheSearch => (ON_SEARCHING, say!(
            "It is fast enough on long climbs to the root, but here the two must meet. If they have met after k jumps, they are together after k + 1 too. So must you try every k? In a binary search, can the bounds overflow?",
            "跳到根已经够快了，但这组数据还要找相遇点。跳 k 步已经相遇，跳 k + 1 步也一定在一起：那还需要逐个试 k 吗？如果你已经在二分，边界会溢出吗？")),
        Hint::RoomForRuns(runs) => (ON_RUNS, say!(
            "Here the way to the root keeps switching between left and right, and has {runs} runs of jumps. Is there room for them all, and do you follow each one?",
            "这组数据往上跳时不断换边，共有 {runs} 段连跳。每一段都存得下、都处理到了吗？")),
        Hint::GivesUp => (ON_ROOTS, say!(
            "Here it prints NO, though there is a route. Does it give up after some number of jumps or positions? If you search, try only inward jumps (an outer piece over the middle one).",
            "这组数据有解，程序却输出了 NO。是不是跳了一定步数、搜了一定数量的局面就放弃了？如果你在搜索，试试只向内跳（两边的棋子跳过中间那颗）。")),
        Hint::SmallInfinity => (ON_TRAPS, say!(
            "A depth can reach {deepest}, and an answer {farthest}. Is one of your constants, types or loops too small for that?",
            "深度最大可达 {deepest}，答案最大可达 {farthest}。你的常数、类型或者循环次数，有没有不够大的？")),
    }
}

fn how_far_it_is_right(finding: &Finding) -> String {
    let Some(case) = finding.telling_last_right() else { return String::new() };
    let (magnitude, [one, other]) = (case.magnitude(), case.depths());
    let depth = one.max(other);
    match (finding.step, case.distance()) {
        (Step::Long, Some(jumps)) if jumps != depth => say!(
            "It passes a case like this with a depth of {depth} and an answer of {jumps}.",
            "类似的数据，深度为 {depth}、答案为 {jumps} 时还是对的。"
        ),
        (Step::Long, _) => say!(
            "It passes a case like this with a depth of {depth}.",
            "类似的数据，深度为 {depth} 时还是对的。"
        ),
        _ => say!(
            "It passes a case like this within ±{magnitude}.",
            "类似的数据，在 ±{magnitude} 以内时还是对的。"
        ),
    }
}
