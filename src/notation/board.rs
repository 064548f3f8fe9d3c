//! Reading a whole text at once.

use super::lines::normalised;
use super::{BoardReader, Entry, Extra};
use crate::{Board, Error, Goal, Puzzle, Size};
use std::str::FromStr;

/// Every board in a text, in order. `size` and `extra` settle what the text leaves open.
pub fn read_boards(text: &str, size: Option<Size>, extra: Option<Extra>) -> BoardReader {
    let mut reader = BoardReader::new(size, extra);
    reader.push(text);
    reader.finish();
    reader
}

/// The one board in a text, in any of the forms that people write.
///
/// ```
/// use slidelab::notation::read_board;
///
/// assert_eq!(read_board("[[4,1,2],[5,0,3]]", None)?, read_board("4 1 2\n5 x 3", None)?);
/// # Ok::<(), slidelab::Error>(())
/// ```
pub fn read_board(text: &str, size: Option<Size>) -> Result<Board, Error> {
    only_board(read_boards(text, size, None))
}

fn only_board(mut entries: impl Iterator<Item = Entry>) -> Result<Board, Error> {
    let board = entries.next().ok_or(Error::NoBoard)?.board?;
    match entries.next() {
        Some(Entry { board: Err(error), .. }) => Err(error),
        Some(Entry { line, .. }) => Err(Error::SeveralBoards { line }),
        None => Ok(board),
    }
}

/// Reads a goal's name or a board. No text means `last`.
pub fn read_goal(text: &str, size: Option<Size>) -> Result<Goal, Error> {
    match normalised(text).trim() {
        "" => Ok(Goal::default()),
        name if name.chars().all(char::is_alphabetic) => name.parse().map(Goal::Named),
        board => read_board(board, size).map(Goal::Board),
    }
}

/// Reads a start and a goal. Where only one of them shows its shape, the other takes it.
pub fn read_puzzle(
    start: &str,
    goal: &str,
    size: Option<Size>,
    extra: Option<Extra>,
) -> Result<Puzzle, Error> {
    let read_start = |size| only_board(read_boards(start, size, extra));
    let start = match read_start(size) {
        Err(Error::AmbiguousShape { .. }) if let Ok(Goal::Board(goal)) = read_goal(goal, size) => {
            read_start(Some(goal.size()))?
        }
        start => start?,
    };
    with_goal(start, goal, size)
}

/// Reads the goal for a start. One that does not show its shape takes the start's.
pub(crate) fn with_goal(start: Board, goal: &str, size: Option<Size>) -> Result<Puzzle, Error> {
    let goal = match read_goal(goal, size) {
        Err(Error::AmbiguousShape { .. }) => read_goal(goal, Some(start.size()))?,
        goal => goal?,
    };
    Puzzle::new(start, goal.board(start.size()))
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_board(text, None)
    }
}

impl Puzzle {
    /// Reads a start, and a goal that is a board or a name.
    pub fn read(start: &str, goal: &str) -> Result<Self, Error> {
        read_puzzle(start, goal, None, None)
    }
}
