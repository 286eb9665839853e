//! Sparing a program's starts. An input that passes in a harness has passed. One that does not is
//! run as a judge runs it, so no verdict rests on a warm failure.

use std::sync::OnceLock;

use anyhow::Result;

use super::compiler::Build;
use super::harness::{Driver, Harness, Probe, Probed};
use super::language::Syntax;
use super::program::Program;
use super::trial::Trial;
use crate::cases::Case;

/// A right program may be far less thrifty than a mutant must be.
const FUEL_FACTOR: usize = 50;
/// The driver is loaded into the very program that is judged. A run's folder is inside the build's.
/// The library's functions are looked up once, and not again in each run.
const PRELOAD: [(&str, &str); 2] = [("LD_PRELOAD", "../driver.so"), ("LD_BIND_NOW", "1")];

pub struct Warm<'a> {
    pub program: &'a Program<'a>,
    /// It is built when it is first needed. `None` if this program gets real runs throughout.
    driver: OnceLock<Option<Driven<'a>>>,
}

/// How the program and its driver come together.
enum Driven<'a> {
    Preloaded,
    /// With the line that makes it run the program.
    Built(Box<Program<'a>>, String),
}

impl<'a> Warm<'a> {
    pub fn new(program: &'a Program<'a>) -> Self {
        Self { program, driver: OnceLock::new() }
    }

    /// For inputs that must all be run as a judge runs them.
    pub fn never(program: &'a Program<'a>) -> Self {
        Self { program, driver: None.into() }
    }

    pub fn has_driver(&self) -> bool {
        self.driver().is_some()
    }

    /// Whether each input is known to pass. With `stops`, none is tried after a failure.
    pub fn passes(&self, inputs: &[Vec<Case>], stops: bool) -> Result<Vec<bool>> {
        self.driver()
            .map_or(Ok(vec![false; inputs.len()]), |driver| self.drive(driver, inputs, stops))
    }

    /// Whatever keeps a driver from being built, the real runs will show if it matters.
    fn driver(&self) -> Option<&Driven<'a>> {
        self.driver.get_or_init(|| self.faithful_driver().ok().flatten()).as_ref()
    }

    /// A driver under which the program passes what it really passes, of two simple cases.
    fn faithful_driver(&self) -> Result<Option<Driven<'a>>> {
        let Some(build) = &self.program.build else { return Ok(None) };
        let Some(driver) = self.build(build)? else { return Ok(None) };
        let inputs = [vec![Case::sample()], vec![Case::apart()]];
        for (cases, has_passed) in inputs.iter().zip(self.drive(&driver, &inputs, false)?) {
            if has_passed && !Trial::run(self.program, cases)?.has_passed() {
                return Ok(None);
            }
        }
        Ok(Some(driver))
    }

    fn build(&self, build: &'a Build<'a>) -> Result<Option<Driven<'a>>> {
        let Build { compiler, source, .. } = build;
        if self.program.starts_slowly() {
            let Some(driver) = Driver::new(build, self.program.cores)? else { return Ok(None) };
            let built = driver.build(&source.text)?.made();
            let line = driver.line_for(&source.text);
            return Ok(built.map(|built| Driven::Built(Box::new(built), line)));
        }
        if !cfg!(target_os = "linux") || !matches!(source.language.syntax, Syntax::C | Syntax::Cpp)
        {
            return Ok(None);
        }
        self.program.scratch.write("driver.c", include_str!("harness/driver.c"))?;
        let words = ["-shared", "-fPIC", "-o", "driver.so", "driver.c"];
        let built = compiler.run(source.language, &words, &self.program.scratch)?;
        Ok(built.made().map(|_| Driven::Preloaded))
    }

    fn drive(&self, driver: &Driven, inputs: &[Vec<Case>], stops: bool) -> Result<Vec<bool>> {
        let class = self.program.source().map_or("", |source| &source.copy.main_class);
        let (harness, line) = match driver {
            Driven::Preloaded => {
                (Harness { program: self.program, class, variables: &PRELOAD }, "0")
            }
            Driven::Built(program, line) => (Harness { program, class, variables: &[] }, &line[..]),
        };
        let probe = |cases: &Vec<Case>| {
            let mut probe = Probe::new(cases.clone(), self.program.problem.framing, false);
            // Where failures do not stop it, each hang costs all its fuel.
            probe.fuel *= if stops { FUEL_FACTOR } else { 1 };
            probe.is_gate = stops;
            probe
        };
        let outcomes =
            harness.run(&[line], &Vec::from_iter(inputs.iter().map(probe)), &|| true)?.concat();
        Ok((0..inputs.len()).map(|index| outcomes.get(index) == Some(&Probed::Passed)).collect())
    }
}
