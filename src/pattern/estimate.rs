//! The `pattern` heuristic of the named searches: the sum over one partition, for any goal.

use super::layout::Pattern;
use super::table::{Placing, Table};
use super::zones::{Step, each};
use super::{CacheEntry, CacheKey, Databases, MAX_CELLS, Tier};
use crate::puzzle::{Board, Standard, State};
use std::sync::Arc;

#[derive(Clone)]
pub struct PatternEstimate {
    databases: Arc<Databases>,
    /// Each cell's place in the standard puzzle.
    standard_cells: [u8; MAX_CELLS],
    /// For each tile, its home in the standard puzzle.
    homes: [u8; MAX_CELLS],
}

impl PatternEstimate {
    /// The tables are always the medium ones, so counters do not depend on earlier requests.
    pub fn new(goal: &Board) -> Self {
        let orientation = Standard::orientation(goal);
        let (mut standard_cells, mut homes) = ([0; MAX_CELLS], [0; MAX_CELLS]);
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            let (row, col) = goal.size().locate(cell);
            let standard = orientation.cell(row, col) as u8;
            (standard_cells[cell], homes[usize::from(tile)]) = (standard, standard);
        }
        let key = CacheKey { size: orientation.size(), home: homes[0].into(), tier: Tier::Medium };
        Self { databases: CacheEntry::of(key).finish(), standard_cells, homes }
    }

    fn patterns(&self) -> impl Iterator<Item = (&Pattern, &Table)> {
        let with_table = |pattern: &'_ Pattern| &*self.databases.tables[pattern.table];
        self.databases.partitions[0].iter().map(move |pattern| (pattern, with_table(pattern)))
    }

    fn placing(&self, pattern: &Pattern, table: &Table, state: &impl State) -> (Placing, usize) {
        let (cells, mut homes) = (self.databases.key.size.cells(), [0; MAX_CELLS]);
        for (cell, &standard) in self.standard_cells[..cells].iter().enumerate() {
            homes[usize::from(standard)] = self.homes[usize::from(state.tile(cell))];
        }
        pattern.placing(table, &homes[..cells], self.standard_cells[state.blank()].into())
    }

    /// For each pattern: its tiles, and the moves that they need.
    pub fn distances(&self, state: &impl State) -> impl Iterator<Item = (Vec<u8>, u32)> {
        self.patterns().map(move |(pattern, table)| {
            let (placing, blank) = self.placing(pattern, table, state);
            let tile_of = |home: usize| {
                self.homes.iter().position(|&each| usize::from(each) == home).map(|tile| tile as u8)
            };
            (each(pattern.homes).filter_map(tile_of).collect(), table.distance(placing, blank))
        })
    }

    /// Whether the move of the tile at `target` into the blank raises the sum by one. If not, it
    /// lowers it by one.
    pub fn rises(&self, parent: &impl State, target: usize) -> bool {
        let home = self.homes[usize::from(parent.tile(target))];
        let (pattern, table) = self
            .patterns()
            .find(|(pattern, _)| pattern.homes >> home & 1 == 1)
            .expect("every tile is in a pattern");
        let (placing, blank) = self.placing(pattern, table, parent);
        let from = pattern.symmetry[usize::from(self.standard_cells[target])].into();
        table.after(placing, Step { from, to: blank }).1
    }
}
