//! Boards from text that arrives in pieces.
//!
//! The text goes through four stages: `lines` cuts it into lines, `cells` splits each into tiles,
//! `grouping` decides which lines make one board, and `backlog` reads the boards and holds them.

use super::grouping::Grouping;
use super::line::{Extra, Layout};
use super::lines::Lines;
use crate::{Board, Error, Size};

/// A board, or what is wrong with one, and the line where it begins.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub line: usize,
    pub board: Result<Board, Error>,
}

/// Reads any number of boards from text that arrives in pieces, in memory that does not grow.
///
/// ```
/// use slidelab::notation::BoardReader;
///
/// let mut reader = BoardReader::new(None, None);
/// reader.push("Homework\n2,8,3\n1,,4\n7,6,5\n\n283104765\n");
/// reader.finish();
/// let (first, second) = (reader.next().unwrap(), reader.next().unwrap());
/// assert_eq!((first.line, second.line), (2, 6));
/// assert_eq!(first.board, second.board);
/// ```
pub struct BoardReader {
    lines: Lines,
    grouping: Grouping,
}

impl BoardReader {
    /// `size` and `extra` settle what the text leaves open.
    pub fn new(size: Option<Size>, extra: Option<Extra>) -> Self {
        Self { lines: Lines::default(), grouping: Grouping::new(Layout { size, extra }) }
    }

    pub fn push(&mut self, text: &str) {
        self.lines.push(text, |line, text| self.grouping.take(line, text));
    }

    /// No more text is coming for now, so a board that is all but sure to be whole is let out.
    pub fn pause(&mut self) {
        self.grouping.pause();
    }

    /// The text has ended. If it had no board, that is an entry too.
    pub fn finish(&mut self) {
        self.lines.finish(|line, text| self.grouping.take(line, text));
        self.grouping.finish();
    }
}

impl Iterator for BoardReader {
    type Item = Entry;

    /// The next entry that is ready. More may follow after more text.
    fn next(&mut self) -> Option<Entry> {
        self.grouping.backlog.pop()
    }
}
