//! Solving many puzzles on all cores, and printing their answers in order as they come.

use crate::failure::{Exit, Failure};
use crate::input::Input;
use crate::output::{self, Pipe};
use crate::progress::{StatusLine, describe};
use slidelab::notation::Posed;
use slidelab::{Error, Job, Options, Report};
use std::io;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Puzzles that a table answers are too quick to hand to a thread one by one.
const QUICK_CASES_AT_ONCE: usize = 512;
const WAIT: Duration = Duration::from_millis(100);

pub struct Case {
    /// From 1.
    pub number: usize,
    pub line: usize,
    pub puzzle: Result<Posed, Error>,
}

/// What some cases print.
#[derive(Default)]
pub struct Printed {
    pub out: String,
    pub err: String,
    pub exit: Exit,
    /// Whether nothing after these may be printed.
    pub is_last: bool,
}

/// Turns text into the lines and puzzles of cases.
pub trait Source: Iterator<Item = (usize, Result<Posed, Error>)> + Send + 'static {
    fn push(&mut self, text: &str);
    fn pause(&mut self) {}
    fn finish(&mut self);
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads may work, on one hard board or on many (default: one for each core)
    #[arg(long)]
    threads: Option<NonZero<u8>>,
}

/// Cases that a thread has in hand.
struct Pending {
    printed: Receiver<io::Result<Printed>>,
    /// What its search is doing, once that is slow.
    status: Arc<Mutex<String>>,
    first_number: usize,
    /// About how much of the input comes before it.
    share: Option<f64>,
}

pub struct Batch<Print> {
    pub options: Options,
    pub print: Print,
}

impl<Print: Fn(&Case, Result<Report, Error>, &mut Printed) + Send + Sync + 'static> Batch<Print> {
    pub fn run(
        self,
        input: Input,
        source: impl Source,
        threads: &Threads,
    ) -> Result<Exit, Failure> {
        let threads = threads.threads.map_or(0, |count| count.get().into());
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(io::Error::other)?;
        // The bound keeps memory flat, and is loose enough that one slow board idles no core.
        let (sender, queue) = sync_channel(32 * pool.current_num_threads());
        std::thread::spawn(move || Arc::new(self).deal(input, source, &pool, &sender));
        print_in_order(&queue)
    }

    /// Reads cases and hands them out, until the input ends or nobody listens.
    fn deal(
        self: Arc<Self>,
        input: Input,
        mut source: impl Source,
        pool: &rayon::ThreadPool,
        queue: &SyncSender<Pending>,
    ) {
        let (mut numbers, mut read, mut is_over) = (1.., 0, false);
        let working = Arc::new(AtomicUsize::new(0));
        while !is_over {
            let before = read;
            match input.pieces.recv_timeout(WAIT) {
                Ok(Ok(text)) => {
                    read += text.len();
                    source.push(&text);
                }
                Ok(Err(error)) => {
                    let (sender, printed) = sync_channel(1);
                    let _ = sender.send(Err(error));
                    let _ = queue.send(Pending {
                        printed,
                        status: Arc::default(),
                        first_number: 0,
                        share: None,
                    });
                    return;
                }
                // A file is sure to go on, however slow its disk.
                Err(RecvTimeoutError::Timeout) if input.bytes.is_some() => {}
                Err(RecvTimeoutError::Timeout) => source.pause(),
                Err(RecvTimeoutError::Disconnected) => {
                    source.finish();
                    is_over = true;
                }
            }
            let cases = source
                .by_ref()
                .zip(numbers.by_ref())
                .map(|((line, puzzle), number)| Case { number, line, puzzle });
            let groups = self.group(cases);
            let count = groups.len() as f64;
            for (index, cases) in groups.into_iter().enumerate() {
                let share = input.bytes.map(|bytes| {
                    (before as f64 + (read - before) as f64 * index as f64 / count) / bytes as f64
                });
                let ((sender, printed), status) =
                    (sync_channel(1), Arc::<Mutex<String>>::default());
                let pending = Pending {
                    printed,
                    status: Arc::clone(&status),
                    first_number: cases[0].number,
                    share,
                };
                let (batch, working) = (Arc::clone(&self), Arc::clone(&working));
                pool.spawn_fifo(move || {
                    drop(sender.send(Ok(batch.answer(&cases, &status, &working))))
                });
                if queue.send(pending).is_err() {
                    return;
                }
            }
        }
    }

    fn group(&self, cases: impl Iterator<Item = Case>) -> Vec<Vec<Case>> {
        let has_table =
            |posed: &Posed| posed.puzzle.size().is_small() && self.options == Options::default();
        let is_quick = |case: &Case| case.puzzle.as_ref().map_or(true, has_table);
        let mut groups: Vec<Vec<Case>> = Vec::new();
        for case in cases {
            match groups.last_mut() {
                Some(group)
                    if group.len() < QUICK_CASES_AT_ONCE
                        && is_quick(&group[0])
                        && is_quick(&case) =>
                {
                    group.push(case)
                }
                _ => groups.push(vec![case]),
            }
        }
        groups
    }

    /// `working` counts the threads that have cases in hand.
    fn answer(&self, cases: &[Case], status: &Mutex<String>, working: &AtomicUsize) -> Printed {
        working.fetch_add(1, Ordering::Relaxed);
        let mut printed = Printed::default();
        for case in cases {
            let report = case
                .puzzle
                .clone()
                .and_then(|posed| Job::of_posed(&posed, &self.options))
                .and_then(|job| finish(job, status, working).checked());
            (self.print)(case, report, &mut printed);
            if printed.is_last {
                break;
            }
        }
        working.fetch_sub(1, Ordering::Relaxed);
        printed
    }
}

fn finish(mut job: Job, status: &Mutex<String>, working: &AtomicUsize) -> Report {
    const SLICES_BETWEEN_NOTES: u32 = 32;
    loop {
        // The threads that have no case are shared out among those that have one.
        let helpers = rayon::current_num_threads() / working.load(Ordering::Relaxed) - 1;
        if let Some(report) =
            (0..SLICES_BETWEEN_NOTES).find_map(|_| job.advance_with_helpers(helpers))
        {
            return report;
        }
        if let Ok(mut status) = status.lock() {
            *status = describe(&job.progress());
        }
    }
}

fn print_in_order(queue: &Receiver<Pending>) -> Result<Exit, Failure> {
    let (mut exit, mut progress) = (Exit::Answered, StatusLine::new());
    let shares_terminal = io::IsTerminal::is_terminal(&io::stdout());
    for pending in queue {
        let printed = loop {
            let status = || {
                pending
                    .status
                    .lock()
                    .map(|status| format!("board {}  {status}", pending.first_number))
            };
            progress.show(pending.share, || status().unwrap_or_default());
            match pending.printed.recv_timeout(WAIT) {
                Err(RecvTimeoutError::Timeout) => {}
                answer => break answer.map_err(io::Error::other)??,
            }
        };
        if shares_terminal || !printed.err.is_empty() {
            progress.clear();
        }
        let pipe = output::print(&printed.out)?;
        output::tell(&printed.err);
        exit = exit.max(printed.exit);
        if printed.is_last {
            break;
        }
        if pipe == Pipe::Closed {
            // Any case that is left might have failed.
            return Ok(if queue.recv().is_ok() { exit.max(Exit::Unfinished) } else { exit });
        }
    }
    Ok(exit)
}
