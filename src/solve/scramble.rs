//! Seeded boards that can reach a goal. A seed gives the same boards on every platform.

use crate::Error;
use crate::puzzle::{Board, Packed, Puzzle, State};
use crate::search::{Outcome, Search};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// An endless supply of solvable boards.
///
/// ```
/// use slidelab::{NamedGoal, Options, Puzzle, Scrambler, Size, solve};
///
/// let goal = NamedGoal::Spiral.board(Size::EIGHT);
/// for start in Scrambler::at_distance(goal, 12, 2027)?.take(3) {
///     let report = solve(&Puzzle::new(start, goal)?, &Options::default())?;
///     assert_eq!(report.length, Some(12));
/// }
/// # Ok::<(), slidelab::Error>(())
/// ```
pub struct Scrambler {
    goal: Board,
    random: Pcg32,
    source: Source,
}

enum Source {
    AllSolvable,
    /// Every board at one distance.
    Layer(Vec<Board>),
}

impl Scrambler {
    /// Every board that can reach the goal is equally likely.
    pub fn uniform(goal: Board, seed: u64) -> Self {
        Self { goal, random: Pcg32::seed_from_u64(seed), source: Source::AllSolvable }
    }

    /// Every board whose shortest solution has `distance` moves is equally likely.
    pub fn at_distance(goal: Board, distance: u32, seed: u64) -> Result<Self, Error> {
        let layer = if goal.size().cells() <= Packed::MAX_CELLS {
            layer::<Packed>(goal, distance)?
        } else {
            layer::<Board>(goal, distance)?
        };
        Ok(Self { source: Source::Layer(layer), ..Self::uniform(goal, seed) })
    }

    /// Draws with 32 bits, because `usize` differs between platforms.
    fn below(random: &mut Pcg32, count: usize) -> usize {
        random.random_range(0..count as u32) as usize
    }

    fn any_solvable(&mut self) -> Board {
        let mut board = self.goal;
        loop {
            for cell in 1..board.size().cells() {
                board = board.swapped(cell, Self::below(&mut self.random, cell + 1));
            }
            if Puzzle::new(board, self.goal).is_ok_and(|puzzle| puzzle.is_solvable()) {
                return board;
            }
        }
    }
}

impl Iterator for Scrambler {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        Some(match &self.source {
            Source::AllSolvable => self.any_solvable(),
            Source::Layer(boards) => boards[Self::below(&mut self.random, boards.len())],
        })
    }
}

/// The boards at a distance from the goal.
fn layer<S: State>(goal: Board, distance: u32) -> Result<Vec<Board>, Error> {
    let size = goal.size();
    let search = Search::<S>::around(&goal, Some(distance));
    let farthest = search.counters().max_depth;
    match search.outcome() {
        Some(Outcome::NodeLimit) => Err(Error::DistanceLimit { size, most: farthest - 1 }),
        Some(Outcome::Exhausted) => Err(Error::TooFar { size, distance, farthest }),
        _ => {
            let nodes = search.nodes().iter().filter(|node| node.depth == distance);
            Ok(nodes.map(|node| node.state.unpack(size)).collect())
        }
    }
}
