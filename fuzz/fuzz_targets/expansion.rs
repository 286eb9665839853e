//! Half-GCD and the product tree against plain Euclid. Fuzzing turns the thresholds down.

#![no_main]

use trihop::{IBig, Position};

libfuzzer_sys::fuzz_target!(|data: (u8, &[u8], &[u8])| {
    let (eighths, left, right) = data;
    let gap = |bytes: &[u8]| IBig::from_le_bytes(&[bytes, &[0]].concat()) + IBig::ONE;
    let at = |p: &IBig, q: &IBig| Position::new([-q, p - q, p.clone()]).unwrap();
    let (mut p, mut q) = (gap(left), gap(right));
    let position = at(&p, &q);
    let depth = position.depth();
    let mut to_climb: IBig = &depth * (eighths % 9) / 8;
    let ancestor = position.ancestor(to_climb.clone()).unwrap();

    let (mut climbed, mut expected) = (IBig::ZERO, position.clone());
    while p != q {
        let (small, large) = if p < q { (&p, &mut q) } else { (&q, &mut p) };
        let mut run = (&*large - IBig::ONE) / small;
        let on_the_way = to_climb > IBig::ZERO;
        if on_the_way {
            run = run.min(to_climb.clone());
            to_climb -= &run;
        }
        *large -= &run * small;
        climbed += run;
        if on_the_way {
            expected = at(&p, &q);
        }
    }
    assert_eq!((depth, position.gcd(), ancestor), (climbed, p, expected));
});
