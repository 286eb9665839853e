//! `trihop count`: the number of sequences of exactly K jumps.

use anyhow::Result;
use clap::builder::RangedI64ValueParser;
use trihop::MAX_COUNTED_JUMPS;

use crate::input::Input;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// The length of the sequences, at most 10,000
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    #[arg(value_parser = RangedI64ValueParser::<usize>::new().range(0..=MAX_COUNTED_JUMPS as i64))]
    jumps: usize,

    /// Count modulo M, from 1 to 2^64 - 1
    #[arg(long, value_name = "M", default_value_t = 1_000_000_007, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    modulus: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let [start, goal] = args.input.puzzle()?;
    let count = start.count_sequences(&goal, args.jumps, args.modulus)?;
    Ok(output::print(format!("{count}\n").as_bytes())?)
}
