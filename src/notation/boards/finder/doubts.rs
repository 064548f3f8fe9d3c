//! What one board leaves open, and the rest of the text settles.

use super::flat::{ListHints, read_flat};
use super::recognition::Recognised;
use super::{Finder, LOOKAHEAD};
use crate::Error;
use crate::notation::boards::cell::{Symbol, board_of};
use crate::notation::boards::label::Label;
use crate::notation::boards::row::{Joint, Row};

/// A number with fewer digits than this may have each of them once by chance.
const CELLS_BEYOND_CHANCE: usize = 8;

impl Finder {
    /// `2013` and `120,345` have each tile once, but among words or beside larger boards they are numbers.
    #[inline(never)]
    pub(super) fn is_mere_number(&self, rows: &[Row], board: &Recognised) -> bool {
        let (first, own) = (&rows[0], &rows[..board.rows]);
        let has_blank = own.iter().any(Row::has_blank);
        if first.is_compact && first.label == Some(Label::Statistic) && !has_blank {
            return true;
        }
        // Two groups of four digits may be a code and a year.
        let is_beyond_chance =
            board.cells >= CELLS_BEYOND_CHANCE && !(first.is_compact && board.rows == 2);
        if is_beyond_chance || self.is_set_out_as_board(rows, board) {
            return false;
        }
        let has_only_words = first.has_words && first.label != Some(Label::Name);
        !has_blank || (first.is_compact && (has_only_words || self.is_near_larger(rows, board)))
    }

    /// Whether it has a label, brackets or rows, or a line to itself.
    fn is_set_out_as_board(&self, rows: &[Row], board: &Recognised) -> bool {
        let (first, own) = (&rows[0], &rows[..board.rows]);
        let is_labelled =
            first.label.is_some_and(|label| label.promises_a_board() || label == Label::Arrow);
        let has_rows = own.iter().any(|row| row.joint == Joint::Slash || row.line > first.line);
        let shares_line = rows.get(board.rows).is_some_and(|next| next.line == first.line)
            || self.board_before_on_line(first).is_some();
        is_labelled || first.is_bracketed || has_rows || !(first.has_words || shares_line)
    }

    fn is_near_larger(&self, rows: &[Row], board: &Recognised) -> bool {
        let later = (board.rows..rows.len().min(LOOKAHEAD))
            .filter_map(|at| self.recogniser.board_at(&rows[at..]));
        let mut cells = self
            .last_board
            .map(|last| last.cells)
            .into_iter()
            .chain(later.map(|other| other.cells));
        cells.any(|cells| cells > board.cells)
    }

    /// A program that keeps its boards as integers prints `013425786` without its 0.
    #[inline(never)]
    pub(super) fn with_lost_zero(&self, rows: &[Row]) -> Option<Recognised> {
        let (row, size) = (&rows[0], self.recogniser.layout.size?);
        let is_in_path =
            self.last_board.is_some() || self.recogniser.board_at(&rows[1..]).is_some();
        if !(self.is_answer && is_in_path && row.is_compact && row.label != Some(Label::Moves)) {
            return None;
        }
        let symbols: Vec<Symbol> = std::iter::once(Symbol::Blank).chain(row.symbols()).collect();
        board_of(size, &symbols, None).ok().map(|board| Recognised::of(1, board))
    }

    /// A list that has two readings, read again with what the text shows.
    pub(super) fn settled(&self, board: Recognised, rows: &[Row]) -> Recognised {
        let layout = match &board.board {
            Err(Error::AmbiguousShape { .. }) => self.layout_of_start(&rows[0]),
            Err(Error::AmbiguousExtra { .. }) => self.layout_of_later_line(rows),
            _ => None,
        };
        layout
            .and_then(|layout| read_flat(&rows[0], layout).ok())
            .map_or(board, Recognised::of_list)
    }

    /// A goal takes its shape from the start.
    fn layout_of_start(&self, row: &Row) -> Option<ListHints> {
        let is_goal =
            matches!(row.label.or(self.label), Some(Label::Goal | Label::End | Label::Arrow));
        let size = self.recogniser.usual_size.filter(|_| is_goal)?;
        Some(ListHints { stated: Some(size.into()), ..self.recogniser.layout })
    }

    fn layout_of_later_line(&self, rows: &[Row]) -> Option<ListHints> {
        let (layout, cells) = (self.recogniser.layout, rows[0].cells.len());
        let mut alike = rows[1..].iter().take(LOOKAHEAD).filter(|row| row.cells.len() == cells);
        let (_, extra) = alike.find_map(|row| read_flat(row, layout).ok())?;
        Some(ListHints { usual: Some((extra, cells)), ..layout })
    }
}
