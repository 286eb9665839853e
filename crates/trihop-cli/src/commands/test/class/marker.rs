//! Judging each different program of a class once, and handing back the reports.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::{Error, Result};

use crate::commands::test::display::Display;
use crate::commands::test::saver::Saver;
use crate::examine::{Examination, Examiner};
use crate::fix::Found;
use crate::judge::{self, Solution, Source};
use crate::mark::{Cache, Kept, Mark, Student, digest_of};
use crate::report::{class, handout};
use crate::text::causes;
use crate::{interrupt, parallel};

pub struct Marker<'a> {
    examiner: Examiner<'a>,
    cache: Cache<'a>,
    students: &'a [Student],
    digests: Vec<Option<String>>,
    /// Each student's folder for a report, if reports are wanted.
    reports: Vec<PathBuf>,
    tally: Mutex<Tally>,
}

/// What is known of the whole run.
#[derive(Default)]
pub struct Tally {
    done: usize,
    pub reused: usize,
    pub has_kept_any: bool,
    pub has_unread_file: bool,
    pub machine_fault: Option<Error>,
    pub unwritten_report: Option<Error>,
}

impl<'a> Marker<'a> {
    pub fn new(
        examiner: Examiner<'a>,
        cache: Cache<'a>,
        students: &'a [Student],
        reports: Option<&Path>,
    ) -> Self {
        let digests = students.iter().map(Student::digest).collect();
        let reports = reports
            .iter()
            .flat_map(|all| folder_names(students).map(|own| all.join(own)))
            .collect();
        Self { examiner, cache, students, digests, reports, tally: Mutex::default() }
    }

    /// After Ctrl-C, those who were not reached have no mark.
    pub fn mark_all(
        &self,
        appeals: &[bool],
        at_once: usize,
        display: &Display,
    ) -> Vec<Option<Mark>> {
        // Students whose files are identical, and in one language, share a result.
        let program = |at: usize| {
            let file = self.students[at].file()?;
            Some((self.digests[at].as_ref()?, file.extension().map(|it| it.to_ascii_lowercase())))
        };
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for at in 0..self.students.len() {
            match groups
                .iter_mut()
                .find(|group| program(at).is_some() && program(group[0]) == program(at))
            {
                Some(group) => group.push(at),
                None => groups.push(vec![at]),
            }
        }
        let show = |done: usize| {
            display.show(
                class::marked_so_far(done, self.students.len()),
                done as f64 / self.students.len() as f64,
            )
        };
        show(0);
        let mark = |group: &Vec<usize>| {
            let mark = self.mark(group, group.iter().any(|&at| appeals[at]));
            let mut tally = self.tally();
            tally.done += group.len();
            show(tally.done);
            mark
        };
        let work = || parallel::map_until(at_once, groups.iter(), mark, |_| false);
        let (results, _) = parallel::both(work, || self.precompile(&groups));
        let mut marks = vec![None; self.students.len()];
        for (group, mark) in groups.iter().zip(results) {
            group.iter().for_each(|&at| marks[at] = mark.clone());
        }
        marks
    }

    fn precompile(&self, groups: &[Vec<usize>]) -> Result<()> {
        let new_source = |group: &Vec<usize>| {
            let solution = Solution::open(&self.students[group[0]].file()?).ok()?;
            let key = self.cache.key(&solution, self.digests[group[0]].as_ref()?).ok()?;
            solution.source().filter(|_| self.cache.get(&key).is_none()).cloned()
        };
        judge::precompile(groups.iter().filter_map(new_source), &self.examiner.suite.rules)
    }

    fn mark(&self, group: &[usize], is_appeal: bool) -> Option<Mark> {
        interrupt::check().ok()?;
        let opened = self.students[group[0]].file().map(|file| Solution::open(&file));
        let (mark, found) = match &opened {
            None => (Mark::NoSolution, None),
            Some(Err(unreadable)) => {
                self.tally().has_unread_file |= unreadable.is::<io::Error>();
                (Mark::NotTested(causes(unreadable)), None)
            }
            Some(Ok(solution)) => match self.result(group, solution, is_appeal) {
                Ok((examination, found)) => (Mark::Examined(examination), found),
                Err(fault) => {
                    interrupt::check().ok()?;
                    let mark = Mark::NotTested(causes(&fault));
                    self.tally().machine_fault.get_or_insert(fault);
                    // A report that says only this would hide the student's last one.
                    return Some(mark);
                }
            },
        };
        let source = opened.iter().flatten().find_map(Solution::source);
        for &at in group.iter().filter(|&&at| self.gets_report(at)) {
            if let Err(error) = self.hand_back(at, &mark, found.as_ref(), source) {
                self.tally().unwritten_report.get_or_insert(error);
            }
        }
        Some(mark)
    }

