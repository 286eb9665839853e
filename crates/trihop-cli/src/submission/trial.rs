//! A run together with its cases, and what its output says about them.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use trihop::IBig;

use crate::cases::Case;
use crate::judge::Run;

/// No answer has more digits, and a longer number is slow to parse.
const MOST_DIGITS: usize = 2000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Trial {
    pub cases: Vec<Case>,
    pub run: Arc<Run>,
}

impl Deref for Trial {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.run
    }
}

impl Trial {
    pub fn expected(&self) -> String {
        self.cases.iter().map(Case::answer).collect()
    }

    /// If `is_lenient`, only YES or NO is judged.
    pub fn passes(&self, is_lenient: bool) -> bool {
        self.has_passed() || (is_lenient && self.has_right_word())
    }

    /// Whether it ended well, and began with the right one of YES and NO.
    pub fn has_right_word(&self) -> bool {
        let word = if self.cases[0].is_reachable() { "YES" } else { "NO" };
        self.ending.is_success() && self.printed().first() == Some(&word)
    }

    /// The first case whose answer is wrong or missing, or else the last.
    pub fn culprit(&self) -> &Case {
        let mut printed = self.printed().into_iter();
        let missed = |case: &&Case| case.answer().lines().any(|line| printed.next() != Some(line));
        self.cases.iter().find(missed).unwrap_or(&self.cases[self.cases.len() - 1])
    }

    pub fn denies_the_route(&self) -> bool {
        self.printed() == ["NO"] && self.culprit().is_reachable()
    }

    /// The number after `YES`, if that is all the output.
    pub fn claimed_jumps(&self) -> Option<IBig> {
        let ["YES", number] = self.printed()[..] else { return None };
        (number.len() < MOST_DIGITS).then(|| number.parse().ok())?
    }
}
