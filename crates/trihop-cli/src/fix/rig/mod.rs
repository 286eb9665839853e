//! Running thousands of candidates cheaply. No verdict comes from a rig: it screens candidates, and
//! runs the further cases of a fix in Python or Java.
//!
//! Candidates are built in batches, and a driver in the program's own language runs them. The
//! driver reads lines: the Java class to run; the stem of the files, if any; the failures allowed;
//! the number of probes; each probe's fuel, input and answer, with `|` for a newline; and then the
//! candidates. For each candidate it prints a line with 1 for a pass and 0 for a failure, and
//! stops early after more failures than are allowed.

mod kit;
mod weave;

use std::collections::HashSet;
use std::ffi::OsString;
use std::ops::Range;
use std::time::Duration;

use anyhow::Result;

use super::code::Code;
use super::probe::Probe;
use crate::cases::Case;
use crate::judge::{Build, Limits, Program, Syntax, Trial};
pub use kit::Kit;
use weave::{Alternative, weave};

/// A driver that has run for this long is restarted at the candidate that it had reached. If it
/// finishes no candidate in a whole run, that candidate hangs, and is skipped.
const DRIVER_TIME: Duration = Duration::from_secs(2);
/// On Windows each probe is a new process, which a virus scanner may slow down.
const DRIVER_TIME_PER_PROBE: Duration = Duration::from_millis(if cfg!(windows) { 200 } else { 50 });
/// A batch with an error that is no candidate's is halved until it is this small, and then lost.
const LEAST_HALVED: usize = 16;
/// An error within a template is reported for only one candidate at a time, so that could go on.
const MOST_ATTEMPTS: usize = 8;
/// After this many, every complaint is believed: to lose a few good candidates is better than all.
const CAREFUL_ATTEMPTS: usize = 3;
/// A judged run that fails may be a hang, which is slow. So the judged runs stop after this many
/// failures: the first number when checking a driver, the second when there is no driver.
const MISSES_COMPARED: usize = 6;
const MISSES_WAITED_FOR: usize = 40;
/// What a program is allowed for starting, if it hangs even on the simplest case.
const SLOWEST_START: Duration = Duration::from_millis(100);

pub struct Rig<'a> {
    program: &'a Program<'a>,
    build: &'a Build<'a>,
    /// Those that build a batch with its driver.
    driver_flags: Option<&'a [OsString]>,
    /// Without a driver, each candidate is built and run like any solution, within these limits.
    limits_alone: Limits,
}

/// Candidates that were built together.
pub struct Batch<'a> {
    rig: &'a Rig<'a>,
    program: Program<'a>,
    /// Each one's index among the texts, and the line that makes the driver run it.
    pub members: Vec<(usize, String)>,
}

impl<'a> Rig<'a> {
    /// Also tells which probes the program passes; the first is its failure.
    ///
    /// A driver is used only if the program behaves under it as under the judge: it still fails the
    /// first probe, and does not fail them all if the judge passes some. That rules out a fault
    /// that needs `-O2`, and code that cannot be woven.
    pub fn new(
        program: &'a Program<'a>,
        kit: &'a Kit,
        probes: &[Probe],
    ) -> Result<(Self, Vec<bool>)> {
        let probes: Vec<&Probe> = probes.iter().collect();
        let simplest = Trial::run(program, &[Case::simplest()])?;
        let usual_time = if simplest.is_costly() { SLOWEST_START } else { simplest.cpu_time };
        let limits_alone = program.limits.for_small_cases(usual_time);
        let driverless = Self { program, build: kit.build, driver_flags: None, limits_alone };
        for flags in &kit.choices {
            let rig = Self { driver_flags: Some(flags), ..driverless };
            let Some(passes) = rig.results_of(&kit.build.source.text, &probes)? else { continue };
            let misses_every_pass = !passes.contains(&true)
                && driverless.judge(program, &probes, MISSES_COMPARED)?.contains(&true);
            if !passes[0] && !misses_every_pass {
                return Ok((rig, passes));
            }
        }
        let mut passes = driverless.judge(program, &probes, MISSES_WAITED_FOR)?;
        passes.resize(probes.len(), false);
        // The judge has seen it fail, whatever chance does here.
        passes[0] = false;
        Ok((driverless, passes))
    }

