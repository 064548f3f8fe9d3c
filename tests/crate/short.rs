//! Short solutions: valid at every size and for any goal, and near the optimum where it is known.

use crate::plain;
use crate::support::{any_size, board, one_of_sizes, seeded, size, solvable_puzzle};
use proptest::prelude::*;
use slidelab::internals::{Beam, Classes, Geometry, Standard, Weights};
use slidelab::short::ShortSearch;
use slidelab::{Board, Counters, Effort, NamedGoal, Puzzle, Scrambler, Size};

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
    assert!(checked_length(&finished(&puzzle, Effort::Quick), &puzzle) < 900);
}

/// The goal `last`, with the tile of each cell taken from another, and two swapped if need be.
fn rearranged(side: usize, source: impl Fn(usize, usize) -> (usize, usize)) -> Puzzle {
    let goal = NamedGoal::Last.board(Size::new(side, side).unwrap());
    let sources = (0..side * side).map(|cell| source(cell / side, cell % side));
    let tiles: Vec<u8> = sources.map(|(row, col)| goal.tiles()[row * side + col]).collect();
    let puzzle = Puzzle::new(board(goal.size(), &tiles), goal).unwrap();
    let [a, b] = puzzle.mending_swap();
    if puzzle.is_solvable() {
        puzzle
    } else {
        Puzzle::new(puzzle.start().swapped(a, b), goal).unwrap()
    }
}

#[test]
fn a_transposed_board_gets_a_short_answer() {
    let puzzle = rearranged(10, |row, col| (col, row));
    assert!(checked_length(&finished(&puzzle, Effort::Quick), &puzzle) < 1220);
}

#[test]
fn more_effort_goes_on_from_the_answer_of_less() {
    let puzzle = rearranged(7, |row, col| (6 - row, 6 - col));
    let quick = finished(&puzzle, Effort::Quick);
    for effort in [Effort::Normal, Effort::Thorough] {
        let mut search = ShortSearch::new(&puzzle, effort);
        while search.counters().expanded <= quick.counters().expanded {
            search.advance();
        }
        assert_eq!(search.best(), quick.best());
    }
}

/// Small enough that no change of a pair is cut down, and different for nearly any two features.
fn arbitrary_weights() -> Vec<i16> {
    (0..Classes::get().examples.len()).map(|class| (class * class % 61) as i16 - 30).collect()
}

fn sum_of_weights(weights: &[i16], board: &Board, blank_home: usize) -> i32 {
    let (mut sum, every_cell) = (0, vec![true; board.size().cells()]);
    Geometry::new(board.size(), blank_home)
        .features(board, &every_cell, |class| sum += i32::from(weights[class]));
    sum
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
    fn the_score_is_updated_as_it_is_worked_out(puzzle in solvable_puzzle(any_size())) {
        let (by_class, standard) = (arbitrary_weights(), Standard::of(&puzzle));
        let weights = Weights::new(by_class.clone());
        let mut beam = Beam::new(&standard.start, standard.home, &weights, 8, Some(60));
        while beam.advance(&mut Counters::default()).is_none() {
            for (node, score) in beam.scores().enumerate() {
                prop_assert_eq!(score, sum_of_weights(&by_class, &beam.board(node), standard.home));
            }
        }
    }

    #[test]
    fn a_turned_or_mirrored_puzzle_has_the_same_score(puzzle in solvable_puzzle(any_size()), symmetry in 1..8) {
        let Standard { start, home, .. } = Standard::of(&puzzle);
        let size = start.size();
        let image = |cell: usize| {
            let (row, col) = size.locate(cell);
            let row = if symmetry & 1 == 0 { row } else { size.rows() - 1 - row };
            let col = if symmetry & 2 == 0 { col } else { size.cols() - 1 - col };
            if symmetry & 4 == 0 { row * size.cols() + col } else { col * size.rows() + row }
        };
        let mut tiles = vec![0; size.cells()];
        for (cell, &tile) in start.tiles().iter().enumerate() {
            tiles[image(cell)] = Standard::tile_at(image(Standard::home_of(tile, home)), image(home));
        }
        let turned = board(if symmetry & 4 == 0 { size } else { size.transposed() }, &tiles);
        let weights = arbitrary_weights();
        prop_assert_eq!(sum_of_weights(&weights, &turned, image(home)), sum_of_weights(&weights, &start, home));
    }

    #[test]
    fn tiny_boards_get_a_shortest_answer(
        puzzle in solvable_puzzle(one_of_sizes(&["2x2", "2x3", "3x2", "4x2"])),
    ) {
        let optimum = plain::distances(puzzle.goal())[puzzle.start().tiles()];
        prop_assert_eq!(checked_length(&finished(&puzzle, Effort::Normal), &puzzle), optimum);
    }
}
