//! `trihop route`: the positions on the shortest route.

use anyhow::{Context, Result};
use trihop::{IBig, Run};

use super::input::Input;
use super::{terminal, usage};
use crate::text::{require, say, shorten, terms};

const MOST_LISTED_JUMPS: u32 = 1_000_000;

#[derive(clap::Args)]
#[command(about = say!("Print the positions on the shortest route, or NO", "输出最短路线上的每个局面，或 NO"))]
#[command(after_help = usage::examples(&[
    "trihop route 1 2 3 0 3 5",
    "trihop route --runs 0 1 100 98 102 103",
    "trihop route --at 1 -i puzzle.txt",
]))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    #[arg(long, group = "part", help = say!(
        "Print runs of repeated jumps, with the position between each two",
        "把连续的同类跳法合成一段，只输出段与段之间的局面"
    ))]
    runs: bool,

    #[arg(long, value_name = "K", group = "part", allow_negative_numbers = true, value_parser = whole_number)]
    #[arg(help = say!("Print only the position after K jumps", "只输出跳了 K 步之后的局面"))]
    at: Option<IBig>,

    #[arg(long, group = "part")]
    #[arg(help = say!("List a route of over 1,000,000 jumps", "路线超过 1000000 步时也全部列出"))]
    all: bool,
}

fn whole_number(text: &str) -> Result<IBig> {
    text.parse().ok().with_context(|| say!("expected a whole number", "需要整数"))
}

pub fn run(args: Args) -> Result<()> {
    let [start, goal] = args.input.only_case()?;
    let Some(route) = start.route(&goal) else { return terminal::print("NO\n") };
    let distance = shorten(&route.distance().to_string(), 40);
    if let Some(jumps) = args.at {
        let position = route.at(jumps).ok().with_context(|| {
            say!(
                "--at must be from 0 to {distance}, the length of the route",
                "--at 必须在 0 到 {distance}（路线的长度）之间"
            )
        })?;
        terminal::print(format!("{position}\n"))
    } else if args.runs {
        terminal::print_with(|out| {
            writeln!(out, "{start}")?;
            route.runs().try_for_each(|run| writeln!(out, "  {}\n{}", describe(&run), run.to))
        })
    } else {
        require!(
            args.all || route.distance() <= MOST_LISTED_JUMPS.into(),
            "the route has {distance} jumps; use --runs for a summary, --at K for one position, or --all to list them all",
            "路线有 {distance} 步；用 --runs 看概要，用 --at K 看某一步，或用 --all 全部列出"
        );
        terminal::print_with(|out| route.positions().try_for_each(|stop| writeln!(out, "{stop}")))
    }
}

fn describe(Run { direction, side, length, .. }: &Run<IBig>) -> String {
    let (direction, side) = (terms::direction(*direction), terms::side(*side));
    let plural = if length.is_one() { "" } else { "s" };
    say!(
        "{length} {direction} jump{plural} by the {side} pair",
        "{side}侧两子{direction}跳 {length} 步"
    )
}
