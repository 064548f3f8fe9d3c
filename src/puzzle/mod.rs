//! The rules of the puzzle: boards, moves, goals and solvability.

mod board;
mod cost;
mod dice;
mod goal;
mod moves;
mod parity;
mod size;
pub(crate) mod standard;
pub(crate) mod state;

pub use board::{BLANK, Board};
pub use cost::CostKind;
pub(crate) use dice::Dice;
pub use goal::{Goal, NamedGoal};
pub use moves::{Move, MoveOrder, Moves};
pub use parity::{Inversions, Parity};
pub use size::{MAX_CELLS, SMALL_CELLS, Size};
pub(crate) use standard::Standard;
pub(crate) use state::{Packed, Slide, State};

use crate::Error;

/// A start and a goal of the same size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Board,
    goal: Board,
}

impl Puzzle {
    /// Fails if the boards differ in size.
    pub fn new(start: Board, goal: Board) -> Result<Self, Error> {
        if start.size() != goal.size() {
            return Err(Error::SizeMismatch { start: start.size(), goal: goal.size() });
        }
        Ok(Self { start, goal })
    }

    /// A puzzle with this start, and a goal that it can never reach.
    pub(crate) fn unsolvable_from(start: &Board) -> Self {
        let [a, b] = Self { start: *start, goal: *start }.mending_swap();
        Self { start: *start, goal: start.swapped(a, b) }
    }

    /// The way from the goal back to the start.
    pub(crate) fn reversed(&self) -> Self {
        Self { start: self.goal, goal: self.start }
    }

    /// The board to begin from.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The size of both boards.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// Whether any sequence of moves leads from the start to the goal. It needs no search.
    ///
    /// ```
    /// # use slidelab::Puzzle;
    /// assert!(!Puzzle::read("812043765", "last")?.is_solvable());
    /// assert!(Puzzle::read("812043765", "spiral")?.is_solvable());
    /// # Ok::<(), slidelab::Error>(())
    /// ```
    pub fn is_solvable(&self) -> bool {
        Parity::of(self).agrees()
    }

    /// The named goals that the start can reach.
    pub fn reachable_goals(&self) -> Vec<NamedGoal> {
        let reachable =
            |name: &NamedGoal| Self { goal: name.board(self.size()), ..*self }.is_solvable();
        NamedGoal::ALL.iter().copied().filter(reachable).collect()
    }

    /// Two cells of the start whose tiles, swapped, turn unsolvable into solvable and back.
    ///
    /// Any two tiles would do. This prefers a swap that sends the most tiles home.
    pub fn mending_swap(&self) -> [usize; 2] {
        let (start, goal) = (self.start.tiles(), self.goal.tiles());
        let is_home = |tile: u8, cell: usize| i32::from(goal[cell] == tile);
        let gain = |&[a, b]: &[usize; 2]| {
            is_home(start[a], b) + is_home(start[b], a)
                - is_home(start[a], a)
                - is_home(start[b], b)
        };
        let pairs = (0..start.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let tile_pairs = pairs.filter(|pair| !pair.contains(&self.start.blank()));
        tile_pairs.max_by_key(gain).expect("every board has three tiles")
    }
}