    /// From the cache, as far as that goes. Each part that is new is kept at once.
    fn result(
        &self,
        group: &[usize],
        solution: &Solution,
        is_appeal: bool,
    ) -> Result<(Arc<Examination>, Option<Found>)> {
        // The file may have been replaced since the class was listed.
        let digest =
            solution.source().map(|it| digest_of("", &it.saved)).or(self.digests[group[0]].clone());
        let key = self.cache.key(solution, &digest.unwrap_or_default())?;
        let keep = |kept: &Kept| {
            let is_kept = self.cache.keep(&key, kept);
            self.tally().has_kept_any |= is_kept;
        };
        let time = self.examiner.fix_time;
        let wants_fix = !time.is_zero() && group.iter().any(|&at| self.gets_report(at));
        let is_whole = |kept: &Kept| match &kept.search {
            _ if !wants_fix || kept.examination.is_accepted() => true,
            Some((Found::Change(change), _)) if change.is_fix() => true,
            Some((found, searched)) => *searched >= time && !matches!(found, Found::BrokeDown(_)),
            None => false,
        };
        let old = self.cache.get(&key).filter(|_| !is_appeal);
        if old.is_some() {
            let mut tally = self.tally();
            tally.reused += group.iter().filter(|&&at| !self.students[at].is_standard()).count();
            tally.has_kept_any = true;
        }
        let kept = match old {
            Some(kept) if is_whole(&kept) => kept,
            old => self.examiner.with(solution, |examinee| {
                let examine = || examinee.examine(None, &mut |_| Ok(())).map(Arc::new);
                let examination = old.map_or_else(examine, |kept| Ok(kept.examination))?;
                let mut kept = Kept { examination, search: None };
                keep(&kept);
                if !is_whole(&kept) {
                    kept.search = examinee.mend(&kept.examination)?.map(|found| (found, time));
                    keep(&kept);
                }
                Ok(kept)
            })?,
        };
        Ok((kept.examination, kept.search.filter(|_| wants_fix).map(|(found, _)| found)))
    }

    fn gets_report(&self, at: usize) -> bool {
        !self.reports.is_empty() && !self.students[at].is_standard()
    }

    /// Nothing is written if the student's last report says the same.
    fn hand_back(
        &self,
        at: usize,
        mark: &Mark,
        found: Option<&Found>,
        source: Option<&Source>,
    ) -> Result<()> {
        let (student, suite) = (&self.students[at], self.examiner.suite);
        let report = |number| handout::report(student, mark, found, source, suite, number);
        let saver = Saver::new(&self.reports[at]);
        if saver.last_report().is_some_and(|(number, text)| text == report(number)) {
            return Ok(());
        }
        if let Some(examination) = mark.examination() {
            saver.save_case(examination, suite)?;
        }
        saver.save_fix(found, source)?;
        saver.save_report(&report(saver.number))
    }

    /// For each student, the others whose file has the same bytes.
    pub fn identical(&self) -> Vec<Vec<String>> {
        let all = || self.students.iter().zip(&self.digests).enumerate();
        let others = |(own, (_, digest)): (usize, (_, &Option<String>))| {
            let same =
                all().filter(|(at, (_, other))| *at != own && digest.is_some() && *other == digest);
            same.map(|(_, (student, _))| student.name.clone()).collect()
        };
        all().map(others).collect()
    }

    pub fn into_tally(self) -> Tally {
        self.tally.into_inner().expect("no panic")
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().expect("no panic")
    }
}

/// A folder's name for each student. A name may be a path, and two may differ only in their case.
fn folder_names(students: &[Student]) -> impl Iterator<Item = String> {
    let mut taken = HashSet::new();
    students.iter().map(move |student| {
        let parts = Path::new(&student.name).iter().map(|part| part.to_string_lossy());
        let is_name =
            |part: &str| !part.trim_matches(['.', '/', '\\']).is_empty() && !part.ends_with(':');
        let mut name = parts.filter(|part| is_name(part)).collect::<Vec<_>>().join("-");
        while name.is_empty() || !taken.insert(name.to_lowercase()) {
            name.push('+');
        }
        name
    })
}
