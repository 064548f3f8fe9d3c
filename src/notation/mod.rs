//! From text to boards and moves, as people type, paste and save them.

mod backlog;
mod board;
mod cells;
mod grid;
mod grouping;
mod judge;
mod line;
mod lines;
mod reader;
mod sequence;

pub(crate) use board::with_goal;
pub use board::{read_board, read_boards, read_goal, read_puzzle};
pub use judge::{Judge, JudgeReader};
pub use line::Extra;
pub use lines::LONGEST_LINE;
pub use reader::{BoardReader, Entry};
pub use sequence::{MOST_MOVES, Sequence};
