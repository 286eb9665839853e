//! A setter's problem as a list of files, in the layouts that the judges take.

mod contents;
pub mod hydro;
pub mod kattis;
pub mod luogu;
pub mod plain;
mod statement;

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

pub use contents::check_size;

/// Paths in the package, and their text.
pub type Files = Vec<(String, String)>;

/// Nothing in it depends on the time, the platform or a compressor's version.
pub fn archive(files: Files) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT
        .compression_method(CompressionMethod::Stored)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
