//! The edge of the program: one file for each command. Only these know clap, the user's files
//! and the terminal.

mod browser;
mod count;
mod explain;
mod failure;
mod files;
mod generate;
mod input;
mod options;
mod package;
mod play;
mod refusal;
mod route;
mod solve;
mod terminal;
mod test;
mod usage;

use std::io::{self, BufRead, IsTerminal};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use clap::{CommandFactory, Parser};

use crate::judge;
use crate::text::{self, Lang, say};

#[derive(clap::Parser)]
#[command(name = "trihop", version, about = say!(
    "The three-checkers puzzle (跳跳棋, Luogu P1852, HDU 3830): test a solution, learn it, solve it",
    "跳跳棋（洛谷 P1852、HDU 3830）：测试你的程序、学习解法、求解"
))]
#[command(after_help = say!(
    "Exit status: 0 for any answer, NO included; 1 if `test` finds a failure; 2 for bad input or usage.",
    "退出状态：得到答案（包括 NO）为 0；test 发现错误为 1；输入或用法有误为 2。"
))]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    #[arg(long, global = true, display_order = 900)]
    #[arg(help = say!("The language [default: that of the locale]", "语言 [默认：跟随系统]"))]
    lang: Option<Lang>,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    Test(test::Args),
    Play(play::Args),
    Explain(explain::Args),
    Solve(solve::Args),
    Route(route::Args),
    Count(count::Args),
    Gen(generate::Args),
    Package(package::Args),
    #[command(about = say!("Print a completion script for a shell", "输出 shell 的补全脚本"))]
    #[command(after_help = usage::examples(&["source <(trihop completions bash)"]))]
    Completions {
        #[arg(help = say!("The shell that will load the script", "加载脚本的 shell"))]
        shell: clap_complete::Shell,
    },
}

pub fn main() -> ExitCode {
    if judge::serve_if_asked() {
        return ExitCode::FAILURE;
    }
    run().unwrap_or_else(|error| failure::report(&error))
}

fn run() -> Result<ExitCode> {
    let words = usage::words();
    text::choose_lang(usage::lang_in(&words));
    // Help needs every command built and translated. A right command line needs only its own.
    let parser = || usage::translated(Args::command());
    let Ok(args) = Args::try_parse_from(&words) else {
        let reply = parser().try_get_matches_from(words).expect_err("refused just now");
        ensure!(!reply.use_stderr(), reply);
        return Ok(reply.print().map(|()| ExitCode::SUCCESS)?);
    };
    match args.command {
        None if io::stdin().is_terminal() => parser().print_help()?,
        None if io::stdin().lock().fill_buf().is_ok_and(<[u8]>::is_empty) => bail!(say!(
            "no command and no input; `trihop --help` lists the commands",
            "没有给出命令，也没有输入；运行 trihop --help 可以查看所有命令"
        )),
        None => solve::run(&solve::Args::default())?,
        Some(Command::Test(args)) => return test::run(&args),
        Some(Command::Play(play)) => play::run(&play, args.lang)?,
        Some(Command::Explain(args)) => explain::run(&args)?,
        Some(Command::Solve(args)) => solve::run(&args)?,
        Some(Command::Route(args)) => route::run(args)?,
        Some(Command::Count(args)) => count::run(&args)?,
        Some(Command::Gen(args)) => generate::run(&args)?,
        Some(Command::Package(args)) => package::run(&args)?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut parser(), "trihop", &mut script);
            terminal::print(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
