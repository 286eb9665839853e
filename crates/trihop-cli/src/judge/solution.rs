//! What a user hands in. An error here is that file's own, and no other solution's.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::compiler::Built;
use super::complaint::Complaint;
use super::language::Language;
use super::program::Program;
use super::rules::Rules;
use super::source::Source;
use super::{os, toolchain};
use crate::text::{self, quoted, require, say};

pub enum Solution {
    Source(Source),
    Executable(PathBuf),
    /// Words to run where the user is.
    Command(Vec<OsString>),
}

impl Solution {
    pub fn open(path: &Path) -> Result<Self> {
        let name = quoted(path);
        let cannot_read = || text::cannot_read(path);
        // Reading a pipe would wait for ever.
        let is_file = fs::metadata(path).with_context(cannot_read)?.is_file();
        require!(is_file, "{name} is not a regular file", "{name} 不是普通文件");
        if let Some(language) = Language::of(path) {
            return Source::read(path, language).map(Self::Source).with_context(cannot_read);
        }
        let shorter = path.with_extension("");
        let wanted = quoted(&shorter);
        ensure!(
            os::is_executable(&path::absolute(path)?),
            match Language::of(&shorter) {
                Some(_) => say!(
                    "{name} has an extra file extension, which Windows may hide; rename it to {wanted}",
                    "{name} 多了一个扩展名（Windows 可能把它隐藏了）；请改名为 {wanted}"
                ),
                None => say!(
                    "{name} is neither an executable nor source code in C++, C, Python, Java, Pascal or Rust",
                    "{name} 既不是可执行文件，也不是 C++、C、Python、Java、Pascal 或 Rust 源代码"
                ),
            }
        );
        Ok(Self::Executable(path::absolute(path)?))
    }

    /// One word that names a compiled program or its source has no need of the user's folder.
    pub fn from_command(words: &[OsString]) -> Result<Self> {
        let path = os::with_extension_implied(Path::new(&words[0]));
        if words.len() == 1 && path.is_file() && !os::is_script(&path) {
            return Self::open(&path);
        }
        let name = quoted(&words[0]);
        let program = which::which(&words[0]).ok().with_context(|| {
            say!(
                "cannot start {name}: there is no such program. After `--` come a program and its arguments, each a word of its own",
                "无法启动 {name}：找不到这个程序。-- 后面依次写程序和它的参数，不要整个加上引号"
            )
        })?;
        Ok(Self::Command([&[program.into()], &words[1..]].concat()))
    }

    pub fn source(&self) -> Option<&Source> {
        if let Self::Source(source) = self { Some(source) } else { None }
    }

    /// Makes it ready to run. `on_refusal` hears the first complaint, while other dialects are tried.
    pub fn build(
        &self,
        rules: &Arc<Rules>,
        cores: usize,
        on_refusal: &dyn Fn(&Complaint),
    ) -> Result<Built<Program>> {
        match self {
            Self::Source(source) => toolchain::build(source, rules, cores, on_refusal),
            Self::Executable(path) => Program::executable(path, rules).map(Built::Made),
            Self::Command(words) => Program::command(words, rules).map(Built::Made),
        }
    }
}
