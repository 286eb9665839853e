//! A solution that is ready to run. Each run has a scratch folder of its own.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use object::{Object, ObjectSection};

use super::compiler::Compiler;
use super::language::Syntax;
use super::limits::{Excess, Limits};
use super::os;
use super::process::{Ending, Execution, excerpt_of, execute};
use super::scratch::Scratch;
use super::source::Source;
use crate::problem::Problem;

const OUTPUT_BYTES: u64 = 1 << 20;
/// What a Java machine or a sanitizer needs beside the program's own memory.
const RUNTIME_BYTES: u64 = 256 << 20;

pub struct Program<'a> {
    pub problem: &'a Problem,
    /// How many runs may go on at once.
    pub cores: usize,
    pub limits: Limits,
    pub build: Option<Build<'a>>,
    /// The memory that its executable asks for before it starts: mostly its global arrays.
    pub declared_bytes: u64,
    words: Vec<OsString>,
    /// The folder of the compiler or of the user's executable.
    home: Option<PathBuf>,
    scratch: Scratch,
    /// A command runs in the user's folder, and is not confined.
    is_command: bool,
}

/// What a program was built from, and with.
pub struct Build<'a> {
    pub source: Source,
    pub compiler: Compiler<'a>,
}

impl<'a> Program<'a> {
    /// Its runs share the user's folder, so they take turns.
    pub(super) fn command(words: &[OsString], problem: &'a Problem) -> Result<Self> {
        Ok(Self { is_command: true, ..Self::new(words.to_vec(), Scratch::new()?, problem, 1) })
    }

    pub(super) fn executable(path: &Path, problem: &'a Problem, cores: usize) -> Result<Self> {
        let mut this = Self::new(vec![path.into()], Scratch::new()?, problem, cores);
        this.home = path.parent().map(Path::to_owned);
        this.with_executable(path)
    }

    pub(super) fn built(
        build: Build<'a>,
        words: Vec<OsString>,
        scratch: Scratch,
        problem: &'a Problem,
        cores: usize,
    ) -> Result<Self> {
        let made = scratch.path().join(&words[0]);
        let mut this = Self::new(words, scratch, problem, cores);
        this.home = build.compiler.home().map(Path::to_owned);
        if build.source.language.syntax == Syntax::Java {
            this.limits = this.limits_with_runtime();
        }
        this.build = Some(build);
        if made.starts_with(this.scratch.path()) && made.is_file() {
            return this.with_executable(&made);
        }
        // The runtime that belongs to the compiler comes before any other on PATH.
        if let Ok(beside) = which::which_in(&this.words[0], this.home.as_ref(), "") {
            this.words[0] = beside.into();
        }
        Ok(this)
    }

    fn new(words: Vec<OsString>, scratch: Scratch, problem: &'a Problem, cores: usize) -> Self {
        let (cpu_time, bytes) = (problem.time_limit, problem.megabytes << 20);
        Self {
            problem,
            cores,
            limits: Limits { cpu_time, bytes, output_bytes: OUTPUT_BYTES },
            build: None,
            declared_bytes: 0,
            words,
            home: None,
            scratch,
            is_command: false,
        }
    }

    fn with_executable(mut self, executable: &Path) -> Result<Self> {
        let image = fs::read(executable)?;
        let sizes = |file: object::File| file.sections().map(|section| section.size()).sum();
        self.declared_bytes = object::File::parse(&*image).map_or(0, sizes);
        self.words[0] = os::with_stack(executable, self.limits.bytes, self.scratch.path())?.into();
        Ok(self)
    }

    pub fn source(&self) -> Option<&Source> {
        self.build.as_ref().map(|build| &build.source)
    }

    /// The same build of other text, with further flags. `None` if it does not compile.
    pub fn rebuilt(&self, text: String, flags: &[&str]) -> Result<Option<Self>> {
        let Some(Build { source, compiler }) = &self.build else { return Ok(None) };
        let flags: Vec<OsString> = flags.iter().map(OsString::from).collect();
        Ok(compiler.build(&source.with_text(text), &flags)?.ok())
    }

    /// HDU and Hydro give a Java machine twice the time, and memory of its own.
    pub fn limits_with_runtime(&self) -> Limits {
        let Limits { cpu_time, bytes, .. } = self.limits;
        Limits { cpu_time: 2 * cpu_time, bytes: bytes + RUNTIME_BYTES, ..self.limits }
    }

    /// NOI and Hydro count an array even if it is never touched.
    pub fn declares_too_much(&self) -> bool {
        self.declared_bytes > self.limits.bytes
    }

    /// Runs it as the problem's judge does. The folder holds what it left there.
    pub(super) fn run(&self, input: &str, limits: Limits) -> Result<(Execution, Scratch)> {
        let folder = self.scratch.inner()?;
        if !self.problem.uses_files {
            return Ok((self.execute_in(&folder, input, None, limits)?, folder));
        }
        let name = &self.problem.name;
        folder.write(&format!("{name}.in"), input)?;
        let answer = folder.path().join(format!("{name}.out"));
        let mut execution = self.execute_in(&folder, "", Some(&answer), limits)?;
        execution.stdout =
            if answer.is_file() { File::open(answer)? } else { folder.nameless_file(&[])? };
        if self.declares_too_much() {
            execution.ending = Ending::Exceeded(Excess::Memory);
        }
        Ok((execution, folder))
    }

    /// What it prints for this standard input, however it ends.
    pub fn reply_to(&self, input: &str, limits: Limits) -> Result<String> {
        let folder = self.scratch.inner()?;
        Ok(excerpt_of(&self.execute_in(&folder, input, None, limits)?.stdout, limits.output_bytes)?)
    }

    fn execute_in(
        &self,
        folder: &Scratch,
        input: &str,
        answer: Option<&Path>,
        limits: Limits,
    ) -> Result<Execution> {
        if self.is_command {
            return execute(
                Command::new(&self.words[0]).args(&self.words[1..]),
                input,
                answer,
                limits,
                folder,
            );
        }
        let mut command = command_in(folder, &self.words, self.home.as_deref());
        command.envs(self.source().iter().flat_map(|source| source.language.environment.to_vec()));
        command.envs((!self.problem.uses_files).then_some(("ONLINE_JUDGE", "1")));
        execute(&mut command, input, answer, limits, folder)
    }
}

/// A command that runs in the scratch folder, and keeps its temporary files there.
pub(super) fn command_in(scratch: &Scratch, words: &[OsString], home: Option<&Path>) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(scratch.path());
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.path())));
    if let Some(home) = home {
        os::find_libraries_in(home, &mut command);
    }
    command
}
