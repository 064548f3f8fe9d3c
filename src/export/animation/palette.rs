//! The colours of a GIF: the theme's, and the blends that smooth the edges between them.

use crate::export::colours::{
    ACCENT, ACCENT_SOFT, ACCENT_TEXT, CARD, Colour, MUTED, TEXT, TILE, TILE_EDGE, TRAY,
};
use std::collections::HashMap;

/// The pairs of colours that meet at an edge.
const NEIGHBOURS: [(Colour, Colour); 8] = [
    (TILE, TEXT),
    (TILE, TILE_EDGE),
    (TILE, TRAY),
    (CARD, MUTED),
    (TRAY, ACCENT),
    (TRAY, ACCENT_SOFT),
    (ACCENT_SOFT, TILE_EDGE),
    (ACCENT_SOFT, ACCENT_TEXT),
];
/// Gives 16 blends of each pair, the two pure colours among them.
const COVERAGE_STEP: usize = 17;

pub struct Palette {
    colours: Vec<Colour>,
    known: HashMap<Colour, u8>,
    /// Most pixels are like the one before.
    latest: (Colour, u8),
}

impl Palette {
    pub fn new() -> Self {
        let blends = |(ground, ink): (Colour, Colour)| {
            (0..=u8::MAX).step_by(COVERAGE_STEP).map(move |coverage| ground.under(ink, coverage))
        };
        let colours: Vec<_> = NEIGHBOURS.into_iter().flat_map(blends).collect();
        Self { latest: (colours[0], 0), colours, known: HashMap::new() }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    /// The index of the nearest colour.
    pub fn index_of(&mut self, colour: Colour) -> u8 {
        if self.latest.0 != colour {
            let distance = |&index: &usize| self.colours[index].distance(colour);
            let nearest = || (0..self.colours.len()).min_by_key(distance).unwrap_or(0) as u8;
            self.latest = (colour, *self.known.entry(colour).or_insert_with(nearest));
        }
        self.latest.1
    }
}
