//! Taking back the edits of a fix that it does not need.

use anyhow::Result;

/// The edits that are left once no single one can go. `passes` tells which of some lists still pass.
pub fn needed<T: Clone>(
    edits: &[T],
    passes: impl Fn(&[Vec<T>]) -> Result<Vec<bool>>,
) -> Result<Vec<T>> {
    let without = |gone: &[usize]| -> Vec<T> {
        (0..edits.len()).filter(|at| !gone.contains(at)).map(|at| edits[at].clone()).collect()
    };
    // Invariant: the edits pass without `gone`, and of the others only the `spare` may be needless.
    let (mut gone, mut spare) = (Vec::new(), Vec::from_iter(0..edits.len()));
    while !spare.is_empty() && gone.len() + 1 < edits.len() {
        let less_one: Vec<_> =
            spare.iter().map(|&at| without(&[&gone[..], &[at]].concat())).collect();
        let mut can_go = passes(&less_one)?.into_iter();
        spare.retain(|_| can_go.next() == Some(true));
        // Usually they can all go together, but two may stand in for one another.
        let all = [&gone[..], &spare].concat();
        if spare.len() <= 1 || passes(&[without(&all)])? == [true] {
            return Ok(without(&all));
        }
        gone.extend(spare.pop());
    }
    Ok(without(&gone))
}

#[test]
fn of_two_edits_that_do_the_same_the_first_stays() {
    let passes = |list: &Vec<u8>| list.contains(&1) && (list.contains(&2) || list.contains(&4));
    let kept = needed(&[0, 1, 2, 3, 4, 5], |lists| Ok(lists.iter().map(passes).collect()));
    assert_eq!(kept.unwrap(), [1, 2]);
}
