//! Which lines are titles, which are boards, and which are the rows of one board. The values
//! decide, since the rows of one board never share a tile.

use super::Entry;
use super::backlog::Backlog;
use super::cells::{Row, Split, written};
use super::grid::read_grid;
use super::line::Layout;
use crate::{Error, Size};

const LONGEST_SIDE: usize = 10;

#[derive(Default)]
pub(super) struct Grouping {
    pub backlog: Backlog,
    /// The rows of the board under way, and the number of each one's line.
    rows: Vec<Row>,
    row_lines: Vec<usize>,
    /// A token in those rows that is no tile.
    slip: Option<String>,
    /// The rows that a grid is thought to have, from a size line or from the grid before.
    height: Option<usize>,
    /// Whether the last board was on one line. Words among such lines are a fault, not a heading.
    is_list: bool,
    /// The line before the board under way, if it might be its first row and not a title.
    heading: Option<Heading>,
    /// What to say if there turns out to be no board at all.
    first_word: Option<Entry>,
}

/// A line of tiles but for one word, such as `2,NaN,3` or `Size 3 3`.
struct Heading {
    line: usize,
    row: Row,
    word: String,
}

impl Heading {
    /// Whether its tiles are just those that a grid with one more row would lack.
    fn is_first_row_of(&self, rows: &[Row]) -> bool {
        let cells = self.row.len() * (rows.len() + 1);
        let is_lacking = |tile: u32| (tile as usize) < cells && !has_tile(rows, tile);
        rows[0].len() == self.row.len() && written(&self.row).all(is_lacking)
    }
}

fn has_tile(rows: &[Row], tile: u32) -> bool {
    rows.iter().any(|row| row.contains(&Some(tile)))
}

fn width(row: &Row) -> usize {
    written(row).count()
}

/// Whether a line is long and its numbers small, as a board's would be even with a slip in it.
fn is_like_a_board(row: &Row) -> bool {
    let fitting = written(row).filter(|&tile| tile as usize <= row.len()).count();
    row.len() >= 6 && fitting + 1 >= row.len()
}

impl Grouping {
    pub fn new(layout: Layout) -> Self {
        Self { backlog: Backlog::new(layout), ..Self::default() }
    }

    pub fn take(&mut self, line: usize, text: Result<&str, Error>) {
        match text.map(Split::of) {
            Err(error) => {
                self.end_board();
                self.backlog.add(line, Err(error));
            }
            Ok(split) if split.is_prose() => self.take_prose(line, split),
            Ok(split) if split.rows.len() > 1 => self.take_whole_grid(line, split),
            Ok(Split { mut rows, word, .. }) => {
                if let Some(row) = rows.pop() {
                    self.take_row(line, row, word);
                }
            }
        }
    }

    /// A square is seldom the beginning of something larger.
    pub fn pause(&mut self) {
        let is_square = match &self.rows[..] {
            [] => false,
            [line] => line.len() >= 9,
            rows => rows.len() == width(&rows[0]),
        };
        if is_square && self.is_whole(&self.rows) {
            self.end_board();
        }
    }

    pub fn finish(&mut self) {
        self.end_board();
        if !self.backlog.has_had_any {
            let nothing = Entry { line: 1, board: Err(Error::NoBoard) };
            let Entry { line, board } = self.first_word.take().unwrap_or(nothing);
            self.backlog.add(line, board);
        }
        self.backlog.stop_waiting();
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
        let board = Err(Error::BadTile { token: token.clone() });
        if self.is_list {
            return self.backlog.add(line, board);
        }
        self.first_word.get_or_insert(Entry { line, board });
        // A word and then one number is "Puzzle 4", whatever the number.
        let row = split.rows.concat();
        let is_row_like =
            split.words == 1 && (split.tiles > 1 || row.first().is_some_and(Option::is_some));
        self.heading = is_row_like.then_some(Heading { line, row, word: token });
    }

    /// A line such as `1 2 3/4 0 5`.
    fn take_whole_grid(&mut self, line: usize, split: Split) {
        self.end_board();
        self.heading = None;
        self.is_list = true;
        let board = match split.word {
            Some(token) => Err(Error::BadTile { token }),
            None => read_grid(&split.rows, self.backlog.layout.size),
        };
        self.backlog.add(line, board);
    }

