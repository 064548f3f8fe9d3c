//! Nilsson's sequence score, for the 3×3 spiral: 2 for each tile on the rim that is not followed,
//! clockwise, by its successor, and 1 for a tile in the centre. The estimate takes it three times.

use crate::puzzle::{BLANK, State};

const RIM: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];
const CENTRE: usize = 4;
const WEIGHT: u32 = 3;

pub(super) fn charge(state: &impl State, mut charge: impl FnMut(u8, u32)) {
    for (place, &cell) in RIM.iter().enumerate() {
        let (tile, follower) = (state.tile(cell), state.tile(RIM[(place + 1) % RIM.len()]));
        if tile != BLANK && follower != tile % 8 + 1 {
            charge(tile, 2 * WEIGHT);
        }
    }
    if state.tile(CENTRE) != BLANK {
        charge(state.tile(CENTRE), WEIGHT);
    }
}
