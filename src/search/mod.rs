//! Searches that can be paused, cloned and watched. Each algorithm has its own file.

mod bfs;
mod bulk;
mod counters;
mod exits;
mod observer;
mod options;
mod settings;
mod tree;

pub use counters::Counters;
pub use exits::Exits;
pub use observer::{Child, Fate, Observer, Unwatched};
pub use options::{Algorithm, GoalTest, Options, Prune};
pub use settings::{SMALL_CELLS, Settings};
pub use tree::{Node, NodeIndex};

use crate::puzzle::{Moves, Puzzle, State};
use crate::seen::Seen;
use bfs::Bfs;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This node is the goal.
    Found(NodeIndex),
    /// The frontier ran dry.
    Exhausted,
    /// The frontier ran dry, but only because of the depth limit.
    DepthLimit,
    /// One more node would pass the node limit.
    NodeLimit,
}

/// One search in progress.
///
/// ```
/// use slidelab::search::{Search, Settings, Unwatched};
/// use slidelab::{Options, Puzzle, puzzle::Packed};
///
/// let puzzle = Puzzle::read("283104765", "spiral")?;
/// let settings = Settings::new(&puzzle, &Options::default())?;
/// let mut search = Search::<Packed>::new(&puzzle, &settings);
///
/// assert_eq!(search.advance(2, &mut Unwatched), None);
/// assert_eq!(search.counters().generated, 7);
///
/// search.advance(u64::MAX, &mut Unwatched);
/// assert_eq!(search.solution().unwrap().to_string(), "ULDR");
/// # Ok::<(), slidelab::Error>(())
/// ```
#[derive(Clone)]
pub struct Search<S> {
    bfs: Bfs<S>,
    outcome: Option<Outcome>,
}

impl<S: State> Search<S> {
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        let outcome = (puzzle.start() == puzzle.goal()).then_some(Outcome::Found(0));
        Self { bfs: Bfs::new(puzzle, settings), outcome }
    }

    /// Takes up to `budget` nodes off the frontier, and gives the outcome once there is one.
    pub fn advance(&mut self, budget: u64, observer: &mut impl Observer<S>) -> Option<Outcome> {
        if self.outcome.is_none() {
            self.outcome = self.bfs.advance(budget, observer).break_value();
        }
        self.outcome
    }

    pub fn counters(&self) -> Counters {
        self.bfs.tree.counters()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn seen(&self) -> &Seen<S> {
        &self.bfs.tree.seen
    }

    /// The bound of the iteration that is under way, if the search has iterations.
    pub fn bound(&self) -> Option<u32> {
        None
    }

    /// The nodes that the search holds, with their indices, parents before children.
    pub fn held(&self) -> Vec<(NodeIndex, Node<S>)> {
        (0..).zip(self.nodes().iter().copied()).collect()
    }

    /// The node array.
    pub fn nodes(&self) -> &[Node<S>] {
        &self.bfs.tree.nodes
    }

    /// The moves from the start to the goal, once it is found.
    pub fn solution(&self) -> Option<Moves> {
        match self.outcome? {
            Outcome::Found(goal) => Some(self.bfs.tree.path_to(goal)),
            _ => None,
        }
    }
}
