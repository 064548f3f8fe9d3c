//! A piece of a proof, which any thread or worker can do.

use crate::Counters;
use crate::pattern::{Assignment, CacheEntry, CacheKey, Prover, Tier};
use crate::puzzle::{Board, Move, Size, Standard};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The expansions in a slice.
const SLICE: u64 = 10_000;

/// It holds only numbers, so that it can be sent to a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// The standard puzzle.
    sides: [usize; 2],
    home: usize,
    tiles: Vec<u8>,
    tier: Tier,
    work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    /// To build the table with this number.
    Table(usize),
    Search(Assignment),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TaskResult {
    pub expanded: u64,
    generated: u64,
    bytes: u64,
    /// The letters of a solution of the standard puzzle.
    solution: Option<String>,
}

impl Task {
    pub fn new(puzzle: &Standard, tier: Tier, work: Work) -> Self {
        let (size, tiles) = (puzzle.start.size(), puzzle.start.tiles().to_vec());
        Self { sides: [size.rows(), size.cols()], home: puzzle.home, tiles, tier, work }
    }

    fn size(&self) -> Size {
        Size::new(self.sides[0], self.sides[1]).expect("they are a size's")
    }

    /// The number of the table that it builds, if that is its work.
    #[cfg(target_arch = "wasm32")]
    pub fn table(&self) -> Option<usize> {
        match self.work {
            Work::Table(index) => Some(index),
            Work::Search(_) => None,
        }
    }

    /// The tables that it builds or needs.
    pub fn tables(&self) -> Arc<CacheEntry> {
        CacheEntry::of(CacheKey { size: self.size(), home: self.home, tier: self.tier })
    }
}

impl TaskResult {
    pub fn counters(&self) -> Counters {
        let Self { expanded, generated, bytes, .. } = *self;
        Counters { expanded, generated, popped: expanded, bytes, ..Counters::default() }
    }

    pub fn is_solved(&self) -> bool {
        self.solution.is_some()
    }

    pub fn solution(&self) -> Option<Vec<Move>> {
        Some(self.solution.as_ref()?.chars().filter_map(Move::from_letter).collect())
    }
}

/// A task that is under way.
pub struct Running {
    task: Task,
    tables: Arc<CacheEntry>,
    prover: Option<Prover>,
}

impl Running {
    pub fn new(task: Task) -> Self {
        Self { tables: task.tables(), task, prover: None }
    }

    /// Works for a few milliseconds, and gives the result once there is one.
    pub fn advance(&mut self) -> Option<TaskResult> {
        let assignment = match self.task.work {
            Work::Table(index) => {
                return self.tables.advance_table(index).then(TaskResult::default);
            }
            Work::Search(assignment) => assignment,
        };
        let prover = match &mut self.prover {
            Some(prover) => prover,
            None => {
                let databases = self.tables.advance()?;
                let start = Board::from_fn(self.task.size(), |cell| self.task.tiles[cell]);
                self.prover.insert(Prover::new(&start, databases, assignment))
            }
        };
        prover.advance(SLICE).then(|| self.so_far())
    }

    pub fn so_far(&self) -> TaskResult {
        self.prover.as_ref().map_or_else(TaskResult::default, |prover| TaskResult {
            expanded: prover.expanded,
            generated: prover.generated,
            bytes: prover.bytes(),
            solution: prover.solution().map(|moves| moves.into_iter().map(Move::letter).collect()),
        })
    }

    /// While tables are being built: the share that is done.
    pub fn tables_done(&self) -> Option<f64> {
        self.tables.share_done()
    }
}
