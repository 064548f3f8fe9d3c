//! From text to boards.

mod board;
mod judge;

pub use board::{read_board, read_goal, read_puzzle};
pub use judge::Judge;
