//! A stretch of letters, digits and marks with no space in it: a number, a group of cells, or words.

use super::{Kind, Term, Token};

/// What may stand for the blank in a group such as `12_453786`.
const MARKS: [char; 5] = ['_', '.', '*', '-', '?'];

pub fn is_in_chunk(symbol: char) -> bool {
    match symbol {
        '\u{4e00}'..='\u{9fff}' => false,
        // Latin, Greek, Cyrillic and the scripts up to Thai; kana and hangul; a byte that was no text.
        'À'..='\u{1fff}' | '\u{3041}'..='\u{d7ff}' | '\u{fffd}' => {
            symbol != '【' && symbol != '】'
        }
        _ => symbol.is_ascii_alphanumeric() || MARKS.contains(&symbol),
    }
}

pub fn push_chunk<'a>(text: &'a str, column: u32, tokens: &mut Vec<Token<'a>>) {
    if is_digits(text) {
        return tokens.push(Token { kind: Kind::Number(value_of(text.bytes())), text, column });
    }
    push_other_chunk(without_emphasis(text), column, tokens);
}

#[inline(never)]
fn push_other_chunk<'a>(text: &'a str, column: u32, tokens: &mut Vec<Token<'a>>) {
    if let Some(kind) = kind_of(text) {
        // `0x123456789abcdef0` is a packed board.
        let text = text.strip_prefix("0x").filter(|digits| digits.len() == 16).unwrap_or(text);
        return tokens.push(Token { kind, text, column });
    }
    // `12X453786.` is one token, and the end of a sentence.
    let sentence = text.strip_suffix(['.', '?']).filter(|body| kind_of(body).is_some());
    let (mut rest, mut column) = (text, column);
    while !rest.is_empty() {
        let whole = sentence.filter(|_| rest.len() == text.len()).map(str::len);
        let (text, after) = rest.split_at(whole.unwrap_or_else(|| piece_length(rest)));
        let kind = match kind_of(text) {
            _ if matches!(text, "." | "?") && after.is_empty() => Some(Kind::Stop),
            _ if text.starts_with(MARKS) => None,
            kind => kind.or(Some(Kind::Word(Term::of(text)))),
        };
        tokens.extend(kind.map(|kind| Token { kind, text, column }));
        column += text.chars().count() as u32;
        rest = after;
    }
}

/// Markdown's `**4**`.
fn without_emphasis(text: &str) -> &str {
    let inner = text.strip_prefix("**").and_then(|inner| inner.strip_suffix("**"));
    inner.filter(|inner| !inner.is_empty()).unwrap_or(text)
}

/// What a chunk is, if it is one token.
fn kind_of(text: &str) -> Option<Kind> {
    let is_one_of = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    if is_one_of(&["x", "×", "xx", "-1", "-1.", "-1.0"]) || (text.len() <= 2 && is_all_marks(text))
    {
        Some(Kind::Blank)
    } else if text.bytes().any(|byte| byte.is_ascii_digit()) {
        kind_with_digits(text)
    } else {
        is_one_of(&["nan", "undefined", "infinity", "inf", "na", "???"]).then_some(Kind::Failure)
    }
}

fn kind_with_digits(text: &str) -> Option<Kind> {
    if let Some(number) = whole_number(text) {
        return Some(Kind::Number(number));
    }
    // `3rd`
    let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|suffix| text.strip_suffix(suffix));
    if let Some(digits) = ordinal.filter(|digits| is_digits(digits)) {
        return Some(Kind::Number(value_of(digits.bytes())));
    }
    if is_quantity(text) {
        // A spreadsheet rounds a long row of digits to `4.13725E+08`.
        Some(if text.contains('E') { Kind::Failure } else { Kind::Quantity })
    } else if is_group(text) {
        Some(Kind::Group)
    } else {
        is_counted_moves(text).then_some(Kind::Word(Term::Unknown))
    }
}

fn is_all_marks(text: &str) -> bool {
    !text.is_empty() && text.trim_matches(MARKS).is_empty()
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn value_of(digits: impl Iterator<Item = u8>) -> u32 {
    digits.fold(0, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into()))
}

