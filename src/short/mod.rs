//! Short solutions, not always shortest, for boards of every size.
//!
//! The first answer places the tiles line by line, which always works. Then ever wider beam
//! searches each try to beat it.

mod lines;
mod schedule;

use crate::puzzle::{Move, Moves, Puzzle, Standard};
use crate::tasks::{Round, Task, Work};
use crate::{Counters, Effort};
pub use lines::{RowByRow, Stage};
use schedule::Pass;

/// A search that runs a slice at a time, and has an answer after its first slice.
///
/// ```
/// use slidelab::{Effort, Puzzle, short::ShortSearch};
///
/// let mut search = ShortSearch::new(&Puzzle::read("283104765", "spiral")?, Effort::Quick);
/// while !search.advance() {}
/// assert_eq!(search.best().unwrap().to_string(), "ULDR");
/// # Ok::<(), slidelab::Error>(())
/// ```
pub struct ShortSearch {
    /// The passes of the rounds that have not begun, the next one last.
    rounds: Vec<Vec<Pass>>,
    /// Those of the present round.
    passes: Vec<Pass>,
    pub(crate) round: Round,
    /// How many of its results have been taken. They are taken in order, so that helpers change nothing.
    taken: usize,
    best: Option<Moves>,
    /// The work behind all the results that have been taken.
    earlier: Counters,
}

impl ShortSearch {
    /// The puzzle must be solvable.
    pub fn new(puzzle: &Puzzle, effort: Effort) -> Self {
        Self {
            rounds: schedule::rounds(puzzle, effort).into_iter().rev().collect(),
            passes: Vec::new(),
            round: Round::new(Vec::new()),
            taken: 0,
            best: None,
            earlier: Counters::default(),
        }
    }

    /// Works for a few milliseconds, and tells whether the search has finished.
    pub fn advance(&mut self) -> bool {
        match (self.passes.get(self.taken).copied(), self.round.result(self.taken)) {
            (Some(pass), Some(result)) => {
                self.earlier = self.earlier.plus(result.counters);
                self.complete(&pass.puzzle, result.path().unwrap_or_default());
                self.taken += 1;
            }
            (Some(_), None) => _ = self.round.advance(),
            (None, _) => self.begin_round(),
        }
        self.rounds.is_empty() && self.taken == self.passes.len()
    }

    fn begin_round(&mut self) {
        let Some(passes) = self.rounds.pop() else { return };
        if self.best.is_none() {
            self.complete(&passes[0].puzzle, Vec::new());
        }
        let length_to_beat = self.best.as_ref().map_or(0, |best| best.len());
        let task =
            |pass: &Pass| Task::new(&pass.puzzle, Work::Beam { width: pass.width, length_to_beat });
        self.round = Round::new(passes.iter().map(task).collect());
        (self.passes, self.taken) = (passes, 0);
    }

    /// The shortest solution so far.
    pub fn best(&self) -> Option<&Moves> {
        self.best.as_ref()
    }

    /// The work of all the beams together. `bytes` is the most that one of them held.
    pub fn counters(&self) -> Counters {
        self.earlier.plus(self.round.own_counters())
    }

    /// Takes a path the rest of the way to the goal, and keeps it if it is the shortest yet.
    fn complete(&mut self, puzzle: &Standard, path: Vec<Move>) {
        puzzle.original_path(&lines::complete(puzzle, path)).replace_longer(&mut self.best);
    }
}
