//! Tables, whose heading tells what each column holds.

use crate::notation::boards::label::Label;
use crate::notation::text::{Kind, Term, Token};

#[derive(Clone, Copy, PartialEq)]
enum Column {
    /// One whose heading is as good as a label in each cell.
    Labelled(Term),
    /// A size, or the rows or the columns. A trace's "side" has names.
    Size(Term),
    /// A trace's other boards: children, and the open and closed lists.
    Related,
    /// Counts, lengths, and the names of actions.
    Figures,
    Other,
}

/// What a line is to the table.
#[derive(PartialEq)]
pub enum Role {
    Heading,
    Row,
    /// The first row of a trace, which has only the open list.
    BeforeFirstStep,
    Outside,
}

#[derive(Default)]
pub struct Table {
    delimiter: char,
    columns: Vec<Column>,
}

/// The first delimiter that is in no brackets, unless it is only an indent.
pub fn delimiter_of(tokens: &[Token]) -> Option<char> {
    let indent = tokens.iter().take_while(|token| token.kind == Kind::Delimiter('\t')).count();
    outermost(&tokens[indent..]).find_map(|(_, token)| match token.kind {
        Kind::Delimiter(mark) => Some(mark),
        _ => None,
    })
}

pub fn fields<'a, 'text>(
    tokens: &'a [Token<'text>],
    delimiter: char,
) -> impl Iterator<Item = &'a [Token<'text>]> {
    let delimiters =
        outermost(tokens).filter(move |(_, token)| token.kind == Kind::Delimiter(delimiter));
    let mut start = 0;
    let ends = delimiters.map(|(at, _)| at).chain([tokens.len()]);
    ends.map(move |end| &tokens[std::mem::replace(&mut start, end + 1)..end])
}

/// The tokens that are in no brackets, each with its place.
fn outermost<'a, 'text>(
    tokens: &'a [Token<'text>],
) -> impl Iterator<Item = (usize, &'a Token<'text>)> {
    let mut depth = 0usize;
    tokens.iter().enumerate().filter(move |(_, token)| {
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0
    })
}

impl Column {
    fn headed(field: &[Token]) -> Self {
        let words: Vec<Token> =
            field.iter().filter(|token| token.is_word()).take(4).copied().collect();
        match (Label::of(&words, true), &words[..]) {
            _ if words.len() > 3 => Self::Other,
            (Some(Label::Start), _) => Self::Labelled(Term::Start),
            (Some(Label::Goal), _) => Self::Labelled(Term::Goal),
            (Some(Label::End), _) => Self::Labelled(Term::End),
            (Some(Label::Board), _) => Self::Labelled(Term::Board),
            (Some(Label::Statistic | Label::Moves), _) => Self::Figures,
            (_, [word]) if word.is(Term::Step) => Self::Figures,
            (_, [word]) if word.is(Term::Related) => Self::Related,
            (_, [word]) if word.is(Term::Size) || word.is(Term::Rows) || word.is(Term::Columns) => {
                word.term().map_or(Self::Other, Self::Size)
            }
            _ => Self::Other,
        }
    }
}

impl Table {
    pub fn has_heading(&self) -> bool {
        !self.columns.is_empty()
    }

    /// Takes a heading, or labels the cells of a row.
    #[inline(never)]
    pub fn take_line(&mut self, tokens: &mut Vec<Token>) -> Role {
        if self.take_heading(tokens) {
            // A name such as `t0` is no group of cells.
            tokens
                .iter_mut()
                .filter(|token| token.is_cell())
                .for_each(|name| name.kind = Kind::Word(Term::Filler));
            return Role::Heading;
        }
        if !self.has_heading() || fields(tokens, self.delimiter).count() != self.columns.len() {
            return Role::Outside;
        }
        let is_start = |(field, column): (&[Token], &Column)| {
            *column == Column::Figures && matches!(field, [word] if word.is(Term::Start))
        };
        let is_before_first_step = self.columns.contains(&Column::Related)
            && fields(tokens, self.delimiter).zip(&self.columns).any(is_start);
        *tokens = self.labelled(tokens);
        if is_before_first_step { Role::BeforeFirstStep } else { Role::Row }
    }

    fn take_heading(&mut self, tokens: &[Token]) -> bool {
        let is_data = |token: &Token| {
            matches!(token.kind, Kind::Number(_) | Kind::Colon | Kind::Failure)
                || token.kind == Kind::Group && token.text.len() > 3
        };
        if tokens.iter().any(is_data) {
            return false;
        }
        let Some(delimiter) = delimiter_of(tokens) else { return false };
        let named = fields(tokens, delimiter).filter(|field| !field.is_empty()).count();
        let columns: Vec<Column> = fields(tokens, delimiter).map(Column::headed).collect();
        let is_row_of_present = columns.len() == self.columns.len() && columns != self.columns;
        // `Start,,` is a label that a spreadsheet has padded.
        let is_heading = (named > 1 || tokens[0].is_delimiter())
            && !is_row_of_present
            && columns.iter().any(|&column| column != Column::Other);
        if is_heading {
            *self = Self { delimiter, columns };
        }
        is_heading
    }

    /// A row with each column's label in its cell, and without the cells that hold no board.
    fn labelled<'a>(&self, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
        let has_board_column = self.columns.contains(&Column::Labelled(Term::Board));
        let mut labelled = Vec::with_capacity(tokens.len() + 2 * self.columns.len());
        for (field, &column) in fields(tokens, self.delimiter).zip(&self.columns) {
            let at = field.first().map_or(0, |first| first.column);
            let made = |kind| Token { kind, text: "", column: at };
            let could_be_board = field.len() > 2
                || field.iter().any(|token| token.is_cell() && token.text.len() > 3);
            let is_name = matches!(field, [word] if word.is_word());
            let is_missing = field.is_empty()
                && self.columns.len() <= 5
                && tokens.iter().any(|token| token.text.len() > 3 || token.kind == Kind::RowEnd);
            let key = match column {
                Column::Size(term) if !is_name => Some(term),
                Column::Labelled(term) if could_be_board || (is_name && term != Term::Board) => {
                    Some(term)
                }
                Column::Labelled(Term::Goal) if is_missing => Some(Term::Goal),
                Column::Figures if could_be_board => Some(Term::Statistic),
                _ => None,
            };
            // A narrow line of short numbers is sooner the row of a grid.
            let is_grid_row = self.columns.len() <= 5 && !is_name && !has_board_column;
            let is_dropped = match column {
                Column::Related => has_board_column,
                Column::Size(_) => is_name,
                Column::Figures => key.is_none() && !is_grid_row,
                _ => false,
            };
            labelled.extend(
                key.into_iter().flat_map(|term| [made(Kind::Word(term)), made(Kind::Colon)]),
            );
            match is_dropped {
                true => labelled.push(made(Kind::Word(Term::Filler))),
                false if key.is_some() && is_missing => labelled.push(made(Kind::Empty)),
                false => labelled.extend(field),
            }
            labelled.push(made(Kind::Delimiter(self.delimiter)));
        }
        labelled.pop();
        labelled
    }
}
