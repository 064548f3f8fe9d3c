use crate::plain;
use crate::support::*;
use proptest::prelude::*;
use slidelab::{Board, NamedGoal, Puzzle, Size};

#[test]
fn parity_agrees_with_reachability_on_every_arrangement() {
    for size in ["2x2", "2x3", "3x2", "2x4", "4x2", "3x3"].map(size) {
        let arrangements = plain::arrangements(size.cells() as u8);
        for goal in NamedGoal::ALL.iter().map(|name| name.board(size)) {
            let reachable = plain::distances(&goal);
            for tiles in &arrangements {
                let puzzle = Puzzle::new(board(size, tiles), goal).unwrap();
                assert_eq!(puzzle.is_solvable(), reachable.contains_key(tiles), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn named_goals() {
    let text = |name: NamedGoal, shape| name.board(size(shape)).to_string();
    assert_eq!(text(NamedGoal::Last, "2x3"), "1 2 3/4 5 0");
    assert_eq!(text(NamedGoal::First, "3x2"), "0 1/2 3/4 5");
    assert_eq!(text(NamedGoal::Spiral, "3x3"), "1 2 3/8 0 4/7 6 5");
    assert_eq!(text(NamedGoal::Spiral, "4x4"), "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
    assert_eq!(text(NamedGoal::Spiral, "4x2"), "1 2/0 3/7 4/6 5");
}

#[test]
fn a_click_moves_the_run_of_tiles_in_line_with_the_blank() {
    let board = NamedGoal::Last.board(Size::EIGHT);
    let runs: Vec<String> = (0..10).map(|cell| board.run_to(cell).to_string()).collect();
    assert_eq!(runs, ["", "", "UU", "", "", "U", "LL", "L", "", ""]);
}

#[test]
fn the_mending_swap_puts_two_swapped_tiles_back() {
    assert_eq!(Puzzle::read("123456870", "last").unwrap().mending_swap(), [6, 7]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn walks_are_solvable_and_one_swap_away_is_not(
        goal in any_size().prop_flat_map(any_board),
        letters in "[UDLR]{0,200}",
    ) {
        let size = goal.size();
        let walk = |tiles: Vec<u8>, letter| plain::slide(&tiles, size.cols(), letter).unwrap_or(tiles);
        let start: Board = board(size, &letters.chars().fold(goal.tiles().to_vec(), walk));
        let puzzle = Puzzle::new(start, goal).unwrap();
        prop_assert!(puzzle.is_solvable());
        let [a, b] = puzzle.mending_swap();
        prop_assert!(!Puzzle::new(start.swapped(a, b), goal).unwrap().is_solvable());
    }
}
