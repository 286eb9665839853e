//! A solution that is ready to run. Each run has a scratch folder of its own.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use object::{Object, ObjectSection};

use super::compiler::{Build, Built, Compiler};
use super::language::{Syntax, lean_headers, without_every_header};
use super::limits::{Excess, Limits};
use super::os;
use super::process::{Ending, Execution, command_in, excerpt_of, execute};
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
    pub(super) scratch: Scratch,
    /// A command runs in the user's folder, and is not confined.
    pub is_command: bool,
}

impl<'a> Program<'a> {
    /// Its runs share the user's folder, so they take turns.
    pub(super) fn command(words: &[OsString], problem: &'a Problem) -> Result<Self> {
        Ok(Self { is_command: true, ..Self::new(words.to_vec(), Scratch::new(false)?, problem, 1) })
    }

    pub(super) fn executable(path: &Path, problem: &'a Problem, cores: usize) -> Result<Self> {
        let mut this =
            Self::new(vec![path.into()], Scratch::new(os::can_confine())?, problem, cores);
        this.home = path.parent().map(Path::to_owned);
        this.with_executable(path)
    }

    pub(super) fn build(
        compiler: &Compiler<'a>,
        source: &Source,
        flags: &[impl AsRef<OsStr>],
        cores: usize,
    ) -> Result<Built<Self>> {
        let scratch = Scratch::new(compiler.is_confined)?;
        let build = match compiler.build(source, flags, &scratch)? {
            Built::Made(build) => build,
            Built::Refused(complaint) => return Ok(Built::Refused(complaint)),
        };
        let made = scratch.path().join(&build.words[0]);
        let mut this = Self::new(build.words.clone(), scratch, compiler.problem, cores);
        this.home = compiler.home().map(Path::to_owned);
        if build.source.language.syntax == Syntax::Java {
            this.limits = this.limits_with_runtime();
        }
        this.build = Some(build);
        if made.starts_with(this.scratch.path()) && made.is_file() {
            return this.with_executable(&made).map(Built::Made);
        }
        // The runtime that belongs to the compiler comes before any other on PATH.
        if let Ok(beside) = which::which_in(&this.words[0], this.home.as_ref(), "") {
            this.words[0] = beside.into();
        }
        Ok(Built::Made(this))
    }

