//! Sliding-puzzle search that can be watched, paused and replayed.
//!
//! ```
//! use slidelab::{Algorithm, Options, Puzzle, Status, solve};
//!
//! let puzzle = Puzzle::read("283104765", "spiral")?;
//! let options = Options { algorithm: Some(Algorithm::Bfs), ..Options::default() };
//! let report = solve(&puzzle, &options)?;
//!
//! assert_eq!(report.status, Status::Solved);
//! assert_eq!(report.moves.unwrap().to_string(), "ULDR");
//! assert_eq!(report.counters.expanded, 22);
//! # Ok::<(), slidelab::Error>(())
//! ```
//!
//! The letters `U D L R` name the way the **blank** moves. To run a search a slice at a time, use
//! [`Job`]; to watch each step of one, use [`search::Search`].

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
// Each wasm module, and the crate itself, uses only a part of what serves the page.
#![cfg_attr(not(all(feature = "internals", feature = "export")), allow(dead_code, unused_imports))]

#[macro_use]
mod choices;
mod beam;
mod error;

#[cfg(feature = "export")]
pub mod export;
mod heuristic;
#[cfg(feature = "internals")]
pub mod internals;
pub mod lab;
pub mod notation;
mod pattern;
mod picked;
pub mod puzzle;
pub mod search;
mod seen;
pub mod short;
pub mod solve;
mod tasks;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::Error;
pub use heuristic::{Estimate, Formula, FormulaFault, HeuristicKind};
pub use puzzle::{Board, CostKind, Goal, Move, Moves, NamedGoal, Puzzle, Size};
pub use search::{Algorithm, Counters, Effort, GoalTest, Options, Preset, Prune, TieBreak};
pub use seen::SeenKind;
pub use solve::{Job, Report, Request, Scrambler, Status, solve};

/// The first view's module has only BFS, and `auto` up to 10 cells, with unit costs. That keeps it small.
const HAS_EVERY_SEARCH: bool = !cfg!(feature = "wasm-first");
