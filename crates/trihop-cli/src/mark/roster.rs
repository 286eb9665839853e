//! Who is in a folder, and which file is each one's solution. Whatever may be a student's work but
//! gets no row is listed as skipped, with the reason.

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use super::cache;
use super::names::{Names, make_unique};
use crate::judge::{self, Language};
use crate::text::regex;

/// The judging program LemonLime keeps the students' folders in a folder of this name.
pub const SOURCES: &str = "source";
/// How many folders deep a misplaced file is looked for.
const SEARCH_DEPTH: usize = 3;

#[derive(Default)]
pub struct Roster {
    pub students: Vec<Student>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone)]
pub struct Student {
    pub name: String,
    /// Their own folder, or else their file.
    pub place: PathBuf,
    /// The folder that the paths in `entry` and `others` are relative to.
    pub folder: PathBuf,
    pub entry: Entry,
    /// Files that may have been meant instead of the one that is judged.
    pub others: Vec<PathBuf>,
    pub names: Names,
}

#[derive(Clone)]
pub enum Entry {
    File(PathBuf),
    /// No file has the right name. These were found instead.
    Missing(Vec<PathBuf>),
    Several(Vec<PathBuf>),
}

pub struct Skipped {
    pub name: String,
    pub reason: Reason,
}

#[derive(Clone, Copy)]
pub enum Reason {
    Hidden,
    Archive,
    NotSourceCode,
    OutsideTheSources,
    FileAmongFolders,
    FolderWithoutProgram,
}

impl Roster {
    /// A folder for each student, as a contest leaves them, or a file for each.
    pub fn of_folder(folder: &Path, problem: &str) -> io::Result<Self> {
        let mut all = listing(folder)?;
        all.retain(|path| !path.ends_with(cache::FOLDER));
        let names = Names::of(&all);
        let has_solution = |path: &Path| match path.is_dir() {
            true => !matches!(Student::in_folder(path, problem, names).entry, Entry::Missing(_)),
            false => is_source(path) && !names.last_part(path).starts_with("._"),
        };
        let (hidden, shown): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| is_hidden(it) && !has_solution(it));
        let (folders, files): (Vec<_>, Vec<_>) = shown.into_iter().partition(|path| path.is_dir());
        let mut by_folder =
            Vec::from_iter(folders.iter().map(|own| Student::in_folder(own, problem, names)));
        let has_tried = |own: &&Student| own.holds(|file| is_likely(file, problem));

        if let Some(sources) = folders.iter().find(|inner| inner.ends_with(SOURCES)) {
            let mut this = Self::of_folder(sources, problem)?;
            // The students are in `source`, and the rest of this folder is the contest's own files.
            // Of those, only programs and archives may be misplaced work, so only they are listed.
            let misplaced = by_folder
                .iter()
                .filter(has_tried)
                .map(|own| &own.place)
                .filter(|it| *it != sources);
            let work =
                misplaced.chain(files.iter().filter(|it| looks_like_source(it) || is_archive(it)));
            this.skipped.extend(
                work.map(|it| Skipped { name: names.path(it), reason: Reason::OutsideTheSources }),
            );
            return Ok(this);
        }
        let mut by_file = flat_class(folder, &files, names);
        let tried = by_folder.iter().filter(has_tried).filter(|own| !own.is_standard()).count();
        // Source files outside any student's folder are taken for the setter's tools, unless they
        // outnumber the folders with an attempt. A folder that holds any program always gets a row,
        // since a row too many harms nobody.
        let is_flat = by_file.iter().filter(|own| !own.is_standard()).count() > tried;
        by_folder.retain(|own| !is_flat || own.holds(looks_like_source));
        by_file.retain(|own| is_flat || own.is_standard());

