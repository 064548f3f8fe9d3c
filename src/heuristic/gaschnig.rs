//! Gaschnig's estimate: the moves needed if any tile could jump into the blank.
//!
//! Each misplaced tile jumps once. A cycle of tiles that hold each other's homes needs one jump
//! more to break it open, unless the blank is already part of it.

use super::Heuristic;
use crate::puzzle::{MAX_CELLS, State};

pub(super) fn charge(heuristic: &Heuristic, state: &impl State, mut charge: impl FnMut(u8, u32)) {
    let mut visited = [false; MAX_CELLS];
    let blank = state.blank();
    for first in std::iter::once(blank).chain(0..heuristic.size.cells()) {
        let tile = state.tile(first);
        if !visited[first] && first != blank && heuristic.home(tile) != first {
            charge(tile, 1);
        }
        let mut cell = first;
        while !std::mem::replace(&mut visited[cell], true) {
            cell = heuristic.home(state.tile(cell));
        }
    }
}
