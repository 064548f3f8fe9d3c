//! Whether a board begins at a row. The values decide, since the rows of one board never share a tile.

use super::flat::{Extra, ListHints, read_exact, read_flat};
use super::grid::read_grid;
use crate::notation::boards::cell::{Cell, Symbol, tile_set};
use crate::notation::boards::row::{Joint, Row, word_in};
use crate::puzzle::MAX_CELLS;
use crate::{Board, Error, Size};

pub const LONGEST_SIDE: usize = 10;

/// Rows that have every tile once.
pub struct Recognised {
    pub rows: usize,
    /// An error here is one of shape or of extras, and not of the tiles.
    pub board: Result<Board, Error>,
    pub cells: usize,
    /// The cells of each row, if it is a grid.
    pub width: Option<usize>,
    /// What stood beside it, if it is one list.
    pub extra: Option<Extra>,
}

impl Recognised {
    pub fn of(rows: usize, board: Board) -> Self {
        Self { rows, board: Ok(board), cells: board.size().cells(), width: None, extra: None }
    }

    pub fn of_list((board, extra): (Board, Extra)) -> Self {
        Self { extra: Some(extra), ..Self::of(1, board) }
    }

    pub fn size(&self) -> Option<Size> {
        self.board.as_ref().ok().map(Board::size)
    }

    pub fn is_square(&self) -> bool {
        self.size().is_some_and(|size| size.rows() == size.cols())
    }

    /// Chance alone seldom makes a square of nine cells or more.
    pub fn is_large_square(&self) -> bool {
        self.cells >= 9 && self.is_square()
    }
}

#[derive(Clone, Copy, Default)]
pub struct Recogniser {
    pub layout: ListHints,
    /// See [`read_grid`].
    pub keeps_spacing: bool,
    /// The size of the last board.
    pub usual_size: Option<Size>,
}

impl Recogniser {
    /// The largest board that begins at the first row.
    pub fn board_at(&self, rows: &[Row]) -> Option<Recognised> {
        rows.first().filter(|row| row.statement.is_none())?;
        self.indexed_grid(rows)
            .or_else(|| self.wrapped_list(rows))
            .or_else(|| self.grid(rows))
            .or_else(|| self.flat(&rows[0]))
            .or_else(|| self.column(rows))
    }

    /// Notes what a board shows of how the text is written.
    pub fn learn_from(&mut self, board: &Recognised, rows: &[Row]) {
        if let Some(extra) = board.extra.filter(|_| !rows[0].is_compact) {
            self.layout.usual = Some((extra, rows[0].cells.len()));
        }
        let has_gap = |width| rows.iter().any(|row| row.cells.len() < width);
        self.keeps_spacing |= board.width.is_some_and(has_gap);
    }

    /// One list that line ends or stray commas have cut up.
    #[inline(never)]
    fn wrapped_list(&self, rows: &[Row]) -> Option<Recognised> {
        let joint = rows
            .get(1)
            .map(|row| row.joint)
            .filter(|&joint| joint == Joint::Wrap || joint == Joint::Comma)?;
        let count =
            1 + rows[1..].iter().take(MAX_CELLS).take_while(|row| row.joint == joint).count();
        let rows = &rows[..count];
        let symbols: Vec<Symbol> = rows.iter().flat_map(Row::written).take(MAX_CELLS + 1).collect();
        // `1,2 3 4 5 6 7 8 0` is an index and a board that lacks a tile.
        let is_field = |row: &Row| {
            row.is_compact
                || (joint == Joint::Comma && row.is_spaced && 2 * row.width() > symbols.len())
        };
        if rows.iter().any(is_field) {
            return None;
        }
        let board = read_exact(&symbols, self.layout, word_in(rows)).ok()?;
        let is_grid = rows.iter().all(|row| row.width() == rows[0].width());
        let is_square = board.size().rows() == board.size().cols();
        (!is_grid || (is_square && rows[0].width() != count)).then(|| Recognised::of(count, board))
    }

