//! Text, arriving in any pieces, as numbered and tidied lines.

use crate::Error;
use std::borrow::Cow;

/// In bytes. A 10×10 board on one line takes about 400.
pub const LONGEST_LINE: usize = 20_000;

/// What a spreadsheet writes in a cell whose formula has failed. None of them begins a comment.
pub(super) const SPREADSHEET_FAULTS: [&str; 7] =
    ["#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];

/// Full-width digits, commas and spaces become plain ones.
pub(super) fn normalised(text: &str) -> Cow<'_, str> {
    #[cfg(feature = "nfkc")]
    if !text.is_ascii() {
        return unicode_normalization::UnicodeNormalization::nfkc(text).collect();
    }
    text.into()
}

#[derive(Default)]
pub(super) struct Lines {
    partial: String,
    is_too_long: bool,
    follows_return: bool,
    /// The lines that have ended.
    pub count: usize,
}

impl Lines {
    /// Calls `take` with each line that this piece completes, without its comment.
    pub fn push(&mut self, mut text: &str, mut take: impl FnMut(usize, Result<&str, Error>)) {
        while !text.is_empty() {
            if std::mem::take(&mut self.follows_return) {
                text = text.strip_prefix('\n').unwrap_or(text);
            }
            let end = text.char_indices().find(|&(_, symbol)| {
                matches!(symbol, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
            });
            let piece = &text[..end.map_or(text.len(), |(at, _)| at)];
            if !self.is_too_long && self.partial.len() + piece.len() > LONGEST_LINE {
                // It is refused at once, because its end may never come.
                self.is_too_long = true;
                take(self.count + 1, Err(Error::LineTooLong { most: LONGEST_LINE }));
            }
            if !self.is_too_long {
                self.partial.push_str(piece);
            }
            let Some((at, symbol)) = end else { return };
            self.follows_return = symbol == '\r';
            text = &text[at + symbol.len_utf8()..];
            self.end_line(&mut take);
        }
    }

    /// Ends a last line that has no line end.
    pub fn finish(&mut self, take: impl FnMut(usize, Result<&str, Error>)) {
        if !self.partial.is_empty() {
            self.end_line(take);
        }
    }

    fn end_line(&mut self, mut take: impl FnMut(usize, Result<&str, Error>)) {
        self.count += 1;
        if !std::mem::take(&mut self.is_too_long) {
            take(self.count, Ok(without_comment(&normalised(&self.partial))));
        }
        self.partial.clear();
    }
}

pub(super) fn without_comment(line: &str) -> &str {
    let is_fault = |at: usize| SPREADSHEET_FAULTS.iter().any(|fault| line[at..].starts_with(fault));
    let comment = line.match_indices('#').map(|(at, _)| at).find(|&at| !is_fault(at));
    let line = &line[..comment.unwrap_or(line.len())];
    line.split_once("//").map_or(line, |(before, _)| before)
}
