//! Rows as boards. Each row leaves as part of a board, of a fault or of a header, or as a lone number,
//! unless it is some words' numbers and nothing like a board.

mod doubts;
mod extent;
mod flat;
mod grid;
mod headers;
mod indexed;
mod likeness;
mod recognition;
mod side_by_side;
mod wholeness;

pub use flat::{Extra, ListHints};

use super::finding::{Finding, Found, Span};
use super::label::Label;
use super::row::{Joint, Record, Row, Statement};
use super::stated_size::StatedSize;
use crate::Goal;
use likeness::{Surroundings, could_be_meant_as_board};
use recognition::{LONGEST_SIDE, Recognised, Recogniser};

/// The rows that are looked at before the first is decided: a size, a column of 100 tiles, and more.
pub const LOOKAHEAD: usize = 128;

#[derive(Clone, Copy)]
struct LastBoard {
    line: usize,
    record: Record,
    cells: usize,
    had_stated_size: bool,
}

#[derive(Default)]
pub struct Finder {
    recogniser: Recogniser,
    /// Whether the boards are a path's, whose values will show if they were read rightly.
    is_answer: bool,
    /// What has been said of the next board's size.
    stated: Option<StatedSize>,
    /// The last size that was named, which gives a shape to the lists after it.
    named_size: Option<StatedSize>,
    /// The label of rows that were no board, such as the `[3][3]` of `goal[3][3] = {…}`.
    label: Option<Label>,
    last_board: Option<LastBoard>,
    pub found: Vec<Found>,
}

impl Finder {
    pub fn new(layout: ListHints) -> Self {
        Self { recogniser: Recogniser { layout, ..Recogniser::default() }, ..Self::default() }
    }

    /// A path shows by its values whether a gap was read rightly, so there spacing is trusted.
    pub fn for_answer(layout: ListHints) -> Self {
        let recogniser = Recogniser { layout, keeps_spacing: true, usual_size: layout.size };
        Self { recogniser, is_answer: true, ..Self::default() }
    }

    /// Takes rows until at most `kept` are left.
    pub fn take(&mut self, rows: &mut Vec<Row>, kept: usize) {
        let mut taken = 0;
        while rows.len() - taken > kept {
            taken += self.take_first(&rows[taken..]);
        }
        rows.drain(..taken);
    }

    /// Whether the rows end with a board that is seldom the beginning of something larger.
    pub fn ends_in_square(&self, rows: &[Row]) -> bool {
        let is_square = |count: usize| {
            let board = self.recogniser.board_at(&rows[rows.len() - count..]);
            // Four tiles on a line may be the first row of a 4×4 board.
            board.is_some_and(|board| {
                board.rows == count && board.is_square() && (count > 1 || board.cells > 4)
            })
        };
        (1..=rows.len().min(LONGEST_SIDE)).any(is_square)
    }

    /// Decides what the first row is part of, and tells how many rows that has.
    fn take_first(&mut self, rows: &[Row]) -> usize {
        if let Some(statement) = &rows[0].statement {
            self.take_statement(statement, &rows[..1]);
            return 1;
        }
        self.recogniser.layout.stated =
            self.stated.or_else(|| size_stated_after(rows)).or(self.named_size);
        self.take_header(rows)
            .or_else(|| self.take_ordinal(rows))
            .or_else(|| self.take_boards(rows))
            .or_else(|| self.take_lone_line(rows))
            .unwrap_or_else(|| self.take_fault(rows))
    }

    #[inline(never)]
    fn take_statement(&mut self, statement: &Statement, row: &[Row]) {
        let is_used = self
            .last_board
            .is_some_and(|last| last.record == row[0].record && last.had_stated_size);
        match statement {
            Statement::Size(_) if is_used => {}
            Statement::Size(size) => self.stated = Some(self.stated.unwrap_or_default().and(*size)),
            Statement::Number(number) => self.found.push(Found::new(Finding::Number(*number), row)),
            Statement::Goal(name) => self.emit(Finding::Goal(Goal::Named(*name)), row),
            Statement::Fault(error) => self.emit(Finding::Fault(error.clone()), row),
        }
    }

