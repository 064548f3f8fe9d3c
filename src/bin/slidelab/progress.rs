//! StatusLine on standard error. It shows only on a terminal, and only once the work is slow.

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(400);

/// A line that is cleared when it is dropped.
pub struct StatusLine {
    began: Instant,
    bar: Option<ProgressBar>,
}

impl StatusLine {
    pub fn new() -> Self {
        Self { began: Instant::now(), bar: None }
    }

    /// Takes the line away, so that results can be printed. It comes back with the next `show`.
    pub fn clear(&mut self) {
        self.bar = None;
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

pub fn describe(progress: &slidelab::solve::Progress) -> String {
    let parts = [
        Some(format!("{} expanded", HumanCount(progress.counters.expanded))),
        progress.lower_bound.map(|bound| format!("at least {bound} moves")),
        progress
            .best
            .as_ref()
            .and_then(|best| best.length)
            .map(|length| format!("best so far {length}")),
        progress.tables.map(|share| format!("building tables {:.0}%", 100.0 * share)),
        progress.proof.map(|share| format!("proving it shortest {:.0}%", 100.0 * share)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
