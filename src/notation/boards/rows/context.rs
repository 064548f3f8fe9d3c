//! Tokens whose kind depends on their neighbours: a `b` among tiles, or the `2` of `Puzzle 2:`.

use crate::notation::text::{Kind, Term, Token};

/// The cells of the smallest board that is usual.
const USUAL_CELLS: usize = 9;

/// Tells whether the line has words. One that has become a bad cell may still be only a word.
#[inline(never)]
pub fn settle_kinds(tokens: &mut Vec<Token>) -> bool {
    let is_plain = |token: &Token| {
        matches!(token.kind, Kind::Delimiter(_) | Kind::RowEnd)
            || (token.number().is_some() && !token.text.ends_with('.'))
    };
    if tokens.iter().all(is_plain) {
        return false;
    }
    unbox_cells(tokens);
    apply(as_ordinal, tokens);
    apply(as_score, tokens);
    apply(as_cell, tokens);
    let has_words = tokens.iter().any(|token| token.is_word() || token.is_name());
    if has_words {
        apply(as_dash, tokens);
        apply(as_decimal, tokens);
        apply(as_bad_cell, tokens);
    }
    has_words
}

#[inline(never)]
fn apply(rule: fn(&Around, &Token) -> Option<Kind>, tokens: &mut [Token]) {
    for at in 0..tokens.len() {
        if let Some(kind) =
            rule(&Around { before: &tokens[..at], after: &tokens[at + 1..] }, &tokens[at])
        {
            tokens[at].kind = kind;
        }
    }
}

struct Around<'a> {
    before: &'a [Token<'a>],
    after: &'a [Token<'a>],
}

impl<'a> Around<'a> {
    /// The tokens on each side, nearest first, without delimiters.
    fn left(&self) -> impl Iterator<Item = &'a Token<'a>> + Clone + use<'a> {
        self.before.iter().rev().take(40).filter(|token| !token.is_delimiter())
    }

    fn right(&self) -> impl Iterator<Item = &'a Token<'a>> + Clone + use<'a> {
        self.after.iter().take(40).filter(|token| !token.is_delimiter())
    }

    fn next_is(&self, kind: Kind) -> bool {
        self.after.first().is_some_and(|next| next.kind == kind)
    }
}

/// `[4][1][ ]` is one row, unless it follows a name, as in `int board[3][3]`.
#[inline(never)]
fn unbox_cells(tokens: &mut Vec<Token>) {
    let box_length = |tokens: &[Token]| match tokens {
        [open, ..] if open.kind != Kind::Open('[') => None,
        [_, close, ..] if close.kind == Kind::Close => Some(2),
        [_, cell, close, ..] if close.kind == Kind::Close && cell.text.len() <= 2 => Some(3),
        _ => None,
    };
    let mut unboxed: Vec<Token> = Vec::with_capacity(tokens.len());
    let (mut rest, mut is_in_row) = (&tokens[..], false);
    while let Some(&first) = rest.first() {
        let follows_name =
            unboxed.last().is_some_and(|last| !last.is_cell() && last.end() == first.column);
        let begins_row = |&length: &usize| box_length(&rest[length..]).is_some() && !follows_name;
        let follows_cell =
            unboxed.last().is_some_and(|last| last.number().is_some() && last.end() < first.column);
        let is_blank = |&length: &usize| {
            length == 2 && (follows_cell || rest.get(2).is_some_and(|next| next.number().is_some()))
        };
        let is_empty_value = |&length: &usize| {
            length == 2 && unboxed.last().is_some_and(|last| last.kind == Kind::Colon)
        };
        let length = box_length(rest).filter(|length| {
            is_in_row || begins_row(length) || is_blank(length) || is_empty_value(length)
        });
        is_in_row = length.is_some();
        unboxed.push(match length {
            Some(2) => Token { kind: Kind::Blank, ..first },
            Some(_) => rest[1],
            None => first,
        });
        rest = &rest[length.unwrap_or(1)..];
    }
    *tokens = unboxed;
}

/// `2.`, `2)`, `Puzzle 2:`, and the `6` of `6 moves`.
fn as_ordinal(around: &Around, token: &Token) -> Option<Kind> {
    let digits = token.text.strip_suffix('.').unwrap_or(token.text);
    // `Problem 2.1:` and `S0 =`.
    if token.kind == Kind::Group
        && token.text.len() <= 4
        && !token.text.contains(['x', '×'])
        && around.next_is(Kind::Colon)
        && around.left().next().is_none_or(|left| left.kind != Kind::RowEnd)
    {
        return Some(Kind::Word(Term::Ordinal));
    }
    if digits.len() > 3 || digits.parse::<u32>().is_err() {
        return None;
    }
    let is_first = around.before.is_empty();
    let follows_cell =
        around.left().next().is_some_and(|left| left.is_cell() || left.kind == Kind::RowEnd);
    // NumPy ends every number with a dot, and `78.` alone is a row.
    let has_dot = |token: &Token| token.text.ends_with('.');
    let is_dotted =
        has_dot(token) && around.right().next().map_or(digits.len() == 1, |next| !has_dot(next));
    let is_ordinal = (is_first && (is_dotted || around.next_is(Kind::Close)))
        || (!follows_cell && around.next_is(Kind::Colon));
    let has_unit = around.next_is(Kind::Word(Term::Steps))
        && around.after.get(1).is_none_or(|next| next.kind != Kind::Colon && !next.is_cell());
    match (is_ordinal, has_unit) {
        (true, _) => Some(Kind::Word(Term::Ordinal)),
        (_, true) => Some(Kind::Word(Term::Length)),
        _ => None,
    }
}

