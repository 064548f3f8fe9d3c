//! Progress on standard error. It shows only on a terminal, and only once the work is slow.

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use slidelab::{Error, Job, Options, Puzzle, Report};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(400);

/// A line that is cleared when it is dropped.
pub struct Progress {
    began: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new() -> Self {
        Self { began: Instant::now(), bar: None }
    }

    /// `share` is the part that is done, if that is known.
    pub fn show(&mut self, share: Option<f64>, message: impl FnOnce() -> String) {
        if self.began.elapsed() < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let template = if share.is_some() {
                "{bar:30} {elapsed} {wide_msg}"
            } else {
                "{spinner} {elapsed} {wide_msg}"
            };
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::new(1000)
                .with_style(style)
                .with_finish(ProgressFinish::AndClear)
                .with_elapsed(self.began.elapsed())
        });
        bar.set_position((share.unwrap_or(0.0) * 1000.0) as u64);
        bar.set_message(message());
    }
}

pub fn solve_with_progress(puzzle: &Puzzle, options: &Options) -> Result<Report, Error> {
    let mut job = Job::new(puzzle, options)?;
    let mut progress = Progress::new();
    loop {
        if let Some(report) = job.advance() {
            return Ok(report);
        }
        progress.show(None, || format!("{} expanded", HumanCount(job.counters().expanded)));
    }
}
