//! What a run of cells is: rows, or only the value of the words beside it.

use super::Scan;
use crate::Error;
use crate::error::excerpt;
use crate::notation::boards::label::Label;
use crate::notation::boards::row::{Joint, Statement};
use crate::notation::boards::rows::run::{Delimiters, push_rows};
use crate::notation::text::{Kind, Token};
use std::ops::Range;

impl Scan<'_> {
    /// Takes the cells from here on, and tells where they end.
    pub(super) fn take_run(&mut self, start: usize) -> usize {
        let tokens = self.line.tokens;
        let is_in_run = |token: &&Token| token.is_cell() || token.is_delimiter();
        let reach = start + tokens[start..].iter().take_while(is_in_run).count();
        let end = tokens[..reach].iter().rposition(Token::is_cell).map_or(reach, |last| last + 1);
        let before = tokens[..start].iter().rfind(|token| !token.is_delimiter());
        let after = tokens.get(reach);
        let edges = [
            edge(Delimiters::at_start_of(tokens[..start].iter().rev()), before, |kind| {
                matches!(kind, Kind::Open(_))
            }),
            edge(Delimiters::at_start_of(tokens[end..].iter()), after, |kind| kind == Kind::Close),
        ];

        let key = self.key_of(start).or(self.state.key.take());
        let is_bracketed = self.state.gap.opens_list() || self.state.gap.joint() == Joint::Wrap;
        let stray = [after, before].into_iter().flatten().find(|word| word.is_stray());
        let mut is_first = true;
        push_rows(&tokens[start..end], edges, |mut row| {
            if std::mem::take(&mut is_first) {
                if let Some(statement) = self.statement_by(&row, start) {
                    return self.add_statement(statement);
                }
                if self.is_value(start..end, key) {
                    return self.take_value(start, key);
                }
                row.label = key.filter(|label| !label.names_a_side());
                row.joint = self.state.gap.joint();
            }
            row.is_bracketed = is_bracketed;
            row.word = row.word.or_else(|| stray.map(|word| excerpt(word.text)));
            self.add(row);
        });
        end
    }

    fn follows_colon(&self, at: usize) -> bool {
        at > 0 && self.kind_at(at - 1) == Some(Kind::Colon)
    }

    /// Whether a run is one token among words, which could be no row and no board.
    fn is_value(&self, run: Range<usize>, key: Option<Label>) -> bool {
        let [token] = self.line.tokens[run.clone()] else { return false };
        let neighbours = [run.start.checked_sub(1), Some(run.end)].map(|at| self.kind_at(at?));
        let is_in_list =
            |kind: &Option<Kind>| matches!(kind, Some(Kind::RowEnd | Kind::Open('[' | '{')));
        if !self.line.has_words || neighbours.iter().any(is_in_list) {
            return false;
        }
        let is_statistic = key == Some(Label::Statistic);
        match (token.kind, token.text.len()) {
            (Kind::Failure, _) => {
                self.follows_colon(run.start) && !key.is_some_and(Label::promises_a_board)
            }
            (Kind::Quantity, _) => true,
            // `4,oops` may be a row.
            (_, 0..=2) => !matches!(neighbours, [None, Some(Kind::Delimiter(_))]),
            // `Start: 413` may be one, but not a note after one.
            (_, 3..=7) => {
                is_statistic
                    || (self.has_rows()
                        && self.follows_colon(run.start)
                        && key == Some(Label::Name))
            }
            _ => is_statistic && token.text.contains('.'),
        }
    }

    /// A value uses up its label. If that promised a board and the value is empty, it is a fault.
    #[inline(never)]
    fn take_value(&mut self, at: usize, key: Option<Label>) {
        let token = self.line.tokens[at];
        let is_empty = token.kind == Kind::Empty || token.text == "[";
        if is_empty && key.is_some_and(Label::promises_a_board) {
            self.add_statement(Statement::Fault(Error::RowWithoutBoard));
        } else if self.follows_colon(at) || self.state.label == Some(Label::Arrow) {
            self.state.label = None;
        }
    }
}

/// The delimiters at one end of a run that stand for empty cells. If something else is beyond them
/// than the row's own end, one only divides the two.
fn edge(
    delimiters: Delimiters,
    beyond: Option<&Token>,
    is_bracket: fn(Kind) -> bool,
) -> Delimiters {
    match beyond.map(|token| token.kind) {
        None | Some(Kind::RowEnd | Kind::Stop) => delimiters,
        Some(kind) if is_bracket(kind) => delimiters,
        Some(_) => delimiters.less_one(),
    }
}
