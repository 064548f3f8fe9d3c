//! One line of text as rows of cells.

use super::lines::SPREADSHEET_FAULTS;
use crate::error::excerpt;

/// A tile's number, with 0 for a written blank; or nothing, for a cell that was left empty.
pub(super) type Cell = Option<u32>;
pub(super) type Row = Vec<Cell>;

const BLANKS: [&str; 9] = ["x", "_", ".", "*", "-", "__", "□", "null", "none"];

/// What a line holds.
#[derive(Default)]
pub(super) struct Split {
    /// More than one if the line has `/`, or brackets inside brackets.
    pub rows: Vec<Row>,
    /// The first token that is not a tile, and how many there are.
    pub word: Option<String>,
    pub words: usize,
    pub tiles: usize,
}

fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}' | '\0' | '\u{1a}')
}

fn is_wrapping(symbol: char) -> bool {
    is_padding(symbol)
        || matches!(
            symbol,
            '[' | ']'
                | '('
                | ')'
                | '{'
                | '}'
                | '"'
                | '\''
                | '“'
                | '”'
                | '‘'
                | '’'
                | '`'
                | '【'
                | '】'
        )
}

fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '|' | '\t' | '、' | '│')
}

fn tile(token: &str) -> Option<u32> {
    // Spreadsheets and NumPy write whole numbers as 1.0 or 1.000e+00.
    let from_float =
        || token.parse().ok().filter(|&number: &f64| number >= 0.0 && number.fract() == 0.0);
    let is_blank = || BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(token));
    token
        .parse()
        .ok()
        .or_else(|| from_float().map(|number| number as u32))
        .or_else(|| is_blank().then_some(0))
}

/// A token such as `283104765` or `12X`, with a cell for each character.
fn run_of_cells(token: &str) -> Option<Row> {
    token.chars().map(|symbol| tile(symbol.encode_utf8(&mut [0; 4])).map(Some)).collect()
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol| is_wrapping(symbol) || is_delimiter(symbol))
        .filter(|token| !token.is_empty())
}

/// The parts of a line that are rows.
fn row_texts(line: &str) -> Vec<&str> {
    let has_cells = |part: &&str| tokens(part).next().is_some();
    if line.contains('/') && !SPREADSHEET_FAULTS.iter().any(|fault| line.contains(fault)) {
        return line.split('/').filter(has_cells).collect();
    }
    // These may also stand between cells, so they divide rows only if the parts are like rows.
    for marks in [&[']', ')', '}'][..], &[';'], &['|']] {
        let parts = || line.split(marks).filter(has_cells);
        if line.contains(marks)
            && parts().count() > 1
            && parts().all(|part| tokens(part).count() > 1)
        {
            return parts().collect();
        }
    }
    vec![line]
}

impl Split {
    pub fn of(line: &str) -> Self {
        // A label, as in "Start: …" or "board = …", is not part of the board.
        let line = line.rsplit_once([':', '=']).map_or(line, |(_, rest)| rest);
        let mut split = Self::default();
        let is_rule = line.contains("--") && !line.contains(|symbol: char| symbol.is_ascii_digit());
        if is_rule || line.contains('─') {
            return split;
        }
        for text in row_texts(line) {
            let row = split.row(text);
            if row.iter().any(Option::is_some) || split.word.is_some() {
                split.rows.push(row);
            }
        }
        split
    }

    fn row(&mut self, text: &str) -> Row {
        if let Some(row) = Self::compact_row(text) {
            self.tiles += row.len();
            return row;
        }
        let text = text.trim_matches(|symbol| is_padding(symbol) && symbol != '\t');
        let framed = text.strip_prefix(['|', '│']).and_then(|inner| inner.strip_suffix(['|', '│']));
        let mut row = Row::new();
        for field in framed.unwrap_or(text).split(is_delimiter) {
            let before = row.len();
            for token in tokens(field) {
                let cell = tile(token);
                if cell.is_none() {
                    self.word.get_or_insert_with(|| excerpt(token));
                }
                *(if cell.is_some() { &mut self.tiles } else { &mut self.words }) += 1;
                row.push(cell);
            }
            if row.len() == before {
                row.push(None);
            }
        }
        row
    }

    /// A row that is one run of digits, alone or, if it is a whole board, beside a name or a number.
    fn compact_row(text: &str) -> Option<Row> {
        let (mut all, mut long) =
            (tokens(text), tokens(text).filter(|token| (8..=10).contains(&token.len())));
        let first = all.next()?;
        if all.next().is_none() {
            // Two digits beside an empty cell are one tile.
            if first.len() == 2 && text.contains(is_delimiter) {
                return None;
            }
            return run_of_cells(first).filter(|row| row.len() > 1 && !first.ends_with(".0"));
        }
        let board = long.find_map(run_of_cells)?;
        (all.count() <= 2 && long.find_map(run_of_cells).is_none()).then_some(board)
    }

    /// Whether it is words and not a board with a slip in it.
    pub fn is_prose(&self) -> bool {
        let is_garbled_run = self.words == 1
            && self
                .word
                .as_ref()
                .is_some_and(|word| word.bytes().filter(u8::is_ascii_digit).count() >= 6);
        self.words > 0 && self.tiles < 2 * self.words + 1 && !(is_garbled_run && self.tiles == 0)
    }
}

/// The tiles that are written in a row.
pub(super) fn written(row: &[Cell]) -> impl Iterator<Item = u32> + Clone {
    row.iter().flatten().copied()
}
