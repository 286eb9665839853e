//! The textbook solution, with the mistake that its first argument names. `right` has none.

use std::io::{self, Read, Write};
use std::time::Duration;
use std::{env, process, thread};

type Pieces = [i64; 3];

struct Suspect(String);

impl Suspect {
    fn has(&self, mistake: &str) -> bool {
        self.0 == mistake
    }

    fn climb(&self, [mut a, mut b, mut c]: Pieces, most: i64) -> (Pieces, i64) {
        let (mut made, mut runs) = (0, 0);
        while b - a != c - b && made < most && !(self.has("forty-two-runs") && runs == 42) {
            let (small, large) = ((b - a).min(c - b), (b - a).max(c - b));
            let mut jumps = (large - 1) / small;
            if self.has("one-at-a-time") || (self.has("batches-left-only") && b - a > c - b) {
                jumps = *std::hint::black_box(Box::new(1));
            } else if self.has("long-batch") {
                jumps = large / small;
            } else if self.has("float-division") {
                jumps = (((large - 1) as f32 / small as f32) as i64).max(1);
            }
            if !self.has("overshoots") {
                jumps = jumps.min(most - made);
            }
            if b - a < c - b {
                (a, b) = (a + jumps * small, b + jumps * small);
            } else {
                (b, c) = (b - jumps * small, c - jumps * small);
            }
            (made, runs) = (made + jumps, runs + 1);
            if a >= b || b >= c {
                break;
            }
        }
        ([a, b, c], made)
    }

    fn same_root(&self, s: Pieces, g: Pieces) -> bool {
        let sum = |[a, b, c]: Pieces| a + b + c;
        match self.0.as_str() {
            "root-gaps-only" => s[1] - s[0] == g[1] - g[0],
            "root-lattice-only" => s[1] - s[0] == g[1] - g[0] && (s[0] - g[0]) % (s[1] - s[0]) == 0,
            "root-left-only" => s[0] == g[0],
            "root-middle-only" => s[1] == g[1],
            "root-right-only" => s[2] == g[2],
            "root-sum-only" => sum(s) == sum(g),
            "root-at-zero" => s == g && !s.contains(&0),
            "root-left-at-zero" => s == g && s[0] != 0,
            "root-absolute" => s[1].abs() == g[1].abs() && s[1] - s[0] == g[1] - g[0],
            _ => s == g,
        }
    }

    fn met(&self, s: Pieces, g: Pieces) -> bool {
        match self.0.as_str() {
            "meets-on-left-piece" => s[0] == g[0],
            "meets-on-middle-piece" => s[1] == g[1],
            "meets-on-span" => s[2] - s[0] == g[2] - g[0],
            _ => s == g,
        }
    }

    fn distance(&self, mut start: Pieces, mut goal: Pieces) -> Option<i64> {
        if self.has("far-left") && start.iter().any(|&piece| piece < -300) {
            return None;
        }
        let sorted = if self.has("sorts-two") { 2 } else { 3 };
        if !self.has("no-sort") {
            start[..sorted].sort();
        }
        if !self.has("no-sort") && !self.has("sorts-start-only") {
            goal[..sorted].sort();
        }
        let infinity = match self.0.as_str() {
            "small-infinity" => 1_000_000_000,
            "hex-infinity" => 0x3f3f_3f3f,
            _ => i64::MAX,
        };
        let [(root, mut up), (other_root, mut down)] =
            [start, goal].map(|p| self.climb(p, infinity));
        if !self.same_root(root, other_root) || (self.has("no-for-equal") && start == goal) {
            return None;
        }
        if self.has("root-as-meeting") {
            return Some(up + down);
        }
        if up < down && !self.has("no-swap") {
            (start, goal, up, down) = (goal, start, down, up);
        }
        let start = self.climb(start, up - down).0;
        let mut low = i64::from(self.has("search-from-one"));
        let mut high = if self.has("narrow-search") { down.min(1 << 20) } else { down };
        while low < high {
            let middle = (low + high) / 2;
            if self.met(self.climb(start, middle).0, self.climb(goal, middle).0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        let jumps = up - down + if self.has("not-doubled") { low } else { 2 * low };
        Some(if self.has("32-bit") { i64::from(jumps as i32) } else { jumps })
    }

    fn misbehave(&self) -> io::Result<()> {
        match self.0.as_str() {
            "hangs" => thread::sleep(Duration::from_secs(60)),
            "hungry" => loop {
                std::mem::forget(std::hint::black_box(vec![1u8; 1 << 20]));
            },
            "naps" => thread::sleep(Duration::from_millis(300)),
            "crashes" => process::abort(),
            "fails-once" if std::fs::create_dir("ran").is_ok() => process::exit(0),
            "marked" => print!("\u{feff}"),
            "silent" => process::exit(0),
            "garbage" => io::stdout().write_all(b"\xff\xfe\x1b[2J\x07\n")?,
            "chatty" => io::stderr().write_all(&vec![b'.'; 1 << 21])?,
            "floods" => loop {
                io::stdout().write_all(&[b'y'; 4096])?;
            },
            _ => {}
        }
        Ok(())
    }
}

fn main() -> io::Result<()> {
    let suspect = Suspect(env::args().nth(1).unwrap_or_default());
    suspect.misbehave()?;
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    if suspect.has("drops-signs") {
        input = input.replace('-', "");
    }
    let numbers: Vec<i64> = input.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    for case in numbers.chunks(6).take(if suspect.has("one-case") { 1 } else { usize::MAX }) {
        match suspect.distance([case[0], case[1], case[2]], [case[3], case[4], case[5]]) {
            Some(jumps) if suspect.has("one-line") => println!("YES {jumps}"),
            Some(jumps) if suspect.has("windows") => print!("YES \r\n{jumps}\r\n"),
            Some(jumps @ 1_000_000..) if suspect.has("exponent") => println!("YES\n{jumps:e}"),
            Some(jumps) => println!("YES\n{jumps}"),
            None if suspect.has("lower-case") => println!("No"),
            None if suspect.has("stops-after-no") => return io::stdout().write_all(b"NO\n"),
            None => println!("NO"),
        }
    }
    process::exit(i32::from(suspect.has("exits-with-one")))
}
