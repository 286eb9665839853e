//! `trihop route`: the positions on the shortest route.

use std::io::Write;

use anyhow::{Result, anyhow, ensure};
use trihop::{Direction, IBig, Run, Side};

use crate::input::Input;
use crate::output;
use crate::quote::shorten;

const MOST_LISTED_JUMPS: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Print runs of repeated jumps, with the position between each two
    #[arg(long, group = "part")]
    runs: bool,

    /// Print only the position after K jumps
    #[arg(long, value_name = "K", group = "part", allow_negative_numbers = true)]
    at: Option<IBig>,

    /// List a route of over 1,000,000 jumps
    #[arg(long, group = "part")]
    all: bool,
}

pub fn run(args: Args) -> Result<()> {
    let [start, goal] = args.input.puzzle()?;
    let Some(route) = start.route(&goal) else { return Ok(output::print(b"NO\n")?) };
    let distance = shorten(&route.distance().to_string(), 40);
    let mut out = output::stdout();
    if let Some(jumps) = args.at {
        let outside = |_| anyhow!("--at must be from 0 to {distance}, the length of the route");
        writeln!(out, "{}", route.at(jumps).map_err(outside)?)?;
    } else if args.runs {
        writeln!(out, "{start}")?;
        for run in route.runs() {
            let plural = if run.length.is_one() { "" } else { "s" };
            let (direction, side) = (direction_name(&run), side_name(&run));
            writeln!(
                out,
                "  {} {direction} jump{plural} by the {side} pair\n{}",
                run.length, run.to
            )?;
        }
    } else {
        ensure!(
            args.all || route.distance() <= MOST_LISTED_JUMPS.into(),
            "the route has {distance} jumps; \
             use --runs for a summary, --at K for one position, or --all to list them all"
        );
        route.positions().try_for_each(|position| writeln!(out, "{position}"))?;
    }
    Ok(out.flush()?)
}

pub fn direction_name(run: &Run<IBig>) -> &'static str {
    if run.direction == Direction::Inward { "inward" } else { "outward" }
}

pub fn side_name(run: &Run<IBig>) -> &'static str {
    if run.side == Side::Left { "left" } else { "right" }
}