    fn new(words: Vec<OsString>, scratch: Scratch, problem: &'a Problem, cores: usize) -> Self {
        let (cpu_time, bytes) = (problem.time_limit, problem.megabytes << 20);
        Self {
            problem,
            cores,
            limits: Limits::new(cpu_time, bytes, OUTPUT_BYTES),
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

    pub fn starts_slowly(&self) -> bool {
        self.source().is_some_and(|it| matches!(it.language.syntax, Syntax::Python | Syntax::Java))
    }

    /// Whether it is a file that can write outside its scratch folder.
    pub fn is_unconfined(&self) -> bool {
        !self.is_command && self.scratch.confinement().is_none()
    }

    /// The same build of other text, with further flags. `None` if it does not compile.
    pub fn rebuilt(&self, text: &str, flags: &[impl AsRef<OsStr>]) -> Result<Option<Self>> {
        let Some(Build { source, compiler, .. }) = &self.build else { return Ok(None) };
        Ok(Self::build(compiler, &source.with_text(text.to_owned()), flags, self.cores)?.made())
    }

    /// The same for an experiment, which need not be built quite as a judge would.
    pub fn rebuilt_quickly(&self, text: &str, flags: &[&str]) -> Result<Option<Self>> {
        if let Some(headers) = lean_headers(text)
            && let Some(program) =
                self.rebuilt(&without_every_header(text), &[flags, &headers].concat())?
        {
            return Ok(Some(program));
        }
        self.rebuilt(text, flags)
    }

    /// The same with the language's sanitizers or range checks, if this machine has any.
    pub fn with_checks(&self, text: &str) -> Result<Option<Self>> {
        let Some(source) = self.source() else { return Ok(None) };
        // The address sanitizer reserves terabytes.
        let fits = |flags: &&&[&str]| {
            os::address_space() == u64::MAX || !flags.concat().contains("address")
        };
        for checks in source.language.checks.iter().filter(fits) {
            if let Some(checked) = self.rebuilt_quickly(text, checks)? {
                return Ok(Some(Self { limits: checked.limits_with_runtime(), ..checked }));
            }
        }
        Ok(None)
    }

    /// HDU and Hydro give a Java machine twice the time, and memory of its own.
    fn limits_with_runtime(&self) -> Limits {
        let Limits { cpu_time, bytes, output_bytes, .. } = self.limits;
        Limits::new(2 * cpu_time, bytes + RUNTIME_BYTES, output_bytes)
    }

    /// NOI and Hydro count an array even if it is never touched.
    pub fn declares_too_much(&self) -> bool {
        self.declared_bytes > self.limits.bytes
    }

    /// Runs it as the problem's judge does. The folder holds what it left there.
    pub(super) fn run(&self, input: &str, limits: Limits) -> Result<(Execution, Scratch)> {
        let folder = self.scratch.inner()?;
        if !self.problem.uses_files {
            return Ok((self.execute_in(&folder, input, None, limits, &[])?, folder));
        }
        let name = &self.problem.name;
        folder.write(&format!("{name}.in"), input)?;
        let answer = folder.path().join(format!("{name}.out"));
        let mut execution = self.execute_in(&folder, "", Some(&answer), limits, &[])?;
        execution.stdout =
            if answer.is_file() { File::open(answer)? } else { folder.nameless_file(&[])? };
        if self.declares_too_much() {
            execution.ending = Ending::Exceeded(Excess::Memory);
        }
        Ok((execution, folder))
    }

    /// What it prints for this standard input, with these variables, however it ends.
    pub(super) fn reply_to(
        &self,
        input: &str,
        limits: Limits,
        variables: &[(&str, &str)],
    ) -> Result<String> {
        let folder = self.scratch.inner()?;
        let execution = self.execute_in(&folder, input, None, limits, variables)?;
        Ok(excerpt_of(&execution.stdout, limits.output_bytes)?)
    }

    /// All that it writes, by file name, if only `file` holds the input. A standard stream has no name.
    pub fn writings(
        &self,
        input: &str,
        file: Option<&str>,
        limits: Limits,
    ) -> Result<Vec<(Option<String>, String)>> {
        const EXCERPT_BYTES: u64 = 1 << 10;
        let folder = self.scratch.inner()?;
        file.map(|name| folder.write(name, input)).transpose()?;
        let piped = if file.is_some() { "" } else { input };
        let stdout = self.execute_in(&folder, piped, None, limits, &[])?.stdout;
        let mut writings = vec![(None, excerpt_of(&stdout, EXCERPT_BYTES)?)];
        for name in folder.files()? {
            let text = excerpt_of(&File::open(folder.path().join(&name))?, EXCERPT_BYTES)?;
            writings.push((Some(name), text));
        }
        Ok(writings)
    }

    fn execute_in(
        &self,
        folder: &Scratch,
        input: &str,
        answer: Option<&Path>,
        limits: Limits,
        variables: &[(&str, &str)],
    ) -> Result<Execution> {
        if self.is_command {
            let mut command = Command::new(&self.words[0]);
            return execute(command.args(&self.words[1..]), input, answer, limits, folder);
        }
        let mut command = command_in(folder, &self.words, self.home.as_deref());
        command.envs(self.source().iter().flat_map(|source| source.language.environment.to_vec()));
        command.envs((!self.problem.uses_files).then_some(("ONLINE_JUDGE", "1")));
        os::silence_pause(command.envs(variables.iter().copied()));
        execute(&mut command, input, answer, limits, folder)
    }
}
