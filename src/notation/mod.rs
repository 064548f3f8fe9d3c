//! From text to boards and moves, as people type, paste and save them.

mod board;
mod cells;
mod grid;
mod judge;
mod line;
mod lines;
mod reader;
mod sequence;

pub use board::{read_board, read_boards, read_goal, read_puzzle};
pub use judge::{Judge, JudgeReader};
pub use line::Extra;
pub use lines::LONGEST_LINE;
pub use reader::{BoardReader, Entry};
pub use sequence::{MOST_MOVES, Sequence};
