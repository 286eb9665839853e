//! `trihop test` in outline: build a solution, find the step that fails, score it, and mend it.

use std::time::Duration;

use anyhow::Result;

use super::coach::Coach;
use super::saver::Saver;
use crate::cases::Step;
use crate::commands::failure;
use crate::diagnose::{self, Baseline, Finding, Steps};
use crate::fix::{self, Failure, Found, Request};
use crate::interrupt;
use crate::judge::{Built, Program, Solution, Source, Trial, Verdict, Warm};
use crate::mark::{Mark, Score, Standing};
use crate::report::{change, single};
use crate::search::{self, Suite};
use crate::text::{Progress, say};

/// Takes each part of a report as soon as it is known.
pub type Tell<'a> = &'a mut dyn FnMut(&str) -> Result<()>;

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    pub suite: &'a Suite<'a>,
    pub cores: usize,
    pub fix_time: Duration,
    /// A row of a table needs its cause even if there is a fix.
    pub is_for_table: bool,
    pub progress: Progress<'a>,
}

/// What the runs have shown, up to the first failure.
pub struct Results {
    pub steps: Steps,
    /// A failure beyond the steps' own cases, or in those that the user gave.
    pub other: Option<Finding>,
    /// The tests are not run until they are needed.
    pub score: Option<Score>,
}

impl Examiner<'_> {
    /// An error is the machine's, and never the solution's.
    pub fn examine(&self, solution: &Solution, saver: Option<&Saver>, tell: Tell) -> Result<Mark> {
        (self.progress)(say!("compiling", "正在编译"), 0.0);
        let program = match solution.build(self.suite.problem, self.cores)? {
            Built::Made(program) => program,
            Built::Refused(complaint) => return self.uncompiled(solution, &complaint, saver, tell),
        };
        (self.progress)(say!("checking step by step", "正在逐步检查"), 0.0);
        let baseline = Baseline::run(&program)?;
        let results = self.judge(&program, &baseline)?;
        let mark = if results.steps.failed.is_empty() && results.other.is_none() {
            let score = results.score.expect("every test has passed");
            let remarks = diagnose::on_accepted(&program, &baseline, score.slowest())?;
            tell(&single::accepted(self.suite, &remarks))?;
            let remark = remarks.into_iter().next().unwrap_or_default();
            Mark { score: Some(score), ..Mark::new(Standing::Judged(Verdict::Accepted), remark) }
        } else {
            Coach { examiner: self, program: &program, saver, tell }.report(&baseline, results)?
        };
        if program.is_unconfined() {
            tell(&single::unconfined())?;
        }
        Ok(Mark { is_unconfined: program.is_unconfined(), ..mark })
    }

    fn uncompiled(
        &self,
        solution: &Solution,
        complaint: &str,
        saver: Option<&Saver>,
        tell: Tell,
    ) -> Result<Mark> {
        tell(&single::compile_error(complaint, &diagnose::on_compile_error(solution, complaint)))?;
        tell(&format!("\n{}", single::score(&Score::default(), self.suite, None)))?;
        if let Solution::Source(source) = solution {
            let found = self.mend(Some(source), None, saver, tell)?;
            tell(&change::missing(&found))?;
        }
        Ok(Mark::new(Standing::CompileError, single::first_error(complaint)))
    }

    /// The steps, the tests, and then the further cases, until something fails. Cases that the user
    /// gave come first, and alone decide the verdict.
    fn judge(&self, program: &Program, baseline: &Baseline) -> Result<Results> {
        let (warm, is_given) = (Warm::new(program), self.suite.is_given());
        let mut steps = if is_given { Steps::default() } else { Steps::run(&warm, baseline)? };
        if !steps.failed.is_empty() {
            return Ok(Results { steps, other: None, score: None });
        }
        let mut score = self.score(program, program.cores)?;
        let further = (self.suite.small.len() + self.suite.random) as f64;
        let tell = |passed| {
            let doing = say!("{passed} cases passed", "已通过 {passed} 组数据");
            (self.progress)(doing, passed as f64 / further)
        };
        // A first run may be slow for a virus scanner's sake, but a wrong answer there counts.
        let limit = self.suite.problem.limit();
        let counts = |it: &&Trial| {
            !it.has_passed() && !it.is_costly() && !is_given && it.cases[0].magnitude() <= limit
        };
        let failure =
            match score.failure.take().or(baseline.trials().into_iter().find(counts).cloned()) {
                None if !is_given => {
                    search::first_failure(&warm, self.suite.further_runs(), &tell)?
                }
                failure => failure,
            };
        let finding = |failure| {
            (self.progress)(say!("found a failure; shrinking it", "发现错误，正在缩小数据"), 0.0);
            let shown = search::shrink(program, failure, is_given)?;
            let step = Step::of(&shown.cases);
            Finding::alone(program, shown, step)
        };
        let other = failure.map(finding).transpose()?;
        if is_given && other.is_some() {
            steps = Steps::run(&warm, baseline)?;
        }
        Ok(Results { steps, other, score: Some(score) })
    }

    pub fn score(&self, program: &Program, cores: usize) -> Result<Score> {
        Score::run(program, &self.suite.tests, cores, self.progress)
    }

    /// Looks for a fix, and shows what it finds. If the search breaks down, the report goes on.
    pub fn mend(
        &self,
        source: Option<&Source>,
        failure: Option<Failure>,
        saver: Option<&Saver>,
        tell: Tell,
    ) -> Result<Found> {
        let Some(source) = source else {
            return Ok(Found::Nothing(say!(
                "No fix was searched for: that needs the source file.",
                "没有寻找改法：这需要源文件。"
            )));
        };
        let Self { suite, cores, fix_time: time, progress, .. } = *self;
        let found = fix::search(&Request { source, failure, suite, cores, time, progress });
        let found = found.unwrap_or_else(|why| {
            let why = failure::causes(&why);
            Found::Nothing(say!(
                "The search for a fix broke down: {why}",
                "寻找改法时出了问题：{why}"
            ))
        });
        interrupt::check()?;
        if let Found::Change(change) = &found {
            tell(&change::full(change, source, saver.is_some()))?;
            if let Some(saver) = saver.filter(|_| found.is_fix()) {
                let file = (source.language.extensions[0], &change.saved(source)[..]);
                tell(&single::saved(&saver.save("fix", &[file])?))?;
            }
        }
        Ok(found)
    }
}
