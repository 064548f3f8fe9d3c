//! From a request to a report.

mod auto;
mod bounds;
mod cheap;
mod cost_table;
mod job;
mod plan;
mod proof;
mod report;
mod request;
mod scramble;
mod table;

pub use job::{Job, Progress};
pub use report::{ErrorReport, Limit, Report, Status};
pub use request::Request;
pub use scramble::Scrambler;

use crate::{Board, Error, Move, Moves, Options, Puzzle};

/// Solves a puzzle on this thread. It fails only if the options do not suit the puzzle.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Result<Report, Error> {
    Job::new(puzzle, options)?.finish().checked()
}

/// Of the shortest solutions of a puzzle, the one whose letters sort first. It solves the puzzle
/// several times for each move, so it is meant for small boards.
pub fn alphabetically_first(puzzle: &Puzzle) -> Option<Moves> {
    let distance = |start: Board| {
        solve(&Puzzle::new(start, *puzzle.goal()).ok()?, &Options::default()).ok()?.length
    };
    let mut board = *puzzle.start();
    let mut first_move_to = |remaining: usize| {
        let gets_there =
            |&direction: &Move| board.moved(direction).and_then(distance) == Some(remaining);
        let direction =
            [Move::Down, Move::Left, Move::Right, Move::Up].into_iter().find(gets_there)?;
        board = board.moved(direction)?;
        Some(direction)
    };
    (0..distance(*puzzle.start())?).rev().map(&mut first_move_to).collect()
}
