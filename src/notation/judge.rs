//! The input and output of programming judges.

use super::read_board;
use crate::{Error, Moves, NamedGoal, Puzzle, Size};

choices! {
    /// A judge's problem.
    pub enum Judge for "format" {
        /// A start and a goal as 18 numbers, until the end; prints the length or -1
        LiuRujia = "liurujia",
        /// Nine digits, with the spiral goal; prints the length or -1
        Wikioi1225 = "wikioi1225",
    }
}

impl Judge {
    /// The cells that one case has in the input.
    pub fn cells_in_a_case(self) -> usize {
        match self {
            Self::LiuRujia => 18,
            Self::Wikioi1225 => 9,
        }
    }

    /// Splits a line of input into cells.
    pub fn cells(self, line: &str) -> impl Iterator<Item = String> {
        line.chars().filter(|symbol| !symbol.is_whitespace()).map(String::from)
    }

    /// Reads one case from its cells.
    pub fn puzzle(self, cells: &[String]) -> Result<Puzzle, Error> {
        let board = |cells: &[String]| read_board(&cells.join(" "), Some(Size::EIGHT));
        let (start, goal) = cells.split_at(cells.len().min(9));
        match self {
            Self::LiuRujia => Puzzle::new(board(start)?, board(goal)?),
            Self::Wikioi1225 => Puzzle::new(board(start)?, NamedGoal::Spiral.board(Size::EIGHT)),
        }
    }

    /// What the judge expects for a case that has these shortest moves, or none.
    pub fn answer(self, moves: Option<&Moves>) -> String {
        moves.map_or("-1\n".into(), |moves| format!("{}\n", moves.len()))
    }
}
