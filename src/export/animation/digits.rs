//! Digits that are drawn with a round pen, so that no font is needed.

use super::canvas::{Canvas, Stamp};
use crate::export::colours::Colour;
use zeno::{Cap, Join, PathData, Stroke, Transform};

/// The middle of the pen's line, in a box of this size.
const GLYPH_WIDTH: f32 = 60.0;
const GLYPH_HEIGHT: f32 = 100.0;
const PEN: f32 = 18.0;
/// From one digit to the next.
const ADVANCE: f32 = 88.0;

const SYMBOLS: &str = "0123456789/";
const STROKES: [&str; SYMBOLS.len()] = [
    "M30 0 C10 0 0 20 0 50 C0 80 10 100 30 100 C50 100 60 80 60 50 C60 20 50 0 30 0 Z",
    "M10 17 L38 0 M38 0 L38 100",
    "M3 20 C7 7 17 0 30 0 C46 0 57 10 57 26 C57 44 40 60 2 100 M2 100 L60 100",
    "M4 15 C9 5 18 0 30 0 C45 0 55 9 55 24 C55 39 43 47 26 47 \
     M26 47 C46 47 59 56 59 73 C59 90 46 100 30 100 C16 100 6 94 1 83",
    "M46 100 L46 0 M46 0 L-2 73 M-2 73 L63 73",
    "M54 0 L11 0 M11 0 L6 47 M6 47 C12 40 20 37 30 37 C48 37 59 50 59 68 \
     C59 87 47 100 29 100 C16 100 7 94 2 85",
    "M52 7 C47 2 40 0 33 0 C11 0 1 22 1 54 C1 84 11 100 31 100 C48 100 59 87 59 70 \
     C59 52 48 40 31 40 C16 40 4 51 2 65",
    "M1 0 L59 0 M59 0 L20 100",
    "M30 0 C15 0 5 9 5 23 C5 37 15 46 30 46 C45 46 55 37 55 23 C55 9 45 0 30 0 Z \
     M30 46 C12 46 0 57 0 73 C0 89 12 100 30 100 C48 100 60 89 60 73 C60 57 48 46 30 46 Z",
    "M8 93 C13 98 20 100 27 100 C49 100 59 78 59 46 C59 16 49 0 29 0 C12 0 1 13 1 30 \
     C1 48 12 60 29 60 C44 60 56 49 58 35",
    "M48 -2 L12 102",
];

/// The digits and the slash, at one size.
pub struct Digits {
    stamps: Vec<Stamp>,
    /// The width and the height of each stamp.
    side: usize,
    advance: usize,
}

impl Digits {
    pub fn new(height: f32) -> Self {
        let scale = height / GLYPH_HEIGHT;
        // An even side has its centre between pixels, as a tile has.
        let side = (height * 0.7).ceil() as usize * 2;
        let centre = side as f32 / 2.0;
        let placement = Transform::translation(-GLYPH_WIDTH / 2.0, -GLYPH_HEIGHT / 2.0)
            .then_scale(scale, scale)
            .then_translate(centre, centre);
        let mut pen = Stroke::new(PEN * scale);
        pen.cap(Cap::Round).join(Join::Round);
        let stamp = |strokes: &&str| {
            let path: Vec<_> = strokes.commands().map(|step| step.transform(&placement)).collect();
            Stamp::new(&path, pen, (side, side))
        };
        let advance = (ADVANCE * scale).round() as usize;
        Self { stamps: STROKES.iter().map(stamp).collect(), side, advance }
    }

    /// Writes around a centre. Any other symbol leaves a space.
    pub fn write(&self, canvas: &mut Canvas, text: &str, (x, y): (usize, usize), ink: Colour) {
        let left = x - (self.side + (text.len() - 1) * self.advance) / 2;
        for (place, symbol) in text.chars().enumerate() {
            if let Some(index) = SYMBOLS.find(symbol) {
                let corner = (left + place * self.advance, y - self.side / 2);
                canvas.stamp(&self.stamps[index], corner, ink);
            }
        }
    }
}
