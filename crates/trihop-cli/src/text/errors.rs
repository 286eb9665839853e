//! An error and its causes, in one line.

use std::error::Error;
use std::io;

use super::{Lang, lang, say};

pub fn causes(error: &anyhow::Error) -> String {
    error.chain().map(cause).collect::<Vec<_>>().join(&say!(": ", "："))
}

/// The system's own words are English on most machines.
fn cause(error: &(dyn Error + 'static)) -> String {
    let kind = error.downcast_ref().map(io::Error::kind).filter(|_| lang() == Lang::Zh);
    match kind {
        Some(io::ErrorKind::NotFound) => "找不到这个文件或文件夹".to_owned(),
        Some(io::ErrorKind::PermissionDenied) => "没有权限".to_owned(),
        Some(io::ErrorKind::IsADirectory) => "这是一个文件夹".to_owned(),
        Some(io::ErrorKind::NotADirectory) => "路径中有一项不是文件夹".to_owned(),
        Some(io::ErrorKind::AlreadyExists) => "已有同名的文件".to_owned(),
        Some(io::ErrorKind::StorageFull) => "磁盘已满".to_owned(),
        _ => error.to_string(),
    }
}
