//! `trihop gen`: cases in the judges' format.

use anyhow::Result;
use clap::builder::PossibleValue;
use strum::VariantArray;
use trihop::IBig;

use super::options::{ManyCases, check_room, limit, within};
use super::{terminal, usage};
use crate::cases::{Family, Generator};
use crate::text::say;

#[derive(clap::Args)]
#[command(about = say!("Print test cases", "生成测试数据"))]
#[command(after_help = usage::examples(&[
    "trihop gen --count 100 --seed 1",
    "trihop gen --family fork-in-run,cousins --count 2 --limit 1e18",
]))]
pub struct Args {
    #[arg(long, value_delimiter = ',', help = say!(
        "The families to draw from in turn, separated by commas [default: all]",
        "轮流使用的数据类型，用逗号分隔 [默认：全部]"
    ))]
    family: Vec<Family>,

    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(0..=u64::MAX))]
    #[arg(help = say!("The number of cases", "数据组数"))]
    count: u64,

    #[arg(long, value_name = "N", default_value = "1e9", value_parser = limit)]
    #[arg(allow_negative_numbers = true, help = say!(
        "The bound on coordinates: a number, 1e9 or 10^9, of up to 1,000 digits",
        "坐标绝对值的上限：整数、1e9 或 10^9，最多 1000 位"
    ))]
    limit: IBig,

    #[arg(long, value_parser = within(0..=u64::MAX), help = say!(
        "Makes the random cases repeatable [default: a new one each time]",
        "随机种子，用来重现同样的数据 [默认：每次不同]"
    ))]
    seed: Option<u64>,

    #[command(flatten)]
    many: ManyCases,
}

impl clap::ValueEnum for Family {
    fn value_variants<'a>() -> &'a [Self] {
        Self::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(<&str>::from(self)).help(self.purpose()))
    }
}

pub fn run(Args { family, count, limit, seed, many }: &Args) -> Result<()> {
    check_room(limit, many.framing())?;
    let seed = seed.map_or_else(|| getrandom::u32().map(u64::from), Ok)?;
    let (mut generator, limit) = (Generator::new(seed, family), many.framing().reach(limit));
    terminal::print_with(|out| {
        write!(out, "{}", many.framing().heading(*count))?;
        (0..*count).try_for_each(|_| write!(out, "{}", generator.draw(&limit)))
    })
}
