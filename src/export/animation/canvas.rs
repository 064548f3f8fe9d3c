//! Pixels, and anti-aliased shapes to stamp on them.

use crate::export::colours::Colour;
use std::ops::Range;
use zeno::{Command, Mask, PathBuilder, Style};

#[derive(Clone, Copy)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

/// A shape, as the share of each pixel that it covers.
pub struct Stamp {
    width: usize,
    coverage: Vec<u8>,
}

impl Stamp {
    pub fn new<'a>(path: &[Command], style: impl Into<Style<'a>>, size: (usize, usize)) -> Self {
        let (coverage, _) =
            Mask::new(path).style(style).size(size.0 as u32, size.1 as u32).render();
        Self { width: size.0, coverage }
    }
}

/// The outline of a rounded rectangle that keeps `inset` away from each side of a stamp.
pub fn rounded((width, height): (usize, usize), inset: f32, radius: f32) -> Vec<Command> {
    let (width, height) = (width as f32 - 2.0 * inset, height as f32 - 2.0 * inset);
    let mut path = Vec::new();
    path.add_round_rect((inset, inset), width, height, radius, radius);
    path
}

pub struct Canvas {
    width: usize,
    pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, ground: Colour) -> Self {
        Self { width, pixels: vec![ground; width * height] }
    }

    pub fn area(&self) -> Area {
        Area { left: 0, top: 0, width: self.width, height: self.pixels.len() / self.width }
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        for row in self.rows(area) {
            self.pixels[row].fill(colour);
        }
    }

    pub fn stamp(&mut self, stamp: &Stamp, (left, top): (usize, usize), ink: Colour) {
        for (row, y) in stamp.coverage.chunks(stamp.width).zip(top..) {
            let pixels = &mut self.pixels[y * self.width + left..][..stamp.width];
            for (pixel, &coverage) in pixels.iter_mut().zip(row) {
                match coverage {
                    0 => {}
                    u8::MAX => *pixel = ink,
                    _ => *pixel = pixel.under(ink, coverage),
                }
            }
        }
    }

    /// An area, row by row.
    pub fn pixels(&self, area: Area) -> impl Iterator<Item = &[Colour]> {
        self.rows(area).map(|row| &self.pixels[row])
    }

    fn rows(&self, area: Area) -> impl Iterator<Item = Range<usize>> + use<> {
        let width = self.width;
        let starts = (area.top..area.top + area.height).map(move |y| y * width + area.left);
        starts.map(move |start| start..start + area.width)
    }
}
