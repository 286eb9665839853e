//! Finding a compiler, and building source code with it in a scratch folder.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use regex_lite::Regex;

use super::language::Language;
use super::limits::Limits;
use super::process::{Ending, command_in, excerpt_of, execute};
use super::scratch::Scratch;
use super::source::Source;
use super::{machine, os};
use crate::problem::Problem;
use crate::text::{quoted, say};

const LIMITS: Limits = Limits::new(Duration::from_secs(60), 4 << 30, 16 << 20);
/// Enough for the complaints about a batch of mutants.
const COMPLAINT_BYTES: u64 = 1 << 20;
/// More than a compiler's own files take. It deletes them before the disk can be looked at.
const ROOM_TO_BUILD: usize = 8 << 20;

#[derive(Clone)]
pub struct Compiler<'a> {
    pub problem: &'a Problem,
    /// The program, and any words that follow it in the user's variable.
    pub words: Vec<OsString>,
    /// The flags of one of the language's dialects.
    pub dialect: &'static [&'static str],
    /// Whether the source needed another dialect than the usual one.
    pub needs_other_dialect: bool,
    /// Whether it, and what it builds, can write only in their scratch folders.
    pub is_confined: bool,
}

pub enum Built<T> {
    Made(T),
    /// With the compiler's complaint.
    Refused(String),
}

/// What a compiler made of a source.
pub struct Build<'a> {
    pub source: Source,
    pub compiler: Compiler<'a>,
    /// What the compiler said, though it took the source.
    pub warnings: String,
    /// The command that runs it.
    pub(super) words: Vec<OsString>,
}

impl<T> Built<T> {
    pub fn made(self) -> Option<T> {
        if let Self::Made(made) = self { Some(made) } else { None }
    }
}

impl<'a> Compiler<'a> {
    pub fn find(language: &Language, problem: &'a Problem) -> Result<Self> {
        let chosen = language.variable.and_then(|name| Some((name, env::var(name).ok()?)));
        let words = match chosen.filter(|(_, value)| !value.trim().is_empty()) {
            Some((variable, value)) => named_by(variable, &value)?,
            None => vec![installed_for(language)?.into()],
        };
        let (dialect, is_confined) = (language.dialects[0], os::can_confine());
        Ok(Self { problem, words, dialect, needs_other_dialect: false, is_confined })
    }

    /// Builds as a judge would, with further flags.
    pub(super) fn build(
        &self,
        source: &Source,
        flags: &[impl AsRef<OsStr>],
        scratch: &Scratch,
    ) -> Result<Built<Build<'a>>> {
        scratch.write(&source.copy_name(), &source.copy.text)?;
        let mut words = self.filled(source.language.build, source, scratch, "");
        words.extend(flags.iter().map(OsString::from));
        match self.run(source.language, &words, scratch)? {
            Built::Made([printed, warnings]) => {
                let words = self.filled(source.language.run, source, scratch, printed.trim());
                let (source, compiler) = (source.clone(), self.clone());
                Ok(Built::Made(Build { source, compiler, warnings, words }))
            }
            Built::Refused(complaint) => {
                scratch.ensure_room(ROOM_TO_BUILD)?;
                if !blames(source, &complaint) {
                    machine::check_complaint(&complaint)?;
                }
                Ok(Built::Refused(complaint))
            }
        }
    }

    /// Runs it in its dialect, and gives its standard output and standard error.
    pub(super) fn run(
        &self,
        language: &Language,
        words: &[impl AsRef<OsStr>],
        scratch: &Scratch,
    ) -> Result<Built<[String; 2]>> {
        let mut command = command_in(scratch, &self.words, self.home());
        command.args(words).args(self.dialect).envs(language.environment.iter().copied());
        let run = execute(&mut command, "", None, LIMITS, scratch)?;
        let printed =
            [excerpt_of(&run.stdout, COMPLAINT_BYTES)?, excerpt_of(&run.stderr, COMPLAINT_BYTES)?];
        Ok(match run.ending {
            ending if ending.is_success() => Built::Made(printed),
            Ending::Exceeded(_) => Built::Refused(say!(
                "error: the compiler was stopped, since it took too much time or memory",
                "错误：编译用的时间或内存太多，已被终止"
            )),
            Ending::Exited(_) => Built::Refused(printed.concat()),
        })
    }

    pub fn home(&self) -> Option<&Path> {
        Path::new(&self.words[0]).parent()
    }

    fn filled(
        &self,
        words: &[&str],
        source: &Source,
        scratch: &Scratch,
        printed: &str,
    ) -> Vec<OsString> {
        let fill = |word: &&str| match *word {
            "{folder}" => source.folder.clone().into(),
            "{copy}" => scratch.path().join(source.copy_name()).into(),
            "{printed}" => printed.into(),
            _ => word
                .replace("{source}", &source.copy_name())
                .replace("{class}", &source.copy.main_class)
                .replace("{program}", &format!("built{}", env::consts::EXE_SUFFIX))
                .replace("{megabytes}", &self.problem.megabytes.to_string())
                .into(),
        };
        // Contests that judge through files define no `ONLINE_JUDGE`, and programs rely on that.
        let applies = |word: &&&str| !(self.problem.uses_files && word.contains("ONLINE_JUDGE"));
        words.iter().filter(applies).map(fill).collect()
    }
}

/// Whether the complaint has an error at a line of the source, in any compiler's form. Such a
/// complaint quotes the source, which may say anything.
fn blames(source: &Source, complaint: &str) -> bool {
    let name = regex_lite::escape(&source.copy_name());
    let error =
        format!(r#"{name}([:(][\d:,]+\)? (fatal |致命)?([Ee]rror|Fatal|错误)|", line)|--> {name}"#);
    Regex::new(&error).expect("the name is escaped").is_match(complaint)
}

fn named_by(variable: &str, value: &str) -> Result<Vec<OsString>> {
    let mut words: Vec<OsString> = match which::which(value) {
        Ok(_) => vec![value.into()],
        Err(_) => value.split_whitespace().map(OsString::from).collect(),
    };
    let value = quoted(value);
    let program = which::which(&words[0]).ok().with_context(|| {
        say!(
            "{variable} is {value}, and there is no such program",
            "{variable} 是 {value}，但找不到这个程序"
        )
    })?;
    words[0] = program.into();
    Ok(words)
}

fn installed_for(language: &Language) -> Result<PathBuf> {
    let editors = env::join_paths(os::editor_folders())?;
    let find = |name: &&str| {
        which::which(name).or_else(|_| which::which_in(name, Some(&editors), "")).ok()
    };
    let (name, package) = (language.compilers[0], language.package);
    language.compilers.iter().find_map(find).with_context(|| {
        say!(
            "{name} was not found. Install {package} and put it on PATH, or pass the executable that your editor built, such as sol.exe",
            "找不到 {name}。请安装 {package} 并把它加入 PATH；或者先在编辑器里编译，再把生成的可执行文件（如 sol.exe）交给 trihop"
        )
    })
}
