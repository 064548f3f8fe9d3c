//! What the words of a line do to the rows around them.

use super::Scan;
use crate::error::excerpt;
use crate::notation::boards::cell::Symbol;
use crate::notation::boards::label::{Label, is_only_a_side};
use crate::notation::boards::row::{Row, Statement};
use crate::notation::boards::stated_size::StatedSize;
use crate::notation::text::{Kind, Term, Token};
use crate::{Error, NamedGoal};

impl Scan<'_> {
    #[inline(never)]
    pub(super) fn take_phrase(&mut self, start: usize) -> usize {
        let tokens = self.line.tokens;
        let end = start + tokens[start..].iter().take_while(|token| token.is_word()).count();
        let words = &tokens[start..end];
        let is_key = self.kind_at(end) == Some(Kind::Colon);
        let is_last = tokens[end..]
            .iter()
            .all(|token| matches!(token.kind, Kind::Close | Kind::Stop | Kind::Delimiter(_)));
        self.state.gap.add(&words[0]);

        if !is_key && self.take_as_answer_to_key(start..end) {
            self.state.label = None;
        } else if is_last && self.has_rows() {
            // As in `123456780 (goal)`.
            let last = self.rows.len() - 1;
            if is_only_a_side(words) && self.rows[last].label.is_none() {
                self.rows[last].label = Label::of(words, false);
            }
        } else if let Some(label) = Label::of(words, is_key).filter(|label| label.names_a_side()) {
            let is_first =
                !tokens[..start].iter().rev().any(|token| token.is_word() && token.text.len() > 1);
            let follows_start = self.state.label == Some(Label::Start) && !is_first;
            let is_last_key = tokens.len() <= end + 1;
            let is_goal = matches!(label, Label::Goal | Label::End);
            self.state.label = Some(match self.state.label {
                _ if follows_start && is_goal => Label::StartAndGoal,
                // Two headings on a line, with no board between them, stand over two boards.
                Some(Label::Goal) if !is_first && !self.has_rows() && is_last_key => Label::Goal,
                _ => label,
            });
            self.label_is_heading = is_key || is_first || (follows_start && self.label_is_heading);
            self.state.gap.set_break();
        } else if self.state.label == Some(Label::Arrow) && !self.has_rows() {
            self.state.label = None;
        }
        self.phrase = start..end;
        end
    }

    /// The last words, if only a colon and brackets stand between them and this place.
    fn words_before(&self, at: usize) -> Option<(&[Token<'_>], bool)> {
        let between = self.line.tokens.get(self.phrase.end..at)?;
        // As in `Memory (KB):`.
        let between = match between {
            [close, rest @ ..]
                if close.kind == Kind::Close
                    && rest.first().is_some_and(|next| next.kind == Kind::Colon) =>
            {
                rest
            }
            _ => between,
        };
        let is_key = between.first().is_some_and(|first| first.kind == Kind::Colon);
        let is_near = between.len() <= 8
            && between[usize::from(is_key)..]
                .iter()
                .all(|token| matches!(token.kind, Kind::Open(_)));
        (is_near && !self.phrase.is_empty())
            .then(|| (&self.line.tokens[self.phrase.clone()], is_key))
    }

    /// The label that the words just before this place give it.
    pub(super) fn key_of(&self, at: usize) -> Option<Label> {
        let unit = self.line.tokens.get(at + 1).filter(|next| next.is(Term::Statistic));
        let has_unit = unit.is_some()
            && self.line.tokens.get(at + 2).is_none_or(|next| next.kind != Kind::Colon);
        let label = self.words_before(at).and_then(|(words, is_key)| Label::of(words, is_key));
        let is_named = !self.phrase.is_empty()
            && self.phrase.end + 1 == at
            && matches!(self.kind_at(at - 1), Some(Kind::Colon | Kind::Delimiter(_)));
        label.or(has_unit.then_some(Label::Statistic)).or(is_named.then_some(Label::Name))
    }

    /// Takes words that stand where a label has promised a board: `goal: spiral`, `"start": null`.
    fn take_as_answer_to_key(&mut self, value: std::ops::Range<usize>) -> bool {
        let Some((key, true)) = self.words_before(value.start) else { return false };
        // A name that a bracket or a tile follows is a wrapper, as in `goal = np.array(…)`.
        let next = self.line.tokens.get(value.end);
        if next.is_some_and(|next| next.is_cell() || matches!(next.kind, Kind::Open(_))) {
            return false;
        }
        let Some(label) =
            Label::of(key, true).filter(|&label| label.names_a_side() || label == Label::Board)
        else {
            return false;
        };
        let words = &self.line.tokens[value];
        let last = words[words.len() - 1];
        let is_one_word = words.len() == 1 && is_only_a_side(key);
        let statement = match (label, last.text.parse::<NamedGoal>()) {
            (Label::Goal, Ok(name)) if words.len() <= 2 => Some(Statement::Goal(name)),
            (Label::Goal, Err(error)) if is_one_word && last.is(Term::Unknown) => {
                Some(Statement::Fault(error))
            }
            (Label::Start, _)
                if is_one_word && (last.is(Term::Unknown) || last.is(Term::Blank)) =>
            {
                Some(Statement::Fault(Error::BadTile { token: excerpt(last.text) }))
            }
            (Label::Board, _) if words.len() == 1 && last.is(Term::Blank) => {
                Some(Statement::Fault(Error::RowWithoutBoard))
            }
            _ => None,
        };
        if let Some(statement) = statement {
            self.add_statement(statement);
        }
        true
    }

    /// What the words before a row make of it. `n = 4` may be a size or a count.
    #[inline(never)]
    pub(super) fn statement_by(&self, row: &Row, at: usize) -> Option<Statement> {
        match self.words_before(at)? {
            ([key], true) if key.text.eq_ignore_ascii_case("n") => {
                row.number().filter(|&number| number <= 10).map(Statement::Number)
            }
            _ => self.size_stated_by(row, at).map(Statement::Size),
        }
    }

    /// `size: 3`, `rows = 2`, `reshape(2, 3)`.
    fn size_stated_by(&self, row: &Row, at: usize) -> Option<StatedSize> {
        let (words, _) = self.words_before(at)?;
        let (last, others) = words.split_last()?;
        if !others.iter().all(|word| word.is(Term::Board) || word.is(Term::Filler)) {
            return None;
        }
        let (number, none) = (row.number().filter(|&number| number <= 100), StatedSize::default());
        // NumPy works out the side that is given as -1.
        let sides: Vec<Symbol> = row.written().take(3).collect();
        match (last.term()?, &sides[..]) {
            (Term::Size, &[Symbol::Number(rows), Symbol::Blank]) => {
                Some(StatedSize { rows: Some(rows), ..none })
            }
            (Term::Size, &[Symbol::Blank, Symbol::Number(cols)]) => {
                Some(StatedSize { cols: Some(cols), ..none })
            }
            (Term::Size, _) => {
                number.map(StatedSize::of_number).or_else(|| StatedSize::of_sides(row))
            }
            (Term::Rows, _) => Some(StatedSize { rows: Some(number?), ..none }),
            (Term::Columns, _) => Some(StatedSize { cols: Some(number?), ..none }),
            _ => None,
        }
    }
}
