//! Seeded boards that can reach a goal. A seed gives the same boards on every platform.

use super::plan::always_proves;
use crate::heuristic::{Estimate, Heuristic, HeuristicKind};
use crate::puzzle::Dice;
use crate::puzzle::{Board, Packed, Puzzle, Size, State};
use crate::search::{Distances, Effort, Machine, Outcome, Unwatched};
use crate::{CostKind, Error, HAS_EVERY_SEARCH, Options};

/// Up to this distance, BFS can list every board of any size.
const LISTABLE_DISTANCE: u32 = 9;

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
    dice: Dice,
    source: Source,
}

enum Source {
    AllSolvable,
    /// Every board at one distance.
    Layer(Vec<Board>),
    /// Random walks, measured by the solver.
    Walk(u32),
    /// Random walks on which every move raises an admissible estimate, and so the distance.
    Climb(u32),
}

impl Scrambler {
    /// Every board that can reach the goal is equally likely.
    pub fn uniform(goal: Board, seed: u64) -> Self {
        Self { goal, dice: Dice::new(seed), source: Source::AllSolvable }
    }

    /// Boards whose shortest solution has exactly `distance` moves. Up to 10 cells, or up to 9 moves,
    /// each is equally likely.
    pub fn at_distance(goal: Board, distance: u32, seed: u64) -> Result<Self, Error> {
        let size = goal.size();
        let source = if size.is_small() {
            Source::Layer(layer::<Packed>(goal, distance)?)
        } else if distance <= LISTABLE_DISTANCE {
            Source::Layer(layer::<Board>(goal, distance)?)
        } else if distance > most_distance(size) {
            return Err(Error::DistanceLimit { size, most: most_distance(size) });
        } else if always_proves(size, Effort::Normal) {
            Source::Walk(distance)
        } else {
            Source::Climb(distance)
        };
        Ok(Self { source, ..Self::uniform(goal, seed) })
    }

    /// Every board that can reach a goal of up to 10 cells, the nearest first.
    pub fn all(goal: &Board) -> Result<impl Iterator<Item = Board> + use<>, Error> {
        let size = goal.size();
        if !size.is_small() {
            return Err(Error::TooManyBoards { size });
        }
        let distances = Distances::of_all(goal, CostKind::Unit);
        Ok((0..distances.boards.len()).map(move |place| distances.boards[place].0.unpack(size)))
    }

    fn any_solvable(&mut self) -> Board {
        let mut tiles = self.goal.tiles().to_vec();
        loop {
            self.dice.shuffle(&mut tiles);
            let board = Board::from_fn(self.goal.size(), |cell| tiles[cell]);
            if Puzzle::new(board, self.goal).is_ok_and(|puzzle| puzzle.is_solvable()) {
                return board;
            }
        }
    }

    fn walk(&mut self, distance: u32) -> Option<Board> {
        let (mut walk, mut reached) = ([self.goal; 2], 0);
        while reached < distance {
            // A move adds one at most, so these can never overshoot.
            walk = self.dice.wander(walk, distance - reached);
            let puzzle = Puzzle::new(walk[1], self.goal).ok()?;
            reached = crate::solve(&puzzle, &Options::default()).ok()?.length? as u32;
        }
        Some(walk[1])
    }

    /// It gives up at a dead end.
    fn climb(&mut self, distance: u32, heuristic: &Heuristic) -> Option<Board> {
        (0..distance).try_fold(self.goal, |board, reached| {
            let reached = Estimate::whole(reached);
            let rises = |next: &Board| {
                heuristic.after_move(reached, &board, next, board.blank(), next.blank()) > reached
            };
            self.dice.neighbour(&board, rises)
        })
    }
}

impl Iterator for Scrambler {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        match self.source {
            Source::AllSolvable => Some(self.any_solvable()),
            Source::Layer(ref boards) => Some(boards[self.dice.below(boards.len())]),
            _ if !HAS_EVERY_SEARCH => unreachable!(),
            Source::Walk(distance) => self.walk(distance),
            Source::Climb(distance) => {
                let heuristic = Heuristic::new(HeuristicKind::Conflict, &self.goal);
                std::iter::repeat_with(|| self.climb(distance, &heuristic)).flatten().next()
            }
        }
    }
}

/// The greatest distance that is quick to hit on a board of more than 10 cells.
fn most_distance(size: Size) -> u32 {
    match size.cells() {
        _ if size == Size::FIFTEEN => 56,
        12 => 42,
        cells => (2 * cells as u32).min(100),
    }
}

/// The boards at a distance from the goal.
fn layer<S: State>(goal: Board, distance: u32) -> Result<Vec<Board>, Error> {
    let size = goal.size();
    let mut search = Machine::<S>::around(&goal, Some(distance));
    search.advance(u64::MAX, &mut Unwatched);
    if search.outcome() == Some(Outcome::Exhausted) {
        return Err(Error::TooFar { size, distance, farthest: search.counters().max_depth });
    }
    let nodes = search.nodes().iter().filter(|node| node.depth == distance);
    Ok(nodes.map(|node| node.state.unpack(size)).collect())
}
