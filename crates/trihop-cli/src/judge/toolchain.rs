//! Building a user's source in the first way that works. Before the source is blamed, an empty
//! program shows whether the tools work at all, in which dialects, and whether they can be confined.

use std::time::Duration;

use anyhow::{Result, anyhow};

use super::compiler::{Built, Compiler};
use super::language::Syntax;
use super::process::Ending;
use super::program::Program;
use super::source::Source;
use super::trial::Trial;
use crate::cases::Case;
use crate::parallel;
use crate::problem::Problem;
use crate::text::{quoted, regex, say};

/// A program that is still running after this has started.
const TIME_TO_START: Duration = Duration::from_millis(50);

pub fn build<'a>(
    source: &Source,
    problem: &'a Problem,
    cores: usize,
) -> Result<Built<Program<'a>>> {
    let usual = Compiler::find(source.language, problem)?;
    let mut built = Program::build(&usual, source, &[""; 0], cores)?;
    if matches!(&built, Built::Made(program) if matches!(crash_at_start(program), Ok(None))) {
        return Ok(built);
    }
    let working = working(&usual, source)?;
    if (working.dialect, working.is_confined) != (usual.dialect, usual.is_confined) {
        built = Program::build(&working, source, &[""; 0], cores)?;
    }
    match built {
        Built::Refused(complaint) => in_other_dialects(&working, source, complaint, cores),
        made => Ok(made),
    }
}

/// What it printed, if it ended badly on the simplest case.
fn crash_at_start(program: &Program) -> Result<Option<String>> {
    let limits = program.limits.impatient(TIME_TO_START, TIME_TO_START);
    let trial = Trial::within(program, &[Case::simplest()], limits)?;
    let has_crashed = matches!(trial.ending, Ending::Exited(status) if !status.success());
    Ok(has_crashed.then(|| trial.stdout + &trial.stderr))
}

/// The compiler, set up so that an empty program builds and runs. Only an empty one decides this,
/// so that nothing in a student's source can lift the confinement.
fn working<'a>(usual: &Compiler<'a>, source: &Source) -> Result<Compiler<'a>> {
    let empty = source.with_text(source.language.empty_program.to_owned());
    let trouble = |compiler: &Compiler| match Program::build(compiler, &empty, &[""; 0], 1)? {
        Built::Made(program) => crash_at_start(&program),
        Built::Refused(complaint) => Ok(Some(complaint)),
    };
    let mut last = Ok(None);
    let ways: &[bool] = if usual.is_confined { &[true, false] } else { &[false] };
    for &is_confined in ways {
        for dialect in source.language.dialects {
            let compiler = Compiler { dialect, is_confined, ..usual.clone() };
            match trouble(&compiler) {
                Ok(None) => return Ok(compiler),
                // Only a complaint about the dialect gives hope for the next one.
                Ok(Some(complaint)) if complaint.contains("-std=") => last = Ok(Some(complaint)),
                other => {
                    last = other;
                    break;
                }
            }
        }
    }
    let (name, package) = (quoted(&usual.words[0]), source.language.package);
    let complaint = last?.unwrap_or_default();
    let complaint = complaint.trim().lines().last().unwrap_or_default();
    Err(anyhow!(say!(
        "{name} cannot build and run even an empty program; install {package} anew. {complaint}",
        "{name} 连空程序也无法编译运行；请重新安装 {package}。{complaint}"
    )))
}

/// The first later dialect that takes the source.
fn in_other_dialects<'a>(
    usual: &Compiler<'a>,
    source: &Source,
    complaint: String,
    cores: usize,
) -> Result<Built<Program<'a>>> {
    // NOI contests offer no choice of dialect.
    let is_noi = usual.problem.uses_files && source.language.syntax == Syntax::Cpp;
    let later = source.language.dialects.iter().skip_while(|&&one| one != usual.dialect).skip(1);
    let build = |dialect| {
        let compiler = Compiler { dialect, needs_other_dialect: true, ..usual.clone() };
        Program::build(&compiler, source, &[""; 0], cores)
    };
    let is_last = |built: &Result<_>| !matches!(built, Ok(Built::Refused(_)));
    let mut complaints = vec![complaint];
    for built in parallel::map_until(cores, later.copied().filter(|_| !is_noi), build, is_last) {
        match built? {
            Built::Refused(complaint) => complaints.push(complaint),
            made => return Ok(made),
        }
    }
    Ok(Built::Refused(source.in_users_terms(&most_telling(complaints, source))))
}

/// The dialect that was meant has the fewest errors. One whose first error is not in the source,
/// such as a dialect that an old compiler does not know, says nothing about the source.
fn most_telling(mut complaints: Vec<String>, source: &Source) -> String {
    let error = regex!(r"(?m)^.*(error|错误)[:：\[]");
    let count = |complaint: &String| {
        let first = error.find(complaint)?.as_str();
        first.starts_with(&source.copy_name()).then(|| error.find_iter(complaint).count())
    };
    complaints.sort_by_key(|complaint| count(complaint).unwrap_or(usize::MAX));
    complaints.swap_remove(0)
}
