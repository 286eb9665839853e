//! Which basic step a program's failures point to. Every case runs the whole program, so the first
//! step to fail may do so because of a mistake in a later one. Cases that do not need one part of
//! the method, such as levelling the depths, tell those mistakes apart.

use crate::cases::Step;
use crate::judge::Verdict;
use crate::submission::Trial;

/// The results of one step's cases.
pub struct Group {
    pub step: Step,
    pub passed: Vec<Trial>,
    pub failures: Vec<Trial>,
    /// Whether its time ran out before its cases did.
    pub is_cut_short: bool,
}

/// The step to blame, and the group whose failures show it, or `None` if nothing failed. `groups`
/// must have one group for each basic step, in order.
pub fn blamed(groups: &[Group]) -> Option<(Step, &Group)> {
    let [root, compare, depth, part, meeting] = groups else { return None };
    let first = groups.iter().find(|group| !group.failures.is_empty())?;
    // If the program says NO to every connected pair of different positions, its comparison of the
    // roots is at fault: even a wrong climb would now and then end in the right place.
    let connects_none = [root, part, meeting].iter().all(|group| {
        group.passed.iter().all(|it| it.cases[0].is_identical())
            && group.failures.iter().all(|it| it.denies_the_route() && !it.cases[0].is_identical())
    });
    if connects_none && compare.failures.is_empty() {
        return Some((Step::Compare, first));
    }
    // To say NO, a program must finish both climbs. So if it passes every NO case and gives no
    // wrong word in `Root`, the climbs are not why it hangs or crashes on a YES.
    let climbs_end = compare.failures.is_empty() && !root.fails(says_no);
    // These three look for a failure where the positions are equally deep already, so that
    // levelling the depths cannot be the cause.
    let fails_one_root = meeting.fails(|trial| trial.cases[0].total_depth().is_zero());
    let fails_one_position = meeting.fails(|trial| trial.cases[0].is_identical());
    let fails_when_level =
        meeting.fails(|trial| matches!(trial.cases[0].depths(), [one, other] if one == other));
    // A climb that cannot stop in the middle of a run goes too far when it levels the depths. That
    // makes answers too large in `Part`, and too small in `Meeting`, where the two meet too soon.
    let overshoots = part.failures.iter().all(stops_within_a_run)
        && part.fails(is_over)
        && meeting.fails(is_under);

    let blamed = match first.step {
        Step::Root | Step::Compare if !climbs_end => first,
        Step::Meeting => first,
        _ if fails_one_root => meeting,
        Step::Part if fails_one_position || (fails_when_level && !overshoots) => meeting,
        Step::Part => part,
        // For identical positions the answer comes out as 0 unless the program counts their depths
        // differently, so a failure there points to the depth.
        Step::Depth if fails_one_position => depth,
        _ if !fails_when_level || depth.fails_one_way() => part,
        Step::Root => meeting,
        _ => depth,
    };
    let blamed = if blamed.failures.is_empty() { first } else { blamed };
    Some((blamed.step, blamed))
}

impl Group {
    fn fails(&self, holds: impl Fn(&Trial) -> bool) -> bool {
        self.failures.iter().any(holds)
    }

    /// Whether the failures are all on one side: only where the start is deeper, or only where it
    /// is not.
    fn fails_one_way(&self) -> bool {
        let is_goal_deeper = |trial: &Trial| trial.cases[0].depths().is_sorted();
        self.fails(is_goal_deeper) != self.fails(|trial| !is_goal_deeper(trial))
    }
}

fn says_no(trial: &Trial) -> bool {
    trial.verdict == Verdict::WrongAnswer && !trial.has_right_word()
}

fn is_over(trial: &Trial) -> bool {
    trial.claimed_jumps() > trial.cases[0].distance()
}

fn is_under(trial: &Trial) -> bool {
    trial.claimed_jumps().is_some_and(|jumps| Some(jumps) < trial.cases[0].distance())
}

/// Whether the upper position lies within a run of the lower one's climb, and not at its end.
fn stops_within_a_run(trial: &Trial) -> bool {
    let mut ends = trial.cases[0].positions.clone();
    ends.sort_by_key(|end| end.depth());
    let [upper, lower] =
        ends.map(|end| end.path().runs().map(|run| run.length).collect::<Vec<_>>());
    !lower.starts_with(&upper)
}
