//! Cheapest paths on a small board, from one uniform-cost search outwards from the goal.
//!
//! Renaming tiles would change their costs, so each goal has a table of its own, and only the latest is kept.

use crate::puzzle::{Board, CostKind, Move, Moves, Packed, State};
use crate::search::{Counters, Machine, Unwatched};
use crate::seen::Cantor;
use std::sync::{Arc, Mutex, PoisonError};

static LATEST: Mutex<Option<Arc<Table>>> = Mutex::new(None);

struct Table {
    goal: Board,
    cantor: Cantor,
    /// By rank: the first move of a cheapest path.
    moves: Vec<Move>,
}

pub(super) struct CostTable(Stage);

enum Stage {
    Building { goal: Board, search: Box<Machine<Packed>> },
    Built(Arc<Table>),
}

impl CostTable {
    pub fn to(goal: &Board) -> Self {
        let latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner).clone();
        if let Some(table) = latest.filter(|table| table.goal == *goal) {
            return Self(Stage::Built(table));
        }
        Self(Stage::Building {
            goal: *goal,
            search: Box::new(Machine::outwards(goal, CostKind::Tile)),
        })
    }

    /// Gives a cheapest solution of a solvable start, or else builds a slice of the table.
    #[inline(never)]
    pub fn solve(&mut self, start: &Board) -> Option<(Moves, Counters)> {
        match &mut self.0 {
            Stage::Built(table) => return Some(table.solve(start)),
            Stage::Building { goal, search } => {
                search.advance(search.counters().slice(), &mut Unwatched)?;
                let table = Arc::new(Table::of(goal, search));
                *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::clone(&table));
                self.0 = Stage::Built(table);
            }
        }
        None
    }
}

impl Table {
    /// A board's last node is its cheapest, and a move costs the same both ways.
    fn of(goal: &Board, search: &Machine<Packed>) -> Self {
        let (cantor, nodes) = (Cantor::new(goal.size()), search.nodes());
        let mut moves = vec![Move::Up; cantor.count()];
        for node in &nodes[1..] {
            let parent = &nodes[node.parent as usize];
            moves[cantor.rank(node.state) as usize] =
                goal.size().direction(node.state.blank(), parent.state.blank());
        }
        Self { goal: *goal, cantor, moves }
    }

    fn solve(&self, start: &Board) -> (Moves, Counters) {
        let (mut state, goal) = (Packed::pack(start), Packed::pack(&self.goal));
        let next_move = || {
            let direction =
                (state != goal).then(|| self.moves[self.cantor.rank(state) as usize])?;
            state = state.slide(state.blank(), start.size().neighbour(state.blank(), direction)?);
            Some(direction)
        };
        let moves: Moves = std::iter::from_fn(next_move).collect();
        let counters = Counters {
            probes: moves.len() as u64,
            max_depth: moves.len() as u32,
            bytes: self.moves.len() as u64,
            ..Counters::default()
        };
        (moves, counters)
    }
}
