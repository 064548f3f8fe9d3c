//! `slidelab judge`

use crate::failure::{Exit, Failure};
use slidelab::notation::Judge;
use slidelab::{Options, Status, solve};
use std::io::{self, Write};

/// Read a judge's input, and print exactly its output
#[derive(clap::Args)]
#[command(after_help = "Example:\n  echo 283104765 | slidelab judge wikioi1225")]
pub struct Arguments {
    #[arg(ignore_case = true)]
    format: Judge,
    #[command(flatten)]
    options: Options,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let judge = arguments.format;
    let mut cells = Vec::new();
    let mut line = 0;
    for text in io::stdin().lines() {
        line += 1;
        for cell in judge.cells(&text?) {
            cells.push(cell);
            if cells.len() < judge.cells_in_a_case() {
                continue;
            }
            let puzzle = judge.puzzle(&cells).map_err(|error| Failure::InputAt { line, error })?;
            let report = solve(&puzzle, &arguments.options)?;
            if report.status == Status::Limit {
                eprintln!("slidelab: line {line}: the search stopped at its limit");
                return Ok(Exit::Limit);
            }
            io::stdout().write_all(judge.answer(report.moves.as_ref()).as_bytes())?;
            cells.clear();
        }
    }
    if !cells.is_empty() {
        judge.puzzle(&cells).map_err(|error| Failure::InputAt { line, error })?;
    }
    Ok(Exit::Answered)
}
