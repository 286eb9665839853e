//! A cache of finished results in the class's folder, each under a hash of everything that it
//! depends on. Its failures are never errors: a result that cannot be read is judged again, and one
//! that cannot be written is not kept.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use crate::examine::Examination;
use crate::fix::Found;
use crate::judge::{Compiler, Language, Solution};
use crate::package::plain;
use crate::problem::Test;
use crate::submission::Suite;

pub const FOLDER: &str = ".trihop-cache";

pub struct Cache<'a> {
    /// `None` if the programs were not given as one class folder. Nothing is cached then.
    folder: Option<PathBuf>,
    suite: &'a Suite,
    /// The hash of what every key shares: trihop's version, the options and the tests.
    common: Sha256,
    /// The identity that each language's compiler reports, so that it is asked only once.
    compilers: Mutex<Vec<(&'static str, String)>>,
}

#[derive(Serialize, Deserialize)]
pub struct Kept {
    pub examination: Arc<Examination>,
    /// What the search for a fix found, and the time that it was allowed.
    pub search: Option<(Found, Duration)>,
}

impl<'a> Cache<'a> {
    pub fn new(class: Option<&Path>, suite: &'a Suite) -> Self {
        let options = (
            env!("CARGO_PKG_VERSION"),
            plain::options(&suite.problem),
            suite.random,
            &suite.origins,
        );
        let mut common = Sha256::new_with_prefix(format!("{options:?}"));
        for Test { number, subtask, points, cases } in &suite.tests {
            common.update(format!(
                "{number} {subtask} {points}:{}",
                suite.problem.framing.input(cases)
            ));
        }
        Self { folder: class.map(|it| it.join(FOLDER)), suite, common, compilers: Mutex::default() }
    }

    pub fn is_in(class: &Path) -> bool {
        class.join(FOLDER).is_dir()
    }

    /// Identical files have the same key. An error means that this machine's compiler could not be
    /// found or identified, and is not the student's fault.
    pub fn key(&self, solution: &Solution, digest: &str) -> Result<String> {
        let compiler =
            solution.source().map(|source| self.compiler(source.language)).transpose()?;
        Ok(hex(self.common.clone().chain_update(format!("{compiler:?} {digest}"))))
    }

    fn compiler(&self, language: &'static Language) -> Result<(&'static str, String)> {
        let (mut known, name) = (self.compilers.lock().expect("no panic"), language.extensions[0]);
        if let Some(identity) = known.iter().find(|(other, _)| *other == name) {
            return Ok(identity.clone());
        }
        let identity = (name, Compiler::find(language, &self.suite.rules)?.identity(language)?);
        known.push(identity.clone());
        Ok(identity)
    }

    /// The file's first line is a digest of the key and the rest of the file, so a damaged entry is
    /// treated as missing.
    pub fn get(&self, key: &str) -> Option<Kept> {
        let text = fs::read_to_string(self.folder.as_ref()?.join(key)).ok()?;
        let (_, json) = text
            .split_once('\n')
            .filter(|(first, json)| *first == digest_of(key, json.as_bytes()))?;
        serde_json::from_str(json).ok()
    }

    /// Whether it was kept.
    pub fn keep(&self, key: &str, kept: &Kept) -> bool {
        let write = |folder: &PathBuf| -> Result<()> {
            let json = serde_json::to_string(kept)?;
            fs::create_dir_all(folder)?;
            let mut file = NamedTempFile::new_in(folder)?;
            file.write_all(format!("{}\n{json}", digest_of(key, json.as_bytes())).as_bytes())?;
            Ok(file.persist(folder.join(key)).map(drop)?)
        };
        self.folder.as_ref().is_some_and(|folder| write(folder).is_ok())
    }
}

pub fn digest_of(prefix: &str, bytes: &[u8]) -> String {
    hex(Sha256::new_with_prefix(prefix).chain_update(bytes))
}

fn hex(hasher: Sha256) -> String {
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
