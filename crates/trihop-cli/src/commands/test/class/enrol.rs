//! Whom the paths of the command line mean: a whole class, some students of one, or programs of their own.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::mark::{Cache, Roster, SOURCES, Student, is_same_folder};
use crate::text::{cannot_read, quoted, require};

pub struct Enrolment {
    pub roster: Roster,
    /// The class's folder, if there is one.
    pub folder: Option<PathBuf>,
    /// Whether each student was named, and so is to be judged afresh.
    pub appeals: Vec<bool>,
    /// Whether it is one student's folder, from a class that could not be found.
    pub is_partial: bool,
}

/// A sheet is always of the whole class, so `wants_all` enrols those too who were not named. The
/// folder for `reports` is no student.
pub fn enrol(
    paths: &[PathBuf],
    contest: Option<&Path>,
    problem: &str,
    reports: Option<&Path>,
    wants_all: bool,
) -> Result<Enrolment> {
    let whole = |folder: &Path| {
        let mut roster = Roster::of_folder(folder, problem).with_context(|| cannot_read(folder))?;
        roster
            .students
            .retain(|it| it.file().is_some() || !reports.is_some_and(|own| it.is_meant_by(own)));
        anyhow::Ok(roster)
    };
    let named =
        |roster: &Roster, path: &Path| roster.students.iter().position(|it| it.is_meant_by(path));
    // A folder of classes that was once marked by mistake has no student with a program.
    let is_their_class = |roster: &Roster| {
        paths.iter().all(|path| named(roster, path).is_some())
            && roster.students.iter().any(|it| it.file().is_some())
    };
    let is_all_of = |folder: &Path, path: &Path| {
        is_same_folder(folder, path) || is_same_folder(&folder.join(SOURCES), path)
    };
    let around = match (contest, paths) {
        (Some(folder), [path]) if is_all_of(folder, path) => None,
        (Some(folder), _) => Some((folder.to_owned(), whole(&Path::new(".").join(folder))?)),
        (None, _) => marked_folder_above(&paths[0])
            .and_then(|folder| Some((folder.clone(), whole(&folder).ok().filter(is_their_class)?))),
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
            is_partial: false,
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
    let is_partial = contest.is_none() && roster.students.len() == 1 && paths[0].is_dir();
    Ok(Enrolment { appeals: vec![false; roster.students.len()], roster, folder, is_partial })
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
