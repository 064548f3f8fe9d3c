//! Finding the boards in a text: which lines are titles, which are boards, and which are the rows
//! of one board. The values decide, since the rows of one board never share a tile.

use super::cells::{Row, Split, written};
use super::grid::read_grid;
use super::line::{Extra, Layout, numbers, read_line};
use super::lines::Lines;
use crate::{Board, Error, Size};
use std::collections::VecDeque;

const LONGEST_SIDE: usize = 10;
/// A line that could be read in two ways waits this many boards for another line to decide.
const MOST_WAITING: usize = 100;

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
    boards: Boards,
}

#[derive(Default)]
struct Boards {
    layout: Layout,
    usual_extra: Option<Extra>,
    /// The lines of the board under way, their numbers, and a token in them that is no tile.
    rows: Vec<Row>,
    row_lines: Vec<usize>,
    slip: Option<String>,
    /// The rows that a grid is thought to have, from a size line or from the grid before.
    height: Option<usize>,
    /// Whether the last board was on one line. Words among such lines are a fault, not a heading.
    is_list: bool,
    /// What to say if there turns out to be no board at all.
    first_word: Option<Entry>,
    has_entries: bool,
    /// Entries in order. One that has two readings keeps its numbers, to be read again.
    ready: VecDeque<(Entry, Option<Vec<u32>>)>,
}

impl BoardReader {
    /// `size` and `extra` settle what the text leaves open.
    pub fn new(size: Option<Size>, extra: Option<Extra>) -> Self {
        Self {
            lines: Lines::default(),
            boards: Boards { layout: Layout { size, extra }, ..Boards::default() },
        }
    }

    pub fn push(&mut self, text: &str) {
        self.lines.push(text, |line, text| self.boards.take(line, text));
    }

    /// No more text is coming for now, so a board that is all but sure to be whole is let out.
    pub fn pause(&mut self) {
        let boards = &mut self.boards;
        let is_square = |rows: &[Row]| {
            rows.len() == written(&rows[0]).count() || (rows.len() == 1 && rows[0].len() >= 9)
        };
        if !boards.rows.is_empty() && is_square(&boards.rows) && boards.is_whole(&boards.rows) {
            boards.end_board();
        }
    }

    /// The text has ended. If it had no board, that is an entry too.
    pub fn finish(&mut self) {
        let boards = &mut self.boards;
        self.lines.finish(|line, text| boards.take(line, text));
        boards.end_board();
        if !boards.has_entries {
            let Entry { line, board } =
                boards.first_word.take().unwrap_or(Entry { line: 1, board: Err(Error::NoBoard) });
            boards.add(line, board, None);
        }
        boards.ready.iter_mut().for_each(|(_, numbers)| *numbers = None);
    }
}

impl Iterator for BoardReader {
    type Item = Entry;

    /// The next entry that is ready. More may follow after more text.
    fn next(&mut self) -> Option<Entry> {
        let ready = &mut self.boards.ready;
        let is_waiting = ready.front()?.1.is_some() && ready.len() < MOST_WAITING;
        if is_waiting { None } else { ready.pop_front().map(|(entry, _)| entry) }
    }
}

impl Boards {
    fn take(&mut self, line: usize, text: Result<&str, Error>) {
        let split = match text {
            Ok(text) => Split::of(text),
            Err(error) => {
                self.end_board();
                return self.add(line, Err(error), None);
            }
        };
        if split.is_prose() {
            return self.take_prose(line, split);
        }
        let Split { mut rows, word, .. } = split;
        if rows.len() > 1 {
            self.end_board();
            self.is_list = true;
            let board = word.map_or_else(
                || read_grid(&rows, self.layout.size),
                |token| Err(Error::BadTile { token }),
            );
            return self.add(line, board, None);
        }
        let Some(row) = rows.pop() else { return };
        if let Some(side) = self.as_size_line(&row) {
            self.end_board();
            self.height = Some(side);
            return;
        }
        if let Some(height) = self.size_given_before(&row) {
            self.rows.clear();
            self.height = Some(height);
        }
        if self.repeats_a_tile(&row) && !self.is_whole(&self.rows) {
            self.end_whole_part();
        }
        if !self.rows.is_empty() && !self.is_continued_by(&row) {
            self.end_board();
        }
        self.add_row(line, row, word);
    }

    fn take_prose(&mut self, line: usize, split: Split) {
        let token = split.word.unwrap_or_default();
        let is_like_a_row = |first: &Row| {
            split.rows.len() == 1 && split.tiles > 0 && split.rows[0].len() == first.len()
        };
        if self.rows.first().is_some_and(is_like_a_row) && !self.is_whole(&self.rows) {
            return self.add_row(line, split.rows.concat(), Some(token));
        }
        self.end_board();
        let board = Err(Error::BadTile { token });
        if self.is_list {
            self.add(line, board, None);
        } else {
            self.first_word.get_or_insert(Entry { line, board });
        }
    }

