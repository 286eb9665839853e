//! Finding a compiler, and building source code with it in a scratch folder.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::complaint::Complaint;
use super::language::Language;
use super::limits::Limits;
use super::process::{Ending, command_in, excerpt_of, execute};
use super::rules::Rules;
use super::scratch::Scratch;
use super::source::Source;
use super::{header, machine, os};
use crate::code::{Syntax, applied, paths_outside};
use crate::log::timed;
use crate::text::{quoted, say};

const LIMITS: Limits = Limits::new(Duration::from_secs(60), 4 << 30, 16 << 20);
/// Enough for the complaints about a batch of mutants.
const COMPLAINT_BYTES: u64 = 1 << 20;
/// More than a compiler's own files take. It deletes them before the disk can be looked at.
const ROOM_TO_BUILD: usize = 8 << 20;

#[derive(Clone)]
pub struct Compiler {
    pub rules: Arc<Rules>,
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
    Refused(Complaint),
}

/// What a compiler made of a source.
pub struct Build {
    pub source: Source,
    pub compiler: Compiler,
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

impl Compiler {
    pub fn find(language: &Language, rules: &Arc<Rules>) -> Result<Self> {
        let chosen = language.variable.and_then(|name| Some((name, env::var(name).ok()?)));
        let words = match chosen.filter(|(_, value)| !value.trim().is_empty()) {
            Some((variable, value)) => named_by(variable, &value)?,
            None => vec![installed_for(language)?.into()],
        };
        let (dialect, is_confined) = (language.dialects[0], os::can_confine());
        Ok(Self {
            rules: Arc::clone(rules),
            words,
            dialect,
            needs_other_dialect: false,
            is_confined,
        })
    }

    pub fn is_set_up_like(&self, other: &Self) -> bool {
        (self.dialect, self.is_confined) == (other.dialect, other.is_confined)
    }

    /// Its path, and what it says its version is.
    pub fn identity(&self, language: &Language) -> Result<String> {
        let version = self.run(language, &[language.version], &Scratch::new(self.is_confined)?)?;
        Ok(format!("{:?} {:?}", self.words, version.made()))
    }

    /// Builds as a judge would, with further flags.
    pub(super) fn build(
        &self,
        source: &Source,
        flags: &[impl AsRef<OsStr>],
        scratch: &Scratch,
    ) -> Result<Built<Build>> {
        let flags: Vec<OsString> = flags.iter().map(OsString::from).collect();
        let _timer = timed(format!("building with {:?} {flags:?}", self.dialect));
        let text = &source.copy.text;
        // A file that is alone gets nothing by a whole path either.
        let cut_off = || applied(text, &paths_outside(text, source.language.syntax, "absent/"));
        let alone = self.rules.is_alone.then(|| cut_off().expect("they do not overlap"));
        scratch.write(&source.copy_name(), alone.as_ref().unwrap_or(text))?;
        if source.language.syntax == Syntax::Cpp {
            header::supply(scratch)?;
        }
        let words = self.filled(source.language.build, source, scratch, &flags, "");
        match self.run(source.language, &words, scratch)? {
            Built::Made([printed, warnings]) => {
                let words = self.filled(source.language.run, source, scratch, &[], printed.trim());
                let (source, compiler) = (source.clone(), self.clone());
                Ok(Built::Made(Build { source, compiler, warnings, words }))
            }
            Built::Refused(complaint) => {
                scratch.ensure_room(ROOM_TO_BUILD)?;
                // An error in the source is quoted, and the source may say anything.
                if complaint.errors(source).is_empty() {
                    machine::check_complaint(&complaint.0)?;
                }
                Ok(Built::Refused(complaint))
            }
        }
    }

    /// The flags of a real build, without those that name its files.
    pub(super) fn common_flags(&self, source: &Source, scratch: &Scratch) -> Vec<OsString> {
        let common = source.language.build.split(|word| *word == "{flags}").next();
        self.filled(common.unwrap_or_default(), source, scratch, &[], "")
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
            Ending::Exceeded(_) => Built::Refused(Complaint(say!(
                "error: the compiler was stopped, since it took too much time or memory",
                "错误：编译用的时间或内存太多，已被终止"
            ))),
            _ => Built::Refused(Complaint(printed.concat())),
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
        flags: &[OsString],
        printed: &str,
    ) -> Vec<OsString> {
        let fill = |word: &&str| match *word {
            "{flags}" => flags.to_vec(),
            "{folder}" if self.rules.is_alone => vec![".".into()],
            "{folder}" => vec![source.folder.clone().into()],
            "{copy}" => vec![scratch.path().join(source.copy_name()).into()],
            "{printed}" => vec![printed.into()],
            // Contests that judge through files do not define it, and programs rely on that.
            _ if word.contains("ONLINE_JUDGE") && self.rules.uses_files() => Vec::new(),
            _ => vec![
                word.replace("{source}", &source.copy_name())
                    .replace("{class}", &source.copy.main_class)
                    .replace("{program}", &format!("built{}", env::consts::EXE_SUFFIX))
                    .replace("{megabytes}", &self.rules.megabytes.to_string())
                    .into(),
            ],
        };
        words.iter().flat_map(fill).collect()
    }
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
