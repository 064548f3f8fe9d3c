//! A board from its rows.

use super::cells::{Row, written};
use crate::{Board, Error, Size};

pub(super) fn read_grid(rows: &[Row], size: Option<Size>) -> Result<Board, Error> {
    let has_blank = rows.iter().any(|row| written(row).any(|tile| tile == 0));
    let rows: Vec<Vec<u32>> = if has_blank {
        rows.iter().map(|row| written(row).collect()).collect()
    } else {
        with_empty_as_blank(rows)
    };

    let expected = rows[0].len();
    if let Some(index) = rows.iter().position(|row| row.len() != expected) {
        return Err(Error::RaggedRows { row: index + 1, found: rows[index].len(), expected });
    }
    let found = Size::new(rows.len(), expected)?;
    match size {
        Some(size) if size != found => Err(Error::WrongSize { found, size }),
        _ => Board::new(found, &rows.concat()),
    }
}

/// Columns that are empty in every row are a spreadsheet's margins.
fn with_empty_as_blank(rows: &[Row]) -> Vec<Vec<u32>> {
    let first =
        rows.iter().filter_map(|row| row.iter().position(Option::is_some)).min().unwrap_or(0);
    let end = rows
        .iter()
        .filter_map(|row| row.iter().rposition(Option::is_some))
        .max()
        .map_or(0, |last| last + 1);
    let cells =
        |row: &Row| row.iter().take(end).skip(first).map(|cell| cell.unwrap_or(0)).collect();
    rows.iter().map(cells).collect()
}
