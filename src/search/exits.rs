//! Where the blank can go from each cell, worked out once.

use crate::puzzle::{MAX_CELLS, MoveOrder, Size};

/// For each cell, the cells beside it, in a search's move order.
#[derive(Clone)]
pub struct Exits([Targets; MAX_CELLS]);

/// Up to four cells. Each is a byte that holds the cell plus one, the first lowest.
#[derive(Clone, Copy, Default)]
pub struct Targets(u32);

impl Exits {
    pub fn new(size: Size, order: MoveOrder) -> Self {
        let mut exits = [Targets::default(); MAX_CELLS];
        for (cell, targets) in exits.iter_mut().enumerate().take(size.cells()) {
            let last_first = order.reversed().moves().into_iter();
            for target in last_first.filter_map(|direction| size.neighbour(cell, direction)) {
                targets.0 = targets.0 << 8 | (target as u32 + 1);
            }
        }
        Self(exits)
    }

    #[inline(always)]
    pub fn from(&self, cell: usize) -> Targets {
        self.0[cell]
    }
}

impl Targets {
    /// The same cells but one, which must be among them, and how many came before that one.
    #[inline(always)]
    pub fn without(self, cell: usize) -> (Self, u32) {
        const ONES: u32 = 0x0101_0101;
        // Only a byte of 0 gains its top bit by the subtraction.
        let differences = self.0 ^ ((cell as u32 + 1) * ONES);
        let place =
            (differences.wrapping_sub(ONES) & !differences & ONES << 7).trailing_zeros() / 8;
        let earlier = (1 << (8 * place)) - 1;
        (Self(self.0 & earlier | self.0 >> 8 & !earlier), place)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Targets {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let cell = (self.0 & 0xff) as usize - 1;
        self.0 >>= 8;
        Some(cell)
    }
}
