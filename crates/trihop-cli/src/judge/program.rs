//! A solution that is ready to run. Each run has a scratch folder of its own.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::Result;
use object::{Object, ObjectSection};

use super::compiler::{Build, Built, Compiler};
use super::limits::{Excess, Limits};
use super::process::{Ending, Execution, command_in, excerpt_of, execute};
use super::rules::Rules;
use super::scratch::Scratch;
use super::source::Source;
use super::{header, os};
use crate::code::Syntax;

const OUTPUT_BYTES: u64 = 1 << 20;
/// What a Java machine or a sanitizer needs beside the program's own memory.
const RUNTIME_BYTES: u64 = 256 << 20;

pub struct Program {
    pub rules: Arc<Rules>,
    pub limits: Limits,
    pub build: Option<Build>,
    /// The memory that its executable asks for before it starts: mostly its global arrays.
    pub declared_bytes: u64,
    pub(super) words: Vec<OsString>,
    /// The folder of the compiler or of the user's executable.
    home: Option<PathBuf>,
    pub(super) scratch: Scratch,
    /// A command runs in the user's folder, and is not confined.
    pub is_command: bool,
}

impl Program {
    pub(super) fn command(words: &[OsString], rules: &Arc<Rules>) -> Result<Self> {
        Ok(Self { is_command: true, ..Self::new(words.to_vec(), Scratch::new(false)?, rules) })
    }

    pub(super) fn executable(path: &Path, rules: &Arc<Rules>) -> Result<Self> {
        let mut this = Self::new(vec![path.into()], Scratch::new(os::can_confine())?, rules);
        this.home = path.parent().map(Path::to_owned);
        this.with_executable(path)
    }

    pub(super) fn build(
        compiler: &Compiler,
        source: &Source,
        flags: &[impl AsRef<OsStr>],
    ) -> Result<Built<Self>> {
        let scratch = Scratch::new(compiler.is_confined)?;
        let build = match compiler.build(source, flags, &scratch)? {
            Built::Made(build) => build,
            Built::Refused(complaint) => return Ok(Built::Refused(complaint)),
        };
        let made = scratch.path().join(&build.words[0]);
        let mut this = Self::new(build.words.clone(), scratch, &compiler.rules);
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

    fn new(words: Vec<OsString>, scratch: Scratch, rules: &Arc<Rules>) -> Self {
        let (cpu_time, bytes) = (rules.time_limit, rules.megabytes << 20);
        Self {
            rules: Arc::clone(rules),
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

    /// A build for an experiment, which need not be quite a judge's. `None` if it does not compile.
    pub fn for_experiment(
        compiler: &Compiler,
        source: &Source,
        flags: &[&str],
    ) -> Result<Option<Self>> {
        if let Some(lean) = header::lean_flags(&source.text) {
            let source = source.with_text(header::without_it(&source.text));
            match Self::build(compiler, &source, &[flags, &lean].concat())? {
                Built::Made(program) => return Ok(Some(program)),
                // Only an error in the source can be for want of a header.
                Built::Refused(complaint) if complaint.errors(&source).is_empty() => {
                    return Ok(None);
                }
                Built::Refused(_) => {}
            }
        }
        Ok(Self::build(compiler, source, flags)?.made())
    }

    /// Other text, built by the same compiler for an experiment.
    pub fn with_text(&self, text: String) -> Result<Option<Self>> {
        let Some(Build { source, compiler, .. }) = &self.build else { return Ok(None) };
        Self::for_experiment(compiler, &source.with_text(text), &[])
    }

    /// Each build with the language's sanitizers or range checks that this machine can make, the
    /// strongest first. They are optional, so a failure is only a build that is missing.
    pub fn with_checks(compiler: &Compiler, source: &Source) -> impl Iterator<Item = Self> {
        const ADDRESS_SANITIZER_BYTES: u64 = 1 << 46;
        let fits = |flags: &&&[&str]| {
            os::address_space() >= ADDRESS_SANITIZER_BYTES || !flags.concat().contains("address")
        };
        let checks = source.language.checks.iter().filter(fits);
        let built =
            checks.filter_map(|flags| Self::for_experiment(compiler, source, flags).ok()?);
        built.map(|checked| Self { limits: checked.limits_with_runtime(), ..checked })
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
        let Some(name) = &self.rules.file_stem else {
            return Ok((self.execute_in(&folder, input, None, limits)?, folder));
        };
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

    /// How it ends, whatever it prints.
    pub fn ending_on(&self, input: &str, limits: Limits) -> Result<Ending> {
        Ok(self.run(input, limits)?.0.ending)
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
        let stdout = self.execute_in(&folder, piped, None, limits)?.stdout;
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
    ) -> Result<Execution> {
        if self.is_command {
            let mut command = Command::new(&self.words[0]);
            return execute(command.args(&self.words[1..]), input, answer, limits, folder);
        }
        execute(&mut self.command_for(&self.words, folder), input, answer, limits, folder)
    }

    /// These words, with all that the program has around it when it runs.
    pub(super) fn command_for(&self, words: &[OsString], folder: &Scratch) -> Command {
        let mut command = command_in(folder, words, self.home.as_deref());
        command.envs(self.source().iter().flat_map(|source| source.language.environment.to_vec()));
        command.envs((!self.rules.uses_files()).then_some(("ONLINE_JUDGE", "1")));
        os::silence_pause(&mut command);
        command
    }
}
