//! Marking someone's answer.

use crate::notation::Sequence;
use crate::{Board, Effort, Error, Job, Move, Moves, Options, Puzzle, Report};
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
    /// Whether no way from there is shorter.
    pub remaining_is_proven: bool,
    /// If the moves miss the goal: the convention under which they would reach it.
    pub works_as: Option<Convention>,
    /// Our own answer, which also has the start and the goal.
    pub best: Report,
}

impl Verdict {
    /// Marks on this thread. To do that a slice at a time, use [`Marking`].
    pub fn new(
        puzzle: &Puzzle,
        sequence: &Sequence,
        convention: Convention,
        effort: Effort,
    ) -> Result<Self, Error> {
        let mut marking = Marking::new(puzzle, sequence, convention, effort)?;
        loop {
            if let Some(verdict) = marking.advance() {
                return Ok(verdict);
            }
        }
    }
}

/// A sequence, played as far as it can be.
struct Attempt {
    /// As the blank's.
    moves: Moves,
    end: Board,
    /// The moves that were given.
    length: usize,
}

impl Attempt {
    fn new(start: &Board, sequence: &Sequence, convention: Convention) -> Self {
        let mut attempt = Self { moves: Moves::default(), end: *start, length: 0 };
        if let Sequence::Directions(directions) = sequence {
            let of_blank =
                |way: Move| if convention == Convention::Blank { way } else { way.opposite() };
            attempt.length = directions.len();
            directions.iter().try_for_each(|&way| attempt.play(of_blank(way)));
        } else {
            let tiles = sequence.tiles(start).unwrap_or_default();
            attempt.length = tiles.len();
            tiles.iter().try_for_each(|&tile| attempt.play(attempt.end.move_of_tile(tile)?));
        }
        attempt
    }

    fn play(&mut self, direction: Move) -> Option<()> {
        self.end = self.end.moved(direction)?;
        self.moves.0.push(direction);
        Some(())
    }

    fn reaches(&self, goal: &Board) -> bool {
        self.moves.len() == self.length && self.end == *goal
    }

    /// How many of its first moves a report's are too.
    fn shared_with(&self, report: &Report) -> usize {
        let theirs = report.moves.iter().flat_map(|moves| moves.iter());
        self.moves.iter().zip(theirs).take_while(|(own, other)| own == other).count()
    }
}

/// A board that must be solved before there can be a verdict.
struct Unsolved(Board);

/// A verdict in the making. It may take several searches, so it can be paused like one.
pub struct Marking {
    puzzle: Puzzle,
    options: Options,
    attempt: Attempt,
    works_as: Option<Convention>,
    solved: Vec<Report>,
    job: Job,
}

impl Marking {
    pub fn new(
        puzzle: &Puzzle,
        sequence: &Sequence,
        convention: Convention,
        effort: Effort,
    ) -> Result<Self, Error> {
        let options = Options { effort: Some(effort), ..Options::default() };
        let attempt = Attempt::new(puzzle.start(), sequence, convention);
        let works = |&other: &Convention| {
            !attempt.reaches(puzzle.goal())
                && Attempt::new(puzzle.start(), sequence, other).reaches(puzzle.goal())
        };
        Ok(Self {
            puzzle: *puzzle,
            options,
            works_as: Convention::ALL.iter().copied().find(works),
            attempt,
            solved: Vec::new(),
            job: Job::new(puzzle, &options)?,
        })
    }

    /// Works for a few milliseconds at most, and gives the verdict once there is one.
    pub fn advance(&mut self) -> Option<Verdict> {
        self.solved.push(self.job.advance()?);
        let Unsolved(board) = match self.verdict() {
            Ok(verdict) => return Some(verdict),
            Err(unsolved) => unsolved,
        };
        self.job = Puzzle::new(board, *self.puzzle.goal())
            .and_then(|puzzle| Job::new(&puzzle, &self.options))
            .expect("it has the size and the options of the first");
        None
    }

    /// How far the search under way has come.
    pub fn progress(&self) -> crate::solve::Progress {
        self.job.progress()
    }

    fn report_from(&self, board: Board) -> Result<&Report, Unsolved> {
        self.solved.iter().find(|report| report.start == board).ok_or(Unsolved(board))
    }

    fn verdict(&self) -> Result<Verdict, Unsolved> {
        let Attempt { moves, end, length } = &self.attempt;
        let best = self.report_from(*self.puzzle.start())?;
        let reaches_goal = self.attempt.reaches(self.puzzle.goal());
        let (remaining, remaining_is_proven) = self.remaining(best)?;
        Ok(Verdict {
            reaches_goal,
            length: *length,
            illegal_move: (moves.len() < *length).then_some(moves.len() + 1),
            first_detour: self.first_detour(best)?,
            excess: best.length.filter(|_| reaches_goal).map(|best| length.saturating_sub(best)),
            end: *end,
            remaining,
            remaining_is_proven,
            works_as: self.works_as,
            moves: moves.clone(),
            best: best.clone(),
        })
    }

    /// The fewest moves that are known to lead on to the goal, and whether none are fewer.
    fn remaining(&self, best: &Report) -> Result<(Option<usize>, bool), Unsolved> {
        let Some(length) = best.length else { return Ok((None, false)) };
        let (played, shared) = (self.attempt.moves.len(), self.attempt.shared_with(best));
        if played == shared {
            return Ok((Some(length - shared), best.optimal || length == shared));
        }
        // An answer that is not proven may be worse than going back and taking the best.
        let by_going_back = (played - shared) + (length - shared);
        let onward = self.report_from(self.attempt.end)?;
        Ok((onward.length.map(|length| length.min(by_going_back)), onward.optimal))
    }

    /// A path that has left every shortest one cannot rejoin in time, so halving finds where it left.
    fn first_detour(&self, best: &Report) -> Result<Option<usize>, Unsolved> {
        let moves = &self.attempt.moves;
        let Some(shortest) = best.length.filter(|_| best.optimal) else { return Ok(None) };
        if moves.len() == shortest && self.attempt.end == *self.puzzle.goal() {
            return Ok(None);
        }
        let (mut on_course, mut off_course) =
            (self.attempt.shared_with(best), moves.len().min(shortest) + 1);
        while off_course - on_course > 1 {
            let middle = on_course.midpoint(off_course);
            let board = self.puzzle.start().replay(&moves[..middle]).expect("they were played");
            let rest = self.report_from(board)?;
            match rest.length == Some(shortest - middle) {
                true => on_course = middle,
                false if rest.optimal => off_course = middle,
                false => return Ok(None),
            }
        }
        Ok((off_course <= moves.len()).then_some(off_course))
    }
}
