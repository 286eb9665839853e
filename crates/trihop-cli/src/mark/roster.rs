//! Who is in a folder, and which file is each one's solution. Nobody is left out.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::judge::Language;
use crate::text::encoding_of;

/// LemonLime keeps the students' folders in this one.
const SOURCES: &str = "source";
/// How many folders deep a misplaced file is looked for.
const SEARCH_DEPTH: usize = 3;

pub struct Student {
    pub name: String,
    pub entry: Entry,
}

pub enum Entry {
    File(PathBuf),
    /// No file has the right name. These were found instead.
    Missing(Vec<PathBuf>),
    Several(Vec<PathBuf>),
}

/// A folder for each student, as a contest leaves them, or else a file for each.
pub fn class_in(folder: &Path, problem: &str) -> io::Result<Vec<Student>> {
    let (folders, files): (Vec<_>, Vec<_>) = listing(folder)?.into_iter().partition(|p| p.is_dir());
    if let Some(sources) = folders.iter().find(|inner| inner.ends_with(SOURCES)) {
        return class_in(sources, problem);
    }
    let by_folder: Vec<Student> = folders.iter().map(|own| student_in(own, problem)).collect();
    let handed_in = by_folder.iter().filter(|own| !matches!(own.entry, Entry::Missing(_))).count();
    // What is in the minority is stray. In doubt both get rows, since a row too many harms nobody.
    let by_file = flat_class(files);
    let takes_folders = handed_in > 0 || by_folder.len() > by_file.len();
    let takes_files = by_file.len() > handed_in;
    let folders = by_folder.into_iter().filter(|_| takes_folders);
    Ok(folders.chain(by_file.into_iter().filter(|_| takes_files)).collect())
}

/// The solution is `NAME/NAME.cpp` or `NAME.cpp`, in any language. Letter case matters, as in NOI.
pub fn student_in(folder: &Path, problem: &str) -> Student {
    let files = files_within(folder, SEARCH_DEPTH);
    let within = |file: &PathBuf| file.strip_prefix(folder).unwrap_or(file).to_owned();
    let places = [Path::new(problem).join(problem), problem.into()];
    let is_exact = |file: &&PathBuf| {
        let is_lowercase = file.extension().is_some_and(|end| end == end.to_ascii_lowercase());
        is_source(file) && is_lowercase && places.contains(&within(file).with_extension(""))
    };
    let entry = match &files.iter().filter(is_exact).collect::<Vec<_>>()[..] {
        [file] => Entry::File(file.to_path_buf()),
        // Opening a file in a folder that cannot be read gives the reason.
        [] if fs::read_dir(folder).is_err() => Entry::File(folder.join(format!("{problem}.cpp"))),
        [] => {
            let mut found: Vec<PathBuf> = files.iter().map(within).collect();
            let lacks_name = |file: &PathBuf| !lowercase(file).contains(&problem.to_lowercase());
            found.sort_by_key(|file| (lacks_name(file), !is_source(&without_txt(file))));
            Entry::Missing(found)
        }
        several => Entry::Several(several.iter().copied().map(within).collect()),
    };
    Student { name: name_of(folder), entry }
}

/// Each source file is named after its student. Other files are stray.
fn flat_class(files: Vec<PathBuf>) -> Vec<Student> {
    let mut by_name = BTreeMap::<String, Vec<PathBuf>>::new();
    for file in files.into_iter().filter(|file| is_source(&without_txt(file))) {
        by_name.entry(name_of(&without_txt(&file).with_extension(""))).or_default().push(file);
    }
    let student = |(name, files): (String, Vec<PathBuf>)| {
        let names = |files: &[PathBuf]| files.iter().map(|file| name_of(file).into()).collect();
        let sources: Vec<PathBuf> = files.iter().filter(|file| is_source(file)).cloned().collect();
        let entry = match &sources[..] {
            [file] => Entry::File(file.clone()),
            [] => Entry::Missing(names(&files)),
            several => Entry::Several(names(several)),
        };
        Student { name, entry }
    };
    by_name.into_iter().map(student).collect()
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
