//! The `slidelab` command.

mod compare;
mod failure;
mod judge;
mod progress;
mod request;
mod scramble;
mod solve;
mod table;
mod wording;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Solves sliding puzzles. The letters U D L R name the way that the blank moves.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Arguments),
    Scramble(scramble::Arguments),
    Compare(compare::Arguments),
    Judge(judge::Arguments),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Scramble(arguments) => scramble::run(&arguments),
        Command::Compare(arguments) => compare::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
    };
    result.unwrap_or_else(failure::Failure::report).into()
}
