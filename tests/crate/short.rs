//! Short solutions: valid at every size and for any goal, and near the optimum where it is known.

use crate::plain;
use crate::support::{any_size, board, one_of_sizes, seeded, size, solvable_puzzle};
use proptest::prelude::*;
use slidelab::short::ShortSearch;
use slidelab::{Effort, NamedGoal, Puzzle, Scrambler, Size};

/// The length of the best answer so far, once it has been replayed.
fn checked_length(search: &ShortSearch, puzzle: &Puzzle) -> usize {
    let moves = search.best().expect("there is an answer");
    let end = plain::replay(puzzle.start(), &moves.to_string());
    assert_eq!(end.as_deref(), Some(puzzle.goal().tiles()), "{puzzle:?}");
    moves.len()
}

fn finished(puzzle: &Puzzle, effort: Effort) -> ShortSearch {
    let mut search = ShortSearch::new(puzzle, effort);
    while !search.advance() {}
    search
}

/// The first slice runs the line-by-line method alone.
fn check_first_answer(puzzle: &Puzzle) {
    let mut search = ShortSearch::new(puzzle, Effort::Quick);
    search.advance();
    assert_eq!(search.counters().expanded, 0);
    checked_length(&search, puzzle);
}

fn all_sizes() -> impl Iterator<Item = Size> {
    (4..=100).flat_map(Size::with_cells)
}

#[test]
fn the_first_answer_is_valid_for_every_size_and_home_of_the_blank() {
    for size in all_sizes().filter(|size| size.rows() <= size.cols()) {
        for home in 0..size.cells() {
            let goal = NamedGoal::First.board(size).swapped(0, home);
            let start = Scrambler::uniform(goal, home as u64).next().unwrap();
            check_first_answer(&Puzzle::new(start, goal).unwrap());
        }
    }
}

#[test]
fn the_first_answer_is_valid_for_every_board_of_two_by_four() {
    let goal = NamedGoal::Last.board(size("2x4"));
    for tiles in plain::distances(&goal).keys() {
        check_first_answer(&Puzzle::new(board(goal.size(), tiles), goal).unwrap());
    }
}

#[test]
fn a_solved_board_needs_no_moves() {
    for goal in all_sizes().map(|size| NamedGoal::Last.board(size)) {
        let puzzle = Puzzle::new(goal, goal).unwrap();
        assert_eq!(checked_length(&finished(&puzzle, Effort::Quick), &puzzle), 0);
    }
}

#[test]
fn the_hardest_fifteen_puzzles_are_solved_within_a_few_moves_of_their_eighty() {
    for start in ["0 11 9 13 12 15 10 14 3 7 6 2 4 8 5 1", "0 12 9 13 15 8 10 14 11 7 6 2 4 3 5 1"]
    {
        let puzzle = Puzzle::read(start, "last").unwrap();
        for (effort, most) in [(Effort::Quick, 86), (Effort::Normal, 82)] {
            let length = checked_length(&finished(&puzzle, effort), &puzzle);
            assert!((80..=most).contains(&length), "{length} moves at {effort:?}");
        }
    }
}

#[test]
fn the_largest_board_gets_a_short_answer() {
    let goal = NamedGoal::Last.board(size("10x10"));
    let puzzle = Puzzle::new(Scrambler::uniform(goal, 2027).next().unwrap(), goal).unwrap();
    assert!(checked_length(&finished(&puzzle, Effort::Quick), &puzzle) < 1400);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn answers_are_valid_and_only_get_shorter(puzzle in solvable_puzzle(any_size())) {
        let mut search = ShortSearch::new(&puzzle, Effort::Quick);
        let mut shortest = usize::MAX;
        loop {
            let has_finished = search.advance();
            if search.best().unwrap().len() != shortest {
                let length = checked_length(&search, &puzzle);
                prop_assert!(length < shortest);
                shortest = length;
            }
            if has_finished {
                break;
            }
        }
        prop_assert!(search.advance());
    }

    #[test]
    fn tiny_boards_get_a_shortest_answer(
        puzzle in solvable_puzzle(one_of_sizes(&["2x2", "2x3", "3x2", "4x2"])),
    ) {
        let optimum = plain::distances(puzzle.goal())[puzzle.start().tiles()];
        prop_assert_eq!(checked_length(&finished(&puzzle, Effort::Normal), &puzzle), optimum);
    }
}
