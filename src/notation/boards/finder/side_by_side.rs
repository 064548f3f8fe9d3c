//! Boards that are printed next to each other, so that each line has a row of every one.

use super::flat::read_exact;
use super::grid::read_grid;
use super::recognition::{LONGEST_SIDE, Recogniser};
use crate::Board;
use crate::notation::boards::cell::{Cell, Symbol};
use crate::notation::boards::row::{Joint, Row};

/// The most cells in a line that is tried.
const WIDEST: usize = 400;

/// One board, with rows of its own that were cut from the shared lines.
pub type Block = (Board, Vec<Row>);

impl Recogniser {
    /// The count of rows that such boards fill from the first, and the boards.
    #[inline(never)]
    pub fn side_by_side(&self, rows: &[Row]) -> Option<(usize, Vec<Block>)> {
        let width_of = |line: &[Row]| line.iter().map(Row::width).sum::<usize>();
        let mut lines = rows[..rows.len().min(WIDEST)].chunk_by(|row, next| row.line == next.line);
        // An index or a name's number stands before a board, and is no row of one.
        let first = lines.next().filter(|first| first[0].width() > 1)?;
        if (1..first.len())
            .any(|at| self.board_at(&first[at..]).is_some_and(|board| board.is_large_square()))
        {
            return None;
        }
        let width = Some(width_of(first)).filter(|width| (6..=WIDEST).contains(width))?;
        let goes_on = |line: &&[Row]| line[0].joint != Joint::Break && width_of(line) == width;
        let lines: Vec<&[Row]> =
            std::iter::once(first).chain(lines.take_while(goes_on)).take(LONGEST_SIDE).collect();

        let shapes = (1..=lines.len())
            .rev()
            .flat_map(|height| (2..=width / 2).map(move |cols| (height, cols)));
        let mut shapes = shapes.filter(|&(height, cols)| width % cols == 0 && height * cols >= 6);
        shapes.find_map(|(height, cols)| {
            let lines = &lines[..height];
            let blocks = (0..width / cols).map(|index| self.block(lines, index * cols, cols));
            Some((lines.iter().map(|line| line.len()).sum(), blocks.collect::<Option<_>>()?))
        })
    }

    fn block(&self, lines: &[&[Row]], first: usize, cols: usize) -> Option<Block> {
        let rows: Vec<Row> = lines.iter().map(|line| cut(line, first, cols)).collect();
        let board = match &rows[..] {
            [list] => read_exact(&list.symbols().collect::<Vec<_>>(), self.layout, None),
            grid => read_grid(grid, false),
        };
        let has_blank = rows.iter().any(Row::has_blank);
        let is_wanted =
            |board: &Board| has_blank && self.layout.size.is_none_or(|size| size == board.size());
        Some((board.ok().filter(is_wanted)?, rows))
    }
}

/// Some of a line's cells, with the label that stands before the first of them.
fn cut(line: &[Row], first: usize, count: usize) -> Row {
    let is_written = |cell: &&Cell| cell.symbol != Symbol::Empty;
    let all = line.iter().flat_map(|row| row.cells.iter().filter(is_written));
    let cells: Vec<Cell> = all.skip(first).take(count).copied().collect();
    let begins_here = |row: &&Row| {
        row.cells.iter().find(is_written).is_some_and(|cell| cell.column == cells[0].column)
    };
    let label = line.iter().find(begins_here).and_then(|row| row.label);
    Row { line: line[0].line, record: line[0].record, label, cells, ..Row::default() }
}
