//! The way in which a program fails, if comparing its passes and failures points to no step.

use serde::{Deserialize, Serialize};

use super::blame::Group;
use crate::judge::Verdict;
use crate::submission::Trial;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Manner {
    PrintsNothing,
    /// It prints the same output for every case, which may happen to be right for some.
    PrintsTheSame,
    Crashes,
    Floods,
    NeverEnds,
    /// No case passes, but they fail in different ways.
    FailsVariously,
    /// It sits idle, so its algorithm is not to blame, even if some cases pass.
    Waits,
    /// The limit leaves no room for the steps' cases.
    Unknown,
}

impl Manner {
    /// The manner that all the runs share. It is `None` if nothing fails, or if some cases pass for
    /// a better reason than that the program always prints the same.
    pub fn shared_by(groups: &[Group]) -> Option<Self> {
        let first = groups.iter().flat_map(|group| &group.failures).next()?;
        let all = |holds: &dyn Fn(&Trial) -> bool| {
            groups.iter().all(|group| group.passed.iter().chain(&group.failures).all(holds))
        };
        let manners = [
            (Self::PrintsNothing, all(&|it| it.ending.is_success() && it.printed().is_empty())),
            (
                Self::PrintsTheSame,
                all(&|it| it.ending.is_success() && it.printed() == first.printed()),
            ),
            (Self::Crashes, all(&|it| it.verdict == Verdict::RuntimeError)),
            (Self::Floods, all(&|it| it.verdict == Verdict::OutputLimit)),
            (Self::NeverEnds, all(&|it| it.is_costly())),
            (Self::FailsVariously, groups.iter().all(|group| group.passed.is_empty())),
        ];
        manners.into_iter().find_map(|(manner, holds)| holds.then_some(manner))
    }
}