/// Spreadsheets and NumPy write whole numbers as `4.0`, `4.` or `1.500e+01`. They are read here digit
/// by digit, so that no digit is rounded away.
fn whole_number(text: &str) -> Option<u32> {
    if is_digits(text) {
        return Some(value_of(text.bytes()));
    }
    if let Some(digit) = text.strip_prefix("0x").filter(|digits| digits.len() == 1) {
        return u32::from_str_radix(digit, 16).ok();
    }
    let (number, shift) = match text.split_once(['e', 'E']) {
        Some((number, "+00" | "+0")) => (number, 0),
        Some((number, "+01" | "+1")) => (number, 1),
        _ => (text, 0),
    };
    let (whole, fraction) = number.split_once('.').unwrap_or((number, "0"));
    let (moved, zeros) = fraction.split_at_checked(shift)?;
    let is_whole = zeros.bytes().all(|digit| digit == b'0') && (shift == 0 || is_digits(moved));
    (is_whole && is_digits(whole) && whole.len() <= 2)
        .then(|| value_of(whole.bytes().chain(moved.bytes())))
}

/// The length of the `2027-01-04` or `4/1/2027` that a text begins with.
pub fn date_length(text: &str) -> Option<usize> {
    let is_in_date = |byte: &u8| byte.is_ascii_digit() || b"-/.".contains(byte);
    let date = &text[..text.bytes().take(12).take_while(is_in_date).count()];
    let mut parts = date.split(['-', '/', '.']).map(str::len);
    let lengths = [parts.next()?, parts.next()?, parts.next()?];
    let is_date = matches!(lengths, [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4]);
    (is_date && parts.next().is_none()).then_some(date.len())
}

fn is_quantity(text: &str) -> bool {
    let is_number = |text: &str| is_digits(&text.replacen('.', "", 1));
    let has_exponent = text.split_once(['e', 'E']).is_some_and(|(number, power)| {
        is_number(number) && power.strip_prefix(['+', '-']).is_some_and(is_digits)
    });
    // `-13` could be a row, which begins with the blank.
    let is_row = text.len() > 2 && !text.contains('.');
    let is_negative = !is_row && text.strip_prefix('-').is_some_and(is_number);
    let is_version = text.matches('.').count() > 1 && text.split('.').all(is_digits);
    has_exponent || is_negative || is_version || date_length(text) == Some(text.len())
}

fn is_group(text: &str) -> bool {
    let count = |is_counted: fn(char) -> bool| text.chars().filter(|&c| is_counted(c)).count();
    let digits = count(|symbol| symbol.is_ascii_digit());
    let marks = count(|symbol| MARKS.contains(&symbol));
    let hexadecimal = count(|symbol| symbol.is_ascii_hexdigit());
    let others = text.chars().count() - marks - hexadecimal;
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    // `2831oo765` is a board with a slip, but `board413725086` is a word and a board.
    let has_slip = digits >= 6 && text.starts_with(is_digit) && text.ends_with(is_digit);
    // In `413-725-086` the marks divide, and a full stop after a whole board is not a cell.
    let has_full_stop =
        text.ends_with(['.', '?']) && (text.contains(['0', 'x', 'X']) || digits <= 2);
    digits > 0 && marks <= 1 && !has_full_stop && (others <= 1 || has_slip)
}

/// `R2U2LD`
fn is_counted_moves(text: &str) -> bool {
    let is_move = |byte: u8| b"UDLRNSEW".contains(&byte.to_ascii_uppercase());
    text.bytes().next().is_some_and(is_move)
        && text.bytes().any(|byte| byte.is_ascii_digit())
        && text.bytes().all(|byte| is_move(byte) || byte.is_ascii_digit())
}

/// The first piece of `path_to_goal`, `goalState` or `puzzle04.txt`.
fn piece_length(text: &str) -> usize {
    let mut pairs = text.chars().zip(text.char_indices().skip(1));
    let divides = |&(before, (_, symbol)): &(char, (usize, char))| {
        MARKS.contains(&before) != MARKS.contains(&symbol)
            || before.is_ascii_digit() != symbol.is_ascii_digit()
            || (before.is_ascii_lowercase() && symbol.is_ascii_uppercase())
    };
    pairs.find(divides).map_or(text.len(), |(_, (at, _))| at)
}
