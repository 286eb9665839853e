//! Who is in a folder, and which file is each one's solution. Nobody is left out.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};

use crate::judge::Language;
use crate::text::{encoding_of, regex};

/// LemonLime keeps the students' folders in this one.
pub const SOURCES: &str = "source";
/// How many folders deep a misplaced file is looked for.
const SEARCH_DEPTH: usize = 3;

pub struct Student {
    pub name: String,
    /// The paths of the files start here.
    pub folder: PathBuf,
    pub entry: Entry,
    /// Files that may have been meant instead of the one that is judged.
    pub others: Vec<PathBuf>,
}

impl Student {
    /// Only the `exact` files have the right name and place.
    pub fn of(name: String, folder: &Path, mut exact: Vec<PathBuf>, rest: Vec<PathBuf>) -> Self {
        let (entry, others) = match exact.len() {
            0 => (Entry::Missing(rest), Vec::new()),
            1 => (Entry::File(exact.remove(0)), rest),
            _ => (Entry::Several(exact), Vec::new()),
        };
        Self { name, folder: folder.to_owned(), entry, others }
    }

    pub fn is_standard(&self) -> bool {
        self.name == "std"
    }

    /// Whether it has a solution, or else a file of this kind.
    fn holds(&self, is_wanted: impl Fn(&Path) -> bool) -> bool {
        let Entry::Missing(found) = &self.entry else { return true };
        found.iter().any(|file| is_wanted(file))
    }
}

pub enum Entry {
    File(PathBuf),
    /// No file has the right name. These were found instead.
    Missing(Vec<PathBuf>),
    Several(Vec<PathBuf>),
}

/// A folder for each student, as a contest leaves them, or a file for each. Also returns what
/// was skipped.
pub fn class_in(folder: &Path, problem: &str) -> io::Result<(Vec<Student>, Vec<PathBuf>)> {
    let (folders, files): (Vec<_>, Vec<_>) = listing(folder)?.into_iter().partition(|p| p.is_dir());
    let mut by_folder: Vec<Student> = folders.iter().map(|own| student_in(own, problem)).collect();
    let has_tried = |own: &&Student| own.holds(|file| is_likely(file, problem));
    if let Some(sources) = folders.iter().find(|inner| inner.ends_with(SOURCES)) {
        let (class, mut skipped) = class_in(sources, problem)?;
        let misplaced = by_folder.iter().filter(has_tried).filter(|own| own.folder != *sources);
        skipped.extend(misplaced.map(|own| own.folder.clone()));
        // Beside a contest's own files, only a program or an archive can be a student's.
        let is_work = |file: &&PathBuf| {
            looks_like_source(file) || regex!(r"\.(zip|rar|7z)$").is_match(&lowercase(file))
        };
        skipped.extend(files.iter().filter(is_work).cloned());
        return Ok((class, skipped));
    }
    let mut by_file = flat_class(folder, &files);
    let tried = by_folder.iter().filter(has_tried).filter(|own| !own.is_standard()).count();
    // Loose programs are the setter's tools unless they are the majority. A folder that holds any
    // program always gets a row, since a row too many harms nobody.
    let is_flat = by_file.iter().filter(|own| !own.is_standard()).count() > tried;
    by_folder.retain(|own| !is_flat || own.holds(looks_like_source));
    by_file.retain(|own| is_flat || own.is_standard());

    let skipped_folders =
        folders.iter().filter(|path| by_folder.iter().all(|own| own.folder != **path));
    let has_row =
        |file: &Path| looks_like_source(file) && by_file.iter().any(|own| own.name == owner(file));
    let skipped = skipped_folders.chain(files.iter().filter(|file| !has_row(file)));
    let skipped = skipped.map(|path| name_of(path).into()).collect();
    Ok((by_folder.into_iter().chain(by_file).collect(), skipped))
}

