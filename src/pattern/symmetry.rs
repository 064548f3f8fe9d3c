//! The ways to turn or mirror a board onto itself.

use super::zones::{Cells, each};
use crate::puzzle::Size;
use crate::puzzle::standard::Orientation;

/// Where each cell comes to lie when a board is turned or mirrored.
pub type Symmetry = [u8; 16];

pub fn image(cells: Cells, symmetry: &Symmetry) -> Cells {
    each(cells).map(|cell| 1 << symmetry[cell]).sum()
}

/// All that a size has, beginning with the one that changes nothing.
pub fn symmetries(size: Size) -> impl Iterator<Item = Symmetry> {
    let orientations = Orientation::all(size).into_iter();
    orientations.filter(move |orientation| orientation.size() == size).map(move |orientation| {
        std::array::from_fn(|cell| {
            let (row, col) = size.locate(cell % size.cells());
            orientation.cell(row, col) as u8
        })
    })
}
