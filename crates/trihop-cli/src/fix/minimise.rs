//! Taking back the edits of a fix that it does not need.

use anyhow::Result;

/// The edits that are left once no single one can go. `passes` tells which of some lists still pass.
pub fn needed<T: Clone>(
    edits: &[T],
    passes: impl Fn(&[Vec<T>]) -> Result<Vec<bool>>,
) -> Result<Vec<T>> {
    let mut edits = edits.to_vec();
    while edits.len() > 1 {
        let without = |gone: &[usize]| -> Vec<T> {
            (0..edits.len()).filter(|at| !gone.contains(at)).map(|at| edits[at].clone()).collect()
        };
        let can_go = passes(&Vec::from_iter((0..edits.len()).map(|at| without(&[at]))))?;
        let spare = Vec::from_iter((0..edits.len()).filter(|&at| can_go[at]));
        let Some(&last) = spare.last() else { break };
        // Usually they can all go together, but two may stand in for one another.
        let fewest = without(&spare);
        let can_all_go = spare.len() > 1
            && !fewest.is_empty()
            && passes(std::slice::from_ref(&fewest))? == [true];
        edits = if can_all_go { fewest } else { without(&[last]) };
    }
    Ok(edits)
}

#[test]
fn of_two_edits_that_do_the_same_the_first_stays() {
    let passes = |list: &Vec<u8>| list.contains(&1) && (list.contains(&2) || list.contains(&4));
    let kept = needed(&[0, 1, 2, 3, 4, 5], |lists| Ok(lists.iter().map(passes).collect()));
    assert_eq!(kept.unwrap(), [1, 2]);
}

#[test]
fn an_edit_that_only_a_needless_one_needed_goes_too() {
    let passes = |list: &Vec<u8>| list.contains(&0) && (list.contains(&1) || !list.contains(&2));
    let kept = needed(&[0, 1, 2], |lists| Ok(lists.iter().map(passes).collect()));
    assert_eq!(kept.unwrap(), [0]);
}
