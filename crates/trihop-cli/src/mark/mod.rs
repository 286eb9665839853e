//! From a class to its marks: who handed in what, and what the package's tests give it.

mod roster;
mod score;

use std::path::PathBuf;

pub use roster::{Entry, SOURCES, Student, class_in, student_in, twins};
pub use score::{Outcome, Score};

use crate::cases::Step;
use crate::judge::Verdict;

pub struct Class {
    pub rows: Vec<Row>,
    /// The setter's solution is checked like the others, but is not a student.
    pub standards: Vec<Row>,
    pub skipped: Vec<PathBuf>,
}

pub struct Row {
    pub student: Student,
    pub mark: Mark,
    /// Who else handed in the same bytes.
    pub twins: Vec<String>,
}

/// What a table shows of one solution.
pub struct Mark {
    pub standing: Standing,
    /// `None` if it could not be told.
    pub score: Option<Score>,
    /// The step that the report blames.
    pub step: Option<Step>,
    /// One line.
    pub cause: String,
    /// Whether it ran, and could write outside its scratch folder.
    pub is_unconfined: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Judged(Verdict),
    CompileError,
    /// A student has no file with the right name, or more than one.
    NoSolution,
    /// Its file cannot be read, or the machine failed.
    NotTested,
}

impl Mark {
    /// Until it is given a score, it has no points.
    pub fn new(standing: Standing, cause: String) -> Self {
        let score = (standing != Standing::NotTested).then(Score::default);
        Self { standing, score, step: None, cause, is_unconfined: false }
    }
}

impl Standing {
    pub fn is_accepted(self) -> bool {
        self == Self::Judged(Verdict::Accepted)
    }
}
