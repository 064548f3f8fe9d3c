//! A task that is under way.

use super::{Task, TaskResult, Work};
use crate::Counters;
use crate::beam::Beam;
use crate::beam::weights::Weights;
use crate::pattern::{Assignment, CacheEntry, Prover};
use std::sync::Arc;

/// The expansions in a slice of IDA*.
const SLICE: u64 = 10_000;

pub struct Running {
    pub task: Task,
    stage: Stage,
    pub counters: Counters,
}

enum Stage {
    Table(Arc<CacheEntry>, usize),
    /// A search whose tables may not all be built yet.
    Preparing(Arc<CacheEntry>, Assignment),
    Search {
        prover: Box<Prover>,
        /// Holding them keeps them in the cache.
        _tables: Arc<CacheEntry>,
    },
    Beam(Box<Beam<'static>>),
}

impl Running {
    pub fn new(task: Task) -> Self {
        let stage = match task.work {
            Work::Table(tier, index) => Stage::Table(task.tables_of(tier), index),
            Work::Search(tier, assignment) => Stage::Preparing(task.tables_of(tier), assignment),
            Work::Beam { width, length_to_beat } => {
                let (start, weights) = (task.start(), Weights::learned());
                let beam = Beam::new(&start, task.home, weights, width, Some(length_to_beat));
                Stage::Beam(Box::new(beam))
            }
        };
        Self { task, stage, counters: Counters::default() }
    }

    /// Works for a few milliseconds, and gives the result once there is one.
    pub fn advance(&mut self) -> Option<TaskResult> {
        match &mut self.stage {
            Stage::Table(tables, index) => tables.advance_table(*index).then(TaskResult::default),
            Stage::Preparing(tables, assignment) => {
                let prover = Prover::new(&self.task.start(), tables.advance()?, *assignment);
                self.stage =
                    Stage::Search { prover: Box::new(prover), _tables: Arc::clone(tables) };
                self.advance()
            }
            Stage::Search { prover, .. } => {
                let has_ended = prover.advance(SLICE);
                self.counters = counters_of(prover);
                has_ended.then(|| TaskResult::new(self.counters, prover.solution()))
            }
            Stage::Beam(beam) => {
                let path = beam.advance(&mut self.counters)?;
                Some(TaskResult::new(self.counters, Some(path)))
            }
        }
    }

    /// While tables are being built: the share that is done.
    pub fn tables_done(&self) -> Option<f64> {
        match &self.stage {
            Stage::Table(tables, _) | Stage::Preparing(tables, _) => tables.share_done(),
            Stage::Search { .. } | Stage::Beam(_) => None,
        }
    }
}

fn counters_of(prover: &Prover) -> Counters {
    let (expanded, generated) = (prover.expanded, prover.generated);
    Counters { expanded, generated, popped: expanded, bytes: prover.bytes(), ..Counters::default() }
}