    #[inline(never)]
    fn take_boards(&mut self, rows: &[Row]) -> Option<usize> {
        let single =
            self.recogniser.whole_board_at(rows).filter(|board| !self.is_mere_number(rows, board));
        let is_sure = |board: &Recognised| {
            let rest = &rows[board.rows..];
            board.is_large_square()
                || (board.board.is_ok()
                    && (rest.is_empty() || self.recogniser.board_at(rest).is_some()))
        };
        if !single.as_ref().is_some_and(is_sure)
            && let Some((count, blocks)) = self.recogniser.side_by_side(rows)
        {
            blocks.iter().for_each(|(board, rows)| self.emit(Finding::Board(*board), rows));
            return Some(count);
        }

        let board = self.settled(single.or_else(|| self.with_lost_zero(rows))?, rows);
        let own = &rows[..board.rows];
        self.recogniser.learn_from(&board, own);
        self.emit(board.board.map_or_else(Finding::Fault, Finding::Board), own);
        Some(own.len())
    }

    #[inline(never)]
    fn take_fault(&mut self, rows: &[Row]) -> usize {
        let count = self.recogniser.fault_extent(rows);
        let own = &rows[..count];
        let surroundings = Surroundings {
            board_on_line: self
                .board_before_on_line(&own[0])
                .or_else(|| self.board_after_on_line(rows, count)),
            is_at_arrow: rows.iter().take(count + 1).any(|row| row.label == Some(Label::Arrow)),
        };
        if could_be_meant_as_board(own, surroundings) {
            self.emit(Finding::Fault(self.recogniser.cause_of_fault(own)), own);
            return count;
        }
        // A title's numbers must not hide a spoiled board under them, so only its line is passed over.
        let own = own.chunk_by(|row, next| row.line == next.line).next().unwrap_or(own);
        // As in `2x3 puzzles`.
        let named = StatedSize::of_sides(&own[0]).filter(|_| own[0].has_blank());
        self.named_size = named.or(self.named_size);
        self.pass_label_on(own);
        own.len()
    }

    /// The cells of a board that ends on a row's line.
    fn board_before_on_line(&self, row: &Row) -> Option<usize> {
        self.last_board.filter(|last| last.line == row.line).map(|last| last.cells)
    }

    /// The cells of a board that begins on the first row's line, after some rows.
    fn board_after_on_line(&self, rows: &[Row], count: usize) -> Option<usize> {
        let mut places =
            (count..rows.len().min(LOOKAHEAD)).take_while(|&at| rows[at].line == rows[0].line);
        places.find_map(|at| self.recogniser.board_at(&rows[at..])).map(|board| board.cells)
    }

    fn pass_label_on(&mut self, rows: &[Row]) {
        let waits = |label: &Label| label.names_a_side() && *label != Label::Arrow;
        self.label = rows.iter().filter_map(|row| row.label).find(waits).or(self.label);
    }

    fn emit(&mut self, finding: Finding, rows: &[Row]) {
        let mut found = Found::new(finding, rows);
        if let Some(label) =
            self.label.take().filter(|_| !found.label.is_some_and(Label::names_a_side))
        {
            found.label = Some(label);
        }
        if !matches!(found.finding, Finding::Goal(_)) {
            let stated_after =
                self.recogniser.layout.stated.filter(|&size| Some(size) != self.named_size);
            found.stated = self.stated.take().or(stated_after);
            self.named_size = found.stated.or(self.named_size);
        }
        if let Finding::Board(board) = found.finding {
            self.recogniser.usual_size = Some(board.size());
            self.last_board = Some(LastBoard {
                line: found.last_line,
                record: found.record,
                cells: board.size().cells(),
                had_stated_size: self.recogniser.layout.stated.is_some(),
            });
        }
        if self.is_answer {
            found.spans = rows.iter().flat_map(Span::of).collect();
        }
        self.found.push(found);
    }
}

/// A size that follows the first row's board, as `.reshape(2, 3)` does.
fn size_stated_after(rows: &[Row]) -> Option<StatedSize> {
    let first = &rows[0];
    let is_near = |row: &&Row| {
        row.record == first.record || (first.is_bracketed && row.joint != Joint::Break)
    };
    let size = |row: &Row| match row.statement {
        Some(Statement::Size(size)) => Some(size),
        _ => None,
    };
    rows.iter().take(LOOKAHEAD).take_while(is_near).filter_map(size).reduce(StatedSize::and)
}
