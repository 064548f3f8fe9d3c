//! `slidelab solve`

use crate::failure::{Exit, Failure};
use crate::progress::solve_with_progress;
use crate::request::RequestArguments;
use crate::wording::sentence;
use serde::Serialize;
use slidelab::{Status, solve::ErrorReport};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};

/// Solve a board, or each board in a file
#[derive(clap::Args)]
#[command(after_help = "Examples:
  slidelab solve 283104765 --goal spiral
  slidelab solve '4 1 2/5 0 3' --json
  slidelab scramble -n 100 | slidelab solve - --seen hash")]
pub struct Arguments {
    /// A board, a file of boards, or - for standard input
    #[arg(value_name = "BOARD | FILE | -", default_value = "-")]
    input: String,
    /// Print each report as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    request: RequestArguments,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let request = arguments.request.checked()?;
    let mut out = io::stdout().lock();
    let mut exit = Exit::Answered;
    for (text, line) in open(&arguments.input)?.lines().zip(1..) {
        let text = text?;
        if text.trim().is_empty() {
            continue;
        }
        match request
            .puzzle_from(&text)
            .and_then(|puzzle| solve_with_progress(&puzzle, &request.options))
        {
            Ok(report) => {
                if report.status == Status::Limit {
                    exit = exit.max(Exit::Limit);
                }
                writeln!(
                    out,
                    "{}",
                    if arguments.json { json(&report) } else { sentence(&report) }
                )?;
            }
            Err(error) => {
                exit = Exit::BadInput;
                eprintln!("slidelab: line {line}: {error}");
                if arguments.json {
                    let report = ErrorReport::new(error, line);
                    writeln!(out, "{}", json(&report))?;
                }
            }
        }
    }
    Ok(exit)
}

fn open(input: &str) -> Result<Box<dyn BufRead + '_>, Failure> {
    if input == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    match File::open(input) {
        Ok(file) => Ok(Box::new(BufReader::new(file))),
        Err(_) if !input.contains('.') => Ok(Box::new(input.as_bytes())),
        Err(error) => Err(Failure::File { path: input.into(), error }),
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("reports are plain data")
}
