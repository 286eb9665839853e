//! The input validator of the Kattis package: it exits with 42 for one well-formed case.
//! Its argument is the bound on coordinates, 1000000000 if there is none.

use std::io::{self, Read};
use std::{env, process};

fn is_position(line: &str, limit: i64) -> bool {
    let numbers: Vec<i64> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
    let [a, b, c] = numbers[..] else { return false };
    let in_range = numbers.iter().all(|number| (-limit..=limit).contains(number));
    // Writing the numbers back refuses stray spaces, plus signs and leading zeros.
    in_range && a != b && b != c && a != c && line == format!("{a} {b} {c}")
}

fn main() {
    let limit: i64 = env::args().nth(1).map_or(1_000_000_000, |word| word.parse().unwrap());
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let lines: Vec<&str> = input.split('\n').collect();
    let valid = matches!(lines[..], [start, goal, ""] if is_position(start, limit) && is_position(goal, limit));
    process::exit(if valid { 42 } else { 43 });
}
