//! Sequences of moves that a search need not try, because an earlier sequence does the same.
//!
//! IDA* keeps no record of boards. This automaton, after Taylor and Korf, spares it the commonest
//! duplicates at the cost of one look-up: the move back, the other way round a square, and so on.

use crate::puzzle::{Move, NamedGoal, Packed, Size, State};
use std::collections::hash_map::{Entry, HashMap};

/// No move leads back to the first state, so it can stand for "do not go there".
pub const FORBIDDEN: u16 = 0;

/// For each state, the next after each move. A search begins in state 0.
pub type Automaton = Vec<[u16; 4]>;

/// What a sequence does, wherever it begins. It is played on a board whose edges are joined, which
/// no sequence that fits the real board can go round.
#[derive(Clone, Copy)]
struct Walk {
    board: Packed,
    length: u8,
    blank: [i8; 2],
    /// How far the blank has gone up, down, left and right.
    reach: [i8; 4],
}

impl Walk {
    /// There is none if it does not fit on the board.
    fn then(&self, direction: Move, size: Size) -> Option<Self> {
        let (rows, cols) = (size.rows() as i8, size.cols() as i8);
        let cell =
            |[row, col]: [i8; 2]| (row.rem_euclid(rows) * cols + col.rem_euclid(cols)) as usize;
        let [down, across] = direction.vector();
        let blank @ [row, col] = [self.blank[0] + down, self.blank[1] + across];
        let extent = [-row, row, -col, col];
        let reach @ [up, down, left, right] =
            std::array::from_fn(|side| self.reach[side].max(extent[side]));
        (up + down < rows && left + right < cols).then(|| {
            let board = self.board.slide(cell(self.blank), cell(blank));
            Self { board, length: self.length + 1, blank, reach }
        })
    }
}

/// Examines the sequences of up to `longest` moves.
pub fn automaton(size: Size, longest: usize) -> Automaton {
    let narrow = |state: u32| u16::try_from(state).expect("the sequences are short enough");
    merged(by_last_moves(size, longest)).into_iter().map(|row| row.map(narrow)).collect()
}

/// Goes through sequences from the shortest up. A state is a sequence that is allowed, and where
/// that would grow too long, its last moves.
fn by_last_moves(size: Size, longest: usize) -> Vec<[u32; 4]> {
    let board = Packed::pack(&NamedGoal::First.board(size));
    // For each state: its walk, and the state of the same moves without the first.
    let mut states = vec![(Walk { board, length: 0, blank: [0; 2], reach: [0; 4] }, 0)];
    let mut first_reach = HashMap::from([(board, [0; 4])]);
    let mut automaton: Vec<[u32; 4]> = Vec::new();
    while let Some(&(walk, tail)) = states.get(automaton.len()) {
        let row = Move::ALL.map(|direction| {
            let next_tail = automaton.get(tail as usize).map(|row| row[direction as usize]);
            let next =
                walk.then(direction, size).filter(|_| next_tail != Some(FORBIDDEN.into()))?;
            // The earlier sequence must be possible wherever this one is.
            let fits = |earlier: [i8; 4]| {
                earlier.iter().zip(next.reach).all(|(&earlier, own)| earlier <= own)
            };
            match first_reach.entry(next.board) {
                Entry::Occupied(earlier) if fits(*earlier.get()) => return None,
                entry => entry.or_insert(next.reach),
            };
            if usize::from(next.length) == longest {
                return next_tail;
            }
            states.push((next, next_tail.unwrap_or(0)));
            Some(states.len() as u32 - 1)
        });
        automaton.push(row.map(|next| next.unwrap_or(FORBIDDEN.into())));
    }
    automaton
}

/// Makes one state of those that behave alike, so that the rest fit in the processor's cache.
fn merged(mut automaton: Vec<[u32; 4]>) -> Vec<[u32; 4]> {
    loop {
        let (mut numbers, mut distinct) = (HashMap::new(), vec![automaton[0]]);
        let mut number = |&row: &[u32; 4]| {
            *numbers.entry(row).or_insert_with(|| {
                distinct.push(row);
                distinct.len() as u32 - 1
            })
        };
        let renumbered: Vec<u32> =
            [0].into_iter().chain(automaton[1..].iter().map(&mut number)).collect();
        if distinct.len() == automaton.len() {
            return automaton;
        }
        automaton =
            distinct.into_iter().map(|row| row.map(|next| renumbered[next as usize])).collect();
    }
}
