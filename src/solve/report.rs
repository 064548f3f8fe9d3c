//! The answer to a request.

use crate::puzzle::{Board, Moves, NamedGoal, Puzzle, State};
use crate::search::{Algorithm, Counters, Outcome, Search, Settings};
use serde::Serialize;

choices! {
    /// The kind of answer.
    pub enum Status for "status" {
        /// There is a path, and the report has it
        Solved = "solved",
        /// No path exists
        Unsolvable = "unsolvable",
        /// The search stopped before it knew
        Limit = "limit",
    }
}

choices! {
    /// The option that stopped a search.
    pub enum Limit for "limit" {
        MaxNodes = "maxNodes",
        DepthLimit = "depthLimit",
    }
}

/// What a search found, and what it cost.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    pub status: Status,
    pub length: Option<usize>,
    /// The blank's moves.
    pub moves: Option<Moves>,
    /// True only if it is proven that no path is shorter.
    pub optimal: bool,
    #[serde(flatten)]
    pub counters: Counters,
    pub start: Board,
    pub goal: Board,
    pub algorithm: Algorithm,
    /// At a limit: the option that set it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub limit: Option<Limit>,
    /// If unsolvable: the named goals that the start can reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub reachable_goals: Option<Vec<NamedGoal>>,
}

impl Report {
    fn new(status: Status, puzzle: &Puzzle, algorithm: Algorithm, counters: Counters) -> Self {
        Self {
            status,
            length: None,
            moves: None,
            optimal: false,
            counters,
            start: *puzzle.start(),
            goal: *puzzle.goal(),
            algorithm,
            limit: None,
            reachable_goals: None,
        }
    }

    pub(crate) fn solved(
        puzzle: &Puzzle,
        algorithm: Algorithm,
        counters: Counters,
        moves: Moves,
        optimal: bool,
    ) -> Self {
        let report = Self::new(Status::Solved, puzzle, algorithm, counters);
        Self { length: Some(moves.len()), moves: Some(moves), optimal, ..report }
    }

    pub(crate) fn unsolvable(puzzle: &Puzzle, algorithm: Algorithm, counters: Counters) -> Self {
        let report = Self::new(Status::Unsolvable, puzzle, algorithm, counters);
        Self { reachable_goals: Some(puzzle.reachable_goals()), ..report }
    }

    /// The report of a search, if it has ended.
    pub(crate) fn of_search<S: State>(
        search: &Search<S>,
        puzzle: &Puzzle,
        settings: &Settings,
    ) -> Option<Self> {
        let (algorithm, counters) = (settings.algorithm, search.counters());
        let stopped = |limit| Self {
            limit: Some(limit),
            ..Self::new(Status::Limit, puzzle, algorithm, counters)
        };
        Some(match search.outcome()? {
            Outcome::Found(_) => {
                Self::solved(puzzle, algorithm, counters, search.solution()?, true)
            }
            Outcome::Exhausted => Self::unsolvable(puzzle, algorithm, counters),
            Outcome::DepthLimit => stopped(Limit::DepthLimit),
            Outcome::NodeLimit => stopped(Limit::MaxNodes),
        })
    }
}
