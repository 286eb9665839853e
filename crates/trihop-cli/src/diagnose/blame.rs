//! Which basic step a program's failures point to. That is the first that fails, unless other cases
//! show that its own failed for a later reason: every case runs the whole program.

use crate::cases::{Case, Step};
use crate::judge::{Trial, Verdict};

/// The results of one step's cases.
pub struct Group {
    pub step: Step,
    pub passed: Vec<Vec<Case>>,
    pub failures: Vec<Trial>,
}

/// There is a group for each basic step.
pub fn blamed(groups: &[Group]) -> Option<&Group> {
    let [root, compare, depth, part, meeting] = groups else { return None };
    let first = groups.iter().find(|group| !group.failures.is_empty())?;
    let says_no = |trial: &Trial| trial.verdict == Verdict::WrongAnswer && !trial.has_right_word();
    // To say NO, a program must finish both climbs. So they are not why it hangs or crashes on a YES.
    let climbs_end = compare.failures.is_empty() && !root.failures.iter().any(says_no);
    if first.step == Step::Compare || (first.step == Step::Root && !climbs_end) {
        return Some(first);
    }
    // These need no levelling, so they fail in the search for the meeting point.
    let fails_when_the_same = meeting.failures.iter().any(|trial| trial.cases[0].is_identical());
    let goes_through_the_root =
        depth.failures.is_empty() && part.failures.iter().all(Trial::sums_the_depths);
    let later = match first.step {
        _ if fails_when_the_same || goes_through_the_root => meeting,
        Step::Root | Step::Depth if depth.fails_one_way() => part,
        Step::Root if meeting.fails_when_level() => meeting,
        Step::Root => part,
        _ => first,
    };
    Some(if later.failures.is_empty() { first } else { later })
}

impl Group {
    /// Whether it matters which position is the deeper one.
    fn fails_one_way(&self) -> bool {
        let is_start_deeper = |trial: &Trial| trial.cases[0].depths().is_sorted();
        self.failures.windows(2).all(|pair| is_start_deeper(&pair[0]) == is_start_deeper(&pair[1]))
    }

    fn fails_when_level(&self) -> bool {
        self.failures.iter().map(|trial| trial.cases[0].depths()).any(|[one, other]| one == other)
    }
}
