//! One pattern's table, and a placing in it.

use super::layout::Target;
use super::orders::{MOST_TILES, Orders};
use super::zones::{Cells, Step, Zones, place};
use crate::puzzle::Size;
use std::sync::Arc;

/// What all patterns with one number of tiles share.
pub struct Shape {
    pub zones: Zones,
    pub orders: Orders,
    /// The bits in an order's row: one for each zone, in whole words.
    row_bits: u32,
}

impl Shape {
    pub fn new(size: Size, tiles: usize) -> Self {
        let zones = Zones::new(size, tiles);
        Self {
            row_bits: zones.all.len().next_multiple_of(64) as u32,
            zones,
            orders: Orders::new(tiles),
        }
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
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// Reading it is what waits for memory.
    pub word: &'a u64,
    bit: u32,
    if_further: Placing,
}

impl Question<'_> {
    pub const NONE: Self = Self { word: &0, bit: 0, if_further: Placing(0) };

    /// The placing after the step, and whether its distance is one more and not one less.
    #[inline(always)]
    pub fn answer(&self, word: u64) -> (Placing, bool) {
        let is_nearer = (word >> (self.bit % 64)) as u32 & 1 ^ self.if_further.distance() >> 1;
        (Placing(self.if_further.0 ^ Placing::new(0, 0, is_nearer << 1).0), is_nearer == 0)
    }
}

pub struct Table {
    pub shape: Arc<Shape>,
    /// The cells that its tiles fill in the goal, and the zone that this is.
    homes: Cells,
    goal_zone: usize,
    /// For each order and zone, the twos bit of the distance. Most moves keep the order, so they stay in one row.
    pub bits: Vec<u64>,
}

impl Table {
    pub fn new(shape: Arc<Shape>, target: Target, bits: Vec<u64>) -> Self {
        Self { goal_zone: shape.zones.of_target(target), shape, homes: target.homes, bits }
    }

    #[inline(always)]
    fn address(&self, filled: Cells, order: u32, blank: usize) -> u32 {
        order * self.shape.row_bits + self.shape.zones.number(filled, blank) as u32
    }

    /// The placing after a tile's step, and whether its distance is one more and not one less.
    pub fn after(&self, placing: Placing, step: Step) -> (Placing, bool) {
        let question = self.ask(placing, step);
        question.answer(*question.word)
    }

    /// The part of [`Self::after`] that is arithmetic.
    #[inline(always)]
    pub fn ask(&self, placing: Placing, Step { from, to }: Step) -> Question<'_> {
        let filled = placing.filled() ^ 1 << from ^ 1 << to;
        let order = self.shape.orders.after(
            placing.order(),
            place(placing.filled(), from),
            place(filled, to),
        );
        let (address, one_more) = (self.address(filled, order, from), (placing.distance() + 1) & 3);
        Question {
            word: &self.bits[address as usize / 64],
            bit: address,
            if_further: Placing::new(filled, order, one_more),
        }
    }

    /// The pattern's placing on a board, where `homes` tells where each cell's tile belongs.
    pub fn placing(&self, homes: &[u8], blank: usize) -> Placing {
        let (mut filled, mut order, mut count) = (0, [0; MOST_TILES], 0);
        for (cell, &home) in
            homes.iter().enumerate().filter(|&(_, home)| self.homes >> home & 1 == 1)
        {
            filled |= 1 << cell;
            order[count] = home;
            count += 1;
        }
        let order = Orders::number(&order[..count]).into();
        // Each step takes one tile to the other colour of a chessboard.
        let ones = ((filled ^ self.homes) & self.shape.zones.dark_cells).count_ones() & 1;
        let address = self.address(filled, order, blank);
        let twos = (self.bits[address as usize / 64] >> (address % 64)) as u32 & 1;
        Placing::new(filled, order, twos << 1 | ones)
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
}
