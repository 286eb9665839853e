//! In-process times beside the textbook method: `cargo bench --bench distance`.

use std::hint::black_box;
use std::time::Instant;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use trihop::{IBig, Int, Position};

/// Up to `most` inward jumps on the gaps, a run to a division. Returns the jumps made too.
fn climb<T: Int>([mut p, mut q]: [T; 2], most: &T) -> ([T; 2], T) {
    let mut made = T::from(0);
    while p != q && made < *most {
        let (small, large) = if p < q { (&p, &mut q) } else { (&q, &mut p) };
        let run = ((large.clone() - &T::from(1)) / small).min(most.clone() - &made);
        *large = large.clone() - &(run.clone() * small);
        made = made + &run;
    }
    ([p, q], made)
}

/// Level the depths, then find the meeting point by binary search.
fn textbook([start, goal]: &[Position; 2]) -> Option<i64> {
    let [(root, up), (other_root, down)] = [start, goal].map(|end| climb(end.gaps(), &i64::MAX));
    if root != other_root || start.centre() != goal.centre() {
        return None;
    }
    let (mut low, mut high) = (0, up.min(down));
    let (start, goal) = (climb(start.gaps(), &(up - high)).0, climb(goal.gaps(), &(down - high)).0);
    while low < high {
        let middle = (low + high) / 2;
        if climb(start, &middle).0 == climb(goal, &middle).0 {
            high = middle
        } else {
            low = middle + 1
        }
    }
    Some((up - down).abs() + 2 * low)
}

/// The best of five times in seconds, and the result.
fn time<R>(work: impl Fn() -> R) -> (f64, R) {
    let runs = (0..5).map(|_| {
        let started = Instant::now();
        let result = black_box(work());
        (started.elapsed().as_secs_f64(), result)
    });
    runs.min_by(|a, b| a.0.total_cmp(&b.0)).expect("five runs")
}

fn at<T: Int>([p, q]: [T; 2]) -> Position<T> {
    Position::new([T::from(0) - &q, p.clone() - &q, p]).expect("positive gaps")
}

fn main() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut gap = || 1 + i64::from(rng.next_u32() % 900_000_000);
    let coprime = |gaps: [i64; 2]| at(gaps.map(|gap| gap / at(gaps).gcd()));
    let reachable: Vec<[Position; 2]> =
        (0..200_000).map(|_| [(); 2].map(|()| coprime([gap(), gap()]))).collect();
    let skewed: Vec<[Position; 2]> =
        (0..200_000).map(|_| [at([1, gap()]), at([gap(), 1])]).collect();

    println!("| Cases | Textbook, ns | `distance`, ns | `distances`, ns |\n|---|--:|--:|--:|");
    for (name, cases) in [("reachable", reachable), ("skewed", skewed)] {
        let (base, expected) = time(|| cases.iter().map(textbook).collect::<Vec<_>>());
        let single = time(|| cases.iter().map(|[start, goal]| start.distance(goal)).collect());
        let [single, batch] =
            [single, time(|| trihop::distances(&cases))].map(|(seconds, answers)| {
                assert_eq!(answers, expected);
                format!("{:.0} ({:.1}×)", seconds * 1e9 / cases.len() as f64, base / seconds)
            });
        println!("| {name} | {:.0} | {single} | {batch} |", base * 1e9 / cases.len() as f64);
    }

    println!("\n| Digits | Plain climb, ms | `depth`, ms | `ancestor`, ms |\n|--:|--:|--:|--:|");
    for digits in [1_000, 10_000, 100_000] {
        // Powers of different primes have the quotients of random numbers.
        let gaps = [3u8, 7].map(|base| {
            IBig::from(base).pow((f64::from(digits) / f64::from(base).log10()) as usize)
        });
        let (base, (_, expected)) = time(|| climb(gaps.clone(), &(&gaps[0] + &gaps[1])));
        let position = at(gaps);
        let (fast, depth) = time(|| position.depth());
        assert_eq!(depth, expected);
        let (back, _) = time(|| position.ancestor(&depth / 2));
        let [base_ms, fast_ms, back_ms] = [base, fast, back].map(|seconds| seconds * 1e3);
        println!("| {digits} | {base_ms:.2} | {fast_ms:.2} ({:.1}×) | {back_ms:.2} |", base / fast);
    }
}
