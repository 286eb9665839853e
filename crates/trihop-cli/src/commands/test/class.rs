//! Marking many solutions, each on its own: nothing that one does changes another's row.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};

use super::Args;
use super::display::Display;
use super::examiner::Examiner;
use super::saver::Saver;
use crate::commands::failure;
use crate::commands::files::{self, Existing};
use crate::judge::{self, Solution};
use crate::mark::{self, Class, Entry, Mark, Row, Standing, Student};
use crate::report::{class, outcomes, single, workbook};
use crate::search::Suite;
use crate::text::{cannot_read, quoted, require, say};
use crate::{interrupt, parallel};

/// With one core each, the last slow solution would leave the others idle.
const LEAST_CORES_EACH: usize = 2;

/// Returns whether every solution was accepted. `data` is the folder of a contest's tests.
pub fn mark(
    args: &Args,
    data: Option<&Path>,
    whole_machine: &Examiner,
    display: &Display,
) -> Result<bool> {
    let (students, skipped) = students(&args.files, &whole_machine.suite.problem.name)?;
    let cores = whole_machine.cores;
    let examiner = Examiner {
        cores: (cores / students.len()).max(LEAST_CORES_EACH).min(cores),
        fix_time: if args.save.is_some() { whole_machine.fix_time } else { Duration::ZERO },
        progress: &|_, _| {},
        ..*whole_machine
    };
    if let Some(folder) = &args.save {
        let probe = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
        probe.with_context(|| files::cannot_write(folder))?;
    }
    let (done, all) = (AtomicUsize::new(0), students.len());
    let show = |done| {
        let doing = say!("{done} of {all} marked", "已评完 {done} 份，共 {all} 份");
        display.show(doing, done as f64 / all as f64)
    };
    let mark_one = |(student, own): (&Student, String)| {
        let saver = args.save.as_ref().map(|folder| Saver::new(&folder.join(own)));
        let mark = match student.is_standard() {
            true => examine(student, &Examiner { fix_time: Duration::ZERO, ..examiner }, None),
            false => examine(student, &examiner, saver.as_ref()),
        };
        show(done.fetch_add(1, Ordering::Relaxed) + 1);
        mark
    };
    show(0);
    let queue = students.iter().zip(folder_names(&students));
    // A search for a fix is timed by the clock, so it must not share its cores.
    let at_once = if examiner.fix_time.is_zero() { cores } else { cores / examiner.cores };
    let marks = parallel::map_until(at_once, queue, mark_one, |_| interrupt::check().is_err());
    interrupt::check()?;
    display.finish();

    // A fault of the machine is the error of the whole run, once the other marks are safe.
    let mut first_fault = None;
    let mut rows = Vec::new();
    let twins = mark::twins(&students);
    for ((student, mark), twins) in students.into_iter().zip(marks).zip(twins) {
        let mark = mark.unwrap_or_else(|fault| {
            let mark = Mark::new(Standing::NotTested, failure::causes(&fault));
            first_fault.get_or_insert(fault);
            mark
        });
        rows.push(Row { student, mark, twins });
    }
    let is_accepted = rows.iter().all(|row| row.mark.standing.is_accepted());
    let (standards, rows) = rows.into_iter().partition(|row| row.student.is_standard());
    publish(&Class { rows, standards, skipped }, args, examiner.suite, data, display)?;
    first_fault.map_or(Ok(is_accepted), Err)
}

fn publish(
    class: &Class,
    args: &Args,
    suite: &Suite,
    data: Option<&Path>,
    display: &Display,
) -> Result<()> {
    let remarks: String = class::remarks(class).iter().map(|line| format!("{line}\n")).collect();
    if args.output.as_deref().is_some_and(files::is_stream) {
        // The marks matter more than a failure of standard error.
        let _ = io::stderr().write_all(remarks.as_bytes());
    } else {
        let (table, basis) = (class::table(class), class::basis(suite, data));
        display.print(&format!("{table}\n{basis}\n{remarks}{}", class::tally(class)))?;
    }
    // A run that marked nobody must not replace the marks of an earlier one.
    let has_marks = class.rows.iter().any(|row| row.mark.score.is_some());
    let Some(path) = args.output.as_ref().filter(|_| has_marks) else { return Ok(()) };
    let bytes = if args.writes("xlsx") { workbook::bytes } else { class::csv };
    files::write(path, &bytes(class, suite)?, Existing::Replace)
}

/// One folder is a class. Among several paths, a folder is one student's.
fn students(paths: &[PathBuf], problem: &str) -> Result<(Vec<Student>, Vec<PathBuf>)> {
    if let [folder] = paths
        && folder.is_dir()
    {
        let name = quoted(folder);
        let (class, skipped) =
            mark::class_in(folder, problem).with_context(|| cannot_read(folder))?;
        require!(
            !class.is_empty(),
            "{name} has no source file and no student's folder",
            "{name} 里既没有源文件，也没有选手的文件夹"
        );
        return Ok((class, skipped));
    }
    let student = |path: &PathBuf| match path.is_dir() {
        true => mark::student_in(path, problem),
        false => {
            let file = vec![judge::with_extension_implied(path)];
            Student::of(path.display().to_string(), Path::new(""), file, Vec::new())
        }
    };
    Ok((paths.iter().map(student).collect(), Vec::new()))
}

fn examine(student: &Student, examiner: &Examiner, saver: Option<&Saver>) -> Result<Mark> {
    let problem = &examiner.suite.problem.name;
    let solution = match &student.entry {
        Entry::File(path) => Solution::open(&student.folder.join(path))
            .map_err(|why| (Standing::NotTested, failure::causes(&why))),
        Entry::Missing(found) => Err((Standing::NoSolution, class::missing(problem, found))),
        Entry::Several(found) => Err((Standing::NoSolution, class::several(found))),
    };
    let mut report = String::new();
    let mut tell = |part: &str| {
        report += &anstream::adapter::strip_str(part).to_string();
        Ok(())
    };
    let mark = match solution {
        Ok(solution) => examiner.examine(&solution, saver, &mut tell)?,
        Err((standing, why)) => {
            tell(&single::unjudged(standing, &why)).map(|()| Mark::new(standing, why))?
        }
    };
    if let (Entry::File(file), Standing::Judged(_), Some(score)) =
        (&student.entry, mark.standing, &mark.score)
    {
        report += &outcomes::list(file, score, &examiner.suite.tests);
    }
    saver.map(|saver| saver.save("report", &[("txt", report.as_bytes())])).transpose()?;
    Ok(mark)
}

/// A folder's name for each student. A name may be a path, and two may be the same.
fn folder_names(students: &[Student]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name_for = |student: &Student| {
        let parts = Path::new(&student.name).iter().map(|part| part.to_string_lossy());
        let is_name =
            |part: &str| !part.trim_matches(['.', '/', '\\']).is_empty() && !part.ends_with(':');
        let mut name = parts.filter(|part| is_name(part)).collect::<Vec<_>>().join("-");
        while name.is_empty() || !taken.insert(name.to_lowercase()) {
            name.push('+');
        }
        name
    };
    students.iter().map(name_for).collect()
}
