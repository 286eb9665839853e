//! `--watch`: one loop that hears of saves, keys and results, and keeps one report on the screen.

mod file;
mod screen;

use std::iter;
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, Scope, ScopedJoinHandle};

use anyhow::Result;

use crate::cases::Case;
use crate::examine::{Examination, Examiner};
use crate::interrupt;
use crate::judge::{self, Solution};
use crate::report::watch::{News, View};
use crate::submission::Stage;
use crate::text::causes;
use file::{Change, Watched};
use screen::{Key, Screen};

pub fn run(path: &Path, examiner: Examiner) -> Result<ExitCode> {
    let mut screen = Screen::open()?;
    let mut view = View::new(path, examiner.suite);
    let outcome = thread::scope(|scope| {
        let outcome = follow(scope, path, examiner, &mut view, &mut screen);
        interrupt::stop();
        outcome
    });
    outcome.map(|()| ExitCode::from(view.exit_status()))
}

/// Returns when the student leaves.
fn follow<'scope>(
    scope: &'scope Scope<'scope, '_>,
    path: &'scope Path,
    examiner: Examiner<'scope>,
    view: &mut View,
    screen: &mut Screen,
) -> Result<()> {
    let (sender, news) = mpsc::channel();
    let mut file = Watched::new(path);
    let (mut judging, mut is_precompiling): (Option<ScopedJoinHandle<()>>, _) = (None, false);
    loop {
        match file.change() {
            Some(Change::Saved) => {
                interrupt::cancelling(|| judging.take().map(ScopedJoinHandle::join));
                news.try_iter().for_each(|it| view.hear(it));
                let (earlier, sender) = (view.begin_again(), sender.clone());
                let work = move || judge(path, examiner, earlier, &sender);
                judging = Some(thread::Builder::new().spawn_scoped(scope, work)?);
            }
            Some(Change::Gone) => view.is_waiting_for_file = true,
            None => {}
        }
        news.try_iter().for_each(|it| view.hear(it));
        // The first report comes first, and the header is then made while the student reads it.
        if let Some(source) =
            view.judged_source().filter(|it| !is_precompiling && judge::can_precompile(it))
        {
            let (sources, rules) = (iter::repeat(source.clone()), &examiner.suite.rules);
            let work = move || {
                interrupt::ignore_cancelling();
                // Without it, builds only take longer.
                let _ = judge::precompile(sources, rules);
            };
            is_precompiling = thread::Builder::new().spawn_scoped(scope, work).is_ok();
        }
        screen.show(|rows| view.text(rows))?;
        match screen.key()? {
            Some(Key::Help) => view.ask_for_more(),
            Some(Key::Quit) => return Ok(()),
            None if interrupt::check().is_err() => return Ok(()),
            None => {}
        }
    }
}

/// The report on one save. Then, while the student reads it, the search for a fix and the exact score.
fn judge(path: &Path, examiner: Examiner, earlier: Option<Vec<Case>>, sender: &Sender<News>) {
    // Once the loop has ended, nobody needs the news.
    let send = |news| drop(sender.send(news));
    let progress = |stage: Stage| {
        if let Stage::OtherDialects(complaint) = stage {
            send(News::Refused(complaint.clone()));
        }
    };
    let work = || {
        judge::run_in_background(false);
        let solution = Solution::open(path)?;
        send(News::Opened(solution.source().cloned()));
        Examiner { progress: &progress, ..examiner }.with(&solution, |examinee| {
            let mut tell = |known: &Examination| {
                send(News::Known(Box::new(known.clone())));
                Ok(())
            };
            let examination = examinee.examine(earlier.as_deref(), &mut tell)?;
            judge::run_in_background(true);
            if examination.failure().is_some() {
                send(News::Searched(examinee.mend(&examination)?));
            }
            if examination.score.is_some_and(|score| score.undecided_count() > 0) {
                send(News::ExactScore(examinee.score(true)?));
            }
            anyhow::Ok(())
        })
    };
    if let Err(error) = work()
        && interrupt::check().is_ok()
    {
        send(News::Trouble(causes(&error)));
    }
}
