//! A task that is under way.

use super::{Task, TaskResult, Work};
use crate::Counters;
use crate::beam::Beam;
use crate::beam::weights::Weights;
use crate::pattern::{CacheEntry, Prover};
use std::sync::Arc;

/// The expansions in a slice of IDA*.
const SLICE: u64 = 10_000;

pub struct Running {
    task: Task,
    tables: Option<Arc<CacheEntry>>,
    prover: Option<Prover>,
    beam: Option<Beam<'static>>,
    pub counters: Counters,
}

impl Running {
    pub fn new(task: Task) -> Self {
        let tables = task.tables();
        Self { task, tables, prover: None, beam: None, counters: Counters::default() }
    }

    /// Works for a few milliseconds, and gives the result once there is one.
    pub fn advance(&mut self) -> Option<TaskResult> {
        let task = &self.task;
        let path = match task.work {
            Work::Table(_, index) => self.tables.as_ref()?.advance_table(index).then_some(None)?,
            Work::Search(_, assignment) => {
                if self.prover.is_none() {
                    let databases = self.tables.as_ref()?.advance()?;
                    self.prover = Some(Prover::new(&task.start(), databases, assignment));
                }
                let prover = self.prover.as_mut()?;
                let has_ended = prover.advance(SLICE);
                self.counters = counters_of(prover);
                has_ended.then(|| prover.solution())?
            }
            Work::Beam { width, length_to_beat } => {
                let beam = self.beam.get_or_insert_with(|| {
                    let weights = Weights::learned();
                    Beam::new(&task.start(), task.home, weights, width, Some(length_to_beat))
                });
                Some(beam.advance(&mut self.counters)?)
            }
        };
        Some(TaskResult::new(self.counters, path))
    }

    /// While tables are being built: the share that is done.
    pub fn tables_done(&self) -> Option<f64> {
        self.tables.as_ref()?.share_done()
    }
}

fn counters_of(prover: &Prover) -> Counters {
    let (expanded, generated) = (prover.expanded, prover.generated);
    Counters { expanded, generated, popped: expanded, bytes: prover.bytes(), ..Counters::default() }
}
