//! The `trihop` program.

mod args;
mod cases;
mod count;
mod explain;
mod generate;
mod input;
mod lang;
mod output;
mod package;
mod quote;
mod route;
mod solve;
mod test;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser};

use args::{Args, Command};

fn main() -> ExitCode {
    match run() {
        Ok(code) => code,
        Err(error) if error.downcast_ref().is_some_and(output::is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) if error.is::<test::Interrupted>() => ExitCode::from(130),
        Err(error) => {
            for line in format!("error: {error:#}").lines() {
                // There is nowhere left to report a failure of standard error.
                let _ = writeln!(io::stderr(), "{}", quote::printable(line));
            }
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<ExitCode> {
    let command = match Args::try_parse() {
        Ok(args) => args.command,
        Err(help) if !help.use_stderr() => return Ok(help.print().map(|()| ExitCode::SUCCESS)?),
        // Usage errors repeat the user's words, so they too go through `main`.
        Err(usage) => bail!("{}", usage.to_string().trim_start_matches("error: ")),
    };
    match command {
        None if io::stdin().is_terminal() => Args::command().print_help()?,
        None => solve::run(&input::Input::default())?,
        Some(Command::Solve(input)) => solve::run(&input)?,
        Some(Command::Route(args)) => route::run(args)?,
        Some(Command::Explain(args)) => explain::run(&args)?,
        Some(Command::Count(args)) => count::run(&args)?,
        Some(Command::Test(args)) => return test::run(&args),
        Some(Command::Gen(args)) => generate::run(&args)?,
        Some(Command::Package(args)) => package::run(&args)?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "trihop", &mut script);
            output::print(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
