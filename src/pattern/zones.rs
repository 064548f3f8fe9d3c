//! The sets of cells that a pattern can fill, and the pockets that they leave for the blank.

use super::layout::Target;
use crate::puzzle::{Move, Size};

/// A set of cells, as bits.
pub type Cells = u32;

const POCKET_BITS: usize = 3;
const FIRST_ZONE_SHIFT: usize = 48;

#[derive(Clone, Copy)]
pub struct Zone {
    pub filled: u16,
    /// The cells that the blank can reach without moving a tile of the pattern.
    pub pocket: u16,
}

/// A tile's step into the blank's pocket. It leaves the blank at `from`.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: usize,
    pub to: usize,
}

pub struct Zones {
    pub all: Vec<Zone>,
    /// For each set of filled cells: its first zone, and for each cell which pocket it is in.
    numbers: Vec<u64>,
    /// A set's place among those is the sum of what its high byte and its low byte have here.
    places: [[u16; 256]; 2],
    neighbours: Vec<Cells>,
    /// Every other cell, as on a chessboard.
    pub dark_cells: Cells,
}

/// The cells of a set, lowest first.
pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// How many of the filled cells come before this one.
#[inline(always)]
pub fn place(filled: Cells, cell: usize) -> u32 {
    (filled & ((1 << cell) - 1)).count_ones()
}

/// The cells that the blank can reach from `cell` without moving a tile of `filled`.
pub fn pocket_of(size: Size, cell: usize, filled: Cells) -> Cells {
    let (cols, board) = (size.cols(), (1 << size.cells()) - 1);
    let first_column: Cells = (0..size.rows()).map(|row| 1 << (row * cols)).sum();
    let mut pocket: Cells = 1 << cell;
    loop {
        let sideways = (pocket << 1 & !first_column) | (pocket & !first_column) >> 1;
        let wider = (pocket | sideways | pocket << cols | pocket >> cols) & board & !filled;
        if wider == pocket {
            return pocket;
        }
        pocket = wider;
    }
}

impl Zones {
    pub fn new(size: Size, tiles: usize) -> Self {
        let around = |cell| {
            Move::ALL
                .iter()
                .filter_map(|&way| size.neighbour(cell, way))
                .map(|next| 1 << next)
                .sum()
        };
        let board: Cells = (1 << size.cells()) - 1;
        let mut fillings: Vec<Cells> =
            (0..=board).filter(|filled| filled.count_ones() as usize == tiles).collect();
        let before_high =
            |high: usize| fillings.partition_point(|&filled| filled >> 8 < high as u32) as u16;
        let before_low = |low: usize| {
            (0..low).filter(|other| other.count_ones() == low.count_ones()).count() as u16
        };
        let places = [std::array::from_fn(before_high), std::array::from_fn(before_low)];
        let dark_cells = (0..size.cells())
            .filter(|&cell| size.distance(0, cell) % 2 == 1)
            .map(|cell| 1 << cell)
            .sum();
        let mut zones = Self {
            all: Vec::new(),
            numbers: vec![0; fillings.len()],
            places,
            dark_cells,
            neighbours: (0..size.cells()).map(around).collect(),
        };
        // A sideways move keeps the number of tiles in each row, and so leads to a zone nearby.
        let in_row = |filled: Cells, row: usize| {
            (filled >> (row * size.cols()) & ((1 << size.cols()) - 1)).count_ones()
        };
        fillings.sort_by_cached_key(|&filled| {
            (0..size.rows()).rev().fold(0, |key, row| 16 * key + in_row(filled, row))
        });
        for filled in fillings {
            let first = zones.all.len();
            let mut number = (first as u64) << FIRST_ZONE_SHIFT;
            let mut free = board & !filled;
            while free != 0 {
                let pocket = pocket_of(size, free.trailing_zeros() as usize, filled);
                for cell in each(pocket) {
                    number |= ((zones.all.len() - first) as u64) << (POCKET_BITS * cell);
                }
                zones.all.push(Zone { filled: filled as u16, pocket: pocket as u16 });
                free &= !pocket;
            }
            let place = zones.place_of(filled);
            zones.numbers[place] = number;
        }
        zones
    }

    #[inline(always)]
    fn place_of(&self, filled: Cells) -> usize {
        let [low, high, ..] = filled.to_le_bytes().map(usize::from);
        usize::from(self.places[0][high]) + usize::from(self.places[1][low])
    }

    #[inline(always)]
    pub fn number(&self, filled: Cells, blank: usize) -> usize {
        let number = self.numbers[self.place_of(filled)];
        ((number >> FIRST_ZONE_SHIFT) + (number >> (POCKET_BITS * blank) & 7)) as usize
    }

    pub fn of_target(&self, Target { homes, pocket }: Target) -> usize {
        self.number(homes, pocket.trailing_zeros() as usize)
    }

    /// The moves that the pattern's tiles can make in a zone.
    pub fn steps(&self, zone: usize) -> impl Iterator<Item = Step> {
        let Zone { filled, pocket } = self.all[zone];
        let into_pocket = move |from: usize| {
            each(self.neighbours[from] & Cells::from(pocket)).map(move |to| Step { from, to })
        };
        each(filled.into()).flat_map(into_pocket)
    }
}
