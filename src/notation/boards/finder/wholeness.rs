//! A spoiled board may have a good, smaller one inside it, which must not be answered in its place.

use super::recognition::{Recognised, Recogniser};
use crate::notation::boards::cell::Symbol;
use crate::notation::boards::row::{Joint, Row};
use crate::puzzle::MAX_CELLS;

impl Recogniser {
    /// The board at the first row, unless the row after it shows that it is part of something spoiled.
    pub fn whole_board_at(&self, rows: &[Row]) -> Option<Recognised> {
        let board = self.board_at(rows)?;
        let (own, rest) = rows.split_at(board.rows);
        let Some(next) = rest.first() else { return Some(board) };
        let has_empty_line =
            |rows: &[Row]| rows[1..].iter().any(|row| row.joint == Joint::EmptyLine);
        // It may have been made of the end of one paragraph and the beginning of the next.
        let is_astride =
            has_empty_line(own) && next.joint == Joint::Line && Some(next.width()) == board.width;
        if !is_astride && !self.could_belong(next, next.joint, &board) {
            return Some(board);
        }
        let following = self.board_at(rest)?;
        let is_like_it =
            following.size() == board.size() && !has_empty_line(&rest[..following.rows]);
        (!is_astride || is_like_it).then_some(board)
    }

    /// Whether a board begins at a row, of which the row before it is no part.
    pub fn begins_own_board(&self, rows: &[Row], at: usize) -> bool {
        let is_own = |board: Recognised| !self.could_belong(&rows[at - 1], rows[at].joint, &board);
        self.whole_board_at(&rows[at..]).is_some_and(is_own)
    }

    /// Whether a row could be one more of the board that it is joined to.
    #[inline(never)]
    fn could_belong(&self, row: &Row, joint: Joint, board: &Recognised) -> bool {
        match board.width {
            _ if joint == Joint::Break => false,

            Some(width) => self.could_belong_to_grid(row, joint, board, width),
            None => could_belong_to_list(row, joint, board),
        }
    }

    fn could_belong_to_grid(
        &self,
        row: &Row,
        joint: Joint,
        board: &Recognised,
        width: usize,
    ) -> bool {
        if joint == Joint::Slash {
            return row.is_bracketed || !row.has_words || row.width() > 1;
        }
        if row.number().is_some() && row.word.is_none() && row.width() != width {
            return false;
        }
        let width_with_word =
            row.width() + usize::from(row.word.is_some() && !row.has(Symbol::Bad));
        let is_as_wide = width_with_word == width || row.width() == width;
        let has_lacking_tiles = tiles_beyond(board, row) + 1 >= width;
        if row.has_words {
            let is_too_large = |symbol| matches!(symbol, Symbol::Number(tile) if tile as usize > board.cells + width);
            return is_as_wide && has_lacking_tiles && !row.symbols().any(is_too_large);
        }
        if has_lacking_tiles && width_with_word.abs_diff(width) <= 1 {
            return !row.is_compact || !self.expects(board);
        }
        joint != Joint::EmptyLine && is_as_wide && !self.expects(board)
    }

    /// Whether a board's size is a usual one, or one that has been seen or stated.
    fn expects(&self, board: &Recognised) -> bool {
        let is_known = |size| {
            [self.usual_size, self.layout.size].contains(&Some(size))
                || self.layout.stated.is_some_and(|stated| stated.agrees_with(size))
        };
        board.is_large_square() || board.size().is_some_and(is_known)
    }
}

/// `1 2 3 0` is the first row of a grid if `5 6 7 8` follows, and `[2]` spoils `[[2], [1, 2, 0, 3]]`.
fn could_belong_to_list(row: &Row, joint: Joint, board: &Recognised) -> bool {
    let is_sibling =
        joint == Joint::Slash && row.is_bracketed && !row.is_compact && row.has_number();
    let is_like_a_row =
        (row.width() == board.cells || row.width() >= 5) && (!row.is_compact || board.cells < 8);
    (is_sibling && 2 * row.width() <= board.cells)
        || (is_like_a_row && 2 * tiles_beyond(board, row) > row.width())
}

/// How many of a row's numbers are tiles that only a larger board would have.
fn tiles_beyond(board: &Recognised, row: &Row) -> usize {
    let beyond = board.cells as u32..=MAX_CELLS as u32;
    row.symbols()
        .filter(|symbol| matches!(symbol, Symbol::Number(tile) if beyond.contains(tile)))
        .count()
}
