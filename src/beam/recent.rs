//! Remembers the boards of the last few layers, so that a beam neither repeats nor circles.

use super::place::PLACES;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Slots for each node of a layer.
const LAYERS_REMEMBERED: usize = 4;

/// A table of fingerprints in which a newcomer overwrites whatever has its slot. A rare mistake
/// either way costs the beam one node, and never makes a path wrong.
pub struct Recent {
    fingerprints: Vec<u32>,
}

impl Recent {
    pub fn new(width: usize) -> Self {
        Self { fingerprints: vec![0; (width * LAYERS_REMEMBERED).next_power_of_two().max(1 << 16)] }
    }

    /// Notes a board by its hash, and tells whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, hash: u64) -> bool {
        let slot = (hash >> 32) as usize & (self.fingerprints.len() - 1);
        let fingerprint = hash as u32 | 1;
        std::mem::replace(&mut self.fingerprints[slot], fingerprint) != fingerprint
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.fingerprints[..])
    }
}

/// A board's hash is the sum, over its tiles, of a number for the tile times the difference of the
/// numbers for its place and its home. So the goal's is 0.
pub struct Keys {
    of_tiles: [u64; PLACES],
    of_places: [u64; PLACES],
}

impl Keys {
    pub fn new() -> Self {
        let mut generator = Pcg32::seed_from_u64(0);
        Self {
            of_tiles: generator.random::<[u64; PLACES]>().map(|key| key | 1),
            of_places: generator.random(),
        }
    }

    /// What the hash gains when the tile with this home goes from one place to another.
    #[inline(always)]
    pub fn of_step(&self, home: u8, from: u8, to: u8) -> u64 {
        let [home, from, to] = [home, from, to].map(|place| usize::from(place) % PLACES);
        self.of_tiles[home].wrapping_mul(self.of_places[to].wrapping_sub(self.of_places[from]))
    }
}
