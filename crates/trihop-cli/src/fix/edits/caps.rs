//! An "infinity", a bound, a count of doublings or an array that is too small.

use trihop::IBig;

use crate::fix::code::Code;
use crate::fix::edit::{Edit, Patch};
use crate::judge::{Kind, Syntax};
use crate::problem::Problem;
use crate::text::say;

/// A smaller number is not taken for a cap, unless it is a count of doublings.
const LEAST_CAP: f64 = 100.0;
/// A shorter array holds pieces, not runs.
const LEAST_LIST: f64 = 10.0;
const DOUBLINGS: std::ops::RangeInclusive<f64> = 10.0..=31.0;

/// For each constant that could be a cap, an edit that raises it past any answer.
pub fn raised(code: &Code, problem: &Problem) -> Vec<Edit> {
    let (deepest, farthest) = problem.extremes();
    let why = say!(
        "A depth can reach {deepest} and an answer {farthest}, so a cap or \"infinity\" must be above those.",
        "深度最大可达 {deepest}，答案最大可达 {farthest}，上限或“无穷大”要比它们大。"
    );
    let enough: IBig = problem.limit() * 4;
    let edit = |index: usize| {
        if sizes_an_array(code, index) {
            return longer(code, index, &enough);
        }
        Some(Edit::new(1, larger(code, index, &enough)?).because(&why))
    };
    code.indices().filter_map(edit).collect()
}

/// Room for the runs of a path, of which there are fewer than two for each bit of a gap.
fn longer(code: &Code, index: usize, enough: &IBig) -> Option<Edit> {
    let room = 2.0 * bits_in(enough);
    value_of(code.at(index)).filter(|size| (LEAST_LIST..room).contains(size))?;
    Some(Edit::new(1, [code.replace(index, room.to_string())]).because(&say!(
        "Where the gaps are Fibonacci numbers, a path has dozens of runs, and each needs a place.",
        "间距是斐波那契数时，一条路径有几十段连跳，数组要存得下。"
    )))
}

fn bits_in(number: &IBig) -> f64 {
    number.to_f64().value().log2().ceil()
}

/// It keeps the student's way of writing the number, where that can be kept.
fn larger(code: &Code, index: usize, enough: &IBig) -> Option<Vec<Patch>> {
    let (token, suffix) = (code.at(index), wide_suffix(code));
    let value = value_of(token).filter(|_| code.kind(index) == Some(Kind::Number));
    let is_small = |value: f64| value < enough.to_f64().value();
    let text = match (token, value) {
        ("INT_MAX", _) => "LLONG_MAX".to_owned(),
        ("maxlongint", _) => enough.to_string(),
        (_, Some(power)) if code.before(index) == "**" => {
            let base = value_of(code.at(index.wrapping_sub(2)))
                .filter(|base| is_small(base.powf(power)))?;
            (enough.to_f64().value().log(base).ceil()).to_string()
        }
        (_, Some(count))
            if DOUBLINGS.contains(&count)
                && !["*", "^"].contains(&code.before(index))
                && !["**", "*"].contains(&code.at(index + 1)) =>
        {
            bits_in(enough).to_string()
        }
        (_, Some(value)) if value < LEAST_CAP || !is_small(value) => return None,
        _ if token.to_lowercase().starts_with("0x3f3f") => format!("0x3f3f3f3f3f3f3f3f{suffix}"),
        // Not `4e9`: a float that is too large for an `int` may pass by undefined behaviour.
        (_, Some(_)) => format!("{enough}{suffix}"),
        _ => return None,
    };
    let mut patches = vec![code.replace(index, text)];
    // `1 << 32` needs a wide 1.
    if code.before(index) == "<<" && code.at(index.wrapping_sub(2)) == "1" {
        patches.push(code.replace(index - 2, format!("1{suffix}")));
    }
    Some(patches)
}

/// What makes a literal 64 bits wide.
pub fn wide_suffix(code: &Code) -> &'static str {
    match code.syntax {
        Syntax::C | Syntax::Cpp => "LL",
        Syntax::Java => "L",
        _ => "",
    }
}

fn value_of(number: &str) -> Option<f64> {
    let text = number.to_lowercase().replace(['\'', '_'], "");
    let digits = text.split(['u', 'l', 'i']).next()?;
    match digits.strip_prefix("0x").or(digits.strip_prefix('$')) {
        Some(hex) => u128::from_str_radix(hex, 16).ok().map(|value| value as f64),
        None => digits.parse().ok(),
    }
}

/// It stands in square brackets, or is the value of a constant that does.
fn sizes_an_array(code: &Code, index: usize) -> bool {
    let name =
        if code.before(index) == "=" { code.at(index.wrapping_sub(2)) } else { code.before(index) };
    let is_constant = name.starts_with(char::is_uppercase) || name.starts_with("max");
    let is_index = |other: usize| code.before(other) == "[" && !code.is_python();
    is_index(index)
        || (is_constant && code.indices().any(|other| code.at(other) == name && is_index(other)))
}