    /// A line of tiles: a size, a row of a grid, or a board of its own.
    fn take_row(&mut self, line: usize, row: Row, slip: Option<String>) {
        if let Some(side) = self.as_size_line(&row) {
            self.end_board();
            self.height = Some(side);
            return;
        }
        if let Some(height) = self.size_given_before(&row) {
            self.rows.clear();
            self.row_lines.clear();
            self.height = Some(height);
        }
        if self.repeats_a_tile(&row) && !self.is_whole(&self.rows) {
            self.end_whole_part();
        }
        if !self.rows.is_empty() && !self.is_continued_by(&row) {
            self.end_board();
        }
        self.add_row(line, row, slip);
    }

    fn add_row(&mut self, line: usize, row: Row, slip: Option<String>) {
        let is_too_wide_for_a_row = self.rows.is_empty() && width(&row) > LONGEST_SIDE;
        self.rows.push(row);
        self.row_lines.push(line);
        self.slip = self.slip.take().or(slip);
        if is_too_wide_for_a_row || self.rows.len() > LONGEST_SIDE {
            self.end_board();
        }
    }

    /// A lone number before a board gives its side, or counts the boards that follow.
    fn as_size_line(&self, row: &Row) -> Option<usize> {
        let is_lone = width(row) == 1 && row.len() != 2;
        let could_be_row = || !self.rows.is_empty() && !self.is_whole(&self.rows);
        written(row).next().filter(|_| is_lone && !could_be_row()).map(|side| side as usize)
    }

    /// `2 3` gives rows and columns, and `10` a side, but each is also a row of a narrow board.
    /// Only the row after it tells.
    fn size_given_before(&self, row: &Row) -> Option<usize> {
        let [first] = &self.rows[..] else { return None };
        match written(first).take(3).collect::<Vec<_>>()[..] {
            [1, 0] if width(row) >= 9 => Some(LONGEST_SIDE),
            [rows @ 2..=10, cols @ 3..=10] if cols as usize == width(row) && first.len() == 2 => {
                Some(rows as usize)
            }
            _ => None,
        }
    }

    fn is_whole(&self, rows: &[Row]) -> bool {
        match rows {
            [] => false,
            [row] => self.backlog.is_board(row),
            rows => read_grid(rows, None).is_ok(),
        }
    }

    fn repeats_a_tile(&self, row: &Row) -> bool {
        written(row).any(|tile| has_tile(&self.rows, tile))
    }

    fn is_continued_by(&self, row: &Row) -> bool {
        if width(row) > LONGEST_SIDE + 1 {
            false
        } else if self.repeats_a_tile(row) {
            self.is_slip_in_grid(row)
        } else {
            self.rows.iter().any(|other| width(other) == width(row)) || !self.is_whole(&self.rows)
        }
    }

    /// A tile has come again: this grid has a slip in it, or else a new board begins here.
    fn is_slip_in_grid(&self, row: &Row) -> bool {
        let first = &self.rows[0];
        let is_list_line =
            self.rows.len() == 1 && (is_like_a_board(first) || self.backlog.is_board(row));
        let if_square = width(first).max(first.len().min(3));
        let height = self.backlog.layout.size.map(Size::rows).or(self.height).unwrap_or(if_square);
        !is_list_line && self.rows.len() < height && !self.is_whole(&self.rows)
    }

    /// A small board may have taken in the first rows of a larger one that follows it.
    fn end_whole_part(&mut self) {
        let is_whole = |&count: &usize| self.is_whole(&self.rows[..count]);
        let Some(count) = (1..self.rows.len()).rfind(is_whole) else { return };
        let rest = (self.rows.split_off(count), self.row_lines.split_off(count));
        self.end_board();
        (self.rows, self.row_lines) = rest;
    }

    fn end_board(&mut self) {
        let Some(&line) = self.row_lines.first() else { return };
        self.is_list = self.rows.len() == 1;
        let heading = self.heading.take().filter(|heading| heading.is_first_row_of(&self.rows));
        if let Some(Heading { line, word, .. }) = heading {
            self.slip = None;
            self.backlog.add(line, Err(Error::BadTile { token: word }));
        } else if let Some(token) = self.slip.take() {
            self.backlog.add(line, Err(Error::BadTile { token }));
        } else if self.is_list {
            self.backlog.add_line(line, &self.rows[0]);
        } else {
            let board = read_grid(&self.rows, self.backlog.layout.size);
            self.height = board.as_ref().map(|board| board.size().rows()).ok().or(self.height);
            self.backlog.add(line, board);
        }
        self.rows.clear();
        self.row_lines.clear();
    }
}
