//! Building a table: BFS from the goal, with a row of bits for the orders of each zone.

use super::layout::Target;
use super::orders::MOST_TILES;
use super::table::{Shape, Table};
use super::transpose::transposed;
use super::zones::{Cells, Step, place};
use std::sync::Arc;

/// The rows of bits that one slice of work may go through, in words.
const SLICE_WORDS: usize = 40_000;

/// The orders of the largest pattern, rounded up to a power of two so that a mask spares the bounds check.
const ORDERS: usize = 8192;

/// A set of orders, as bits.
type Row = [u64; ORDERS / 64];

/// How many stretches of a list of orders are taken turn about. Neighbours in the list often go to
/// the same word, and each would wait for the one before.
const STRETCHES: usize = 4;

pub struct Build {
    shape: Arc<Shape>,
    target: Target,
    /// The words in a zone's row.
    words: usize,
    /// The twos bits of the distances so far.
    twos: Vec<u64>,
    reached: Vec<u64>,
    /// The placings that were stepped to and not yet looked at. A zone is only ever met at odd, or
    /// only at even, distances, so this layer and the next never share a row.
    arrivals: Vec<u64>,
    /// By the places that a tile leaves and takes, what each order becomes. Each is listed at its first use.
    reorderings: [[Option<Box<[u16; ORDERS]>>; MOST_TILES]; MOST_TILES],
    /// The zones of this layer that are still to do.
    layer: Vec<u32>,
    is_in_next_layer: Vec<bool>,
    distance: u32,
    placings: u64,
}

impl Build {
    pub fn new(shape: Arc<Shape>, target: Target) -> Self {
        let (goal_zone, zones) = (shape.zones.of_target(target), shape.zones.all.len());
        let words = shape.orders.count.div_ceil(64);
        let rows = || vec![0; zones * words];
        let (twos, reached, mut arrivals) = (rows(), rows(), rows());
        arrivals[goal_zone * words] = 1;
        Self {
            shape,
            target,
            words,
            twos,
            reached,
            arrivals,
            reorderings: Default::default(),
            layer: vec![goal_zone as u32],
            is_in_next_layer: vec![false; zones],
            distance: 0,
            placings: 0,
        }
    }

    /// About how much is done, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        let shape = &self.shape;
        self.placings as f64 / (shape.zones.all.len() * shape.orders.count) as f64
    }

    /// Works for a few milliseconds, and tells whether the table is whole.
    pub fn advance(&mut self) -> bool {
        let shape = Arc::clone(&self.shape);
        let (mut new, mut orders) = (vec![0; self.words], [0; ORDERS]);
        for _ in 0..SLICE_WORDS / self.words.max(8) {
            if self.layer.is_empty() {
                // Zones in order have their neighbours nearby in memory.
                let marked = self.is_in_next_layer.iter_mut().zip(0..);
                self.layer.extend(
                    marked
                        .filter_map(|(is_marked, zone)| std::mem::take(is_marked).then_some(zone)),
                );
                self.distance += 1;
            }
            let Some(zone) = self.layer.pop() else { return true };
            self.settle(zone as usize, &mut new);
            let count = list(&new, &mut orders);
            self.placings += count as u64;
            if count > 0 {
                self.spread(&shape, zone as usize, &new, &orders[..count]);
            }
        }
        false
    }

    /// Gives the present distance to the zone's orders that have none yet, and leaves them in `new`.
    fn settle(&mut self, zone: usize, new: &mut [u64]) {
        let row = zone * self.words..(zone + 1) * self.words;
        let words = self.arrivals[row.clone()].iter().zip(&mut self.reached[row.clone()]);
        for (new, (&arrivals, reached)) in new.iter_mut().zip(words) {
            *new = arrivals & !*reached;
            *reached = arrivals;
        }
        if self.distance & 2 != 0 {
            include(&mut self.twos[row], new);
        }
    }

    /// Takes every step from the zone, with all of the new orders.
    fn spread(&mut self, shape: &Shape, zone: usize, new: &[u64], orders: &[u16]) {
        let filled = Cells::from(shape.zones.all[zone].filled);
        for Step { from, to } in shape.zones.steps(zone) {
            let next_filled = filled ^ 1 << from ^ 1 << to;
            let next_zone = shape.zones.number(next_filled, from);
            self.is_in_next_layer[next_zone] = true;
            let arrivals = &mut self.arrivals[next_zone * new.len()..][..new.len()];
            let (from, to) = (place(filled, from), place(next_filled, to));
            if from == to {
                include(arrivals, new);
            } else {
                let after = self.reorderings[from as usize][to as usize].get_or_insert_with(|| {
                    Box::new(std::array::from_fn(|order| {
                        shape.orders.after(order as u32, from, to) as u16
                    }))
                });
                include(arrivals, &reordered(orders, after));
            }
        }
    }

    pub fn finish(self) -> Table {
        let Self { shape, target, words, twos, reached, arrivals, .. } = self;
        drop((reached, arrivals));
        Table::new(shape, target, transposed(&twos, words))
    }
}

fn include(row: &mut [u64], more: &[u64]) {
    row.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
}

/// Writes the numbers of a row's bits, and tells how many.
fn list(row: &[u64], orders: &mut [u16; ORDERS]) -> usize {
    const AT_ONCE: usize = 4;
    let mut count = 0;
    for (mut word, first) in row.iter().copied().zip((0..).step_by(64)) {
        let end = count + word.count_ones() as usize;
        // Writing a few too many is cheaper than a branch for each that cannot be guessed.
        while word != 0 {
            for order in &mut orders[count..count + AT_ONCE] {
                *order = first + word.trailing_zeros() as u16;
                word &= word.wrapping_sub(1);
            }
            count += AT_ONCE;
        }
        count = end;
    }
    count
}

#[inline(never)]
fn reordered(orders: &[u16], after: &[u16; ORDERS]) -> Row {
    let mut row = [0; ORDERS / 64];
    let mut add = |order: u16| {
        let order = usize::from(after[usize::from(order) % ORDERS]) % ORDERS;
        row[order / 64] |= 1 << (order % 64);
    };
    let length = orders.len() / STRETCHES;
    let stretches: [&[u16]; STRETCHES] =
        std::array::from_fn(|index| &orders[index * length..][..length]);
    for index in 0..length {
        stretches.iter().for_each(|stretch| add(stretch[index]));
    }
    orders[STRETCHES * length..].iter().copied().for_each(add);
    row
}
