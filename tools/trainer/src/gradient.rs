//! What one solved board teaches: the gradient of the cross-entropy between a softmax over each
//! layer's scores and the solution's ancestor in that layer.

use crate::boards::deal;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use slidelab::internals::{Beam, Classes, Geometry, Standard, UNIT, Weights};
use slidelab::{Board, Counters};
use std::sync::LazyLock;

const BEAM_WIDTH: usize = 160;

/// Layers that follow each other teach much the same.
const LAYERS_APART: usize = 3;

/// The boards that are drawn from each layer's softmax to stand for it.
pub const RIVALS: usize = 3;

/// The odds of a board by how far its score lags. Products are the same on every machine, and `exp` is not.
static ODDS: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let next = |odds: &f64| Some(odds * (1.0 - 1.0 / f64::from(UNIT)));
    std::iter::successors(Some(1.0), next).take(20 * UNIT as usize).collect()
});

pub struct Gradient {
    /// How much more often the rivals had each feature than the ancestors. Whole numbers add up
    /// alike on any number of threads.
    pub by_class: Vec<i32>,
    pub moves: usize,
    pub manhattan: usize,
    pub stalls: usize,
}

impl Default for Gradient {
    fn default() -> Self {
        Self { by_class: vec![0; Classes::get().examples.len()], moves: 0, manhattan: 0, stalls: 0 }
    }
}

impl Gradient {
    pub fn of_board(seed: u64, weights: &Weights) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let puzzle = deal(&mut random);
        let mut beam = Beam::new(&puzzle.start, puzzle.home, weights, BEAM_WIDTH, None);
        let mut rivals = Vec::new();
        let path = loop {
            match beam.advance(&mut Counters::default()) {
                Some(path) => break path,
                None if rivals.len().is_multiple_of(LAYERS_APART) => {
                    rivals.push(draw_rivals(&beam, &mut random))
                }
                None => rivals.push(Vec::new()),
            }
        };

        let mut gradient = Self::default();
        let geometry = Geometry::new(puzzle.start.size(), puzzle.home);
        let mut ancestor = puzzle.start;
        for (&step, rivals) in path.iter().zip(&rivals) {
            ancestor = ancestor.moved(step).expect("the path stays on the board");
            rivals.iter().for_each(|rival| gradient.compare(&geometry, &ancestor, rival));
        }
        if ancestor == Standard::goal_of(geometry.size, puzzle.home) {
            (gradient.moves, gradient.manhattan) = (path.len(), manhattan(&puzzle));
        } else {
            gradient.stalls = 1;
        }
        gradient
    }

    /// Features that both boards have cancel out, so only cells that differ are looked at.
    fn compare(&mut self, geometry: &Geometry, ancestor: &Board, rival: &Board) {
        let differs: Vec<bool> =
            ancestor.tiles().iter().zip(rival.tiles()).map(|(own, other)| own != other).collect();
        geometry.features(rival, &differs, |class| self.by_class[class] += 1);
        geometry.features(ancestor, &differs, |class| self.by_class[class] -= 1);
    }

    pub fn plus(mut self, other: &Self) -> Self {
        self.by_class.iter_mut().zip(&other.by_class).for_each(|(sum, count)| *sum += count);
        self.moves += other.moves;
        self.manhattan += other.manhattan;
        self.stalls += other.stalls;
        self
    }
}

fn draw_rivals(beam: &Beam, random: &mut Pcg32) -> Vec<Board> {
    let Some(best) = beam.scores().min() else { return Vec::new() };
    let running_odds: Vec<f64> = beam
        .scores()
        .scan(0.0, |sum, score| {
            *sum += ODDS.get((score - best) as usize).unwrap_or(&0.0);
            Some(*sum)
        })
        .collect();
    let total = running_odds[running_odds.len() - 1];
    // One draw from each equal share of the odds is less noisy than as many from the whole.
    (0..RIVALS)
        .map(|share| (share as f64 + random.random::<f64>()) / RIVALS as f64 * total)
        .map(|point| beam.board(running_odds.partition_point(|&sum| sum < point)))
        .collect()
}

fn manhattan(puzzle: &Standard) -> usize {
    let tiles =
        puzzle.start.tiles().iter().enumerate().filter(|&(cell, _)| cell != puzzle.start.blank());
    tiles
        .map(|(cell, &tile)| {
            puzzle.start.size().distance(cell, Standard::home_of(tile, puzzle.home))
        })
        .sum()
}