    #[inline(never)]
    fn grid(&self, rows: &[Row]) -> Option<Recognised> {
        let is_field = |row: &Row| matches!(row.joint, Joint::Comma | Joint::Field);
        let mut tiles = tile_set(rows[0].symbols());
        let is_next_row = |row: &&Row| {
            let own = tile_set(row.symbols());
            let is_new = tiles & own == 0;
            tiles |= own;
            let stays_in_field = !is_field(&rows[0]) || row.line == rows[0].line;
            let is_title = row.is_title_of(&rows[0]) || rows[0].is_title_of(row);
            is_new
                && stays_in_field
                && !is_title
                && row.joint != Joint::Break
                && is_field(row) == is_field(&rows[1])
        };
        let most = 1 + rows[1..].iter().take(LONGEST_SIDE - 1).take_while(is_next_row).count();
        let read =
            |count: usize| Some((count, read_grid(&rows[..count], self.keeps_spacing).ok()?));
        let (count, board) = (2..=most).rev().find_map(read)?;
        let found = board.size();
        let board_or_fault = match self.layout.size {
            Some(size) if size != found => Err(Error::WrongSize { found, size }),
            _ => Ok(board),
        };
        Some(Recognised {
            board: board_or_fault,
            width: Some(found.cols()),
            ..Recognised::of(count, board)
        })
    }

    fn flat(&self, row: &Row) -> Option<Recognised> {
        if !(3..=2 * MAX_CELLS).contains(&row.width()) {
            return None;
        }
        match read_flat(row, self.layout) {
            Ok(list) => Some(Recognised::of_list(list)),
            Err(error @ (Error::AmbiguousShape { .. } | Error::AmbiguousExtra { .. })) => {
                Some(Recognised {
                    rows: 1,
                    board: Err(error),
                    cells: row.width(),
                    width: None,
                    extra: None,
                })
            }
            Err(_) => self.two_digit_rows(row),
        }
    }

    /// `41 25 03`
    #[inline(never)]
    fn two_digit_rows(&self, row: &Row) -> Option<Recognised> {
        let digits = |cell: &Cell| match cell.symbol {
            Symbol::Number(number) if cell.end - cell.column == 2 => {
                Some([number / 10, number % 10])
            }
            _ => None,
        };
        let tiles: Vec<[u32; 2]> = row.cells.iter().map(digits).collect::<Option<_>>()?;
        let size = Size::new(tiles.len(), 2)
            .ok()
            .filter(|&size| self.layout.size.is_none_or(|wanted| wanted == size))?;
        Board::new(size, tiles.as_flattened())
            .ok()
            .filter(|_| !row.has_words)
            .map(|board| Recognised::of(1, board))
    }

    /// A number on each line with no brackets, as in YAML's `- 4`; or Prolog's `4/1/3`.
    #[inline(never)]
    fn column(&self, rows: &[Row]) -> Option<Recognised> {
        let joint = rows.get(1)?.joint;
        let cell = |(index, row): (usize, &Row)| {
            let is_in_column = joint == Joint::Line || (joint == Joint::Slash && !row.is_bracketed);
            let is_next = index == 0 || (row.joint == joint && is_in_column);
            let (last, dashes) = row.cells.split_last().filter(|_| is_next)?;
            let is_item = !row.is_compact && dashes.iter().all(|dash| dash.symbol == Symbol::Blank);
            if row.is_one_cell() { row.lone } else { is_item.then_some(last.symbol) }
        };
        let symbols: Vec<Symbol> =
            rows.iter().take(MAX_CELLS).enumerate().map_while(cell).collect();
        let repeat = (1..symbols.len()).find(|&at| symbols[..at].contains(&symbols[at]));
        let symbols = &symbols[..repeat.unwrap_or(symbols.len())];
        // Lines that count up from 1 are no board, so a blank must be written.
        symbols.iter().find(|symbol| symbol.is_blank())?;
        read_exact(symbols, self.layout, None)
            .ok()
            .map(|board| Recognised::of(symbols.len(), board))
    }
}
