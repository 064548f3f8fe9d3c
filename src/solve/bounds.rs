//! What is known of the length of a shortest solution.

use crate::puzzle::Moves;

pub(super) struct Bounds {
    /// No solution is shorter.
    pub lower: u32,
    pub best: Option<Moves>,
}

impl Bounds {
    pub fn upper(&self) -> Option<u32> {
        self.best.as_ref().map(|best| best.len() as u32)
    }

    pub fn gap(&self) -> Option<u32> {
        Some(self.upper()? - self.lower)
    }

    pub fn have_met(&self) -> bool {
        self.gap() == Some(0)
    }

    /// Keeps a solution if it is the shortest yet.
    pub fn offer(&mut self, moves: Moves) {
        moves.replace_longer(&mut self.best);
    }
}
