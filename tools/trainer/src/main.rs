//! `npm run train`: learns the weights of the beam's score, and writes `src/beam/weights.bin`.
//!
//! A narrow beam solves a board with the weights so far. In each layer, one board is an ancestor of
//! the solution, and the weights are moved so that it would have ranked higher there.

mod boards;
mod gradient;
mod model;

use gradient::Gradient;
use model::Model;
use rayon::prelude::*;
use slidelab::internals::Weights;

const SEED: u64 = 2027;
const BATCHES: u32 = 3000;
const BOARDS_IN_A_BATCH: u32 = 12;
/// It falls evenly to 0.
const FIRST_RATE: f32 = 0.012;
const WEIGHTS_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/beam/weights.bin");

fn main() -> std::io::Result<()> {
    let mut model = Model::new();
    let mut lately = Gradient::default();
    for batch in 0..BATCHES {
        let weights = Weights::new(model.weights());
        let gradient = (batch * BOARDS_IN_A_BATCH..(batch + 1) * BOARDS_IN_A_BATCH)
            .into_par_iter()
            .with_max_len(1)
            .map(|board| Gradient::of_board(SEED << 32 | u64::from(board), &weights))
            .reduce(Gradient::default, |sum, gradient| sum.plus(&gradient));
        model.descend(&gradient.by_class, FIRST_RATE * (1.0 - batch as f32 / BATCHES as f32));

        lately = lately.plus(&gradient);
        if (batch + 1).is_multiple_of(BATCHES / 20) {
            let Gradient { moves, manhattan, stalls, .. } = std::mem::take(&mut lately);
            let (percent, ratio) = (100 * (batch + 1) / BATCHES, moves as f64 / manhattan as f64);
            eprintln!(
                "{percent}%: solutions are {ratio:.3} times Manhattan distance; {stalls} beams gave up"
            );
        }
    }
    let bytes: Vec<u8> = model.weights().into_iter().flat_map(i16::to_le_bytes).collect();
    std::fs::write(WEIGHTS_FILE, bytes)
}