    /// Whether a run through this rig takes far less time than a judged one.
    pub fn spares_slow_starts(&self) -> bool {
        self.driver_flags.is_some() && matches!(self.syntax(), Syntax::Python | Syntax::Java)
    }

    /// Whether this text can be built in one batch with other changes of the base.
    pub fn can_batch(&self, base: &Code, text: &str) -> bool {
        self.driver_flags.is_some() && (base.is_python() || Alternative::of(base, text).is_some())
    }

    /// Whether one text passes each probe. `None` if it does not compile.
    pub fn results_of(&self, text: &str, probes: &[&Probe]) -> Result<Option<Vec<bool>>> {
        let Some(batch) = self.batch_of_one(text)? else { return Ok(None) };
        Ok(batch.run(&[0], probes, probes.len(), &|| true)?.pop())
    }

    /// The texts that compile. If there are several, `can_batch` must hold of each.
    pub fn batches(
        &'a self,
        base: &Code,
        texts: &[String],
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<Batch<'a>>> {
        match texts {
            [text] => Ok(Vec::from_iter(self.batch_of_one(text)?)),
            _ if base.is_python() => Ok(Vec::from_iter(self.for_python(texts)?)),
            _ => {
                let alternative = |(index, text): (usize, &String)| {
                    Some((index, Alternative::of(base, text).filter(Alternative::can_be_woven)?))
                };
                self.woven(
                    base,
                    texts.iter().enumerate().filter_map(alternative).collect(),
                    goes_on,
                )
            }
        }
    }

