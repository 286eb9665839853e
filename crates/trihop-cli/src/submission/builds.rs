//! A source's builds beside the real one. Each is made at most once.

use std::sync::Arc;

use anyhow::Result;
use once_cell::sync::OnceCell;

use super::patience::for_a_checked_run;
use super::suite::Suite;
use crate::cases::Case;
use crate::code::Syntax;
use crate::interrupt;
use crate::judge::harness::{Driver, Drivers, Harness};
use crate::judge::{Compiler, Fault, Program, Solution, Source, Verdict};

pub struct Builds<'a> {
    suite: &'a Suite,
    /// `None` for an executable or a command.
    from: Option<(Compiler, Source)>,
    checked: OnceCell<Option<Program>>,
    with_driver: OnceCell<Option<Harness>>,
    harness: OnceCell<Option<Harness>>,
}

impl<'a> Builds<'a> {
    pub fn for_usual_compiler(solution: &Solution, suite: &'a Suite) -> Result<Self> {
        let source = solution.source();
        let compiler = source.map(|it| Compiler::find(it.language, &suite.rules)).transpose()?;
        Ok(Self::new(suite, compiler.zip(source.cloned())))
    }

    fn new(suite: &'a Suite, from: Option<(Compiler, Source)>) -> Self {
        let (checked, with_driver, harness) = Default::default();
        Self { suite, from, checked, with_driver, harness }
    }

    /// These, unless the real build turned out to need another dialect.
    pub fn suited_to(self: &Arc<Self>, program: &Program) -> Arc<Self> {
        match (&self.from, &program.build) {
            (Some((usual, _)), Some(real)) if !real.compiler.is_set_up_like(usual) => {
                Arc::new(Self::new(self.suite, Some((real.compiler.clone(), real.source.clone()))))
            }
            _ => Arc::clone(self),
        }
    }

    /// Errors are not reported here: whoever needs the build later gets the same error.
    pub fn make_ahead(&self, wants_fix: bool) {
        let Some((compiler, source)) = &self.from else { return };
        let syntax = source.language.syntax;
        if syntax.is_c_or_cpp() {
            let _ = self.checked();
        }
        if syntax == Syntax::Java || wants_fix {
            let _ = self.with_driver();
        }
        let _ = Drivers::to_preload(compiler, source);
    }

    /// The first build with checks that can run. A sanitizer may be missing, or fail as it starts.
    pub fn checked(&self) -> Result<Option<&Program>> {
        let Some((compiler, source)) = &self.from else { return Ok(None) };
        let starts = |checked: &Program| {
            let limits = for_a_checked_run(checked.limits, true);
            checked.judge(&self.suite.exam(&[Case::simplest()]), limits).is_ok_and(|run| {
                run.verdict != Verdict::RuntimeError
                    || run.has_read
                    || !Fault::all_in(&run.stderr, source).is_empty()
            })
        };
        let first = || {
            let first = Program::with_checks(compiler, source).find(starts);
            interrupt::check().map(|()| first)
        };
        Ok(self.checked.get_or_try_init(first)?.as_ref())
    }

    /// Whatever keeps a harness from being built, the real runs will show if it matters.
    pub fn harness(&self, program: &Arc<Program>) -> Result<Option<&Harness>> {
        let build = || {
            let harness = match program.source().map(|source| source.language.syntax) {
                Some(Syntax::Java) => self.with_driver(),
                _ => Harness::around(program),
            };
            interrupt::check().map(|()| harness.ok().flatten())
        };
        Ok(self.harness.get_or_try_init(build)?.as_ref())
    }

    /// The source with a driver built in, as its mutants will be.
    pub fn with_driver(&self) -> Result<Option<Harness>> {
        let Some((compiler, source)) = &self.from else { return Ok(None) };
        let build = || {
            let Some(driver) = Driver::new(compiler, source)? else { return Ok(None) };
            anyhow::Ok(driver.build(&source.text)?.made())
        };
        self.with_driver.get_or_try_init(build).cloned()
    }
}
