//! A solution's text, and how its file was saved.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::language::{Language, WorkingCopy};
use super::token::{Token, regex};
use crate::text::{encoding_of, say};

const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// As the user wrote it.
    pub path: PathBuf,
    /// Where its own headers are, as an absolute path.
    pub folder: PathBuf,
    /// With the file's own line ends, and without its byte order mark.
    pub text: String,
    pub copy: WorkingCopy,
    encoding: &'static Encoding,
    has_mark: bool,
}

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let is_small = fs::metadata(path)?.len() <= MOST_BYTES;
        ensure!(is_small, say!("source code may be 1 MB at most", "源代码最多 1 MB"));
        let bytes = fs::read(path)?;
        let (text, encoding, _) = encoding_of(&bytes).decode(&bytes);
        Ok(Self {
            language,
            path: path.to_owned(),
            folder: path::absolute(path)?.with_file_name(""),
            copy: (language.copy)(&text),
            text: text.into_owned(),
            encoding,
            has_mark: Encoding::for_bom(&bytes).is_some(),
        })
    }

    pub fn with_text(&self, text: String) -> Self {
        Self { copy: (self.language.copy)(&text), text, ..self.clone() }
    }

    /// The text as the user's editor would save it.
    pub fn bytes(&self) -> Vec<u8> {
        let text = if self.has_mark { "\u{feff}" } else { "" }.to_owned() + &self.text;
        // The library writes every encoding but these two.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(&text).0.into_owned()
        }
    }

    pub fn copy_name(&self) -> String {
        format!("{}.{}", self.copy.stem, self.language.extensions[0])
    }

    /// A tool's words, with the user's file in place of the copy.
    pub fn in_users_terms(&self, text: &str) -> String {
        let name = regex_lite::escape(&self.copy_name());
        let copy = regex(&format!(r#"(?:(?:\w:)?[/\\][^"\n]*trihop-\w+[/\\])?{name}"#));
        copy.replace_all(text, regex_lite::NoExpand(&self.path.to_string_lossy())).into_owned()
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        self.language.tokens(&self.text)
    }

    /// Lines count from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }
}