        let reason = |path: &PathBuf| match path.is_dir() {
            _ if hidden.contains(path) => Some(Reason::Hidden),
            true => by_folder
                .iter()
                .all(|own| own.place != *path)
                .then_some(Reason::FolderWithoutProgram),
            false if is_archive(path) => Some(Reason::Archive),
            false if !looks_like_source(path) => Some(Reason::NotSourceCode),
            false => by_file
                .iter()
                .all(|own| own.name != owner(path, names))
                .then_some(Reason::FileAmongFolders),
        };
        let skip = |path| Some(Skipped { reason: reason(path)?, name: names.last_part(path) });
        let skipped = folders.iter().chain(&files).chain(&hidden).filter_map(skip).collect();
        let mut this = Self { students: by_folder, skipped };
        this.add(by_file);
        Ok(this)
    }

    /// Each path is one student's folder or file.
    pub fn add_paths(&mut self, paths: &[PathBuf], problem: &str) {
        let (names, mut seen) = (Names::of(paths), BTreeSet::new());
        let student = |path: &PathBuf| match path.is_dir() {
            true => Student::in_folder(path, problem, names),
            false => {
                let file = vec![judge::with_extension_implied(path)];
                Student {
                    place: path.clone(),
                    ..Student::new(names.path(path), Path::new(""), file, Vec::new(), names)
                }
            }
        };
        self.add(paths.iter().filter(|path| seen.insert(*path)).map(student).collect());
    }

    fn add(&mut self, students: Vec<Student>) {
        self.students.extend(students);
        make_unique(&mut self.students);
    }

    /// Whether a folder is one student's, and not a class's.
    pub fn is_one_students(folder: &Path, problem: &str) -> bool {
        let is_in = |folder: &Path| {
            !matches!(Student::in_folder(folder, problem, Names::of(&[])).entry, Entry::Missing(_))
        };
        let is_a_classmates = |path: &PathBuf| match path.is_dir() {
            true => !path.ends_with(problem) && is_in(path),
            false => {
                is_source(path)
                    && !mentions(Path::new(path.file_name().unwrap_or_default()), problem)
            }
        };
        is_in(folder) && listing(folder).is_ok_and(|all| !all.iter().any(is_a_classmates))
    }
}

impl Student {
    /// `exact` are the files with the right name and place, and `rest` are the others. LemonLime
    /// may have copied a solution to both of the right places, so identical copies count as one.
    fn new(
        name: String,
        folder: &Path,
        mut exact: Vec<PathBuf>,
        rest: Vec<PathBuf>,
        names: Names,
    ) -> Self {
        let content =
            |file: &PathBuf| Some((digest_of(&folder.join(file))?, file.extension()?.to_owned()));
        exact.dedup_by(|one, other| content(one).is_some_and(|it| Some(it) == content(other)));
        let (entry, others) = match exact.len() {
            0 => (Entry::Missing(rest), Vec::new()),
            1 => (Entry::File(exact.remove(0)), rest),
            _ => (Entry::Several(exact), Vec::new()),
        };
        Self { name, place: folder.to_owned(), folder: folder.to_owned(), entry, others, names }
    }

    /// The solution is `NAME/NAME.cpp` or `NAME.cpp`, in any language. Letter case matters, as in
    /// NOI.
    fn in_folder(folder: &Path, problem: &str, names: Names) -> Self {
        let within = |file: PathBuf| file.strip_prefix(folder).unwrap_or(&file).to_owned();
        let files = files_within(folder, SEARCH_DEPTH).into_iter().map(within);
        let (exact, mut rest): (Vec<_>, Vec<_>) = files.partition(|file| is_exact(file, problem));
        rest.sort_by_key(|file| (!mentions(file, problem), !looks_like_source(file)));
        // `.` and `..` stand for a folder that has a name of its own.
        let named =
            folder.file_name().map_or_else(|| folder.canonicalize(), |_| path::absolute(folder));
        let name = names.last_part(&named.unwrap_or_else(|_| folder.to_owned()));
        let mut student = Self::new(name, folder, exact, rest, names);
        student.others.retain(|file| is_likely(file, problem));
        if fs::read_dir(folder).is_err() {
            // The folder cannot be read. Pretend that it has the usual file, so that the attempt to
            // open that file reports the reason.
            student.entry = Entry::File(format!("{problem}.cpp").into());
        }
        student
    }

    pub fn is_standard(&self) -> bool {
        self.name == "std"
    }

    pub fn file(&self) -> Option<PathBuf> {
        if let Entry::File(file) = &self.entry { Some(self.folder.join(file)) } else { None }
    }

    /// A digest of the solution's bytes, which is equal for identical files.
    pub fn digest(&self) -> Option<String> {
        digest_of(&self.file()?)
    }

