//! From a class to its marks: who handed in what, and what each program got.

mod cache;
mod names;
mod roster;

use std::sync::Arc;

pub use cache::{Cache, Kept, digest_of};
pub use roster::{Entry, Reason, Roster, SOURCES, Skipped, Student, is_hidden, is_same_folder};

use crate::cases::Step;
use crate::examine::Examination;
use crate::submission::Score;

pub struct Class {
    pub rows: Vec<Row>,
    /// The setter's solution is checked like the others, but is not a student.
    pub standards: Vec<Row>,
    pub skipped: Vec<Skipped>,
    /// How many programs had their result from an earlier run.
    pub reused: usize,
}

pub struct Row {
    pub student: Student,
    pub mark: Mark,
    /// Who else handed in the same bytes.
    pub identical: Vec<String>,
}

#[derive(Clone)]
pub enum Mark {
    Examined(Arc<Examination>),
    /// A student has no file with the right name, or more than one.
    NoSolution,
    /// The error message, if the file could not be read or the machine failed to test it.
    NotTested(String),
}

impl Mark {
    pub fn examination(&self) -> Option<&Examination> {
        if let Self::Examined(examination) = self { Some(examination) } else { None }
    }

    pub fn is_accepted(&self) -> bool {
        self.examination().is_some_and(Examination::is_accepted)
    }

    pub fn step(&self) -> Option<Step> {
        self.examination()?.failure()?.step()
    }

    /// `None` if the score is unknown, as for a program that was not tested. A student with no
    /// solution has an empty score.
    pub fn score(&self) -> Option<&Score> {
        static NOTHING: Score = Score { results: Vec::new() };
        match self {
            Self::Examined(examination) => examination.score.as_ref(),
            Self::NoSolution => Some(&NOTHING),
            Self::NotTested(_) => None,
        }
    }
}
