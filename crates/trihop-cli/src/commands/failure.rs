//! How an error ends the program: its words and its exit status.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use super::terminal;
use crate::interrupt::Interrupted;
use crate::text::{self, Lang, causes, printable, say};

pub fn report(error: &anyhow::Error) -> ExitCode {
    if terminal::is_closed_pipe(error) {
        return ExitCode::SUCCESS;
    }
    if error.is::<Interrupted>() {
        return ExitCode::from(130);
    }
    let message = match (error.downcast_ref::<clap::Error>(), text::lang()) {
        (Some(mistake), Lang::En) => mistake.to_string(),
        (Some(mistake), Lang::Zh) => {
            format!("错误：{}\n用 --help 查看用法。", usage_in_chinese(mistake))
        }
        (None, _) => say!("error: ", "错误：") + &causes(error),
    };
    for line in message.lines() {
        // There is nowhere left to report a failure of standard error.
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
    ExitCode::from(2)
}

/// A mistake in options that were read from a file, where advice on usage would mislead.
pub fn in_brief(mistake: &clap::Error) -> String {
    let whole = match text::lang() {
        Lang::En => mistake.to_string().replacen("error: ", "", 1),
        Lang::Zh => usage_in_chinese(mistake),
    };
    whole.lines().next().unwrap_or_default().to_owned()
}

fn usage_in_chinese(mistake: &clap::Error) -> String {
    let get = |kind: ContextKind| {
        mistake.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
    };
    let flag =
        get(ContextKind::InvalidArg).or(get(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let problem = match (mistake.kind(), get(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument, _) => format!("无法识别参数 {flag}"),
        (ErrorKind::InvalidSubcommand, _) => format!("没有 {flag} 这个命令"),
        (ErrorKind::MissingRequiredArgument, _) => format!("缺少 {flag}"),
        (ErrorKind::ArgumentConflict, _) => match get(ContextKind::PriorArg) {
            Some(other) if other != flag => format!("{flag} 不能和 {other} 一起使用"),
            _ => format!("{flag} 只能出现一次"),
        },
        (_, Some(value)) => format!("{flag} 的值不能是 \"{value}\""),
        (ErrorKind::InvalidValue, None) => format!("{flag} 需要一个值"),
        _ => format!("参数有误 {flag}"),
    };
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let hints = [
        mistake.source().map(|why| format!("：{why}")),
        get(ContextKind::ValidValue).map(|values| format!("\n可选的值：{values}")),
        similar.into_iter().find_map(get).map(|word| format!("\n是不是想写 {word}？")),
    ];
    problem + &hints.into_iter().flatten().collect::<String>()
}
