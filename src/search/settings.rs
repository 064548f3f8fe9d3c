//! Options with their defaults filled in and their limits checked.

use super::{Algorithm, GoalTest, Options, Prune};
use crate::Error;
use crate::puzzle::{MoveOrder, Packed, Puzzle, Size, State};
use crate::seen::{Cantor, DEFAULT_MODULUS, MAX_MODULUS, Seen, SeenKind};
use serde::Serialize;

/// The most cells that BFS can always finish: 1,814,400 boards.
pub const SMALL_CELLS: usize = 10;

/// Everything that decides what a search does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Settings {
    pub algorithm: Algorithm,
    pub seen: SeenKind,
    pub modulus: u32,
    pub order: MoveOrder,
    pub goal_test: GoalTest,
    pub prune: Prune,
    #[serde(skip)]
    pub depth_limit: u32,
    pub max_nodes: u64,
}

impl Settings {
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self, Error> {
        let size = puzzle.size();
        let (usual_nodes, most_nodes) = node_limits(size);
        let settings = Self {
            algorithm: Algorithm::Bfs,
            seen: options.seen.unwrap_or(usual_detector(size)),
            modulus: options.modulus.unwrap_or(DEFAULT_MODULUS),
            order: options.order.unwrap_or(MoveOrder::UDLR),
            goal_test: options.goal_test.unwrap_or(GoalTest::Expand),
            prune: options.prune.unwrap_or(Prune::Reached),
            depth_limit: options.depth_limit.unwrap_or(u32::MAX),
            max_nodes: options.max_nodes.unwrap_or(usual_nodes).min(most_nodes),
        };
        settings.check(size)?;
        Ok(settings)
    }

    fn check(&self, size: Size) -> Result<(), Error> {
        if !(1..=MAX_MODULUS).contains(&self.modulus) {
            let expected = format!("1 … {MAX_MODULUS}");
            return Err(Error::bad_option("modulus", &self.modulus.to_string(), &expected));
        }
        if self.max_nodes == 0 {
            return Err(Error::bad_option("maxNodes", "0", "1, 2, 3, …"));
        }
        if self.seen == SeenKind::Rank && size.cells() > Cantor::MAX_CELLS {
            return Err(Error::RankTooLarge { size, bytes: size.arrangements() / 8.0 });
        }
        Ok(())
    }

    /// Whether `prune` needs a record of the boards that were met.
    pub fn uses_detector(&self) -> bool {
        matches!(self.prune, Prune::Reached | Prune::Expanded)
    }

    /// The public names of the options that make a difference to this search.
    pub fn relevant_options(&self) -> Vec<&'static str> {
        let options = [
            ("seen", self.uses_detector()),
            ("modulus", self.uses_detector() && self.seen == SeenKind::Hash),
            ("order", true),
            ("goalTest", true),
            ("prune", true),
            ("depthLimit", true),
            ("maxNodes", true),
        ];
        options.into_iter().filter(|&(_, is_relevant)| is_relevant).map(|(name, _)| name).collect()
    }

    /// Whether every stored node stays in memory to the end.
    pub fn keeps_nodes(&self) -> bool {
        true
    }

    /// The same search, with the detector that is fastest for its size.
    pub fn with_usual_detector(self, size: Size) -> Self {
        Self { seen: usual_detector(size), modulus: DEFAULT_MODULUS, ..self }
    }

    pub(super) fn detector<S: State>(&self, size: Size) -> Seen<S> {
        // An empty set takes no memory.
        let kind = if self.uses_detector() { self.seen } else { SeenKind::Set };
        Seen::new(kind, size, self.modulus)
    }
}

fn usual_detector(size: Size) -> SeenKind {
    if size.cells() <= SMALL_CELLS { SeenKind::Rank } else { SeenKind::Hash }
}

/// The default node limit, and the most that it can be raised to. They keep a search near 100 MB
/// and near 2 GB, which is half of what WebAssembly can address.
fn node_limits(size: Size) -> (u64, u64) {
    if size.cells() <= Packed::MAX_CELLS { (2_000_000, 30_000_000) } else { (250_000, 4_000_000) }
}
