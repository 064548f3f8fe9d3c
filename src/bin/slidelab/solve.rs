//! `slidelab solve`

use crate::failure::{Exit, Failure};
use serde::Serialize;
use slidelab::notation::read_puzzle;
use slidelab::{Error, Options, Report, Size, Status, solve};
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
    /// last, first, spiral or a board
    #[arg(long, short, default_value = "last")]
    goal: String,
    /// Rows x columns, where the text leaves it open
    #[arg(long)]
    size: Option<Size>,
    /// Print each report as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
}

#[derive(Serialize)]
#[serde(tag = "status", rename = "error")]
struct ErrorReport<'a> {
    #[serde(flatten)]
    error: &'a Error,
    line: usize,
    message: String,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let mut out = io::stdout().lock();
    let mut exit = Exit::Answered;
    for (text, line) in open(&arguments.input)?.lines().zip(1..) {
        let text = text?;
        if text.trim().is_empty() {
            continue;
        }
        let puzzle = read_puzzle(&text, &arguments.goal, arguments.size);
        match puzzle.and_then(|puzzle| solve(&puzzle, &arguments.options)) {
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
                    let report = ErrorReport { error: &error, line, message: error.to_string() };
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

fn sentence(report: &Report) -> String {
    let answer = match (&report.moves, report.status) {
        (Some(moves), _) => format!("{} moves {moves}", moves.len()),
        (None, Status::Limit) => "stopped at the limit".into(),
        (None, _) => "unsolvable".into(),
    };
    format!("{} -> {}: {answer}", report.start, report.goal)
}
