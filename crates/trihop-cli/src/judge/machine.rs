//! Telling the machine's failures from the program's. A machine's failure is never a verdict.

use anyhow::{Result, bail};

use crate::text::{printable, regex, say};

/// A tool's complaint that names no error in the source. Tools are run in English, whatever the locale.
pub fn check_complaint(complaint: &str) -> Result<()> {
    let shortage = regex!(
        "(?i).*(memory exhausted|out of memory|cannot allocate|memory allocation|bad_alloc\
        |memoryerror|failed to map|internal compiler error|signal terminated program|temporarily unavailable\
        |too many open files|no space left|quota exceeded).*"
    );
    bail_if_short(shortage.find(complaint).map(|found| found.as_str())).and(check_run(complaint))
}

/// What a loader or a Java machine prints when it cannot get as far as the program.
pub fn check_run(printed: &str) -> Result<()> {
    let shortage = regex!(
        r"(?i)initialization of VM\s+.*|(unable to create (new )?native thread|failed to start .*thread|insufficient memory for the Java|could not reserve enough|error while loading shared libraries: .*(map|allocate|open files)).*"
    );
    bail_if_short(shortage.find(printed).map(|found| found.as_str()))
}

pub fn bail_if_short(words: Option<&str>) -> Result<()> {
    let Some(words) = words else { return Ok(()) };
    let words = printable(&words.split_whitespace().collect::<Vec<_>>().join(" "));
    bail!(say!(
        "this machine is short of memory, threads or files, so there is no verdict. Close other programs, or raise the limits of `ulimit`: {words}",
        "这台电脑的内存、线程或文件不够用，无法评测。请关掉其他程序，或放宽 ulimit 的限制：{words}"
    ))
}