    pub fn batch_of_one(&'a self, text: &str) -> Result<Option<Batch<'a>>> {
        let program = match self.driver_flags {
            None => self.program.rebuilt(text.to_owned(), &[])?,
            Some(_) if self.syntax() == Syntax::Python => {
                return self.for_python(&[text.to_owned()]);
            }
            Some(_) => {
                let code = Code::new(text, self.build.source.language);
                self.with_driver(weave(&code, &[]).text)?.ok()
            }
        };
        Ok(program.map(|program| Batch { rig: self, program, members: vec![(0, "0".to_owned())] }))
    }

    fn for_python(&'a self, texts: &[String]) -> Result<Option<Batch<'a>>> {
        let line = |text: &String| {
            serde_json::Value::from((self.build.source.language.copy)(text).text).to_string()
        };
        let members = texts.iter().map(line).enumerate().collect();
        let program = self.with_driver(include_str!("driver.py").to_owned())?;
        Ok(program.ok().map(|program| Batch { rig: self, program, members }))
    }

    /// The compiler's complaints tell which alternatives to leave out of the next attempt.
    fn woven(
        &'a self,
        base: &Code,
        mut members: Vec<(usize, Alternative)>,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<Batch<'a>>> {
        for attempt in (0..MOST_ATTEMPTS).take_while(|_| goes_on()) {
            let woven = weave(base, &members.iter().map(|(_, own)| own).collect::<Vec<_>>());
            let complaint = match self.with_driver(woven.text)? {
                Ok(program) => {
                    let numbered = members.iter().zip(woven.choices);
                    let members = numbered
                        .map(|((index, _), (number, _))| (*index, number.to_string()))
                        .collect();
                    return Ok(vec![Batch { rig: self, program, members }]);
                }
                Err(complaint) => complaint,
            };
            let blamed = self.lines_blamed(&complaint, attempt < CAREFUL_ATTEMPTS);
            let is_blamed = |(_, lines): &(usize, Range<usize>)| {
                lines.clone().any(|line| blamed.contains(&line))
            };
            let count = members.len();
            let mut is_bad = woven.choices.iter().map(is_blamed);
            members.retain(|_| is_bad.next() == Some(false));
            if members.len() == count {
                if count <= LEAST_HALVED {
                    break;
                }
                let second = members.split_off(count / 2);
                return Ok(self
                    .woven(base, members, goes_on)?
                    .into_iter()
                    .chain(self.woven(base, second, goes_on)?)
                    .collect());
            }
        }
        Ok(Vec::new())
    }

    /// After an error in the braces, the compiler is lost and blames lines that are right.
    fn lines_blamed(&self, complaint: &str, is_careful: bool) -> HashSet<usize> {
        let is_lost =
            |line: &str| line.contains("expected") && (line.contains('}') || line.contains("else"));
        let name = self.build.source.copy_name() + ":";
        let own: Vec<&str> = complaint.lines().filter(|line| line.starts_with(&name)).collect();
        let trusted =
            own.split_inclusive(|line| is_careful && is_lost(line)).next().unwrap_or_default();
        trusted.iter().filter_map(|line| line.split(':').nth(1)?.parse().ok()).collect()
    }

    fn with_driver(&self, text: String) -> Result<Result<Program<'a>, String>> {
        let mut source = self.build.source.with_text(text);
        source.copy.main_class = "Trihop".to_owned();
        self.build.compiler.build(&source, self.driver_flags.unwrap_or_default())
    }

    /// Runs a program as the judge does, until it has failed more than `allowed` times.
    fn judge(&self, program: &Program, probes: &[&Probe], allowed: usize) -> Result<Vec<bool>> {
        let (mut passes, mut misses) = (Vec::new(), 0);
        for probe in probes {
            let trial =
                Trial::run_as(program, &probe.cases, program.problem.framing, self.limits_alone)?;
            passes.push(trial.has_passed());
            misses += usize::from(!trial.has_passed());
            if misses > allowed {
                break;
            }
        }
        Ok(passes)
    }

    fn syntax(&self) -> Syntax {
        self.build.source.language.syntax
    }
}

impl Batch<'_> {
    /// Whether each of these members passes each probe. Once one has failed more than `allowed`
    /// times, or once `goes_on` says no, the rest count as failures.
    pub fn run(
        &self,
        members: &[usize],
        probes: &[&Probe],
        allowed: usize,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Vec<Vec<bool>>> {
        let mut results = Vec::new();
        while results.len() < members.len() && goes_on() {
            let done = match self.rig.driver_flags {
                Some(_) => self.drive(&members[results.len()..], probes, allowed)?,
                None => vec![self.rig.judge(&self.program, probes, allowed)?],
            };
            results.extend(if done.is_empty() { vec![Vec::new()] } else { done });
        }
        results.resize(members.len(), Vec::new());
        results.iter_mut().for_each(|passes| passes.resize(probes.len(), false));
        Ok(results)
    }

    /// The results of as many members as the driver gets through.
    fn drive(
        &self,
        members: &[usize],
        probes: &[&Probe],
        allowed: usize,
    ) -> Result<Vec<Vec<bool>>> {
        let problem = self.program.problem;
        let stem = if problem.uses_files { &problem.name } else { "" };
        let class = &self.rig.build.source.copy.main_class;
        let mut job = format!("{class}\n{stem}\n{allowed}\n{}\n", probes.len());
        job.extend(probes.iter().map(|probe| probe.for_driver.as_str()));
        job.extend(members.iter().flat_map(|&member| [&self.members[member].1, "\n"]));
        let cpu_time = DRIVER_TIME + DRIVER_TIME_PER_PROBE * probes.len() as u32;
        let reply = self.program.reply_to(&job, Limits { cpu_time, ..self.program.limits })?;
        let whole_lines = reply.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        Ok(whole_lines.map(|line| line.trim_end().chars().map(|c| c == '1').collect()).collect())
    }
}
