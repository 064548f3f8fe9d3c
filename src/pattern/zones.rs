//! The sets of cells that a pattern can fill, and the pockets that they leave for the blank.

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
    numbers: Box<[u64; 1 << 16]>,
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

impl Zones {
    pub fn new(size: Size, tiles: usize) -> Self {
        let around = |cell| {
            Move::ALL
                .iter()
                .filter_map(|&way| size.neighbour(cell, way))
                .map(|next| 1 << next)
                .sum()
        };
        let numbers = vec![0; 1 << 16].try_into().expect("the lengths are equal");
        let dark_cells = (0..size.cells())
            .filter(|&cell| size.distance(0, cell) % 2 == 1)
            .map(|cell| 1 << cell)
            .sum();
        let mut zones = Self {
            all: Vec::new(),
            numbers,
            dark_cells,
            neighbours: (0..size.cells()).map(around).collect(),
        };
        let board: Cells = (1 << size.cells()) - 1;
        for filled in (0..=board).filter(|filled| filled.count_ones() as usize == tiles) {
            let first = zones.all.len();
            let mut number = (first as u64) << FIRST_ZONE_SHIFT;
            let mut free = board & !filled;
            while free != 0 {
                let pocket = zones.pocket_of(free.trailing_zeros() as usize, free);
                for cell in each(pocket) {
                    number |= ((zones.all.len() - first) as u64) << (POCKET_BITS * cell);
                }
                zones.all.push(Zone { filled: filled as u16, pocket: pocket as u16 });
                free &= !pocket;
            }
            zones.numbers[filled as usize] = number;
        }
        zones
    }

    fn pocket_of(&self, cell: usize, free: Cells) -> Cells {
        let (mut pocket, mut rim) = (0, 1 << cell);
        while rim != 0 {
            pocket |= rim;
            rim = each(rim).fold(0, |next, cell| next | self.neighbours[cell]) & free & !pocket;
        }
        pocket
    }

    #[inline(always)]
    pub fn number(&self, filled: Cells, blank: usize) -> usize {
        let number = self.numbers[filled as u16 as usize];
        ((number >> FIRST_ZONE_SHIFT) + (number >> (POCKET_BITS * blank) & 7)) as usize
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
