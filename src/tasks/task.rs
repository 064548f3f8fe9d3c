//! A piece of work, and its result. Both hold only plain values, so that they can cross to a worker.

use crate::Counters;
use crate::pattern::{Assignment, CacheEntry, CacheKey, Tier};
use crate::puzzle::{Board, Move, Size, Standard};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// The standard puzzle.
    sides: [usize; 2],
    pub(super) home: usize,
    tiles: Vec<u8>,
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    /// To build the table with this number.
    Table(Tier, usize),
    /// An iteration of IDA*, or a part of one.
    Search(Tier, Assignment),
    Beam {
        width: usize,
        length_to_beat: usize,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TaskResult {
    pub counters: Counters,
    /// The letters of [`Self::path`].
    letters: Option<String>,
}

impl Task {
    pub fn new(puzzle: &Standard, work: Work) -> Self {
        let (size, tiles) = (puzzle.start.size(), puzzle.start.tiles().to_vec());
        Self { sides: [size.rows(), size.cols()], home: puzzle.home, tiles, work }
    }

    fn size(&self) -> Size {
        Size::new(self.sides[0], self.sides[1]).expect("they are a size's")
    }

    pub(super) fn start(&self) -> Board {
        Board::from_fn(self.size(), |cell| self.tiles[cell])
    }

    /// That of the tables which it builds or needs.
    pub fn tier(&self) -> Option<Tier> {
        match self.work {
            Work::Table(tier, _) | Work::Search(tier, _) => Some(tier),
            Work::Beam { .. } => None,
        }
    }

    pub fn tables_of(&self, tier: Tier) -> Arc<CacheEntry> {
        CacheEntry::of(CacheKey { size: self.size(), home: self.home, tier })
    }

    /// Whether this result of it leaves the later tasks of a round with nothing to find.
    pub(super) fn is_decided_by(&self, result: &TaskResult) -> bool {
        matches!(self.work, Work::Search(..)) && result.letters.is_some()
    }
}

impl TaskResult {
    pub(super) fn new(counters: Counters, path: Option<Vec<Move>>) -> Self {
        Self { counters, letters: path.map(|moves| moves.into_iter().map(Move::letter).collect()) }
    }

    /// In the standard puzzle: a search's solution, or the way to a beam's best board.
    pub fn path(&self) -> Option<Vec<Move>> {
        Some(self.letters.as_ref()?.chars().filter_map(Move::from_letter).collect())
    }
}
