//! Tasks that do not depend on each other. Their owner works through them, and lends any to a helper.
//!
//! What a round finds never depends on who did what, or when. Nor does the owner ever wait: with
//! nothing else left, it takes up a task that is lent, so a helper may be slow or may fail.

use super::{Running, Task, TaskResult};
use crate::Counters;

pub struct Round {
    tasks: Vec<Task>,
    results: Vec<Option<TaskResult>>,
    /// How many of the tasks have been begun or lent.
    begun: usize,
    /// The owner's, with its number.
    own: Option<(usize, Running)>,
}

impl Round {
    pub fn new(tasks: Vec<Task>) -> Self {
        Self { results: vec![None; tasks.len()], tasks, begun: 0, own: None }
    }

    /// Works for a slice, and tells whether the round is over.
    pub fn advance(&mut self) -> bool {
        let Some(first_open) = self.needed().iter().position(Option::is_none) else { return true };
        if self.own_task().is_none() {
            let index = self.next_task().unwrap_or(first_open);
            self.own = Some((index, Running::new(self.tasks[index].clone())));
        }
        if let Some((index, running)) = &mut self.own {
            self.results[*index] = running.advance();
        }
        false
    }

    /// The owner's, as long as its result is still needed.
    fn own_task(&self) -> Option<&Running> {
        let (index, running) = self.own.as_ref()?;
        self.needed().get(*index)?.is_none().then_some(running)
    }

    /// The results up to the first that decides the round. Later ones would not have been waited for.
    fn needed(&self) -> &[Option<TaskResult>] {
        let decisive = self.tasks.iter().zip(&self.results).position(|(task, result)| {
            result.as_ref().is_some_and(|result| task.is_decided_by(result))
        });
        &self.results[..decisive.map_or(self.results.len(), |index| index + 1)]
    }

    fn next_task(&mut self) -> Option<usize> {
        let index = Some(self.begun).filter(|&index| index < self.needed().len())?;
        self.begun += 1;
        Some(index)
    }

    /// A task that nobody has begun. The first is left to the owner.
    pub fn lend(&mut self) -> Option<Task> {
        self.own.as_ref()?;
        self.next_task().map(|index| self.tasks[index].clone())
    }

    /// A result of another round's task is of no use, and is dropped.
    pub fn take_back(&mut self, task: &Task, result: TaskResult) {
        if let Some(index) = self.tasks.iter().position(|own| own == task) {
            self.results[index] = Some(result);
        }
    }

    pub fn result(&self, task: usize) -> Option<&TaskResult> {
        self.needed().get(task)?.as_ref()
    }

    /// In the order of the tasks. Of searches, only the last can have a solution.
    pub fn results(&self) -> impl Iterator<Item = &TaskResult> {
        self.needed().iter().flatten()
    }

    pub fn counters(&self) -> Counters {
        self.results().map(|result| result.counters).fold(self.own_counters(), Counters::plus)
    }

    /// The work on the task that the owner has under way.
    pub fn own_counters(&self) -> Counters {
        self.own_task().map_or_else(Counters::default, |running| running.counters)
    }

    pub fn share_done(&self) -> f64 {
        self.results().count() as f64 / self.tasks.len().max(1) as f64
    }

    pub fn tables_done(&self) -> Option<f64> {
        self.own.as_ref()?.1.tables_done()
    }
}
