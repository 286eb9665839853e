//! The sheet and the table. A failure to write either does not cost the other.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::commands::files::{self, Existing};
use crate::commands::test::Args;
use crate::commands::test::display::Display;
use crate::mark::Class;
use crate::report::{class, workbook};
use crate::submission::Suite;

/// `data` is the folder of a contest's tests. A sheet that `has_gaps` replaces none.
pub fn publish(
    class: &Class,
    suite: &Suite,
    data: Option<&Path>,
    has_gaps: bool,
    args: &Args,
    display: &Display,
) -> Result<()> {
    let write = |wanted: &PathBuf| {
        let bytes = if args.writes("xlsx") {
            workbook::bytes(class, suite)
        } else {
            class::csv(class, suite)
        }?;
        if !has_gaps || !wanted.is_file() || files::is_stream(wanted) {
            return files::write(wanted, &bytes, Existing::Replace).map(|()| String::new());
        }
        let other = beside(wanted);
        files::write(&other, &bytes, Existing::Keep).map(|()| class::written_beside(wanted, &other))
    };
    let written = args.output.as_ref().map_or(Ok(String::new()), write);
    let text = if is_sheet_streamed(args) {
        class::remarks_as_text(class, suite)
    } else {
        class::whole(class, suite, data)
    };
    let printed = print(&(text + written.as_deref().unwrap_or_default()), args, display);
    written.and(printed)
}

pub fn print(text: &str, args: &Args, display: &Display) -> Result<()> {
    if !is_sheet_streamed(args) {
        return display.print(text);
    }
    // The marks matter more than a failure of standard error.
    let _ = io::stderr().write_all(anstream::adapter::strip_str(text).to_string().as_bytes());
    Ok(())
}

fn is_sheet_streamed(args: &Args) -> bool {
    args.output.as_deref().is_some_and(files::is_stream)
}

/// `marks.incomplete1.xlsx`, with a number that no file has yet.
fn beside(sheet: &Path) -> PathBuf {
    let extension = sheet.extension().unwrap_or_default().display();
    let mut names =
        (1..).map(|number| sheet.with_extension(format!("incomplete{number}.{extension}")));
    names.find(|path| path.symlink_metadata().is_err()).expect("they are endless")
}
