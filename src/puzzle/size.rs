//! The shape of a board, and the geometry of its cells.

use super::{Move, Moves};
use crate::Error;
use std::{fmt, ops::RangeInclusive, str::FromStr};

const SIDES: RangeInclusive<usize> = 2..=10;

/// The most cells that BFS can always finish: 1,814,400 boards.
pub const SMALL_CELLS: usize = 10;

/// The cells of the largest board.
pub const MAX_CELLS: usize = 100;

/// Rows × columns, from 2×2 to 10×10. Cells are numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// The 8-puzzle.
    pub const EIGHT: Self = Self { rows: 3, cols: 3 };
    /// The 15-puzzle.
    pub const FIFTEEN: Self = Self { rows: 4, cols: 4 };

    /// Fails unless each side is from 2 to 10.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        if !SIDES.contains(&rows) || !SIDES.contains(&cols) {
            return Err(Error::BadSize { rows, cols });
        }
        Ok(Self { rows: rows as u8, cols: cols as u8 })
    }

    /// Every size with this many cells.
    pub fn with_cells(cells: usize) -> impl Iterator<Item = Self> {
        SIDES
            .filter(move |&rows| cells.is_multiple_of(rows))
            .filter_map(move |rows| Self::new(rows, cells / rows).ok())
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The width.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The tiles and the blank.
    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// The size with rows and columns exchanged.
    pub fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The row and the column of a cell.
    pub fn locate(self, cell: usize) -> (usize, usize) {
        (cell / self.cols(), cell % self.cols())
    }

    /// The rows and the columns between two cells.
    pub fn offsets(self, from: usize, to: usize) -> [usize; 2] {
        let ((from_row, from_col), (to_row, to_col)) = (self.locate(from), self.locate(to));
        [from_row.abs_diff(to_row), from_col.abs_diff(to_col)]
    }

    /// The steps between two cells along rows and columns.
    pub fn distance(self, from: usize, to: usize) -> usize {
        let [rows, columns] = self.offsets(from, to);
        rows + columns
    }

    /// Whether it has so few boards that all of them can be listed.
    pub fn is_small(self) -> bool {
        self.cells() <= SMALL_CELLS
    }

    /// The cell one step away, unless that is off the board.
    pub fn neighbour(self, cell: usize, direction: Move) -> Option<usize> {
        let (row, col) = self.locate(cell);
        match direction {
            Move::Up => (row > 0).then(|| cell - self.cols()),
            Move::Down => (row + 1 < self.rows()).then(|| cell + self.cols()),
            Move::Left => (col > 0).then(|| cell - 1),
            Move::Right => (col + 1 < self.cols()).then(|| cell + 1),
        }
    }

    /// The way from a cell to one beside it.
    #[inline]
    pub fn direction(self, from: usize, to: usize) -> Move {
        // Up, down, left, right. A processor could not guess branches here.
        Move::ALL[2 * usize::from(from.abs_diff(to) == 1) + usize::from(to > from)]
    }

    /// The moves of a blank that went through these cells, given from the last back to the first.
    pub fn moves_back_along(self, cells: impl Iterator<Item = usize>) -> Moves {
        let cells: Vec<usize> = cells.collect();
        cells.windows(2).rev().map(|pair| self.direction(pair[1], pair[0])).collect()
    }

    /// The number of arrangements, solvable or not. It is exact up to 18 cells.
    pub fn arrangements(self) -> f64 {
        (1..=self.cells()).map(|factor| factor as f64).product()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.rows, self.cols)
    }
}

serialize_as_text!(Size);

impl FromStr for Size {
    type Err = Error;

    /// Reads `2x3`, or `4` for a square.
    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, cols) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        match (rows.trim().parse(), cols.trim().parse()) {
            (Ok(rows), Ok(cols)) => Self::new(rows, cols),
            _ => Err(Error::bad_option("size", text, "2x2 … 10x10")),
        }
    }
}
