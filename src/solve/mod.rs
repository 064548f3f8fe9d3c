//! From a request to a report.

mod job;
mod report;
mod request;
mod scramble;
mod table;

pub use job::Job;
pub use report::{ErrorReport, Limit, Report, Status};
pub use request::Request;
pub use scramble::Scrambler;

use crate::{Error, Options, Puzzle};

/// Solves a puzzle on this thread. It fails only if the options do not suit the puzzle.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Result<Report, Error> {
    Ok(Job::new(puzzle, options)?.finish())
}
