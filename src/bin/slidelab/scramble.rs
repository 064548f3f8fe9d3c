//! `slidelab scramble`

use crate::failure::{Exit, Failure};
use crate::request::GoalArguments;
use slidelab::Scrambler;
use std::io::{self, BufWriter, Write};

/// Deal boards that can reach the goal, one a line; 3x3 unless the size or the goal says otherwise
#[derive(clap::Args)]
#[command(after_help = "Examples:
  slidelab scramble --count 10 --seed 7
  slidelab scramble --goal spiral --distance 12
  slidelab scramble --size 2x4 --count 100 | slidelab solve -")]
pub struct Arguments {
    #[command(flatten)]
    goal: GoalArguments,
    /// The length of each board's shortest solution (default: any board, each equally likely)
    #[arg(long, short, visible_alias = "depth")]
    distance: Option<u32>,
    /// How many boards
    #[arg(long, short = 'n', default_value_t = 1)]
    count: usize,
    /// The same seed deals the same boards everywhere (default: a random one)
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let goal = arguments.goal.board()?;
    let seed = match arguments.seed {
        Some(seed) => seed,
        None => getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?,
    };
    let scrambler = match arguments.distance {
        Some(distance) => Scrambler::at_distance(goal, distance, seed)?,
        None => Scrambler::uniform(goal, seed),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for board in scrambler.take(arguments.count) {
        writeln!(out, "{board}")?;
    }
    out.flush()?;
    Ok(Exit::Answered)
}
