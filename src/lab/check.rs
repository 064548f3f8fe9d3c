//! Marking someone's answer.

use crate::notation::Sequence;
use crate::{Board, Effort, Error, Move, Moves, Options, Puzzle, Report, solve};
use serde::Serialize;

choices! {
    /// Whose way a direction names.
    pub enum Convention for "convention" {
        /// The way that the blank moves
        Blank = "blank",
        /// The way that the tile slides
        Tile = "tile",
    }
}

/// What a sequence of moves does to a puzzle. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MovesVerdict"))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// Whether every move can be played, and the last ends at the goal.
    pub reaches_goal: bool,
    /// The moves that were given.
    pub length: usize,
    /// Those that can be played, as the blank's.
    pub moves: Moves,
    /// The first that cannot.
    pub illegal_move: Option<usize>,
    /// The first that is on no shortest path, if that is known.
    pub first_detour: Option<usize>,
    /// How many more moves it takes to reach the goal than the best answer does.
    pub excess: Option<usize>,
    /// The board where the moves end, and the best answer's length from there.
    pub end: Board,
    pub remaining: Option<usize>,
    /// If the moves miss the goal: the convention under which they would reach it.
    pub works_as: Option<Convention>,
    /// Our own answer, which also has the start and the goal.
    pub best: Report,
}

/// The blank's moves, up to the first that cannot be played; the board there; and how many were given.
fn play(start: &Board, sequence: &Sequence, convention: Convention) -> (Moves, Board, usize) {
    let (mut moves, mut board) = (Vec::new(), *start);
    let mut try_move = |direction: &dyn Fn(&Board) -> Option<Move>| {
        let direction = direction(&board)?;
        board = board.moved(direction)?;
        moves.push(direction);
        Some(())
    };
    let given = if let Sequence::Directions(directions) = sequence {
        let of_blank =
            |way: Move| if convention == Convention::Blank { way } else { way.opposite() };
        directions.iter().try_for_each(|&way| try_move(&|_| Some(of_blank(way))));
        directions.len()
    } else {
        let tiles = sequence.tiles(start).unwrap_or_default();
        tiles.iter().try_for_each(|&tile| try_move(&|board| board.move_of_tile(tile)));
        tiles.len()
    };
    (Moves(moves), board, given)
}

impl Verdict {
    pub fn new(
        puzzle: &Puzzle,
        sequence: &Sequence,
        convention: Convention,
        effort: Effort,
    ) -> Result<Self, Error> {
        let (start, goal) = (puzzle.start(), puzzle.goal());
        let options = Options { effort: Some(effort), ..Options::default() };
        let solve_from = |board: Board| solve(&Puzzle::new(board, *goal)?, &options);
        let reaches = |&convention: &Convention| {
            let (moves, end, length) = play(start, sequence, convention);
            moves.len() == length && end == *goal
        };

        let (moves, end, length) = play(start, sequence, convention);
        let (best, reaches_goal) = (solve_from(*start)?, reaches(&convention));
        let shortest = best.length.filter(|_| best.optimal);
        Ok(Self {
            reaches_goal,
            length,
            illegal_move: (moves.len() < length).then_some(moves.len() + 1),
            first_detour: shortest
                .and_then(|shortest| first_detour(start, &moves, shortest, solve_from)),
            excess: best.length.filter(|_| reaches_goal).map(|best| length.saturating_sub(best)),
            end,
            remaining: solve_from(end)?.length,
            works_as: Convention::ALL.iter().copied().filter(|_| !reaches_goal).find(reaches),
            moves,
            best,
        })
    }
}

/// A path that has left every shortest one cannot rejoin in time, so halving finds where it left.
fn first_detour(
    start: &Board,
    moves: &[Move],
    shortest: usize,
    solve_from: impl Fn(Board) -> Result<Report, Error>,
) -> Option<usize> {
    let (mut on_course, mut off_course) = (0, moves.len().min(shortest) + 1);
    while off_course - on_course > 1 {
        let middle = on_course.midpoint(off_course);
        let rest = solve_from(start.replay(&moves[..middle]).ok()?).ok()?;
        match rest.length? + middle == shortest {
            true => on_course = middle,
            false if rest.optimal => off_course = middle,
            false => return None,
        }
    }
    (off_course <= moves.len()).then_some(off_course)
}
