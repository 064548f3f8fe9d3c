//! A board from one list of cells, which may have an index before it or a length after it.

use crate::notation::boards::cell::{Symbol, board_of};
use crate::notation::boards::row::Row;
use crate::notation::boards::stated_size::StatedSize;
use crate::{Board, Error, Size};

choices! {
    /// The numbers that stand beside each board in a list.
    pub enum Extra for "extra" {
        /// Every number is a tile
        None = "none",
        /// One number comes before the board
        Index = "index",
        /// One number comes after the board
        Length = "length",
        /// One before and one after
        Both = "both",
    }
}

impl Extra {
    fn strip(self, symbols: &[Symbol]) -> &[Symbol] {
        let (before, after) =
            (matches!(self, Self::Index | Self::Both), matches!(self, Self::Length | Self::Both));
        symbols.get(usize::from(before)..symbols.len().saturating_sub(after.into())).unwrap_or(&[])
    }
}

/// What settles the things that a list leaves open.
#[derive(Clone, Copy, Default)]
pub struct ListHints {
    /// The caller's, which every board must have.
    pub size: Option<Size>,
    pub extra: Option<Extra>,
    /// The text's own.
    pub stated: Option<StatedSize>,
    /// What the last line of the list had beside its board, and how many cells it had in all.
    pub usual: Option<(Extra, usize)>,
}

/// A board with nothing beside it.
pub fn read_exact(
    symbols: &[Symbol],
    layout: ListHints,
    word: Option<&str>,
) -> Result<Board, Error> {
    let cells = symbols.len();
    let square =
        || Size::new(cells.isqrt(), cells.isqrt()).ok().filter(|size| size.cells() == cells);
    if let Some(size) = layout.size.or_else(|| layout.stated?.shape_for(cells)).or_else(square) {
        return board_of(size, symbols, word);
    }
    // Eight tiles with an 8 among them are sooner a square that has lost one than a rectangle.
    let side = (cells + 1).isqrt();
    if let Ok(size) = Size::new(side, side)
        && size.cells() == cells + 1
        && symbols.contains(&Symbol::Number(cells as u32))
        && !symbols.contains(&Symbol::Bad)
    {
        let has_blank = symbols.iter().any(|symbol| symbol.is_blank());
        return Err(if has_blank { Error::WrongCellCount { cells, size } } else { Error::NoBlank });
    }
    let sizes: Vec<Size> = Size::with_cells(cells).collect();
    // A slip in the tiles is worth more to know than the shape.
    match sizes.first() {
        Some(&size) => board_of(size, symbols, word)?,
        None if symbols.contains(&Symbol::Bad) => board_of(Size::EIGHT, symbols, word)?,
        None => return Err(Error::NoShape { cells }),
    };
    Err(Error::AmbiguousShape { cells, sizes })
}

/// Reads a row, and tells which of its numbers it took to be extra.
pub fn read_flat(row: &Row, layout: ListHints) -> Result<(Board, Extra), Error> {
    let (symbols, empty_ends) = cells_of(row);
    let given = given_extra(row, layout);
    let plain_extra = given.unwrap_or(Extra::None);
    let plain = read_with(plain_extra, &symbols, row, layout).map(|board| (board, plain_extra));
    if plain.is_ok() && empty_ends.is_empty() {
        return plain;
    }
    read_every_way(given, &symbols, &empty_ends, row, layout).unwrap_or(plain)
}

#[inline(never)]
fn read_every_way(
    given: Option<Extra>,
    symbols: &[Symbol],
    empty_ends: &[Vec<Symbol>],
    row: &Row,
    layout: ListHints,
) -> Option<Result<(Board, Extra), Error>> {
    let trimmed = without_fringe(symbols).filter(|_| !row.is_compact && !row.is_bracketed);
    let mut readings = Vec::new();
    for symbols in
        std::iter::once(symbols).chain(empty_ends.iter().chain(&trimmed).map(Vec::as_slice))
    {
        for &extra in given.as_ref().map_or(Extra::ALL, std::slice::from_ref) {
            let board = read_with(extra, symbols, row, layout);
            let is_whole_row = extra == Extra::None && symbols.len() >= row.width();
            // A 2×2 board would be found inside too many slips, and a shape must not be guessed.
            let is_possible = match board {
                Ok(board) => is_whole_row || board.size().cells() > 4 || layout.size.is_some(),
                Err(Error::AmbiguousShape { .. }) => is_whole_row,
                Err(_) => false,
            };
            readings.extend(is_possible.then_some((extra, board)));
        }
    }
    only_reading(&readings, symbols.len())
}

