//! One pattern's table, and a placing in it.

use super::orders::{MOST_TILES, Orders};
use super::zones::{Cells, Step, Zones, each, place};
use crate::puzzle::Size;
use std::sync::Arc;

/// What all patterns with one number of tiles share.
pub struct Shape {
    pub zones: Zones,
    pub orders: Orders,
    /// The words in a zone's row of bits.
    pub words: usize,
}

impl Shape {
    pub fn new(size: Size, tiles: usize) -> Self {
        let orders = Orders::new(tiles);
        Self { zones: Zones::new(size, tiles), words: orders.count.div_ceil(64), orders }
    }
}

/// Where a pattern's tiles are: the filled cells, then their order, then the distance modulo 4.
#[derive(Clone, Copy, Default)]
pub struct Placing(u32);

impl Placing {
    #[inline(always)]
    fn new(filled: Cells, order: u32, distance: u32) -> Self {
        Self(filled | order << 16 | distance << 30)
    }

    #[inline(always)]
    fn filled(self) -> Cells {
        self.0 & 0xffff
    }

    #[inline(always)]
    fn order(self) -> u32 {
        self.0 >> 16 & 0x3fff
    }

    #[inline(always)]
    fn distance(self) -> u32 {
        self.0 >> 30
    }
}

/// A step whose placing is known, but for the one bit that is in the table.
#[derive(Clone, Copy, Default)]
pub struct Question {
    if_further: Placing,
    address: u32,
}

pub struct Table {
    pub shape: Arc<Shape>,
    /// The cells that its tiles fill in the goal, and the zone that this is.
    pub homes: Cells,
    pub goal_zone: usize,
    /// For each zone and order, the twos bit of the distance.
    pub bits: Vec<u64>,
}

impl Table {
    #[inline(always)]
    fn address(&self, filled: Cells, order: u32, blank: usize) -> u32 {
        (self.shape.zones.number(filled, blank) * self.shape.words * 64) as u32 + order
    }

    #[inline(always)]
    fn twos(&self, address: u32) -> u32 {
        (self.bits[address as usize / 64] >> (address % 64)) as u32 & 1
    }

    /// The placing after a tile's step, and whether its distance is one more and not one less.
    pub fn after(&self, placing: Placing, step: Step) -> (Placing, bool) {
        self.answer(self.ask(placing, step))
    }

    /// The half of [`Self::after`] that is arithmetic.
    #[inline(always)]
    pub fn ask(&self, placing: Placing, Step { from, to }: Step) -> Question {
        let filled = placing.filled() ^ 1 << from ^ 1 << to;
        let order = self.shape.orders.after(
            placing.order(),
            place(placing.filled(), from),
            place(filled, to),
        );
        let one_more = (placing.distance() + 1) & 3;
        Question {
            if_further: Placing::new(filled, order, one_more),
            address: self.address(filled, order, from),
        }
    }

    /// The half that waits for memory.
    #[inline(always)]
    pub fn answer(&self, Question { if_further, address }: Question) -> (Placing, bool) {
        let is_nearer = self.twos(address) ^ if_further.distance() >> 1;
        (Placing(if_further.0 ^ Placing::new(0, 0, is_nearer << 1).0), is_nearer == 0)
    }

    /// The pattern's placing on a board, where `home_of` tells where a cell's tile belongs.
    pub fn placing(&self, cells: usize, blank: usize, home_of: impl Fn(usize) -> usize) -> Placing {
        let (mut filled, mut order, mut count) = (0, [0; MOST_TILES], 0);
        for cell in (0..cells).filter(|&cell| self.homes >> home_of(cell) & 1 == 1) {
            filled |= 1 << cell;
            order[count] = home_of(cell) as u8;
            count += 1;
        }
        let order = Orders::number(&order[..count]).into();
        // Each step takes one tile to the other colour of a chessboard.
        let ones = ((filled ^ self.homes) & self.shape.zones.dark_cells).count_ones() & 1;
        Placing::new(filled, order, self.twos(self.address(filled, order, blank)) << 1 | ones)
    }

    /// A placing's whole distance, by walking down to the goal.
    pub fn distance(&self, mut placing: Placing, mut blank: usize) -> u32 {
        let zones = &self.shape.zones;
        let mut distance = 0;
        loop {
            let zone = zones.number(placing.filled(), blank);
            let closer = |step: Step| match self.after(placing, step) {
                (next, false) => Some((next, step.from)),
                (_, true) => None,
            };
            if zone == self.goal_zone && placing.order() == 0 {
                return distance;
            }
            // Only a board that cannot be solved has no way down.
            let Some(next) = zones.steps(zone).find_map(closer).filter(|_| distance < 255) else {
                return 0;
            };
            (placing, blank) = next;
            distance += 1;
        }
    }

    pub fn tiles(&self) -> impl Iterator<Item = usize> {
        each(self.homes)
    }
}
