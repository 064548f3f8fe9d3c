//! `slidelab check`

use crate::failure::{Exit, Failure};
use crate::input::Input;
use crate::progress::{Progress, describe};
use crate::request::GoalArguments;
use crate::wording::{json, some};
use slidelab::Effort;
use slidelab::lab::check::{Convention, Marking, Verdict};
use slidelab::notation::{LONGEST_LINE, MOST_MOVES};
use std::io::{self, Write};

/// Play someone's moves, and say whether they reach the goal (exit 0) or not (exit 1)
#[derive(clap::Args)]
#[command(after_help = "Examples:
  slidelab check 283104765 ULDR --goal spiral
  slidelab check 283104765 '8 2 1 8' --goal spiral
  ./my-solver | slidelab check board.txt - --json")]
pub struct Arguments {
    /// A board, or a file with one
    board: String,
    /// Letters, words or tile numbers; or a file of them; or - for standard input
    #[arg(required = true)]
    moves: Vec<String>,
    #[command(flatten)]
    goal: GoalArguments,
    /// Whose way letters and words name
    #[arg(long, ignore_case = true, default_value = "blank")]
    convention: Convention,
    /// How hard to look for the answer to compare with, on a big board
    #[arg(long, ignore_case = true, default_value = "normal")]
    effort: Effort,
    /// Print the verdict as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let board = Input::open(&arguments.board)?.read_up_to(50 * LONGEST_LINE)?;
    let puzzle = arguments.goal.puzzle_from(&board)?;
    let sequence = Input::open(&arguments.moves.join(" "))?.read_up_to(12 * MOST_MOVES)?.parse()?;
    let verdict = mark(Marking::new(&puzzle, &sequence, arguments.convention, arguments.effort)?);
    writeln!(
        io::stdout(),
        "{}",
        if arguments.json { json(&verdict) } else { sentences(&verdict) }
    )?;
    Ok(if verdict.reaches_goal { Exit::Answered } else { Exit::Missed })
}

fn mark(mut marking: Marking) -> Verdict {
    let mut progress = Progress::new();
    loop {
        if let Some(verdict) = marking.advance() {
            return verdict;
        }
        progress.show(None, || describe(&marking.progress()));
    }
}

fn sentences(verdict: &Verdict) -> String {
    let (best, length) = (&verdict.best, some(verdict.length, "move"));
    let outcome = match verdict.illegal_move {
        Some(number) => format!("Move {number} cannot be played on {}.", verdict.end),
        None if verdict.reaches_goal => format!("It reaches the goal in {length}."),
        None => format!("It misses the goal: after {length} the board is {}.", verdict.end),
    };
    let standard = if best.optimal { "the shortest" } else { "the best that we found" };
    let quality = match (verdict.excess, best.length.zip(verdict.remaining)) {
        (Some(0), _) if best.optimal => "That is the shortest possible.".into(),
        (Some(0), _) => format!("That is no longer than {standard}."),
        (Some(excess), _) => {
            format!("That is {excess} more than {standard}, {}.", verdict.length - excess)
        }
        (None, Some((best, remaining))) => {
            let bound = if verdict.remaining_is_proven { "" } else { "at most " };
            format!(
                "From there the goal is {bound}{} away; from the start, {standard} is {best}.",
                some(remaining, "move")
            )
        }
        (None, None) => "No moves can: the puzzle is unsolvable.".into(),
    };
    let remarks = [
        Some(format!("{} -> {}", best.start, best.goal)),
        Some(outcome),
        Some(quality),
        verdict.first_detour.map(|number| format!("Move {number} is the first that is on no shortest path.")),
        verdict.works_as.map(|other| format!("It does reach the goal if directions name the way of the {other}: use --convention {other}.")),
    ];
    remarks.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