    /// Whether the path is their folder, the problem's folder within that, or the file that is
    /// judged.
    pub fn is_meant_by(&self, path: &Path) -> bool {
        let is_same = |own: PathBuf| match (own.parent(), path.parent()) {
            // Compare names and folders rather than the files, since a link to another student's
            // file still counts as the work of the folder that it is in.
            (Some(one), Some(other)) if !path.is_dir() => {
                own.file_name() == path.file_name() && is_same_folder(one, other)
            }
            _ => is_same_folder(&own, path),
        };
        let inner = self.file().and_then(|file| Some(file.parent()?.to_owned()));
        let inner = inner.filter(|_| self.place.is_dir());
        [Some(self.place.clone()), inner, self.file()].into_iter().flatten().any(is_same)
    }

    /// Whether the student has a file with the right name, or else any file that `is_wanted`
    /// accepts.
    fn holds(&self, is_wanted: impl Fn(&Path) -> bool) -> bool {
        let Entry::Missing(found) = &self.entry else { return true };
        found.iter().any(|file| is_wanted(file))
    }
}

/// Each source file is named after its student.
fn flat_class(folder: &Path, files: &[PathBuf], names: Names) -> Vec<Student> {
    let programs = files.iter().filter(|file| looks_like_source(file));
    let programs: Vec<(String, PathBuf)> =
        programs.filter_map(|file| Some((owner(file, names), file.file_name()?.into()))).collect();
    let student = |name: &String| {
        // A second download is `NAME(1)` or `NAME (1)`, and Explorer's copy is `NAME - Copy`.
        let is_copy = |other: &str| {
            other.strip_prefix(name).is_some_and(|end| {
                end.trim_start().starts_with(['(', '（']) || end.starts_with(" - ")
            })
        };
        let related = programs.iter().filter(|(owner, _)| owner == name || is_copy(owner));
        let is_exact = |file: &PathBuf| is_source(file) && owner(file, names) == *name;
        let (exact, rest): (Vec<_>, Vec<_>) =
            related.map(|(_, file)| file.clone()).partition(is_exact);
        let place = folder.join(exact.first().unwrap_or_else(|| &rest[0]));
        Student { place, ..Student::new(name.clone(), folder, exact, rest, names) }
    };
    let owners: BTreeSet<&String> = programs.iter().map(|(owner, _)| owner).collect();
    owners.into_iter().map(student).collect()
}

fn owner(file: &Path, names: Names) -> String {
    names.last_part(&without_txt(file).with_extension(""))
}

/// Only a regular file is read, since reading a pipe could wait for ever.
fn digest_of(file: &Path) -> Option<String> {
    Some(cache::digest_of("", &file.is_file().then(|| fs::read(file).ok())??))
}

pub fn is_same_folder(one: &Path, other: &Path) -> bool {
    let [one, other] = [one, other].map(|folder| Path::new(".").join(folder));
    one.is_dir() && same_file::is_same_file(one, other).unwrap_or(false)
}

fn listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}

fn files_within(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let expand = |path: PathBuf| match path.is_dir() && depth > 0 {
        true => files_within(&path, depth - 1),
        false => vec![path],
    };
    listing(folder)
        .unwrap_or_default()
        .into_iter()
        .filter(|it| !is_hidden(it))
        .flat_map(expand)
        .collect()
}

/// Whether this is a dot file or `__MACOSX`, such as archivers and editors leave behind.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
}

/// Whether the file has the right name and place. `file` is relative to a student's folder.
fn is_exact(file: &Path, problem: &str) -> bool {
    let is_lowercase = file.extension().is_some_and(|end| end == end.to_ascii_lowercase());
    let places = [Path::new(problem).join(problem), problem.into()];
    is_source(file) && is_lowercase && places.contains(&file.with_extension(""))
}

fn is_archive(file: &Path) -> bool {
    regex!(r"\.(zip|rar|7z)$").is_match(&lowercase(file))
}

fn is_source(file: &Path) -> bool {
    Language::of(file).is_some()
}

fn looks_like_source(file: &Path) -> bool {
    is_source(&without_txt(file))
}

fn is_likely(file: &Path, problem: &str) -> bool {
    looks_like_source(file) && mentions(file, problem)
}

fn mentions(file: &Path, problem: &str) -> bool {
    lowercase(file).contains(&problem.to_lowercase())
}

/// Notepad adds `.txt` to a name, and Windows hides it.
fn without_txt(file: &Path) -> PathBuf {
    if lowercase(file).ends_with(".txt") { file.with_extension("") } else { file.to_owned() }
}

fn lowercase(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}
