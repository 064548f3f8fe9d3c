//! Lines of numbers that describe the boards after them, though they could also be rows.

use super::Finder;
use super::flat::Extra;
use super::recognition::Recognised;
use crate::notation::boards::cell::Symbol;
use crate::notation::boards::finding::{Finding, Found};
use crate::notation::boards::row::{Joint, Row};
use crate::notation::boards::stated_size::StatedSize;
use crate::{Board, Goal, Size};

/// The cells of `10x10`.
const WIDEST_SIZE_LINE: usize = 5;

/// Lines that a board agrees with.
struct Header {
    rows: usize,
    size: StatedSize,
    goal: Option<Board>,
}

impl Finder {
    /// Takes a header that the board after it bears out, and tells its count of rows.
    #[inline(never)]
    pub(super) fn take_header(&mut self, rows: &[Row]) -> Option<usize> {
        if numbers_its_columns(rows) {
            self.recogniser.layout.usual = Some((Extra::Index, rows[0].cells.len()));
            self.found.push(Found::new(Finding::ColumnNumbers, &rows[..1]));
            return Some(1);
        }
        if rows[0].has_words || rows[0].is_bracketed || rows[0].width() > WIDEST_SIZE_LINE {
            return None;
        }
        let header = self.one_line_header(rows).or_else(|| self.two_line_header(rows))?;
        if let Some(goal) = header.goal {
            self.emit(Finding::Goal(Goal::Board(goal)), &rows[header.rows..=header.rows]);
        }
        self.stated = Some(header.size);
        self.pass_label_on(&rows[..header.rows]);
        Some(header.rows)
    }

    /// `58.` could be a row that ends with the blank, but not over a whole board with spaced rows.
    pub(super) fn take_ordinal(&self, rows: &[Row]) -> Option<usize> {
        let [first, next, ..] = rows else { return None };
        let ends_with_dot = first.symbols().last() == Some(Symbol::Blank);
        // A path may have thousands of steps, and its values show whether it was read rightly.
        let is_number = first.is_compact && first.width() <= 6 && (ends_with_dot || self.is_answer);
        let is_over = is_number && !next.is_compact && next.line == first.line + 1;
        let board = is_over.then(|| self.recogniser.whole_board_at(&rows[1..]))??;
        board.board.is_ok().then_some(1)
    }

    /// `3`, `3x3` or `2 3`.
    fn one_line_header(&self, rows: &[Row]) -> Option<Header> {
        let size = rows[0]
            .number()
            .map(StatedSize::of_number)
            .or_else(|| StatedSize::of_sides(&rows[0]))?;
        self.board_agreeing(&rows[1..], size)?;
        // `2 x 3` may be the first row of the first of several boards.
        let is_followed = |own: Recognised| self.recogniser.board_at(&rows[own.rows..]).is_some();
        let is_row = self.recogniser.board_at(rows).is_some_and(is_followed);
        (!is_row).then_some(Header { rows: 1, size, goal: None })
    }

    /// The rows and the columns; or the count of tiles, and the blank's cell in the goal.
    fn two_line_header(&self, rows: &[Row]) -> Option<Header> {
        let [first, second, rest @ ..] = rows else { return None };
        let is_lone = second.line > first.line && !second.has_words && second.is_one_cell();
        let (number, cell) = (first.number()?, second.lone.filter(|_| is_lone)?);
        let sides = StatedSize { rows: Some(number), cols: cell.tile(), number: None };
        if self.board_agreeing(rest, sides).is_some() {
            return Some(Header { rows: 2, size: sides, goal: None });
        }

        let (size, height) = self.board_agreeing(rest, StatedSize::of_number(number))?;
        // A count of boards, each with a size line, would have that line again.
        let is_repeated = rest.get(height).is_some_and(|next| next.lone == second.lone);
        if number as usize != size.cells() - 1 || is_repeated {
            return None;
        }
        Some(Header { rows: 2, size: size.into(), goal: Some(goal_with_blank_at(cell, size)?) })
    }

    /// The size and the count of rows of the first board, if it has the stated size.
    fn board_agreeing(&self, rows: &[Row], stated: StatedSize) -> Option<(Size, usize)> {
        let mut recogniser = self.recogniser;
        recogniser.layout.stated = Some(stated);
        let board = recogniser.whole_board_at(rows)?;
        Some((board.size().filter(|&size| stated.agrees_with(size))?, board.rows))
    }

    /// Takes a line of one number, or of a size that the board after it will contradict.
    #[inline(never)]
    pub(super) fn take_lone_line(&mut self, rows: &[Row]) -> Option<usize> {
        let (first, next) = (&rows[0], rows.get(1));
        let shares_line = next.is_some_and(|next| next.line == first.line)
            || self.board_before_on_line(first).is_some();
        if first.has_words || first.is_bracketed || shares_line {
            return None;
        }
        let is_before_board = self.recogniser.whole_board_at(&rows[1..]).is_some();
        let is_as_wide =
            |next: &Row| next.joint != Joint::Break && next.cells.len() == first.cells.len().max(2);
        if next.is_some_and(is_as_wide) && !is_before_board {
            // It is the first row of a spoiled grid.
            return None;
        }

        let heads = |next: &Row| {
            next.joint != Joint::Break
                || next.label.is_some()
                || (is_before_board && first.joint != Joint::Line)
        };
        if let Some(size) = StatedSize::of_sides(first).filter(|_| next.is_some_and(heads)) {
            self.stated = Some(size);
        } else {
            let number = first.number().filter(|_| first.width() <= 3)?;
            self.found.push(Found::new(Finding::Number(number), &rows[..1]));
        }
        self.pass_label_on(&rows[..1]);
        Some(1)
    }
}

/// pandas writes `,0,1,2,…` over the columns, and an index before each row.
fn numbers_its_columns(rows: &[Row]) -> bool {
    let [header, next, ..] = rows else { return false };
    let begins_empty = |row: &Row| row.symbols().next() == Some(Symbol::Empty);
    let counts_up = || {
        header.symbols().skip(1).zip(0..).all(|(symbol, number)| symbol == Symbol::Number(number))
    };
    header.cells.len() > 6
        && next.cells.len() == header.cells.len()
        && begins_empty(header)
        && !begins_empty(next)
        && counts_up()
}

/// The tiles in order, with the blank in a cell that is counted from 0, or last for -1.
fn goal_with_blank_at(cell: Symbol, size: Size) -> Option<Board> {
    let blank = match cell {
        Symbol::Blank => size.cells() - 1,
        cell => cell.tile()? as usize,
    };
    let tile_at = |at: usize| if at == blank { 0 } else { (at + usize::from(at < blank)) as u8 };
    (blank < size.cells()).then(|| Board::from_fn(size, tile_at))
}
