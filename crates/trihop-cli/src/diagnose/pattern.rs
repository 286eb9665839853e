//! What separates the small cases that a program fails from those that it passes.

use trihop::{IBig, Position, Side};

use super::Cause;
use super::survey::Survey;
use crate::cases::Case;
use crate::judge::{Trial, Verdict};
use crate::text::say;

/// A rule is told only if random failures would all meet it less often than this.
const MOST_CHANCE: f64 = 0.002;

/// What every failure has in common.
#[derive(PartialEq)]
enum Symptom {
    Verdict(Verdict),
    SaysNo,
    SaysYes,
    /// The claimed jumps less the right ones.
    OffBy(IBig),
    TooMany,
    TooFew,
}

/// Its words, and whether a case meets it.
type Condition = (String, fn(&Case) -> bool);

/// The plainest come first, and win a tie.
#[rustfmt::skip]
fn conditions() -> Vec<Condition> {
    fn is_root(position: &Position<IBig>) -> bool { position.parent().is_none() }
    fn is_same(case: &Case) -> bool { case.positions[0] == case.positions[1] }
    fn meets_at(case: &Case, end: usize) -> bool { case.meeting_point().as_ref() == Some(&case.positions[end]) }
    fn is_reachable(case: &Case) -> bool { case.distance().is_some() }
    fn lead(case: &Case) -> Option<IBig> { is_reachable(case).then(|| &case.depths()[0] - &case.depths()[1]) }
    fn has_run(case: &Case, holds: fn(Side, IBig) -> bool) -> bool {
        case.positions.iter().flat_map(|end| end.path().runs()).any(|run| holds(run.side, run.length))
    }
    fn has_zero(position: &Position<IBig>) -> bool { position.pieces().contains(&IBig::ZERO) }
    vec![
        (say!("the start and the goal are the same", "起点和目标相同"), is_same),
        (say!("the answer is YES", "答案是 YES"), is_reachable),
        (say!("the answer is NO", "答案是 NO"), |c| !is_reachable(c)),
        (say!("the start and the goal differ", "起点和目标不同"), |c| !is_same(c)),
        (say!("the goal is an ancestor of the start", "目标是起点的祖先"), |c| meets_at(c, 1) && !is_same(c)),
        (say!("the start is an ancestor of the goal", "起点是目标的祖先"), |c| meets_at(c, 0) && !is_same(c)),
        (say!("one position is the other or its ancestor", "两个局面相同，或一个是另一个的祖先"), |c| meets_at(c, 0) || meets_at(c, 1)),
        (say!("both positions must climb to meet", "两个局面都要向上跳才能相遇"), |c| is_reachable(c) && !meets_at(c, 0) && !meets_at(c, 1)),
        (say!("the start is deeper than the goal", "起点比目标深"), |c| lead(c) > Some(IBig::ZERO)),
        (say!("the goal is deeper than the start", "目标比起点深"), |c| lead(c).is_some_and(|lead| lead < IBig::ZERO)),
        (say!("the two depths are equal", "两个深度相等"), |c| lead(c) == Some(IBig::ZERO)),
        (say!("the two depths differ", "两个深度不同"), |c| lead(c).is_some_and(|lead| lead != IBig::ZERO)),
        (say!("the meeting point is the root", "相遇点是根"), |c| c.meeting_point().is_some_and(|point| is_root(&point))),
        (say!("the meeting point is below the root", "相遇点不是根"), |c| c.meeting_point().is_some_and(|point| !is_root(&point))),
        (say!("the answer is 1", "最少步数是 1"), |c| c.distance() == Some(IBig::ONE)),
        (say!("the start is a root", "起点是根"), |c| is_root(&c.positions[0])),
        (say!("the goal is a root", "目标是根"), |c| is_root(&c.positions[1])),
        (say!("a position is a root", "有一个局面是根"), |c| c.positions.iter().any(is_root)),
        (say!("neither position is a root", "两个局面都不是根"), |c| !c.positions.iter().any(is_root)),
        (say!("a position is not a root", "有一个局面不是根"), |c| !c.positions.iter().all(is_root)),
        (say!("a climb moves the left pair", "向上跳时左边两颗棋子要动"), |c| has_run(c, |side, _| side == Side::Left)),
        (say!("a climb moves the right pair", "向上跳时右边两颗棋子要动"), |c| has_run(c, |side, _| side == Side::Right)),
        (say!("a climb has a run of several jumps", "向上跳时有不止一步的连跳"), |c| has_run(c, |_, length| length > IBig::ONE)),
        (say!("a climb has several runs", "向上跳时有不止一段连跳"), |c| c.positions.iter().any(|end| end.path().runs().count() > 1)),
        (say!("the gaps have a common factor", "两段间距不互质"), |c| c.positions.iter().any(|end| end.gcd() > IBig::ONE)),
        (say!("a piece is at 0", "有棋子在 0 上"), |c| c.positions.iter().any(has_zero)),
        (say!("a piece of the root is at 0", "根有棋子在 0 上"), |c| c.positions.iter().any(|end| has_zero(&end.root()))),
        (say!("a coordinate is negative", "有负数坐标"), |c| *c.extent()[0] < IBig::ZERO),
    ]
}

