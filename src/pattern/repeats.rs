//! Sequences of moves that a search need not try, because an earlier sequence does the same.
//!
//! IDA* keeps no record of boards. This automaton, after Taylor and Korf, spares it the commonest
//! duplicates at the cost of one look-up: the move back, the other way round a square, and so on.

use crate::puzzle::Move;
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// The longest sequence that is examined.
const LONGEST: usize = 8;
/// A board on which no such sequence meets an edge.
const SIDE: i16 = 2 * LONGEST as i16 + 1;

/// No move leads back to the first state, so it can stand for "do not go there".
pub const FORBIDDEN: u16 = 0;

/// For each state, the next after each move. A search begins in state 0.
pub fn automaton() -> &'static [[u16; 4]] {
    static AUTOMATON: OnceLock<Vec<[u16; 4]>> = OnceLock::new();
    AUTOMATON.get_or_init(build)
}

/// What a sequence does, on a board without edges.
#[derive(Clone, Default)]
struct Walk {
    length: usize,
    blank: (i16, i16),
    /// How far the blank has gone up, down, left and right.
    reach: [i16; 4],
    /// The cells whose tiles have changed, each with the cell that its tile came from.
    displaced: Vec<(i16, i16)>,
}

impl Walk {
    fn then(&self, direction: Move) -> Self {
        let (row, col) = self.blank;
        let (down, across) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
        let blank = (row + down, col + across);
        let (left, entered) = (row * SIDE + col, blank.0 * SIDE + blank.1);

        let mut displaced = self.displaced.clone();
        let known = displaced.iter().position(|&(cell, _)| cell == entered);
        let tile = known.map_or(entered, |index| displaced.remove(index).1);
        if tile != left {
            displaced.insert(displaced.partition_point(|&(cell, _)| cell < left), (left, tile));
        }
        let extent = [-blank.0, blank.0, -blank.1, blank.1];
        let reach = std::array::from_fn(|side| self.reach[side].max(extent[side]));
        Self { length: self.length + 1, blank, reach, displaced }
    }
}

/// Goes through sequences from the shortest up. A state is a sequence that is allowed, and where
/// that would grow too long, its last moves.
fn build() -> Vec<[u16; 4]> {
    // For each state: its walk, and the state of the same moves without the first.
    let mut states = vec![(Walk::default(), 0)];
    let mut first_reach = BTreeMap::from([(Vec::new(), [0; 4])]);
    let mut automaton: Vec<[u16; 4]> = Vec::new();
    while let Some((walk, tail)) = states.get(automaton.len()).cloned() {
        let row = Move::ALL.map(|direction| {
            let next_tail = automaton.get(tail).map(|row| row[direction as usize]);
            if next_tail == Some(FORBIDDEN) {
                return FORBIDDEN;
            }
            let (next, next_tail) = (walk.then(direction), next_tail.unwrap_or(0));
            // The earlier sequence must be possible wherever this one is, on a board with edges.
            let fits = |earlier: &[i16; 4]| {
                earlier.iter().zip(next.reach).all(|(&earlier, own)| earlier <= own)
            };
            if first_reach.get(&next.displaced).is_some_and(fits) {
                return FORBIDDEN;
            }
            first_reach.entry(next.displaced.clone()).or_insert(next.reach);
            if next.length == LONGEST {
                return next_tail;
            }
            states.push((next, next_tail.into()));
            (states.len() - 1) as u16
        });
        automaton.push(row);
    }
    automaton
}
