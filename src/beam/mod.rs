//! The beam search that finds short solutions, and its learned score.

mod boards;
mod cutoff;
mod expander;
pub mod features;
pub mod geometry;
mod layer;
mod place;
mod recent;
mod score;
mod search;
mod trail;
pub mod weights;

pub use search::Beam;