/// The extras that the row's form, the caller or the list so far has settled.
fn given_extra(row: &Row, layout: ListHints) -> Option<Extra> {
    if row.is_compact || (row.is_bracketed && layout.extra.is_none()) {
        return Some(Extra::None);
    }
    let usual = layout.usual.filter(|&(_, cells)| cells == row.cells.len());
    layout.extra.or(usual.map(|(extra, _)| extra))
}

fn read_with(
    extra: Extra,
    symbols: &[Symbol],
    row: &Row,
    layout: ListHints,
) -> Result<Board, Error> {
    let has_blank =
        |symbols: &[Symbol]| symbols.iter().any(|&cell| cell.is_blank() || cell == Symbol::Empty);
    let kept = extra.strip(symbols);
    // The largest number is the blank only where no other is written.
    if extra != Extra::None && !has_blank(kept) && has_blank(symbols) {
        return Err(Error::NoBlank);
    }
    read_exact(kept, layout, row.word.as_deref())
}

/// The board that all readings agree on, or what they leave open.
fn only_reading(
    readings: &[(Extra, Result<Board, Error>)],
    numbers: usize,
) -> Option<Result<(Board, Extra), Error>> {
    let (first_extra, first) = readings.first()?;
    if readings.iter().all(|(_, board)| board == first) {
        return Some(first.clone().map(|board| (board, *first_extra)));
    }
    let is_possible = |extra: &Extra| readings.iter().any(|(each, _)| each == extra);
    let extras: Vec<Extra> = Extra::ALL.iter().copied().filter(is_possible).collect();
    // With one layout, they differ in which empty end is the blank.
    Some(Err(if extras.len() == 1 {
        Error::NoBlank
    } else {
        Error::AmbiguousExtra { numbers, readings: extras }
    }))
}

/// The cells of a row; and, if it shows no blank, the same with an empty end as the blank.
fn cells_of(row: &Row) -> (Vec<Symbol>, Vec<Vec<Symbol>>) {
    if row.has_blank() || !row.has(Symbol::Empty) {
        return (row.written_list(), Vec::new());
    }
    let all: Vec<Symbol> = row.symbols().collect();
    let is_written = |symbol: &Symbol| *symbol != Symbol::Empty;
    let first = all.iter().position(is_written).unwrap_or(0);
    let end = all.iter().rposition(is_written).map_or(0, |last| last + 1);
    let inner = all[first..end].to_vec();
    let with_ends = [first.checked_sub(1).map(|before| &all[before..end]), all.get(first..=end)];
    let with_ends = with_ends.into_iter().flatten().filter(|_| !inner.contains(&Symbol::Empty));
    let with_ends = with_ends.map(<[_]>::to_vec).collect();
    (inner, with_ends)
}

/// A list without the bullet, the dash or the large figures at its ends, none of which could be a tile of it.
fn without_fringe(symbols: &[Symbol]) -> Option<Vec<Symbol>> {
    const WIDEST_FRINGE: usize = 4;
    let has_zero = symbols.contains(&Symbol::Number(0));
    let is_fringe = |at: usize| match symbols[at] {
        Symbol::Blank | Symbol::Letter(_) => has_zero && (at < 2 || at + 2 >= symbols.len()),
        Symbol::Quantity => at == 0 || at >= 9,
        Symbol::Number(number) => number as usize > symbols.len() && at >= 9,
        Symbol::Empty | Symbol::Bad => false,
    };
    let is_near_end = |at: usize| at < 2 || at + WIDEST_FRINGE >= symbols.len();
    let kept = || (0..symbols.len()).filter(|&at| !(is_near_end(at) && is_fringe(at)));
    (kept().count() < symbols.len()).then(|| kept().map(|at| symbols[at]).collect())
}
