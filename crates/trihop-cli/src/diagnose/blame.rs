//! Which basic step a program's failures point to. Every case runs the whole program, so the first
//! step to fail may do so for a later step's reason. Cases that leave out one thing tell which.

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

/// The step, and the group whose failures show it. There is a group for each basic step.
pub fn blamed(groups: &[Group]) -> Option<(Step, &Group)> {
    let [root, compare, depth, part, meeting] = groups else { return None };
    let first = groups.iter().find(|group| !group.failures.is_empty())?;
    // Even a wrong climb would now and then end in the right place.
    let connects_none = [root, part, meeting].iter().all(|group| {
        group.passed.iter().all(|it| it.cases[0].is_identical())
            && group.failures.iter().all(|it| it.denies_the_route() && !it.cases[0].is_identical())
    });
    if connects_none && compare.failures.is_empty() {
        return Some((Step::Compare, first));
    }
    // To say NO, a program must finish both climbs. So they are not why it hangs or crashes on a YES.
    let climbs_end = compare.failures.is_empty() && !root.fails(says_no);
    // None of these three needs the deeper position to climb first.
    let fails_one_root = meeting.fails(|trial| trial.cases[0].total_depth().is_zero());
    let fails_one_position = meeting.fails(|trial| trial.cases[0].is_identical());
    let fails_when_level =
        meeting.fails(|trial| matches!(trial.cases[0].depths(), [one, other] if one == other));
    // A climb that cannot stop mid-run overshoots when levelling the depths, and meets too soon.
    let overshoots = part.failures.iter().all(stops_within_a_run)
        && part.fails(is_over)
        && meeting.fails(is_under);

    let blamed = match first.step {
        Step::Root | Step::Compare if !climbs_end => first,
        Step::Meeting => first,
        _ if fails_one_root => meeting,
        Step::Part if fails_one_position || (fails_when_level && !overshoots) => meeting,
        Step::Part => part,
        // The same position twice gives 0, unless the two counts of its depth differ.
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

    /// Whether it matters which position is the deeper one.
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
