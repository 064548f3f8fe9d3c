//! A solution as rows of boards, with an arrow for each move.

use super::board::Stencil;
use super::shapes::{group_at, label, sheet};
use crate::export::colours;
use crate::lab::PathStep;
use crate::{Board, Move};
use svg::Node;
use svg::node::element::{Group, Path};

const MARGIN: i32 = 20;
const ARROW_WIDTH: i32 = 40;
const CAPTION_HEIGHT: i32 = 24;
const ROW_GAP: i32 = 16;
/// A row is no wider than this, so that the strip stays legible across a sheet of paper.
const WIDEST_ROW: i32 = 1120;

pub fn strip(path: &[PathStep], goal: &Board) -> String {
    let size = goal.size();
    let stencil = Stencil { size, pitch: if size.cells() <= 16 { 32 } else { 24 } };
    let column_width = stencil.width() + ARROW_WIDTH;
    let row_height = stencil.height() + CAPTION_HEIGHT + ROW_GAP;
    let count = path.len() as i32;
    let columns = count.min(WIDEST_ROW / column_width);
    let rows = (count - 1) / columns + 1;

    let mut content = Group::new().set("font-size", 14);
    for (step, index) in path.iter().zip(0..) {
        let (column, row) = (index % columns, index / columns);
        let caption = (stencil.width() / 2, stencil.height() + CAPTION_HEIGHT - 5);
        let mut panel = group_at((MARGIN + column * column_width, MARGIN + row * row_height))
            .add(stencil.draw(&step.board, (0, 0), Some(goal)))
            .add(label(step.number.to_string(), caption, colours::MUTED));
        if let Some(slide) = path.get(step.number + 1).and_then(|next| next.slide) {
            panel.append(arrow(slide.blank_goes, (stencil.width(), stencil.height() / 2)));
        }
        content.append(panel);
    }

    // Only a row that goes on in the next one ends in an arrow.
    let width = columns * column_width - if rows == 1 { ARROW_WIDTH } else { 0 };
    let height = rows * row_height - ROW_GAP;
    let title = format!("{} → {}", path[0].board, path[path.len() - 1].board);
    sheet(&title, (width + 2 * MARGIN, height + 2 * MARGIN), content)
}

fn arrow(letter: Move, tail: (i32, i32)) -> Group {
    let shaft = Path::new()
        .set("d", "M9 7h22m-5-4l5 4l-5 4")
        .set("fill", "none")
        .set("stroke", colours::EXPANDED)
        .set("stroke-width", "1.5")
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round");
    let name = label(letter.to_string(), (ARROW_WIDTH / 2, -2), colours::ACCENT_TEXT);
    group_at(tail).add(shaft).add(name)
}
