//! The ways to turn or mirror a board onto itself.

use super::zones::{Cells, each};
use crate::puzzle::Size;

/// Where each cell comes to lie when a board is turned or mirrored.
pub type Symmetry = [u8; 16];

pub fn image(cells: Cells, symmetry: &Symmetry) -> Cells {
    each(cells).map(|cell| 1 << symmetry[cell]).sum()
}

/// All that a size has, beginning with the one that changes nothing.
pub fn symmetries(size: Size) -> impl Iterator<Item = Symmetry> {
    let (rows, cols) = (size.rows(), size.cols());
    (0..if rows == cols { 8 } else { 4 }).map(move |choices| {
        std::array::from_fn(|cell| {
            let (row, col) = size.locate(cell % size.cells());
            let row = if choices & 1 == 0 { row } else { rows - 1 - row };
            let col = if choices & 2 == 0 { col } else { cols - 1 - col };
            (if choices & 4 == 0 { row * cols + col } else { col * cols + row }) as u8
        })
    })
}
