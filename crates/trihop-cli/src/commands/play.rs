//! `trihop play`: the lesson, or one puzzle with its answer hidden.

use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::Result;

use super::files::{self, Existing};
use super::input::Input;
use super::options::within;
use super::{browser, usage};
use crate::explain::html::{LESSON_STEPS, Page};
use crate::text::{Lang, quoted, require, say};

#[derive(clap::Args)]
#[command(about = say!(
    "Learn the solution in the browser, or play a puzzle there",
    "在浏览器里跟着课程学解法，或者动手玩一道题"
))]
#[command(after_help = usage::examples(&[
    "trihop play",
    "trihop play --step 7",
    "trihop play -3 1 4 -7 -2 5",
    "trihop play -o lesson.html",
]))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    #[arg(long, value_name = "N", value_parser = within(1..=LESSON_STEPS))]
    #[arg(conflicts_with_all = ["numbers", "input"], help = say!(
        "Open the lesson at this step, from 1 to {LESSON_STEPS}",
        "直接打开课程的第 N 节（1 到 {LESSON_STEPS}）"
    ))]
    step: Option<u8>,

    #[arg(short, long, value_name = "FILE", help = say!(
        "Write or replace this .html file instead. Without --lang, it follows its reader's browser",
        "不打开浏览器，而是写入或覆盖这个 .html 文件。不加 --lang 时，网页语言跟随读者的浏览器"
    ))]
    output: Option<PathBuf>,
}

/// `lang` is the language asked for, not the locale's: the page may have other readers.
pub fn run(args: &Args, lang: Option<Lang>) -> Result<()> {
    let case = args.input.is_given().then(|| args.input.only_case()).transpose()?;
    let puzzle = case.as_ref().map(|case| case.each_ref());
    let page = Page { puzzle, step: args.step, shows_answers: false, lang }.render();
    let Some(path) = &args.output else {
        return browser::open(&browser::write_lasting_page(page.as_bytes())?);
    };
    args.input.refuse_as_output(path)?;
    let is_page = |end: &OsStr| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm");
    let name = quoted(path);
    require!(
        path.extension().is_some_and(is_page) || files::is_stream(path),
        "{name} is not a page's name; give -o one that ends in .html",
        "{name} 不是网页的文件名；-o 的文件名请以 .html 结尾"
    );
    files::write(path, page.as_bytes(), Existing::Replace)
}
