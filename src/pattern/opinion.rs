//! The two estimates that a proof takes the larger of, each kept up to date move by move.

use super::Databases;
use super::partition::MOST_PATTERNS;
use super::table::{Placing, Question, Table};
use super::zones::Step;
use crate::puzzle::{Board, Standard};

/// A board as one opinion has it: where each pattern's tiles are, and the sum of their distances.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    placings: [Placing; MOST_PATTERNS],
    pub estimate: u8,
}

/// A tile's step from a [`Reading`], ready to be looked up.
#[derive(Clone, Copy, Default)]
pub struct Inquiry {
    question: Question,
    tile: u8,
    estimate: u8,
}

/// What one move changes in a [`Reading`].
#[derive(Clone, Copy, Default)]
pub struct Change {
    placing: Placing,
    pattern: u8,
    pub estimate: u8,
}

impl Reading {
    #[inline(always)]
    pub fn apply(&mut self, Change { placing, pattern, estimate }: Change) {
        self.placings[usize::from(pattern) % MOST_PATTERNS] = placing;
        self.estimate = estimate;
    }
}

/// One way to look at a board. Cells and tiles are masked with 15, which spares the bounds checks.
pub struct Opinion<'a> {
    tables: &'a [Table],
    /// Each cell as this opinion sees it. Mirroring twice changes nothing, so it serves both ways.
    cells: [u8; 16],
    /// For each tile, its pattern and that pattern's table.
    patterns: [(u8, &'a Table); 16],
    blank_home: usize,
}

impl<'a> Opinion<'a> {
    pub fn both(databases: &'a Databases) -> [Self; 2] {
        let Databases { first, second, home, .. } = databases;
        let is_mirror = second.is_empty();
        let second = if is_mirror { first } else { second };
        [Self::new(first, *home, false), Self::new(second, *home, is_mirror)]
    }

    fn new(tables: &'a [Table], blank_home: usize, is_mirror: bool) -> Self {
        let seen = |cell: usize| if is_mirror { cell % 4 * 4 + cell / 4 } else { cell };
        let patterns = std::array::from_fn(|tile| {
            let home = seen(Standard::home_of(tile as u8, blank_home));
            let pattern = tables.iter().position(|table| table.homes >> home & 1 == 1).unwrap_or(0);
            (pattern as u8, &tables[pattern])
        });
        Self { tables, cells: std::array::from_fn(|cell| seen(cell) as u8), patterns, blank_home }
    }

    #[inline(always)]
    fn seen(&self, cell: usize) -> usize {
        self.cells[cell & 15].into()
    }

    pub fn read(&self, board: &Board) -> Reading {
        let home_of = |cell: usize| {
            self.seen(Standard::home_of(board.tiles()[self.seen(cell)], self.blank_home))
        };
        let blank = self.seen(board.blank());
        let mut reading = Reading::default();
        for (table, placing) in self.tables.iter().zip(&mut reading.placings) {
            *placing = table.placing(board.size().cells(), blank, home_of);
            reading.estimate += table.distance(*placing, blank) as u8;
        }
        reading
    }

    #[inline(always)]
    pub fn ask(&self, reading: &Reading, tile: u8, Step { from, to }: Step) -> Inquiry {
        let (pattern, table) = self.patterns[usize::from(tile & 15)];
        let before = reading.placings[usize::from(pattern) % MOST_PATTERNS];
        let question = table.ask(before, Step { from: self.seen(from), to: self.seen(to) });
        Inquiry { question, tile, estimate: reading.estimate }
    }

    #[inline(always)]
    pub fn answer(&self, Inquiry { question, tile, estimate }: Inquiry) -> Change {
        let (pattern, table) = self.patterns[usize::from(tile & 15)];
        let (placing, is_further) = table.answer(question);
        Change { placing, pattern, estimate: estimate + 2 * u8::from(is_further) - 1 }
    }
}
