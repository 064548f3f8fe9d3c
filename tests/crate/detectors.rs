use crate::plain;
use crate::support::*;
use proptest::prelude::*;
use slidelab::internals::{Cantor, ChainedHash, Key, Modulus, OrderedSet};
use slidelab::internals::{Packed, State};
use slidelab::{Error, NamedGoal, Puzzle, Size, solve};
use std::collections::BTreeMap;

#[test]
fn the_rank_is_the_place_in_sorted_order() {
    for size in ["2x2", "2x3", "2x4", "3x3"].map(size) {
        let cantor = Cantor::new(size);
        let arrangements = plain::arrangements(size.cells() as u8);
        assert_eq!(cantor.count(), arrangements.len());
        for (tiles, rank) in arrangements.iter().zip(0..) {
            assert_eq!(cantor.rank(Packed::pack(&board(size, tiles))), rank);
            assert_eq!(cantor.board(rank).tiles(), tiles);
        }
    }
}

#[test]
fn chains_have_their_known_lengths() {
    let reachable = plain::distances(&NamedGoal::Last.board(Size::EIGHT));
    for (modulus, used, longest) in [
        (1_000_003, 157_859, 6),
        (1_048_576, 166_381, 5),
        (1_000_000, 60_480, 3),
        (999_999, 35_532, 24),
        (1009, 1009, 224),
    ] {
        let mut table = ChainedHash::new(Size::EIGHT, modulus);
        for tiles in reachable.keys() {
            assert_eq!(table.insert(&Packed::pack(&board(Size::EIGHT, tiles))), None);
        }
        let lengths: Vec<usize> = (0..modulus).map(|bucket| table.chain(bucket).count()).collect();
        assert_eq!(lengths.iter().filter(|&&length| length > 0).count(), used);
        assert_eq!(lengths.iter().max(), Some(&longest));
    }
}

#[test]
fn a_chain_has_its_newest_entry_first() {
    let states =
        ["123456780", "283104765", "867254301"].map(|text| Packed::pack(&text.parse().unwrap()));
    let mut table = ChainedHash::new(Size::EIGHT, 9);
    states.iter().for_each(|state| assert_eq!(table.insert(state), None));
    assert!(table.chain(0).eq(states.iter().rev()));
}

#[test]
fn rank_is_refused_on_sixteen_cells_with_the_size_of_its_table() {
    let goal = NamedGoal::Last.board(Size::FIFTEEN);
    let error =
        solve(&Puzzle::new(goal, goal).unwrap(), &options("algorithm=bfs&seen=rank")).unwrap_err();
    assert_eq!(error, Error::RankTooLarge { size: Size::FIFTEEN, bytes: 2_615_348_736_000.0 });
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn larger_ranks_are_the_cantor_sum(board in one_of_sizes(&["2x5", "3x4"]).prop_flat_map(any_board)) {
        let tiles = board.tiles();
        let term = |cell: usize| {
            let smaller = tiles[cell..].iter().filter(|&&tile| tile < tiles[cell]).count();
            smaller * (1..tiles.len() - cell).product::<usize>()
        };
        let sum: usize = (0..tiles.len()).map(term).sum();
        prop_assert_eq!(Cantor::new(board.size()).rank(Packed::pack(&board)) as usize, sum);
    }

    #[test]
    fn a_key_is_the_board_as_a_number(board in any_size().prop_flat_map(any_board), modulus in 1..50_000_000u32) {
        let key = Key::new(board.size());
        let digit = |rest: u64, &tile: &u8| (rest * u64::from(key.base()) + u64::from(tile)) % u64::from(modulus);
        let ours = if board.size().cells() <= 16 {
            key.modulo(&Packed::pack(&board), Modulus::new(modulus))
        } else {
            key.modulo(&board, Modulus::new(modulus))
        };
        prop_assert_eq!(u64::from(ours), board.tiles().iter().fold(0, digit));
    }

    #[test]
    fn the_ordered_set_equals_the_standard_one(ranks in prop::collection::vec(0..5000u32, 0..4000)) {
        let cantor = Cantor::new(Size::EIGHT);
        let (mut ours, mut standard) = (OrderedSet::default(), BTreeMap::new());
        for state in ranks.into_iter().map(|rank| Packed::pack(&cantor.board(rank))) {
            let below = standard.range(..state).next_back().map(|(&key, _)| key);
            let above = standard.range(state..).map(|(&key, _)| key).find(|&key| key != state);
            prop_assert_eq!(ours.neighbours(&state), (below, above));
            prop_assert_eq!(ours.find(&state), standard.get(&state).copied());
            prop_assert_eq!(ours.insert(&state), standard.get(&state).copied());
            let entry = standard.len() as u32;
            standard.entry(state).or_insert(entry);
        }
    }
}
