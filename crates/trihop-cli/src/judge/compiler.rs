//! Finding a compiler, and building source code in a scratch folder as a judge would.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::language::{Language, Syntax};
use super::limits::Limits;
use super::os;
use super::process::{Ending, excerpt_of, execute};
use super::program::{Build, Program, command_in};
use super::scratch::Scratch;
use super::source::Source;
use super::token::regex;
use crate::parallel;
use crate::problem::Problem;
use crate::text::{quoted, say};

const LIMITS: Limits =
    Limits { cpu_time: Duration::from_secs(60), bytes: 4 << 30, output_bytes: 16 << 20 };
/// Enough for the complaints about a batch of candidate fixes.
const COMPLAINT_BYTES: u64 = 1 << 20;
/// More than a compiler's own files take. It deletes them before the disk can be looked at.
const ROOM_TO_BUILD: usize = 8 << 20;

#[derive(Clone)]
pub struct Compiler<'a> {
    problem: &'a Problem,
    cores: usize,
    /// The program, and any words that follow it in the user's variable.
    words: Vec<OsString>,
    /// The flags of one of the language's dialects.
    pub dialect: &'static [&'static str],
}

impl<'a> Compiler<'a> {
    pub fn find(language: &Language, problem: &'a Problem, cores: usize) -> Result<Self> {
        let chosen = language.variable.and_then(|name| Some((name, env::var(name).ok()?)));
        let words = match chosen.filter(|(_, value)| !value.trim().is_empty()) {
            Some((variable, value)) => named_by(variable, &value)?,
            None => vec![installed_for(language)?.into()],
        };
        Ok(Self { problem, cores, words, dialect: language.dialects[0] })
    }

    /// Builds in the usual dialect or, failing that, in the first that takes the source.
    pub fn build_in_any_dialect(&self, source: &Source) -> Result<Result<Program<'a>, String>> {
        let usual = match self.build(source, &[])? {
            Ok(program) => return Ok(Ok(program)),
            Err(complaint) => complaint,
        };
        self.ensure_works(source)?;
        // NOI has no menu.
        let is_noi = self.problem.uses_files && source.language.syntax == Syntax::Cpp;
        let others = source.language.dialects.iter().skip(1).filter(|_| !is_noi);
        let build = |dialect| Self { dialect, ..self.clone() }.build(source, &[]);
        let is_last = |built: &Result<Result<_, _>>| !matches!(built, Ok(Err(_)));
        let mut complaints = vec![usual];
        for built in parallel::map_until(self.cores, others.copied(), build, is_last) {
            match built? {
                Ok(program) => return Ok(Ok(program)),
                Err(complaint) => complaints.push(complaint),
            }
        }
        Ok(Err(source.in_users_terms(&most_telling(complaints, source))))
    }

    /// Builds with further flags. The inner error is the compiler's complaint about the copy.
    pub fn build(
        &self,
        source: &Source,
        flags: &[OsString],
    ) -> Result<Result<Program<'a>, String>> {
        let scratch = Scratch::new()?;
        scratch.write(&source.copy_name(), &source.copy.text)?;
        let words = [&self.filled(source.language.build, source, &scratch, ""), flags].concat();
        let printed = match self.run(source.language, &words, &scratch)? {
            Ok(printed) => printed,
            Err(complaint) => return scratch.ensure_room(ROOM_TO_BUILD).map(|()| Err(complaint)),
        };
        let words = self.filled(source.language.run, source, &scratch, printed.trim());
        let build = Build { source: source.clone(), compiler: self.clone() };
        Program::built(build, words, scratch, self.problem, self.cores).map(Ok)
    }

    /// Runs it in this dialect, and gives its output or its complaint.
    pub fn run(
        &self,
        language: &Language,
        words: &[OsString],
        scratch: &Scratch,
    ) -> Result<Result<String, String>> {
        let mut command = command_in(scratch, &self.words, self.home());
        command.args(words).args(self.dialect).envs(language.environment.iter().copied());
        let run = execute(&mut command, "", None, LIMITS, scratch)?;
        let printed = excerpt_of(&run.stdout, COMPLAINT_BYTES)?;
        if run.ending.is_success() {
            return Ok(Ok(printed));
        }
        if let Ending::Exceeded(_) = run.ending {
            return Ok(Err(say!(
                "error: the compiler was stopped, since it took too much time or memory",
                "错误：编译用的时间或内存太多，已被终止"
            )));
        }
        Ok(Err(printed + &excerpt_of(&run.stderr, COMPLAINT_BYTES)?))
    }

    pub fn home(&self) -> Option<&Path> {
        Path::new(&self.words[0]).parent()
    }

    /// A compiler that is broken, or only an advertisement for the Store, gives no verdict.
    fn ensure_works(&self, source: &Source) -> Result<()> {
        let empty = source.with_text(source.language.empty_program.to_owned());
        let Err(complaint) = self.build(&empty, &[])? else { return Ok(()) };
        let (name, package) = (quoted(&self.words[0]), source.language.package);
        let complaint = complaint.lines().next().unwrap_or_default();
        bail!(say!(
            "{name} cannot build even an empty program; install {package} anew. {complaint}",
            "{name} 连空程序也无法编译；请重新安装 {package}。{complaint}"
        ))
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

/// The dialect that was meant has the fewest errors. One whose first error is not in the source,
/// such as a dialect that an old compiler does not know, says nothing about the source.
fn most_telling(mut complaints: Vec<String>, source: &Source) -> String {
    let error = regex(r"(?m)^.*(error|错误)[:：\[]");
    let count = |complaint: &String| {
        let first = error.find(complaint)?.as_str();
        first.starts_with(&source.copy_name()).then(|| error.find_iter(complaint).count())
    };
    complaints.sort_by_key(|complaint| count(complaint).unwrap_or(usize::MAX));
    complaints.swap_remove(0)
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
