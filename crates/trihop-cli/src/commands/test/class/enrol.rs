//! Whom the paths of the command line mean: a whole class, some students of one, or programs of their own.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::mark::{Cache, Entry, Roster, SOURCES, Student};
use crate::text::{cannot_read, quoted, require};

pub struct Enrolment {
    pub roster: Roster,
    /// The class's folder, if there is one.
    pub folder: Option<PathBuf>,
    /// Whether each student was named, and so is to be judged afresh.
    pub appeals: Vec<bool>,
}

/// A sheet is always of the whole class, so `wants_all` enrols those too who were not named.
pub fn enrol(
    paths: &[PathBuf],
    contest: Option<&Path>,
    problem: &str,
    wants_all: bool,
) -> Result<Enrolment> {
    let whole =
        |folder: &Path| Roster::of_folder(folder, problem).with_context(|| cannot_read(folder));
    let is_contest = |path: &Path| path.ends_with(SOURCES) || path.join(SOURCES).is_dir();
    let named =
        |roster: &Roster, path: &Path| roster.students.iter().position(|it| it.is_meant_by(path));
    // Outside a contest, a path may be a class within a folder that was once marked by mistake.
    let has_programs_of = |roster: &Roster| {
        let has_program = |at: usize| !matches!(roster.students[at].entry, Entry::Missing(_));
        paths.iter().all(|path| named(roster, path).is_some_and(has_program))
    };
    let around = match (contest, paths) {
        (_, [path]) if is_contest(path) => None,
        (Some(folder), _) => Some((folder.to_owned(), whole(&Path::new(".").join(folder))?)),
        (None, _) => marked_folder_above(&paths[0]).and_then(|folder| {
            Some((folder.clone(), whole(&folder).ok().filter(has_programs_of)?))
        }),
    };
    if let Some((folder, mut roster)) = around {
        let strangers =
            Vec::from_iter(paths.iter().filter(|it| named(&roster, it).is_none()).cloned());
        let is_named = |student: &Student| paths.iter().any(|path| student.is_meant_by(path));
        roster.students.retain(|student| wants_all || is_named(student));
        roster.skipped.retain(|_| wants_all);
        roster.add_paths(&strangers, problem);
        return Ok(Enrolment {
            appeals: roster.students.iter().map(is_named).collect(),
            roster,
            folder: Some(folder),
        });
    }
    let (roster, folder) = match paths {
        [folder] if folder.is_dir() && !Roster::is_one_students(folder, problem) => {
            let (roster, name) = (whole(folder)?, quoted(folder));
            require!(
                !roster.students.is_empty(),
                "{name} has no source file and no student's folder",
                "{name} 里既没有源文件，也没有选手的文件夹"
            );
            (roster, Some(contest.unwrap_or(folder).to_owned()))
        }
        _ => {
            let mut roster = Roster::default();
            roster.add_paths(paths, problem);
            (roster, None)
        }
    };
    Ok(Enrolment { appeals: vec![false; roster.students.len()], roster, folder })
}

/// The nearest folder that has been marked as a class, or else that is named as a contest's is.
fn marked_folder_above(path: &Path) -> Option<PathBuf> {
    let path = path.canonicalize().ok()?;
    let above = || path.ancestors().skip(1);
    above()
        .find(|it| Cache::is_in(it))
        .or_else(|| above().find(|it| it.ends_with(SOURCES)))
        .map(Path::to_owned)
}
