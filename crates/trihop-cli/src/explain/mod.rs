//! `trihop explain`: one model, and one function for each format.

mod html;
mod json;
mod markdown;
mod mermaid;
mod model;
mod number_line;
mod svg;
mod tables;
mod text;
mod tree;
mod words;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::input::Input;
use crate::lang::LangOption;
use crate::output;
use model::Explanation;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// The format [default: from the extension of -o, html with --open, or else text]
    #[arg(long)]
    format: Option<Format>,

    /// Write or replace this file: .txt, .md, .mmd, .svg, .json or .html
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Show the result in the browser
    #[arg(long)]
    open: bool,

    #[command(flatten)]
    lang: LangOption,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Mermaid,
    Svg,
    Json,
    Html,
}

pub fn run(args: &Args) -> Result<()> {
    let file = args.output.as_ref().filter(|path| path.as_os_str() != "-");
    let format = match (args.format, file) {
        (Some(format), _) => format,
        (None, Some(path)) => format_of(path)?,
        (None, None) if args.open => Format::Html,
        (None, None) => Format::Text,
    };
    let (model, lang) = (Explanation::new(args.input.puzzle()?), args.lang.get());
    let (extension, document) = match format {
        Format::Text => ("txt", text::render(&model, lang)),
        Format::Markdown => ("md", markdown::render(&model, lang)),
        Format::Mermaid => ("mmd", mermaid::render(&model, lang)),
        Format::Svg => ("svg", svg::render(&model, lang)),
        Format::Json => ("json", format!("{:#}\n", json::value(&model))),
        Format::Html => ("html", html::render(&model, lang)),
    };
    let path = match file {
        Some(path) => path.clone(),
        // The browser reads it after this program has ended, so the file stays.
        None if args.open => {
            tempfile::Builder::new()
                .prefix("trihop-")
                .suffix(&format!(".{extension}"))
                .tempfile()?
                .keep()?
                .1
        }
        None => return Ok(output::print_styled(&document)?),
    };
    ensure!(!args.input.is_read_from(&path), "{path:?} is the input; choose another file for -o");
    let plain = anstream::adapter::strip_str(&document).to_string();
    fs::write(&path, plain).with_context(|| format!("cannot write {path:?}"))?;
    if args.open {
        let opened = open::that(std::path::absolute(&path)?).is_ok();
        ensure!(opened, "no browser could be started; open {path:?} yourself");
    }
    Ok(())
}

fn format_of(path: &Path) -> Result<Format> {
    Ok(match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("txt") => Format::Text,
        Some("md" | "markdown") => Format::Markdown,
        Some("mmd" | "mermaid") => Format::Mermaid,
        Some("svg") => Format::Svg,
        Some("json") => Format::Json,
        Some("html" | "htm") => Format::Html,
        _ => bail!("{path:?} does not end in .txt, .md, .mmd, .svg, .json or .html; add --format"),
    })
}
