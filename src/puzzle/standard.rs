//! One puzzle that stands for many.
//!
//! Renaming the tiles, or turning or mirroring the board, changes nothing about a puzzle. So all
//! goals of a size come down to a few places for the blank, and tables are built only for those.

use super::{BLANK, Board, MAX_CELLS, Move, Puzzle, Size};

/// A puzzle that is no taller than wide, with its goal's blank in the upper left quarter and the
/// goal's tiles in order.
#[derive(Clone, Copy, Debug)]
pub struct Standard {
    pub start: Board,
    /// The cell of the goal's blank.
    pub home: usize,
    /// What each move is in the original.
    moves: [Move; 4],
}

impl Standard {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (size, goal) = (puzzle.size(), puzzle.goal());
        let (rows, cols) = (size.rows(), size.cols());
        let (row, col) = size.locate(goal.blank());
        let (flips_rows, flips_cols) = (2 * row >= rows, 2 * col >= cols);
        let flip =
            |flips: bool, index: usize, count: usize| if flips { count - 1 - index } else { index };
        let (row, col) = (flip(flips_rows, row, rows), flip(flips_cols, col, cols));
        let transposes = rows > cols || (rows == cols && row > col);
        let new_cell =
            |row: usize, col: usize| if transposes { col * rows + row } else { row * cols + col };

        let home = new_cell(row, col);
        let (mut names, mut tiles) = ([BLANK; MAX_CELLS], [BLANK; MAX_CELLS]);
        for row in 0..rows {
            for col in 0..cols {
                let (old, new) = (
                    row * cols + col,
                    new_cell(flip(flips_rows, row, rows), flip(flips_cols, col, cols)),
                );
                names[usize::from(goal.tiles()[old])] = Self::tile_at(new, home);
                tiles[new] = puzzle.start().tiles()[old];
            }
        }

        let vertical = if flips_rows { Move::Down } else { Move::Up };
        let horizontal = if flips_cols { Move::Right } else { Move::Left };
        let (up, left) = if transposes { (horizontal, vertical) } else { (vertical, horizontal) };
        let size = if transposes { size.transposed() } else { size };
        let start = Board::from_fn(size, |cell| names[usize::from(tiles[cell])]);
        Self { start, home, moves: [up, up.opposite(), left, left.opposite()] }
    }

    /// The standard goal's tile in a cell.
    fn tile_at(cell: usize, home: usize) -> u8 {
        if cell == home { BLANK } else { (cell + usize::from(cell < home)) as u8 }
    }

    pub fn goal_of(size: Size, home: usize) -> Board {
        Board::from_fn(size, |cell| Self::tile_at(cell, home))
    }

    /// A move of the standard puzzle, as a move of the original.
    pub fn original(&self, direction: Move) -> Move {
        self.moves[direction as usize]
    }
}
