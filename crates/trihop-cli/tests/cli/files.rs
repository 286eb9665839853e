//! The one routine that writes files, through `explain -o` and `package`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::{SAMPLE, TRIHOP, refuses, stdout, trihop};

fn explain_to(name: &str, folder: &Path) -> assert_cmd::Command {
    let mut command = trihop(&format!("explain {SAMPLE} --format text -o {name}"));
    command.current_dir(folder);
    command
}

#[test]
fn the_input_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("in.txt");
    fs::write(&path, SAMPLE).unwrap();
    refuses(trihop("explain -i in.txt -o ./in.txt").current_dir(&folder), "is the input");
    let mut redirected = Command::new(TRIHOP);
    redirected.args(["explain", "-o"]).arg(&path).stdin(File::open(&path).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(path).unwrap(), SAMPLE);
}

#[test]
fn a_folder_is_named_as_one_and_a_dash_is_standard_output() {
    let folder = tempfile::tempdir().unwrap();
    for name in [".", "new/"] {
        refuses(&mut explain_to(name, folder.path()), "it is a folder");
    }
    explain_to("-", folder.path()).assert().success().stdout(stdout(&format!("explain {SAMPLE}")));
    let archive = trihop("package --judge luogu -o -").current_dir(&folder).output().unwrap();
    assert!(archive.stdout.starts_with(b"PK"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(unix)]
mod unix {
    use std::collections::BTreeMap;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;
    use std::path::PathBuf;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    #[test]
    fn links_pipes_and_permissions_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (at, text) = (|name| folder.path().join(name), stdout(&format!("explain {SAMPLE}")));
        fs::write(at("old"), "mine").unwrap();
        fs::set_permissions(at("old"), PermissionsExt::from_mode(0o640)).unwrap();
        for (link, target) in [("link", "old"), ("dangling", "new")] {
            symlink(target, at(link)).unwrap();
            explain_to(link, folder.path()).assert().success();
            assert!(at(link).is_symlink() && fs::read_to_string(at(target)).unwrap() == text);
        }
        assert_eq!(at("old").metadata().unwrap().permissions().mode() & 0o777, 0o640);
        explain_to("/dev/stdout", folder.path()).assert().success().stdout(text);
    }

    #[test]
    fn a_failed_write_leaves_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.html"), "mine").unwrap();
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" explain {SAMPLE} -o a.html");
        let mut limited = assert_cmd::Command::new("sh");
        limited.args(["-c", &script, TRIHOP]).current_dir(&folder).assert().code(2);
        assert_eq!(fs::read_to_string(folder.path().join("a.html")).unwrap(), "mine");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    /// Every file below the folder, hidden or not.
    fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
        let below = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
            path if path.is_dir() => contents(&path),
            path => [(path.clone(), fs::read(path).unwrap())].into(),
        };
        fs::read_dir(folder).unwrap().flat_map(below).collect()
    }

    /// Replaces the package in the folder, after the shell has run `setup`.
    fn package(folder: &Path, setup: &str, seed: u8) -> Command {
        let options = "--force --multi --count 20 --subtask 10:10:40 --subtask 1e18:10:60";
        let script =
            format!("{setup}\nexec \"$0\" package --judge plain -o . {options} --seed {seed}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, TRIHOP]).current_dir(folder);
        shell
    }

    /// A package with a file of the user's among its tests.
    fn old_package() -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        assert!(package(folder.path(), "", 1).status().unwrap().success());
        fs::write(folder.path().join("data/hop/notes.txt"), "mine").unwrap();
        folder
    }

    #[test]
    fn a_folder_that_cannot_be_finished_is_left_as_it_was() {
        let folder = old_package();
        let old = contents(folder.path());
        // The small tests fit under this limit, and the large ones do not.
        let mut full = package(folder.path(), "trap '' XFSZ; ulimit -f 3", 2);
        assert_eq!(full.output().unwrap().status.code(), Some(2));
        assert_eq!(contents(folder.path()), old);

        let last = folder.path().join("hop-points.csv");
        fs::remove_file(&last).and_then(|()| fs::create_dir(&last)).unwrap();
        let old = contents(folder.path());
        assert_eq!(package(folder.path(), "", 2).output().unwrap().status.code(), Some(2));
        assert_eq!(contents(folder.path()), old);
    }

    #[test]
    fn a_signal_waits_for_the_whole_folder_and_an_ignored_one_stays_ignored() {
        for (setup, signal) in [("", Signal::SIGTERM), ("trap '' HUP", Signal::SIGHUP)] {
            let folder = old_package();
            let count = || fs::read_dir(folder.path()).unwrap().count();
            let usual = count();
            let mut child = package(folder.path(), setup, 2).spawn().unwrap();
            // A draft has appeared once there are more files than usual.
            while child.try_wait().unwrap().is_none() {
                if count() > usual {
                    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
                    break;
                }
            }
            let status = child.wait().unwrap();
            assert!(status.success() || status.signal() == Some(Signal::SIGTERM as i32));
            let left = contents(folder.path());
            assert!(package(folder.path(), "", 2).status().unwrap().success());
            assert_eq!(left, contents(folder.path()));
            assert_eq!(left[&folder.path().join("data/hop/notes.txt")], b"mine");
        }
    }
}
