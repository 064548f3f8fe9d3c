//! Which beams an effort runs, and how wide.

use crate::Effort;
use crate::puzzle::{Puzzle, Size, Standard};

/// The widths of the beams that each effort adds, in thousandths of [`full_width`]. The beams of
/// one round have the same length to beat, so they can run side by side.
const QUICK: &[&[usize]] = &[&[6], &[60], &[50]];
const NORMAL: &[&[usize]] = &[&[700, 600]];
const THOROUGH: &[&[usize]] = &[&[6000, 5500]];

const LEAST_WIDTH: usize = 32;
/// It keeps the widest beam within 100 MB.
const GREATEST_WIDTH: usize = 150_000;

/// One beam.
#[derive(Clone, Copy)]
pub struct Pass {
    pub puzzle: Standard,
    pub width: usize,
}

/// More effort only adds rounds at the end, so it never gives a longer answer.
pub fn rounds(puzzle: &Puzzle, effort: Effort) -> Vec<Vec<Pass>> {
    let rounds = match effort {
        Effort::Quick => QUICK.to_vec(),
        Effort::Normal => [QUICK, NORMAL].concat(),
        Effort::Thorough => [QUICK, NORMAL, THOROUGH].concat(),
    };
    // Beams from the two ends go wrong in different places.
    let mut ends = [Standard::backward(puzzle), Standard::of(puzzle)].into_iter().cycle();
    let pass = |(thousandths, end): (&usize, Standard)| Pass {
        puzzle: end,
        width: (full_width(puzzle.size()) * thousandths / 1000).clamp(LEAST_WIDTH, GREATEST_WIDTH),
    };
    rounds.iter().map(|widths| widths.iter().zip(&mut ends).map(pass).collect()).collect()
}

/// Bigger boards have more layers and dearer nodes, so each layer gets fewer. The smallest need few.
fn full_width(size: Size) -> usize {
    let sides = size.rows() + size.cols();
    // A solution's length, and the time for a node, are about in proportion to these.
    let (length, node_time) = (size.cells() * sides, 10 + sides);
    (160_000_000 / (length * node_time)).min(2 * length * length / 3)
}
