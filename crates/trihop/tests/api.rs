//! The conveniences, and the edges of every checked argument.

use std::fmt::Display;

use trihop::{
    Direction, Error, Int, Jump, MAX_COORDINATE, MAX_COUNTED_JUMPS, Position, Route, Side,
};

fn at(text: &str) -> Position {
    text.parse().unwrap()
}

#[test]
fn positions_convert_and_compare() {
    assert_eq!(at(" +5\t-0\n03 "), Position::try_from([3, 5, 0]).unwrap());
    assert_eq!(<[i64; 3]>::from(at("5 -7 3")), [-7, 3, 5]);
    assert_eq!(at("5 -7 3").to_string(), "-7 3 5");
    assert!(at("0 3 5") < at("1 2 3") && at("0 3 5") < at("0 4 5"));
    for text in ["", "1 2", "1 2 3 4", "1,2,3", "1 2 -", "1 2 3.0", "1 2 1_0", "1 2 --3"] {
        assert_eq!(text.parse::<Position>(), Err(Error::Malformed), "{text}");
    }
    assert_eq!("1 2 99999999999999999999".parse::<Position>(), Err(Error::OutOfRange));
    assert_eq!(Error::Coincident.to_string(), "two pieces stand on the same point");
}

#[test]
fn whatever_displays_is_padded_as_its_text_is() {
    let jump = Jump { from: 2, over: 1, to: 0 };
    let all: [&dyn Display; 4] = [&at("5 -7 3"), &jump, &Error::OutOfRange, &Error::TooManyJumps];
    let forms = |it: &dyn Display| format!("{it:>60}|{it:*^61}|{it:60}|{it:2}|{it:.4}");
    for value in all {
        assert_eq!(forms(value), forms(&value.to_string()));
    }
}

#[test]
fn a_centre_and_gaps_give_a_position_or_an_error() {
    let edges = [0, MAX_COORDINATE, 2 * MAX_COORDINATE, i64::MAX - 2];
    let near = edges.iter().flat_map(|edge| edge - 2..=edge + 2);
    let values: Vec<i64> = near.flat_map(|x| [x, -x]).chain([i64::MIN]).collect();
    for &centre in &values {
        for gaps in values.iter().flat_map(|&p| values.iter().map(move |&q| [p, q])) {
            let [m, p, q] = [centre, gaps[0], gaps[1]].map(i128::from);
            let expected = match [m - q, m - q + p, m + p].map(i64::try_from) {
                _ if p.min(q) < 1 => Err(Error::GapNotPositive),
                [Ok(a), Ok(b), Ok(c)] => Position::new([a, b, c]),
                _ => Err(Error::OutOfRange),
            };
            assert_eq!(Position::from_gaps(centre, gaps), expected);
        }
    }
}

#[test]
fn routes_compare_print_and_change_threads() {
    fn length_elsewhere<T: Int>(route: Route<T>) -> T {
        std::thread::spawn(move || route.distance()).join().unwrap()
    }
    let route = |start, goal| at(start).route(&at(goal)).unwrap();
    assert_eq!(at("0 3 5").path(), route("1 2 3", "0 3 5"));
    assert_ne!(at("0 3 5").path(), route("1 2 3", "0 1 3"));
    assert_ne!(at("0 3 5").path(), route("0 1 3", "0 3 5"));
    assert_eq!(
        format!("{:?}", route("-1 0 3", "0 3 5")),
        "Route { start: [-1, 0, 3], meeting_point: [0, 1, 3], goal: [0, 3, 5], distance: 2 }"
    );
    assert_eq!(length_elsewhere(at("0 3 5").path()), 2);
    let jump: Jump = at("0 3 5").path().jumps().next().unwrap();
    assert_eq!(jump.to_string(), "2 over 1 to 0");
}

#[test]
fn an_edited_run_ends() {
    let mut run = at("1 5 6").path().runs().next().unwrap();
    run.to = at("7 8 9");
    assert_eq!(run.steps().take(9).count(), 3);
    run.length = i64::MIN;
    assert_eq!(run.steps().take(9).count(), 0);
    (run.from, run.direction, run.length) = (at("1 5 6"), Direction::Inward, i64::MAX);
    assert_eq!(run.steps().take(9).count(), 3);
}

#[test]
fn the_last_allowed_argument_is_allowed() {
    let root = at("1 2 3");
    assert_eq!(root.descend(Side::Left, 0), Ok(root));
    assert_eq!(root.count_sequences(&root, MAX_COUNTED_JUMPS, 1), Ok(0));
    assert_eq!(root.count_sequences(&root, MAX_COUNTED_JUMPS + 1, 1), Err(Error::TooManyJumps));
}

#[test]
fn a_route_has_no_empty_run() {
    let start = Position::new([0, 7, 100]).unwrap();
    let route = start.route(&start.parent().unwrap()).unwrap();
    assert_eq!(route.runs().map(|run| run.length).collect::<Vec<_>>(), [1]);
}
