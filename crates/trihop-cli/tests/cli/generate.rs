use crate::{printed, refuses, stdout, trihop};

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    insta::assert_snapshot!(
        stdout("gen --seed 1 --count 28") + &stdout("gen --seed 1 --family cousins --limit 10^30")
    );
    assert_ne!(stdout("gen --count 25"), stdout("gen --count 25"));
}

#[test]
fn many_cases_may_follow_their_count_or_keep_strictly_inside() {
    let cases = stdout("gen --seed 1 --count 30 --limit 9");
    assert_eq!(stdout("gen --seed 1 --count 30 --limit 9 --counted"), format!("30\n{cases}"));
    assert_eq!(stdout("gen --seed 1 --count 30 --limit 10 --multi"), cases);
}

#[test]
fn a_count_of_zero_has_no_answers_and_is_no_case() {
    let nothing = stdout("gen --count 0 --counted");
    assert_eq!(printed(trihop("solve").write_stdin(&*nothing), 0), "");
    refuses(trihop("route -i -").write_stdin(nothing), "1 of a case's 6 numbers");
}

#[test]
fn limits_are_checked() {
    assert_eq!(stdout("gen --limit 1 --count 50").lines().count(), 100);
    refuses(&mut trihop("gen --limit 0"), "at least 1");
    refuses(&mut trihop("gen --limit 1e1000"), "at most 1000 digits");
    refuses(&mut trihop("gen --limit 1.5e9"), "a whole number");
}
