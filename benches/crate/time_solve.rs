//! Times `slidelab::solve` on the boards on standard input, for the benchmark.

use slidelab::{Options, Puzzle, solve};
use std::time::Instant;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options: Options = std::env::args().nth(1).unwrap_or_default().parse()?;
    let mut puzzles = Vec::new();
    for line in std::io::stdin().lines() {
        puzzles.push(Puzzle::read(&line?, "last")?);
    }

    let clock = Instant::now();
    solve(&puzzles[0], &options)?;
    let setup = clock.elapsed().as_secs_f64();
    let mut length_sum = 0;
    for puzzle in &puzzles {
        length_sum += solve(puzzle, &options)?.length.unwrap_or(0);
    }
    let solving = clock.elapsed().as_secs_f64() - setup;
    println!(r#"{{"setup_s":{setup},"solve_s":{solving},"length_sum":{length_sum}}}"#);
    Ok(())
}
