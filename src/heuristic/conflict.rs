//! Linear conflict: tiles in their home row, or column, cannot pass each other there.
//!
//! All but a longest run that is already in order must step out and back, at two moves each.
//! Charging two for each reversed *pair* would overestimate: one tile can make way for several.

use super::Heuristic;
use crate::puzzle::{BLANK, State};

const LONGEST_LINE: usize = 10;
const STEP_OUT_AND_BACK: u32 = 2;

#[derive(Clone, Copy)]
enum Line {
    Row(usize),
    Column(usize),
}

pub(super) fn charge(heuristic: &Heuristic, state: &impl State, mut charge: impl FnMut(u8, u32)) {
    let size = heuristic.size;
    for line in (0..size.rows()).map(Line::Row).chain((0..size.cols()).map(Line::Column)) {
        obstructors(heuristic, state, line, |tile| charge(tile, STEP_OUT_AND_BACK));
    }
}

/// A move keeps the order along its own direction, so only the tile's home line across it can change.
#[inline(never)]
pub(super) fn after_move<S: State>(
    heuristic: &Heuristic,
    estimate: u32,
    [parent, child]: [S; 2],
    blank: usize,
    target: usize,
) -> u32 {
    let size = heuristic.size;
    let (row, col) = size.locate(heuristic.home(parent.tile(target)));
    let (from, to) = (size.locate(target), size.locate(blank));
    let line = match from.0 == to.0 {
        true if col == from.1 || col == to.1 => Line::Column(col),
        false if row == from.0 || row == to.0 => Line::Row(row),
        _ => return estimate,
    };
    let extra = |state: &S| {
        let mut extra = 0;
        obstructors(heuristic, state, line, |_| extra += STEP_OUT_AND_BACK);
        extra
    };
    estimate + extra(&child) - extra(&parent)
}

/// Names the fewest tiles whose leaving puts the rest of a line in order.
fn obstructors(heuristic: &Heuristic, state: &impl State, line: Line, mut name: impl FnMut(u8)) {
    let size = heuristic.size;
    let (first, step, length) = match line {
        Line::Row(row) => (row * size.cols(), 1, size.cols()),
        Line::Column(col) => (col, size.cols(), size.rows()),
    };
    let belongs = |tile: u8| match line {
        Line::Row(row) => size.locate(heuristic.home(tile)).0 == row,
        Line::Column(col) => size.locate(heuristic.home(tile)).1 == col,
    };

    // For each tile that belongs here, the longest ordered run that ends with it.
    let mut runs = [(BLANK, 0); LONGEST_LINE];
    let (mut count, mut longest) = (0, 0);
    let tiles = (0..length).map(|place| state.tile(first + place * step));
    for tile in tiles.filter(|&tile| tile != BLANK && belongs(tile)) {
        let before = runs[..count]
            .iter()
            .filter(|&&(other, _)| heuristic.home(other) < heuristic.home(tile));
        runs[count] = (tile, 1 + before.map(|&(_, run)| run).max().unwrap_or(0));
        longest = longest.max(runs[count].1);
        count += 1;
    }
    for &(tile, run) in runs[..count].iter().rev() {
        if run == longest {
            longest -= 1;
        } else {
            name(tile);
        }
    }
}
