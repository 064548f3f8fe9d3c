//! A board from one line of numbers, which may have an index before it or a length after it.

use super::cells::{Cell, written};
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

/// How the lines of a list are laid out, as far as that is known.
#[derive(Clone, Copy, Default)]
pub(super) struct Layout {
    pub size: Option<Size>,
    pub extra: Option<Extra>,
}

impl Extra {
    fn strip(self, numbers: &[u32]) -> &[u32] {
        let (before, after) =
            (matches!(self, Self::Index | Self::Both), matches!(self, Self::Length | Self::Both));
        numbers.get(usize::from(before)..numbers.len().saturating_sub(after.into())).unwrap_or(&[])
    }
}

/// The numbers of a line. Where no blank is written, an empty cell is one.
pub(super) fn numbers(row: &[Cell]) -> Vec<u32> {
    let first = row.iter().position(Option::is_some).unwrap_or(0);
    let inner = &row[first..row.iter().rposition(Option::is_some).map_or(0, |last| last + 1)];
    if written(row).any(|tile| tile == 0) {
        return written(row).collect();
    }
    let cells = if inner.contains(&None) || row.len() > inner.len() + 1 { inner } else { row };
    cells.iter().map(|cell| cell.unwrap_or(0)).collect()
}

fn read_plain(tiles: &[u32], size: Option<Size>) -> Result<Board, Error> {
    let cells = tiles.len();
    let square = Size::new(cells.isqrt(), cells.isqrt()).ok().filter(|size| size.cells() == cells);
    if let Some(size) = size.or(square) {
        return Board::new(size, tiles);
    }
    let sizes: Vec<Size> = Size::with_cells(cells).collect();
    // A slip in the tiles is worth more to know than the shape.
    Board::new(*sizes.first().ok_or(Error::NoShape { cells })?, tiles)?;
    Err(Error::AmbiguousShape { cells, sizes })
}

/// Reads a line, and tells which numbers it took to be extra. `usual` is what other lines of the
/// list had, which settles a line that could be read in two ways.
pub(super) fn read_line(
    numbers: &[u32],
    layout: Layout,
    usual: Option<Extra>,
) -> Result<(Board, Extra), Error> {
    let read =
        |extra: Extra| read_plain(extra.strip(numbers), layout.size).map(|board| (board, extra));
    if let Some(extra) = layout.extra {
        return read(extra);
    }
    let as_usual = read(usual.unwrap_or(Extra::None));
    if as_usual.is_ok() {
        return as_usual;
    }

    // A 2×2 board would be found inside too many slips, and a shape must not be guessed.
    let is_telling = |extra: &Extra| extra.strip(numbers).len() > 4 || layout.size.is_some();
    let is_possible = |&extra: &Extra| match read(extra) {
        Ok(_) => extra == Extra::None || is_telling(&extra),
        Err(error) => extra == Extra::None && matches!(error, Error::AmbiguousShape { .. }),
    };
    let readings: Vec<Extra> = Extra::ALL.iter().copied().filter(is_possible).collect();
    match readings[..] {
        [] => as_usual,
        [only] => read(only),
        _ => Err(Error::AmbiguousExtra { numbers: numbers.len(), readings }),
    }
}
