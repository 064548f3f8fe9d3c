//! Boards as a search stores them.

use super::{Board, Size};
use std::fmt::Debug;

/// A board inside a search: [`Packed`] up to 16 cells, and [`Board`] itself above that.
///
/// Two states of one size compare as their tiles do in reading order.
pub trait State: Copy + Ord + Debug + Send + Sync + 'static {
    fn pack(board: &Board) -> Self;

    fn unpack(&self, size: Size) -> Board;

    /// The cell of the blank.
    fn blank(&self) -> usize;

    fn tile(&self, cell: usize) -> u8;

    /// The state after the blank, now at `blank`, changes places with the tile at `target`.
    fn slide(&self, blank: usize, target: usize) -> Self;

    /// The same, for a slide that is worked out already.
    #[inline(always)]
    fn after(&self, slide: &Slide) -> Self {
        self.slide(slide.blank.into(), slide.target.into())
    }

    /// Four bits a cell, if they fit in one word.
    fn packed(&self) -> Option<Packed>;
}

/// The blank's step from one cell to another, ready to be made on many boards.
#[derive(Clone, Copy, Default)]
pub struct Slide {
    blank: u8,
    target: u8,
    /// For [`Packed`]: where the target's bits begin, and the lowest bit of both cells.
    shift: u32,
    lowest_bits: u64,
}

impl Slide {
    pub fn new(blank: usize, target: usize) -> Self {
        let [left, entered] = [blank, target].map(|cell| Packed::shift(cell % Packed::MAX_CELLS));
        Self {
            blank: blank as u8,
            target: target as u8,
            shift: entered as u32,
            lowest_bits: 1 << left | 1 << entered,
        }
    }
}

/// Up to 16 cells of four bits, the first cell highest: `0x283104765_0000000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
// Aligned to 8 bytes, it would make a quarter of a hash table padding.
#[repr(C, packed(4))]
pub struct Packed(pub(crate) u64);

impl Packed {
    pub const MAX_CELLS: usize = 16;

    const fn shift(cell: usize) -> usize {
        60 - 4 * cell
    }

    /// The cells with no padding, so that the last is lowest.
    pub(crate) fn digits(self, cells: usize) -> u64 {
        self.0 >> Self::shift(cells - 1)
    }
}

impl State for Packed {
    fn pack(board: &Board) -> Self {
        let cells = board.tiles().iter().enumerate();
        Self(cells.map(|(cell, &tile)| u64::from(tile) << Self::shift(cell)).sum())
    }

    fn unpack(&self, size: Size) -> Board {
        Board::from_fn(size, |cell| self.tile(cell))
    }

    #[inline]
    fn blank(&self) -> usize {
        // Gathers "is not zero" in each cell's top bit. The padding comes after the blank.
        let pairs = self.0 | self.0 << 2;
        let zeros = !(pairs | pairs << 1) & 0x8888_8888_8888_8888;
        zeros.leading_zeros() as usize / 4
    }

    #[inline]
    fn tile(&self, cell: usize) -> u8 {
        (self.0 >> Self::shift(cell)) as u8 & 15
    }

    #[inline]
    fn slide(&self, blank: usize, target: usize) -> Self {
        let tile = u64::from(self.tile(target));
        Self(self.0 ^ tile << Self::shift(target) ^ tile << Self::shift(blank))
    }

    #[inline(always)]
    fn after(&self, slide: &Slide) -> Self {
        Self(self.0 ^ ((self.0 >> slide.shift & 15) * slide.lowest_bits))
    }

    #[inline]
    fn packed(&self) -> Option<Packed> {
        Some(*self)
    }
}

impl State for Board {
    fn pack(board: &Board) -> Self {
        *board
    }

    fn unpack(&self, _: Size) -> Board {
        *self
    }

    fn blank(&self) -> usize {
        Board::blank(self)
    }

    fn tile(&self, cell: usize) -> u8 {
        self.tiles()[cell]
    }

    fn slide(&self, blank: usize, target: usize) -> Self {
        self.swapped(blank, target)
    }

    fn packed(&self) -> Option<Packed> {
        None
    }
}
