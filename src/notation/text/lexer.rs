//! One line as tokens. This file knows the punctuation, and `chunk` what stands between it.

use super::chunk::{date_length, is_in_chunk, push_chunk};
use super::comment::leading_failure;
use super::{Kind, Term, Token};

/// The tokens of a line that has no comment.
pub fn tokens_of(line: &str) -> Vec<Token<'_>> {
    let mut lexer = Lexer { rest: line, column: 0, previous: ' ', tokens: Vec::with_capacity(16) };
    while let Some(symbol) = lexer.rest.chars().next() {
        lexer.advance(symbol);
    }
    lexer.tokens
}

struct Lexer<'a> {
    rest: &'a str,
    column: u32,
    /// The character before the rest.
    previous: char,
    tokens: Vec<Token<'a>>,
}

impl<'a> Lexer<'a> {
    fn advance(&mut self, symbol: char) {
        let width = symbol.len_utf8();
        match symbol {
            ' ' => self.skip(1),
            // A terminal's colours.
            '\u{1b}' => self.skip(
                self.rest
                    .bytes()
                    .take(24)
                    .position(|byte| byte.is_ascii_alphabetic())
                    .map_or(1, |end| end + 1),
            ),
            // A Windows path, whose `D` is no move.
            'A'..='Z' if self.rest[1..].starts_with(":\\") => {
                self.push(
                    Kind::Word(Term::Unknown),
                    self.length_while(|symbol| !" >".contains(symbol)),
                );
            }
            '0'..='9' if let Some(length) = time_length(self.rest) => {
                self.push(Kind::Quantity, length)
            }
            '0'..='9' => self.chunk(),
            ',' | '、' => self.push(Kind::Delimiter(','), width),
            '&' if self.rest.starts_with("&nbsp;") => self.skip(6),
            ';' | '\t' | '&' => self.push(Kind::Delimiter(symbol), width),
            '|' | '│' | '┃' | '║' | '¦' => self.push(Kind::Delimiter('|'), width),
            '/' => self.push(Kind::RowEnd, width),
            '[' | '(' | '{' | '【' => self.push(Kind::Open(symbol), width),
            ']' | ')' | '}' | '】' => self.push(Kind::Close, width),
            '"' | '\'' if self.rest.as_bytes().starts_with(&[symbol as u8; 3]) => self.skip(3),
            '"' | '\'' | '“' | '”' | '‘' | '’' => self.quote(symbol),
            '→' | '←' | '↑' | '↓' | '⇒' | '⟶' | '➡' | '➜' | '⬅' | '⬆' | '⬇' =>
            {
                self.push(Kind::Arrow, width);
            }
            '—' if let Some(length) = arrow_length(self.rest) => self.push(Kind::Arrow, length),
            '□' | '■' | '☐' | '◻' | '⬜' | '⬛' | '·' | '∅' | '–' | '—' | '@' => {
                self.push(Kind::Blank, width);
            }
            '。' | '!' if self.previous != ' ' && !self.rest.starts_with("![") => {
                self.push(Kind::Stop, width);
            }
            '-' | '=' if let Some(length) = arrow_length(self.rest) => {
                self.push(Kind::Arrow, length);
            }
            '=' if self.rest.starts_with("==") => self.skip(self.length_while(|c| c == '=')),
            ':' | '=' => self.push(Kind::Colon, width),
            '<' if self.rest.starts_with("<-") => self.push(Kind::Colon, 2),
            '\\' => self.backslash(),
            '#' | 'N' | 'n' if let Some(failure) = leading_failure(self.rest) => {
                self.push(Kind::Failure, failure.len());
            }
            '<' if let Some(length) = tag_length(self.rest) => {
                self.tag(length);
            }
            '\u{4e00}'..='\u{9fff}' => {
                let (term, word) = Term::leading(self.rest);
                self.push(Kind::Word(term), word.len());
            }
            _ if is_in_chunk(symbol) => self.chunk(),
            _ => self.skip(width),
        }
    }

    fn length_while(&self, goes_on: impl Fn(char) -> bool) -> usize {
        self.rest.find(|symbol| !goes_on(symbol)).unwrap_or(self.rest.len())
    }

    fn skip(&mut self, length: usize) {
        let (taken, rest) = self.rest.split_at(length);
        for symbol in taken.chars() {
            self.column += u32::from(symbol != '\u{feff}');
            self.previous = symbol;
        }
        self.rest = rest;
    }

    fn push(&mut self, kind: Kind, length: usize) {
        self.tokens.push(Token { kind, text: &self.rest[..length], column: self.column });
        self.skip(length);
    }

    fn chunk(&mut self) {
        let length = chunk_length(self.rest);
        push_chunk(&self.rest[..length], self.column, &mut self.tokens);
        self.skip(length);
    }

    /// Quotes around one cell or a few words add nothing. Around more, they are brackets.
    #[inline(never)]
    fn quote(&mut self, mark: char) {
        let width = mark.len_utf8();
        let is_opening = !is_in_chunk(self.previous) && !"])}".contains(self.previous);
        let inside = self.rest[width..].trim_start_matches(' ');
        let open = self.tokens.iter().rev().take(8).position(|token| token.kind == Kind::Open('"'));
        let is_plain = |count: usize| match &self.tokens[self.tokens.len() - count..] {
            [only] if only.is_cell() => true,
            quoted => count > 0 && quoted.iter().all(Token::is_word),
        };
        match open {
            // The `d` of "I'd" is no move.
            _ if mark != '"'
                && self.previous.is_ascii_alphabetic()
                && inside.len() + width == self.rest.len()
                && inside.starts_with(|next: char| next.is_ascii_lowercase())
                && self
                    .tokens
                    .last()
                    .is_some_and(|last| last.text.len() > 1 || last.text == "I") =>
            {
                self.skip(width + inside.bytes().take_while(u8::is_ascii_lowercase).count());
            }
            Some(count) if is_plain(count) => {
                self.tokens.remove(self.tokens.len() - count - 1);
                self.skip(width);
            }
            _ if is_opening && inside.starts_with(mark) => {
                self.push(Kind::Empty, self.rest.len() - inside.len() + width);
            }
            _ if is_opening && !inside.starts_with([',', ';']) => self.push(Kind::Open('"'), width),
            // An apostrophe.
            _ if self.rest[width..].starts_with(is_in_chunk) => self.skip(width),
            _ => self.push(Kind::Close, width),
        }
    }