pub fn of(survey: &Survey) -> Cause {
    let (total, failed) = (survey.0.len(), survey.failures().count());
    let how = symptom(survey).map(described).unwrap_or_default();
    let words = match narrowest_rule(survey) {
        Some((rule, count)) => {
            let when: Vec<String> = rule.into_iter().map(|(words, _)| words).collect();
            let (when, others) = (when.join(&say!(" and ", "，且")), total - count);
            if failed == count {
                say!(
                    "It fails when {when}.\nOf {total} small cases it fails on all {count} such{how}, and passes the other {others}.",
                    "{when}时出错。\n{total} 组小数据中，这样的 {count} 组全部出错{how}；其余 {others} 组都能通过。"
                )
            } else {
                say!(
                    "It fails only when {when}.\nOf {total} small cases it fails on {failed} of the {count} such{how}, and passes the other {others}.",
                    "只在{when}时出错。\n{total} 组小数据中，这样的 {count} 组有 {failed} 组出错{how}；其余 {others} 组都能通过。"
                )
            }
        }
        None if failed == 0 => say!(
            "No cause and no pattern was found.\nIt passes all {total} small cases tried. If the case above is large, look for an overflow or a cap.",
            "没有找到原因，也没有找到规律。\n试过的 {total} 组小数据都能通过。如果上面的数据很大，请检查溢出或上限。"
        ),
        None if failed == total => say!(
            "It fails all {total} small cases tried.\nEach goes wrong{how}. Trace the case above by hand.",
            "试过的 {total} 组小数据全部出错。\n每一组都没有通过{how}。请手动模拟上面的数据。"
        ),
        None => say!(
            "No cause and no pattern was found.\nIt fails {failed} of {total} small cases{how}, and no simple rule picks them out. Trace the case above by hand.",
            "没有找到原因，也没有找到规律。\n{total} 组小数据中有 {failed} 组出错{how}，但看不出它们的共同点。请手动模拟上面的数据。"
        ),
    };
    Cause { is_pattern: true, ..Cause::new(words) }
}

/// The one or two conditions that hold of all failures and of the fewest other cases, and how many
/// cases meet them.
fn narrowest_rule(survey: &Survey) -> Option<(Vec<Condition>, usize)> {
    let mut common = conditions();
    common.retain(|(_, holds)| survey.failures().all(|trial| holds(&trial.cases[0])));
    let singles = common.iter().map(|condition| vec![condition.clone()]);
    let pairs = (0..common.len()).flat_map(|i| (0..i).map(move |j| (j, i)));
    let pairs = pairs.map(|(first, second)| vec![common[first].clone(), common[second].clone()]);

    let failed = survey.failures().count();
    let counted = singles.chain(pairs).filter_map(|rule| {
        let meets = |trial: &&Trial| rule.iter().all(|(_, holds)| holds(&trial.cases[0]));
        let count = survey.0.iter().filter(meets).count();
        let chance = (count as f64 / survey.0.len() as f64).powi(failed as i32);
        // A second condition must earn its place, by making the rule exact or much narrower.
        let cost = if rule.len() == 1 || count == failed { count } else { 2 * count };
        (chance < MOST_CHANCE).then_some((cost, (rule, count)))
    });
    counted.min_by_key(|(cost, _)| *cost).map(|(_, rule)| rule)
}

fn symptom(survey: &Survey) -> Option<Symptom> {
    let exact = |trial: &Trial| match (trial.claimed_jumps(), trial.cases[0].distance()) {
        _ if trial.verdict != Verdict::WrongAnswer => Some(Symptom::Verdict(trial.verdict)),
        (Some(claimed), Some(right)) => Some(Symptom::OffBy(claimed - right)),
        (Some(_), None) => Some(Symptom::SaysYes),
        (None, _) => (trial.printed() == ["NO"]).then_some(Symptom::SaysNo),
    };
    let rough = |trial: &Trial| match exact(trial)? {
        Symptom::OffBy(excess) if excess > IBig::ZERO => Some(Symptom::TooMany),
        Symptom::OffBy(excess) if excess < IBig::ZERO => Some(Symptom::TooFew),
        _ => None,
    };
    let shared = |of: &dyn Fn(&Trial) -> Option<Symptom>| {
        let first = of(survey.failures().next()?);
        survey.failures().all(|trial| of(trial) == first).then_some(first)?
    };
    shared(&exact).filter(|symptom| *symptom != Symptom::OffBy(IBig::ZERO)).or(shared(&rough))
}

fn described(symptom: Symptom) -> String {
    match symptom {
        Symptom::SaysNo => say!(", always by printing NO", "，都是输出了 NO"),
        Symptom::SaysYes => say!(", always by printing YES", "，都是输出了 YES"),
        Symptom::OffBy(excess) if excess > IBig::ZERO => {
            say!(", always by {excess} too many", "，都是多了 {excess} 步")
        }
        Symptom::OffBy(excess) => {
            let lack = -excess;
            say!(", always by {lack} too few", "，都是少了 {lack} 步")
        }
        Symptom::TooMany => say!(", always with too many jumps", "，都是步数偏多"),
        Symptom::TooFew => say!(", always with too few jumps", "，都是步数偏少"),
        Symptom::Verdict(Verdict::RuntimeError) => say!(", always by crashing", "，都是运行错误"),
        Symptom::Verdict(_) => say!(", always by running on and on", "，都是迟迟不结束"),
    }
}
