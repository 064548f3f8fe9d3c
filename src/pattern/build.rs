//! Building a table: BFS from the goal, with a row of bits for the orders of each zone.

use super::table::{Shape, Table};
use super::zones::{Cells, Step, place};
use std::sync::Arc;

/// The rows of bits that one slice of work may go through, in words.
const SLICE_WORDS: usize = 40_000;

pub struct Build {
    table: Table,
    reached: Vec<u64>,
    /// The placings that were stepped to and not yet looked at. A zone is only ever met at odd, or
    /// only at even, distances, so this layer and the next never share a row.
    arrivals: Vec<u64>,
    /// The zones of this layer that are still to do.
    layer: Vec<u32>,
    is_in_next_layer: Vec<bool>,
    distance: u32,
    placings: u64,
}

impl Build {
    pub fn new(shape: Arc<Shape>, homes: Cells, blank_home: usize) -> Self {
        let (goal_zone, zones) = (shape.zones.number(homes, blank_home), shape.zones.all.len());
        let rows = || vec![0; zones * shape.words];
        let (bits, reached, mut arrivals) = (rows(), rows(), rows());
        arrivals[goal_zone * shape.words] = 1;
        Self {
            table: Table { shape, homes, goal_zone, bits },
            reached,
            arrivals,
            layer: vec![goal_zone as u32],
            is_in_next_layer: vec![false; zones],
            distance: 0,
            placings: 0,
        }
    }

    /// About how much is done, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        let shape = &self.table.shape;
        self.placings as f64 / (shape.zones.all.len() * shape.orders.count) as f64
    }

    /// Works for a few milliseconds, and tells whether the table is whole.
    pub fn advance(&mut self) -> bool {
        let shape = Arc::clone(&self.table.shape);
        let (mut new, mut orders) = (vec![0; shape.words], vec![0; shape.orders.count]);
        for _ in 0..SLICE_WORDS / shape.words.max(8) {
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
            let count = self.settle(zone as usize, &mut new, &mut orders);
            if count > 0 {
                self.spread(&shape, zone as usize, &new, &orders[..count]);
            }
        }
        false
    }

    /// Gives the present distance to the zone's orders that have none yet. They are left in `new`
    /// as bits, and in `orders` as numbers.
    fn settle(&mut self, zone: usize, new: &mut [u64], orders: &mut [u16]) -> usize {
        let row = zone * new.len()..(zone + 1) * new.len();
        let twos = if self.distance & 2 == 0 { 0 } else { u64::MAX };
        let words = self.arrivals[row.clone()]
            .iter()
            .zip(&mut self.reached[row.clone()])
            .zip(&mut self.table.bits[row]);
        let mut count = 0;
        for (index, ((&arrivals, reached), bits)) in words.enumerate() {
            let mut word = arrivals & !*reached;
            new[index] = word;
            *reached |= word;
            *bits |= word & twos;
            while word != 0 {
                orders[count] = (index * 64) as u16 + word.trailing_zeros() as u16;
                count += 1;
                word &= word - 1;
            }
        }
        self.placings += count as u64;
        count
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
                arrivals.iter_mut().zip(new).for_each(|(word, new)| *word |= new);
                continue;
            }
            let after = shape.orders.row(from, to);
            for &order in orders {
                let order = usize::from(after[usize::from(order)]);
                arrivals[order / 64] |= 1 << (order % 64);
            }
        }
    }

    pub fn finish(self) -> Table {
        self.table
    }
}
