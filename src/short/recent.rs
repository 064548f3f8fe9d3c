//! Remembers the boards of the last few layers, so that a beam neither repeats nor circles.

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
    pub fn insert(&mut self, hash: u64) -> bool {
        let slot = hash as usize & (self.fingerprints.len() - 1);
        let fingerprint = (hash >> 32) as u32 | 1;
        std::mem::replace(&mut self.fingerprints[slot], fingerprint) != fingerprint
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.fingerprints[..])
    }
}

/// What a tile in a cell adds, by exclusive or, to the hash of a board.
pub fn key(tile: u8, cell: u8) -> u64 {
    const ODD_MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let spread = (u64::from(tile) << 8 | u64::from(cell)).wrapping_mul(ODD_MIXER);
    let mixed = (spread ^ spread >> 29).wrapping_mul(ODD_MIXER);
    mixed ^ mixed >> 32
}
