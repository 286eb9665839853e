//! The commands and their help. Each command declares its own flags.

use crate::input::Input;
use crate::{count, explain, generate, package, route, test};

/// The three-checkers puzzle (跳跳棋, Luogu P1852, HDU 3830), solved exactly
///
/// Three identical pieces stand on a number line, and a piece may jump over exactly one other to
/// the mirror point. Can the start reach the goal, and in how few jumps?
#[derive(clap::Parser)]
#[command(
    name = "trihop",
    version,
    after_help = "\
Examples:
  trihop solve 1 2 3 0 3 5            YES, in 2 jumps
  trihop < cases.txt                  the same as `trihop solve`
  trihop explain 1 2 3 0 3 5 --open   play it in the browser
  trihop test -- ./a.out              find the bug in your solution

Exit status: 0 for any answer, NO included; 1 if `test` finds a failure; 2 for bad input or usage."
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print NO, or YES and the least number of jumps, for each case
    #[command(after_help = "\
Examples:
  trihop solve -1 0 1 -2 1 3
  trihop solve -i cases.txt
  echo '(1, 2, 3) (0, 3, 5)' | trihop solve

A number may have up to 1,000,000 digits.")]
    Solve(Input),

    /// Print the positions on the shortest route, or NO
    #[command(after_help = "\
Examples:
  trihop route 1 2 3 0 3 5
  trihop route --runs 0 1 1000000000 999999998 999999999 1000000000
  trihop route --at 1 -i puzzle.txt

A number may have up to 1,000 digits.")]
    Route(route::Args),

    /// Show why the answer is what it is, as text, a picture or a page to play
    #[command(after_help = "\
Examples:
  trihop explain 1 2 3 0 3 5
  trihop explain 1 2 3 0 3 5 --lang zh -o slide.svg
  trihop explain 1 2 3 0 3 5 --open

A number may have up to 1,000 digits.")]
    Explain(explain::Args),

    /// Count the sequences of exactly K jumps from start to goal
    #[command(after_help = "\
Example:
  trihop count --jumps 4 1 2 3 0 3 5

A number may have up to 1,000 digits.")]
    Count(count::Args),

    /// Find a small case that your solution fails, and the likely cause
    #[command(after_help = "\
Examples:
  trihop test -- ./a.out
  trihop test --multi --save failures -- python3 sol.py

Exit status: 0 if accepted, 1 on a failure, 2 if the program cannot be started.")]
    Test(test::Args),

    /// Print test cases
    #[command(after_help = "\
Examples:
  trihop gen --count 100 --seed 1
  trihop gen --family fork-in-run,cousins --count 2 --limit 1e18")]
    Gen(generate::Args),

    /// Write test data for a judge, as a zip archive
    #[command(after_help = "Example:\n  trihop package --judge luogu -o hop.zip")]
    Package(package::Args),

    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(trihop completions bash)")]
    Completions {
        /// The shell that will load the script
        shell: clap_complete::Shell,
    },
}
