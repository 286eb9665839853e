//! A solution's text, and how its file was saved.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use regex_lite::Regex;

use super::language::{Language, WorkingCopy};
use crate::code::{Patch, Token, in_order};
use crate::text::{encoding_of, require};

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
    pub encoding: &'static Encoding,
    /// The file, byte for byte.
    pub saved: Arc<[u8]>,
}

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let is_small = fs::metadata(path)?.len() <= MOST_BYTES;
        require!(is_small, "source code may be 1 MB at most", "源代码最多 1 MB");
        let bytes = fs::read(path)?;
        let (text, encoding, _) = encoding_of(&bytes).decode(&bytes);
        Ok(Self {
            language,
            path: path.to_owned(),
            folder: path::absolute(path)?.with_file_name(""),
            copy: (language.copy)(&text),
            text: text.into_owned(),
            encoding,
            saved: bytes.into(),
        })
    }

    pub fn with_text(&self, text: String) -> Self {
        Self { copy: (self.language.copy)(&text), text, ..self.clone() }
    }

    /// The file with these patches, and every other byte as it was. A file may mix encodings, so
    /// encoding the patched text would not do.
    pub fn saved_with(&self, patches: &[&Patch]) -> Vec<u8> {
        let mut decoder = self.encoding.new_decoder_with_bom_removal();
        let mut read = Encoding::for_bom(&self.saved).map_or(0, |(_, mark)| mark);
        let mut decoded = String::with_capacity(self.text.len() + 16);
        let _ = decoder.decode_to_string(&self.saved[..read], &mut decoded, false);
        let mut place_in_file = |offset: usize| {
            while decoded.len() < offset && read < self.saved.len() {
                let _ = decoder.decode_to_string(&self.saved[read..=read], &mut decoded, false);
                read += 1;
            }
            // A broken character comes out only together with the ASCII one after it.
            read - decoded.len().saturating_sub(offset)
        };
        let (mut file, mut copied) = (Vec::new(), 0);
        for Patch { bytes, text } in in_order(patches.iter().copied()) {
            file.extend(&self.saved[copied..place_in_file(bytes.start)]);
            file.extend(self.encoded(text));
            copied = place_in_file(bytes.end);
        }
        [&file, &self.saved[copied..]].concat()
    }

    fn encoded(&self, text: &str) -> Vec<u8> {
        // The library writes every encoding but these two.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(text).0.into_owned()
        }
    }

    pub fn copy_name(&self) -> String {
        format!("{}.{}", self.copy.stem, self.language.extensions[0])
    }

    /// A tool's words, with the user's file in place of the copy.
    pub fn in_users_terms(&self, text: &str) -> String {
        let name = regex_lite::escape(&self.copy_name());
        let copy = Regex::new(&format!(r#"(?:(?:\w:)?[/\\][^"\n]*trihop-\w+[/\\])?{name}"#));
        let copy = copy.expect("the name is escaped");
        copy.replace_all(text, regex_lite::NoExpand(&self.path.to_string_lossy())).into_owned()
    }

    pub fn tokens(&self) -> Vec<Token<'_>> {
        self.language.syntax.tokens(&self.text)
    }

    /// Lines count from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }
}

#[test]
fn a_saved_change_leaves_every_other_byte_alone() {
    let marked = |text: &str| format!("\u{feff}// 跳跳棋\r\n{text}\n// 完");
    type Saving<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let files: [Saving; 5] = [
        &|text| marked(text).into_bytes(),
        &|text| marked(text).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        &|text| marked(text).encode_utf16().flat_map(u16::to_be_bytes).collect(),
        &|text| encoding_rs::GBK.encode(&marked(text)[3..]).0.into_owned(),
        &|text| {
            ["// 跳跳棋\n".as_bytes(), b"// \xd7\xf7\xd5\n", text.as_bytes(), b"// \xff"].concat()
        },
    ];
    let path = tempfile::Builder::new().suffix(".c").tempfile().unwrap().into_temp_path();
    for file in files {
        fs::write(&path, file("a=b;")).unwrap();
        let source = Source::read(&path, Language::of(&path).unwrap()).unwrap();
        let at = source.text.find("a=b;").unwrap();
        let patches = [&Patch::new(at + 2..at + 3, "2*c"), &Patch::insertion(at, "f();")];
        assert_eq!(source.saved_with(&patches), file("f();a=2*c;"));
    }
}
