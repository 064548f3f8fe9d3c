//! `slidelab trace`

use crate::export::{Subject, deliver};
use crate::failure::{Exit, Failure};
use slidelab::export::TableFormat;

/// Print a search as a table, with a row for each node that leaves the frontier
#[derive(clap::Args)]
#[command(after_help = "Examples:
  slidelab trace 283104765 --goal spiral
  slidelab trace 283164705 --goal spiral --heuristic misplaced --lists --format markdown
  slidelab trace 867254301 --algorithm idastar --steps 50 -o trace.csv

Without --algorithm the search is BFS, or A* if a heuristic is named.
A trace holds 20,000 expansions, or 500 with --lists; fewer on boards of over 16 cells.")]
pub struct Arguments {
    /// How to write the table
    #[arg(long, short, ignore_case = true, default_value = "csv")]
    format: TableFormat,
    /// Add the open and closed lists, as they are after each row
    #[arg(long)]
    lists: bool,
    /// Stop after this many expansions
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    #[command(flatten)]
    subject: Subject,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let excerpt = arguments.subject.excerpt(arguments.steps)?;
    let trace = excerpt.trace(arguments.format, arguments.lists);
    deliver(trace.map(Into::into), &arguments.subject)
}