    fn add_row(&mut self, line: usize, row: Row, slip: Option<String>) {
        self.row_lines.truncate(self.rows.len());
        self.row_lines.push(line);
        let is_too_wide = written(&row).count() > LONGEST_SIDE;
        self.rows.push(row);
        self.slip = self.slip.take().or(slip);
        if (is_too_wide && self.rows.len() == 1) || self.rows.len() > LONGEST_SIDE {
            self.end_board();
        }
    }

    /// A lone number before a board gives its side, or counts the boards that follow.
    fn as_size_line(&self, row: &Row) -> Option<usize> {
        let is_lone = written(row).count() == 1 && row.len() != 2;
        let could_be_row = !self.rows.is_empty() && !self.is_whole(&self.rows);
        written(row).next().filter(|_| is_lone && !could_be_row).map(|side| side as usize)
    }

    /// `2 3` gives rows and columns, and `10` a side, but each is also a row of a narrow board.
    /// Only the row after it tells.
    fn size_given_before(&self, row: &Row) -> Option<usize> {
        let [first] = &self.rows[..] else { return None };
        let width = written(row).count() as u32;
        match written(first).collect::<Vec<_>>()[..] {
            [1, 0] if width >= 9 => Some(LONGEST_SIDE),
            [rows @ 2..=10, cols] if cols > 2 && cols == width && first.len() == 2 => {
                Some(rows as usize)
            }
            _ => None,
        }
    }

    fn is_whole(&self, rows: &[Row]) -> bool {
        match rows {
            [] => false,
            [row] => self.is_board_alone(row),
            rows => read_grid(rows, None).is_ok(),
        }
    }

    fn repeats_a_tile(&self, row: &Row) -> bool {
        written(row).any(|tile| self.rows.iter().any(|earlier| earlier.contains(&Some(tile))))
    }

    /// A small board may have taken in the first rows of a larger one that follows it.
    fn end_whole_part(&mut self) {
        let Some(count) = (1..self.rows.len()).rfind(|&count| self.is_whole(&self.rows[..count]))
        else {
            return;
        };
        let (rows, row_lines) = (self.rows.split_off(count), self.row_lines.split_off(count));
        self.end_board();
        (self.rows, self.row_lines) = (rows, row_lines);
    }

    fn is_board_alone(&self, row: &Row) -> bool {
        let read = read_line(&numbers(row), self.layout, self.usual_extra);
        matches!(read, Ok(_) | Err(Error::AmbiguousShape { .. } | Error::AmbiguousExtra { .. }))
    }

    fn is_continued_by(&self, row: &Row) -> bool {
        if written(row).count() > LONGEST_SIDE + 1 {
            return false;
        }
        if !self.repeats_a_tile(row) {
            let is_as_wide =
                self.rows.iter().any(|other| written(other).count() == written(row).count());
            return is_as_wide || !self.is_whole(&self.rows);
        }
        // A tile has come again: a new board begins here, or else this grid has a slip in it.
        let (first, width) = (&self.rows[0], written(&self.rows[0]).count());
        let is_like_a_board = |row: &Row| {
            row.len() >= 6
                && written(row).filter(|&tile| tile as usize <= row.len()).count() + 1 >= row.len()
        };
        let is_list_line =
            self.rows.len() == 1 && (is_like_a_board(first) || self.is_board_alone(row));
        let height = self
            .layout
            .size
            .map(Size::rows)
            .or(self.height)
            .unwrap_or(width.max(first.len().min(3)));
        !is_list_line && self.rows.len() < height && !self.is_whole(&self.rows)
    }

    fn end_board(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        let Some((first, &line)) = rows.first().zip(self.row_lines.first()) else { return };
        self.is_list = rows.len() == 1;
        if let Some(token) = self.slip.take() {
            return self.add(line, Err(Error::BadTile { token }), None);
        }
        if !self.is_list {
            let board = read_grid(&rows, self.layout.size);
            self.height = board.as_ref().map(|board| board.size().rows()).ok().or(self.height);
            return self.add(line, board, None);
        }
        let numbers = numbers(first);
        match read_line(&numbers, self.layout, self.usual_extra) {
            Ok((board, extra)) => {
                self.settle(extra);
                self.add(line, Ok(board), None);
            }
            Err(error @ Error::AmbiguousExtra { .. }) => self.add(line, Err(error), Some(numbers)),
            Err(error) => self.add(line, Err(error), None),
        }
    }

    /// A line has shown how the list is laid out, so those that were in doubt are read again.
    fn settle(&mut self, extra: Extra) {
        if self.usual_extra.replace(extra) == Some(extra) {
            return;
        }
        for (entry, numbers) in &mut self.ready {
            if let Some(numbers) = numbers.take() {
                entry.board = read_line(&numbers, self.layout, Some(extra)).map(|(board, _)| board);
            }
        }
    }

    fn add(&mut self, line: usize, board: Result<Board, Error>, numbers: Option<Vec<u32>>) {
        self.has_entries = true;
        self.ready.push_back((Entry { line, board }, numbers));
    }
}
