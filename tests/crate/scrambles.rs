use crate::plain;
use crate::support::*;
use proptest::prelude::*;
use slidelab::{Error, NamedGoal, Puzzle, Scrambler, Size};
use std::collections::HashMap;

#[test]
fn uniform_scrambles_are_uniform() {
    let goal = NamedGoal::Spiral.board(size("2x3"));
    let mut counts: HashMap<_, f64> =
        plain::distances(&goal).into_keys().map(|tiles| (tiles, 0.0)).collect();
    for board in Scrambler::uniform(goal, 1).take(360 * 200) {
        *counts.get_mut(board.tiles()).expect("it is solvable") += 1.0;
    }
    // With 359 degrees of freedom, chance passes 450 less than once in a thousand.
    let chi_squared: f64 = counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum();
    assert!(chi_squared < 450.0, "{chi_squared}");
}

#[test]
fn scrambles_at_a_distance_are_exactly_that_far() {
    let goal = NamedGoal::Last.board(Size::EIGHT);
    let distances = plain::distances(&goal);
    for distance in 0..=31 {
        for board in Scrambler::at_distance(goal, distance, 5).unwrap().take(20) {
            assert_eq!(distances[board.tiles()], distance as usize);
        }
    }
}

#[test]
fn a_distance_past_the_farthest_board_names_the_farthest() {
    let error = Scrambler::at_distance(NamedGoal::Spiral.board(Size::EIGHT), 31, 0).err();
    assert_eq!(error, Some(Error::TooFar { size: Size::EIGHT, distance: 31, farthest: 30 }));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_scramble_is_unsolvable(goal in any_size().prop_flat_map(any_board), seed: u64) {
        for start in Scrambler::uniform(goal, seed).take(5) {
            prop_assert!(Puzzle::new(start, goal).unwrap().is_solvable());
        }
    }
}
