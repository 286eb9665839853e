//! Alone in its file, because the counter replaces the allocator.

use trihop::Position;

#[test]
fn machine_integers_stay_off_the_heap() {
    let start = Position::new([-433_494_437, 267_914_296, 701_408_733]).unwrap();
    let goal = Position::new([-701_408_733, -267_914_296, 433_494_437]).unwrap();
    let allocations = allocation_counter::measure(|| {
        assert_eq!(start.distance(&goal), Some(84));
        assert_eq!(start.lowest_common_ancestor(&goal), start.ancestor(42).ok());
        assert_eq!(start.route(&goal).unwrap().jumps().fold(0, |walked, _| walked + 1), 84);
    });
    assert_eq!(allocations.count_total, 0);
}
