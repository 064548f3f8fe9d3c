//! Reading one board.

use crate::{Board, Error, Goal, Puzzle, Size, error::excerpt};
use std::str::FromStr;

/// Reads `283104765`, a list split by spaces or commas, or rows split by `/`.
///
/// `size` settles the shape of a plain list that is not square.
pub fn read_board(text: &str, size: Option<Size>) -> Result<Board, Error> {
    let rows: Vec<Vec<u32>> = text.split('/').map(read_row).collect::<Result<_, _>>()?;
    let tiles = rows.concat();
    let shape = match (&rows[..], size) {
        _ if tiles.is_empty() => return Err(Error::NoBoard),
        ([_], Some(size)) => size,
        ([_], None) => only_shape(tiles.len())?,
        _ => grid_shape(&rows)?,
    };
    match size {
        Some(size) if size != shape => Err(Error::WrongSize { found: shape, size }),
        _ => Board::new(shape, &tiles),
    }
}

/// Reads a goal's name or a board. No text means `last`.
pub fn read_goal(text: &str, size: Option<Size>) -> Result<Goal, Error> {
    match text.trim() {
        "" => Ok(Goal::default()),
        name if name.chars().all(char::is_alphabetic) => name.parse().map(Goal::Named),
        board => read_board(board, size).map(Goal::Board),
    }
}

/// Reads a start and a goal. Where only one of them shows its shape, the other takes it.
pub fn read_puzzle(start: &str, goal: &str, size: Option<Size>) -> Result<Puzzle, Error> {
    let start = match (read_board(start, size), read_goal(goal, size)) {
        (Err(Error::AmbiguousShape { .. }), Ok(Goal::Board(goal))) => {
            read_board(start, Some(goal.size()))?
        }
        (start, _) => start?,
    };
    let goal = match read_goal(goal, size) {
        Err(Error::AmbiguousShape { .. }) => read_goal(goal, Some(start.size()))?,
        goal => goal?,
    };
    Puzzle::new(start, goal.board(start.size()))
}

fn read_row(text: &str) -> Result<Vec<u32>, Error> {
    let is_separator = |symbol: char| symbol.is_whitespace() || symbol == ',';
    let tokens: Vec<&str> = text.split(is_separator).filter(|token| !token.is_empty()).collect();
    let bad = |token: &str| Error::BadTile { token: excerpt(token) };
    match tokens[..] {
        [digits] => {
            digits.chars().map(|digit| digit.to_digit(10).ok_or_else(|| bad(digits))).collect()
        }
        _ => tokens.iter().map(|token| token.parse().map_err(|_| bad(token))).collect(),
    }
}

fn only_shape(cells: usize) -> Result<Size, Error> {
    let sizes: Vec<Size> = Size::with_cells(cells).collect();
    match sizes.iter().find(|size| size.rows() == size.cols()) {
        Some(&square) => Ok(square),
        None if sizes.is_empty() => Err(Error::NoShape { cells }),
        None => Err(Error::AmbiguousShape { cells, sizes }),
    }
}

fn grid_shape(rows: &[Vec<u32>]) -> Result<Size, Error> {
    let expected = rows[0].len();
    match rows.iter().position(|row| row.len() != expected) {
        Some(index) => {
            Err(Error::RaggedRows { row: index + 1, found: rows[index].len(), expected })
        }
        None => Size::new(rows.len(), expected),
    }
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
        read_puzzle(start, goal, None)
    }
}
