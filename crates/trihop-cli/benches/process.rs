//! Whole-process times of `trihop solve`, beside any peer program. It runs on Linux.
//!
//!     cargo bench --bench process -- many PEER [ARGS...]
//!     cargo bench --bench process -- huge PEER [ARGS...]
//!
//! The workloads stay in `target/tmp`. A peer that prints anything must print trihop's answers.

use std::fmt::{Display, Write};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use trihop::{IBig, Position};

const CASES: usize = 1_000_000;
const LONGEST_GAP: i64 = 900_000_000;
const ROUNDS: usize = 11;
const ONE_CASE_ROUNDS: usize = 101;

type Case = [[i64; 3]; 2];
type Layout = fn(Case) -> String;

/// Ways to write a case. The first is the judges' own.
const LAYOUTS: [(&str, Layout); 6] = [
    ("lines", lines),
    ("aligned", |case| case.map(|[a, b, c]| format!("{a:12}{b:12}{c:12}\n")).concat()),
    ("two-spaces", |case| lines(case).replace(' ', "  ")),
    ("comma-space", |case| lines(case).replace(' ', ", ")),
    ("one-to-a-line", |case| lines(case).replace(' ', "\n")),
    ("all-on-one-line", |case| lines(case).replace('\n', " ")),
];

/// Each is a column of the table, and the words that start a program under it.
const RESTRICTIONS: [(&str, &[&str]); 2] = [
    ("In 64 MiB", &["sh", "-c", "ulimit -v 65536 && exec \"$@\"", "sh"]),
    ("On one core", &["taskset", "-c", "0"]),
];

fn main() -> Result<()> {
    // Cargo adds `--bench`, and runs this in the crate's folder rather than the user's.
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    match &args[..] {
        ["many", peer @ ..] if !peer.is_empty() => table(peer, many_cases(rng)?, &RESTRICTIONS),
        ["huge", peer @ ..] if !peer.is_empty() => table(peer, huge_cases(rng)?, &[]),
        [] => Ok(()),
        _ => bail!("usage: cargo bench --bench process -- many|huge PEER [ARGS...]"),
    }
}

fn many_cases(rng: &mut ChaCha8Rng) -> Result<Vec<PathBuf>> {
    let mut workloads = vec![
        save("reachable", &many(|| lines(around(rng, coprime_gaps))))?,
        save("uniform", &many(|| lines(uniform(rng))))?,
    ];
    // Skewed cases take the least solving, so they show the cost of reading best.
    for (layout, write) in LAYOUTS {
        let rng = &mut rng.clone();
        let text = many(|| write(around(rng, skewed_gaps)));
        workloads.push(save(&format!("skewed-{layout}"), &text)?);
    }
    Ok(workloads)
}

fn huge_cases(rng: &mut ChaCha8Rng) -> Result<Vec<PathBuf>> {
    let mut workloads = Vec::new();
    for shape in ["random", "fibonacci", "word-quotients", "few-quotients"] {
        for digits in [100_000, 1_000_000] {
            workloads.push(save(&format!("{shape}-{digits}"), &huge(rng, shape, digits))?);
        }
    }
    Ok(workloads)
}

fn table(peer: &[&str], workloads: Vec<PathBuf>, restrictions: &[(&str, &[&str])]) -> Result<()> {
    let trihop = &[env!("CARGO_BIN_EXE_trihop"), "solve"][..];
    let headings: String = restrictions.iter().map(|(name, _)| format!(" {name} |")).collect();
    println!("| Workload | trihop, ms | Peer, ms | Peer ÷ trihop |{headings}");
    println!("|---|{}", "--:|".repeat(3 + restrictions.len()));
    let one_case = (save("one-case", "1 2 3\n0 3 5\n")?, ONE_CASE_ROUNDS);
    for (path, rounds) in workloads.into_iter().map(|path| (path, ROUNDS)).chain([one_case]) {
        let times = |prefix: &[&str]| {
            medians([trihop, peer].map(|program| [prefix, program].concat()), &path, rounds)
        };
        let (name, [ours, theirs]) = (path.file_stem().unwrap_or_default().display(), times(&[])?);
        print!("| {name} | {ours:.1} | {theirs:.1} | {:.2} |", theirs / ours);
        for (_, prefix) in restrictions {
            let [ours, theirs] = times(prefix)?;
            print!(" {:.2} |", theirs / ours);
        }
        println!();
    }
    Ok(())
}

