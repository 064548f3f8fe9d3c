//! Threads that do the tasks which a job lends.

use super::{Running, Task, TaskResult};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

pub struct Crew {
    sender: Sender<(Task, TaskResult)>,
    results: Receiver<(Task, TaskResult)>,
    busy: usize,
    /// The threads hold it weakly, and stop when it is gone.
    is_wanted: Arc<()>,
}

impl Crew {
    pub fn new() -> Self {
        let (sender, results) = channel();
        Self { sender, results, busy: 0, is_wanted: Arc::new(()) }
    }

    pub fn busy(&self) -> usize {
        self.busy
    }

    pub fn begin(&mut self, task: Task) {
        let (sender, is_wanted) = (self.sender.clone(), Arc::downgrade(&self.is_wanted));
        let work = move || {
            let mut running = Running::new(task.clone());
            while is_wanted.strong_count() > 0 {
                if let Some(result) = running.advance() {
                    return drop(sender.send((task, result)));
                }
            }
        };
        // If there is no thread to be had, the job will come to the task itself, and asks for no other.
        drop(std::thread::Builder::new().spawn(work));
        self.busy += 1;
    }

    pub fn next_result(&mut self) -> Option<(Task, TaskResult)> {
        self.results.try_recv().ok().inspect(|_| self.busy -= 1)
    }
}
