//! One board, as SVG.

use super::shapes::{group_at, label, rectangle};
use crate::export::colours;
use crate::puzzle::BLANK;
use crate::{Board, Size};
use svg::Node;
use svg::node::element::{Circle, Group};

/// Between two tiles, and between a tile and the edge of the tray.
const GAP: i32 = 2;

/// Draws boards of one size.
#[derive(Clone, Copy)]
pub struct Stencil {
    pub size: Size,
    /// The distance between the centres of two tiles.
    pub pitch: i32,
}

impl Stencil {
    pub fn width(self) -> i32 {
        self.size.cols() as i32 * self.pitch + GAP
    }

    pub fn height(self) -> i32 {
        self.size.rows() as i32 * self.pitch + GAP
    }

    /// If there is a goal, the tiles that lie where it has them are tinted.
    pub fn draw(self, board: &Board, corner: (i32, i32), goal: Option<&Board>) -> Group {
        let (side, radius) = (self.pitch - GAP, self.pitch / 7);
        let font_size = if self.size.cells() > 10 { side * 3 / 5 } else { side * 2 / 3 };
        let tray = rectangle((0, 0), (self.width(), self.height()), radius + GAP, colours::TRAY);
        let mut group = group_at(corner).set("font-size", font_size).add(tray);

        for (cell, &tile) in board.tiles().iter().enumerate() {
            let (row, col) = self.size.locate(cell);
            let (left, top) = (GAP + col as i32 * self.pitch, GAP + row as i32 * self.pitch);
            let (x, y) = (left + side / 2, top + side / 2);
            if tile == BLANK {
                let dot = Circle::new().set("cx", x).set("cy", y).set("r", side / 6);
                group.append(dot.set("fill", colours::ACCENT));
                continue;
            }
            let (face, ink) = colours::of_tile(goal.is_some_and(|goal| goal.tiles()[cell] == tile));
            // Digits are about 0.7 of the font's size tall, and few readers can centre them.
            let baseline = y + (font_size * 35 + 50) / 100;
            group.append(rectangle((left, top), (side, side), radius, face));
            group.append(label(tile.to_string(), (x, baseline), ink));
        }
        group
    }
}
