//! Building a user's source in the first way that works. Before the source is blamed, an empty
//! program shows whether the tools work at all, in which dialects, and whether they can be confined.

use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::compiler::{Build, Built, Compiler};
use super::complaint::Complaint;
use super::program::Program;
use super::rules::Rules;
use super::run::{Exam, Verdict};
use super::source::Source;
use crate::code::Syntax;
use crate::parallel;
use crate::text::{quoted, say};

pub fn build(
    source: &Source,
    rules: &Arc<Rules>,
    cores: usize,
    on_refusal: &dyn Fn(&Complaint),
) -> Result<Built<Program>> {
    let mut compiler = Compiler::find(source.language, rules)?;
    let mut built = build_with(&compiler, source)?;
    // A compiler that names a line of the source is working.
    if matches!(&built, Built::Refused(complaint) if complaint.errors(source).is_empty())
        && let Some(working) = set_up_anew(&compiler, source)?
    {
        (built, compiler) = (build_with(&working, source)?, working);
    }
    let Built::Refused(complaint) = built else { return Ok(built) };
    on_refusal(&complaint);
    in_other_dialects(&compiler, source, complaint, cores)
}

/// For a program that crashes at once: another build, if an empty program crashes in the same setup.
pub fn rebuilt_if_tools_are_at_fault(program: &Program) -> Result<Option<Program>> {
    let Some(Build { compiler, source, .. }) = &program.build else { return Ok(None) };
    let Some(working) = set_up_anew(compiler, source)? else { return Ok(None) };
    Ok(build_with(&working, source)?.made())
}

fn build_with(compiler: &Compiler, source: &Source) -> Result<Built<Program>> {
    if let Some(flags) = compiler.rules.precompiled.flags(source, compiler.dialect) {
        match Program::build(compiler, source, &flags) {
            Ok(Built::Refused(complaint)) if complaint.errors(source).is_empty() => {}
            // The compiler may be unable to use what it has precompiled.
            Err(_) => {}
            built => return built,
        }
    }
    Program::build(compiler, source, &[""; 0])
}

/// The compiler, set up so that an empty program builds and runs. `None` if it is so already. Only an
/// empty one decides this, so that nothing in a student's source can lift the confinement.
fn set_up_anew(usual: &Compiler, source: &Source) -> Result<Option<Compiler>> {
    let empty = source.with_text(source.language.empty_program.to_owned());
    let trouble = |compiler: &Compiler| match build_with(compiler, &empty)? {
        Built::Made(program) => {
            let run = program.judge(&Exam::default(), program.limits)?;
            Ok((run.verdict == Verdict::RuntimeError).then(|| run.stdout + &run.stderr))
        }
        Built::Refused(complaint) => anyhow::Ok(Some(complaint.0)),
    };
    let mut last = Ok(None);
    let ways: &[bool] = if usual.is_confined { &[true, false] } else { &[false] };
    for &is_confined in ways {
        for &dialect in source.language.dialects.iter().skip_while(|it| **it != usual.dialect) {
            let compiler = Compiler { dialect, is_confined, ..usual.clone() };
            last = trouble(&compiler);
            match &last {
                Ok(None) => return Ok(Some(compiler).filter(|it| !it.is_set_up_like(usual))),
                // Only a complaint about the dialect gives hope for the next one.
                Ok(Some(complaint)) if complaint.contains("-std=") => {}
                _ => break,
            }
        }
    }
    let (name, package) = (quoted(&usual.words[0]), source.language.package);
    let complaint = last?.unwrap_or_default();
    let complaint = complaint.trim().lines().last().unwrap_or_default();
    Err(anyhow!(say!(
        "{name} cannot build and run even an empty program; install {package} again. {complaint}",
        "{name} 连空程序也无法编译运行；请重新安装 {package}。{complaint}"
    )))
}

/// The first later dialect that takes the source.
fn in_other_dialects(
    usual: &Compiler,
    source: &Source,
    complaint: Complaint,
    cores: usize,
) -> Result<Built<Program>> {
    // NOI contests offer no choice of dialect.
    let is_noi = usual.rules.uses_files() && source.language.syntax == Syntax::Cpp;
    let later = source.language.dialects.iter().skip_while(|&&one| one != usual.dialect).skip(1);
    let build = |dialect| {
        build_with(&Compiler { dialect, needs_other_dialect: true, ..usual.clone() }, source)
    };
    let is_last = |built: &Result<_>| !matches!(built, Ok(Built::Refused(_)));
    let mut complaints = vec![complaint];
    for built in parallel::map_until(cores, later.copied().filter(|_| !is_noi), build, is_last) {
        match built? {
            Built::Refused(complaint) => complaints.push(complaint),
            made => return Ok(made),
        }
    }
    // The dialect that was meant has the fewest errors. One that an old compiler does not know has
    // none in the source, and says nothing about it.
    let errors = |it: &Complaint| Some(it.errors(source).len()).filter(|count| *count > 0);
    complaints.sort_by_cached_key(|complaint| errors(complaint).unwrap_or(usize::MAX));
    Ok(Built::Refused(complaints.swap_remove(0)))
}
