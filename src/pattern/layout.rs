//! Which tables the partitions need, and how each pattern finds its own.

use super::partition::partitions;
use super::symmetry::{Symmetry, image, symmetries};
use super::table::{Placing, Table};
use super::zones::{Cells, pocket_of};
use super::{CacheKey, MAX_CELLS};

/// What a table gives the distance to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// The cells that the tiles fill.
    pub homes: Cells,
    /// The cells that the blank may be in.
    pub pocket: Cells,
}

#[derive(Clone, Copy)]
pub struct Pattern {
    pub homes: Cells,
    /// Its place among the targets.
    pub table: usize,
    /// Turns the board so that the pattern's homes are its table's.
    pub symmetry: Symmetry,
}

impl Pattern {
    /// Its placing in its table, where `homes` tells where each cell's tile belongs, and the blank's cell there.
    pub fn placing(&self, table: &Table, homes: &[u8], blank: usize) -> (Placing, usize) {
        let mut turned = [0; MAX_CELLS];
        for (&cell, &home) in self.symmetry.iter().zip(homes) {
            turned[usize::from(cell)] = self.symmetry[usize::from(home)];
        }
        let blank = self.symmetry[blank].into();
        (table.placing(&turned[..homes.len()], blank), blank)
    }
}

#[derive(Clone)]
pub struct Layout {
    pub targets: Vec<Target>,
    pub partitions: Vec<Vec<Pattern>>,
}

impl Layout {
    pub fn new(CacheKey { size, home, tier }: CacheKey) -> Self {
        let mut targets: Vec<Target> = Vec::new();
        let mut pattern = |homes: Cells| {
            let pocket = pocket_of(size, home, homes);
            let served = symmetries(size).find_map(|symmetry| {
                let turned =
                    Target { homes: image(homes, &symmetry), pocket: image(pocket, &symmetry) };
                let table = targets.iter().position(|&target| target == turned)?;
                Some(Pattern { homes, table, symmetry })
            });
            served.unwrap_or_else(|| {
                targets.push(Target { homes, pocket });
                Pattern {
                    homes,
                    table: targets.len() - 1,
                    symmetry: std::array::from_fn(|cell| cell as u8),
                }
            })
        };
        let partitions = partitions(size, home, tier).into_iter();
        let partitions =
            partitions.map(|all| all.into_iter().map(&mut pattern).collect()).collect();
        Self { targets, partitions }
    }
}
