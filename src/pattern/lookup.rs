//! The estimate of one partition, kept up to date move by move.

use super::Databases;
use super::layout::Pattern;
use super::partition::MOST_PATTERNS;
use super::symmetry::Symmetry;
use super::table::{Placing, Question, Table};
use super::zones::Step;
use crate::puzzle::{Board, Standard};

/// Where each pattern of a partition has its tiles.
pub type Placings = [Placing; MOST_PATTERNS];

/// The placings of a standard board, and the sum of their distances.
pub fn read(databases: &Databases, partition: usize, board: &Board) -> (Placings, u8) {
    let home_of = |&tile: &u8| Standard::home_of(tile, databases.key.home) as u8;
    let homes: Vec<u8> = board.tiles().iter().map(home_of).collect();
    let (mut placings, mut estimate) = (Placings::default(), 0);
    for (pattern, place) in databases.partitions[partition].iter().zip(&mut placings) {
        let table = &databases.tables[pattern.table];
        let (placing, blank) = pattern.placing(table, &homes, board.blank());
        *place = placing;
        estimate += table.distance(placing, blank) as u8;
    }
    (placings, estimate)
}

/// What a tile's steps are looked up with.
#[derive(Clone, Copy)]
struct Route<'a> {
    table: &'a Table,
    symmetry: Symmetry,
    pattern: usize,
}

/// Cells and tiles are masked with 15, which spares the bounds checks.
pub struct Estimator<'a> {
    /// By tile.
    routes: [Route<'a>; 16],
}

impl<'a> Estimator<'a> {
    pub fn new(databases: &'a Databases, partition: usize) -> Self {
        let patterns = &databases.partitions[partition];
        let routes = std::array::from_fn(|tile| {
            let home = Standard::home_of(tile as u8, databases.key.home);
            let pattern = patterns.iter().position(|each| each.homes >> home & 1 == 1).unwrap_or(0);
            let Pattern { table, symmetry, .. } = patterns[pattern];
            Route { table: &databases.tables[table], symmetry, pattern }
        });
        Self { routes }
    }

    /// Which of the placings a tile is in.
    #[inline(always)]
    pub fn pattern_of(&self, tile: u8) -> usize {
        self.routes[usize::from(tile & 15)].pattern % MOST_PATTERNS
    }

    #[inline(always)]
    pub fn ask(&self, placings: &Placings, tile: u8, from: u8, to: u8) -> Question<'a> {
        let Route { table, symmetry, .. } = &self.routes[usize::from(tile & 15)];
        let [from, to] = [from, to].map(|cell| symmetry[usize::from(cell & 15)].into());
        table.ask(placings[self.pattern_of(tile)], Step { from, to })
    }
}
