//! Where a heuristic is not admissible, and where it is not consistent.

use super::Distances;
use crate::heuristic::Estimate;
use crate::puzzle::{Board, State};

/// The first of each kind is the nearest to the goal.
#[derive(Clone, Copy)]
pub(crate) struct Violations {
    /// Boards whose h is more than their distance.
    pub overestimates: u64,
    pub first_overestimate: Option<Board>,
    /// Moves over which h falls by more than they cost.
    pub inconsistencies: u64,
    /// The board before the move, the board after it, and its cost.
    pub first_inconsistency: Option<(Board, Board, u32)>,
}

impl Violations {
    /// A board that has no h is passed over.
    pub fn find<S: State>(distances: &Distances<S>, h: impl Fn(&S) -> Option<Estimate>) -> Self {
        let board = |state: S| state.unpack(distances.goal.size());
        let mut found = Self {
            overestimates: 0,
            first_overestimate: None,
            inconsistencies: 0,
            first_inconsistency: None,
        };
        for &(state, distance) in &distances.boards {
            let Some(here) = h(&state) else { continue };
            if here.exceeds(Estimate::whole(distance)) {
                found.overestimates += 1;
                found.first_overestimate.get_or_insert_with(|| board(state));
            }
            for (next, cost) in distances.neighbours(state) {
                if h(&next).is_some_and(|there| here.exceeds(there + Estimate::whole(cost))) {
                    found.inconsistencies += 1;
                    found
                        .first_inconsistency
                        .get_or_insert_with(|| (board(state), board(next), cost));
                }
            }
        }
        found
    }
}
