//! A beam's boards. A *place* is a cell's number in rows of one fixed length, so that the way to a
//! neighbour is a constant. Each place holds the place that its tile belongs in: its *home*.

use super::features::Vector;
use crate::puzzle::{Move, Size};

/// It leaves two columns off the widest board, so that no pair reaches into the next row.
pub const STRIDE: usize = 12;
/// All places fit in a power of two, so a mask spares the bounds check.
pub const PLACES: usize = 128;
/// A byte for each place, and for those below the largest board.
pub type Places = [u8; 160];

/// A move looks at places up to three rows and columns from the blank.
pub const MARGIN: usize = 3 * STRIDE + 3;
/// Those places, with the blank's in the middle.
pub type Window<T> = [T; 2 * MARGIN + 1];

pub fn place_of(size: Size, cell: usize) -> u8 {
    let (row, col) = size.locate(cell);
    (row * STRIDE + col) as u8
}

pub fn cell_of(size: Size, place: u8) -> usize {
    usize::from(place) / STRIDE * size.cols() + usize::from(place) % STRIDE
}

#[inline(always)]
const fn offset([down, across]: Vector) -> i8 {
    down * STRIDE as i8 + across
}

#[inline(always)]
pub fn place_after(place: u8, step: Move) -> u8 {
    place.wrapping_add_signed(offset(step.vector()))
}

/// Where a way from the blank leads in a [`Window`].
#[inline(always)]
pub const fn in_window(way: Vector) -> usize {
    MARGIN.wrapping_add_signed(offset(way) as isize)
}
