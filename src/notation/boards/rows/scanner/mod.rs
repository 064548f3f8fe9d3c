//! Lines of tokens as rows, each with its label and with what joins it to the row before.
//!
//! The one kind of number that ends here is a label's value, such as the 4 of `moves: 4`.

mod brackets;
mod gap;
mod phrases;
mod runs;

use crate::notation::boards::cell::{Cell, Symbol};
use crate::notation::boards::label::Label;
use crate::notation::boards::row::{Joint, Row, Statement};
use crate::notation::text::{Kind, Token};
use crate::puzzle::MAX_CELLS;
use brackets::Brackets;
use gap::Gap;

/// What lasts from line to line.
#[derive(Default)]
pub struct Scanner {
    brackets: Brackets,
    /// What has come since the last row.
    gap: Gap,
    /// A label that waits for its row.
    pub label: Option<Label>,
    /// The label of a list that begins on the next line.
    key: Option<Label>,
}

pub struct Line<'a> {
    pub number: usize,
    pub tokens: &'a [Token<'a>],
    pub has_words: bool,
    pub has_trailing_space: bool,
}

/// The scanning of one line.
struct Scan<'a> {
    state: &'a mut Scanner,
    line: &'a Line<'a>,
    rows: &'a mut Vec<Row>,
    /// Where this line's rows begin in `rows`.
    first_row: usize,
    /// The last words, as the places of their tokens.
    phrase: std::ops::Range<usize>,
    /// Whether the waiting label may be meant for a later line.
    label_is_heading: bool,
}

impl Scanner {
    /// Whether the next row is sure to be no part of the board before it.
    pub fn is_at_break(&self) -> bool {
        self.gap.joint() == Joint::Break
    }

    #[inline(never)]
    pub fn scan(&mut self, line: &Line, rows: &mut Vec<Row>) {
        let first_row = rows.len();
        let mut scan =
            Scan { state: self, line, rows, first_row, phrase: 0..0, label_is_heading: true };
        let mut at = 0;
        while let Some(token) = line.tokens.get(at) {
            at = match token.kind {
                Kind::Word(_) => scan.take_phrase(at),
                _ if token.is_cell() => scan.take_run(at),
                _ => scan.take_mark(at),
            };
        }
        scan.end_line();
    }
}

impl Scan<'_> {
    fn kind_at(&self, at: usize) -> Option<Kind> {
        self.line.tokens.get(at).map(|token| token.kind)
    }

    fn has_rows(&self) -> bool {
        self.rows.len() > self.first_row
    }

    #[inline(never)]
    fn take_mark(&mut self, at: usize) -> usize {
        let token = &self.line.tokens[at];
        self.state.gap.add(token);
        match token.kind {
            Kind::Open(mark) => self.state.brackets.open(mark, self.line.number, token.column),
            Kind::Close => self.state.brackets.close(),
            Kind::Colon => self.state.brackets.note_key(),
            // In `easy -> 413725086` it leads from a name, and not from a board.
            Kind::Arrow
                if !matches!(token.text, "←" | "↑")
                    && (self.has_rows() || self.phrase.is_empty()) =>
            {
                self.state.label.get_or_insert(Label::Arrow);
            }
            _ => {}
        }
        at + 1
    }

    fn add_statement(&mut self, statement: Statement) {
        let label = self
            .state
            .label
            .take_if(|_| matches!(statement, Statement::Goal(_) | Statement::Fault(_)));
        let (line, record) = (self.line.number, self.state.brackets.record(self.line.number));
        self.rows.push(Row { line, record, label, statement: Some(statement), ..Row::default() });
        self.state.gap = Gap::default();
    }

    fn add(&mut self, mut row: Row) {
        let is_rule = row.lone.is_none()
            && row.symbols().all(|cell| matches!(cell, Symbol::Blank | Symbol::Empty));
        let is_bullet = row.lone.is_some_and(|cell| matches!(cell, Symbol::Blank | Symbol::Empty))
            && self.line.tokens.iter().take(4).any(|token| matches!(token.kind, Kind::Open(_)))
            && !row.is_bracketed;
        if is_rule || is_bullet {
            return;
        }
        (row.line, row.last_line) = (self.line.number, self.line.number);
        row.record = self.state.brackets.record(row.line);
        row.has_words = self.line.has_words || (row.is_bracketed && row.record.brace.is_some());
        row.has_trailing_space = self.line.has_trailing_space;
        if let Some(label) = self.state.label.take() {
            row.label = Some(label);
        }
        self.state.gap = Gap::after_row(row.is_bracketed);
        match self.rows.last_mut() {
            Some(last) if continues_column(last, &row) => join_column(last, &row),
            _ => self.rows.push(row),
        }
    }

    fn end_line(self) {
        // In `413725086 -> 6 moves`, the arrow has led to the words.
        let last = self
            .line
            .tokens
            .iter()
            .rfind(|token| token.kind == Kind::Arrow || token.is_word() || token.is_cell());
        let is_spent = self.has_rows() && last.is_some_and(|last| last.kind != Kind::Arrow);
        self.state.label.take_if(|label| *label == Label::Arrow && is_spent);
        let rows = &self.rows[self.first_row..];
        let is_heading =
            rows.is_empty() && (self.line.has_words || self.state.label == Some(Label::Arrow));
        let is_whole_grid =
            rows.iter().skip(1).any(|row| row.joint == Joint::Slash) && self.state.gap.is_plain();
        self.state.key =
            self.key_of(self.line.tokens.len()).filter(|_| self.state.gap.opens_list());
        if !self.label_is_heading {
            self.state.label = None;
        }
        self.state.gap.end_line(is_heading || is_whole_grid);
        self.state.brackets.end_line();
    }
}

/// Inside brackets, lines of one number each are one row, as in indented JSON.
fn continues_column(last: &Row, row: &Row) -> bool {
    let is_column = last.is_one_cell() || (last.is_column && last.cells.len() <= 2 * MAX_CELLS);
    is_column && row.joint == Joint::Wrap && row.lone.is_some() && row.width() <= 2
}

fn join_column(last: &mut Row, row: &Row) {
    // The cells stand on several lines, so they have no columns of their own.
    let cell = |symbol| Cell { symbol, column: 0, end: 0 };
    if let Some(first) = last.lone.take() {
        (last.cells, last.is_compact, last.is_column) = (vec![cell(first)], false, true);
    }
    last.cells.extend(row.lone.map(cell));
    last.last_line = row.line;
    last.word = last.word.take().or_else(|| row.word.clone());
}
