//! An "infinity", a bound, a count of doublings or an array that is too small.

use std::ops::RangeInclusive;

use trihop::IBig;

use super::{ALL, BRACED, Edits, Site};
use crate::cases::Step;
use crate::code::Kind;
use crate::code::{Code, Idiom};

rules! {
    larger_cap: 1, ALL, for &[Step::Large, Step::Long], "f(1e9+7);" => "f(4e9+7);",
        "Make this number larger. A depth can reach twice the bound on coordinates, and an answer three times.",
        "把这个数改大：深度最大可达坐标上限的两倍，答案可达三倍。";
    more_doublings: 1, ALL, for &[Step::Large, Step::Long], "f(1<<30);" => "f(1LL<<32);",
        "Go up to a higher power of two. A depth can reach twice the bound on coordinates.",
        "把这个 2 的幂次改大：深度最大可达坐标上限的两倍。";
    longer_arrays: 1, BRACED, for &[Step::Long], "f(u,v);int u[30],v[30];" => "f(u,v);int u[64],v[64];",
        "Make the array larger. If it holds the runs of a path, there can be dozens of them.",
        "把数组开大。如果它存的是一条路径上的各段连跳，段数可达几十。";
}

/// A smaller number is not taken for a cap, unless it is a count of doublings.
const LEAST_CAP: f64 = 100.0;
/// A shorter array holds pieces, not runs.
const LEAST_LIST: f64 = 10.0;
const DOUBLINGS: RangeInclusive<f64> = 10.0..=31.0;

/// More than any answer.
fn enough(site: &Site) -> IBig {
    site.problem.stated_limit() * 4
}

fn bits_in(number: &IBig) -> f64 {
    number.to_f64().value().log2().ceil()
}

/// The constants that size no array, are no modulus, and are not the value of a name that is unused.
fn bounds(code: &Code) -> impl Iterator<Item = (usize, f64)> {
    let is_bound = |&(index, _): &(usize, f64)| {
        let uses = places_of_effect(code, index);
        !uses.is_empty()
            && !uses.iter().any(|&at| is_size(code, at) || code.before(at).starts_with('%'))
    };
    code.indices().filter_map(|index| Some((index, value_of(code, index)?))).filter(is_bound)
}

/// Where a number has its effect: in its own place or, if it is a constant's value, in that name's.
fn places_of_effect(code: &Code, index: usize) -> Vec<usize> {
    let name = index.wrapping_sub(if code.before(index) == "=" { 2 } else { 1 });
    let is_named = code.is_name(name)
        && (code.statement_at(index).is_none() || code.at(name).starts_with(char::is_uppercase));
    let others = || code.find(&[code.at(name)]).filter(|&at| at != name).collect();
    if is_named { others() } else { vec![index] }
}

fn is_size(code: &Code, index: usize) -> bool {
    code.before(index) == "[" && !code.is_python()
}

/// It keeps the student's way of writing the number.
fn larger_cap(site @ Site { code, .. }: &Site) -> Edits {
    let enough = enough(site);
    let (digits, most) = (enough.to_string(), enough.to_f64().value());
    let larger = |(index, value): (usize, f64)| {
        let (token, lead) = (code.at(index).to_lowercase(), digits.trim_end_matches('0'));
        let base = value_of(code, index.wrapping_sub(2)).filter(|_| code.before(index) == "**");
        let text = match base {
            Some(base) => {
                Some(most.log(base).ceil().to_string()).filter(|_| base.powf(value) < most)
            }
            _ if !(LEAST_CAP..most).contains(&value) => None,
            _ if token == "int_max" => Some("LLONG_MAX".to_owned()),
            _ if token.starts_with("0x3f3f") => {
                code.spell(Idiom::WideLiteral, &["0x3f3f3f3f3f3f3f3f"])
            }
            _ if token.contains('e') && !token.starts_with("0x") => {
                Some(format!("{lead}e{}", digits.len() - lead.len()))
            }
            _ => code.spell(Idiom::WideLiteral, &[&digits]),
        };
        Some(vec![code.replace(index, text?)])
    };
    bounds(code).filter_map(larger).collect()
}

fn more_doublings(site @ Site { code, .. }: &Site) -> Edits {
    let bits = bits_in(&enough(site));
    let is_count = |&(index, value): &(usize, f64)| {
        DOUBLINGS.contains(&value)
            && value < bits
            && ![code.before(index), code.at(index + 1)].concat().contains(['*', '^', '/'])
    };
    let more = |(index, _): (usize, f64)| {
        let mut patches = vec![code.replace(index, bits.to_string())];
        // `1 << 32` needs a wide 1.
        if code.before(index) == "<<" && code.at(index.wrapping_sub(2)) == "1" {
            let one = code.spell(Idiom::WideLiteral, &["1"]);
            patches.extend(one.map(|one| code.replace(index - 2, one)));
        }
        patches
    };
    bounds(code).filter(is_count).map(more).collect()
}

/// All at once: an array that stays short may seem to work by spilling into its neighbour. There are
/// fewer than two runs for each bit of a gap.
fn longer_arrays(site @ Site { code, .. }: &Site) -> Edits {
    let room = 2.0 * bits_in(&enough(site));
    let is_short = |&index: &usize| {
        value_of(code, index).is_some_and(|size| (LEAST_LIST..room).contains(&size))
            && places_of_effect(code, index).iter().any(|&at| is_size(code, at))
    };
    vec![code.indices().filter(is_short).map(|at| code.replace(at, room.to_string())).collect()]
}

fn value_of(code: &Code, index: usize) -> Option<f64> {
    let text = code.at(index).to_lowercase().replace(['\'', '_'], "");
    if ["intmax", "maxlongint"].contains(&&*text) {
        return Some(i32::MAX.into());
    }
    let digits =
        text.split(['u', 'l', 'i']).next().filter(|_| code.kind(index) == Some(Kind::Number))?;
    match digits.strip_prefix("0x").or(digits.strip_prefix('$')) {
        Some(hex) => u128::from_str_radix(hex, 16).ok().map(|value| value as f64),
        None => digits.parse().ok(),
    }
}
