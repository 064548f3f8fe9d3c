//! Additive pattern databases for boards of up to 16 cells, and the IDA* that is built around them.
//!
//! A *pattern* is a few tiles. Its table gives, for any placing of them, the fewest moves **of those
//! tiles** that bring them home. Patterns that share no tile count different moves, so their
//! distances add up to an estimate that never overshoots.
//!
//! Three things make these tables small and quick to build:
//!
//! - A placing is a *zone* (the cells that the tiles fill, and the pocket of other cells that the
//!   blank is in) and an *order* (the tiles in reading order). A sideways move keeps the order, so
//!   the build moves all orders of a zone at once, as a row of bits.
//! - Knowing the blank's pocket makes the estimate higher, and makes it change by exactly one with
//!   each move of a pattern's tile.
//! - So one bit for each placing is enough: it tells one more from one less.

mod batch;
mod build;
mod cache;
mod estimate;
mod layout;
mod lookup;
mod orders;
mod partition;
mod prover;
mod repeats;
mod symmetry;
mod table;
mod transpose;
mod zones;

pub(crate) use cache::{CacheEntry, CacheKey, Databases};
pub(crate) use estimate::PatternEstimate;
pub(crate) use partition::Tier;
pub(crate) use prover::{Assignment, Prover};

/// Cells are bits of a `u16`.
pub const MAX_CELLS: usize = 16;
