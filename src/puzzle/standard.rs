//! One puzzle that stands for many.
//!
//! Renaming the tiles, or turning or mirroring the board, changes nothing about a puzzle. So all
//! goals of a size come down to a few places for the blank, and tables are built only for those.

use super::{BLANK, Board, MAX_CELLS, Move, Moves, Puzzle, Size};

/// A way to turn or mirror a board.
#[derive(Clone, Copy, Debug)]
pub struct Orientation {
    original: Size,
    flips_rows: bool,
    flips_cols: bool,
    transposes: bool,
}

impl Orientation {
    /// All eight, beginning with the one that changes nothing.
    pub fn all(original: Size) -> [Self; 8] {
        std::array::from_fn(|choices| Self {
            original,
            flips_rows: choices & 1 != 0,
            flips_cols: choices & 2 != 0,
            transposes: choices & 4 != 0,
        })
    }

    pub fn size(&self) -> Size {
        if self.transposes { self.original.transposed() } else { self.original }
    }

    /// Where a row and a column of the original come to lie.
    pub fn cell(&self, row: usize, col: usize) -> usize {
        let (rows, cols) = (self.original.rows(), self.original.cols());
        let row = if self.flips_rows { rows - 1 - row } else { row };
        let col = if self.flips_cols { cols - 1 - col } else { col };
        if self.transposes { col * rows + row } else { row * cols + col }
    }
}

/// A puzzle that is no taller than wide, with its goal's blank in the upper left quarter and the
/// goal's tiles in order.
#[derive(Clone, Copy, Debug)]
pub struct Standard {
    pub start: Board,
    /// The cell of the goal's blank.
    pub home: usize,
    /// What each move is in the original.
    moves: [Move; 4],
    /// Whether its start is the original's goal.
    is_backward: bool,
}

impl Standard {
    /// How to turn a goal to make it standard.
    pub fn orientation(goal: &Board) -> Orientation {
        let original = goal.size();
        let (rows, cols) = (original.rows(), original.cols());
        let (row, col) = original.locate(goal.blank());
        let transposes =
            rows > cols || (rows == cols && row.min(rows - 1 - row) > col.min(cols - 1 - col));
        Orientation {
            original,
            flips_rows: 2 * row >= rows,
            flips_cols: 2 * col >= cols,
            transposes,
        }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let (size, goal) = (puzzle.size(), puzzle.goal());
        let orientation = Self::orientation(goal);
        let (row, col) = size.locate(goal.blank());
        let home = orientation.cell(row, col);
        let (mut names, mut tiles) = ([BLANK; MAX_CELLS], [BLANK; MAX_CELLS]);
        for row in 0..size.rows() {
            for col in 0..size.cols() {
                let (old, new) = (row * size.cols() + col, orientation.cell(row, col));
                names[usize::from(goal.tiles()[old])] = Self::tile_at(new, home);
                tiles[new] = puzzle.start().tiles()[old];
            }
        }

        let vertical = if orientation.flips_rows { Move::Down } else { Move::Up };
        let horizontal = if orientation.flips_cols { Move::Right } else { Move::Left };
        let (up, left) =
            if orientation.transposes { (horizontal, vertical) } else { (vertical, horizontal) };
        let start = Board::from_fn(orientation.size(), |cell| names[usize::from(tiles[cell])]);
        Self { start, home, moves: [up, up.opposite(), left, left.opposite()], is_backward: false }
    }

    /// The way from the puzzle's goal back to its start.
    pub fn backward(puzzle: &Puzzle) -> Self {
        Self { is_backward: true, ..Self::of(&puzzle.reversed()) }
    }

    /// The standard goal's tile in a cell.
    pub fn tile_at(cell: usize, home: usize) -> u8 {
        if cell == home { BLANK } else { (cell + usize::from(cell < home)) as u8 }
    }

    /// A tile's cell in the standard goal whose blank is at `home`.
    pub fn home_of(tile: u8, home: usize) -> usize {
        let tile = usize::from(tile);
        if tile == BLANK.into() { home } else { tile - usize::from(tile <= home) }
    }

    pub fn goal_of(size: Size, home: usize) -> Board {
        Board::from_fn(size, |cell| Self::tile_at(cell, home))
    }

    /// A move of the standard puzzle, as a move of the original.
    pub fn original(&self, direction: Move) -> Move {
        self.moves[direction as usize]
    }

    /// A solution of the standard puzzle, as one of the original.
    pub fn original_path(&self, path: &[Move]) -> Moves {
        let moves = path.iter().map(|&direction| self.original(direction));
        if self.is_backward { moves.rev().map(Move::opposite).collect() } else { moves.collect() }
    }
}