/// Median milliseconds. The programs take turns, so that noise falls on both alike.
fn medians(programs: [Vec<&str>; 2], input: &Path, rounds: usize) -> Result<[f64; 2]> {
    let output = |index: usize| input.with_file_name(format!("output-{index}"));
    let mut times = [const { Vec::new() }; 2];
    for _ in 0..rounds {
        for (index, program) in programs.iter().enumerate() {
            let mut command = Command::new(program[0]);
            command
                .args(&program[1..])
                .stdin(File::open(input)?)
                .stdout(File::create(output(index))?);
            let started = Instant::now();
            ensure!(command.status()?.success(), "{program:?} failed");
            times[index].push(started.elapsed().as_secs_f64() * 1e3);
        }
    }
    let (ours, theirs) = (fs::read(output(0))?, fs::read(output(1))?);
    ensure!(theirs.is_empty() || ours == theirs, "the answers to {input:?} differ");
    Ok(times.map(|mut times| *times.select_nth_unstable_by(rounds / 2, f64::total_cmp).1))
}

fn save(name: &str, text: &str) -> Result<PathBuf> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.in"));
    fs::write(&path, text)?;
    Ok(path)
}

fn lines<T: Display>(case: [[T; 3]; 2]) -> String {
    case.map(|[a, b, c]| format!("{a} {b} {c}\n")).concat()
}

fn many(mut case: impl FnMut() -> String) -> String {
    (0..CASES).map(|_| case()).collect()
}

fn between(rng: &mut ChaCha8Rng, low: i64, high: i64) -> i64 {
    low + (rng.next_u64() % (high - low + 1) as u64) as i64
}

fn around(rng: &mut ChaCha8Rng, gaps: fn(&mut ChaCha8Rng) -> [[i64; 2]; 2]) -> Case {
    let centre = between(rng, -100_000_000, 100_000_000);
    gaps(rng).map(|[p, q]| [centre - q, centre - q + p, centre + p])
}

fn coprime_gaps(rng: &mut ChaCha8Rng) -> [[i64; 2]; 2] {
    [(); 2].map(|()| {
        let [p, q] = [(); 2].map(|()| between(rng, 1, LONGEST_GAP));
        let gcd = Position::new([-p, 0, q]).expect("positive gaps").gcd();
        [p / gcd, q / gcd]
    })
}

fn skewed_gaps(rng: &mut ChaCha8Rng) -> [[i64; 2]; 2] {
    [[1, between(rng, 1, LONGEST_GAP)], [between(rng, 1, LONGEST_GAP), 1]]
}

fn uniform(rng: &mut ChaCha8Rng) -> Case {
    [(); 2].map(|()| [(); 3].map(|()| between(rng, -1_000_000_000, 1_000_000_000)))
}

fn random_digits(rng: &mut ChaCha8Rng, digits: usize) -> IBig {
    let mut text = between(rng, 1, 4).to_string();
    for _ in 1..digits {
        write!(text, "{}", between(rng, 0, 9)).expect("a string takes any text");
    }
    text.parse().expect("digits")
}

/// One reachable case, whose six coordinates have just under `digits` digits.
fn huge(rng: &mut ChaCha8Rng, shape: &str, digits: usize) -> String {
    let centre = random_digits(rng, digits - 1);
    lines([0, 1].map(|flip| {
        let mut quotients = |count: usize, each: usize| -> Vec<IBig> {
            (0..count).map(|_| random_digits(rng, each) + 1).collect()
        };
        let mut gaps = match shape {
            "fibonacci" => {
                continuants(&vec![IBig::ONE; (digits - 2) * 47_849 / 10_000]).map(|[x, _]| x)
            }
            "word-quotients" => continuants(&quotients(digits * 1000 / 18_440, 19)).map(|[x, _]| x),
            "few-quotients" => continuants(&quotients(4, digits / 4 - 1)).map(|[x, _]| x),
            _ => {
                let [p, q] = [(); 2].map(|()| random_digits(rng, digits - 1));
                let gcd = Position::new([-&p, IBig::ZERO, q.clone()]).expect("positive gaps").gcd();
                [p / &gcd, q / &gcd]
            }
        };
        gaps.rotate_left(flip);
        let [p, q] = gaps;
        [&centre - &q, &centre - &q + &p, &centre + &p]
    }))
}

/// The matrix of a continued fraction. Its first column is a coprime pair with these quotients.
fn continuants(quotients: &[IBig]) -> [[IBig; 2]; 2] {
    if let [quotient] = quotients {
        return [[quotient.clone(), IBig::ONE], [IBig::ONE, IBig::ZERO]];
    }
    let (first, second) = quotients.split_at(quotients.len() / 2);
    let [[a, b], [c, d]] = &continuants(second);
    continuants(first).map(|[x, y]| [&x * a + &y * c, x * b + y * d])
}