/// For each student, the others whose file has the same bytes.
pub fn twins(students: &[Student]) -> Vec<Vec<String>> {
    let hasher = RandomState::new();
    let digest = |student: &Student| {
        let Entry::File(file) = &student.entry else { return None };
        // Reading a pipe would wait for ever.
        let path = Some(student.folder.join(file)).filter(|path| path.is_file())?;
        Some(hasher.hash_one(fs::read(path).ok()?))
    };
    let digests: Vec<Option<u64>> = students.iter().map(digest).collect();
    let twins_of = |own: usize| {
        let is_twin = |&other: &usize| other != own && digests[other] == digests[own];
        let twins = (0..students.len()).filter(|_| digests[own].is_some()).filter(is_twin);
        twins.map(|twin| students[twin].name.clone()).collect()
    };
    (0..students.len()).map(twins_of).collect()
}

/// The solution is `NAME/NAME.cpp` or `NAME.cpp`, in any language. Letter case matters, as in NOI.
pub fn student_in(folder: &Path, problem: &str) -> Student {
    let within = |file: PathBuf| file.strip_prefix(folder).unwrap_or(&file).to_owned();
    let places = [Path::new(problem).join(problem), problem.into()];
    let is_exact = |file: &PathBuf| {
        let is_lowercase = file.extension().is_some_and(|end| end == end.to_ascii_lowercase());
        is_source(file) && is_lowercase && places.contains(&file.with_extension(""))
    };
    let files = files_within(folder, SEARCH_DEPTH).into_iter().map(within);
    let (exact, mut rest): (Vec<_>, Vec<_>) = files.partition(is_exact);
    rest.sort_by_key(|file| (!mentions(file, problem), !looks_like_source(file)));
    let mut student = Student::of(name_of(folder), folder, exact, rest);
    student.others.retain(|file| is_likely(file, problem));
    if fs::read_dir(folder).is_err() {
        // Opening a file in a folder that cannot be read gives the reason.
        student.entry = Entry::File(format!("{problem}.cpp").into());
    }
    student
}

/// Each source file is named after its student.
fn flat_class(folder: &Path, files: &[PathBuf]) -> Vec<Student> {
    let programs = files.iter().filter(|file| looks_like_source(file));
    let programs: Vec<(String, PathBuf)> =
        programs.filter_map(|file| Some((owner(file), file.file_name()?.into()))).collect();
    let student = |name: &String| {
        // A second download is `NAME(1)` or `NAME (1)`, and Explorer's copy is `NAME - Copy`.
        let is_copy = |other: &str| {
            other.strip_prefix(name).is_some_and(|end| {
                end.trim_start().starts_with(['(', '（']) || end.starts_with(" - ")
            })
        };
        let related = programs.iter().filter(|(owner, _)| owner == name || is_copy(owner));
        let is_exact = |file: &PathBuf| is_source(file) && owner(file) == *name;
        let (exact, rest) = related.map(|(_, file)| file.clone()).partition(is_exact);
        Student::of(name.clone(), folder, exact, rest)
    };
    let names: BTreeSet<&String> = programs.iter().map(|(owner, _)| owner).collect();
    names.into_iter().map(student).collect()
}

fn owner(file: &Path) -> String {
    name_of(&without_txt(file).with_extension(""))
}

/// In order, and without what archivers and editors hide there.
fn listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<io::Result<_>>()?;
    paths.retain(|path| !name_of(path).starts_with('.') && !path.ends_with("__MACOSX"));
    paths.sort();
    Ok(paths)
}

fn files_within(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let expand = |path: PathBuf| match path.is_dir() && depth > 0 {
        true => files_within(&path, depth - 1),
        false => vec![path],
    };
    listing(folder).unwrap_or_default().into_iter().flat_map(expand).collect()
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

/// A zip made on a Chinese Windows unpacks on Linux with names in GBK.
fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).as_encoded_bytes();
    encoding_of(name).decode(name).0.into_owned()
}