    /// The tags of an HTML table are its structure, and any other is a word.
    #[inline(never)]
    fn tag(&mut self, length: usize) {
        match &self.rest[1..length - 1] {
            "br" | "/tr" => self.push(Kind::RowEnd, length),
            "/td" => self.push(Kind::Delimiter('|'), length),
            "td" | "tr" => self.skip(length),
            _ => self.push(Kind::Word(Term::Unknown), length),
        }
    }

    /// LaTeX, and the line ends in a quoted string.
    #[inline(never)]
    fn backslash(&mut self) {
        let after = &self.rest[1..];
        let name = &after[..after.bytes().take_while(u8::is_ascii_alphabetic).count()];
        let length = 1 + name.len();
        match name {
            "" if let Some(rest) = after.strip_prefix('\\') => {
                // As in `\\[2pt]`.
                let spacing = rest
                    .strip_prefix('[')
                    .and_then(|rest| rest.bytes().take(8).position(|byte| byte == b']'));
                self.push(Kind::RowEnd, spacing.map_or(2, |inside| inside + 4));
            }
            "cr" => self.push(Kind::RowEnd, length),
            _ if name.starts_with('n') && name.len() <= 2 => self.push(Kind::RowEnd, 2),
            "square" | "Box" | "blacksquare" | "cdot" | "ast" | "star" | "emptyset" => {
                self.push(Kind::Blank, length);
            }
            "to" | "uparrow" | "downarrow" | "leftarrow" | "rightarrow" | "Rightarrow"
            | "longrightarrow" => self.push(Kind::Arrow, length),
            "begin" | "end" | "cline" => {
                self.push(Kind::Stop, length);
                while let Some(end) = group_length(self.rest) {
                    self.skip(end);
                }
            }
            // Any other command only styles its argument.
            _ if let Some(end) = argument_length(&self.rest[length..]) => {
                let column = self.column;
                let inner = self.rest[length + 1..length + end - 1].trim_matches('\\');
                let shifted = |token| Token { column, ..token };
                self.tokens.extend(tokens_of(inner).into_iter().map(shifted));
                self.skip(length + end);
            }
            _ => self.skip(length),
        }
    }
}

/// The length of `->`, `-->` or `=>`.
fn arrow_length(text: &str) -> Option<usize> {
    let shaft: usize =
        text.chars().take(8).take_while(|mark| "-=—".contains(*mark)).map(char::len_utf8).sum();
    (shaft > 0 && text[shaft..].starts_with('>')).then_some(shaft + 1)
}

/// The length of `9:41` or `10:32:05`. In `2:14 13 15`, an index has its board after it.
fn time_length(text: &str) -> Option<usize> {
    let is_time = match text.as_bytes() {
        [_, b':', rest @ ..] | [_, b'0'..=b'9', b':', rest @ ..] => {
            matches!(rest, [b'0'..=b'5', b'0'..=b'9', ..])
        }
        _ => false,
    };
    let length = text
        .bytes()
        .take(8)
        .take_while(|byte| is_time && (byte.is_ascii_digit() || *byte == b':'))
        .count();
    let is_before_number = text[length..]
        .trim_start_matches([' ', ','])
        .starts_with(|next: char| next.is_ascii_digit());
    (is_time
        && (length > 6 && text[..length].matches(':').count() == 2
            || length <= 5 && !is_before_number))
        .then_some(length)
}

/// The length of `<b>` or `</td>`.
fn tag_length(text: &str) -> Option<usize> {
    let name = text[1..].strip_prefix('/').unwrap_or(&text[1..]);
    let letters = name.bytes().take(8).take_while(u8::is_ascii_lowercase).count();
    (letters > 0 && name[letters..].starts_with('>'))
        .then_some(text.len() - name.len() + letters + 1)
}

/// The length of a short `{…}` that has no other in it.
fn argument_length(text: &str) -> Option<usize> {
    group_length(text).filter(|&length| !text[1..length].contains('{'))
}

/// The length of a short `{…}`, such as the columns of a table, with any others in it.
fn group_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let closes = |byte: u8| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth <= 0
    };
    text.bytes().take(80).position(closes).filter(|&end| end > 0).map(|end| end + 1)
}

/// A chunk ends before an arrow, and goes on over the sign of an exponent and the slashes of a date.
fn chunk_length(text: &str) -> usize {
    let ends_at = |&(at, symbol): &(usize, char)| match symbol {
        '0'..='9' => false,
        '-' => arrow_length(&text[at..]).is_some(),
        '+' => {
            !(text[..at].ends_with(['e', 'E']) && text.starts_with(|c: char| c.is_ascii_digit()))
        }
        _ => !is_in_chunk(symbol),
    };
    let length = text.char_indices().find(ends_at).map_or(text.len(), |(at, _)| at);
    match text[length..].starts_with('/') {
        true => date_length(text).unwrap_or(length),
        false => length,
    }
}
