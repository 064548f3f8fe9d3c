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

/// A move is a jump too, so it changes the estimate by one.
#[inline(never)]
pub(super) fn after_move(
    heuristic: &Heuristic,
    estimate: u32,
    parent: impl State,
    blank: usize,
    target: usize,
) -> u32 {
    let home_of = |cell: usize| heuristic.home(parent.tile(cell));
    let mut blanks_cycle = std::iter::successors(Some(home_of(blank)), |&cell| Some(home_of(cell)))
        .take_while(|&cell| cell != blank);
    // In the blank's cycle, only a jump home helps. Elsewhere, any jump that breaks a cycle open does.
    let helps = home_of(target) == blank
        || (home_of(target) != target && !blanks_cycle.any(|cell| cell == target));
    if helps { estimate - 1 } else { estimate + 1 }
}
