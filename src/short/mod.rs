//! Short solutions, not always shortest, for boards of every size.
//!
//! The first answer places the tiles line by line, which always works. Then ever wider beam
//! searches each try to beat it.

pub(crate) mod beam;
mod boards;
mod cutoff;
mod expander;
pub(crate) mod features;
pub(crate) mod geometry;
mod layer;
mod lines;
mod place;
mod recent;
mod score;
mod trail;
pub(crate) mod weights;

use crate::puzzle::{Move, Moves, Puzzle, Size, Standard};
use crate::{Counters, Effort};
use beam::Beam;
pub use lines::{RowByRow, Stage};
use weights::Weights;

/// The widths of the beams that each effort adds, in thousandths of [`full_width`]. They run from
/// the two ends in turn, for beams that differ go wrong in different places.
const QUICK: &[usize] = &[6, 60, 50];
const NORMAL: &[usize] = &[700, 600];
const THOROUGH: &[usize] = &[6000, 5500];

const LEAST_WIDTH: usize = 32;
/// It keeps the widest beam within 100 MB.
const GREATEST_WIDTH: usize = 150_000;

/// One beam's task.
#[derive(Clone, Copy)]
struct Pass {
    puzzle: Standard,
    width: usize,
}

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
    /// Those that have not ended, the present one last.
    passes: Vec<Pass>,
    beam: Option<Beam<'static>>,
    best: Option<Moves>,
    counters: Counters,
}

impl ShortSearch {
    /// The puzzle must be solvable.
    pub fn new(puzzle: &Puzzle, effort: Effort) -> Self {
        // More effort only adds beams at the end, so it never gives a longer answer.
        let widths = match effort {
            Effort::Quick => QUICK.to_vec(),
            Effort::Normal => [QUICK, NORMAL].concat(),
            Effort::Thorough => [QUICK, NORMAL, THOROUGH].concat(),
        };
        let ends = [Standard::backward(puzzle), Standard::of(puzzle)];
        let pass = |(index, thousandths): (usize, usize)| Pass {
            puzzle: ends[index % 2],
            width: (full_width(puzzle.size()) * thousandths / 1000)
                .clamp(LEAST_WIDTH, GREATEST_WIDTH),
        };
        let passes = widths.into_iter().enumerate().rev().map(pass).collect();
        Self { passes, beam: None, best: None, counters: Counters::default() }
    }

    /// Works for a few milliseconds, and tells whether the search has finished.
    pub fn advance(&mut self) -> bool {
        let Some(&pass) = self.passes.last() else { return true };
        let Some(length_to_beat) = self.best.as_ref().map(|best| best.len()) else {
            self.complete(&pass, Vec::new());
            return false;
        };
        let beam = self.beam.get_or_insert_with(|| {
            Beam::new(&pass.puzzle, Weights::learned(), pass.width, Some(length_to_beat))
        });
        if let Some(path) = beam.advance(&mut self.counters) {
            self.beam = None;
            self.passes.pop();
            self.complete(&pass, path);
        }
        self.passes.is_empty()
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
    fn complete(&mut self, pass: &Pass, path: Vec<Move>) {
        let solution = lines::complete(&pass.puzzle, path);
        if self.best.as_ref().is_none_or(|best| solution.len() < best.len()) {
            self.best = Some(pass.puzzle.original_path(&solution));
        }
    }
}

/// Bigger boards have more layers and dearer nodes, so each layer gets fewer. The smallest need few.
fn full_width(size: Size) -> usize {
    let sides = size.rows() + size.cols();
    // A solution's length, and the time for a node, are about in proportion to these.
    let (length, node_time) = (size.cells() * sides, 10 + sides);
    (160_000_000 / (length * node_time)).min(2 * length * length / 3)
}
