//! What `trihop test` is busy with. The command decides how to show it.

#[derive(Clone, Copy)]
pub enum Stage {
    Compiling,
    Stepping,
    /// This many cases have passed.
    Searching(usize),
    Shrinking,
    /// This many tests are done.
    Scoring(usize),
    Diagnosing,
    /// This many edits have been tried.
    Fixing(usize),
    Validating,
    /// This many solutions are done, of that many.
    Marking(usize, usize),
}

/// Takes a stage, and how much of it is done, from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(Stage, f64) + Sync);
