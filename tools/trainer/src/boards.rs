//! The puzzles to learn from.

use rand::RngExt;
use rand_pcg::Pcg32;
use slidelab::internals::{Orientation, Standard};
use slidelab::{Board, Move, Puzzle, Scrambler, Size};

pub fn deal(random: &mut Pcg32) -> Standard {
    let size = any_size(random);
    // Beams also run backwards, to a goal whose blank is anywhere.
    let blank_home = if random.random() { 0 } else { below(size.cells(), random) };
    let goal = Standard::goal_of(size, blank_home);
    let start = match below(20, random) {
        0..13 => Scrambler::uniform(goal, random.random()).next().expect("it has no end"),
        13..17 => shuffled_by_hand(goal, random),
        _ => patterned(goal, random),
    };
    let puzzle = Puzzle::new(start, goal).expect("they have one size");
    let [a, b] = puzzle.mending_swap();
    let start = if puzzle.is_solvable() { start } else { start.swapped(a, b) };
    Standard::of(&Puzzle::new(start, goal).expect("they have one size"))
}

/// Draws with 32 bits, because `usize` differs between platforms.
fn below(count: usize, random: &mut Pcg32) -> usize {
    random.random_range(0..count as u32) as usize
}

fn any_size(random: &mut Pcg32) -> Size {
    let cols = 4 + below(7, random);
    let rows = if below(3, random) == 0 { 2 + below(cols - 2, random) } else { cols };
    Size::new(rows, cols).expect("the sides are from 2 to 10")
}

/// Random moves leave tiles nearer their homes than a uniform deal does.
fn shuffled_by_hand(goal: Board, random: &mut Pcg32) -> Board {
    let cells = goal.size().cells();
    (0..cells * (10 + below(3 * cells, random)))
        .fold(goal, |board, _| board.moved(Move::ALL[below(4, random)]).unwrap_or(board))
}

/// The goal mirrored, turned or shifted, as people like to try. Its tiles move in step, as a
/// random board's never do.
fn patterned(goal: Board, random: &mut Pcg32) -> Board {
    let size = goal.size();
    let orientation = Orientation::all(size)[below(8, random)];
    let shift = if random.random() { below(size.cells(), random) } else { 0 };
    let tiles: Vec<u8> = (0..size.cells())
        .map(|cell| {
            let (row, col) = size.locate(cell);
            goal.tiles()[(orientation.cell(row, col) + shift) % size.cells()]
        })
        .collect();
    Board::new(size, &tiles).expect("each tile is there once")
}