/// The `199` of `g=199`, which is too short for a board.
fn as_score(around: &Around, token: &Token) -> Option<Kind> {
    let [.., name, sign] = around.before else { return None };
    let is_named = ["g", "h", "f"].contains(&name.text) && sign.kind == Kind::Colon;
    let is_small_board = token.text.len() == 4 && token.text.bytes().all(|digit| digit < b'4');
    let is_alone =
        around.right().next().is_none_or(|next| !next.is_cell() && next.kind != Kind::RowEnd);
    let is_score = token.number().is_some() && (3..=5).contains(&token.text.len());
    (is_named && is_score && is_alone && !is_small_board).then_some(Kind::Quantity)
}

fn letter_of(token: &Token) -> Option<u8> {
    match token.text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase() - b'a'),
        _ => None,
    }
}

/// A letter, a word for the blank, or a row of hexadecimal letters.
fn as_cell(around: &Around, token: &Token) -> Option<Kind> {
    let is_name =
        |before: &Token| before.is_word() && !before.is(Term::Start) && !before.is(Term::Goal);
    // The `R` of `--R-->` is on its arrow.
    let is_on_arrow = around.after.first().is_some_and(|next| {
        next.kind == Kind::Arrow && next.text.starts_with('-') && next.column == token.end()
    });
    if !token.is_word()
        || around.next_is(Kind::Colon)
        || is_on_arrow
        || around.before.last().is_some_and(is_name)
    {
        return None;
    }
    let (left, right) = (around.left().next(), around.right().next());
    // The `s` of `0.25 s` is a unit.
    let is_cell = |side: &Token| side.is_cell() && (side.text.len() <= 2 || token.text.len() == 4);
    let is_among_cells = left.is_some_and(is_cell)
        || right.is_some_and(|right| is_cell(right) || letter_of(right).is_some())
        || (left.is_none() && right.is_none());
    let is_hexadecimal = |byte: u8| byte.is_ascii_hexdigit() || byte.eq_ignore_ascii_case(&b'x');
    let is_row = token.text.len() == 4 && token.text.bytes().all(is_hexadecimal);
    if is_row && (is_among_cells || [left, right].iter().flatten().all(|side| !side.is_word())) {
        Some(Kind::Group)
    } else if is_among_cells {
        letter_of(token).map(Kind::Letter).or(token.is(Term::Blank).then_some(Kind::Blank))
    } else {
        None
    }
}

/// The dash of `Move 1 - Left` is no blank.
fn as_dash(around: &Around, token: &Token) -> Option<Kind> {
    let is_before_word = around.after.first().is_some_and(Token::is_word);
    (matches!(token.text, "-" | "–" | "—") && is_before_word && !around.before.is_empty())
        .then_some(Kind::Word(Term::Filler))
}

/// Among words, `2.1` is no row.
fn as_decimal(around: &Around, token: &Token) -> Option<Kind> {
    let is_in_board = around
        .left()
        .take(1)
        .chain(around.right().take(1))
        .any(|side| side.kind == Kind::RowEnd || side.text.len() == 3 && side.is_cell());
    let is_decimal = token.kind == Kind::Group && token.text.len() < 8 && token.text.contains('.');
    (is_decimal && !is_in_board).then_some(Kind::Quantity)
}

/// A word in the middle of a row, or anywhere in a bracketed one.
fn as_bad_cell(around: &Around, token: &Token) -> Option<Kind> {
    if !token.is_stray() {
        return None;
    }
    let (left, right) = (around.left().next()?, around.right().next()?);
    let is_bracketed = (left.kind == Kind::Open('[')
        && right.number().is_some()
        && around.next_is(Kind::Delimiter(',')))
        || (left.number().is_some()
            && right.text == "]"
            && around.before.last().is_some_and(Token::is_delimiter));
    let is_beside_a_board = |cells: usize| cells >= USUAL_CELLS;
    let is_inside = cells_before_word(around.left()).is_some_and(|cells| !is_beside_a_board(cells))
        && cells_before_word(around.right()).is_some_and(|cells| !is_beside_a_board(cells));
    let is_short = |token: &Token| token.text.len() <= 2;
    // As in `["413725086", "TBD", "152403786"]`.
    let is_long = |token: &Token| token.is_cell() && token.text.len() >= USUAL_CELLS;
    let is_item = is_long(left)
        && is_long(right)
        && around.next_is(Kind::Delimiter(','))
        && around.left().any(|open| open.kind == Kind::Open('['));
    ((is_bracketed && is_short(left) && is_short(right)) || is_inside || is_item)
        .then_some(Kind::Failure)
}

/// How many cells these tokens begin with. One number that a word follows belongs to that word.
fn cells_before_word<'a>(tokens: impl Iterator<Item = &'a Token<'a>> + Clone) -> Option<usize> {
    let mut run = tokens.clone().take_while(|token| token.is_cell() || token.kind == Kind::RowEnd);
    let is_lone =
        tokens.clone().nth(1).is_some_and(|next| next.is_word() || next.kind == Kind::Colon);
    let cells = |token: &Token| {
        if token.text.len() > 2 { token.text.len() } else { token.is_cell().into() }
    };
    let first = run.next().filter(|first| first.is_cell() && !is_lone)?;
    Some(cells(first) + run.map(cells).sum::<usize>())
}
