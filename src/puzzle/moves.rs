//! Moves of the blank, alone and in sequence.

use crate::{Error, error::excerpt};
use std::{fmt, ops::Deref, str::FromStr};

/// One move, named by the way that the **blank** goes. The tile goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = r#""U" | "D" | "L" | "R""#))]
pub enum Move {
    /// The blank goes up; the tile above it slides down.
    Up,
    /// The blank goes down; the tile below it slides up.
    Down,
    /// The blank goes left; the tile on its left slides right.
    Left,
    /// The blank goes right; the tile on its right slides left.
    Right,
}

impl Move {
    /// All four, in the order `UDLR`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one, which is also the way that the tile goes.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The rows down and the columns across that the blank goes.
    pub(crate) const fn vector(self) -> [i8; 2] {
        [[-1, 0], [1, 0], [0, -1], [0, 1]][self as usize]
    }

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The move that a letter names, if it names one.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.letter().fmt(out)
    }
}

serialize_as_text!(Move);

/// A sequence of moves. As text it is their letters: `ULDR`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Moves(pub Vec<Move>);

impl Moves {
    /// Takes the place of the best so far, unless that is as short.
    pub(crate) fn replace_longer(self, best: &mut Option<Self>) {
        if best.as_ref().is_none_or(|best| self.len() < best.len()) {
            *best = Some(self);
        }
    }
}

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.iter().map(|direction| direction.letter()).collect::<String>())
    }
}

serialize_as_text!(Moves);

impl FromStr for Moves {
    type Err = Error;

    #[inline(never)]
    fn from_str(text: &str) -> Result<Self, Error> {
        let bad = |letter: char| Error::BadMove { token: excerpt(&letter.to_string()), line: None };
        text.chars().map(|letter| Move::from_letter(letter).ok_or_else(|| bad(letter))).collect()
    }
}

/// The order in which a search tries the four moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct MoveOrder([Move; 4]);

impl MoveOrder {
    /// The usual order.
    pub const UDLR: Self = Self(Move::ALL);

    /// All 24, the usual one first.
    pub fn all() -> impl Iterator<Item = Self> {
        let spelt = |code: usize| [6, 4, 2, 0].map(|shift| Move::ALL[code >> shift & 3]);
        (0..256)
            .map(spelt)
            .filter(|order| Move::ALL.iter().all(|each| order.contains(each)))
            .map(Self)
    }

    /// The moves, the first to be tried first.
    pub fn moves(self) -> [Move; 4] {
        self.0
    }

    /// The same moves, the last first.
    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }
}

impl fmt::Display for MoveOrder {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|direction| direction.fmt(out))
    }
}

serialize_as_text!(MoveOrder);

impl FromStr for MoveOrder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let moves: Moves = text.trim().parse().unwrap_or_default();
        match <[Move; 4]>::try_from(&moves[..]) {
            Ok(order) if Move::ALL.iter().all(|each| order.contains(each)) => Ok(Self(order)),
            _ => Err(Error::bad_option("order", text, "UDLR, LURD, …")),
        }
    }
}
