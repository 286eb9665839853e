//! `trihop gen`: cases in the judges' format.

use std::io::Write;

use anyhow::Result;

use crate::cases::{Family, Generator, Options};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The families to draw from in turn, separated by commas [default: all]
    #[arg(long, value_delimiter = ',')]
    family: Vec<Family>,

    /// The number of cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    #[command(flatten)]
    cases: Options,
}

pub fn run(args: &Args) -> Result<()> {
    let mut generator = Generator::new(args.cases.seed()?, &args.family);
    let mut out = output::stdout();
    (0..args.count).try_for_each(|_| write!(out, "{}", generator.draw(&args.cases.limit)))?;
    Ok(out.flush()?)
}
