//! The cases of the user's own files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cases::Case;
use crate::commands::input::Input;
use crate::mark::is_hidden;
use crate::problem::Problem;
use crate::text::{cannot_read, quoted, require};

/// Each file's name, and its cases.
pub fn cases(path: &Path, problem: &Problem) -> Result<Vec<(String, Vec<Case>)>> {
    let paths = if path.is_dir() { inputs_in(path)? } else { vec![path.to_owned()] };
    paths.iter().map(|path| Ok((path.display().to_string(), cases_in(path, problem)?))).collect()
}

pub fn cases_in(path: &Path, problem: &Problem) -> Result<Vec<Case>> {
    let name = quoted(path);
    let cases = Input::from_file(path).cases_as_written().context(name.clone())?;
    require!(!cases.is_empty(), "{name} has no case", "{name} 里没有数据");
    // A solution need not be right beyond the limit.
    let limit = problem.stated_limit();
    require!(
        cases.iter().all(|case| case.magnitude() <= *limit),
        "{name} has a coordinate beyond ±{limit}; raise --limit if the problem allows that",
        "{name} 里有坐标超出了 ±{limit}；如果题目允许，请加大 --limit"
    );
    Ok(cases)
}

/// `hop2.in` comes before `hop10.in`.
pub fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let name = quoted(folder);
    let entries = fs::read_dir(folder).with_context(|| cannot_read(folder))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")) && !is_hidden(path)
    });
    paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    require!(!paths.is_empty(), "{name} has no .in file", "{name} 里没有 .in 文件");
    Ok(paths)
}
