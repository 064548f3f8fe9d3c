//! Moves as people and their programs write them.

use super::lines::{normalised, without_comment};
use crate::error::excerpt;
use crate::{Board, Error, Move};
use std::str::FromStr;

/// More than the longest path that DFS finds under its default limit.
pub const MOST_MOVES: usize = 2_000_000;

const NAMES: [(&str, Move); 16] = [
    ("up", Move::Up),
    ("down", Move::Down),
    ("left", Move::Left),
    ("right", Move::Right),
    ("u", Move::Up),
    ("d", Move::Down),
    ("l", Move::Left),
    ("r", Move::Right),
    ("上", Move::Up),
    ("下", Move::Down),
    ("左", Move::Left),
    ("右", Move::Right),
    ("↑", Move::Up),
    ("↓", Move::Down),
    ("←", Move::Left),
    ("→", Move::Right),
];

/// A sequence of moves, before it is known whose way its directions name.
#[derive(Clone, Debug, PartialEq)]
pub enum Sequence {
    /// `ULDR`, `R2U2LD`, `['Up', 'Left']`
    Directions(Vec<Move>),
    /// The tiles that are slid: `8 2 1 8`.
    Tiles(Vec<u32>),
    /// One run of digits: a tile for each on a small board, and one tile on a large one.
    Digits(String),
}

impl Sequence {
    /// The tiles that are slid, if that is how it is written.
    pub fn tiles(&self, board: &Board) -> Option<Vec<u32>> {
        match self {
            Self::Directions(_) => None,
            Self::Tiles(tiles) => Some(tiles.clone()),
            Self::Digits(digits) if board.size().cells() <= 10 => {
                digits.chars().map(|digit| digit.to_digit(10)).collect()
            }
            Self::Digits(digits) => Some(vec![digits.parse().unwrap_or(u32::MAX)]),
        }
    }

    /// Numbers could also be a board with a slip in it. They are moves if none is the blank and
    /// the first two can be played.
    pub fn seems_meant_for(&self, board: &Board) -> bool {
        let Some(tiles) = self.tiles(board) else { return *self != Self::Directions(Vec::new()) };
        let slide = |board: Board, &tile: &u32| board.moved(board.move_of_tile(tile)?);
        !tiles.contains(&0) && tiles.iter().take(2).try_fold(*board, slide).is_some()
    }
}

impl FromStr for Sequence {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let too_many = Error::TooManyMoves { most: MOST_MOVES };
        if text.len() > 12 * MOST_MOVES {
            return Err(too_many);
        }
        let text = normalised(text);
        let is_separator = |symbol: char| !symbol.is_alphanumeric() && !"↑↓←→".contains(symbol);
        // A label, as in "moves: …", is not a move.
        let lines = text
            .split(['\n', '\r'])
            .map(without_comment)
            .map(|line| line.rsplit([':', '=']).next().unwrap_or(line));
        let tokens =
            lines.flat_map(|line| line.split(is_separator)).filter(|token| !token.is_empty());

        let is_number = |token: &str| token.bytes().all(|byte| byte.is_ascii_digit());
        let count = tokens.clone().count();
        if count > 0 && tokens.clone().all(is_number) {
            return match tokens.clone().next() {
                Some(digits) if count.max(digits.len()) > MOST_MOVES => Err(too_many),
                Some(digits) if count == 1 => Ok(Self::Digits(digits.into())),
                _ => {
                    Ok(Self::Tiles(tokens.map(|token| token.parse().unwrap_or(u32::MAX)).collect()))
                }
            };
        }
        let mut moves = Vec::new();
        for token in tokens {
            let mut rest = token;
            while !rest.is_empty() {
                let (direction, times, after) = first_direction(rest)
                    .ok_or_else(|| Error::BadMove { token: excerpt(token) })?;
                if times > MOST_MOVES - moves.len() {
                    return Err(too_many);
                }
                moves.extend(std::iter::repeat_n(direction, times));
                rest = after;
            }
        }
        Ok(Self::Directions(moves))
    }
}

/// The direction that a text begins with, how many times it is meant, and the rest of the text.
fn first_direction(text: &str) -> Option<(Move, usize, &str)> {
    let begins = |(name, _): &&(&str, Move)| {
        text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
    };
    let &(name, direction) = NAMES.iter().find(begins)?;
    let after = &text[name.len()..];
    let (count, rest) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
    Some((direction, if count.is_empty() { 1 } else { count.parse().unwrap_or(usize::MAX) }, rest))
}
