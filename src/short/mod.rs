//! Short solutions, not always shortest, for boards of every size.
//!
//! The first answer places the tiles line by line, which always works. Then a narrow beam search
//! and a wide one each try to beat it.

mod beam;
mod cutoff;
mod layer;
mod lines;
mod recent;
mod score;
mod trail;

use crate::puzzle::{Move, Moves, Puzzle, Size, Standard};
use crate::{Counters, Effort};
use beam::Beam;

/// How many times narrower the first beam is than the last.
const NARROWING: usize = 16;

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
    puzzle: Standard,
    /// The widths of the beams still to run, the next one last.
    widths: Vec<usize>,
    beam: Option<Beam>,
    best: Option<Moves>,
    counters: Counters,
}

impl ShortSearch {
    /// The puzzle must be solvable.
    pub fn new(puzzle: &Puzzle, effort: Effort) -> Self {
        let width = full_width(puzzle.size(), effort);
        Self {
            puzzle: Standard::of(puzzle),
            widths: vec![width, width / NARROWING],
            beam: None,
            best: None,
            counters: Counters::default(),
        }
    }

    /// Works for a few milliseconds, and tells whether the search has finished.
    pub fn advance(&mut self) -> bool {
        let Some(length_to_beat) = self.best.as_ref().map(|best| best.len()) else {
            self.complete(Vec::new());
            return false;
        };
        if let Some(beam) = &mut self.beam {
            if let Some(path) = beam.advance(&mut self.counters) {
                self.beam = None;
                self.complete(path);
            }
        } else if let Some(width) = self.widths.pop() {
            self.beam = Some(Beam::new(&self.puzzle, width, length_to_beat));
        }
        self.beam.is_none() && self.widths.is_empty()
    }

    /// The shortest solution so far.
    pub fn best(&self) -> Option<&Moves> {
        self.best.as_ref()
    }

    /// The work of all the beams together. `bytes` is the most that one of them held.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// Takes a path the rest of the way to the goal, and keeps it if it is the shortest yet.
    fn complete(&mut self, path: Vec<Move>) {
        let solution = lines::complete(&self.puzzle, path);
        if self.best.as_ref().is_none_or(|best| solution.len() < best.len()) {
            self.best = Some(solution.iter().map(|&step| self.puzzle.original(step)).collect());
        }
    }
}

/// The width of the last beam. Bigger boards have more layers, so each gets fewer nodes.
fn full_width(size: Size, effort: Effort) -> usize {
    // A strip takes more moves than a square of as many cells.
    let bulk = size.cells().max(4 * size.rows().max(size.cols()));
    // On the largest boards, moves outgrow cells and each node is dearer to copy.
    let normal = (2_000_000 / bulk).min(120_000_000 / (bulk * bulk)).min(64_000);
    match effort {
        Effort::Quick => normal / 12,
        Effort::Normal => normal,
        Effort::Thorough => normal * 4,
    }
}
