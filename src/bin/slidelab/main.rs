//! The `slidelab` command.

mod failure;
mod judge;
mod scramble;
mod solve;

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
    Judge(judge::Arguments),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Scramble(arguments) => scramble::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
    };
    result.unwrap_or_else(failure::Failure::report).into()
}
