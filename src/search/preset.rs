//! The conventions of well-known courses and articles.

use super::{Algorithm, GoalTest, Options, Prune};
use crate::heuristic::HeuristicKind;
use crate::puzzle::NamedGoal;
use crate::seen::SeenKind;

choices! {
    /// A course's way to search and to count. Options that are given beside it win.
    pub enum Preset for "preset" {
        /// BFS, order UDLR, goal test on expansion
        LiuRujia = "liurujia",
        /// BFS, order UDRL, goal test on generation, an ordered set, goal spiral
        Wikioi1225 = "wikioi1225",
        /// Russell and Norvig: BFS tests on generation, the others on expansion; goal first
        Aima = "aima",
        /// BFS tests on generation, order LURD, goal spiral
        Nilsson = "nilsson",
        /// BFS, order UDLR, goal test on expansion, goal first
        Columbia = "columbia",
        /// A* with Manhattan that drops only the move back, goal last
        Princeton = "princeton",
    }
}

impl Preset {
    /// The goal of the course's exercises, if it has just one.
    pub fn goal(self) -> Option<NamedGoal> {
        match self {
            Self::LiuRujia => None,
            Self::Wikioi1225 | Self::Nilsson => Some(NamedGoal::Spiral),
            Self::Aima | Self::Columbia => Some(NamedGoal::First),
            Self::Princeton => Some(NamedGoal::Last),
        }
    }

    /// Fills in the options that were left open.
    pub(super) fn fill(self, mut options: Options) -> Options {
        let usual = if self == Self::Princeton { Algorithm::Astar } else { Algorithm::Bfs };
        let algorithm = *options.algorithm.get_or_insert(usual);
        let order = match self {
            Self::Wikioi1225 => "UDRL",
            Self::Nilsson => "LURD",
            _ => "UDLR",
        };
        options.order = options.order.or(order.parse().ok());
        if algorithm == Algorithm::Bfs
            && matches!(self, Self::Wikioi1225 | Self::Aima | Self::Nilsson)
        {
            options.goal_test.get_or_insert(GoalTest::Generate);
        }
        if self == Self::Wikioi1225 {
            options.seen.get_or_insert(SeenKind::Set);
        }
        if self == Self::Princeton {
            options.heuristic.get_or_insert(HeuristicKind::Manhattan);
            options.prune.get_or_insert(Prune::Parent);
        }
        options
    }
}
